// What the overlay needs to know of each puzzle.

/** @import { Board, GuideView, PictureFact, PictureQuestion, Rect, RouteStep } from "../../shared/messages.js" */
/** @import { Point } from "../base/geometry.js" */
/** @import { MenuRow } from "../overlay/bar.js" */

/**
 * @typedef {object} Plan The steps from the shown one on.
 * @property {RouteStep[]} steps
 * @property {number} number The first one's.
 * @property {boolean} showsAll
 *
 * @typedef {object} Mistakes What may have been misread where the player has tapped.
 * @property {Rect} [place] The slot there. Without one, the only answer is meant.
 * @property {boolean} [hasPiece]
 * @property {{label: string, fact: PictureFact}[]} answers
 *
 * @typedef {object} Puzzle A board that lies on the page.
 * @property {(move: (box: Rect) => Rect) => Board} moved The board with each of its boxes moved.
 * @property {(other: Board) => boolean} liesLike Whether another reading has as many parts, in the same places.
 * @property {(other: Board) => boolean} agreesWith Whether another reading is of this board, but for small mistakes.
 * @property {Rect[]} filled The tubes or cells that hold pieces.
 * @property {boolean} isThin Whether a page that is no game could give this board by accident.
 * @property {(other: Board) => Board | undefined} laidLike These pieces in the other's places, if it has as many.
 * @property {Rect[][]} slots For each tube or cell, where its pieces go, bottom first.
 * @property {Rect[]} sampled What a reader of captures looks at, which no mark may cover.
 * @property {() => {box: Rect, piece: string, isDoubted: boolean}[]} pieces What was read.
 * @property {(boxes: Rect[], plan: Plan) => SVGElement[]} marks
 * @property {(boxes: Rect[], named: number[]) => SVGElement[]} numbers Of the tubes that the bar names.
 * @property {(step: RouteStep, color: string) => string} say
 * @property {string} look What tells this game's rules from those of another on its site.
 * @property {PictureQuestion} [question] The reader's next.
 * @property {(point: Point) => Mistakes} [mistakesAt] Absent where a tap cannot mend a reading.
 * @property {boolean} hasObstacles Whether a game of it may refuse a move.
 * @property {(view: GuideView) => MenuRow[]} options
 * @property {(view: GuideView) => unknown} piecesIn What a correction has to change for the page to be read anew.
 * @property {(view: GuideView, ask: (question: string) => Promise<Point>) => Promise<Board>} corrected
 *   The guide's position in this board's place.
 */

export {};
