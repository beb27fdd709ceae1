// What the scripts in a game's page and its frames, the service worker and the side panel ask of each other.

/** @import { Board, GuideEvent, GuideView, Rect } from "./messages.js" */

/**
 * @typedef {object} FrameTarget A frame that the top document cannot reach into.
 * @property {number[]} path Its index among its parent's frames, from the top down.
 * @property {string} site The origin that its element names.
 *
 * @typedef {{type: "click", at: [number, number], isSlow: boolean} | {type: "drag", at: [number, number], to: [number, number]}
 *   | {type: "key", at: [number, number], key: string}} Gesture
 * @typedef {{frame: FrameTarget, gesture: Gesture}} Relay A gesture that a cross-origin frame has to make itself.
 *
 * @typedef {{capture?: "new" | "latest"}} WithCapture On a request to the engine: the worker puts a capture of
 *   the tab in its `image`, and the capture's time in the reply's `taken_at`.
 *
 * @typedef {"overlay" | "language" | "theme" | "looks" | `rules ${string}` | `game ${string}`} KeptKey
 * @typedef {{key: KeptKey, value: unknown}} Kept
 * @typedef {"previous" | "next" | "play" | "stop" | "close"} Shortcut
 *
 * @typedef {{type: "recall", keys: KeptKey[]}
 *   | ({type: "keep"} & Kept)
 *   | {type: "open-panel", board?: Board, isToCorrect: boolean, isOpen: boolean}
 *   | {type: "allow-frame", frame: FrameTarget}
 *   | {type: "reach-frame", frame: FrameTarget}
 *   | {type: "frame-gesture", frame: FrameTarget, gesture: Gesture}
 *   | {type: "bar-closed"}
 *   | {type: "pass-on", message: ToPage}} ToWorker `pass-on` goes to every frame of the sender's tab.
 *
 * @typedef {{type: "shortcut", action: Shortcut}
 *   | {type: "solve"}
 *   | {type: "has-bar"}
 *   | {type: "frame-pressed"}
 *   | {type: "panel-opened"}
 *   | {type: "bar", box?: Rect}
 *   | {type: "bar-click", at: [number, number]}} ToPage `bar` tells a fullscreen frame where the bar lies over it.
 *
 * @typedef {{value?: any, error?: {code: string, message: string}}} Answer
 *
 * @typedef {{id: number, event?: GuideEvent}} FromPanel With no event, it asks for the positions.
 * @typedef {{view: GuideView} | ({id: number} & Answer)} ToPanel
 *
 * @typedef {object} Handover What the side panel finds in the session store.
 * @property {1} version
 * @property {number} at
 * @property {number} [tabId]
 * @property {string} [image]
 * @property {Board} [board] Where the tab's tubes or tiles lie, in the image's pixels.
 * @property {boolean} [isLive] The tab has a guide, of which the panel is a view.
 * @property {boolean} [isToCorrect]
 */

export {};
