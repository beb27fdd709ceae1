// The ways a board comes in: a picture, a file, text, a link, or the generator.

import { EngineError } from "../../engine/client.js";
import { t } from "../../shared/text/index.js";
import { kindOf } from "../puzzles/index.js";
import { fromLink } from "../store/link.js";
import { isLevel, levelIn, newId, readingOf } from "../store/records.js";
import { describeNote } from "../views/phrases.js";
import { joined } from "./palette.js";
import { asJpeg, cropToBoard, draftOf } from "./picture.js";

/** @import { GenerateRequest, GuideEvent, GuideState, GuideView, ParseRequest, Stepped } from "../../shared/messages.js" */
/** @import { Puzzle } from "../store/records.js" */
/** @import { Bench } from "./bench.js" */

/** Past this, a file's data URL would not fit in a message to the host. */
const LARGEST_FILE_BYTES = 45e6;
const MOST_REMARKS = 3;

/**
 * @param {Bench} bench
 * @param {Blob} file A picture or a level file, whatever its name says.
 */
export function takeFile(bench, file) {
  return bench.attempt(async () => {
    if (file.size > LARGEST_FILE_BYTES) throw new EngineError("too-large", t.fileTooLarge);
    const url = await dataUrl(file);
    try {
      await takePicture(bench, url);
    } catch (error) {
      if (!(error instanceof EngineError && error.code === "bad-image")) throw error;
      const redrawn = await asJpeg(url).catch(() => undefined);
      if (redrawn) await takePicture(bench, redrawn);
      else if (file.type.startsWith("image/")) throw error;
      else await takeText(bench, { bytes: url.slice(url.lastIndexOf(",") + 1) });
    }
  }, t.reading);
}

/**
 * A picture of the deal that is open carries its game on. Any other starts a new puzzle.
 * @param {Bench} bench
 * @param {string} image A data URL.
 * @param {boolean} [isPrivate]
 */
export async function takePicture(bench, image, isPrivate) {
  const board = await bench.ask({ type: "detect", image });
  const crop = await cropToBoard(image, board);
  const draft = { ...draftOf(board), pictureKey: newId() };
  /** @type {(state: GuideState | undefined, event: GuideEvent) => Promise<Stepped>} */
  const step = (state, event) => bench.ask({ type: "step", state, event });
  /** @type {GuideEvent} */
  const shown = { type: "shown", ...readingOf(draft) };

  const open = bench.puzzle;
  const mayGoOn =
    open?.game && open.level.kind === board.kind && Boolean(open.isPrivate) === Boolean(isPrivate);
  const before = mayGoOn ? await step(open.game, { type: "resume" }).catch(() => undefined) : undefined;
  const after = before && (await step(before.state, shown));
  const place = open && before && after ? placeOf(open, before.view, after.view) : undefined;
  const { state, view } = after && place ? after : await step(undefined, shown);
  const level = view.level ?? draft.level;
  const reasons = view.is_doubted ? view.doubts : undefined;
  const colors = joined((place && open?.colors) || [], view.colors);
  const pictured = kindOf(level).signature(level);
  const picture = crop && { ...crop, key: draft.pictureKey };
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
 * @returns {Partial<Puzzle> | undefined}
 */
function placeOf({ id, revision, isTouched, follows, difficulty, game }, before, after) {
  const own = { id, revision, isTouched, follows, difficulty };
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

/**
 * @param {Bench} bench
 * @param {ParseRequest} request
 */
export async function takeText(bench, request) {
  if (takeLink(bench, request.text ?? "")) return;
  const { levels, notes } = await bench.ask({ type: "parse", language: navigator.language, ...request });
  const level = levelIn(levels[0]);
  if (!isLevel(level)) {
    const { problem } = await bench.ask({ type: "inspect", level });
    throw new EngineError("bad-level", problem ?? t.tooLargeToDraw);
  }
  const isDoubted = Reflect.get(levels[0], "confident") === false;
  bench.open({ level, reasons: isDoubted ? [] : undefined }, "solve");
  const remarks = [
    ...(levels.length > 1 ? [t.firstOfLevels(levels.length)] : []),
    ...notes[0].map(describeNote),
  ];
  bench.say(remarks.slice(0, MOST_REMARKS).join(" "));
}

/**
 * @param {Bench} bench
 * @param {string} text
 * @returns {boolean} Whether it held a share link, sound or not.
 */
export function takeLink(bench, text) {
  const shared = fromLink(text);
  if (typeof shared === "string") bench.say(t.badLink[shared]);
  else if (shared) bench.open(shared, "solve");
  return shared !== undefined;
}

/**
 * @param {Bench} bench
 * @param {Omit<GenerateRequest, "seed">} recipe
 */
export function deal(bench, recipe) {
  bench.show();
  return bench.attempt(async () => {
    const [seed] = crypto.getRandomValues(new Uint32Array(1));
    const { levels } = await bench.ask({ type: "generate", seed, ...recipe });
    bench.open({ level: levelIn(levels[0]), difficulty: recipe.difficulty }, "play");
  }, t.dealing);
}

/** @type {(file: Blob) => Promise<string>} */
const dataUrl = (file) =>
  new Promise((resolve, reject) => {
    const reader = new FileReader();
    reader.onload = () => resolve(String(reader.result));
    reader.onerror = () => reject(new EngineError("bad-image", String(reader.error?.message)));
    reader.readAsDataURL(file);
  });
