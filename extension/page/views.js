// What the overlay shows in each situation.

import { localColorName } from "../shared/colors.js";
import { afterMove } from "../shared/moves.js";
import { grown } from "./geometry.js";
import { Failure } from "./link.js";
import { strings } from "./overlay/strings.js";
import { hasHidden } from "./positions.js";

/** @import { ColorName } from "../shared/messages.js" */
/** @import { Follower } from "./guide/follower.js" */
/** @import { Guide, Step } from "./guide/guide.js" */
/** @import { Action, Choices, Offer } from "./overlay/bar.js" */
/** @import { View } from "./overlay/overlay.js" */
/** @import { Watcher } from "./watch/watcher.js" */

/**
 * @typedef {object} Mood What the player has set or is doing.
 * @property {Choices} choices
 * @property {number} ahead How many moves past the next one they have stepped.
 * @property {boolean} isPlaying
 * @property {boolean} isWithoutHost
 * @property {Map<ColorName, string>} names
 * @property {string} [remark] Stays until the next move.
 */

/** @type {Record<string, string>} */
const COMMANDS = {
  "host-missing": "decant install",
  "host-old": "decant install",
  "host-stopped": "decant doctor",
};
/** The share of a slot, from each side, that markers may cover without changing what is sampled. */
const SLOT_RIM = 0.2;

/** @typedef {(choices: Choices) => View} Message A view that waits for the player. */

/** @type {(state: View["state"], headline: string, offers?: Offer[], command?: string) => Message} */
export const messageView =
  (state, headline, offers = [], command = undefined) =>
  (choices) => ({
    state,
    bar: { headline, choices, offers, command, enabled: [] },
  });

/** @type {(error: unknown) => string} */
export const explain = (error) =>
  (error instanceof Failure && strings.failures[error.code]) ||
  (error instanceof Error ? error.message : String(error));

/** @type {(error: unknown) => Message} */
export function failureView(error) {
  const code = error instanceof Failure ? error.code : "";
  if (code === "bad-level" || code === "mismatch")
    return messageView("review", explain(error), ["correct", "box"]);
  return messageView("error", explain(error), ["retry"], COMMANDS[code]);
}

/** @type {(watcher: Watcher) => View["locate"]} */
const locator = (watcher) => () => {
  const slots = "slots" in watcher.board ? watcher.anchor.carry(watcher.board.slots.flat()) : [];
  const sampled = watcher.usesCaptures
    ? slots.map((slot) => grown(slot, -SLOT_RIM * slot[2], -SLOT_RIM * slot[3]))
    : [];
  return { boxes: watcher.boxes(), sampled };
};

/** @type {(watcher: Watcher) => Message} */
export function reviewView(watcher) {
  const { board } = watcher;
  const reading =
    "tubes" in board
      ? board.tubes.flatMap((tube, t) =>
          tube.map((color, u) => ({
            box: board.slots[t][u],
            color: String(color),
            isDoubted: board.doubts.some(([a, b]) => a === t && b === u),
          })),
        )
      : board.tiles.map((tile, cell) => ({
          box: board.boxes[cell],
          color: String(tile || "–"),
          isDoubted: board.doubts.includes(cell),
        }));
  const boxes = () => watcher.anchor.carry(reading.map(({ box }) => box));
  return (choices) => ({
    ...messageView("review", strings.review, ["accept", "correct", "box"])(choices),
    get marks() {
      const carried = boxes();
      const now = reading.map((piece, index) => ({ ...piece, box: carried[index] }));
      return {
        moves: [],
        firstNumber: 1,
        showsAll: false,
        reading: now,
        ...("tiles" in board && { tiles: board }),
      };
    },
    locate: locator(watcher),
  });
}

/** @type {(follower: Follower, mood: Mood) => View} */
export function followView({ phase, guide, watcher }, mood) {
  const { choices, isPlaying } = mood;
  const locate = locator(watcher);
  if (!guide.solution) return { ...messageView("solving", strings.solving)(choices), locate };
  const isWon = !guide.isLost && guide.moves.length === 0;
  // Games hide a won board at once, behind a dialog or the next level.
  const isWonUnseen = phase === "lost" && guide.moves.length === 1 && guide.solution.status !== "reveal";
  if ((isWon && phase !== "solving") || isWonUnseen)
    return { ...messageView("done", strings.done)(choices), locate };
  if (phase === "lost") return messageView("waiting", strings.lost, ["box"])(choices);
  if (guide.isLost && phase !== "solving") {
    const state = phase === "settled" ? "stuck" : "waiting";
    return {
      ...messageView(state, advice(guide), guide.movesMade === 0 ? ["correct"] : [])(choices),
      locate,
    };
  }

  const isReady = phase === "settled";
  const ahead = Math.min(mood.ahead, guide.moves.length - 1);
  const moves = isReady ? guide.moves.slice(ahead) : [];
  const [step, total] = [guide.movesMade + Math.max(0, ahead) + 1, guide.movesMade + guide.moves.length];
  const position = guide.moves.slice(0, Math.max(0, ahead)).reduce(afterMove, guide.position);
  const status = /** @type {"shortest" | "found" | "reveal"} */ (guide.solution.status);
  const caption = [strings[status], ...(mood.isWithoutHost ? [strings.withoutHost] : [])].join(" · ");
  /** @type {(Action | false)[]} */
  const enabled = isPlaying ? ["stop"] : [ahead > 0 && "previous", moves.length > 1 && "next", "play"];
  return {
    state: isReady ? "ready" : phase === "solving" ? "solving" : "waiting",
    count: { step, total },
    marks: {
      moves,
      firstNumber: step,
      showsAll: choices.show === "all",
      ...("tiles" in position && { tiles: position }),
    },
    locate,
    bar: {
      counter: `${step} / ${total}${status === "reveal" ? "+" : ""}`,
      ...(phase === "solving" ? { headline: strings.solving } : describe(guide.moves[ahead], mood.names)),
      note: mood.remark ?? caption,
      offers: "tubes" in position ? ["refused"] : [],
      enabled: enabled.filter((action) => action !== false),
      choices,
    },
  };
}

/** @type {(move: Step, names: Map<ColorName, string>) => {headline: string, color?: string}} */
function describe(move, names) {
  if ("tile" in move) return { headline: strings.slide };
  // Pieces that are pictures have numbers instead of colours.
  const color = typeof move.color === "string" ? move.color : undefined;
  const name = color ? localColorName(names.get(color) ?? "") : "";
  return { headline: strings.pour(name, move.from, move.to), color };
}

/** @type {(guide: Guide) => string} */
function advice({ solution, undo, position }) {
  if (solution && "swap" in solution && solution.swap) return strings.swap(...solution.swap);
  if (undo) return strings.undo(undo);
  if (hasHidden(position)) return strings.restartHidden;
  if (solution?.status === "unknown") return strings.tooHard;
  return solution && "solvable_with_extra_tube" in solution && solution.solvable_with_extra_tube
    ? strings.extraTube
    : strings.restart;
}
