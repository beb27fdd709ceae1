// The photo library, the clipboard and downloads.

import { t } from "../../shared/text/index.js";

/** @import { Bench } from "../state/bench.js" */

export function chooseFile() {
  document.getElementById("file")?.click();
}

/** @param {(file: File) => void} onChosen For a picture that is not a new board. */
export function choosePicture(onChosen) {
  const input = Object.assign(document.createElement("input"), {
    type: "file",
    accept: "image/*",
    hidden: true,
  });
  input.onchange = () => input.files?.[0] && onChosen(input.files[0]);
  // Safari loses the choice of an input that is not in the page.
  for (const end of ["change", "cancel"]) input.addEventListener(end, () => input.remove());
  document.body.appendChild(input).click();
}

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
