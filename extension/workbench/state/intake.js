// The ways a board comes in: a file, text, a link, or the generator.

import { EngineError } from "../../engine/client.js";
import { t } from "../../shared/text/index.js";
import { describeNote } from "../puzzles/phrases.js";
import { fromLink } from "../store/link.js";
import { isLevel, levelIn } from "../store/records.js";
import { asJpeg } from "./picture.js";
import { readAgain, takePicture } from "./screenshots.js";

/** @import { GenerateRequest, ParseRequest } from "../../shared/messages.js" */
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
    const url = await dataUrl(file);
    try {
      await takePicture(bench, url);
    } catch (error) {
      // A browser would draw what there is of a file that is cut short, so the engine's word on it stands.
      if (
        !(error instanceof EngineError && error.code === "bad-image") ||
        error.fault?.code === "damaged-picture"
      )
        throw error;
      const redrawn = await asJpeg(url).catch(() => undefined);
      if (redrawn) await takePicture(bench, redrawn);
      else if (file.type.startsWith("image/")) throw error;
      else await takeText(bench, { bytes: url.slice(url.lastIndexOf(",") + 1) });
    }
  }, t.reading);
}

/** @type {(bench: Bench, file: Blob) => Promise<void>} The finished picture of the picture puzzle that is open. */
export const takeGoalPicture = (bench, file) =>
  bench.attempt(async () => readAgain(bench, [], await dataUrl(file)), t.reading);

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
    if (file.size > LARGEST_FILE_BYTES) return reject(new EngineError("too-large", t.fileTooLarge));
    const reader = new FileReader();
    reader.onload = () => resolve(String(reader.result));
    reader.onerror = () => reject(new EngineError("bad-image", String(reader.error?.message)));
    reader.readAsDataURL(file);
  });
