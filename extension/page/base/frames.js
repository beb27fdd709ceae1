// Seeing through shadow roots and same-origin frames.

/** @import { Rect } from "../../shared/messages.js" */
/** @import { Point } from "./geometry.js" */
/** @typedef {{x: number, y: number, scale: number}} Origin Where a document's viewport lies in the top one. */

/** @type {Origin} */
export const TOP = { x: 0, y: 0, scale: 1 };

/**
 * By name, since each frame has its own classes.
 * @param {Element} element
 * @returns {element is HTMLIFrameElement}
 */
export const isFrame = (element) => element.localName === "iframe" || element.localName === "frame";

/** @type {(element: Element) => ShadowRoot | null} Only custom elements are asked for a closed root, which is slow. */
export const shadowOf = (element) =>
  element.shadowRoot ??
  (element.localName.includes("-") && element.namespaceURI?.endsWith("xhtml")
    ? chrome.dom.openOrClosedShadowRoot(/** @type {HTMLElement} */ (element))
    : null);

/** @type {(element: Element) => Element | null} */
const parentOf = (element) =>
  element.parentElement ??
  /** @type {ShadowRoot | null} */ (element.parentNode)?.host ??
  (element.isConnected && element.ownerDocument !== document
    ? element.ownerDocument.defaultView?.frameElement
    : null) ??
  null;

/** @type {(element: Element) => Element[]} The element first. */
export function ancestry(element) {
  const chain = [];
  for (let /** @type {Element | null} */ next = element; next; next = parentOf(next)) chain.push(next);
  return chain;
}

/** @type {(element: Element, origin?: Origin) => Rect} */
export function boxOf(element, origin = originOf(element.ownerDocument)) {
  const { x, y, width, height } = element.getBoundingClientRect();
  const { scale } = origin;
  return [origin.x + x * scale, origin.y + y * scale, width * scale, height * scale];
}

/** @type {(frame: HTMLIFrameElement) => Origin} */
export function originInside(frame) {
  const [x, y, width] = boxOf(frame);
  const scale = width / (frame.offsetWidth || 1);
  const { paddingLeft, paddingTop } = getComputedStyle(frame);
  return {
    x: x + (frame.clientLeft + Number.parseFloat(paddingLeft)) * scale,
    y: y + (frame.clientTop + Number.parseFloat(paddingTop)) * scale,
    scale,
  };
}

/** @type {(owner: Document) => Origin} */
export function originOf(owner) {
  const frame = owner === document ? null : owner.defaultView?.frameElement;
  return frame && isFrame(frame) ? originInside(frame) : TOP;
}

/** @type {(element: Element) => boolean} What it shows cannot be read as markup, and is usually fitted to its size. */
export const isSurface = (element) => element.localName === "canvas" || isFrame(element);

/** @type {(point: Point, origin: Origin) => Point} */
export const toLocal = ([x, y], origin) => [(x - origin.x) / origin.scale, (y - origin.y) / origin.scale];

/**
 * What a real click at the point would hit, were the overlay not there. A cross-origin frame is as deep as it goes.
 * @param {Point} point
 * @param {Document | ShadowRoot} [root]
 * @returns {Element | null}
 */
export function elementAt(point, root = document) {
  const origin = originOf(root.ownerDocument ?? /** @type {Document} */ (root));
  const hit =
    root
      .elementsFromPoint(...toLocal(point, origin))
      .find(({ localName }) => localName !== "decant-overlay") ?? null;
  const inside = hit && (isFrame(hit) ? hit.contentDocument : shadowOf(hit));
  return inside && inside !== root ? (elementAt(point, inside) ?? hit) : hit;
}
