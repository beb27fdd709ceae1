// The ways a board comes in: a picture, a file, text, a link, or the generator.

import { EngineError } from "../../engine/client.js";
import { t } from "../../shared/text/index.js";
import { kindOf } from "../puzzles/index.js";
import { fromLink } from "../store/link.js";
import { isLevel, levelIn } from "../store/records.js";
import { describeNote } from "../views/phrases.js";
import { joined } from "./palette.js";
import { asJpeg, cropToBoard, doubtsOnlyTheCount, draftOf } from "./picture.js";

/** @import { GenerateRequest, GuideEvent, GuideState, ParseRequest, Stepped } from "../../shared/messages.js" */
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
  const picture = await cropToBoard(image, board);
  /** @type {(state: GuideState | undefined, event: GuideEvent) => Promise<Stepped>} */
  const step = (state, event) => bench.ask({ type: "step", state, event });
  /** @type {GuideEvent} */
  const shown = { type: "shown", level: levelIn(board), is_doubted: !board.confident };

  const open = bench.puzzle;
  const mayGoOn =
    open?.game && open.level.kind === board.kind && Boolean(open.isPrivate) === Boolean(isPrivate);
  const before = mayGoOn ? await step(open.game, { type: "resume" }).catch(() => undefined) : undefined;
  // An earlier picture of the deal has settled how many tubes it has.
  const isCounted = doubtsOnlyTheCount(board.reasons) && !before?.view.is_doubted;
  const after = before && (await step(before.state, isCounted ? { ...shown, is_doubted: false } : shown));
  const isSameDeal = after?.view.game && after.view.game.number === before?.view.game?.number;
  const draft = draftOf(isSameDeal && isCounted ? { ...board, confident: true } : board);
  // Whose deal a miscounted board is shows only once it is mended, so it gets a copy of the game.
  const { state, view } = after && (isSameDeal || !after.view.game) ? after : await step(undefined, shown);
  const level = view.level ?? draft.level;
  const own = { ...draft, level, game: state, pictured: kindOf(level).signature(level), isPrivate };
  const {
    id,
    revision,
    colors = [],
    isTouched,
  } = (isSameDeal && bench.puzzle?.id === open?.id && bench.puzzle) || {};
  bench.open(
    { ...own, id, revision: revision ?? 0, isTouched, colors: joined(colors, view.colors) },
    "solve",
    picture,
  );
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
  bench.open({ level }, "solve");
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
