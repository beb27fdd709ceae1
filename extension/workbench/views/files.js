// The photo library, the clipboard and downloads.

import { t } from "../../shared/text/index.js";
import { h } from "./dom.js";

/** @import { Bench } from "../state/bench.js" */

/** @type {((file: File) => void) | undefined} What the open chooser is for, if not a new board. */
let purpose;

/** @param {typeof purpose} onChosen */
export function chooseFileFor(onChosen) {
  purpose = onChosen;
  document.getElementById("file")?.click();
}

export const chooseFile = () => chooseFileFor(undefined);

/** @param {(file: File) => void} openBoard */
export const fileInput = (openBoard) =>
  h("input", {
    id: "file",
    type: "file",
    accept: "image/*,.json,.jsonl,.txt,.csv",
    hidden: true,
    onchange: (/** @type {Event} */ { target }) => {
      const input = /** @type {HTMLInputElement} */ (target);
      const [file] = input.files ?? [];
      if (file) (purpose ?? openBoard)(file);
      // Or choosing the same file again would go unnoticed.
      [input.value, purpose] = ["", undefined];
    },
  });

/** @returns {Promise<Blob | undefined>} A picture or a text. Phones have no paste key. */
export async function readClipboard() {
  const items = await navigator.clipboard.read().catch(() => []);
  for (const wanted of ["image/", "text/plain"]) {
    for (const item of items) {
      const type = item.types.find((own) => own.startsWith(wanted));
      if (type) return item.getType(type);
    }
  }
  return undefined;
}

/**
 * @param {Bench} bench
 * @param {string} text
 */
export async function copy(bench, text) {
  try {
    await navigator.clipboard.writeText(text);
    bench.say(t.copied);
  } catch {
    bench.say(t.notCopied);
  }
}

/** Long enough for any browser to have started the download. */
const DOWNLOAD_MS = 60_000;

/** @param {File} file */
export function download(file) {
  const href = URL.createObjectURL(file);
  Object.assign(document.createElement("a"), { href, download: file.name }).click();
  setTimeout(() => URL.revokeObjectURL(href), DOWNLOAD_MS);
}

/** @type {(url: string) => Promise<HTMLImageElement>} An image's own `decode` waits while the page is hidden. */
export const decode = (url) =>
  new Promise((resolve, reject) => {
    const image = new Image();
    Object.assign(image, { onload: () => resolve(image), onerror: reject, src: url });
  });
