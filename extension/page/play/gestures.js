// Input events as a mouse or keyboard would send them. A bare `click()` fails in games that listen for pointers.

import { sleep } from "../../shared/sleep.js";
import { ancestry, elementAt, isFrame, originInside, originOf, toLocal } from "../base/frames.js";
import { untilNextFrame } from "../base/timing.js";

/** @import { FrameTarget, Gesture, Relay } from "../../shared/errands.js" */
/** @import { Point } from "../base/geometry.js" */

/** Long enough for a game that polls the button thirty times a second. */
const PRESS_MS = 34;
/** How long a slow click rests on its place first, for a game that is late to notice the pointer. */
const HOVER_MS = 200;
const DRAG_STEPS = 8;
/** @type {Record<string, number>} */
const KEY_CODES = { ArrowLeft: 37, ArrowUp: 38, ArrowRight: 39, ArrowDown: 40 };

/** @type {(view: Window) => number[]} */
export function framePath(view) {
  const { parent } = view;
  if (parent === view) return [];
  return [
    ...framePath(parent),
    Array.from({ length: parent.length }, (_, index) => parent[index]).indexOf(view),
  ];
}

/** @type {(point: Point) => {element: HTMLIFrameElement, frame: FrameTarget} | undefined} */
export function foreignFrameAt(point) {
  const element = elementAt(point);
  if (!element || !isFrame(element) || element.contentDocument || !element.contentWindow) return undefined;
  const site = URL.canParse(element.src) ? new URL(element.src).origin : location.origin;
  return { element, frame: { path: framePath(element.contentWindow), site } };
}

/** @type {(gesture: Gesture) => Promise<Relay | undefined>} */
export async function perform(gesture) {
  const foreign = foreignFrameAt(gesture.at);
  if (foreign) {
    const inside = (/** @type {Point} */ point) => toLocal(point, originInside(foreign.element));
    const moved = {
      ...gesture,
      at: inside(gesture.at),
      ...(gesture.type === "drag" && { to: inside(gesture.to) }),
    };
    return { frame: foreign.frame, gesture: moved };
  }
  if (gesture.type === "key") type(gesture.at, gesture.key);
  else if (gesture.type === "drag") await drag(gesture.at, gesture.to);
  else await click(gesture.at, gesture.isSlow);
  return undefined;
}

/** @type {(target: Element, point: Point) => MouseEventInit} */
function mouseOn({ ownerDocument }, point) {
  const [x, y] = toLocal(point, originOf(ownerDocument));
  const place = { clientX: x, clientY: y, screenX: x, screenY: y };
  return { bubbles: true, cancelable: true, composed: true, view: ownerDocument.defaultView, ...place };
}

/** @type {(point: Point, buttons: number, types: string[], fixed?: Element | null) => void} */
function fire(point, buttons, types, fixed) {
  for (const type of types) {
    // Looked up for every event, since a game may rebuild its board on any of them.
    const target = fixed ?? elementAt(point);
    if (!target) return;
    const [bubbles, detail] = [!/enter|leave/.test(type), /down|up|click/.test(type) ? 1 : 0];
    const mouse = { ...mouseOn(target, point), bubbles, cancelable: bubbles, buttons, detail };
    const pointer = { ...mouse, pointerId: 1, pointerType: "mouse", isPrimary: true, pressure: buttons / 2 };
    target.dispatchEvent(
      type.startsWith("mouse") ? new MouseEvent(type, mouse) : new PointerEvent(type, pointer),
    );
  }
}

/** How many times the pointer has come to the board. */
let visits = 0;

/**
 * Some games take the piece that was hovered at their last frame, so one passes before the press.
 * @type {(point: Point, isSlow: boolean) => Promise<Element | null>} What was pressed.
 */
async function press(point, isSlow) {
  visits++;
  fire(point, 0, ["pointerover", "pointerenter", "mouseover", "mouseenter", "pointermove", "mousemove"]);
  if (isSlow) await sleep(HOVER_MS);
  await untilNextFrame();
  const pressed = elementAt(point);
  fire(point, 1, ["pointerdown", "mousedown"]);
  await (isSlow ? Promise.all([sleep(HOVER_MS / 2), untilNextFrame()]) : sleep(PRESS_MS));
  return pressed;
}

/**
 * Takes the pointer off the board once the game has seen the release, so that no hovered tube looks selected.
 * @type {(point: Point, isSlow: boolean) => Promise<void>}
 */
async function leave(point, isSlow) {
  const visit = visits;
  if (isSlow) await sleep(HOVER_MS);
  await untilNextFrame();
  const types = ["pointermove", "mousemove", "pointerout", "pointerleave", "mouseout", "mouseleave"];
  if (visit === visits) fire([-1, -1], 0, types, elementAt(point));
}

/** @type {(point: Point, isSlow: boolean) => Promise<void>} */
async function click(point, isSlow) {
  const pressed = await press(point, isSlow);
  fire(point, 0, ["pointerup", "mouseup"]);
  // As with a real mouse, what appears under the pointer during the press is not clicked.
  if (pressed?.isConnected && isRelated(pressed, elementAt(point))) fire(point, 0, ["click"]);
  const left = leave(point, isSlow);
  if (isSlow) await left;
}

/** @type {(a: Element, b: Element | null) => boolean} */
const isRelated = (a, b) =>
  b !== null && (a.contains(b) || b.contains(a) || a.parentElement === b.parentElement);

/** @type {(from: Point, to: Point) => Promise<void>} */
async function drag(from, to) {
  const pressed = await press(from, false);
  // Images and links are draggable with no attribute.
  const dragged = pressed && ancestry(pressed).find((link) => Reflect.get(link, "draggable"));
  if (!dragged || !(await dragAndDrop(dragged, from, to))) {
    for (let step = 1; step <= DRAG_STEPS; step++) {
      const [x, y] = from.map((start, axis) => start + ((to[axis] - start) * step) / DRAG_STEPS);
      fire([x, y], 1, ["pointermove", "mousemove"]);
      await untilNextFrame();
    }
    fire(to, 0, ["pointerup", "mouseup"]);
  }
  leave(to, false);
}

/**
 * HTML's own drag and drop, in a browser's order. Its events take the place of the pointer's.
 * @type {(dragged: Element, from: Point, to: Point) => Promise<boolean>} False where the page cancels it.
 */
async function dragAndDrop(dragged, from, to) {
  const dataTransfer = new DataTransfer();
  /** @type {(target: Element, type: string, point: Point) => boolean} False where the page cancels the event. */
  const send = (target, type, point) =>
    target.dispatchEvent(new DragEvent(type, { ...mouseOn(target, point), dataTransfer }));
  if (!send(dragged, "dragstart", from)) return false;
  fire(from, 0, ["pointercancel"]);
  await untilNextFrame();
  send(dragged, "drag", to);
  const target = elementAt(to) ?? dragged;
  send(target, "dragenter", to);
  // A page says that it takes a drop by cancelling `dragover`.
  send(target, send(target, "dragover", to) ? "dragleave" : "drop", to);
  send(dragged, "dragend", to);
  return true;
}

/** @type {(point: Point, key: string) => void} */
function type(point, key) {
  const keyCode = KEY_CODES[key];
  const init = { key, code: key, keyCode, which: keyCode, bubbles: true, cancelable: true, composed: true };
  for (const name of ["keydown", "keyup"]) elementAt(point)?.dispatchEvent(new KeyboardEvent(name, init));
}
