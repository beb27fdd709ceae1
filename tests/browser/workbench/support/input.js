// Input that the tests and the benchmarks both give.

/**
 * @param {import("playwright-core").Page} page
 * @param {string | object} content A level, a text, or the picture at a data URL.
 */
export function paste(page, content) {
  return page.evaluate(
    (text) => {
      const clipboardData = new DataTransfer();
      const [, type, base64] = /^data:(.*);base64,(.*)$/.exec(text) ?? [];
      const bytes = Uint8Array.from(atob(base64 ?? ""), (letter) => letter.charCodeAt(0));
      if (type) clipboardData.items.add(new File([bytes], "screenshot", { type }));
      else clipboardData.setData("text/plain", text);
      document.body.dispatchEvent(new ClipboardEvent("paste", { clipboardData, bubbles: true }));
    },
    typeof content === "string" ? content : JSON.stringify(content),
  );
}

/** A test taps faster than any thumb. A tap on nothing after each keeps two from passing for a double tap. */
export function keepTapsApart() {
  const nowhere = () => document.head.dispatchEvent(new MouseEvent("click", { detail: 1, screenX: -999 }));
  addEventListener("pointerdown", nowhere, { capture: true });
}
