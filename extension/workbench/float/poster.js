// A board as a picture for use outside the page: the stage's own drawing, in bold strokes.

import { SPHERE } from "../board/symbols.js";
import { boardView } from "../puzzles/stage.js";
import { h, patch } from "../views/dom.js";
import { decode } from "../views/files.js";

/** @import { Rect } from "../../shared/messages.js" */
/** @import { Scene } from "../puzzles/stage.js" */

export const COLORS = {
  ground: "#171a38",
  raised: "#262a55",
  ink: "#f3f1ff",
  muted: "#b0b0da",
  accent: "#ffc53d",
};

/** @type {(sheet: CSSStyleSheet | null) => string} */
const rulesOf = (sheet) =>
  [...(sheet?.cssRules ?? [])]
    .map((rule) => (rule instanceof CSSImportRule ? rulesOf(rule.styleSheet) : rule.cssText))
    .join("");

/** @type {string | undefined} */
let styles;

/**
 * @param {CanvasRenderingContext2D} pen
 * @param {Scene} scene
 * @param {Rect} room The board is centred in it.
 */
export async function drawBoard(pen, scene, [x, y, width, height]) {
  styles ??= [...document.styleSheets].map(rulesOf).join("");
  const { props, children } = boardView(scene);
  const root = { viewBox: props.viewBox, width, height, "data-theme": "dark" };
  const holder = document.createElement("div");
  patch(holder, [h("svg.poster.calm", root, h("style", {}, styles), SPHERE, children)]);
  const markup = new XMLSerializer().serializeToString(holder.children[0]);
  pen.drawImage(await decode(`data:image/svg+xml,${encodeURIComponent(markup)}`), x, y, width, height);
}

/**
 * @param {CanvasRenderingContext2D} pen
 * @param {string} text
 * @param {[number, number]} at
 * @param {{size: number, room: number, color?: string, align?: CanvasTextAlign}} style
 */
export function write(pen, text, [x, y], { size, room, color = COLORS.ink, align = "left" }) {
  const font = `700 ${size}px system-ui, sans-serif`;
  Object.assign(pen, { font, fillStyle: color, textAlign: align, textBaseline: "middle" });
  pen.fillText(text, x, y, room);
}

/** @type {(pen: CanvasRenderingContext2D, color: string, rect: Rect) => void} */
export function fill(pen, color, rect) {
  pen.fillStyle = color;
  pen.fillRect(...rect);
}

/** @type {(width: number, height: number) => CanvasRenderingContext2D} */
export const newCanvas = (width, height) =>
  /** @type {CanvasRenderingContext2D} */ (
    Object.assign(document.createElement("canvas"), { width, height }).getContext("2d", {
      willReadFrequently: true,
    })
  );
