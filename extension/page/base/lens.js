// Between the page's boxes and a capture's pixels. A capture shows the visual viewport, which a pinch zooms.

import { scaled, shifted } from "./geometry.js";

/** @import { Rect } from "../../shared/messages.js" */

/** @type {() => number} A capture's pixels for each of the page's. */
export const captureScale = () => devicePixelRatio * (visualViewport?.scale ?? 1);

/** @type {() => Rect} The part of the window that shows. */
export const visiblePart = () =>
  visualViewport
    ? [visualViewport.offsetLeft, visualViewport.offsetTop, visualViewport.width, visualViewport.height]
    : [0, 0, innerWidth, innerHeight];

/** @type {(box: Rect) => Rect} */
export const toCapture = (box) => scaled(shifted(box, -visiblePart()[0], -visiblePart()[1]), captureScale());

/** @type {(box: Rect) => Rect} */
export const fromCapture = (box) =>
  shifted(scaled(box, 1 / captureScale()), visiblePart()[0], visiblePart()[1]);
