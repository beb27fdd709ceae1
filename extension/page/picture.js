// "Solve this picture": the pixels of one image of the page.

import { toCapture } from "./base/lens.js";
import { untilPainted } from "./base/timing.js";
import { html } from "./overlay/elements.js";

/** @import { Rect } from "../shared/messages.js" */

/** @type {HTMLElement | undefined} */
let stage;

/** @type {(address: string) => string | undefined} Nothing for another site's image. */
export function pixelsOf(address) {
  const image = [...document.images].find(({ currentSrc, src }) => currentSrc === address || src === address);
  if (!image) return undefined;
  const { naturalWidth: width, naturalHeight: height } = image;
  const canvas = Object.assign(document.createElement("canvas"), { width, height });
  try {
    canvas.getContext("2d")?.drawImage(image, 0, 0, width, height);
    return canvas.toDataURL("image/webp", 0.98);
  } catch {
    return undefined;
  }
}

/** @type {(address: string) => Promise<Rect | undefined>} Shows the whole image in front of the page, and says where a capture has it. */
export async function showAlone(address) {
  if (!stage) {
    stage = document.documentElement.appendChild(
      html("div", { popover: "manual" }, html("img", { src: address })),
    );
    stage.style.cssText = "all: initial; position: fixed; inset: 0; display: flex; background: #000";
    stage.showPopover();
  }
  const image = /** @type {HTMLImageElement} */ (stage.firstChild);
  image.style.cssText = "all: initial; margin: auto; max-width: 100%; max-height: 100%";
  await image.decode();
  await untilPainted();
  const { x, y, width, height } = image.getBoundingClientRect();
  return /** @type {Rect} */ (toCapture([x, y, width, height]).map(Math.round));
}

export function putAway() {
  stage?.remove();
  stage = undefined;
}
