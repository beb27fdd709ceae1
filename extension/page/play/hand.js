// Makes the guide's gestures on the board, and nowhere else.

import { send } from "../base/errands.js";
import { elementAt } from "../base/frames.js";
import { centre, shifted } from "../base/geometry.js";
import { untilVisible } from "../base/timing.js";
import { puzzleOn } from "../puzzles/index.js";
import { perform } from "./gestures.js";

/** @import { Gesture } from "../../shared/errands.js" */
/** @import { HandGesture } from "../../shared/messages.js" */
/** @import { Point } from "../base/geometry.js" */
/** @import { Watcher } from "../watch/watcher.js" */

/** @type {(gesture: HandGesture, watcher: Watcher) => Gesture} */
function aim(gesture, watcher) {
  const [boxes, { board }] = [watcher.boxes(), watcher];
  /** @type {(end: [number, number]) => Point} */
  const slot = ([place, height]) => {
    const [now, then] = [centre(boxes[place - 1]), centre(board.boxes[place - 1])];
    return centre(shifted(puzzleOn(board).slots[place - 1][height], now[0] - then[0], now[1] - then[1]));
  };
  if (gesture.type === "drag") return { type: "drag", at: slot(gesture.from), to: slot(gesture.to) };
  const at = centre(boxes[gesture.place - 1]);
  return gesture.type === "key"
    ? { type: "key", at, key: gesture.key }
    : { type: "click", at, isSlow: gesture.is_slow };
}

/** @type {(gesture: HandGesture, watcher: Watcher) => Promise<boolean>} Says whether it was made: nothing that covers the board is touched. */
export async function make(gesture, watcher) {
  await untilVisible();
  const aimed = aim(gesture, watcher);
  const hit = elementAt(aimed.at);
  if (!hit || !watcher.anchor.holds(hit)) return false;
  const relay = await perform(aimed);
  if (relay) await send({ type: "frame-gesture", ...relay });
  return true;
}
