// All that the workbench knows of each puzzle: how to draw it, word it, edit it and tap it. Its
// rules are the engine's. A new `kind` of level is a type error here until it has an adapter.

import { tiles } from "./tiles/index.js";
import { tubes } from "./tubes/index.js";

/** @import * as Wire from "../../shared/messages.js" */
/** @import { ColorName, Level, Rect, RouteStep } from "../../shared/messages.js" */
/** @import { Point } from "../board/geometry.js" */
/** @import { Scene } from "./stage.js" */
/** @import { Target } from "../board/targets.js" */
/** @import { Editor } from "../state/editor.js" */
/** @import { Palette } from "../board/palette.js" */
/** @import { Check } from "./checks.js" */
/** @import { Draft, Edit, Layout, Spot } from "../store/records.js" */
/** @import { Child } from "../views/dom.js" */

/**
 * @typedef {Extract<Level, {kind: "tubes"}>} Tubes
 * @typedef {Extract<Level, {kind: "tiles"}>} Tiles
 * @typedef {Extract<Wire.Advice, {type: "lost"}>["hints"]} Hints
 * @typedef {(part: number) => (string | false)[]} StatesOf
 */

/**
 * A part is a tube or a cell, counted from 0.
 * @template {Level} L
 * @typedef {object} Adapter
 *
 * @property {Record<string, Check>} fields The level's, each with a check of its shape.
 * @property {(level: L) => boolean} isDrawable Whether fields of sound shape also fit each other.
 * @property {(level: L) => number} partCount
 * @property {(level: L) => boolean} isBlank
 * @property {(level: L) => string} signature Equal for two copies of one level, however each was written.
 * @property {(level: L) => ColorName[]} colorsOf The known ones, each once.
 * @property {(level: L) => object} pack Its fields as a link has them.
 * @property {(fields: any) => any} unpack
 * @property {(level: L) => Omit<Wire.GenerateRequest, "seed">} recipe For another level like it.
 * @property {(board: any, place: (rect: Rect) => Rect) => Pick<Draft, "layout" | "doubts">} fromPicture
 *
 * @property {number} partWidth In the stage's units.
 * @property {[number, number, number]} margins Beside, above and below the parts.
 * @property {(level: L, rows?: number[]) => Rect[]} boxes Where no picture gives them.
 * @property {(level: L, boxes: Rect[], seen?: Layout["slots"]) => Rect[][]} slots For each unit of each part.
 * @property {(scene: Scene<L>, boxes: Rect[], statesOf: StatesOf) => Child} labels
 * @property {(scene: Scene<L>, boxes: Rect[], statesOf: StatesOf) => Child} pieces
 * @property {(scene: Scene<L>, boxes: Rect[], slots: Rect[][]) => Child} reading Over its picture.
 * @property {(level: L, boxes: Rect[], palette: Palette) => Child} thumbnail
 * @property {(from: Rect, to: Rect, rank: number) => Point[]} curve An arrow's four control points.
 * @property {boolean} numbersArrows Whether a picture can show several moves at once.
 * @property {(level: L) => number} moveMs
 *
 * @property {(level: L) => string} title
 * @property {(level: L, part: number, palette: Palette) => string} describePart
 * @property {(level: L, step: RouteStep, palette: Palette) => string} describeStep
 * @property {(step: RouteStep, level: L) => string} briefStep
 * @property {(scene: Scene<L>, step: RouteStep) => Child} [stepMark] What a step moves, where that is no colour.
 * @property {(scene: Scene<L>, edit: () => void) => Child} [aim] A button that shows the goal, where that needs showing.
 * @property {(position: any, palette: Palette) => string[]} describeCounts What is lacking, and what is too much.
 * @property {(draft: Draft<L>, hints: Hints, palette: Palette) => {words: string, changes: [string, Edit<L>][]}} remedies
 *   Why a board has no solution, and the edits that would give it one.
 *
 * @property {Playing<L>} playing
 * @property {Editing<L>} editing
 */

/**
 * @template {Level} L
 * @typedef {object} Playing
 * @property {() => string} howTo
 * @property {boolean} isTwoTaps Whether a move takes a tap on each of its ends.
 * @property {(step: RouteStep) => Wire.Move} moveOf
 * @property {(box: Rect) => Rect} target
 * @property {(level: L, key: string) => number | undefined} partAt The part that a key taps.
 */

/**
 * @template {Level} L
 * @typedef {object} Editing
 * @property {(level?: L) => {blank: string, selected: string, values: string}} words
 * @property {(editor: Editor<L>, spot: Spot, value: ColorName | null) => void} put Null erases.
 * @property {(level: L, spot: Spot) => boolean} isGap
 * @property {(level: L, spot: Spot) => Spot | undefined} gapAfter
 * @property {(editor: Editor<L>, boxes: Rect[], slots: Rect[][]) => Target[]} targets
 * @property {(editor: Editor<L>) => Child} listed What the board has besides its pieces.
 * @property {(editor: Editor<L>) => Child} chips
 * @property {(editor: Editor<L>) => Child} tools
 * @property {(editor: Editor<L>) => string | undefined} oddity What adds up, but is unusual.
 * @property {(editor: Editor<L>) => Record<string, import("../state/bench.js").Dialog>} dialogs
 */

/** @type {{[K in Level["kind"]]: Adapter<Extract<Level, {kind: K}>>}} */
export const KINDS = { tubes, tiles };

/** @param {{kind: Level["kind"]}} level */
export const kindOf = ({ kind }) => /** @type {Adapter<Level>} */ (/** @type {unknown} */ (KINDS[kind]));
