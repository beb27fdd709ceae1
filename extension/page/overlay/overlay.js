// The `<decant-overlay>` element. It sits in the top layer, where no page style, z-index or
// fullscreen element can cover it, and only its bar takes clicks.

import { boxOf } from "../frames.js";
import { grown } from "../geometry.js";
import { Bar } from "./bar.js";
import { html, svg } from "./elements.js";
import { keepClicksOnBar, listenForShortcuts } from "./input.js";
import { dragBox } from "./lasso.js";
import { coveredBy, drawMarks } from "./markers.js";
import { Placement } from "./placement.js";

/** @import { Rect } from "../../shared/messages.js" */
/** @import { BarView, Controls } from "./bar.js" */
/** @import { Marks } from "./markers.js" */

/**
 * @typedef {object} View
 * @property {"reading" | "solving" | "ready" | "waiting" | "review" | "stuck" | "done" | "error"} state
 * @property {BarView} [bar] Absent while the first capture is taken.
 * @property {{step: number, total: number}} [count]
 * @property {Marks} [marks]
 * @property {() => {boxes: Rect[], sampled: Rect[]}} [locate] Asked on every frame, to stay aligned.
 */

const styles = new CSSStyleSheet();

export class Overlay {
  /** To be awaited before the first overlay is made. */
  static ready = fetch(new URL("overlay.css", import.meta.url)).then(async (file) =>
    styles.replace(await file.text()),
  );

  #host = html("decant-overlay");
  #root = this.#host.attachShadow({ mode: "open" });
  /** The popover is inside the shadow root, out of reach of the page's `::backdrop` rules. */
  #sheet = html("div", { class: "sheet", popover: "manual" });
  #layer = svg("svg", { class: "marks", "aria-hidden": "true" });
  #open = new AbortController();
  #bar;
  #placement;
  /** @type {View} */
  #view = { state: "reading" };
  #drawn = "";

  /** @param {Controls} controls */
  constructor(controls) {
    const { signal } = this.#open;
    this.#bar = new Bar(controls);
    this.#placement = new Placement(this.#bar.element);
    this.#root.adoptedStyleSheets = [styles];
    this.#sheet.append(this.#layer, this.#bar.element);
    this.#root.append(this.#sheet);
    // One may be left from before the extension was updated.
    document.querySelector("decant-overlay")?.remove();
    listenForShortcuts(controls.act, signal);
    keepClicksOnBar(this.#host, this.#bar.element, signal);
    document.addEventListener("fullscreenchange", () => this.#raise(), { signal });
    this.show(this.#view);
    this.#keepAligned();
  }

  /** Whatever entered the top layer last is in front. */
  #raise() {
    this.#host.remove();
    document.documentElement.append(this.#host);
    this.#sheet.showPopover();
  }

  /** @param {View} view */
  show(view) {
    if (this.#open.signal.aborted) return;
    this.#view = view;
    this.#bar.element.hidden = !view.bar;
    if (view.bar) this.#bar.show(view.bar);
    this.#draw();
    const { dataset } = this.#host;
    if (view.count) Object.assign(dataset, view.count);
    else for (const name of ["step", "total"]) delete dataset[name];
    dataset.state = view.state;
  }

  #draw() {
    if (!this.#host.isConnected) this.#raise();
    const { boxes, sampled } = this.#view.locate?.() ?? { boxes: [], sampled: [] };
    const { marks } = this.#view;
    const scene = JSON.stringify([boxes, marks, innerWidth, innerHeight]);
    if (scene !== this.#drawn)
      this.#layer.replaceChildren(...(marks ? drawMarks(boxes, marks, sampled) : []));
    this.#drawn = scene;
    this.#placement.update(boxes);
  }

  #keepAligned() {
    // After an update of the extension this copy is orphaned, and must not put itself back.
    if (!chrome.runtime?.id && !this.#host.isConnected) this.close();
    if (this.#open.signal.aborted) return;
    this.#draw();
    requestAnimationFrame(() => this.#keepAligned());
  }

  /** @returns {Rect[]} What a reader of captures has to ignore. */
  covered() {
    const bar = this.#view.bar ? [grown(boxOf(this.#bar.element), 2)] : [];
    return [...bar, ...(this.#view.marks?.tiles ? coveredBy(this.#layer) : [])];
  }

  /** @param {AbortSignal} signal */
  askForBox(signal) {
    return dragBox(this.#sheet, signal);
  }

  close() {
    this.#open.abort();
    this.#host.remove();
  }
}
