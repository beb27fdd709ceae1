// The `<decant-overlay>` element. It sits in the top layer, where no page style, z-index or
// fullscreen element can cover it, and only its bar and buttons take clicks.

import palette from "../../shared/palette.css";
import { send } from "../base/errands.js";
import { boxOf, isFrame } from "../base/frames.js";
import { around, grown } from "../base/geometry.js";
import barStyles from "./bar.css";
import { Bar, icon } from "./bar.js";
import { button, html, svg } from "./elements.js";
import { keepClicks, listenForShortcuts, pressAt } from "./input.js";
import { dragBox } from "./lasso.js";
import markStyles from "./marks.css";
import { Placement } from "./placement.js";
import { coveredBy } from "./shapes.js";

/** @import { ToPage } from "../../shared/errands.js" */
/** @import { Rect } from "../../shared/messages.js" */
/** @import { BarView, Command } from "./bar.js" */

/**
 * @typedef {object} View
 * @property {"reading" | "solving" | "ready" | "waiting" | "review" | "stuck" | "done" | "error"} state
 * @property {BarView} [bar] Absent while the first capture is taken.
 * @property {{step: number, total: number}} [count]
 * @property {{reader: string, boxes: () => Rect[], anchor: {element: Element}}} [watcher] Its boxes are asked for on every frame, to stay aligned.
 * @property {{of: unknown, draw: (boxes: Rect[]) => SVGElement[]}} [marks] Drawn again when `of` or a box changes.
 * @property {{tube: number, label: string}[]} [pins] A button on each of these tubes, for its obstacle.
 */

export class Overlay {
  #host = html("decant-overlay");
  #root = this.#host.attachShadow({ mode: "open" });
  /** The popover is inside the shadow root, out of reach of the page's `::backdrop` rules. */
  #sheet = html("div", { class: "sheet", popover: "manual" });
  #layer = svg("svg", { class: "marks", "aria-hidden": "true" });
  #pins = html("div");
  #open = new AbortController();
  #run;
  #bar;
  #placement;
  /** @type {View} */
  #view = { state: "reading" };
  #drawn = { marks: "", pins: "", barInFrame: "" };

  /**
   * @param {(command: Command) => void} run
   * @param {"light" | "dark"} theme
   */
  constructor(run, theme) {
    this.#sheet.dataset.theme = theme;
    const { signal } = this.#open;
    this.#run = run;
    this.#bar = new Bar(run);
    this.#placement = new Placement(this.#bar.element);
    const styles = new CSSStyleSheet();
    styles.replaceSync(palette + markStyles + barStyles);
    this.#root.adoptedStyleSheets = [styles];
    this.#sheet.append(this.#layer, this.#pins, this.#bar.element);
    this.#root.append(this.#sheet);
    // One may be left from before the extension was updated.
    document.querySelector("decant-overlay")?.remove();
    listenForShortcuts((action) => run({ type: "act", action }), signal);
    chrome.runtime.onMessage.addListener(this.#onMessage);
    keepClicks(this.#host, this.#sheet, signal);
    document.addEventListener("fullscreenchange", () => this.#raise(), { signal });
    addEventListener("pagehide", sayClosed, { signal });
    this.show(this.#view);
    this.#keepAligned();
  }

  /** @type {(message: ToPage, sender: unknown, reply: (hasBar: true) => void) => undefined} */
  #onMessage = (message, _, reply) => {
    if (message.type === "has-bar") reply(true);
    if (message.type === "shortcut") this.#run({ type: "act", action: message.action });
    if (message.type === "panel-opened" || message.type === "frame-pressed") this.#run(message);
    if (message.type === "bar-click") pressAt(this.#sheet, message.at);
  };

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
    for (const [name, value] of Object.entries({ ...NO_DATA, ...view.count, reader: view.watcher?.reader })) {
      if (value === undefined) delete dataset[name];
      else dataset[name] = String(value);
    }
    dataset.state = view.state;
  }

  #draw() {
    if (!this.#host.isConnected) this.#raise();
    const { watcher, marks, pins = [] } = this.#view;
    const boxes = watcher?.boxes() ?? [];
    if (this.#hasChanged("marks", [boxes, marks?.of, innerWidth, innerHeight]))
      this.#layer.replaceChildren(...(marks?.draw(boxes) ?? []));
    const placed = pins.flatMap((pin) => (boxes[pin.tube - 1] ? [{ ...pin, box: boxes[pin.tube - 1] }] : []));
    if (this.#hasChanged("pins", placed)) this.#pins.replaceChildren(...placed.map((pin) => this.#pin(pin)));
    this.#placement.update(boxes, watcher?.anchor.element);

    const { fullscreenElement } = document;
    const box = fullscreenElement && isFrame(fullscreenElement) ? around(this.#barBoxes()) : undefined;
    if (this.#hasChanged("barInFrame", box)) this.#tellFrames(box);
  }

  /** @type {(part: "marks" | "pins" | "barInFrame", source: unknown) => boolean} */
  #hasChanged(part, source) {
    const [before, now] = [this.#drawn[part], JSON.stringify(source) ?? ""];
    this.#drawn[part] = now;
    return now !== before;
  }

  /** @param {Rect} [box] */
  #tellFrames(box) {
    send({ type: "pass-on", message: { type: "bar", box } }).catch(() => {});
  }

  /** @param {{tube: number, label: string, box: Rect}} pin */
  #pin({ tube, label, box: [x, y, width] }) {
    const attributes = { class: "pin", "data-tube": tube, title: label, "aria-label": label };
    const pin = button(() => this.#run({ type: "tube-menu", tube }), attributes, icon("lock"));
    pin.style.translate = `${x + width}px ${y}px`;
    return pin;
  }

  #keepAligned() {
    // After an update of the extension this copy is orphaned, and must not put itself back.
    if (!chrome.runtime?.id && !this.#host.isConnected) this.close();
    if (this.#open.signal.aborted) return;
    this.#draw();
    requestAnimationFrame(() => this.#keepAligned());
  }

  #barBoxes() {
    return [this.#bar.element, ...this.#sheet.querySelectorAll(".menu:not([hidden])")].map((part) =>
      boxOf(part),
    );
  }

  /** @returns {Rect[]} What a reader of captures has to ignore. */
  covered() {
    const solid = [
      ...(this.#view.bar ? this.#barBoxes() : []),
      ...[...this.#pins.children].map((pin) => boxOf(pin)),
    ];
    return [...solid.map((box) => grown(box, 2)), ...coveredBy(this.#layer)];
  }

  /** @type {(leastSide: number, signal: AbortSignal) => Promise<Rect>} */
  askForBox(leastSide, signal) {
    return dragBox(this.#sheet, leastSide, signal);
  }

  close() {
    if (this.#drawn.barInFrame) this.#tellFrames();
    chrome.runtime?.onMessage.removeListener(this.#onMessage);
    this.#open.abort();
    this.#host.remove();
    sayClosed();
  }
}

/** The service worker then drops what it holds for this bar. It is woken for that, if Chrome has stopped it. */
const sayClosed = () => void send({ type: "bar-closed" }).catch(() => {});

const NO_DATA = { step: undefined, total: undefined };
