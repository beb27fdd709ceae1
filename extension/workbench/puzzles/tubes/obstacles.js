// The obstacles of one tube, and edits of them.

import { describeObstacle } from "../../../shared/obstacles.js";

/** @import { Obstacle } from "../../../shared/messages.js" */
/** @import { Palette } from "../../board/palette.js" */
/** @import { Tubes } from "../index.js" */

/** @type {(level: Tubes, tube: number) => Obstacle[]} The tube counts from 0. */
export const obstaclesOn = ({ obstacles = [] }, tube) =>
  obstacles.filter(({ tubes }) => tubes.includes(tube + 1));

/** @type {(obstacle: Obstacle, palette: Palette) => string} */
export const obstacleWords = (obstacle, palette) =>
  describeObstacle(obstacle, (color) => palette.paint(color).name);

/**
 * @param {Tubes} level
 * @param {number} tube From 0.
 * @param {Omit<Obstacle, "tubes">[]} own Take the place of that tube's.
 * @returns {Tubes}
 */
export function withObstacles(level, tube, own) {
  const others = (level.obstacles ?? []).map((one) => ({
    ...one,
    tubes: one.tubes.filter((n) => n !== tube + 1),
  }));
  const all = [...others, ...own.map((one) => ({ ...one, tubes: [tube + 1] }))];
  const standing = all.filter(({ tubes }) => tubes.length > 0);
  return { ...level, obstacles: standing.length > 0 ? standing : undefined };
}

/** @type {(level: Tubes, obstacle: Obstacle) => Tubes} */
export function withoutObstacle(level, obstacle) {
  const others = (level.obstacles ?? []).filter((own) => JSON.stringify(own) !== JSON.stringify(obstacle));
  return { ...level, obstacles: others.length > 0 ? others : undefined };
}
