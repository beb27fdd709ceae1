// A screenshot on its way to a board: reading it, asking about it, and finding which game it belongs to.

import { joined } from "../board/palette.js";
import { kindOf } from "../puzzles/index.js";
import { newId, readingOf } from "../store/records.js";
import { boardOf, cropToBoard, draftOf } from "./picture.js";

/** @import { Board, GuideEvent, GuideState, GuideView, PictureFact, Stepped } from "../../shared/messages.js" */
/** @import { Draft, Picture, Puzzle } from "../store/records.js" */
/** @import { Bench } from "./bench.js" */

/**
 * One reading of a screenshot. The whole picture is only ever in memory.
 * @typedef {object} Screenshot
 * @property {string} image A data URL.
 * @property {PictureFact[]} facts What the player had said of it by then.
 * @property {Board} board
 * @property {Omit<Picture, "id">} [picture] Its crop.
 */

/** Enough to undo every answer about one picture, and to go back to the picture before. */
const MOST_HELD = 24;

/**
 * A picture of the deal that is open carries its game on. Any other starts a new puzzle.
 * @param {Bench} bench
 * @param {string} image A data URL.
 * @param {boolean} [isPrivate]
 */
export async function takePicture(bench, image, isPrivate) {
  const board = await bench.ask({ type: "detect", image, looks: await bench.lessons.load() });
  const mark = markOf(image);
  const known = isPrivate ? undefined : bench.store.history.find(({ checked }) => checked?.mark === mark);
  if (known && known.id !== bench.puzzle?.id) bench.resume(known, "solve");
  await show(bench, { image, facts: [], board }, known?.checked?.draft ?? draftOf(board), { isPrivate });
}

/** @type {(bench: Bench, fact: PictureFact) => Promise<void>} */
export const answerQuestion = (bench, fact) => readAgain(bench, [...(bench.screenshot?.facts ?? []), fact]);

/** @type {(bench: Bench, facts: PictureFact[], goal_picture?: string) => Promise<void>} In the same puzzle. */
export async function readAgain(bench, facts, goal_picture) {
  if (!bench.screenshot) return;
  const [{ image }, looks] = [bench.screenshot, await bench.lessons.load()];
  const board = await bench.ask({ type: "detect", image, facts, looks, goal_picture });
  await show(bench, { image, facts, board }, draftOf(board), {
    isPrivate: bench.current.isPrivate,
    isAnswer: true,
  });
  if (board.confident) await learnFromPicture(bench);
}

/** @param {Bench} bench Its board is what its screenshot shows: the player has said so. */
export async function learnFromPicture(bench) {
  const { screenshot, current } = bench;
  if (!screenshot || !bench.scene.isAsRead) return;
  const { level, layout, rows } = current;
  bench.update({ checked: { mark: markOf(screenshot.image), draft: { level, layout, rows } } });
  if (layout)
    await bench.lessons.learn(screenshot.image, boardOf(current, screenshot.board), screenshot.facts);
}

/** @param {string} image Tells the same file again, and holds nothing of it. */
function markOf(image) {
  let hash = 0;
  for (let index = 0; index < image.length; index++)
    hash = (Math.imul(hash, 31) + image.charCodeAt(index)) | 0;
  return `${image.length}.${hash}`;
}

/** @type {(bench: Bench, screenshot: Screenshot, read: Draft, options: {isPrivate?: boolean, isAnswer?: boolean}) => Promise<void>} */
async function show(bench, screenshot, read, { isPrivate, isAnswer }) {
  const draft = { ...read, pictureKey: newId() };
  const crop = await cropToBoard(screenshot.image, screenshot.board);
  const picture = crop && { ...crop, key: draft.pictureKey };
  bench.screenshots.set(draft.pictureKey, { ...screenshot, picture });
  for (const key of [...bench.screenshots.keys()].slice(0, -MOST_HELD)) bench.screenshots.delete(key);

  /** @type {(state: GuideState | undefined, event: GuideEvent) => Promise<Stepped>} */
  const step = (state, event) => bench.ask({ type: "step", state, event });
  /** @type {GuideEvent} */
  const shown = { type: "shown", ...readingOf(draft) };
  const open = bench.puzzle;
  const mayGoOn =
    open?.game && open.level.kind === draft.level.kind && Boolean(open.isPrivate) === Boolean(isPrivate);
  const before = mayGoOn ? await step(open.game, { type: "resume" }).catch(() => undefined) : undefined;
  const after = before && (await step(before.state, shown));
  const place = open && before && after ? placeOf(open, before.view, after.view, isAnswer) : undefined;
  const { state, view } = after && place ? after : await step(undefined, shown);
  const level = view.level ?? draft.level;
  const reasons = view.is_doubted ? view.doubts : undefined;
  const isSameLevel = place && !isAnswer && view.game?.number === before?.view.game?.number;
  const colors = joined((isSameLevel && open?.colors) || [], view.colors);
  const pictured = kindOf(level).signature(level);
  bench.open(
    { ...draft, level, reasons, game: state, pictured, colors, isPrivate, ...place },
    "solve",
    picture,
  );
}

/**
 * Where a picture's game is kept, if it carries on the open puzzle's record.
 * @param {Puzzle} open
 * @param {GuideView} before
 * @param {GuideView} after
 * @param {boolean} [isAnswer] It is the same picture, read again.
 * @returns {Partial<Puzzle> | undefined}
 */
function placeOf({ id, revision, isTouched, follows, difficulty, checked, game }, before, after, isAnswer) {
  const own = { id, revision, isTouched, follows, difficulty, checked };
  if (isAnswer) return own;
  const number = after.game?.number;
  if (number !== undefined && (number === before.game?.number || number === follows?.number)) return own;
  const isUnsettled = (/** @type {GuideView} */ view) => view.is_doubted || !view.game;
  // A second try takes the place of a first that nobody has worked on.
  if (follows && isUnsettled(before) && !isTouched) return own;
  // Whose level a doubted board is shows only once it is mended, so it gets a copy of the game.
  const earlier = before.game && { id, revision: game?.revision, number: before.game.number };
  return isUnsettled(after) && (earlier || follows)
    ? { follows: isUnsettled(before) ? follows : earlier }
    : undefined;
}
