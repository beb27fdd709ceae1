// What the script in a game's page and the service worker ask of each other.

/** @import { Board, Level, Request } from "./messages.js" */

/**
 * @typedef {object} FrameTarget A frame that the top document cannot reach into.
 * @property {number[]} path Its index among its parent's frames, from the top down.
 * @property {string} site The origin whose permission it needs.
 *
 * @typedef {{kind: "click", at: [number, number]} | {kind: "drag", at: [number, number], to: [number, number]}
 *   | {kind: "key", at: [number, number], key: string}} Gesture
 *
 * @typedef {{type: "engine", request: Request, capture?: "new" | "latest"}
 *   | {type: "core"}
 *   | {type: "open-panel", board?: Board}
 *   | {type: "allow-frame", site: string}
 *   | {type: "frame-gesture", frame: FrameTarget, gesture: Gesture}} ToWorker
 *   With `capture`, the worker puts a capture of the tab in the request's `image`.
 *
 * @typedef {{type: "corrected", level: Level}} ToPage
 * @typedef {{value?: any, error?: {code: string, message: string}}} Answer
 */

export {};
