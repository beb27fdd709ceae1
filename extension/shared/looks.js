// The remembered games, as they are stored: a few numbers for each, and no pixels.

/** @import { GameLook, Remembered } from "./messages.js" */
/** @typedef {{version: number, looks: GameLook[]}} StoredLooks The one that was taught last comes last. */

const VERSION = 1;
/** Each goes to the engine with every picture. */
const MOST_LOOKS = 30;

/** @type {(stored: StoredLooks | undefined) => GameLook[]} */
export const looksIn = (stored) => (stored?.version === VERSION ? stored.looks : []);

/** @type {(stored: StoredLooks | undefined, remembered: Remembered) => StoredLooks} A later release's list is left alone. */
export function withLook(stored, { look, replaces }) {
  if (stored && stored.version > VERSION) return stored;
  const others = looksIn(stored).filter((_, index) => index !== replaces);
  return { version: VERSION, looks: [...others, look].slice(-MOST_LOOKS) };
}
