// What an element paints, from its computed style. Two units are one colour when they paint the same.

import { isVisible, subtree } from "./scan.js";

/** @import { Part } from "./scan.js" */

/**
 * How much of a unit's paint tells its colour: its flat fill, all that it paints itself, or its
 * children too. Too little merges colours, too much splits them by gloss; the counts decide.
 * @typedef {"fill" | "own" | "deep"} Detail
 * @typedef {{fill: string, own: string, text: string, style: CSSStyleDeclaration}} Paint
 */

/** @type {Detail[]} */
export const DETAILS = ["fill", "own", "deep"];
export const COLOR = /(?:rgba?|oklch|oklab|lab|lch|color)\([^()]*\)/g;
const SHAPES = new Set(["rect", "circle", "ellipse", "path", "polygon", "use"]);
/** Below this opacity a fill is glass or shading, not liquid. */
const FAINT = 0.3;

/** @type {WeakMap<Part, Paint>} */
const paints = new WeakMap();
/** @type {Map<string, number[]>} */
const parsedColors = new Map();
/** @type {OffscreenCanvasRenderingContext2D | null | undefined} */
let swatch;

/** @type {(color: string) => number[]} Red, green, blue and alpha from 0 to 255, for any CSS colour space. */
function rgba(color) {
  let channels = parsedColors.get(color);
  if (channels) return channels;
  if (color.startsWith("rgb")) {
    const [red, green, blue, alpha = 1] = (color.match(/[\d.]+/g) ?? []).map(Number);
    channels = [red, green, blue, alpha * 255].map(Math.round);
  } else {
    swatch ??= new OffscreenCanvas(1, 1).getContext("2d", { willReadFrequently: true });
    swatch?.reset();
    if (swatch) swatch.fillStyle = color;
    swatch?.fillRect(0, 0, 1, 1);
    channels = [...(swatch?.getImageData(0, 0, 1, 1).data ?? [0, 0, 0, 0])];
  }
  if (parsedColors.size > 1000) parsedColors.clear();
  parsedColors.set(color, channels);
  return channels;
}

/** @type {(color: string) => boolean} */
export const isSolid = (color) => rgba(color)[3] >= FAINT * 255;

/** @type {(paint: string) => boolean} */
const shows = (paint) => paint.includes("url(") || (paint.match(COLOR) ?? []).some(isSolid);

/** @type {(element: Element, style: CSSStyleDeclaration) => string} */
function fillOf(element, style) {
  if (!SHAPES.has(element.localName)) return isSolid(style.backgroundColor) ? style.backgroundColor : "";
  if (Number(style.fillOpacity) < FAINT) return "";
  // Games give each unit a gradient of its own, so its stops identify it rather than its id.
  const id = style.fill.match(/^url\("?#(.*?)"?\)/)?.[1];
  const stops = id ? element.ownerDocument.getElementById(id)?.querySelectorAll("stop") : undefined;
  const fill = stops?.length ? [...stops].map((stop) => getComputedStyle(stop).stopColor).join() : style.fill;
  return shows(fill) ? fill : "";
}

/** @type {(style: CSSStyleDeclaration) => string} */
const imageOf = ({ backgroundImage: image, backgroundPosition: position }) =>
  image.includes("url(") ? image + position : shows(image) ? image : "";

/** @type {(part: Part) => Paint} */
export function paintOf(part) {
  let paint = paints.get(part);
  if (paint) return paint;
  const { element } = part;
  const style = getComputedStyle(element);
  const fill = fillOf(element, style);
  const source = /** @type {HTMLImageElement} */ (element).currentSrc;
  const reference =
    element.namespaceURI?.endsWith("svg") &&
    (element.getAttribute("href") ?? element.getAttribute("xlink:href"));
  const layers = [fill, imageOf(style), source || reference ? `url(${source || reference})` : ""];
  let text = "";
  for (const node of element.childNodes) if (node.nodeType === Node.TEXT_NODE) text += node.nodeValue?.trim();
  for (const pseudo of ["::before", "::after"]) {
    const generated = getComputedStyle(element, pseudo);
    if (generated.content === "none" || generated.display === "none") continue;
    layers.push(isSolid(generated.backgroundColor) ? generated.backgroundColor : "", imageOf(generated));
    text += generated.content.match(/^"(.*)"$/)?.[1].trim() ?? "";
  }
  if (text) layers.push(`"${text}"`, layers.join("") ? "" : style.color);
  if (layers.join("") && style.filter.includes("hue-rotate")) layers.push(style.filter);
  paint = { fill, own: layers.join(""), text, style };
  paints.set(part, paint);
  return paint;
}

/** @type {(part: Part) => Paint[]} */
const paintsWithin = (part) => subtree(part).filter(isVisible).map(paintOf);

/** @type {(part: Part, detail: Detail) => string} Empty where nothing shows. */
export const lookOf = (part, detail) =>
  detail === "deep"
    ? paintsWithin(part)
        .map((paint) => paint.own)
        .join("")
    : paintOf(part)[detail];

/** @type {(part: Part) => string} A text that is drawn again as its own shadow counts once. */
export const textOf = (part) => [...new Set(paintsWithin(part).map((paint) => paint.text))].join("");

/** @type {(look: string) => [number, number, number] | undefined} The most vivid colour, where the look names any. */
export function mainColor(look) {
  const colors = (look.match(COLOR) ?? []).filter(isSolid).map((color) => rgba(color).slice(0, 3));
  /** @type {(rgb: number[]) => number} */
  const chroma = (rgb) => Math.max(...rgb) - Math.min(...rgb);
  const [best] = colors.sort((a, b) => chroma(b) - chroma(a));
  // A picture or an emoji paints its own colours, whatever the style says.
  const isPictured = /url\(|hue-rotate|\p{Emoji_Presentation}/u.test(look) && (!best || chroma(best) < 16);
  return best && !isPictured ? [best[0], best[1], best[2]] : undefined;
}

/** @type {(part: Part) => boolean} */
export function isRound(part) {
  const [, , width, height] = part.box;
  if (Math.abs(width - height) > 0.2 * width) return false;
  return subtree(part).some((inner) => {
    const { style, own } = paintOf(inner);
    const radius = style.borderTopLeftRadius;
    const share = Number.parseFloat(radius) / (radius.includes("%") ? 100 : inner.box[2]);
    const isBall = share >= 0.4 || ["circle", "img", "image"].includes(inner.element.localName);
    return own !== "" && inner.box[2] > 0.6 * width && (isBall || /\p{Emoji_Presentation}/u.test(own));
  });
}
