// A board of tubes, at rest or in the middle of a move.

import { centerOf, mix, phase, union } from "../../board/geometry.js";
import { ballView } from "../../board/symbols.js";
import { h } from "../../views/dom.js";
import { capacitiesOf, liesOnItsSide, openSideOf } from "./layout.js";
import { ballRadius, spillAngle, tubeView, unitDepth, unitHeight } from "./tube.js";

/** @import { ColorName, Rect, RouteStep } from "../../../shared/messages.js" */
/** @import { Point } from "../../board/geometry.js" */
/** @import { Palette } from "../../board/palette.js" */
/** @import { View } from "../../views/dom.js" */
/** @import { Tubes } from "../index.js" */
/** @import { Tube } from "./tube.js" */

/** @typedef {RouteStep & {color: ColorName}} Pour */
/** @typedef {{source: Tube, target: Tube, flying?: View}} Pose */

/** How far above the target's lip a tube pours. */
const POUR_HEIGHT = 20;

/**
 * @param {Tubes} level
 * @param {Rect[]} boxes
 * @param {Palette} palette
 * @param {(tube: number) => (string | false)[]} statesOf
 * @param {{step: RouteStep, time: number}} [move] From this level.
 */
export function tubesView(level, boxes, palette, statesOf, move) {
  const capacities = capacitiesOf(level);
  /** @type {Tube[]} */
  const tubes = boxes.map(([x, y, width, height], index) => ({
    id: `glass-${index}`,
    lip: [x + width / 2, y],
    width,
    height,
    capacity: capacities[index],
    units: level.tubes[index],
    hasBalls: level.rules === "ball",
    states: move ? [] : statesOf(index),
  }));
  if (liesOnItsSide(boxes))
    return tubes.map((tube, index) => {
      const [way, [x, y]] = [openSideOf(boxes, index), centerOf(boxes[index])];
      const upright = {
        ...tube,
        lip: /** @type {Point} */ ([0, -tube.width / 2]),
        width: tube.height,
        height: tube.width,
      };
      return h("g", { transform: `translate(${x} ${y}) rotate(${90 * way})` }, tubeView(upright, palette));
    });
  if (!move) return tubes.map((tube) => tubeView(tube, palette));

  const { time } = move;
  const step = /** @type {Pour} */ (move.step);
  const [source, target] = [tubes[step.from - 1], tubes[step.to - 1]];
  // The tube's body leans over the middle of the board, where there is room.
  const side = target.lip[0] >= centerOf(union(boxes))[0] ? 1 : -1;
  const pose =
    level.pour_from === "bottom"
      ? draining(source, target, step, time, palette)
      : source.hasBalls
        ? hopping(source, target, step, time, palette)
        : pouring(source, target, step, time, palette, side);
  const standing = tubes.map((tube) =>
    tube === source ? h("g") : tubeView(tube === target ? pose.target : tube, palette),
  );
  return [...standing, pose.flying, tubeView(pose.source, palette)];
}

/** @type {(source: Tube, target: Tube, step: Pour, time: number, palette: Palette, side: number) => Pose} */
function pouring(source, target, step, time, palette, side) {
  const away = phase(time, 0, 0.28) - phase(time, 0.76, 1);
  const poured = phase(time, 0.28, 0.76);
  const fill = source.units.length - step.amount * poured;
  const tilt = side * spillAngle(source, fill) * away;
  const spout = (side * source.width) / 2;
  /** @type {Point} */
  const lip = [
    mix(source.lip[0] + spout, target.lip[0], away) - spout * Math.cos(tilt),
    mix(source.lip[1], target.lip[1] - POUR_HEIGHT, away) - spout * Math.sin(tilt),
  ];
  return { source: { ...source, lip, tilt, fill }, ...filling(target, step, poured, palette) };
}

/** @type {(source: Tube, target: Tube, step: Pour, time: number, palette: Palette) => Pose} */
function draining(source, target, step, time, palette) {
  const away = phase(time, 0, 0.3) - phase(time, 0.75, 1);
  const poured = phase(time, 0.3, 0.75);
  /** @type {Point} */
  const lip = [
    mix(source.lip[0], target.lip[0], away),
    mix(source.lip[1], target.lip[1] - POUR_HEIGHT - source.height, away),
  ];
  if (!source.hasBalls) {
    const drained = step.amount * poured;
    return {
      source: { ...source, lip, drained, fill: source.units.length },
      ...filling(target, step, poured, palette),
    };
  }
  const [from, to] = [lip[1] + unitDepth(source, 0), target.lip[1] + unitDepth(target, target.units.length)];
  /** @type {Point} */
  const center = [poured > 0 ? target.lip[0] : lip[0], mix(from, to, poured)];
  return {
    source: { ...source, lip, units: source.units.slice(1), drained: poured - 1 },
    target,
    flying: ballView(step.color, palette, center, ballRadius(source)),
  };
}

/** @type {(target: Tube, step: Pour, poured: number, palette: Palette) => Omit<Pose, "source">} */
function filling(target, { color, amount }, poured, palette) {
  const fill = target.units.length + amount * poured;
  const [x, y] = target.lip;
  const surface = y + unitDepth(target, fill) + unitHeight(target) / 2;
  const stream = h("path.stream", {
    d: `M${x} ${y - POUR_HEIGHT}V${surface}`,
    stroke: palette.paint(color).fill,
  });
  return {
    target: { ...target, fill, units: [...target.units, ...Array(amount).fill(color)] },
    flying: poured > 0 && poured < 1 ? stream : undefined,
  };
}

/** @type {(source: Tube, target: Tube, step: Pour, time: number, palette: Palette) => Pose} */
function hopping(source, target, step, time, palette) {
  const radius = ballRadius(source);
  const [rise, cross, drop] = [phase(time, 0, 0.3), phase(time, 0.22, 0.72), phase(time, 0.64, 1)];
  const above = mix(source.lip[1], target.lip[1], cross) - radius - Math.sin(cross * Math.PI) * 16;
  const inSource = (unitDepth(source, source.units.length - 1) + radius) * (1 - rise);
  const inTarget = (unitDepth(target, target.units.length) + radius) * drop;
  const x = mix(source.lip[0], target.lip[0], cross);
  return {
    source: { ...source, units: source.units.slice(0, -1) },
    target,
    flying: ballView(step.color, palette, [x, above + inSource + inTarget], radius),
  };
}
