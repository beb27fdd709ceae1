// Generated from page/main.js by `npm run bundle`.
"use strict";
(() => {
  // engine/client.js
  var EngineError = class extends Error {
    /**
     * @param {string} code One of the engine's codes, or `host-missing`, `host-stopped`, `host-old` or `extension-old`.
     * @param {string} message
     * @param {Pick<Failure, "fault" | "line" | "reading" | "refusal">} [details] Why a text is no level and where,
     *   or the rule that forbids a pour.
     */
    constructor(code, message, { fault, line, reading, refusal } = {}) {
      super(message);
      this.code = code;
      this.fault = fault;
      this.line = line;
      this.reading = reading;
      this.refusal = refusal;
    }
  };
  var Client = class {
    #open;
    /** @type {Channel | undefined} */
    #channel;
    #lastId = 0;
    /** @type {Map<number | null, AskOptions & {resolve: (reply: any) => void, reject: (error: Error) => void}>} */
    #pending = /* @__PURE__ */ new Map();
    /** @param {(listener: Listener) => Channel} open */
    constructor(open) {
      this.#open = open;
    }
    /**
     * @template {Request} R
     * @param {R} request
     * @param {AskOptions} [options]
     * @returns {Promise<ReplyTo<R>>} Rejects with an {@link EngineError}.
     */
    ask(request, options2 = {}) {
      const id = ++this.#lastId;
      const cancel = () => this.#channel?.send({ id: ++this.#lastId, type: "cancel", target: id });
      const reply = new Promise((resolve, reject) => {
        this.#pending.set(id, { ...options2, resolve, reject });
        this.#channel ??= this.#open({
          onReply: (message) => this.#receive(message),
          onClose: (error) => this.#fail(error)
        });
        this.#channel.send({ ...request, id });
        if (options2.signal?.aborted) cancel();
        options2.signal?.addEventListener("abort", cancel);
      });
      return reply.finally(() => {
        this.#pending.delete(id);
        options2.signal?.removeEventListener("abort", cancel);
      });
    }
    /** The next request opens the channel again. */
    close() {
      this.#channel?.close?.();
      this.#fail(new EngineError("closed", "The engine was closed."));
    }
    /** @param {Reply & {id: number | null}} message */
    #receive({ id, ...reply }) {
      const waiting = this.#pending.get(id);
      if (reply.type === "progress") waiting?.onProgress?.(reply);
      else if (reply.type === "error") waiting?.reject(new EngineError(reply.code, reply.message, reply));
      else waiting?.resolve(reply);
    }
    /** @param {EngineError} error */
    #fail(error) {
      this.#channel = void 0;
      for (const waiting of this.#pending.values()) waiting.reject(error);
    }
  };

  // page/base/errands.js
  async function send(errand) {
    const answer = await (async () => chrome.runtime.sendMessage(errand))().catch(() => void 0);
    const { code, message } = answer?.error ?? {};
    if (!answer)
      throw new EngineError(chrome.runtime?.id ? "worker-stopped" : "extension-reloaded", "No answer.");
    if (code) throw new EngineError(code, message ?? code);
    return answer.value;
  }
  var recall = (...keys) => send({ type: "recall", keys });
  var keep = (key, value) => void send({ type: "keep", key, value }).catch(() => {
  });

  // page/base/geometry.js
  var centre = ([x, y, width, height]) => [x + width / 2, y + height / 2];
  var area = (box) => box[2] * box[3];
  var bottom = (box) => box[1] + box[3];
  var holds = ([x, y, width, height], [px, py]) => px >= x && px <= x + width && py >= y && py <= y + height;
  var grown = ([x, y, width, height], dx, dy = dx) => [
    x - dx,
    y - dy,
    width + 2 * dx,
    height + 2 * dy
  ];
  var shifted = ([x, y, width, height], dx, dy) => [x + dx, y + dy, width, height];
  var scaled = ([x, y, width, height], factor) => [
    x * factor,
    y * factor,
    width * factor,
    height * factor
  ];
  var coincide = (a, b, tolerance = 1) => a.every((value, i) => Math.abs(value - b[i]) <= tolerance);
  var isSamePlace = (a, b) => holds(a, centre(b)) && holds(b, centre(a));
  function steadied(fresh, before) {
    const isSame = fresh.length === before.length && fresh.every((box, at) => isSamePlace(box, before[at]));
    const staying = fresh.filter((box, at) => isSame && coincide(box, before[at], box[2] / 8));
    return 2 * staying.length > fresh.length ? before : fresh;
  }
  var lieAlike = (a, b) => a.length === b.length && a.every((box) => b.some((other) => isSamePlace(box, other)));
  function mapped([x, y, width, height], from, to) {
    const [across, down] = [to[2] / from[2], to[3] / from[3]];
    return [to[0] + (x - from[0]) * across, to[1] + (y - from[1]) * down, width * across, height * down];
  }
  function nearestTo(boxes, [x, y]) {
    const gaps = boxes.map(centre).map(([ownX, ownY]) => Math.hypot(ownX - x, ownY - y));
    return gaps.indexOf(Math.min(...gaps));
  }
  var isNear = (a, b, share) => Math.abs(a - b) <= share * Math.max(a, b);
  var viewport = () => [0, 0, innerWidth, innerHeight];
  var median = (values) => values.toSorted((a, b) => a - b)[values.length >> 1];
  function overlap(a, b) {
    const width = Math.min(a[0] + a[2], b[0] + b[2]) - Math.max(a[0], b[0]);
    const height = Math.min(bottom(a), bottom(b)) - Math.max(a[1], b[1]);
    return Math.max(0, width) * Math.max(0, height);
  }
  function around(boxes) {
    const left = Math.min(...boxes.map((box) => box[0]));
    const top2 = Math.min(...boxes.map((box) => box[1]));
    const right = Math.max(...boxes.map((box) => box[0] + box[2]));
    return [left, top2, right - left, Math.max(...boxes.map(bottom)) - top2];
  }
  function clusters(items, measure, belongs) {
    const runs = [];
    for (const item of items.toSorted((a, b) => measure(a) - measure(b))) {
      const run = runs.at(-1);
      if (run && belongs(measure(run[0]), measure(item))) run.push(item);
      else runs.push([item]);
    }
    return runs;
  }
  function inReadingOrder(items) {
    const height = median(items.map(({ box }) => box[3]));
    const rows = clusters(
      items,
      ({ box }) => bottom(box),
      (first, foot) => foot - first < height / 2
    );
    return rows.flatMap((row) => row.toSorted((a, b) => a.box[0] - b.box[0]));
  }

  // page/base/frames.js
  var TOP = { x: 0, y: 0, scale: 1 };
  var isFrame = (element) => element.localName === "iframe" || element.localName === "frame";
  var shadowOf = (element) => element.shadowRoot ?? (element.localName.includes("-") && element.namespaceURI?.endsWith("xhtml") ? chrome.dom.openOrClosedShadowRoot(
    /** @type {HTMLElement} */
    element
  ) : null);
  var parentOf = (element) => element.parentElement ?? /** @type {ShadowRoot | null} */
  element.parentNode?.host ?? (element.isConnected && element.ownerDocument !== document ? element.ownerDocument.defaultView?.frameElement : null) ?? null;
  function ancestry(element) {
    const chain = [];
    for (let next = element; next; next = parentOf(next)) chain.push(next);
    return chain;
  }
  function boxOf(element, origin = originOf(element.ownerDocument)) {
    const { x, y, width, height } = element.getBoundingClientRect();
    const { scale } = origin;
    return [origin.x + x * scale, origin.y + y * scale, width * scale, height * scale];
  }
  function originInside(frame) {
    const [x, y, width] = boxOf(frame);
    const scale = width / (frame.offsetWidth || 1);
    const { paddingLeft, paddingTop } = getComputedStyle(frame);
    return {
      x: x + (frame.clientLeft + Number.parseFloat(paddingLeft)) * scale,
      y: y + (frame.clientTop + Number.parseFloat(paddingTop)) * scale,
      scale
    };
  }
  function originOf(owner) {
    const frame = owner === document ? null : owner.defaultView?.frameElement;
    return frame && isFrame(frame) ? originInside(frame) : TOP;
  }
  var isSurface = (element) => element.localName === "canvas" || isFrame(element);
  var toLocal = ([x, y], origin) => [(x - origin.x) / origin.scale, (y - origin.y) / origin.scale];
  function elementAt(point, root = document) {
    const origin = originOf(root.ownerDocument ?? /** @type {Document} */
    root);
    const hit = root.elementsFromPoint(...toLocal(point, origin)).find(({ localName }) => localName !== "decant-overlay") ?? null;
    const inside = hit && (isFrame(hit) ? hit.contentDocument : shadowOf(hit));
    return inside && inside !== root ? elementAt(point, inside) ?? hit : hit;
  }

  // page/overlay/elements.js
  function filled(element, attributes, children) {
    for (const [name, value] of Object.entries(attributes)) element.setAttribute(name, String(value));
    element.append(...children);
    return element;
  }
  var html = (tag2, attributes = {}, ...children) => filled(document.createElement(tag2), attributes, children);
  var svg = (tag2, attributes = {}, ...children) => filled(document.createElementNS("http://www.w3.org/2000/svg", tag2), attributes, children);
  var actions = /* @__PURE__ */ new WeakMap();
  function button(action, attributes, ...children) {
    const element = html("button", { type: "button", ...attributes }, ...children);
    actions.set(element, action);
    element.addEventListener("click", (event) => event.isTrusted && action());
    return element;
  }
  var press = (element) => actions.get(element)?.();

  // page/overlay/input.js
  var POINTER_EVENTS = (
    /** @type {const} */
    [
      "pointerdown",
      "pointerup",
      "mousedown",
      "mouseup",
      "click"
    ]
  );
  var SHORTCUTS = { ArrowLeft: "previous", ArrowRight: "next", KeyG: "play", KeyQ: "close" };
  function listenForShortcuts(act, signal) {
    const onKey = (event) => {
      const action = event.key === "Escape" ? "stop" : event.altKey && event.shiftKey && SHORTCUTS[event.code];
      if (!event.isTrusted || !action) return;
      if (action !== "stop") event.stopPropagation();
      act(action);
    };
    addEventListener("keydown", onKey, { capture: true, signal });
  }
  var controlAt = (layer, point) => [...layer.querySelectorAll(".bar, .menu, button:enabled")].findLast(
    (control) => holds(boxOf(control), point)
  );
  function pressAt(layer, point) {
    const control = controlAt(layer, point);
    if (control) press(control);
  }
  function keepClicks(host, layer, signal) {
    const rescue = (event) => {
      const isInert = document.fullscreenElement ?? document.querySelector(":modal");
      const point = (
        /** @type {Point} */
        [event.clientX, event.clientY]
      );
      if (!isInert || !event.isTrusted || event.target === host || !controlAt(layer, point)) return;
      event.stopImmediatePropagation();
      if (event.type === "click") pressAt(layer, point);
    };
    for (const type2 of POINTER_EVENTS) addEventListener(type2, rescue, { capture: true, signal });
    for (const type2 of [...POINTER_EVENTS, "touchstart", "touchend"]) {
      host.addEventListener(type2, (event) => event.stopPropagation());
    }
  }

  // shared/sleep.js
  var sleep = (ms) => new Promise((resolve) => setTimeout(resolve, ms));

  // page/base/timing.js
  var LONGEST_FRAME_MS = 500;
  async function untilVisible() {
    while (document.hidden) {
      await new Promise((resolve) => document.addEventListener("visibilitychange", resolve, { once: true }));
    }
  }
  async function untilPainted() {
    await new Promise(requestAnimationFrame);
    await new Promise(requestAnimationFrame);
  }
  async function untilNextFrame() {
    await Promise.race([new Promise(requestAnimationFrame), sleep(LONGEST_FRAME_MS)]);
    await sleep(0);
  }

  // page/play/gestures.js
  var PRESS_MS = 34;
  var HOVER_MS = 200;
  var DRAG_STEPS = 8;
  var KEY_CODES = { ArrowLeft: 37, ArrowUp: 38, ArrowRight: 39, ArrowDown: 40 };
  function framePath(view) {
    const { parent } = view;
    if (parent === view) return [];
    return [
      ...framePath(parent),
      Array.from({ length: parent.length }, (_, index) => parent[index]).indexOf(view)
    ];
  }
  function foreignFrameAt(point) {
    const element = elementAt(point);
    if (!element || !isFrame(element) || element.contentDocument || !element.contentWindow) return void 0;
    const site = URL.canParse(element.src) ? new URL(element.src).origin : location.origin;
    return { element, frame: { path: framePath(element.contentWindow), site } };
  }
  async function perform(gesture) {
    const foreign = foreignFrameAt(gesture.at);
    if (foreign) {
      const inside = (point) => toLocal(point, originInside(foreign.element));
      const moved = {
        ...gesture,
        at: inside(gesture.at),
        ...gesture.type === "drag" && { to: inside(gesture.to) }
      };
      return { frame: foreign.frame, gesture: moved };
    }
    if (gesture.type === "key") type(gesture.at, gesture.key);
    else if (gesture.type === "drag") await drag(gesture.at, gesture.to);
    else await click(gesture.at, gesture.isSlow);
    return void 0;
  }
  function mouseOn({ ownerDocument }, point) {
    const [x, y] = toLocal(point, originOf(ownerDocument));
    const place = { clientX: x, clientY: y, screenX: x, screenY: y };
    return { bubbles: true, cancelable: true, composed: true, view: ownerDocument.defaultView, ...place };
  }
  function fire(point, buttons, types, fixed) {
    for (const type2 of types) {
      const target = fixed ?? elementAt(point);
      if (!target) return;
      const [bubbles, detail] = [!/enter|leave/.test(type2), /down|up|click/.test(type2) ? 1 : 0];
      const mouse = { ...mouseOn(target, point), bubbles, cancelable: bubbles, buttons, detail };
      const pointer = { ...mouse, pointerId: 1, pointerType: "mouse", isPrimary: true, pressure: buttons / 2 };
      target.dispatchEvent(
        type2.startsWith("mouse") ? new MouseEvent(type2, mouse) : new PointerEvent(type2, pointer)
      );
    }
  }
  var visits = 0;
  async function press2(point, isSlow) {
    visits++;
    fire(point, 0, ["pointerover", "pointerenter", "mouseover", "mouseenter", "pointermove", "mousemove"]);
    if (isSlow) await sleep(HOVER_MS);
    await untilNextFrame();
    const pressed = elementAt(point);
    fire(point, 1, ["pointerdown", "mousedown"]);
    await (isSlow ? Promise.all([sleep(HOVER_MS / 2), untilNextFrame()]) : sleep(PRESS_MS));
    return pressed;
  }
  async function leave(point, isSlow) {
    const visit = visits;
    if (isSlow) await sleep(HOVER_MS);
    await untilNextFrame();
    const types = ["pointermove", "mousemove", "pointerout", "pointerleave", "mouseout", "mouseleave"];
    if (visit === visits) fire([-1, -1], 0, types, elementAt(point));
  }
  async function click(point, isSlow) {
    const pressed = await press2(point, isSlow);
    fire(point, 0, ["pointerup", "mouseup"]);
    if (pressed?.isConnected && isRelated(pressed, elementAt(point))) fire(point, 0, ["click"]);
    const left = leave(point, isSlow);
    if (isSlow) await left;
  }
  var isRelated = (a, b) => b !== null && (a.contains(b) || b.contains(a) || a.parentElement === b.parentElement);
  async function drag(from, to) {
    const pressed = await press2(from, false);
    const dragged = pressed && ancestry(pressed).find((link) => Reflect.get(link, "draggable"));
    if (!dragged || !await dragAndDrop(dragged, from, to)) {
      for (let step = 1; step <= DRAG_STEPS; step++) {
        const [x, y] = from.map((start, axis) => start + (to[axis] - start) * step / DRAG_STEPS);
        fire([x, y], 1, ["pointermove", "mousemove"]);
        await untilNextFrame();
      }
      fire(to, 0, ["pointerup", "mouseup"]);
    }
    leave(to, false);
  }
  async function dragAndDrop(dragged, from, to) {
    const dataTransfer = new DataTransfer();
    const send2 = (target2, type2, point) => target2.dispatchEvent(new DragEvent(type2, { ...mouseOn(target2, point), dataTransfer }));
    if (!send2(dragged, "dragstart", from)) return false;
    fire(from, 0, ["pointercancel"]);
    await untilNextFrame();
    send2(dragged, "drag", to);
    const target = elementAt(to) ?? dragged;
    send2(target, "dragenter", to);
    send2(target, send2(target, "dragover", to) ? "dragleave" : "drop", to);
    send2(dragged, "dragend", to);
    return true;
  }
  function type(point, key) {
    const keyCode = KEY_CODES[key];
    const init = { key, code: key, keyCode, which: keyCode, bubbles: true, cancelable: true, composed: true };
    for (const name of ["keydown", "keyup"]) elementAt(point)?.dispatchEvent(new KeyboardEvent(name, init));
  }

  // page/frame.js
  var isListening = false;
  var bar;
  var tellTop = (message) => void send({ type: "pass-on", message }).catch(() => {
  });
  function listen() {
    if (!isListening && window !== top) {
      listenForShortcuts((action) => tellTop({ type: "shortcut", action }));
      chrome.runtime.onMessage.addListener((message) => {
        if (message.type === "bar") bar = message.box;
      });
      for (const type2 of POINTER_EVENTS) addEventListener(type2, rescueClick, { capture: true });
      addEventListener("pointerdown", (event) => event.isTrusted && tellTop({ type: "frame-pressed" }), true);
    }
    isListening = true;
    return framePath(window).join();
  }
  function rescueClick(event) {
    if (!bar || !event.isTrusted || !holds(bar, [event.clientX, event.clientY])) return;
    event.stopImmediatePropagation();
    if (event.type === "click") tellTop({ type: "bar-click", at: [event.clientX, event.clientY] });
  }
  async function performIfAddressed({ frame, gesture }) {
    return framePath(window).join() === frame.path.join() ? { relay: await perform(gesture) } : void 0;
  }

  // page/base/lens.js
  var captureScale = () => devicePixelRatio * (visualViewport?.scale ?? 1);
  var visiblePart = () => visualViewport ? [visualViewport.offsetLeft, visualViewport.offsetTop, visualViewport.width, visualViewport.height] : [0, 0, innerWidth, innerHeight];
  var toCapture = (box) => scaled(shifted(box, -visiblePart()[0], -visiblePart()[1]), captureScale());
  var fromCapture = (box) => shifted(scaled(box, 1 / captureScale()), visiblePart()[0], visiblePart()[1]);

  // page/picture.js
  var stage;
  function pixelsOf(address) {
    const image = [...document.images].find(({ currentSrc, src }) => currentSrc === address || src === address);
    if (!image) return void 0;
    const { naturalWidth: width, naturalHeight: height } = image;
    const canvas = Object.assign(document.createElement("canvas"), { width, height });
    try {
      canvas.getContext("2d")?.drawImage(image, 0, 0, width, height);
      return canvas.toDataURL("image/webp", 0.98);
    } catch {
      return void 0;
    }
  }
  async function showAlone(address) {
    if (!stage) {
      stage = document.documentElement.appendChild(
        html("div", { popover: "manual" }, html("img", { src: address }))
      );
      stage.style.cssText = "all: initial; position: fixed; inset: 0; display: flex; background: #000";
      stage.showPopover();
    }
    const image = (
      /** @type {HTMLImageElement} */
      stage.firstChild
    );
    image.style.cssText = "all: initial; margin: auto; max-width: 100%; max-height: 100%";
    await image.decode();
    await untilPainted();
    const { x, y, width, height } = image.getBoundingClientRect();
    return (
      /** @type {Rect} */
      toCapture([x, y, width, height]).map(Math.round)
    );
  }
  function putAway() {
    stage?.remove();
    stage = void 0;
  }

  // shared/text/en-grammar.js
  var some = (count, noun) => `${count} ${noun}${count === 1 ? "" : "s"}`;
  var tubeList = (tubes, type2 = "conjunction") => `tube${tubes.length > 1 ? "s" : ""} ${new Intl.ListFormat("en-GB", { type: type2 }).format(tubes.map(String))}`;

  // shared/text/en-levels.js
  var levelFaults = {
    "damaged-picture": () => "The picture is damaged or cut short. Save or download it again.",
    "no-room": () => "Every tube is full, so the empty ones are missing. Add a line with - for each."
  };
  var levelNotes = {
    skipped: ({ line, text }) => `Line ${line}, “${text}”, was skipped.`,
    "empty-mark": ({ mark }) => `“${mark}” was read as empty.`,
    "blank-rows": ({ count }) => `${some(count, "blank row")} became empty tubes.`,
    "top-first": () => "The tubes were read top first.",
    square: ({ side }) => `The numbers were read as ${side} × ${side}.`,
    "blank-mark": ({ mark }) => `“${mark}” was read as the blank.`,
    "stated-goal": () => "The second board was read as the goal.",
    renamed: ({ from, to }) => `“${from}” was read as “${to}”.`,
    ignored: ({ field }) => `“${field}” was ignored.`,
    renumbered: ({ first }) => `The text counts its tubes from ${first}; the steps count from 1.`
  };

  // shared/text/en-overlay.js
  var overlay = {
    reading: "Looking for the board…",
    watching: "Watching the board…",
    solving: "Solving…",
    lost: "The board is out of sight.",
    waitsForNext: "Open the next level, and Play goes on.",
    check: { unclear: "Is this the puzzle?", order: "Do these numbers put the picture together?" },
    noBoard: "No puzzle was found on this page.",
    drawBox: "Drag a box around the board. Escape cancels.",
    tapTube: "Tap the tube that has a rule of its own.",
    tapMissedTube: "Tap the middle of the tube that was missed.",
    tapFalseTube: "Tap what was taken for a tube but is none.",
    misread: "Something wrong?",
    /** @type {OfNumber} */
    moveNumber: (step) => `Move ${step}`,
    /** @type {(color: string, from: number, to: number) => string} */
    pour: (color, from, to) => `${from} → ${to}${color && `, ${color}`}`,
    shortest: "Proved shortest",
    /** @type {OfText} */
    shortestUnder: (rules) => `Proved shortest (${rules.toLowerCase()})`,
    found: "Not proved shortest",
    /** @type {OfNumber} */
    toReveal: (moves) => `Uncovering hidden units: ${some(moves, "move")} to the next`,
    /** @type {OfText} */
    thisMove: (opens) => `This ${opens}`,
    /** @type {OfNumber} */
    repeat: (amount) => `Pour again until all ${amount} have gone`,
    /** @type {(moves: number, undo: number, keep: number) => string} */
    cost: (moves, undo, keep2) => `That cost ${some(moves, "move")}; undo${undo > 1 ? ` ${undo}` : ""} to keep ${keep2}`,
    withoutHost: "Decant is running without its program, so large boards take longer.",
    lastMoveMade: "The last move is made.",
    unknownRule: "Sorted; if the game goes on, it has a rule that Decant does not know.",
    /** @type {OfNumber} */
    undo: (moves) => `This position cannot be won: undo ${some(moves, "move")}.`,
    restart: "This position cannot be won: restart the level.",
    lostAsRead: "As it was read, this board cannot be won.",
    restartAsRead: "As it was read, this position cannot be won: restart the level.",
    anyLanding: "Units can land on any colour",
    extraSlot: "As it was read, this board cannot be won, but one more slot would do.",
    extraTube: "As it was read, this board needs one more tube.",
    /** @type {OfText} */
    unlock: (tubes) => `This cannot be won until you unlock ${tubes}.`,
    /** @type {OfPair} */
    swap: (one, other) => `Shuffle again: tiles ${one} and ${other} would have to swap.`,
    /** @type {OfText} */
    blocked: (guess) => `${guess}, and then there is no way on.`,
    tooHard: "No solution was found in time.",
    noMove: "No move uncovers a unit: undo, or restart the level.",
    /** @type {OfText} */
    topHidden: (tubes) => `The top of ${tubes} cannot be seen.`,
    /** @type {OfText} */
    guess: (what) => `A guess: ${what}`,
    /** @type {(where: string, what: string) => string} */
    onTubes: (where, what) => `${where}, ${what[0].toLowerCase()}${what.slice(1)}`,
    uncoverAll: "every hidden unit has to be uncovered",
    change: "Change",
    nothing: "Nothing",
    byWatching: "Auto",
    /** @type {(name: string, meaning: string) => string} */
    watchedRules: (name, meaning) => `Taken from the game’s moves. Now “${name}”: ${meaning}`,
    noOtherBoard: "No other board was found.",
    zoomOut: "The game is taller than the window: zoom out until all of it shows.",
    notShown: "The board has not changed.",
    twoReadings: "This page can be read in two ways.",
    tapMistake: "Tap a wrong unit, or a tube that was missed.",
    tapTrueColor: "Tap a unit of its true colour.",
    whatIsHere: "What is wrong here?",
    mistakes: {
      empty: "It is empty",
      hidden: "It is hidden",
      filled: "A unit is here",
      noTube: "This is no tube"
    },
    maybeNext: "That level is over. Is this the next one?",
    undoUnseen: "This position cannot be won: undo your last few moves.",
    /** @type {OfPair} */
    otherGoal: (one, other) => `Tiles ${one} and ${other} would have to swap, unless the game has another goal.`,
    unproved: {
      "if-read-right": "If the board was read right",
      "if-guess-right": "If the guess is right",
      nothing: ""
    },
    buttons: {
      previous: "Previous move (Alt+Shift+←)",
      next: "Next move (Alt+Shift+→)",
      play: "Play for me (Alt+Shift+G)",
      stop: "Stop (Escape)",
      options: "Menu",
      panel: "Open the side panel",
      close: "Close (Alt+Shift+Q)"
    },
    offers: {
      accept: "Looks right",
      mend: "Tap what is wrong",
      back: "Back",
      correct: "Edit in the panel",
      reject: "This is not the board",
      box: "Drag a box",
      retry: "Read again",
      refused: "That move didn't work",
      rule: "Set a tube’s rule",
      goal: "Choose the goal",
      longer: "Search longer"
    },
    options: {
      show: { label: "Show", hint: "One move", all: "All moves" },
      speed: { label: "Play speed", slow: "Slow", normal: "Normal", fast: "Fast" },
      levels: { label: "Play", one: "This level", every: "Level after level" }
    },
    halts: {
      surprise: "Play stopped: the board did something unexpected.",
      covered: "Play stopped: something covers the board.",
      ignored: "Play stopped: the game did not take the move."
    },
    /** @type {Record<string, string>} */
    failures: {
      "host-missing": "Decant’s host is not installed. Run this in a terminal, then try again:",
      "host-old": "The host is older than the extension. Update Decant, then run:",
      "extension-old": "The extension is older than the host. Reload it on chrome://extensions, or update it.",
      "host-stopped": "The host keeps stopping. To find out why, run:",
      "worker-stopped": "The extension does not answer. Click its toolbar button again.",
      "extension-reloaded": "The extension was updated. Click its toolbar button again.",
      "capture-failed": "The tab cannot be captured. Click the toolbar button again.",
      "bad-level": "The board as it was read cannot be right.",
      mismatch: "The corrected board is not the one on the page. Drag a box around the board.",
      "frame-forbidden": "To click inside the game’s frame, Decant needs that site’s permission. Press Play to be asked.",
      "frame-moved": "The game has moved to a site that Chrome does not name. Press Play to allow all sites until the bar is closed."
    }
  };

  // shared/text/en-questions.js
  var questions = {
    yes: "Yes",
    no: "No",
    empty: "Empty",
    about: {
      tube: "Is this a tube that can be played?",
      capacity: "How many units fit in this tube?",
      fill: "How many units are in this tube?",
      same: "Are these two the same colour?",
      hidden: "Is this unit’s colour hidden?",
      mark: "Is there something on this tube?",
      sign: "Does this tube’s sign show the other unit’s colour?",
      rules: "What does one move carry?",
      whole: "Does the whole board show, and only one?"
    },
    marks: {
      none: "Nothing",
      cover: "A cover",
      ice: "Ice",
      clay: "Clay",
      key: "A key",
      tag: "A colour tag",
      base: "A coloured base",
      "empty-base": "A base for ending empty"
    }
  };

  // shared/text/en.js
  var en = {
    comma: ", ",
    colon: ": ",
    listBreak: ". ",
    screens: "Screens",
    tabs: { home: "Start", edit: "Edit", solve: "Solve", play: "Play" },
    close: "Close",
    /** @type {OfText} */
    fewer: (label) => `${label}: one fewer`,
    /** @type {OfText} */
    more: (label) => `${label}: one more`,
    tagline: "Stuck on a level?",
    pitch: "Give Decant a screenshot of your water, ball or tile puzzle and get the shortest solution.",
    choosePicture: "Choose a screenshot",
    paste: "Paste from the clipboard",
    orPaste: "Or paste or drop one anywhere on this page.",
    paintTubes: "Paint tubes",
    enterTiles: "Enter tiles",
    typeIt: "Type it",
    newGame: "New game",
    recent: "Recent boards",
    /** @type {OfNumber} */
    tubeCount: (count) => some(count, "tube"),
    /** @type {OfPair} */
    tileBoard: (width, height) => `${width} × ${height} tiles`,
    /** @type {OfNumber} */
    movesPlayed: (count) => `${count} played`,
    unsolved: "No steps",
    /** @type {OfText} */
    forget: (title) => `Remove ${title}`,
    /** @type {OfText} */
    forgetRule: (rule) => `Remove the obstacle on ${rule}`,
    boardFirst: "Bring in a board first.",
    removed: "The board was removed.",
    removedElsewhere: "The board was removed in another tab.",
    keptAsCopy: "Another tab has played this board on too, so this one is now a copy.",
    recordDamaged: "The saved moves are damaged, so the board opens without them.",
    olderBoards: "Older boards",
    earlier: "Earlier",
    installSite: "Install, to send screenshots from Share",
    shareAgain: "Nothing arrived. Share the screenshot again.",
    paintIt: "Paint it",
    /** @type {OfNumber} */
    wonShort: (count) => `Won in ${count}`,
    deadEnd: "Dead end",
    watchWindow: "Watch a window",
    watching: "Watching the window that you shared.",
    watchingNoBoard: "Watching the window, and looking for a board in it.",
    followingTab: "Following the game in its tab.",
    gameMovedOn: "The game has moved on, so the correction was dropped.",
    useThisBoard: "Use this board",
    useOnPage: "Use on the page",
    waitingForBoard: "Waiting for the board…",
    /** For a floating window, where there is no move to show. */
    briefly: {
      wait: "…",
      solving: "Thinking…",
      move: "…",
      reveal: "…",
      "went-along": "…",
      finished: "…",
      back: "Undo in the game",
      won: "Solved!",
      "last-move-made": "Last move made",
      lost: "Restart the level",
      blocked: "No way on",
      unknown: "No move found",
      check: "Check the board"
    },
    reading: "Reading the board…",
    dealing: "Making a level…",
    nothingToPaste: "The clipboard has no picture or level, or the browser keeps it private.",
    fileTooLarge: "The file is over 45 MB. Take a screenshot of it and use that.",
    tooLargeToDraw: "The level is too large to draw. Use the decant command for it.",
    /** @type {OfNumber} */
    firstOfLevels: (count) => `This is the first of ${count} levels.`,
    badLink: {
      newer: "That link comes from a newer Decant. Update to open it.",
      damaged: "That link is damaged or cut short. Ask for it again."
    },
    typeLevel: "Type a level",
    levelText: "Level",
    aboutText: "One tube a line, bottom to top, with - for an empty tube. For tiles, the rows of numbers with 0 for the blank.",
    useReading: "Use the nearest reading",
    /** @type {(line: number, cause: string) => string} */
    atLine: (line, cause) => `Line ${line}: ${cause}`,
    textExample: "red blue red blue\nblue red blue red\n-",
    puzzle: "Puzzle",
    kinds: { auto: "Detect", tubes: "Tubes", tiles: "Tiles" },
    topFirst: "Top first",
    emptyTubes: "Add empty",
    board: "Board",
    showPicture: "Show the screenshot",
    hiddenUnit: "hidden",
    blank: "blank",
    /** @type {OfNumber} */
    tube: (tube) => `Tube ${tube}`,
    /** @type {(tube: number, colors: string[]) => string} */
    tubeHolding: (tube, colors) => `Tube ${tube}${colors.length ? `, from the bottom: ${colors.join(", ")}` : ": empty"}`,
    /** @type {(tube: number, unit: number, color: string) => string} */
    unit: (tube, unit, color) => `Tube ${tube}, unit ${unit}: ${color}`,
    /** @type {OfNumber} */
    addTo: (tube) => `Tube ${tube}: add a unit`,
    /** @type {(row: number, column: number, tile: number) => string} */
    cell: (row, column, tile) => `Row ${row}, column ${column}: ${tile || "blank"}`,
    /** @type {OfText} */
    doubtful: (label) => `${label}, doubtful`,
    colors: "Colours",
    moreColors: "More colours",
    erase: "Erase",
    undo: "Undo",
    tubes: "Tubes",
    capacity: "Capacity",
    columns: "Columns",
    rows: "Rows",
    solveIt: "Solve",
    howToPaint: "Pick a colour and tap tubes. Or tap a tube, then its colours from the bottom up.",
    howToEnter: "Tap the first cell, then the numbers in order.",
    nowPickColor: "Now tap its colour.",
    nowPickNumber: "Now tap its number.",
    checkAll: "Check the board against your game.",
    soundBoard: "It all adds up. Tap a spot to edit.",
    countsAddUp: "It all adds up.",
    /** @type {OfPair} */
    countOf: (count, total) => `${count} of ${total}`,
    /** @type {(count: number, color: string) => string} */
    amountOf: (count, color) => `${count} ${color}`,
    /** @type {OfText} */
    missing: (list) => `Missing: ${list}${list.endsWith("…") ? "" : "."}`,
    /** @type {OfText} */
    tooMany: (list) => `Too many: ${list}.`,
    /** @type {OfText} */
    repeated: (list) => `Repeated: ${list}.`,
    zoom: "Enlarge the board",
    deselect: "Done with this tube",
    done: "Done",
    tapTheGap: "Tap where the missing tube stands.",
    tapToRemove: "Tap the tube to remove.",
    /** @type {OfNumber} */
    addBefore: (tube) => `Add a tube before tube ${tube}`,
    /** @type {OfNumber} */
    addAfter: (tube) => `Add a tube after tube ${tube}`,
    /** @type {OfNumber} */
    removeTube: (tube) => `Remove tube ${tube}`,
    /** @type {OfNumber} */
    holds: (capacity) => `holds ${capacity}`,
    /** @type {OfNumber} */
    tubeHolds: (tube) => `Tube ${tube} holds`,
    /** @type {(tube: number, capacity: number, usual: number) => string} */
    oddCapacity: (tube, capacity, usual) => `Tube ${tube} holds ${capacity}, and most hold ${usual}. If that is wrong, tap it in Edit.`,
    tubeList,
    /** @type {Record<string, OfText>} Why a reading is doubted. Each gets the tubes' names, or no text. */
    reasons: {
      "two-boards": () => "There are two boards here. Crop the picture to one.",
      "cut-off": (tubes) => tubes ? `The picture’s edge cuts off ${tubes}.` : "The board may go on past the picture’s edge.",
      covered: (tubes) => `Something covers ${tubes || "a place where a tube may stand"}.`,
      gap: () => "A tube may be missing at the mark.",
      "maybe-tube": (tubes) => tubes ? `Check that ${tubes} can be played.` : "There may be one more tube at the mark.",
      obstacle: (tubes) => `Check for a cover, ice, a tag or a base on ${tubes || "the marked tube"}.`,
      capacity: (tubes) => `Check how many units fit in ${tubes || "the tubes"}.`,
      fill: (tubes) => `Check how many units are in ${tubes || "the tubes"}.`,
      color: (tubes) => `Check the colours in ${tubes || "the tubes"}.`,
      counts: (tubes) => `The colours do not fill whole tubes. ${tubes ? `Check ${tubes}.` : "Part of the board may be missing."}`,
      rules: () => "Check whether a move carries one ball or pours a whole run.",
      "tube-count": () => "Does the game show more tubes than these?",
      number: () => "Check the marked tiles.",
      order: () => "The pieces may go together in another way. Check the finished picture.",
      unclear: () => "This may not be a puzzle. Check the whole board."
    },
    obstacle: "Obstacle",
    /** @type {OfNumber} */
    obstacleOn: (tube) => `What is on tube ${tube}?`,
    guises: {
      curtain: "Curtain",
      padlock: "Locked",
      plaster: "Plaster",
      box: "Box and key",
      clay: "Cannot pour",
      ice: "Ice",
      tag: "Takes only",
      base: "Coloured base"
    },
    /** @type {OfText} */
    takesOnly: (color) => `Takes only ${color}`,
    /** @type {(color?: string) => string} */
    endsIn: (color) => color ? `Must end full of ${color}` : "Must end empty",
    /** @type {(obstacle: string, color: string) => string} */
    untilColor: (obstacle, color) => `${obstacle}, until ${color} is finished`,
    /** @type {(obstacle: string, count: number) => string} */
    untilFinished: (obstacle, count) => `${obstacle}, until ${some(count, "tube")} ${count === 1 ? "is" : "are"} finished`,
    /** @type {(obstacle: string, tubes: number[]) => string} */
    untilAnyOf: (obstacle, tubes) => `${obstacle}, until tube ${tubes.join(" or ")} is finished`,
    /** @type {(obstacle: string, tube: number, unit: number) => string} */
    untilKey: (obstacle, tube, unit) => `${obstacle}, until the key in unit ${unit} of tube ${tube} is on top`,
    liftedBy: "Opened by",
    conditions: { color: "A colour", finished: "A count", any_of: "A tube", key: "A key" },
    finishedTubes: "Finished tubes",
    keyTube: "Key’s tube",
    keyUnit: "From bottom",
    /** @type {(tubes: number[]) => string} */
    opens: (tubes) => `opens ${tubeList(tubes)}`,
    rules: "Rules",
    aMove: "Moves",
    /** @type {Record<"water" | "ball" | "whole-run", Explained>} */
    moveRules: {
      water: ["Water", "The top colour pours, as much of it as fits."],
      ball: ["Balls", "One ball moves at a time."],
      "whole-run": ["All or none", "The top colour pours only if all of it fits."]
    },
    toWin: "To win",
    /** @type {Record<"full" | "filled" | "gathered" | "uniform", Explained>} */
    winRules: {
      full: ["Full", "Each colour fills full-size tubes; the rest are empty."],
      filled: ["Filled", "Each tube is empty, or full of one colour whatever its size."],
      gathered: ["Gathered", "Each colour sits alone in one tube, full or not."],
      uniform: ["Unmixed", "No tube holds two colours."]
    },
    poursFrom: "Tubes pour from",
    outlets: { top: "The top", bottom: "The bottom" },
    perRow: "Tubes in a row",
    goal: "The solved board",
    goals: {
      "blank-last": "Blank last",
      "blank-first": "Blank first",
      snail: "Spiral",
      snake: "Snake",
      own: "As given"
    },
    /** @type {OfNumber} */
    row: (row) => `Row ${row}`,
    searching: "Searching…",
    buildingTables: "Preparing tables…",
    cancel: "Cancel",
    /** @type {OfNumber} */
    positionsTried: (count) => `${count.toLocaleString("en", { notation: "compact" })} positions`,
    /** @type {OfNumber} */
    atLeast: (count) => `at least ${some(count, "move")}`,
    /** @type {OfNumber} */
    bestSoFar: (count) => `best so far ${count}`,
    /** @type {OfNumber} */
    moves: (count) => some(count, "move"),
    untilReveal: "to the next reveal",
    /** @type {OfNumber} */
    notProved: (bound) => `needs at least ${bound}`,
    mayBeShorter: "Not proved shortest.",
    searchLonger: "Search longer",
    outOfTime: "No solution found in time",
    /** @type {OfNumber} */
    needsAtLeast: (count) => `A solution would need at least ${some(count, "move")}.`,
    alreadySolved: "This board is already solved",
    boardHasProblem: "This board does not add up",
    fixBoard: "Edit the board",
    unsolvable: "There is no solution",
    unsolvableAtAll: "That is proved. Check the board against your game, or undo some moves there.",
    unsolvableBut: "That is proved for the board as it stands, but there is a way on.",
    addTube: "Add an empty tube",
    turnOver: "Turn the tubes upside down",
    /** @type {OfPair} */
    swap: (one, other) => `Swap ${one} and ${other}`,
    check: "Check it",
    useBest: "Use the best so far",
    ifReadRight: "if read right",
    ifGuessRight: "if the guess is right",
    matchesGame: "It matches my game",
    usualGoalImpossible: "The usual goal, with the blank last, cannot be reached. Check the tiles, or choose:",
    /** @type {OfPair} */
    oddMove: (from, to) => `A move from tube ${from} landed on another colour in tube ${to}. Does the game allow that?`,
    itCan: "It does",
    landsOn: "A move lands on",
    landings: { like: "The same colour", any: "Any colour" },
    yourAnswers: "Your answers",
    /** @type {OfPair} */
    answerAt: (tube, unit) => `Tube ${tube}, unit ${unit} from the bottom`,
    askAgain: "Not sure",
    /** @type {(color: string, tubes: number[]) => string} */
    usedUp: (color, tubes) => `All the ${color} is placed. Check your answer for ${tubeList(tubes)}.`,
    /** @type {Record<import("../messages.js").RefusalCode, (tube: number, color: string) => string>} */
    refusals: {
      empty: (tube) => `Tube ${tube} is empty.`,
      shut: (tube) => `Tube ${tube} is shut.`,
      "no-pour": (tube) => `Tube ${tube} cannot pour.`,
      finished: (tube) => `Tube ${tube} is finished, and stays so.`,
      hidden: (tube) => `The next colour of tube ${tube} is not known.`,
      "no-target": (tube, color) => `No tube can take the ${color} of tube ${tube}.`,
      full: (tube) => `Tube ${tube} is full.`,
      "takes-only": (tube, color) => `Tube ${tube} takes only ${color}.`,
      "too-little-room": (tube) => `Tube ${tube} has no room for all of it.`,
      "other-color": (tube, color) => `Tube ${tube} has ${color} on top.`
    },
    shortestUnder: {
      water: "proved shortest",
      ball: "shortest by ball rules",
      "whole-run": "shortest by all or none"
    },
    noMoreTubes: "No more",
    checkFirst: "Check the board first",
    noMove: "No move is possible",
    undoOrRestart: "Undo in your game, or restart the level, and send a new screenshot.",
    noWayAsRead: "As it was read, it has no way on.",
    sortedAsRead: "As it was read, it needs no move.",
    blocked: "No way on, if the guesses are right",
    /** @type {(count: number, wins: boolean) => string} */
    undoInGame: (count, wins) => wins ? `Undo ${some(count, "move")} in your game, and it can be won again.` : `Undo at least ${some(count, "move")} in your game.`,
    undoToBoard: "Undo in your game until it looks like this.",
    wentBack: "It looks like this now",
    restartAndSend: "Restart the level, and send a screenshot of its start.",
    allFull: "Every tube is full. Were the empty ones left out?",
    /** @type {OfNumber} */
    moreTubes: (count) => `The picture shows ${count} tubes, and one more would do. Does the game show more?`,
    /** @type {(tubes: number[]) => string} */
    needsUnlocking: (tubes) => `It can be won with ${tubeList(tubes)} unlocked.`,
    /** @type {(tubes: number[]) => string} */
    unlock: (tubes) => `Unlock ${tubeList(tubes)}`,
    /** @type {(tubes: number[], obstacle: string) => string} */
    blame: (tubes, obstacle) => `It could be won but for this on ${tubeList(tubes)}: ${obstacle}.`,
    /** @type {OfText} */
    aimFor: (goal) => `Aim for: ${goal}`,
    tablesHelp: "Tables prove 4 × 4 sooner.",
    /** @type {OfNumber} */
    buildTables: (megabytes) => `Build (${megabytes} MB)`,
    /** @type {OfText} */
    guessed: (guess) => `A guess: ${guess}`,
    notSo: "Not so",
    mustUncoverAll: "Every hidden unit must be uncovered.",
    /** @type {(cost: number, undo: number, keep: number) => string} */
    thatCost: (cost, undo, keep2) => `That cost ${some(cost, "move")}; undo${undo > 1 ? ` ${undo}` : ""} to keep ${keep2}.`,
    /** @type {OfNumber} */
    remembered: (count) => `Using ${some(count, "unit")} seen before.`,
    colorsChanged: "They changed",
    /** @type {(tube: number, color: string) => string} */
    whichColorUnder: (tube, color) => `Next under the ${color} in tube ${tube}?`,
    /** @type {(color: string, tube: number) => string} */
    wentAlong: (color, tube) => `Did the hidden ${color} of tube ${tube} pour along?`,
    /** @type {(tube: number, color: string) => string} */
    isFinished: (tube, color) => `Is tube ${tube} finished now, all ${color}?`,
    tellTheColors: "Now tell Decant what showed",
    endOfPart: "Press Next for the rest",
    searchStopped: "The search was stopped",
    trySplitScreen: "Use split screen: with the game beside Decant, you never switch.",
    undosHelp: "Your game’s undos can save a restart.",
    /** @type {OfNumber} */
    undoCount: (count) => `Undos: ${count}`,
    undosLeft: "Undos left",
    aboutUndos: "Decant spends them to look under a unit, and to back out of a dead end.",
    /** @type {OfNumber} */
    undoInYourGame: (count) => `Undo ${some(count, "move")} in your game`,
    whyUndo: "With what is known now, an earlier position is better.",
    undidThem: "Done",
    /** @type {OfNumber} */
    addSlots: (count) => `Add a tube of ${some(count, "slot")}`,
    /** @type {OfNumber} */
    slotsWouldDo: (count) => count === 1 ? "One more slot would do." : `One more tube of ${count} slots would do.`,
    landAnywhere: "My game lands on any colour",
    markedPlace: "The marked place in the screenshot",
    learnedGame: "Decant will remember how this game looks.",
    learnedGames: "Games that Decant has learned",
    /** @type {OfNumber} */
    learnedNumber: (number) => `game ${number}`,
    /** @type {OfNumber} */
    addRow: (row) => `Add a tube as a new row ${row}`,
    insertBelow: "Insert a unit below this one",
    /** @type {(tubes: number[]) => string} */
    notThere: (tubes) => `There is nothing on ${tubeList(tubes)}`,
    /** @type {(tubes: number[]) => string} */
    checkObstacles: (tubes) => `Obstacles were read on ${tubeList(tubes)}. Check them in Edit.`,
    mayRepeat: "again if some stays",
    takeBack: {
      open: "Undo",
      move: "Undo the move",
      check: "Undo the check",
      answer: "Undo the colour",
      restart: "Undo the restart",
      correction: "Undo the edit",
      picture: "Undo the picture"
    },
    steps: "Steps",
    /** @type {(color: string, from: number, to: number, amount: string) => string} */
    pour: (color, from, to, amount) => `${color}: tube ${from} → tube ${to} (${amount})`,
    /** @type {OfNumber} */
    units: (count) => some(count, "unit"),
    /** @type {OfNumber} */
    balls: (count) => some(count, "ball"),
    /** @type {(tile: number, way: "left" | "right" | "up" | "down") => string} */
    slide: (tile, way) => `slide ${tile} ${way}`,
    /** @type {(row: number, column: number, way: "left" | "right" | "up" | "down") => string} */
    slidePiece: (row, column, way) => `row ${row}, column ${column}: slide ${way}`,
    giveGoalPicture: "Add picture",
    finishedPicture: "The finished picture",
    /** @type {(row: number, column: number) => string} */
    placeInPicture: (row, column) => `Row ${row}, column ${column} of the finished picture`,
    howToArrange: "This is the picture that Decant aims for. Tap two pieces to exchange them.",
    nowPickPiece: "Now tap the piece to exchange it with.",
    shiftRight: "Shift right",
    shiftDown: "Shift down",
    pictureOutOfReach: "The pieces cannot be slid into this picture. Check it in Edit. If it is right, the game has dealt a board that cannot be won.",
    copySteps: "Copy the steps",
    movesMade: "Moves made",
    lastStepMade: "That was the last step.",
    previous: "Previous",
    next: "Next",
    replay: "Replay",
    stop: "Stop",
    /** @type {OfNumber} */
    speed: (speed) => `Speed ${speed}×`,
    /** @type {OfNumber} */
    whichColor: (tube) => `Which colour appeared in tube ${tube}?`,
    newScreenshot: "New screenshot",
    float: "Float",
    nowFloating: "The steps are floating. Switch to your game.",
    pace: "Each floating move shows for",
    makingVideo: "Making the video…",
    tapFloatAgain: "The video is ready. Tap Float again.",
    /** @type {OfPair} */
    stepOf: (step, total) => `${step} / ${total}`,
    sheet: "All moves on one picture",
    sheetButton: "Sheet",
    drawing: "Drawing…",
    savePicture: "Save",
    newLevel: "New level",
    games: { water: "Water", ball: "Balls", tiles: "Tiles" },
    size: "Size",
    difficulty: "Difficulty",
    difficulties: { easy: "Easy", medium: "Medium", hard: "Hard" },
    startGame: "Start playing",
    movesLabel: "Moves",
    shortest: "Shortest",
    restart: "Restart",
    hint: "Hint",
    thinking: "Thinking…",
    noHint: "No way on was found in time. Ask again, or try Solve.",
    howToPour: "Tap a tube, then the one to pour it into.",
    howToSlide: "Tap a tile beside the gap, or swipe.",
    lost: "This can no longer be won.",
    unwinnable: "This level cannot be won.",
    /** @type {OfNumber} */
    undoMoves: (count) => `Undo ${some(count, "move")}`,
    solved: "Solved!",
    perfect: "Perfect!",
    /** @type {OfNumber} */
    stars: (count) => `${count} of 3 stars`,
    /** @type {(count: number, par?: number) => string} */
    wonIn: (count, par) => some(count, "move") + (par === void 0 ? "." : count === par ? ". It cannot be done in fewer." : `. It can be done in ${par}.`),
    playAgain: "Again",
    nextLevel: "Next level",
    share: "Share",
    shareWhat: "What to share",
    shared: { level: "The level", position: "This position" },
    link: "Link",
    aboutLink: "The level is in the link itself. Nothing is uploaded.",
    aboutLocalLink: "The level is in the link itself. On another device, paste the link into Decant.",
    copyLink: "Copy link",
    copyLevel: "Copy level",
    saveLevel: "Save file",
    copied: "Copied.",
    notCopied: "The browser refused to copy. Select the text and copy it yourself.",
    settings: "Settings",
    theme: "Theme",
    themes: { auto: "System", light: "Light", dark: "Dark" },
    symbols: "Symbols on colours",
    calm: "Reduce motion",
    timeLimit: "Search for at most",
    /** @type {OfNumber} */
    seconds: (count) => `${count} s`,
    keys: "Keys: ← and → step, Space replays, Esc stops. In play, digits pick tubes, arrows slide tiles, Z undoes and H hints.",
    onHost: "Solving with the Decant host. Nothing leaves this device.",
    inBrowser: "Solving in the browser. Nothing leaves this device.",
    language: "Language",
    eraseAll: "Delete everything that Decant has kept",
    eraseTitle: "Delete everything?",
    aboutErase: "Your boards, games, settings, the last picture and any rules learned on web games go for good.",
    eraseNow: "Delete",
    erased: "Everything was deleted.",
    withoutHost: "Solving in the browser, without the host. For full speed, run",
    unsaved: "The browser will not save this board. Keep the page open, or copy its link from Share.",
    tryAgain: "Try again",
    copyCommand: "Copy the command",
    levelFaults,
    levelNotes,
    faults: {
      "host-missing": "The Decant host is not set up. Run this in a terminal:",
      "host-old": "The host is older than this extension. Update Decant, then run:",
      "extension-old": "This extension is older than the host. Update or reload it on the extensions page.",
      "host-stopped": "The host keeps stopping. Your board is kept; decant doctor can tell why.",
      "bad-image": "That picture cannot be opened.",
      "no-board": "No puzzle was found in that picture. Try a screenshot of the whole board.",
      "browser-old": "This browser is too old for the solver. It needs Safari or iOS 17.4, Chrome 119 or Firefox 121.",
      "screen-forbidden": "The system does not let the browser see other windows. On a Mac, turn the browser on in System Settings → Privacy & Security → Screen & System Audio Recording, then restart it.",
      "bad-level": "That level cannot be read.",
      "too-large": "That is too large.",
      internal: "Something went wrong. Your board is kept."
    },
    overlay,
    questions,
    welcome: {
      title: "Welcome to Decant",
      pin: "First pin it: click the puzzle piece in the toolbar, then the pin beside Decant.",
      tryIt: "Now click Decant’s button, and follow the marks. It works like this on any web game.",
      won: "Sorted in # moves! Now try it on your own game.",
      undo: "Undo",
      restart: "Restart",
      deal: "New level",
      curtains: "Curtain level",
      keys: "Keys",
      stepKeys: "Look through the moves",
      phone: "Stuck in a phone app?",
      aboutPhone: "Paste a screenshot into the side panel, or let it watch a mirrored phone.",
      openWorkbench: "Solve a screenshot",
      host: "The host",
      connected: "Connected. Hard levels are solved at full speed.",
      withoutHost: "Not connected, and not needed. For hard levels, ",
      download: "download the Decant program and run:",
      build: "build the Decant program: with Rust installed, run this in the folder of Decant’s source:"
    }
  };

  // shared/text/zh-grammar.js
  var tubeList2 = (tubes) => `${tubes.join("、")} 号管`;

  // shared/text/zh-levels.js
  var levelFaults2 = {
    "not-text": () => "这既不是文本也不是图片。请把关卡存为 UTF-8 文本、CSV 或 JSON。",
    "damaged-picture": () => "图片已损坏或不完整，请重新保存或下载。",
    empty: () => "没有内容。请每行写一根试管，从下往上，空管写 -。",
    "not-a-puzzle": () => "这看起来不是关卡。请每行写一根试管，从下往上，空管写 -；数字华容道按行写数字，空格写 0。",
    "too-long": ({ kilobytes }) => `文本太长，上限是 ${kilobytes} KB。`,
    "too-many-tubes": ({ count, limit }) => `有 ${count} 根试管，上限是 ${limit} 根。`,
    "too-many-colors": ({ limit }) => `颜色太多，上限是 ${limit} 种。`,
    "too-tall": ({ tube, limit }) => `${tube} 号管太高，上限是 ${limit} 格。`,
    "long-name": ({ limit }) => `有个颜色的名称太长，上限是 ${limit} 字节。`,
    "not-json": ({ column }) => `JSON 在第 ${column} 列有误，请检查那里的逗号、引号和括号。`,
    "no-board-field": () => '关卡里既没有 "tubes" 也没有 "tiles"。写法如 {"tubes": [["a", "b"], ["b", "a"], []]}。',
    "bad-value": ({ field, cause }) => `“${field}”的值有误（${cause}）。`,
    "given-twice": ({ field }) => `“${field}”出现了两次且值不同，请只保留一个。`,
    "unknown-field": ({ field }) => `“${field}”可能影响答案，但不是关卡的字段。请改用 rules、win、capacity 或 obstacles，或删掉它。`,
    "unclear-line": ({ text }) => `“${text}”可能影响答案，但既不是棋盘的一部分，也不是它的设置。请改写，或在行首加 #。`,
    "unknown-obstacle-field": ({ field }) => `障碍没有“${field}”这个字段。请用 tubes、effect、color 和 until。`,
    "not-a-color": ({ word }) => `“${word}”不是颜色。障碍请写在末尾的圆括号里，如 (ice)；备注请写在 # 之后。`,
    "wrong-size": ({ text, tubes }) => `“${text}”与列出的 ${tubes} 根试管不符。请列出每根试管，空管写 -，或在这一行前加 #。`,
    "uneven-padding": ({ tube, slots, capacity }) => `${tube} 号管补到了 ${slots} 格，其他试管却是 ${capacity} 格。如果它确实是这么大，请在后面写 (capacity ${slots})；否则请去掉补位，空管写 -。`,
    "unit-per-line": () => "每行只有一格。请每行写一根试管，从下往上，各格用空格隔开，空管写 -。",
    miscount: ({ cause }) => `各颜色的数量对不上，请检查有没有写错、多写或漏写。
${cause}`,
    brackets: () => "括号没有配对。请补全，或每行写一根试管，不用括号。",
    several: () => "这可能是多个关卡，请用空行隔开。",
    "no-room": () => "每根试管都是满的，漏了空管。请为每根空管加一行 -。",
    "empty-count": ({ stated, listed }) => `写明有 ${stated} 根空管，却列出了 ${listed} 根。请全部列出，或去掉这个数目。`,
    gap: ({ tube }) => `${tube} 号管中间有空位。请每行写一根试管，从下往上。`,
    columns: () => "试管是按列写的。请每行写一根试管，从下往上，空管写 -。",
    misnumbered: ({ place, number }) => `第 ${place} 根试管的编号是 ${number}。请按顺序列出每根试管，空管写 -。`,
    "hidden-word": ({ word }) => `“${word}”可能表示未知颜色。未知请写 ?，否则请给这种颜色换个名称。`,
    "bad-obstacle": ({ text }) => `“${text}”不是障碍的写法。可以先去掉它，再到“编辑”里添加障碍。`,
    "not-a-tile": ({ word }) => `“${word}”不是数字。空格请写 0 或 _。`,
    ragged: ({ count, width }) => `这一行有 ${count} 格，但每行应有 ${width} 格。空格请写 0 或 _。`,
    "not-square": ({ count }) => `一行里的 ${count} 个数字排不成正方形，请分行书写。`
  };
  var levelNotes2 = {
    skipped: ({ line, text }) => `已跳过第 ${line} 行“${text}”。`,
    "empty-mark": ({ mark }) => `“${mark}”按空位处理。`,
    "blank-rows": ({ count }) => `${count} 个空行按空管处理。`,
    "top-first": () => "试管按从上往下读取。",
    square: ({ side }) => `数字按 ${side} × ${side} 排列。`,
    "blank-mark": ({ mark }) => `“${mark}”按空格处理。`,
    "stated-goal": () => "第二个局面按目标处理。",
    renamed: ({ from, to }) => `“${from}”按“${to}”处理。`,
    ignored: ({ field }) => `已忽略“${field}”。`,
    renumbered: ({ first }) => `文本中的试管从 ${first} 开始编号，步骤从 1 开始。`
  };

  // shared/text/zh-overlay.js
  var overlay2 = {
    reading: "正在查找棋盘…",
    watching: "正在观察棋盘…",
    solving: "正在求解…",
    lost: "看不到棋盘了。",
    waitsForNext: "请打开下一关，自动操作会继续。",
    check: { unclear: "这是要解的谜题吗？", order: "按这些编号能拼出完整的图吗？" },
    noBoard: "此页面上没有找到谜题。",
    drawBox: "请拖动框选棋盘，按 Esc 取消。",
    tapTube: "请点击有特殊规则的管子。",
    tapMissedTube: "请点击漏掉的那根管子的中间。",
    tapFalseTube: "请点击被误认为管子的地方。",
    misread: "有问题？",
    moveNumber: (step) => `第 ${step} 步`,
    pour: (color, from, to) => `${from} → ${to}${color && `，${color}`}`,
    shortest: "已证明最短",
    shortestUnder: (rules) => `已证明最短（${rules}）`,
    found: "尚未证明最短",
    toReveal: (moves) => `正在揭开隐藏的颜色：还差 ${moves} 步`,
    thisMove: (opens) => `这一步会${opens}`,
    repeat: (amount) => `重复倒，直到 ${amount} 格全部倒完`,
    cost: (moves, undo, keep2) => `这样多了 ${moves} 步；撤销 ${undo} 步可保持 ${keep2} 步`,
    withoutHost: "Decant 没有使用本机程序，大的棋盘会慢一些。",
    lastMoveMade: "最后一步已经走完。",
    unknownRule: "已经排好；如果游戏还没结束，说明它有 Decant 不知道的规则。",
    undo: (moves) => `此局面已无解，请撤销 ${moves} 步。`,
    restart: "此局面已无解，请重新开始本关。",
    lostAsRead: "按识别结果，此棋盘无解。",
    restartAsRead: "按识别结果，此局面无解，请重新开始本关。",
    anyLanding: "可以放到任何颜色上",
    extraSlot: "按识别结果，此棋盘无解，但再加一格就够了。",
    extraTube: "按识别结果，还需要一根管子才有解。",
    unlock: (tubes) => `要先解锁 ${tubes}才有解。`,
    swap: (one, other) => `此局要交换 ${one} 和 ${other} 才有解，请重新打乱。`,
    blocked: (guess) => `${guess}；这样就无路可走了。`,
    tooHard: "未能及时找到解法。",
    noMove: "没有哪一步能揭开新的颜色，请撤销或重新开始。",
    topHidden: (tubes) => `看不到 ${tubes}最上面的颜色。`,
    guess: (what) => `猜测：${what}`,
    onTubes: (where, what) => `${where}，${what}`,
    uncoverAll: "必须揭开所有隐藏的颜色",
    change: "修改",
    nothing: "无",
    byWatching: "自动",
    watchedRules: (name, meaning) => `根据游戏的走法判断。当前为“${name}”：${meaning}`,
    noOtherBoard: "没有找到别的棋盘。",
    zoomOut: "游戏比窗口高，请缩小页面，让它完整显示。",
    notShown: "棋盘没有变化。",
    twoReadings: "这个页面有两种识别结果。",
    tapMistake: "请点击识别错的那一格，或漏掉的管子。",
    tapTrueColor: "请点击和它颜色相同的另一格。",
    whatIsHere: "这里哪里不对？",
    mistakes: { empty: "这里是空的", hidden: "颜色是隐藏的", filled: "这里有一格", noTube: "这不是管子" },
    maybeNext: "上一关结束了。这是下一关吗？",
    undoUnseen: "此局面已无解，请撤销最近的几步。",
    otherGoal: (one, other) => `除非游戏的目标不同，否则要交换 ${one} 和 ${other} 才有解。`,
    unproved: { "if-read-right": "前提是识别正确", "if-guess-right": "前提是猜测正确", nothing: "" },
    buttons: {
      previous: "上一步（Alt+Shift+←）",
      next: "下一步（Alt+Shift+→）",
      play: "自动操作（Alt+Shift+G）",
      stop: "停止（Esc）",
      options: "菜单",
      panel: "打开侧边栏",
      close: "关闭（Alt+Shift+Q）"
    },
    offers: {
      accept: "没问题",
      mend: "点出错误",
      back: "返回",
      correct: "在侧边栏修改",
      reject: "这不是棋盘",
      box: "框选棋盘",
      retry: "重新识别",
      refused: "这一步走不了",
      rule: "设置管子规则",
      goal: "选择目标",
      longer: "再找一会儿"
    },
    options: {
      show: { label: "显示", hint: "当前一步", all: "全部步骤" },
      speed: { label: "速度", slow: "慢", normal: "中", fast: "快" },
      levels: { label: "自动操作", one: "仅本关", every: "一关接一关" }
    },
    halts: {
      surprise: "已停止：棋盘出现了意外变化。",
      covered: "已停止：棋盘被遮住了。",
      ignored: "已停止：游戏没有执行这一步。"
    },
    failures: {
      "host-missing": "尚未安装 Decant 本机程序。请在终端运行以下命令后重试：",
      "host-old": "本机程序比扩展旧。请更新 Decant，然后运行：",
      "extension-old": "扩展比本机程序旧。请在 chrome://extensions 重新加载或更新扩展。",
      "host-stopped": "本机程序反复退出。请运行以下命令查明原因：",
      "worker-stopped": "扩展没有响应，请再点一次工具栏按钮。",
      "extension-reloaded": "扩展已更新，请再点一次工具栏按钮。",
      "capture-failed": "无法截取此标签页，请再点一次工具栏按钮。",
      "bad-level": "识别出的棋盘有误。",
      mismatch: "修正后的棋盘与页面不符，请框选棋盘。",
      "frame-forbidden": "要在游戏框架内点击，需要该网站的权限。请点击自动操作并允许。",
      "frame-moved": "游戏已跳转到 Chrome 不肯透露的网站。点击自动操作可在关闭工具条前允许所有网站。"
    }
  };

  // shared/text/zh-questions.js
  var questions2 = {
    yes: "是",
    no: "不是",
    empty: "空的",
    about: {
      tube: "这是一根可以用的管子吗？",
      capacity: "这根管子能装几格？",
      fill: "这根管子里有几格？",
      same: "这两格是同一种颜色吗？",
      hidden: "这一格的颜色是隐藏的吗？",
      mark: "这根管子上有东西吗？",
      sign: "这根管子的标记和另一格是同一种颜色吗？",
      rules: "一步移动多少？",
      whole: "显示的是完整的一个棋盘吗？"
    },
    marks: {
      none: "没有",
      cover: "遮挡",
      ice: "冰块",
      clay: "黏土",
      key: "钥匙",
      tag: "颜色标签",
      base: "彩色底座",
      "empty-base": "要求留空的底座"
    }
  };

  // shared/text/zh.js
  var WAYS = { left: "左", right: "右", up: "上", down: "下" };
  var zh = {
    comma: "，",
    colon: "：",
    listBreak: "。",
    screens: "页面",
    tabs: { home: "首页", edit: "编辑", solve: "求解", play: "游戏" },
    close: "关闭",
    fewer: (label) => `${label}：减一`,
    more: (label) => `${label}：加一`,
    tagline: "卡关了？",
    pitch: "给 Decant 一张倒水、小球排序或数字华容道的截图，马上得到最短解法。",
    choosePicture: "选择截图",
    paste: "从剪贴板粘贴",
    orPaste: "也可以把截图粘贴或拖到页面任意位置。",
    paintTubes: "涂试管",
    enterTiles: "填数字",
    typeIt: "输入文字",
    newGame: "新游戏",
    recent: "最近的关卡",
    tubeCount: (count) => `${count} 根试管`,
    tileBoard: (width, height) => `${width} × ${height} 华容道`,
    movesPlayed: (count) => `已走 ${count} 步`,
    unsolved: "暂无步骤",
    forget: (title) => `删除：${title}`,
    forgetRule: (rule) => `删除障碍：${rule}`,
    boardFirst: "请先导入一个关卡。",
    removed: "已删除关卡。",
    removedElsewhere: "这一关已在另一个标签页中删除。",
    keptAsCopy: "另一个标签页也走了这一关，所以这里另存了一份。",
    recordDamaged: "保存的步骤已损坏，只打开了局面。",
    olderBoards: "更早的关卡",
    earlier: "较早",
    installSite: "安装后可从“分享”菜单发送截图",
    shareAgain: "没有收到内容，请重新分享截图。",
    paintIt: "手动涂色",
    wonShort: (count) => `${count} 步过关`,
    deadEnd: "已无解",
    watchWindow: "跟随窗口",
    watching: "正在查看你共享的窗口。",
    watchingNoBoard: "正在查看窗口，寻找其中的关卡。",
    followingTab: "正在跟随标签页中的游戏。",
    gameMovedOn: "游戏已经变化，刚才的修改已作废。",
    useThisBoard: "使用这个关卡",
    useOnPage: "用于网页",
    waitingForBoard: "正在等待关卡…",
    briefly: {
      wait: "…",
      solving: "正在思考…",
      move: "…",
      reveal: "…",
      "went-along": "…",
      finished: "…",
      back: "请在游戏里撤销",
      won: "过关！",
      "last-move-made": "已走完最后一步",
      lost: "请重新开始",
      blocked: "无路可走",
      unknown: "没有找到下一步",
      check: "请核对关卡"
    },
    reading: "正在识别…",
    dealing: "正在生成关卡…",
    nothingToPaste: "剪贴板里没有图片或关卡，或浏览器不允许读取。",
    fileTooLarge: "文件超过 45 MB，请对它截图后再试。",
    tooLargeToDraw: "关卡太大，无法显示，请使用 decant 命令。",
    firstOfLevels: (count) => `共 ${count} 个关卡，已打开第一个。`,
    badLink: {
      newer: "这个链接来自更新版本的 Decant，请先升级。",
      damaged: "链接已损坏或不完整，请重新获取。"
    },
    typeLevel: "输入关卡",
    levelText: "关卡",
    aboutText: "每行一根试管，从下往上写，空管写 -。数字华容道按行写数字，空格写 0。",
    useReading: "改用最接近的读法",
    atLine: (line, cause) => `第 ${line} 行：${cause}`,
    textExample: "红 蓝 红 蓝\n蓝 红 蓝 红\n-",
    puzzle: "玩法",
    kinds: { auto: "自动", tubes: "试管", tiles: "数字" },
    topFirst: "从上往下",
    emptyTubes: "添加空管",
    board: "关卡",
    showPicture: "显示截图",
    hiddenUnit: "未知",
    blank: "空格",
    tube: (tube) => `${tube} 号管`,
    tubeHolding: (tube, colors) => `${tube} 号管${colors.length ? `，从下往上：${colors.join("、")}` : "：空"}`,
    unit: (tube, unit, color) => `${tube} 号管第 ${unit} 格：${color}`,
    addTo: (tube) => `${tube} 号管：添加一格`,
    cell: (row, column, tile) => `第 ${row} 行第 ${column} 列：${tile || "空格"}`,
    doubtful: (label) => `${label}，待确认`,
    colors: "颜色",
    moreColors: "更多颜色",
    erase: "擦除",
    undo: "撤销",
    tubes: "试管",
    capacity: "容量",
    columns: "列数",
    rows: "行数",
    solveIt: "求解",
    howToPaint: "先选颜色再点试管；或先点试管，再从下往上点颜色。",
    howToEnter: "点第一格，再按顺序点数字。",
    nowPickColor: "现在点它的颜色。",
    nowPickNumber: "现在点它的数字。",
    checkAll: "请对照游戏核对关卡。",
    soundBoard: "数量都对。点任意位置可修改。",
    countsAddUp: "数量都对。",
    countOf: (count, total) => `${count} / ${total}`,
    amountOf: (count, color) => `${color} ${count} 格`,
    missing: (list) => `缺少：${list}${list.endsWith("…") ? "" : "。"}`,
    tooMany: (list) => `多出：${list}。`,
    repeated: (list) => `重复：${list}。`,
    zoom: "放大关卡",
    deselect: "这根试管改好了",
    done: "完成",
    tapTheGap: "点一下缺少试管的位置。",
    tapToRemove: "点一下要删除的试管。",
    addBefore: (tube) => `在 ${tube} 号管前添加试管`,
    addAfter: (tube) => `在 ${tube} 号管后添加试管`,
    removeTube: (tube) => `删除 ${tube} 号管`,
    holds: (capacity) => `容量 ${capacity}`,
    tubeHolds: (tube) => `${tube} 号管容量`,
    oddCapacity: (tube, capacity, usual) => `${tube} 号管容量为 ${capacity}，多数为 ${usual}。如有误，请在“编辑”里点它修改。`,
    tubeList: tubeList2,
    reasons: {
      "two-boards": () => "图中有两个关卡，请裁剪到只剩一个。",
      "cut-off": (tubes) => tubes ? `${tubes}被图片边缘截断了。` : "关卡可能超出了图片边缘。",
      covered: (tubes) => tubes ? `${tubes}被遮住了。` : "有个位置被遮住了，那里可能还有试管。",
      gap: () => "标出的位置可能漏了一根试管。",
      "maybe-tube": (tubes) => tubes ? `请确认 ${tubes}可以使用。` : "标出的位置可能还有一根试管。",
      obstacle: (tubes) => `请核对${tubes ? ` ${tubes}` : "所标试管"}的遮挡、冰块、标签或底座。`,
      capacity: (tubes) => `请核对${tubes ? ` ${tubes}` : "各试管"}的容量。`,
      fill: (tubes) => `请核对${tubes ? ` ${tubes}` : "各试管"}里有几格。`,
      color: (tubes) => `请核对${tubes ? ` ${tubes}` : "各试管"}的颜色。`,
      counts: (tubes) => `各颜色的数量装不满整根试管。${tubes ? `请核对 ${tubes}。` : "棋盘可能有一部分没拍到。"}`,
      rules: () => "请核对每步是移动一个球，还是倒出整段同色。",
      "tube-count": () => "游戏里的试管是否比这里多？",
      number: () => "请核对标出的数字。",
      order: () => "这些图块也许另有拼法，请核对拼好的图。",
      unclear: () => "这可能不是关卡，请整体核对一遍。"
    },
    obstacle: "障碍",
    obstacleOn: (tube) => `${tube} 号管上有什么？`,
    guises: {
      curtain: "帘子",
      padlock: "上锁",
      plaster: "石膏",
      box: "箱子和钥匙",
      clay: "不能倒出",
      ice: "冰冻",
      tag: "只收一色",
      base: "彩色底座"
    },
    takesOnly: (color) => `只能倒入${color}`,
    endsIn: (color) => color ? `最后必须装满${color}` : "最后必须为空",
    untilColor: (obstacle, color) => `${obstacle}：完成${color}后解除`,
    untilFinished: (obstacle, count) => `${obstacle}：完成 ${count} 根试管后解除`,
    untilAnyOf: (obstacle, tubes) => `${obstacle}：完成 ${tubes.join(" 或 ")} 号管后解除`,
    untilKey: (obstacle, tube, unit) => `${obstacle}：${tube} 号管第 ${unit} 格的钥匙露出后解除`,
    liftedBy: "解除条件",
    conditions: { color: "颜色", finished: "数量", any_of: "试管", key: "钥匙" },
    finishedTubes: "完成的试管数",
    keyTube: "钥匙所在管",
    keyUnit: "从下数第几格",
    opens: (tubes) => `解锁 ${tubeList2(tubes)}`,
    rules: "规则",
    aMove: "移动方式",
    moveRules: {
      water: ["倒水", "顶部的颜色能倒多少就倒多少。"],
      ball: ["小球", "每次移动一个球。"],
      "whole-run": ["整段倒", "顶部的颜色全部装得下才能倒。"]
    },
    toWin: "过关条件",
    winRules: {
      full: ["装满", "每种颜色装满最大的试管，其余试管为空。"],
      filled: ["各自装满", "每根试管不论大小，要么为空，要么装满一种颜色。"],
      gathered: ["集中", "每种颜色独占一根试管，不必装满。"],
      uniform: ["不混色", "每根试管里最多一种颜色。"]
    },
    poursFrom: "倒出位置",
    outlets: { top: "顶部", bottom: "底部" },
    perRow: "每行试管数",
    goal: "完成时的排列",
    goals: {
      "blank-last": "空格在最后",
      "blank-first": "空格在最前",
      snail: "螺旋",
      snake: "蛇形",
      own: "按给定"
    },
    row: (row) => `第 ${row} 行`,
    searching: "正在搜索…",
    buildingTables: "正在准备数据表…",
    cancel: "取消",
    positionsTried: (count) => `已搜索 ${count.toLocaleString("zh", { notation: "compact" })} 个局面`,
    atLeast: (count) => `至少 ${count} 步`,
    bestSoFar: (count) => `目前最少 ${count} 步`,
    moves: (count) => `${count} 步`,
    untilReveal: "到下一次揭晓",
    notProved: (bound) => `至少需要 ${bound} 步`,
    mayBeShorter: "尚未证明最短。",
    searchLonger: "继续搜索",
    outOfTime: "限时内没有找到解法",
    needsAtLeast: (count) => `如果有解，至少需要 ${count} 步。`,
    alreadySolved: "这一关已经完成",
    boardHasProblem: "这个关卡数量不对",
    fixBoard: "编辑关卡",
    unsolvable: "这一关无解",
    unsolvableAtAll: "已证明无解。请对照游戏核对关卡，或在游戏里撤销几步。",
    unsolvableBut: "已证明当前局面无解，不过还有办法。",
    addTube: "加一根空管",
    turnOver: "把试管上下颠倒",
    swap: (one, other) => `交换 ${one} 和 ${other}`,
    check: "去核对",
    useBest: "使用目前最短的",
    ifReadRight: "前提是识别无误",
    ifGuessRight: "前提是猜测正确",
    matchesGame: "与游戏一致",
    usualGoalImpossible: "无法还原成空格在最后的常规目标。请核对方块，或选择：",
    oddMove: (from, to) => `${from} 号管倒在了 ${to} 号管的另一种颜色上。游戏允许这样吗？`,
    itCan: "允许",
    landsOn: "可以倒在",
    landings: { like: "相同颜色上", any: "任何颜色上" },
    yourAnswers: "你的回答",
    answerAt: (tube, unit) => `${tube} 号管，从下往上第 ${unit} 格`,
    askAgain: "不确定",
    usedUp: (color, tubes) => `${color}已经用完。请核对你对 ${tubeList2(tubes)}的回答。`,
    refusals: {
      empty: (tube) => `${tube} 号管是空的。`,
      shut: (tube) => `${tube} 号管被封住了。`,
      "no-pour": (tube) => `${tube} 号管不能倒出。`,
      finished: (tube) => `${tube} 号管已完成，不能再倒出。`,
      hidden: (tube) => `还不知道 ${tube} 号管的下一种颜色。`,
      "no-target": (tube, color) => `没有管子能接 ${tube} 号管的${color}。`,
      full: (tube) => `${tube} 号管已满。`,
      "takes-only": (tube, color) => `${tube} 号管只能倒入${color}。`,
      "too-little-room": (tube) => `${tube} 号管装不下整段。`,
      "other-color": (tube, color) => `${tube} 号管最上面是${color}。`
    },
    shortestUnder: { water: "已证明最短", ball: "小球规则下最短", "whole-run": "整段倒规则下最短" },
    noMoreTubes: "没有了",
    checkFirst: "请先核对关卡",
    noMove: "已无路可走",
    undoOrRestart: "请在游戏里撤销或重新开始，再发一张新截图。",
    noWayAsRead: "按识别结果，已无路可走。",
    sortedAsRead: "按识别结果，不需要再走。",
    blocked: "如果推测无误，已无路可走",
    undoInGame: (count, wins) => wins ? `在游戏里撤销 ${count} 步即可继续过关。` : `请在游戏里至少撤销 ${count} 步。`,
    undoToBoard: "请在游戏里撤销，直到局面如图所示。",
    wentBack: "已回到这个局面",
    restartAndSend: "请重新开始这一关，再发一张开局截图。",
    allFull: "每根试管都是满的，是不是漏了空管？",
    moreTubes: (count) => `图中有 ${count} 根试管，再多一根就有解。游戏里是否还有试管？`,
    needsUnlocking: (tubes) => `解锁 ${tubeList2(tubes)}后即可过关。`,
    unlock: (tubes) => `解锁 ${tubeList2(tubes)}`,
    blame: (tubes, obstacle) => `若不是 ${tubeList2(tubes)}的障碍（${obstacle}），本可过关。`,
    aimFor: (goal) => `改为：${goal}`,
    tablesHelp: "数据表能更快证明 4 × 4 的最短解。",
    buildTables: (megabytes) => `生成（${megabytes} MB）`,
    guessed: (guess) => `推测：${guess}`,
    notSo: "不对",
    mustUncoverAll: "所有隐藏的颜色都必须揭晓。",
    thatCost: (cost, undo, keep2) => `这样会多走 ${cost} 步；撤销 ${undo} 步可保持 ${keep2} 步。`,
    remembered: (count) => `已填入之前见过的 ${count} 格。`,
    colorsChanged: "颜色变了",
    whichColorUnder: (tube, color) => `${tube} 号管里紧挨在${color}下面的是什么颜色？`,
    wentAlong: (color, tube) => `${tube} 号管里隐藏的${color}一起倒出去了吗？`,
    isFinished: (tube, color) => `${tube} 号管现在完成了吗（全是${color}）？`,
    tellTheColors: "请告诉 Decant 露出的颜色",
    endOfPart: "按“下一步”继续",
    searchStopped: "搜索已停止",
    trySplitScreen: "请用分屏：游戏和 Decant 并排，就不必来回切换。",
    undosHelp: "游戏里的撤销可以省去重来。",
    undoCount: (count) => `撤销次数：${count}`,
    undosLeft: "剩余撤销次数",
    aboutUndos: "Decant 会用它们查看下面一格的颜色，或退出死局。",
    undoInYourGame: (count) => `请在游戏里撤销 ${count} 步`,
    whyUndo: "按现在已知的颜色，之前的局面更好。",
    undidThem: "已撤销",
    addSlots: (count) => `加一根 ${count} 格的管子`,
    slotsWouldDo: (count) => `再多 ${count} 格就够了。`,
    landAnywhere: "我的游戏可以倒在任何颜色上",
    markedPlace: "截图中标出的位置",
    learnedGame: "Decant 会记住这个游戏的样子。",
    learnedGames: "Decant 已记住的游戏",
    learnedNumber: (number) => `游戏 ${number}`,
    addRow: (row) => `新增第 ${row} 行并加一根管子`,
    insertBelow: "在这一格下面插入一格",
    notThere: (tubes) => `${tubeList2(tubes)}上没有东西`,
    checkObstacles: (tubes) => `在 ${tubeList2(tubes)}上识别到了障碍，请在“编辑”里核对。`,
    mayRepeat: "没倒完就再倒一次",
    takeBack: {
      open: "撤销",
      move: "撤销这一步",
      check: "撤销确认",
      answer: "撤销所选颜色",
      restart: "撤销重来",
      correction: "撤销修改",
      picture: "撤销截图"
    },
    steps: "步骤",
    pour: (color, from, to, amount) => `${color}：${from} 号管 → ${to} 号管（${amount}）`,
    units: (count) => `${count} 格`,
    balls: (count) => `${count} 个`,
    slide: (tile, way) => `把 ${tile} 向${WAYS[way]}移`,
    slidePiece: (row, column, way) => `第 ${row} 行第 ${column} 列：向${WAYS[way]}移`,
    giveGoalPicture: "添加原图",
    finishedPicture: "拼好的图",
    placeInPicture: (row, column) => `拼好的图的第 ${row} 行第 ${column} 列`,
    howToArrange: "这是 Decant 要拼成的图。点两块即可交换。",
    nowPickPiece: "再点要与它交换的那一块。",
    shiftRight: "整体右移",
    shiftDown: "整体下移",
    pictureOutOfReach: "这些图块无法移成这幅图。请到“编辑”里核对；如果没错，就是游戏给了无解的局面。",
    copySteps: "复制步骤",
    movesMade: "已走步数",
    lastStepMade: "已是最后一步。",
    previous: "上一步",
    next: "下一步",
    replay: "自动演示",
    stop: "停止",
    speed: (speed) => `速度 ${speed}×`,
    whichColor: (tube) => `${tube} 号管露出了什么颜色？`,
    newScreenshot: "换新截图",
    float: "悬浮",
    nowFloating: "步骤已悬浮显示，请切换到游戏。",
    pace: "悬浮时每步显示",
    makingVideo: "正在生成视频…",
    tapFloatAgain: "视频已生成，请再点一次“悬浮”。",
    stepOf: (step, total) => `${step} / ${total}`,
    sheet: "全部步骤一图看",
    sheetButton: "步骤图",
    drawing: "正在绘制…",
    savePicture: "保存",
    newLevel: "新关卡",
    games: { water: "倒水", ball: "小球", tiles: "华容道" },
    size: "大小",
    difficulty: "难度",
    difficulties: { easy: "简单", medium: "中等", hard: "困难" },
    startGame: "开始",
    movesLabel: "步数",
    shortest: "最短",
    restart: "重来",
    hint: "提示",
    thinking: "正在思考…",
    noHint: "限时内没有找到下一步。可以再试一次，或改用“求解”。",
    howToPour: "先点一根试管，再点要倒入的试管。",
    howToSlide: "点空格旁的数字，或直接滑动。",
    lost: "当前局面已无法过关。",
    unwinnable: "这一关无法过关。",
    undoMoves: (count) => `撤销 ${count} 步`,
    solved: "过关！",
    perfect: "完美！",
    stars: (count) => `${count} 颗星，满分 3 颗`,
    wonIn: (count, par) => `用了 ${count} 步${par === void 0 ? "" : count === par ? "，已是最少步数" : `，最少只需 ${par} 步`}。`,
    playAgain: "再玩一次",
    nextLevel: "下一关",
    share: "分享",
    shareWhat: "分享内容",
    shared: { level: "整个关卡", position: "当前局面" },
    link: "链接",
    aboutLink: "关卡就保存在链接里，不会上传任何内容。",
    aboutLocalLink: "关卡就保存在链接里。在其他设备上，把链接粘贴到 Decant 即可打开。",
    copyLink: "复制链接",
    copyLevel: "复制关卡",
    saveLevel: "保存文件",
    copied: "已复制。",
    notCopied: "浏览器不允许复制，请手动选中文字后复制。",
    settings: "设置",
    theme: "主题",
    themes: { auto: "跟随系统", light: "浅色", dark: "深色" },
    symbols: "在颜色上显示符号",
    calm: "减少动画",
    timeLimit: "最长搜索时间",
    seconds: (count) => `${count} 秒`,
    keys: "键盘：← → 上一步或下一步，空格键演示，Esc 停止。游戏中数字键选试管，方向键移动数字，Z 撤销，H 提示。",
    onHost: "正在使用 Decant 本机程序求解，数据不会离开本设备。",
    inBrowser: "正在浏览器内求解，数据不会离开本设备。",
    language: "语言",
    eraseAll: "删除 Decant 保存的全部内容",
    eraseTitle: "全部删除？",
    aboutErase: "关卡、游戏进度、设置、最近的图片以及在网页游戏中学到的规则都会被永久删除。",
    eraseNow: "删除",
    erased: "已全部删除。",
    withoutHost: "未连接本机程序，正在浏览器内求解。想要更快，请运行",
    unsaved: "浏览器无法保存这个关卡。请不要关闭页面，或在“分享”中复制链接。",
    tryAgain: "重试",
    copyCommand: "复制命令",
    levelFaults: levelFaults2,
    levelNotes: levelNotes2,
    faults: {
      "host-missing": "尚未安装 Decant 本机程序。请在终端运行：",
      "host-old": "本机程序比扩展旧。请升级 Decant，然后运行：",
      "extension-old": "扩展比本机程序旧。请在扩展程序页面更新或重新加载。",
      "host-stopped": "本机程序反复退出。关卡已保留，可运行 decant doctor 查看原因。",
      "bad-image": "无法打开这张图片。请换用完整的 PNG、JPEG、WebP、GIF 或 BMP 截图。",
      "no-board": "图中没有找到关卡，请换一张包含完整关卡的截图。",
      "browser-old": "浏览器版本太旧，无法求解。需要 Safari 或 iOS 17.4、Chrome 119 或 Firefox 121 及以上。",
      "screen-forbidden": "系统不允许浏览器查看其他窗口。在 Mac 上，请到“系统设置 → 隐私与安全性 → 录屏与系统录音”中允许该浏览器，然后重新启动它。",
      "bad-level": "无法读取这个关卡。",
      "too-large": "内容太大。",
      internal: "出错了，关卡已保留。"
    },
    overlay: overlay2,
    questions: questions2,
    welcome: {
      title: "欢迎使用 Decant",
      pin: "先固定它：点击工具栏上的拼图图标，再点 Decant 旁边的图钉。",
      tryIt: "现在点击 Decant 按钮，跟着标记走。在任何网页游戏里都是这样用。",
      won: "用 # 步排好了！去你自己的游戏里试试吧。",
      undo: "撤销",
      restart: "重新开始",
      deal: "新关卡",
      curtains: "窗帘关卡",
      keys: "快捷键",
      stepKeys: "查看各步",
      phone: "卡在手机应用里？",
      aboutPhone: "把截图粘贴到侧边栏，或让它观察投屏的手机。",
      openWorkbench: "求解截图",
      host: "本机程序",
      connected: "已连接，难关也能全速求解。",
      withoutHost: "未连接，不连接也能用。想更快解难关，",
      download: "请下载 Decant 程序并运行：",
      build: "请构建 Decant 程序：装好 Rust 后，在 Decant 的源码文件夹中运行："
    }
  };

  // shared/text/index.js
  var TABLES = { en, zh };
  var language = browserLanguage();
  var t = TABLES[language];
  function speak(choice) {
    language = choice === "auto" ? browserLanguage() : choice;
    t = TABLES[language];
  }
  function browserLanguage() {
    return globalThis.navigator?.language.toLowerCase().startsWith("zh") ? "zh" : "en";
  }

  // shared/guide.js
  var Guide = class {
    /** @type {GuideView} */
    view = { advice: { type: "wait" }, colors: [], verdict: "nothing", is_doubted: false, doubts: [] };
    /** @type {GuideState | undefined} */
    state;
    #setup;
    /** @type {Promise<unknown>} */
    #queue = Promise.resolve();
    /** @type {Map<number, AbortController>} By token. */
    #searches = /* @__PURE__ */ new Map();
    /** @type {ReturnType<typeof setTimeout> | undefined} */
    #alarm;
    #isClosed = false;
    /** @param {Setup} setup */
    constructor(setup) {
      this.#setup = setup;
      this.state = setup.state;
    }
    /**
     * @param {GuideEvent} event
     * @param {number} [at] When it happened, by `Date.now`, if not just now.
     * @returns {Promise<GuideView>} Rejects where the engine refuses the event, which then changes nothing.
     */
    send(event, at) {
      return this.#inTurn(async () => {
        if (this.#isClosed) return this.view;
        const reply = await this.#setup.ask({ type: "step", state: this.state, event, at: at ?? Date.now() });
        if (this.#isClosed) return this.view;
        [this.state, this.view] = [reply.state, reply.view];
        for (const effect of reply.effects) this.#carryOut(effect);
        this.#setup.onView(reply.view, reply.state);
        return reply.view;
      });
    }
    /** @returns {Promise<Level[]>} The position before each of the view's steps, and after the last. */
    positions() {
      return this.#inTurn(async () => {
        const all = [];
        while (this.view.game && all.length <= this.view.game.steps.length) {
          const request = { state: this.state, event: (
            /** @type {const} */
            { type: "tick" }
          ) };
          const { positions } = await this.#setup.ask({ type: "step", ...request, positions_from: all.length });
          if (positions.length === 0) break;
          all.push(...positions);
        }
        return all;
      });
    }
    close() {
      this.#isClosed = true;
      clearTimeout(this.#alarm);
      for (const search of this.#searches.values()) search.abort();
    }
    /**
     * @template T
     * @param {() => Promise<T>} work
     * @returns {Promise<T>}
     */
    #inTurn(work) {
      const done = this.#queue.then(work);
      this.#queue = done.catch(() => {
      });
      return done;
    }
    /** @param {GuideEffect} effect */
    #carryOut(effect) {
      if (effect.type === "solve") this.#search(effect).catch(this.#setup.onError);
      else if (effect.type === "cancel") this.#searches.get(effect.token)?.abort();
      else if (effect.type === "wake") {
        clearTimeout(this.#alarm);
        this.#alarm = setTimeout(() => this.send({ type: "tick" }).catch(this.#setup.onError), effect.after_ms);
      } else this.#setup.onEffect?.(effect);
    }
    /** @param {Extract<GuideEffect, {type: "solve"}>} effect */
    async #search({ token, level, time_limit }) {
      if (this.#searches.has(token)) return;
      const search = new AbortController();
      const { signal } = search;
      this.#searches.set(token, search);
      let isBusy = false;
      const onProgress = async (answer) => {
        if (isBusy && !answer.moves?.length) return;
        isBusy = true;
        await this.send({ type: "answered", token, answer }).catch(() => {
        });
        isBusy = false;
      };
      try {
        const answer = await this.#setup.ask({ type: "solve", level, time_limit }, { onProgress, signal });
        if (!signal.aborted) await this.send({ type: "answered", token, answer });
      } catch (error) {
        if (!signal.aborted) throw error;
      } finally {
        this.#searches.delete(token);
      }
    }
  };

  // page/overlay/shapes.js
  var GAP = 4;
  var BADGE = 11;
  var TAG = 10;
  var rect = ([x, y, width, height], attributes) => svg("rect", { x, y, width, height, ...attributes });
  var badgeBox = ([x, y], label, radius) => grown([x, y, 0, 0], Math.max(radius, 2 + 0.4 * radius * String(label).length), radius);
  var moveBadge = (at, number, radius) => badge(at, number, "step", radius, radius);
  var tag = (at, label) => badge(at, label, "tube", TAG, 5);
  var badge = ([x, y], label, kind, radius, rx) => svg(
    "g",
    { class: `badge ${kind}` },
    rect(badgeBox([x, y], label, radius), { rx }),
    svg("text", { x, y }, String(label))
  );
  var outline = (box, role) => [
    rect(box, { class: `halo ${role}`, rx: 9 }),
    rect(box, { class: "outline", rx: 9, "data-role": role })
  ];
  function arrowhead([x, y], [dx, dy], size) {
    const [ux, uy] = [dx, dy].map((part) => size * part / Math.hypot(dx, dy));
    return `M${x - ux - 0.7 * uy} ${y - uy + 0.7 * ux}L${x} ${y}L${x - ux + 0.7 * uy} ${y - uy - 0.7 * ux}`;
  }
  function keptOff(id, holes, shapes) {
    if (holes.length === 0) return shapes;
    const area2 = { id, maskUnits: "userSpaceOnUse", x: 0, y: 0, width: innerWidth, height: innerHeight };
    const cutOuts = holes.map((hole) => rect(hole, { fill: "black" }));
    return [
      svg("mask", area2, rect(viewport(), { fill: "white" }), ...cutOuts),
      svg("g", { mask: `url(#${id})` }, ...shapes)
    ];
  }
  var readAs = (box, piece) => piece.startsWith("#") ? svg("circle", { class: "read", cx: box[0] + box[2], cy: centre(box)[1], r: 6, fill: piece }) : tag([box[0] + box[2] - TAG / 2, box[1] + TAG], piece);
  function coveredBy(layer) {
    return [...layer.querySelectorAll("rect.halo, .pointer, .badge, .read")].flatMap((shape) => {
      const { x, y, width, height } = (
        /** @type {SVGGraphicsElement} */
        shape.getBBox()
      );
      const sides = [
        [x, y, width, 0],
        [x, y + height, width, 0],
        [x, y, 0, height],
        [x + width, y, 0, height]
      ];
      return shape.matches(".halo") ? sides.map((side) => grown(side, GAP)) : [grown([x, y, width, height], 2)];
    });
  }

  // page/puzzles/tiles.js
  var GOALS = (
    /** @type {const} */
    ["blank-last", "blank-first", "snail", "snake"]
  );
  var tilesOn = (board) => ({
    moved: (move) => ({
      ...board,
      boxes: board.boxes.map(move),
      reasons: board.reasons.map((reason) => ({ ...reason, box: move(reason.box) }))
    }),
    liesLike: (other) => other.kind === "tiles" && lieAlike(board.boxes, other.boxes),
    agreesWith: (other) => other.kind === "tiles" && lieAlike(board.boxes, other.boxes),
    filled: board.boxes,
    isThin: false,
    laidLike: (other) => other.kind === "tiles" && other.width === board.width && other.height === board.height ? { ...board, boxes: other.boxes } : void 0,
    slots: board.boxes.map((box) => [box]),
    sampled: [],
    pieces: () => board.tiles.map((tile, cell) => ({
      box: board.boxes[cell],
      piece: String(tile || "–"),
      isDoubted: board.doubts.includes(cell)
    })),
    marks,
    numbers: () => [],
    say({ from, to, tile = 0 }) {
      const way = Math.abs(from - to) === 1 ? from < to ? "right" : "left" : from < to ? "down" : "up";
      return board.is_picture ? t.slidePiece(Math.ceil(from / board.width), (from - 1) % board.width + 1, way) : t.slide(tile, way);
    },
    look: "tiles",
    hasObstacles: false,
    options: ({ game }) => board.is_picture ? [] : [
      {
        label: t.goal,
        choices: GOALS.map((goal) => ({
          name: goal,
          label: t.goals[goal],
          isOn: game?.goal === goal,
          command: { type: "choose-goal", goal }
        }))
      }
    ],
    piecesIn: ({ level }) => level?.kind === "tiles" && level.tiles,
    async corrected({ level }) {
      if (level?.kind !== "tiles" || level.width !== board.width || level.height !== board.height)
        throw new EngineError("mismatch", "The board has another size than the page's.");
      return { ...board, tiles: level.tiles, goal: level.goal, doubts: [], reasons: [], confident: true };
    }
  });
  function marks(boxes, { steps, number, showsAll }) {
    if (steps.length === 0) return [];
    const [box, gap] = [boxes[steps[0].from - 1], boxes[steps[0].to - 1]];
    const [[x, y], [gapX, gapY]] = [centre(box), centre(gap)];
    const [dx, dy] = [gapX - x, gapY - y];
    const beyondEdge = 0.5 + 14 / Math.hypot(dx, dy);
    const head = `${arrowhead([x + beyondEdge * dx, y + beyondEdge * dy], [dx, dy], 14)}Z`;
    const badges = (showsAll ? steps : []).map(({ from }, rank) => {
      const [left, top2] = boxes[from - 1];
      const badge2 = moveBadge([left + BADGE, top2 + GAP], number + rank, rank ? BADGE - 2 : BADGE);
      return svg("g", { class: rank ? "later" : "now" }, badge2);
    });
    return [
      ...outline(grown(box, -2), "tile"),
      svg("path", { class: "pointer", d: head }),
      ...badges.reverse()
    ];
  }

  // shared/questions.js
  function labelOf(fact) {
    switch (fact.kind) {
      case "tube":
      case "same":
      case "hidden":
      case "sign":
      case "whole":
        return fact.is ? t.questions.yes : t.questions.no;
      case "capacity":
      case "fill":
        return fact.count === 0 ? t.questions.empty : String(fact.count);
      case "mark":
        return t.questions.marks[fact.mark];
      case "rules":
        return t.moveRules[fact.rules][0];
    }
  }
  var rankOf = (fact) => "count" in fact ? fact.count : "is" in fact && !fact.is ? 1 : 0;
  var worded = ({ choices }) => ({
    sentence: t.questions.about[choices[0].kind],
    answers: choices.toSorted((a, b) => rankOf(a) - rankOf(b)).map((fact) => ({ label: labelOf(fact), fact }))
  });
  var movedFact = (own, move) => ({
    ...own,
    ..."box" in own && { box: move(own.box) },
    ..."other" in own && own.other && { other: move(own.other) },
    ..."choices" in own && { choices: own.choices.map((fact) => movedFact(fact, move)) }
  });

  // page/puzzles/tube-marks.js
  var HEADROOM = 50;
  var PLACES = [0.5, 0.4, 0.6, 0.3, 0.7, 0.2, 0.8];
  function tagPlace(box, way = 0) {
    const [[x, y], beyond] = [centre(box), GAP + TAG - 2];
    const [left, top2] = way ? [x - way * (box[2] / 2 + beyond), y] : [x, bottom(box) + beyond];
    return [
      Math.max(TAG, Math.min(left, innerWidth - TAG)),
      box[1] < innerHeight ? Math.min(top2, innerHeight - TAG) : top2
    ];
  }
  function lacksHeadroom(box, boxes) {
    const above = Math.min(box[1], ...boxes.map((other) => box[1] - bottom(other)).filter((gap) => gap > 0));
    const below = Math.min(...boxes.map((other) => other[1] - bottom(box)).filter((gap) => gap > 0));
    return above < HEADROOM && below > above + 4 * TAG;
  }
  function arc(from, to, rank, boxes) {
    const [[fromX], [toX]] = [centre(from), centre(to)];
    const rise = Math.min(52, 28 + Math.abs(toX - fromX) / 12) + 18 * rank;
    const isCramped = lacksHeadroom(from, boxes) || lacksHeadroom(to, boxes);
    const end = (box, other) => bottom(box) < other[1] || isCramped && bottom(other) > box[1] ? [tagPlace(box)[1] + TAG + GAP, 1] : [box[1] - 2 * GAP, -1];
    const [[fromY, fromWay], [toY, toWay]] = [end(from, to), end(to, from)];
    const reach = fromWay === toWay ? rise : Math.min(rise, Math.abs(toY - fromY) * 0.9);
    const [bendFrom, bendTo] = [fromY + fromWay * reach, toY + toWay * reach];
    const heading = (
      /** @type {Point} */
      [(toX - fromX) * 0.12, -toWay * Math.max(reach, 12)]
    );
    const bezier = (s, a, b, c, d) => (1 - s) ** 3 * a + 3 * (1 - s) ** 2 * s * b + 3 * (1 - s) * s ** 2 * c + s ** 3 * d;
    return {
      path: `M${fromX} ${fromY}C${fromX} ${bendFrom} ${toX} ${bendTo} ${toX} ${toY}${arrowhead([toX, toY], heading, rank ? 7 : 10)}`,
      at: (share) => [bezier(share, fromX, fromX, toX, toX), bezier(share, fromY, bendFrom, bendTo, toY)]
    };
  }
  function swoop(from, to, [fromWay, toWay], rank) {
    const mouth = (box, way) => [centre(box)[0] + way * (box[2] / 2 - box[3] / 2), centre(box)[1]];
    const [[x, y], [endX, endY]] = [mouth(from, fromWay), mouth(to, toWay)];
    const bow = 40 + 18 * rank;
    const [bendX, bendY] = fromWay === toWay ? [x + fromWay * 2 * bow, (y + endY) / 2] : [(x + endX) / 2, (y + endY) / 2 - bow];
    const bezier = (s, a, b, c) => (1 - s) ** 2 * a + 2 * (1 - s) * s * b + s ** 2 * c;
    return {
      path: `M${x} ${y}Q${bendX} ${bendY} ${endX} ${endY}${arrowhead([endX, endY], [endX - bendX, endY - bendY], rank ? 7 : 12)}`,
      at: (share) => [bezier(share, x, bendX, endX), bezier(share, y, bendY, endY)]
    };
  }
  var tubeNumbers = (boxes, tubes, ways) => [...new Set(tubes)].flatMap(
    (tube) => boxes[tube - 1] ? [tag(tagPlace(boxes[tube - 1], ways[tube - 1]), tube)] : []
  );
  function tubeMarks(boxes, { steps, number, showsAll }, ways) {
    const ends = steps.length > 0 ? [steps[0].from, steps[0].to] : [];
    const standing2 = boxes.filter((_, index) => !ways[index]);
    const taken = [
      ...standing2,
      ...boxes.map((box, index) => badgeBox(tagPlace(box, ways[index]), index + 1, TAG))
    ];
    const [lines2, badges] = (
      /** @type {SVGElement[][]} */
      [[], []]
    );
    for (const [rank, step] of steps.slice(0, showsAll ? void 0 : 1).entries()) {
      const [from, to] = [step.from - 1, step.to - 1];
      const { path, at } = ways[from] ? swoop(boxes[from], boxes[to], [ways[from], ways[to]], rank) : arc(boxes[from], boxes[to], rank, boxes);
      const [look2, radius] = [{ class: rank ? "later" : "now" }, rank ? BADGE - 2 : BADGE];
      const boxAt = (point) => badgeBox(point, number + rank, radius);
      const place = PLACES.map(at).find((point) => taken.every((box) => overlap(box, boxAt(point)) === 0));
      if (place || rank === 0)
        lines2.unshift(
          svg("g", look2, svg("path", { class: "halo", d: path }), svg("path", { class: "arrow", d: path }))
        );
      if (!place || !showsAll) continue;
      taken.push(grown(boxAt(place), 2));
      badges.push(svg("g", look2, moveBadge(place, number + rank, radius)));
    }
    return [
      ...ends.flatMap((tube, end) => outline(grown(boxes[tube - 1], GAP), end ? "to" : "from")),
      ...keptOff("between", standing2, lines2),
      ...badges
    ];
  }

  // page/puzzles/tubes.js
  var RULES = (
    /** @type {const} */
    ["water", "ball", "whole-run"]
  );
  var SLOT_RIM = 0.2;
  var tubesOn = (board) => ({
    moved: (move) => ({
      ...board,
      boxes: board.boxes.map(move),
      slots: board.slots.map((own) => own.map(move)),
      reasons: board.reasons.map((reason) => ({ ...reason, box: move(reason.box) })),
      questions: board.questions?.map((question) => movedFact(question, move))
    }),
    liesLike: (other) => other.kind === "tubes" && lieAlike(board.boxes, other.boxes),
    agreesWith: (other) => other.kind === "tubes" && agree(board, other),
    filled: board.boxes.filter((_, tube) => board.tubes[tube].length > 0),
    isThin: isThin(board),
    laidLike: (other) => other.kind === "tubes" && other.boxes.length === board.boxes.length ? {
      ...board,
      boxes: other.boxes,
      slots: other.slots.map((own, tube) => resliced(own, board.slots[tube].length))
    } : void 0,
    slots: board.slots,
    sampled: board.slots.flat().map((slot) => grown(slot, -SLOT_RIM * slot[2], -SLOT_RIM * slot[3])),
    pieces: () => board.tubes.flatMap(
      (units, tube) => units.map((color, unit) => ({
        box: board.slots[tube][unit],
        piece: String(color),
        isDoubted: board.doubts.some(([a, b]) => a === tube && b === unit)
      }))
    ),
    marks: (boxes, plan) => tubeMarks(boxes, plan, waysOf(board)),
    numbers: (boxes, named) => tubeNumbers(boxes, named, waysOf(board)),
    say: ({ from, to }, color) => t.overlay.pour(color, from, to),
    look: board.rules ?? "water",
    hasObstacles: true,
    question: board.questions?.[0],
    mistakesAt: (point) => mistakesAt(board, point),
    options,
    piecesIn: ({ level, game }) => [level?.kind === "tubes" && level.tubes, game?.capacities],
    corrected: (view, ask) => corrected(board, view, ask)
  });
  function isThin({ tubes, win = "full" }) {
    const runs = tubes.flatMap((units) => units.filter((color, unit) => color !== units[unit - 1]));
    return runs.includes("?") || win !== "full" || tubes.length < 3 || runs.length - new Set(runs).size < 2;
  }
  var topsOf = ({ tubes, boxes }) => tubes.flatMap((units, tube) => units.slice(-1).map((top2) => ({ box: boxes[tube], top: top2 })));
  function agree(one, other) {
    const [own, all] = [topsOf(one), topsOf(other)];
    const theirs = own.map(({ box }) => all.find((tube) => isSamePlace(tube.box, box)));
    if (own.length !== all.length || theirs.includes(void 0)) return false;
    const pairs = own.flatMap(
      (_, a) => own.slice(0, a).map((_2, b) => own[a].top === own[b].top === (theirs[a]?.top === theirs[b]?.top))
    );
    return pairs.filter(Boolean).length >= 0.75 * pairs.length;
  }
  function wayOf(slots) {
    const [[x, y], [endX, endY]] = [centre(slots[0]), centre(slots[slots.length - 1])];
    return Math.abs(endX - x) > Math.abs(endY - y) ? Math.sign(endX - x) : 0;
  }
  var waysOf = ({ slots }) => slots.map(wayOf);
  function mistakesAt({ boxes, slots, tubes }, point) {
    const tube = boxes.findIndex((box2) => holds(box2, point));
    if (tube < 0) return { answers: [{ label: "", fact: { kind: "tube", box: [...point, 0, 0], is: true } }] };
    const [box, slot] = [boxes[tube], nearestTo(slots[tube], point)];
    const [place, { empty, hidden, filled: filled2, noTube }] = [slots[tube][slot], t.overlay.mistakes];
    const ofSlot = slot < tubes[tube].length ? [
      { label: empty, fact: { kind: "fill", box, count: slot } },
      { label: hidden, fact: { kind: "hidden", box: place, is: true } }
    ] : [{ label: filled2, fact: { kind: "fill", box, count: slot + 1 } }];
    const answers = [
      ...ofSlot,
      { label: noTube, fact: (
        /** @type {const} */
        { kind: "tube", box, is: false }
      ) }
    ];
    return { place, hasPiece: slot < tubes[tube].length, answers };
  }
  function options({ game, level }) {
    if (!game || level?.kind !== "tubes") return [];
    const { chosen } = game.site_rules;
    const choices = [void 0, ...RULES].map((rules) => ({
      name: rules ?? "learn",
      label: rules ? t.moveRules[rules][0] : t.overlay.byWatching,
      isOn: chosen === rules,
      command: (
        /** @type {const} */
        { type: "choose-rules", rules }
      )
    }));
    const [name, meaning] = t.moveRules[game.rules];
    const landings = (
      /** @type {const} */
      ["like", "any"].map((landing) => ({
        name: `lands-${landing}`,
        label: t.landings[landing],
        isOn: (level.landing ?? "like") === landing,
        command: (
          /** @type {const} */
          { type: "choose-landing", landing }
        )
      }))
    );
    return [
      { label: t.aMove, choices, note: chosen ? meaning : t.overlay.watchedRules(name, meaning) },
      { label: t.landsOn, choices: landings }
    ];
  }
  async function corrected(board, { level, game }, ask) {
    if (level?.kind !== "tubes" || !game) throw new EngineError("mismatch", "The page shows tubes.");
    const isHidden = (...place) => game.remembered.some((own) => String(own) === String(place));
    const tubes = level.tubes.map(
      (units, tube) => units.map((color, unit) => isHidden(tube, unit) ? "?" : color)
    );
    const parts = board.boxes.map((box, tube) => ({ box, slots: board.slots[tube], units: board.tubes[tube] }));
    while (parts.length > tubes.length) {
      const boxes = parts.map(({ box }) => box);
      parts.splice(nearestTo(boxes, await ask(t.overlay.tapFalseTube)), 1);
    }
    while (parts.length < tubes.length) {
      const point = await ask(t.overlay.tapMissedTube);
      const boxes = parts.map(({ box: box2 }) => box2);
      const { box, slots: slots2 } = parts[nearestTo(boxes, point)];
      const [x, y] = centre(box);
      const move = (own) => shifted(own, point[0] - x, Math.abs(point[1] - y) < box[3] / 2 ? 0 : point[1] - y);
      const index = gapIn(
        parts.map(({ units }) => units),
        tubes
      );
      parts.splice(index, 0, { box: move(box), slots: slots2.map(move), units: tubes[index] });
    }
    const obstacles = level.obstacles?.filter(
      (own) => own.tubes.every((tube) => tubes[tube - 1].at(-1) === "?")
    );
    const slots = parts.map((part, tube) => resliced(part.slots, game.capacities[tube]));
    const sure = { doubts: [], reasons: [], confident: true };
    return {
      ...level,
      ...sure,
      rules: board.rules,
      tubes,
      obstacles,
      boxes: parts.map(({ box }) => box),
      slots
    };
  }
  function gapIn(fewer, all) {
    const kept = (gap) => fewer.filter((units, tube) => units.length === all[tube + Number(tube >= gap)].length).length;
    return [...fewer.keys(), fewer.length].reduce((best, gap) => kept(gap) >= kept(best) ? gap : best);
  }
  function resliced(slots, count) {
    if (slots.length === count) return slots;
    const [[x, y, width, height], way] = [around(slots), wayOf(slots)];
    return Array.from({ length: count }, (_, slot) => {
      const share = (way > 0 ? slot : count - 1 - slot) / count;
      return way ? [x + width * share, y, width / count, height] : [x, y + height * share, width, height / count];
    });
  }

  // page/puzzles/index.js
  function puzzleOn(board) {
    switch (board.kind) {
      case "tubes":
        return tubesOn(board);
      case "tiles":
        return tilesOn(board);
    }
  }

  // page/keeping.js
  var Keeping = class {
    /** @type {SiteRules | undefined} */
    rules;
    /** @type {GuideState | undefined} */
    state;
    #rulesKey;
    #gameKey;
    /** @param {Watcher} watcher */
    constructor(watcher) {
      const address = foreignFrameAt(centre(watcher.boxes()[0]))?.element.src ?? location.href;
      const site = address.split(/[?#]/)[0].split("/").slice(0, 4).join("/");
      this.#rulesKey = /** @type {const} */
      `rules ${site} ${puzzleOn(watcher.board).look}`;
      this.#gameKey = /** @type {const} */
      `game ${site}`;
    }
    async load() {
      [this.rules, this.state] = (await recall(this.#rulesKey, this.#gameKey)).map(
        (value) => value ?? void 0
      );
      return this;
    }
    /** @type {(view: GuideView, state: GuideState) => void} */
    save({ game }, state) {
      if (!game || state.revision === this.state?.revision) return;
      this.state = state;
      keep(this.#gameKey, state);
      const [now, before] = [game.site_rules, this.rules ?? { version: game.site_rules.version }];
      if (JSON.stringify(now) === JSON.stringify(before)) return;
      this.rules = now;
      keep(this.#rulesKey, now);
    }
  };

  // page/play/attempts.js
  var SHOW_MS = 1500;
  var Attempts = class {
    /** The marked move was tried, and did not show. */
    hasFailed = false;
    #onFailure;
    /** @type {{from: number, to: number} | undefined} */
    #move;
    #marked = "";
    #isReady = false;
    #isPickedUp = false;
    /** By `Date.now`, when the move that was tried should have shown. */
    #dueAt = Infinity;
    /** @param {() => void} onFailure */
    constructor(onFailure) {
      this.#onFailure = onFailure;
    }
    /** @param {GuideView} view */
    note({ advice, game, live }) {
      this.#isReady = advice.type === "move" && !live?.is_playing;
      this.#move = game?.steps[game.made];
      const marked = [live?.arrivals, this.#move?.from, this.#move?.to].join();
      if (marked === this.#marked) return;
      [this.#marked, this.hasFailed, this.#isPickedUp, this.#dueAt] = [marked, false, false, Infinity];
    }
    /** @type {(point: Point, boxes: Rect[]) => void} The player's pointer has gone down or up there. */
    touch(point, boxes) {
      const tube = boxes.findIndex((box) => holds(box, point)) + 1;
      if (this.#isPickedUp && tube === this.#move?.to) this.#expectMove();
      this.#isPickedUp = tube === this.#move?.from;
    }
    /** @param {Glimpse} glimpse Of a game in another site's frame, whose clicks cannot be heard. */
    see({ held, level }) {
      if (this.#isPickedUp && level && !held) this.#expectMove();
      if (held || level) this.#isPickedUp = held === this.#move?.from;
    }
    /** @param {number} at When the board was looked at. On a busy machine that can be long ago, so no timer will do. */
    haveLooked(at) {
      if (at < this.#dueAt || !this.#isReady) return;
      [this.hasFailed, this.#dueAt] = [true, Infinity];
      this.#onFailure();
    }
    #expectMove() {
      this.#dueAt = Date.now() + SHOW_MS;
    }
  };

  // page/play/hand.js
  function aim(gesture, watcher) {
    const [boxes, { board }] = [watcher.boxes(), watcher];
    const slot = ([place, height]) => {
      const [now, then] = [centre(boxes[place - 1]), centre(board.boxes[place - 1])];
      return centre(shifted(puzzleOn(board).slots[place - 1][height], now[0] - then[0], now[1] - then[1]));
    };
    if (gesture.type === "drag") return { type: "drag", at: slot(gesture.from), to: slot(gesture.to) };
    const at = centre(boxes[gesture.place - 1]);
    return gesture.type === "key" ? { type: "key", at, key: gesture.key } : { type: "click", at, isSlow: gesture.is_slow };
  }
  async function make(gesture, watcher) {
    await untilVisible();
    const aimed = aim(gesture, watcher);
    const hit = elementAt(aimed.at);
    if (!hit || !watcher.anchor.holds(hit)) return false;
    const relay = await perform(aimed);
    if (relay) await send({ type: "frame-gesture", ...relay });
    return true;
  }

  // page/play/autoplay.js
  var Autoplay = class {
    /** @type {Promise<unknown>} The gesture that is being made. */
    gesture = Promise.resolve();
    #guide;
    /** Stop was pressed, whether or not the guide knows yet. */
    #isStopped = true;
    /** @param {Guide} guide */
    constructor(guide) {
      this.#guide = guide;
    }
    get isPlaying() {
      return !this.#isStopped && this.#guide.view.live?.is_playing === true;
    }
    /** @type {(watcher: Watcher, pace: {pause_ms: number, goes_on: boolean}) => Promise<void>} */
    async start(watcher, pace) {
      this.#isStopped = false;
      const foreign = foreignFrameAt(centre(watcher.boxes()[0]));
      if (foreign && !await send({ type: "reach-frame", frame: foreign.frame }))
        await send({ type: "allow-frame", frame: foreign.frame });
      if (!this.#isStopped) await this.#guide.send({ type: "play", ...pace });
    }
    async stop() {
      this.#isStopped = true;
      if (this.#guide.view.live) await this.#guide.send({ type: "stop" });
    }
    /** @type {(gesture: HandGesture, watcher: Watcher) => Promise<void>} Rejects where a frame is forbidden. */
    async make(gesture, watcher) {
      const isHeldBack = this.#isStopped && this.#guide.view.live?.is_playing;
      const made = isHeldBack ? Promise.resolve(false) : make(gesture, watcher);
      this.gesture = made.catch(() => {
      });
      try {
        await this.#guide.send({ type: "gestured", is_made: await made });
      } catch (error) {
        await this.stop();
        await this.#guide.send({ type: "gestured", is_made: true });
        throw error;
      }
    }
  };

  // page/read/scan.js
  var MAX_PARTS = 12e3;
  var MAX_DEPTH = 200;
  var UNPAINTED = /* @__PURE__ */ new Set([
    "head",
    "script",
    "style",
    "defs",
    "symbol",
    "clipPath",
    "mask",
    "decant-overlay"
  ]);
  function scan(root) {
    const reach = grown(viewport(), innerWidth, 1.5 * innerHeight);
    const parts = [];
    const above = ancestry(root).reduceRight(
      (path, link) => link === root ? path : `${path}/${link.localName}`,
      ""
    );
    function visit(element, parent, origin) {
      const depth = parent ? parent.depth + 1 : 0;
      if (parts.length >= MAX_PARTS || depth > MAX_DEPTH || UNPAINTED.has(element.localName)) return;
      const box = boxOf(element, origin);
      if (parent && area(box) > 0 && overlap(box, reach) === 0) return;
      const part = {
        element,
        box,
        path: `${parent?.path ?? above}/${element.localName}`,
        depth,
        parent,
        children: []
      };
      parent?.children.push(part);
      if (area(box) > 0) parts.push(part);
      else if (element.firstElementChild && getComputedStyle(element).display === "none") return;
      if (isFrame(element)) {
        const inside = element.contentDocument?.documentElement;
        if (inside && area(box) > 0) visit(inside, part, originInside(element));
        return;
      }
      for (const holder of [shadowOf(element), element]) {
        for (let child = holder?.firstElementChild; child; child = child.nextElementSibling)
          visit(child, part, origin);
      }
    }
    visit(root, void 0, originOf(root.ownerDocument));
    return parts;
  }
  var subtree = (part) => [part, ...part.children.flatMap(subtree)];
  var isVisible = ({ element }) => element.checkVisibility({ checkOpacity: true, checkVisibilityCSS: true });
  function commonAncestor(parts) {
    let level = [...new Set(parts)];
    while (level.length > 1) {
      const deepest = Math.max(...level.map((part) => part.depth));
      level = [...new Set(level.map((part) => part.depth === deepest && part.parent || part))];
    }
    return level[0];
  }

  // page/read/piece-files.js
  function fileIn(cell) {
    const element = elementAt(centre(cell));
    const image = element?.localName === "img" ? element : element?.querySelector("img");
    return image?.getAttribute("src") ?? (element ? getComputedStyle(element).backgroundImage : "");
  }
  function placesOf(files) {
    const numbers = files.map((file) => Number(/(\d+)\.\w+("\)|[?#].*)?$/.exec(file)?.[1]));
    const first = numbers.includes(0) ? 0 : 1;
    const places = numbers.map((number) => number - first < files.length ? number - first + 1 : 0);
    return new Set(places).size === files.length ? places : void 0;
  }
  var suggestedOrder = (cells) => placesOf(cells.map(fileIn));

  // page/watch/anchor.js
  var Anchor = class {
    #chain;
    /** @param {Element} element */
    constructor(element) {
      this.#chain = ancestry(element).map((link) => ({ element: link, box: boxOf(link) }));
    }
    #nearest() {
      const isLive = (element) => element.isConnected && element.ownerDocument.defaultView;
      return this.#chain.find(({ element }) => isLive(element)) ?? this.#chain[this.#chain.length - 1];
    }
    get element() {
      return this.#nearest().element;
    }
    /**
     * Where a box from the time of anchoring may be now, the likeliest first. A game fits itself into a
     * canvas or a frame by the shorter side or by the longer, or not at all.
     * @returns {((box: Rect) => Rect)[]}
     */
    guesses() {
      const { element, box: then } = this.#nearest();
      const now = boxOf(element);
      const withCorner = (box) => shifted(box, now[0] - then[0], now[1] - then[1]);
      const ratios = [now[2] / then[2], now[3] / then[3]].sort((a, b) => a - b);
      if (ratios.every((ratio) => Math.abs(ratio - 1) < 2e-3) || !ratios.every((ratio) => ratio > 0 && ratio < Infinity))
        return [withCorner];
      const centred = [.../* @__PURE__ */ new Set([...ratios, 1])].map((ratio) => {
        const fitted = grown([...centre(now), 0, 0], ratio * then[2] / 2, ratio * then[3] / 2);
        return (box) => mapped(box, then, fitted);
      });
      return isSurface(this.#chain[0].element) ? [...centred, withCorner] : [withCorner, ...centred];
    }
    /** Only a picture can then say which of the guesses is right. */
    get isResized() {
      return this.guesses().length > 1;
    }
    /** @type {(boxes: Rect[]) => Rect[]} */
    carry(boxes) {
      return boxes.map(this.guesses()[0]);
    }
    /** @type {(box: Rect) => Rect} */
    carryOne = (box) => this.carry([box])[0];
    /** @type {(point: Point) => Point} To where it lay at the time of anchoring. */
    carryBack([x, y]) {
      return centre(mapped([x, y, 0, 0], this.carryOne([0, 0, 1, 1]), [0, 0, 1, 1]));
    }
    /** @param {() => Rect} locate Scrolls each ancestor in turn until that box is in the middle of the window. */
    scrollTo(locate) {
      for (const element of ancestry(this.element)) {
        const [x, y] = centre(locate());
        element.scrollBy({ left: x - innerWidth / 2, top: y - innerHeight / 2, behavior: "instant" });
      }
    }
    /** @type {(element: Element) => boolean} */
    holds(element) {
      return ancestry(element).includes(this.element);
    }
  };

  // engine/ports.js
  function over(port, listener, codeOnClose) {
    let hasAnswered = false;
    port.onMessage.addListener((reply) => {
      hasAnswered = true;
      listener.onReply(reply);
    });
    port.onDisconnect.addListener(() => {
      const cause = chrome.runtime?.lastError?.message ?? "The connection was closed.";
      listener.onClose(new EngineError(codeOnClose(hasAnswered), cause));
    });
    return { send: (message) => port.postMessage(message), close: () => port.disconnect() };
  }
  function openPort(name, listener) {
    if (!chrome.runtime?.id) throw new EngineError("extension-reloaded", "The extension was updated.");
    return over(chrome.runtime.connect({ name }), listener, () => "worker-stopped");
  }

  // engine/engine.js
  var RECOVERABLE = ["worker-stopped", "host-stopped"];
  var TRIES = 3;
  var Engine = class {
    /** @type {"native" | "wasm" | undefined} Which took the latest request. */
    core;
    #client = new Client(
      ({ onReply, onClose }) => openPort("engine", {
        onClose,
        onReply: ({ core, ...reply }) => {
          this.core = core;
          onReply(reply);
        }
      })
    );
    /**
     * @template {Request} R
     * @param {R} request
     * @param {AskOptions} [options]
     * @returns {Promise<ReplyTo<R>>} Rejects with an {@link EngineError}.
     */
    async ask(request, options2) {
      for (let tries = 1; ; tries++) {
        try {
          return await this.#client.ask(request, options2);
        } catch (error) {
          if (tries === TRIES || !(error instanceof EngineError && RECOVERABLE.includes(error.code)))
            throw error;
        }
      }
    }
    /** The host ends soon after the last user of it has closed. */
    close() {
      this.#client.close();
    }
  };

  // page/watch/look.js
  var engine = new Engine();
  async function look(request) {
    for (; ; ) {
      try {
        if (request.capture) await untilVisible();
        return await engine.ask({ type: "look", ...request });
      } catch (error) {
        const code = error instanceof EngineError && error.code;
        if (code === "no-board") return void 0;
        if (code !== "tab-hidden") throw error;
        await sleep(250);
      }
    }
  }

  // shared/looks.js
  var VERSION = 1;
  var MOST_LOOKS = 30;
  var looksIn = (stored) => stored?.version === VERSION ? stored.looks : [];
  function withLook(stored, { look: look2, replaces }) {
    if (stored && stored.version > VERSION) return stored;
    const others = looksIn(stored).filter((_, index) => index !== replaces);
    return { version: VERSION, looks: [...others, look2].slice(-MOST_LOOKS) };
  }

  // page/watch/looks.js
  var looks = [];
  async function loadLooks() {
    const [stored] = await recall("looks").catch(() => []);
    looks = looksIn(stored);
    return stored;
  }
  async function remember(board, picture, facts) {
    const [stored, { image, capture }] = [await loadLooks(), picture.request()];
    const remembered = await engine.ask({
      type: "remember",
      ...{ image, capture, looks },
      board: puzzleOn(board).moved(picture.fromPage),
      facts: facts.map((fact) => movedFact(fact, picture.fromPage))
    });
    const next = withLook(stored, remembered);
    looks = looksIn(next);
    keep("looks", next);
  }

  // page/read/paint.js
  var DETAILS = ["fill", "own", "deep"];
  var COLOR = /(?:rgba?|oklch|oklab|lab|lch|color)\([^()]*\)/g;
  var SHAPES = /* @__PURE__ */ new Set(["rect", "circle", "ellipse", "path", "polygon", "use"]);
  var FAINT = 0.3;
  var paints = /* @__PURE__ */ new WeakMap();
  var parsedColors = /* @__PURE__ */ new Map();
  var swatch;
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
      channels = [...swatch?.getImageData(0, 0, 1, 1).data ?? [0, 0, 0, 0]];
    }
    if (parsedColors.size > 1e3) parsedColors.clear();
    parsedColors.set(color, channels);
    return channels;
  }
  var isSolid = (color) => rgba(color)[3] >= FAINT * 255;
  var shows = (paint) => paint.includes("url(") || (paint.match(COLOR) ?? []).some(isSolid);
  function fillOf(element, style) {
    if (!SHAPES.has(element.localName)) return isSolid(style.backgroundColor) ? style.backgroundColor : "";
    if (Number(style.fillOpacity) < FAINT) return "";
    const id = style.fill.match(/^url\("?#(.*?)"?\)/)?.[1];
    const stops = id ? element.ownerDocument.getElementById(id)?.querySelectorAll("stop") : void 0;
    const fill = stops?.length ? [...stops].map((stop) => getComputedStyle(stop).stopColor).join() : style.fill;
    return shows(fill) ? fill : "";
  }
  var imageOf = ({ backgroundImage: image, backgroundPosition: position }) => image.includes("url(") ? image + position : shows(image) ? image : "";
  function paintOf(part) {
    let paint = paints.get(part);
    if (paint) return paint;
    const { element } = part;
    const style = getComputedStyle(element);
    const fill = fillOf(element, style);
    const source = (
      /** @type {HTMLImageElement} */
      element.currentSrc
    );
    const reference = element.namespaceURI?.endsWith("svg") && (element.getAttribute("href") ?? element.getAttribute("xlink:href"));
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
  var paintsWithin = (part) => subtree(part).filter(isVisible).map(paintOf);
  var lookOf = (part, detail) => detail === "deep" ? paintsWithin(part).map((paint) => paint.own).join("") : paintOf(part)[detail];
  var textOf = (part) => [...new Set(paintsWithin(part).map((paint) => paint.text))].join("");
  function mainColor(look2) {
    const colors = (look2.match(COLOR) ?? []).filter(isSolid).map((color) => rgba(color).slice(0, 3));
    const chroma = (rgb) => Math.max(...rgb) - Math.min(...rgb);
    const [best] = colors.sort((a, b) => chroma(b) - chroma(a));
    const isPictured = new RegExp("url\\(|hue-rotate|\\p{Emoji_Presentation}", "u").test(look2) && (!best || chroma(best) < 16);
    return best && !isPictured ? [best[0], best[1], best[2]] : void 0;
  }
  function isRound(part) {
    const [, , width, height] = part.box;
    if (Math.abs(width - height) > 0.2 * width) return false;
    return subtree(part).some((inner) => {
      const { style, own } = paintOf(inner);
      const radius = style.borderTopLeftRadius;
      const share = Number.parseFloat(radius) / (radius.includes("%") ? 100 : inner.box[2]);
      const isBall = share >= 0.4 || ["circle", "img", "image"].includes(inner.element.localName);
      return own !== "" && inner.box[2] > 0.6 * width && (isBall || new RegExp("\\p{Emoji_Presentation}", "u").test(own));
    });
  }

  // page/watch/pictures.js
  var MOST_PIXELS = 7e5;
  var sizeOf = (element) => boxOf(element).slice(2).map(Math.round);
  function tabPicture(first, ours) {
    let next = first;
    const ignore = ours.map(toCapture);
    return {
      request() {
        const capture = next;
        next = "latest";
        return { source: "picture", image: "", capture, ignore, is_seldom: true };
      },
      toPage: fromCapture,
      fromPage: toCapture,
      layout: () => [captureScale(), innerWidth, innerHeight].join()
    };
  }
  async function canvasPicture(pointOnBoard) {
    await new Promise(requestAnimationFrame);
    const element = elementAt(pointOnBoard());
    if (element?.localName !== "canvas") return void 0;
    const box = boxOf(element);
    const scale = Math.min(devicePixelRatio, Math.sqrt(MOST_PIXELS / (box[2] * box[3])));
    const [width, height] = [Math.round(box[2] * scale), Math.round(box[3] * scale)];
    const copy = Object.assign(document.createElement("canvas"), { width, height });
    const pen = (
      /** @type {CanvasRenderingContext2D} */
      copy.getContext("2d", { willReadFrequently: true })
    );
    const backdrops = ancestry(element).map((link) => getComputedStyle(link).backgroundColor);
    pen.fillStyle = backdrops.find(isSolid) ?? "white";
    pen.fillRect(0, 0, width, height);
    try {
      pen.drawImage(
        /** @type {HTMLCanvasElement} */
        element,
        0,
        0,
        width,
        height
      );
      const [image, layout] = [copy.toDataURL(), [width, height, sizeOf(element)].join()];
      const now = () => element.isConnected ? boxOf(element) : box;
      return {
        request: () => ({ source: "picture", image }),
        toPage: (own) => mapped(own, [0, 0, width, height], now()),
        fromPage: (own) => mapped(own, now(), [0, 0, width, height]),
        layout: () => layout
      };
    } catch {
      return void 0;
    }
  }

  // page/watch/camera.js
  function anchorUnder(boxes) {
    const whole = around(boxes);
    const hit = elementAt(pointOn(boxes)) ?? document.documentElement;
    const spans = (element) => overlap(boxOf(element), whole) > 0.9 * area(whole);
    return new Anchor(ancestry(hit).find(spans) ?? document.documentElement);
  }
  var pointOn = (boxes) => centre(boxes.find((box) => overlap(box, viewport()) > area(box) / 2) ?? boxes[0]);
  var lockOn = (board, picture, is_vouched) => look({ ...picture.request(), board: puzzleOn(board).moved(picture.fromPage), is_vouched });
  var nothing = (is_still) => ({ is_still, is_seldom: false, appearances: [] });
  var Camera = class _Camera {
    /** @type {Watcher["reader"]} */
    reader = "capture";
    /** @type {Board} With the pieces of the last position that came to rest. */
    board;
    /** @type {Anchor} */
    anchor;
    /** @type {object | undefined} The engine's, which holds the board's place in pictures of one layout. */
    #memory;
    #layout = "";
    /** @type {Rect} The corner of the picture that the memory was made from, which moves with the board. */
    #corner = [0, 0, 0, 0];
    /** The player has checked the board, so a reading that differs does not replace it. */
    #isVouched;
    /** Until the first look, which tries whether the canvas can be followed instead. */
    #isNew = true;
    #last = { image: "", repeats: 0, layout: "" };
    /**
     * @param {Board} board In the viewport.
     * @param {Picture} picture
     * @param {object | undefined} memory Of that picture.
     * @param {boolean} isVouched
     */
    constructor(board, picture, memory, isVouched) {
      this.board = board;
      this.anchor = anchorUnder(board.boxes);
      this.#isVouched = isVouched;
      this.#lock(board, picture, memory);
    }
    /** @type {(picture: Picture, region?: Rect, said?: PictureFact[]) => Promise<Camera | undefined>} `said` by the player. */
    static async find(picture, region, said = []) {
      const [layout, facts] = [picture.layout(), said.map((fact) => movedFact(fact, picture.fromPage))];
      const request = { ...picture.request(), region: region && picture.fromPage(region), facts, looks };
      const first = await look(request);
      const cells = first?.board?.reasons[0]?.code === "order" ? first.board.boxes : void 0;
      const order = cells && suggestedOrder(cells.map((cell) => picture.toPage(cell)));
      const { board, memory } = (order ? await look({ ...request, order }) : first) ?? {};
      if (!board || layout !== picture.layout()) return void 0;
      return new _Camera(puzzleOn(board).moved(picture.toPage), picture, memory, false);
    }
    /**
     * On a board that the player has checked. Nothing where it has been resized since, and cannot be found.
     * @type {(board: Board, anchor: Anchor, picture: Picture) => Promise<Camera | undefined>}
     */
    static async vouched(board, anchor, picture) {
      const camera = new _Camera(puzzleOn(board).moved(anchor.carryOne), picture, void 0, true);
      if (anchor.isResized) {
        [camera.board, camera.anchor] = [board, anchor];
        return await camera.#relocate(picture) ? camera : void 0;
      }
      camera.#memory = (await lockOn(camera.board, picture, true))?.memory;
      return camera;
    }
    boxes() {
      return this.anchor.carry(this.board.boxes);
    }
    /** @type {(board: Board, picture: Picture, memory: object | undefined) => void} */
    #lock(board, picture, memory) {
      [this.board, this.anchor, this.#memory] = [board, anchorUnder(board.boxes), memory];
      [this.#corner, this.#layout] = [picture.toPage([0, 0, 0, 0]), this.#layoutOf(picture)];
    }
    /** @param {Picture} picture */
    #layoutOf(picture) {
      const size = boxOf(this.anchor.element).slice(2).map(Math.round);
      return this.reader === "canvas" ? picture.layout() : `${picture.layout()} ${size}`;
    }
    /** @type {Watcher["look"]} */
    async look(ours, arrivals) {
      const copy = () => canvasPicture(() => pointOn(this.boxes()));
      if (this.#isNew) await this.#tryCanvas(await copy());
      const at = Date.now();
      const picture = this.reader === "canvas" ? await copy() : tabPicture("new", ours);
      if (!picture) return { glimpse: nothing(true), at, isRepeat: false };
      const layout = this.#layoutOf(picture);
      const isSteady = layout === this.#last.layout;
      this.#last.layout = layout;
      if (layout !== this.#layout) {
        const isFound = isSteady && await this.#relocate(picture);
        return { glimpse: nothing(isSteady && !isFound), at, isRepeat: false };
      }
      const [request, before] = [picture.request(), this.boxes()];
      this.#last.repeats = request.image && request.image === this.#last.image ? this.#last.repeats + 1 : 0;
      this.#last.image = request.image;
      const corner = this.anchor.carryOne(this.#corner);
      const origin = request.capture && centre(picture.fromPage(corner));
      const looked = await look({ ...request, origin, arrivals, looks, memory: this.#memory });
      const hasMoved = layout !== this.#layoutOf(picture) || !coincide(before[0], this.boxes()[0]);
      if (!looked || hasMoved && request.capture) return { glimpse: nothing(false), at, isRepeat: false };
      const glimpse = await this.#take(looked, picture, corner);
      return { glimpse, at: looked.taken_at ?? at, isRepeat: this.#last.repeats > 1 };
    }
    /** @type {(looked: Looked, picture: Picture, corner: Rect) => Promise<Glimpse>} */
    async #take({ board, glimpse, memory }, picture, corner) {
      this.#memory = memory;
      const fresh = board && puzzleOn(board).moved(picture.toPage);
      if (fresh?.confident) {
        this.#lock({ ...fresh, boxes: steadied(fresh.boxes, this.boxes()) }, picture, memory);
        [this.#corner, this.#isVouched] = [corner, false];
      } else if (fresh && !glimpse.level && !puzzleOn(fresh).liesLike(this.#carried())) {
        if (await this.#lockOnAny([puzzleOn(this.board).laidLike(fresh)], picture)) return nothing(false);
      }
      if (glimpse.level && glimpse.is_still)
        this.board = /** @type {Board} */
        { ...this.board, ...glimpse.level };
      return glimpse;
    }
    #carried() {
      return puzzleOn(this.board).moved(this.anchor.carryOne);
    }
    /** @param {Picture | undefined} copy The player may have moved since the board was read, so it has to show the same. */
    async #tryCanvas(copy) {
      this.#isNew = false;
      if (!copy) return;
      this.reader = "canvas";
      if (this.#isVouched) {
        if (await this.#lockOnAny([this.#carried()], copy)) return;
      } else {
        const fresh = await _Camera.find(copy);
        if (fresh?.board.confident && puzzleOn(fresh.board).liesLike(this.#carried()))
          return this.#lock(fresh.board, copy, fresh.#memory);
      }
      this.reader = "capture";
    }
    /** @type {(picture: Picture) => Promise<boolean>} Finds the board again at another size, with its corrections. */
    async #relocate(picture) {
      const [fresh, puzzle] = [await _Camera.find(picture), puzzleOn(this.board)];
      if (this.#isVouched || !fresh?.board.confident) {
        const places = [fresh && puzzle.laidLike(fresh.board), ...this.anchor.guesses().map(puzzle.moved)];
        if (await this.#lockOnAny(places, picture)) return true;
      }
      if (!fresh?.board.confident) return false;
      this.#isVouched = false;
      this.#lock(fresh.board, picture, fresh.#memory);
      return true;
    }
    /** @type {(boards: (Board | undefined)[], picture: Picture) => Promise<boolean>} On the first that the picture bears out. */
    async #lockOnAny(boards, picture) {
      const layout = this.#layoutOf(picture);
      const inPicture = boards.flatMap((board) => board ? [puzzleOn(board).moved(picture.fromPage)] : []);
      for (const board of inPicture) {
        const locked = await look({ ...picture.request(), board, is_vouched: this.#isVouched });
        if (!locked || locked.is_contradicted || layout !== this.#layoutOf(picture)) continue;
        this.#lock(puzzleOn(board).moved(picture.toPage), picture, locked.memory);
        return true;
      }
      return false;
    }
  };

  // page/read/tiles.js
  var MIN_SIDE = 16;
  var MAX_TILES = 400;
  var SNAP = 0.12;
  function findTiles(parts) {
    const squarish = parts.filter(
      ({ box }) => Math.min(box[2], box[3]) >= MIN_SIDE && isNear(box[2], box[3], 0.55)
    );
    const boards = [...Map.groupBy(squarish, (part) => part.path).values()].filter((siblings) => siblings.length >= 3 && siblings.length <= MAX_TILES).flatMap(
      (siblings) => clusters(
        siblings,
        ({ box }) => box[2],
        (first, width) => isNear(first, width, 0.15)
      )
    ).flatMap((alike) => readFamily(alike.filter(isVisible)));
    const size = ({ boxes }) => boxes.length * area(boxes[0]);
    return boards.sort((a, b) => size(b) - size(a))[0];
  }
  function readFamily(tiles) {
    if (tiles.length < 3) return [];
    const board = readLattice(tiles);
    if (board) return [board];
    const root = commonAncestor(tiles);
    const branchOf = (part) => part.parent && part.parent !== root ? branchOf(part.parent) : part;
    return [...Map.groupBy(tiles, branchOf).values()].flatMap(readFamily);
  }
  function lines(values, side) {
    const found = clusters(
      values,
      (value) => value,
      (first, value) => value - first < SNAP * side
    ).map(median);
    const pitch = (found[found.length - 1] - found[0]) / (found.length - 1);
    const isEven = found.every((line, index) => Math.abs(line - found[0] - index * pitch) < SNAP * side);
    return found.length > 1 && isEven && pitch > 0.8 * side && pitch < 1.5 * side ? found : void 0;
  }
  var nearest = (lines2, value) => Math.round((value - lines2[0]) / (lines2[1] - lines2[0]));
  function readLattice(tiles) {
    const [across, down] = [2, 3].map((side) => median(tiles.map(({ box }) => box[side])));
    const columns2 = lines(
      tiles.map(({ box }) => centre(box)[0]),
      across
    );
    const rows = lines(
      tiles.map(({ box }) => centre(box)[1]),
      down
    );
    if (!columns2 || !rows) return void 0;
    const [width, height] = [columns2.length, rows.length];
    if (tiles.length < width * height - 1) return void 0;
    const cells = tiles.map(
      ({ box }) => nearest(rows, centre(box)[1]) * width + nearest(columns2, centre(box)[0])
    );
    const level = numbered(tiles, cells, width, height) ?? pictured(tiles, cells, width, height);
    const boxes = rows.flatMap(
      (y) => columns2.map((x) => (
        /** @type {Rect} */
        [x - across / 2, y - down / 2, across, down]
      ))
    );
    return level && { level, boxes, root: commonAncestor(tiles).element };
  }
  function laidOut(values, cells, count) {
    const tiles = Array(count).fill(0);
    for (const [index, cell] of cells.entries()) tiles[cell] ||= values[index];
    return tiles;
  }
  var isPermutation = (tiles) => new Set(tiles).size === tiles.length && tiles.every((tile) => tile < tiles.length);
  function numbered(tiles, cells, width, height) {
    const numbers = tiles.map((tile) => Number(textOf(tile).match(/^\d+$/)?.[0] ?? 0));
    const laid = laidOut(numbers, cells, width * height);
    const isCounting = laid.every((tile, cell) => tile === cell + 1);
    const board = laid.map((tile) => tile === laid.length && !laid.includes(0) ? 0 : tile);
    return !isCounting && isPermutation(board) ? { width, height, tiles: board } : void 0;
  }
  function pictureOffset(tile) {
    for (const part of subtree(tile).filter(isVisible)) {
      const { backgroundImage, backgroundPositionX, backgroundPositionY } = paintOf(part).style;
      if (part !== tile && part.element.localName === "img" && part.box[2] > 1.5 * tile.box[2]) {
        return [tile.box[0] - part.box[0], tile.box[1] - part.box[1]];
      }
      if (backgroundImage === "none") continue;
      const [x, y] = [backgroundPositionX, backgroundPositionY].map(
        (place) => Number.parseFloat(place) * (place.endsWith("%") ? 1 : -1)
      );
      return [x, y];
    }
    return void 0;
  }
  function pictured(tiles, cells, width, height) {
    const offsets = tiles.map(pictureOffset);
    const [columns2, rows] = [0, 1].map(
      (axis) => clusters(
        offsets.flatMap((offset) => offset?.[axis] ?? []),
        (value) => value,
        (first, value) => value - first < 2
      ).map(median)
    );
    if (columns2.length !== width || rows.length !== height) return void 0;
    const homes = offsets.map(
      (offset) => offset ? nearest(rows, offset[1]) * width + nearest(columns2, offset[0]) + 1 : 0
    );
    const laid = laidOut(homes, cells, width * height);
    const gap = laid.findIndex((_, cell) => !laid.includes(cell + 1));
    const number = (home) => home > gap ? home - 1 : home;
    const board = laid.map(number);
    if (gap < 0 || !isPermutation(board)) return void 0;
    const goal = board.map((_, cell) => cell === gap ? 0 : number(cell + 1));
    return { width, height, tiles: board, ...gap < board.length - 1 && { goal } };
  }

  // page/watch/dom-tiles.js
  function readTiles(parts, region, isWanted) {
    const first = findTiles(parts.filter(({ box }) => !region || holds(region, centre(box))));
    if (!first || !isWanted(first.boxes)) return void 0;
    let last = { boxes: (
      /** @type {Rect[]} */
      []
    ), said: "" };
    return {
      board: { kind: "tiles", ...first.level, boxes: first.boxes, doubts: [], reasons: [], confident: true },
      anchor: new Anchor(first.root),
      reader: "markup",
      boxes() {
        return this.anchor.carry(this.board.boxes);
      },
      async look() {
        const now = scan(this.anchor.element);
        const boxes = now.map(({ box }) => box);
        const is_still = boxes.length === last.boxes.length && boxes.every((box, i) => coincide(box, last.boxes[i], 0.5));
        const found = findTiles(now);
        const seen = found?.level.width === first.level.width && found.boxes.length === first.boxes.length ? found : void 0;
        if (seen && is_still)
          [this.board, this.anchor] = [{ ...this.board, boxes: seen.boxes }, new Anchor(seen.root)];
        const level = seen && { kind: (
          /** @type {const} */
          "tiles"
        ), ...seen.level };
        const glimpse = { level, is_still, is_seldom: false, appearances: [] };
        const [before, said] = [last.said, JSON.stringify(glimpse)];
        last = { boxes, said };
        return { glimpse, at: Date.now(), isRepeat: said === before };
      }
    };
  }

  // page/read/covers.js
  var COVERED = 0.9;
  var BEHIND = 0.6;
  var SIGN = 0.3;
  var WIDER = 1.08;
  function coversOf(tubes, pieces) {
    const cloths = tubes.map(
      (tube, index) => clothsOn(
        tube,
        pieces.filter((piece) => piece.tube === index)
      )
    );
    const isGlass = (cloth) => cloths.every((own) => own.some((other) => paintOf(other).own === paintOf(cloth).own));
    return tubes.map(({ box }, index) => {
      const inFront = cloths[index].length > 0 ? ancestry(elementAt(centre(box)) ?? document.body) : [];
      const cloth = cloths[index].find((own) => inFront.includes(own.element) && !isGlass(own));
      if (!cloth) return void 0;
      const signs = subtree(cloth).filter((part) => area(part.box) < SIGN * area(cloth.box) && isVisible(part));
      return { rgb: signs.map((sign) => mainColor(paintOf(sign).fill)).find(Boolean) };
    });
  }
  function isCutOut(part) {
    const { maskImage, clipPath } = paintOf(part).style;
    return maskImage !== "none" || clipPath !== "none";
  }
  function clothsOn({ box, parts: [own] }, pieces) {
    const outside = ancestry(own.element);
    const isOverTube = ({ part }) => overlap(part.box, box) > COVERED * area(box);
    const hidesUnits = ({ part, width }) => {
      const isBehind = (unit) => WIDER * unit.width < width && paintOf(unit.part).own !== "" && !subtree(part).includes(unit.part);
      return pieces.filter(isBehind).length > 1;
    };
    const hidesTube = pieces.some(
      ({ part, isInside }) => !isInside && part.path === own.path && overlap(part.box, box) > BEHIND * area(box)
    );
    const cloths = pieces.filter((piece) => isOverTube(piece) && paintOf(piece.part).own && !isCutOut(piece.part)).filter((piece) => {
      if (piece.part === own) return hidesTube;
      return piece.isInside ? hidesUnits(piece) : !outside.includes(piece.part.element);
    });
    return cloths.map(({ part }) => part);
  }

  // page/read/locks.js
  var FOR_SALE = /[🔒🔐🔓+＋➕▶📺🎬锁]|lock|\bads?\b|广告/iu;
  function marksOn(tube) {
    return tube.parts.flatMap(subtree).filter(isVisible).flatMap((part) => {
      const { own, text, style } = paintOf(part);
      const isIcon = (own.includes("url(") || part.element.localName === "svg") && part.box[3] < 0.5 * tube.box[3];
      const isDisabled = style.cursor === "not-allowed" || part.element.matches(":disabled, [aria-disabled=true]");
      const isForSale = FOR_SALE.test(text) || FOR_SALE.test(part.element.ariaLabel ?? "");
      return [isIcon && `icon ${own}`, isDisabled && "disabled", isForSale && "for sale"].filter(
        (mark) => mark !== false
      );
    });
  }
  function lockedTubes(tubes, isEmpty) {
    const shapeOf = ({ parts }) => {
      const { borderBottomLeftRadius, borderBottomRightRadius } = paintOf(parts[0]).style;
      return `shape ${[borderBottomLeftRadius, borderBottomRightRadius].sort()}`;
    };
    const marks2 = tubes.map((tube) => [...marksOn(tube), shapeOf(tube)]);
    const ordinary = new Set(marks2.filter((_, index) => !isEmpty[index]).flat());
    if (marks2.every((own, index) => !isEmpty[index] || own.includes("disabled"))) ordinary.add("disabled");
    return [...tubes.keys()].filter(
      (index) => isEmpty[index] && marks2[index].some((mark) => !ordinary.has(mark))
    );
  }

  // page/read/sideways.js
  var LEAST_LENGTH = 1.8;
  var loadOf = (part) => subtree(part).slice(1).filter((inner) => inner.box[2] > 0 && inner.box[2] < part.box[2] / 2 && isVisible(inner)).map(({ box }) => box);
  function lying(parts) {
    const flat = parts.filter(({ box }) => box[2] > LEAST_LENGTH * box[3]);
    const loaded = flat.filter((part) => loadOf(part).length > 1);
    if (flat.length < 3 || loaded.length < 2) return [];
    const reach = (part) => {
      const [[, top2, , height], middle] = [around([part.box, ...loadOf(part)]), centre(part.box)[1]];
      return Math.max(middle - top2, top2 + height - middle) - part.box[3] / 2;
    };
    const margin = median(loaded.map(reach));
    const isOneRow = loaded[0].box[2] > LEAST_LENGTH * (loaded[0].box[3] + 2 * margin);
    return isOneRow ? flat.map((part) => ({ box: grown(part.box, 0, margin), parts: [part] })) : [];
  }
  var lyingAgain = (parts, shape) => parts.filter((part) => part.box[2] > LEAST_LENGTH * part.box[3] && isVisible(part)).map((part) => ({ box: grown(part.box, 0, (shape * part.box[2] - part.box[3]) / 2), parts: [part] }));
  function waysOf2(tubes) {
    const middleOf = ({ box }) => centre(box)[0];
    const [columns2, [middle]] = [
      clusters(tubes, middleOf, (first, x) => x - first < tubes[0].box[2] / 2),
      centre(around(tubes.map(({ box }) => box)))
    ];
    if (columns2.length === 2) return tubes.map((tube) => middleOf(tube) < middle ? 1 : -1);
    const leanings = tubes.flatMap(
      (tube) => loadOf(tube.parts[0]).map((box) => centre(box)[0] - middleOf(tube))
    );
    const leaning = leanings.reduce((sum, own) => sum + own, 0) / leanings.length;
    return tubes.map(() => leaning > tubes[0].box[2] / 50 ? -1 : 1);
  }
  var Upright = class _Upright {
    /** @type {Tube[]} */
    tubes;
    /** @type {Part[]} */
    parts;
    #lying;
    #ways;
    /**
     * @param {Tube[]} tubes
     * @param {number[]} ways
     */
    constructor(tubes, ways) {
      this.#lying = tubes;
      this.#ways = ways;
      this.tubes = tubes.map(({ box, parts: [part] }, index) => {
        const frame = this.#frame(index);
        const stood = (part2, parent) => {
          const [x, , length, thickness] = part2.box;
          const fromEnd = ways[index] > 0 ? x - box[0] : box[0] + box[2] - x - length;
          const copy = {
            ...part2,
            parent,
            box: [centre(frame)[0] - thickness / 2, -fromEnd - length, thickness, length]
          };
          copy.children = part2.children.map((child) => stood(child, copy));
          return copy;
        };
        return { box: frame, parts: [stood(part, part.parent)] };
      });
      this.parts = this.tubes.flatMap(({ parts }) => subtree(parts[0]));
    }
    /** @param {Tube[]} tubes */
    static of(tubes) {
      const ordered = inReadingOrder(tubes);
      return new _Upright(ordered, waysOf2(ordered));
    }
    /** @type {(index: number) => Rect} They stand well apart, on the line y = 0. */
    #frame(index) {
      const [, , length, thickness] = this.#lying[index].box;
      return [3 * index * this.#lying[0].box[3], -length, thickness, length];
    }
    /** @type {(box: Rect) => Rect} Where a box in one of these tubes lies on the page. */
    laidDown = (box) => {
      const index = Math.max(
        0,
        this.tubes.findLastIndex((tube2) => tube2.box[0] <= centre(box)[0])
      );
      const [{ box: tube }, fromEnd] = [this.#lying[index], -box[1] - box[3]];
      const x = this.#ways[index] > 0 ? tube[0] + fromEnd : tube[0] + tube[2] - fromEnd - box[3];
      if (box[2] > 1.5 * tube[3]) return around(this.#lying.map((own) => own.box));
      const isWhole = box[2] >= tube[3];
      return [x, centre(tube)[1] + (isWhole ? 0 : this.#rise) - box[2] / 2, box[3], box[2]];
    };
    /** How far the pieces' middles are from their tubes'. */
    get #rise() {
      return median(
        this.#lying.flatMap(({ box, parts }) => loadOf(parts[0]).map((own) => centre(own)[1] - centre(box)[1]))
      );
    }
  };

  // page/read/racks.js
  var MIN_WIDTH = 10;
  var MAX_TUBES = 80;
  var MAX_CELLS = 1200;
  function findRacks(parts) {
    const sized = parts.filter(
      ({ box }) => box[2] >= MIN_WIDTH && box[3] >= MIN_WIDTH && (box[2] < innerWidth / 2 || box[2] > 2 * box[3])
    );
    const racks = [];
    for (const [path, siblings] of Map.groupBy(sized, (part) => part.path)) {
      if (siblings.length < 2 || siblings.length > MAX_CELLS) continue;
      for (const alike of clusters(
        siblings,
        ({ box }) => box[2],
        (first, width) => isNear(first, width, 0.2)
      )) {
        const shown = alike.filter(isVisible);
        racks.push(
          { path, form: "standing", tubes: standing(shown) },
          { path, form: "lying", tubes: shown.length <= MAX_TUBES ? lying(shown) : [] },
          { path, form: "columns", tubes: columns(shown) }
        );
      }
    }
    return racks.filter(({ tubes }) => tubes.length >= 2 && tubes.length <= MAX_TUBES);
  }
  function standing(parts) {
    const outer = [];
    for (const part of parts.toSorted((a, b) => area(b.box) - area(a.box))) {
      if (outer.length > MAX_TUBES) return [];
      if (!outer.some(({ box }) => overlap(box, part.box) > 0.6 * area(part.box))) outer.push(part);
    }
    const tall = outer.filter(({ box }) => box[3] > 1.15 * box[2]);
    const height = median(tall.map(({ box }) => box[3]));
    const isTube = ({ box }) => box[3] > 1.15 * box[2] && box[3] > 0.45 * height || tall.some((other) => Math.abs(bottom(other.box) - bottom(box)) < 4 && box[3] > 0.2 * height);
    return tall.length < 2 ? [] : outer.filter(isTube).map((part) => ({ box: part.box, parts: [part] }));
  }
  function columns(parts) {
    const height = median(parts.map(({ box }) => box[3]));
    const cells = parts.filter(({ box }) => isNear(box[3], height, 0.25) && box[3] < 1.6 * box[2]);
    const stacks = [];
    for (const column of clusters(
      cells,
      ({ box }) => centre(box)[0],
      (first, x) => x - first < MIN_WIDTH / 2
    )) {
      column.sort((a, b) => a.box[1] - b.box[1]);
      for (const [index, cell] of column.entries()) {
        if (index === 0 || cell.box[1] - bottom(column[index - 1].box) > 0.6 * height) stacks.push([]);
        stacks.at(-1)?.push(cell);
      }
    }
    const tall = stacks.filter((stack) => stack.length > 1);
    if (tall.length < 3 || tall.some((stack) => stack.length !== tall[0].length)) return [];
    return tall.map((stack) => ({ box: around(stack.map(({ box }) => box)), parts: stack }));
  }

  // page/read/bands.js
  var LENGTH = /-?[\d.]+(?:%|px)/g;
  var STOP = new RegExp(`(${COLOR.source})((?: ${LENGTH.source})*)`, "g");
  var INSET = new RegExp(`calc\\([^)]*\\)|${LENGTH.source}`, "g");
  var pixels = (length, whole) => Number.parseFloat(length) * (length.endsWith("%") ? whole / 100 : 1);
  function gradientBands(image, [x, y, width, height]) {
    const layers = [
      ...image.matchAll(
        /linear-gradient\((?:(to top|0deg|360deg|180deg|to bottom), )?((?:rgb|okl|l[ac]|color).*?[)%x])\)/g
      )
    ];
    for (const [, direction = "to bottom", list] of layers) {
      const stops = [...list.matchAll(STOP)].flatMap(
        ([, color, places]) => places.trim().split(" ").map((place) => ({ color, at: pixels(place, height) }))
      );
      if (Number.isNaN(stops[0]?.at)) stops[0].at = 0;
      const bands = [];
      let reached = 0;
      for (const [index, { color, at }] of stops.entries()) {
        const start = Math.max(reached, Number.isNaN(at) ? reached : at);
        const next = stops[index + 1] ?? { color, at: height };
        const end = Number.isNaN(next.at) && index + 2 === stops.length ? height : next.at;
        reached = start;
        if (next.color !== color || !(end - start >= 2) || !isSolid(color)) continue;
        const top2 = ["to bottom", "180deg"].includes(direction) ? y + start : y + height - end;
        bands.push({ box: (
          /** @type {Rect} */
          [x, top2, width, end - start]
        ), color });
      }
      if (bands.length > 0) return bands;
    }
    return [];
  }
  function unclipped(clipPath, box) {
    if (!clipPath.startsWith("inset(")) return box;
    const insets = clipPath.split("round")[0].match(INSET);
    if (!insets) return box;
    const terms = (inset) => inset.replaceAll(" ", "").match(LENGTH) ?? [];
    const [above, below] = [insets[0], insets[2] ?? insets[0]].map(
      (inset) => [...terms(inset)].reduce((sum, term) => sum + pixels(term, box[3]), 0)
    );
    return [box[0], box[1] + above, box[2], box[3] - above - below];
  }

  // page/read/spans.js
  var SIZE_TOLERANCE = 0.12;
  var DRIFT = 0.25;
  function findPieces(tubes, parts) {
    const owners = new Map(
      tubes.flatMap((tube, index) => tube.parts.flatMap(subtree).map((part) => [part, index]))
    );
    const reach = grown(around(tubes.map(({ box }) => box)), 0, 2 * tubes[0].box[2]);
    const pieces = [];
    for (const part of parts) {
      const point = centre(part.box);
      const owner = owners.get(part);
      if (owner === void 0 && !holds(reach, point)) continue;
      const tube = owner ?? tubeUnder(tubes, point);
      if (tube < 0) continue;
      const {
        box,
        parts: [{ depth }]
      } = tubes[tube];
      const [width, height] = [part.box[2] / box[2], part.box[3] / box[2]];
      const isOnAxis = Math.abs(point[0] - centre(box)[0]) < 0.2 * box[2];
      if (!isOnAxis || width < 0.2 || width > 1.7 || part.box[3] < 2 || !isVisible(part)) continue;
      pieces.push({ part, tube, depth: part.depth - depth, isInside: owner !== void 0, width, height });
    }
    return pieces;
  }
  function tubeUnder(tubes, point) {
    const within = tubes.findIndex(({ box }) => holds(box, point));
    return within >= 0 ? within : tubes.findIndex(({ box: [x, y, width] }) => holds([x, y - 1.5 * width, width, 1.5 * width], point));
  }
  function unitKinds(pieces) {
    const bySize = (pieces2, size) => clusters(
      pieces2,
      (piece) => piece[size],
      (first, value) => isNear(first, value, SIZE_TOLERANCE)
    ).filter((alike) => alike.length > 1);
    const kinds = [];
    for (const level of Map.groupBy(pieces, ({ depth, isInside }) => `${depth} ${isInside}`).values()) {
      for (const alike of bySize(level, "width")) {
        const kind = {
          depth: alike[0].depth,
          isInside: alike[0].isInside,
          width: median(alike.map(({ width }) => width))
        };
        const even = bySize(alike, "height").filter((same) => same.length > 3 && same.length < alike.length);
        for (const height of [void 0, ...even.map((same) => median(same.map((piece) => piece.height)))]) {
          kinds.push(...DETAILS.map((detail) => ({ ...kind, height, detail })));
        }
        if (new Set(alike.map(({ tube }) => tube)).size > alike.length / 2)
          kinds.push({ ...kind, detail: "bands" });
      }
    }
    return kinds;
  }
  function sight(tubes, pieces, kind, covers) {
    const isFollowing = kind.fixtures !== void 0;
    const tolerance = isFollowing ? DRIFT : SIZE_TOLERANCE;
    const units = pieces.filter(
      ({ depth, isInside, width, height }) => depth === kind.depth && isInside === kind.isInside && isNear(width, kind.width, tolerance) && isNear(height, kind.height ?? height, tolerance)
    );
    const found = tubes.map(
      (_, index) => units.filter(({ tube }) => tube === index && !covers[index]).flatMap(({ part }) => spansOf(part, kind.detail))
    );
    const fixtures = kind.fixtures ?? fixturesIn(tubes, found);
    const stacks = found.map((spans) => stacked(spans.filter(({ look: look2 }) => !fixtures.includes(look2))));
    if (stacks.includes(void 0) || stacks.flat().length < 2 && !isFollowing) return void 0;
    const sighting = {
      tubes: tubes.map(({ box }, index) => ({ box, spans: stacks[index] ?? [], cover: covers[index] })),
      round: units.filter(({ part }) => isRound(part)).length > stacks.flat().length / 2
    };
    return { sighting, kind: { ...kind, fixtures } };
  }
  function spansOf(part, detail) {
    const { style } = paintOf(part);
    if (detail === "bands") {
      const [x, y, width, height] = part.box;
      const [above, below] = [style.borderTopWidth, style.borderBottomWidth].map(Number.parseFloat);
      const bands = gradientBands(style.backgroundImage, [x, y + above, width, height - above - below]);
      return bands.map(({ box, color }) => ({ box, look: color, rgb: mainColor(color), hidden: false }));
    }
    const hidden = new RegExp("^\\P{L}{0,3}[?？❓❔]\\P{L}{0,3}$", "u").test(textOf(part));
    const look2 = hidden ? "?" : lookOf(part, detail);
    return look2 ? [{ box: unclipped(style.clipPath, part.box), look: digest(look2), rgb: mainColor(look2), hidden }] : [];
  }
  function digest(look2) {
    if (look2.length < 200) return look2;
    let hash = 0;
    for (let index = 0; index < look2.length; index++) hash = Math.imul(hash, 31) + look2.charCodeAt(index) | 0;
    return `${look2.length}:${hash}`;
  }
  function fixturesIn(tubes, found) {
    const depthIn = (span, tube) => span.box[1] - tubes[tube].box[1];
    const isFixture = (span) => found.every((spans, tube) => {
      const twins = spans.filter(({ look: look2 }) => look2 === span.look);
      return twins.length === 1 && Math.abs(depthIn(twins[0], tube) - depthIn(span, 0)) < 3;
    });
    return tubes.length > 2 ? found[0].filter(isFixture).map(({ look: look2 }) => look2) : [];
  }
  function stacked(spans) {
    const sorted = spans.toSorted((a, b) => b.box[1] - a.box[1]);
    const stack = [];
    for (const [index, span] of sorted.entries()) {
      const [x, y, width] = span.box;
      const below = sorted[index - 1]?.box;
      if (below && below[1] - y < 2) return void 0;
      const reachesFloor = below && bottom(span.box) >= bottom(below) - 1;
      stack.push(reachesFloor ? { ...span, box: (
        /** @type {Rect} */
        [x, y, width, below[1] - y]
      ) } : span);
    }
    return stack;
  }

  // page/watch/vanished.js
  var looksIn2 = (tubes) => tubes.flatMap(({ spans }) => spans.map(({ look: look2 }) => look2));
  function withVanished(present, isPresent, before) {
    if (before.length !== isPresent.length) return void 0;
    const [fullest] = before.toSorted((a, b) => b.spans.length - a.spans.length);
    const lost = looksIn2(before);
    for (const look2 of looksIn2(present.tubes)) {
      if (!lost.includes(look2)) return void 0;
      lost.splice(lost.indexOf(look2), 1);
    }
    const shown = [...present.tubes];
    const tubes = before.map((old, index) => {
      if (isPresent[index]) return shown.shift();
      const look2 = lost.includes(old.spans[0]?.look) ? old.spans[0].look : lost[0];
      const sample = before.flatMap(({ spans }) => spans).find((span) => span.look === look2);
      const taken = fullest.spans.filter(() => lost.includes(look2) && lost.splice(lost.indexOf(look2), 1));
      return sample && taken.length === fullest.spans.length ? { box: fullest.box, spans: taken.map(({ box }) => ({ ...sample, box })) } : void 0;
    });
    const whole = tubes.filter((tube) => tube !== void 0);
    return lost.length === 0 && whole.length === tubes.length ? { ...present, tubes: inOneRow(whole) } : void 0;
  }
  var inOneRow = (tubes) => tubes.map((tube, index) => {
    const move = (box) => shifted(box, 3 * index * tubes[0].box[2] - tube.box[0], -tube.box[1] - tube.box[3]);
    return {
      ...tube,
      box: move(tube.box),
      spans: tube.spans.map((span) => ({ ...span, box: move(span.box) }))
    };
  });

  // page/watch/dom-tubes.js
  var HELD_MS = 600;
  var HIGHEST_LIFT = 0.45;
  function isAt({ box }, home) {
    const [[x, y], [homeX, homeY]] = [centre(box), centre(home)];
    return Math.abs(x - homeX) < 0.3 * home[2] && Math.abs(y - homeY) < HIGHEST_LIFT * home[3] && isNear(box[2], home[2], 0.25);
  }
  var tubesAt = (tubes, homes) => homes.map((home) => tubes.find((tube) => isAt(tube, home)));
  var shapesIn = ({ spans }) => spans.map(({ box }) => (box[3] / box[2]).toFixed(1)).join();
  var contentsOf = (tube) => tube.spans.map(({ look: look2 }) => look2) + shapesIn(tube);
  function appearanceOf(tube, home) {
    const parts = tube.parts.flatMap(subtree);
    const effects = [...parts, ...parts[0].parent ? [parts[0].parent] : []].map((part) => {
      const { borderLeftColor, boxShadow, outlineStyle, filter, opacity, stroke, backgroundColor } = paintOf(part).style;
      return [borderLeftColor, boxShadow, outlineStyle, filter, opacity, stroke, backgroundColor];
    });
    return [effects, parts.map(({ box }) => Math.round(box[1] - home[1]))].join();
  }
  function raisedTube(tubes) {
    const feet = tubes.map(({ box }) => bottom(box));
    const levelWith = (foot) => feet.filter((other) => Math.abs(other - foot) < 2).length;
    const [alone, ...others] = [...feet.keys()].filter((index) => levelWith(feet[index]) === 1);
    if (alone === void 0 || others.length > 0) return -1;
    const isItsRow = (foot) => foot > feet[alone] && foot - feet[alone] < HIGHEST_LIFT * tubes[alone].box[3] && levelWith(foot) > 2;
    return feet.some(isItsRow) ? alone : -1;
  }
  var fillOf2 = ({ spans }) => spans.reduce((sum, { box }) => sum + box[3] / box[2], 0);
  var isAnimating = (element) => element.getAnimations({ subtree: true }).some(
    ({ playState, effect }) => playState === "running" && effect?.getComputedTiming().endTime !== Infinity
  );
  var isFading = (element) => element.getAnimations({ subtree: true }).some((own) => /^(background-color|fill)$/.test(Reflect.get(own, "transitionProperty")));
  var DomTubes = class {
    /** @type {Watcher["reader"]} */
    reader = "markup";
    board;
    anchor;
    #rack;
    #kind;
    #memory;
    /** @type {object | undefined} Kept only once the board is still, or each shade of a fade would become a colour. */
    #nextMemory;
    /** For each home, its tube's place in the rack's reading order. The rack may also hold locked tubes. */
    #ranks;
    /** For tubes on their sides. */
    #ways;
    /** What the homes were found for. */
    #layout;
    /** @type {Level | undefined} What the latest sighting showed. */
    #level;
    /** @type {SeenTube[]} Of the latest sighting that showed every unit. */
    #wholeTubes = [];
    /** Until then, a tube may have been picked up before it could be seen at rest. */
    #hasStoodLevel = false;
    #last = { seen: "", since: 0, said: "" };
    /**
     * @param {Proposal} proposal
     * @param {Board} board
     * @param {object} memory
     */
    constructor({ rack, kind, root }, board, memory) {
      const ordered = inReadingOrder(rack.tubes);
      this.board = board;
      this.anchor = new Anchor(root.element);
      this.#rack = {
        path: rack.path,
        form: rack.form,
        count: rack.tubes.length,
        shape: board.boxes[0][3] / board.boxes[0][2]
      };
      this.#kind = kind;
      this.#memory = memory;
      this.#ranks = board.boxes.map((home) => ordered.findIndex(({ box }) => isSamePlace(box, home)));
      this.#ways = rack.form === "lying" ? this.#ranks.map((rank) => waysOf2(ordered)[rank]) : void 0;
      this.#layout = this.#layoutNow();
    }
    boxes() {
      return this.anchor.carry(this.board.boxes);
    }
    #layoutNow() {
      return [innerWidth, innerHeight, ...boxOf(this.anchor.element).slice(2).map(Math.round)].join();
    }
    /** @type {(parts: Part[]) => (Tube | undefined)[]} The tube at each home. */
    #place(parts) {
      const { path, form, count, shape } = this.#rack;
      const own = parts.filter((part) => part.path === path);
      const racks = form === "lying" ? [{ tubes: lyingAgain(own, shape) }] : findRacks(own).filter((rack) => rack.form === form && rack.tubes.length <= count);
      const placings = racks.map((rack) => tubesAt(rack.tubes, this.boxes()));
      const [placed = []] = placings.sort((a, b) => b.filter(Boolean).length - a.filter(Boolean).length);
      const whole = racks.find(({ tubes: tubes2 }) => tubes2.length === count);
      const isAtHome = placed.length > 0 && !placed.includes(void 0);
      if (isAtHome) this.#layout = this.#layoutNow();
      if (!whole || this.#layout === this.#layoutNow() || isAnimating(this.anchor.element)) return placed;
      const tubes = this.#ranks.map((rank) => inReadingOrder(whole.tubes)[rank]);
      this.#moveHomes(tubes.map(({ box }) => box));
      this.#layout = this.#layoutNow();
      return tubes;
    }
    /** @type {(tubes: Tube[], parts: Part[], placed: (Tube | undefined)[]) => Sighting | undefined} */
    #sight(tubes, parts, placed) {
      if (tubes.length === 0) return void 0;
      const ways = this.#ways?.filter((_, index) => placed[index]);
      const upright = ways ? new Upright(tubes, ways) : { tubes, parts };
      const pieces = findPieces(upright.tubes, upright.parts);
      return sight(upright.tubes, pieces, this.#kind, ways ? [] : coversOf(tubes, pieces))?.sighting;
    }
    /** @returns {Promise<Seen>} */
    async look() {
      const [at, parts] = [Date.now(), scan(this.anchor.element)];
      const placed = this.#place(parts);
      const [tubes, homes] = [placed.filter((tube) => tube !== void 0), this.boxes()];
      const present = this.#sight(tubes, parts, placed);
      const sighting = tubes.length === homes.length ? present : present && withVanished(present, placed.map(Boolean), this.#wholeTubes);
      const isWhole = sighting !== void 0;
      const seen = JSON.stringify(isWhole ? sighting : parts.map(({ box }) => box.map(Math.round)));
      const hasChanged = seen !== this.#last.seen;
      const is_still = !hasChanged && !(isWhole ? isFading : isAnimating)(this.anchor.element);
      if (!is_still) [this.#last.seen, this.#last.since] = [seen, at];
      if (hasChanged) await this.#read(sighting);
      else if (isWhole) this.#rehome(placed, homes);
      if (is_still) this.#memory = this.#nextMemory ?? this.#memory;
      const raised = isWhole && !this.#hasStoodLevel && !this.#ways ? raisedTube(tubes) : -1;
      this.#hasStoodLevel ||= isWhole && is_still && raised < 0;
      const held = isWhole ? Math.max(raised, this.#shortTube(sighting)) : this.#tubeAway(placed, present);
      const appearances = placed.map((tube, index) => tube ? appearanceOf(tube, homes[index]) : "away");
      const glimpse = {
        level: this.#level,
        is_still,
        is_seldom: false,
        held: held + 1 || void 0,
        appearances
      };
      const [before, said] = [this.#last.said, JSON.stringify(glimpse)];
      this.#last.said = said;
      return { glimpse, at, isRepeat: said === before };
    }
    /** @param {Sighting | undefined} sighting */
    async #read(sighting) {
      const looked = sighting && await look({ source: "markup", sightings: [sighting], memory: this.#memory });
      this.#level = looked?.glimpse.level;
      if (sighting && looked) this.#wholeTubes = sighting.tubes;
      this.#nextMemory = looked?.memory;
    }
    /** @type {(placed: (Tube | undefined)[], others: Sighting | undefined) => number} Some games tilt a selected tube. */
    #tubeAway(placed, others) {
      const before = this.#wholeTubes.filter((_, index) => placed[index]);
      if (!others || before.length !== placed.length - 1) return -1;
      const areAsBefore = others.tubes.every((tube, index) => contentsOf(tube) === contentsOf(before[index]));
      return areAsBefore && Date.now() - this.#last.since > HELD_MS ? placed.indexOf(void 0) : -1;
    }
    /** @type {(sighting: Sighting) => number} A picked-up ball may be drawn outside its tube's element. */
    #shortTube({ tubes }) {
      if (this.#level || this.#wholeTubes.length !== tubes.length) return -1;
      const [short, ...others] = [...tubes.keys()].filter(
        (t2) => shapesIn(tubes[t2]) !== shapesIn(this.#wholeTubes[t2])
      );
      return short >= 0 && others.length === 0 && fillOf2(tubes[short]) < fillOf2(this.#wholeTubes[short]) ? short : -1;
    }
    /** @type {(placed: (Tube | undefined)[], homes: Rect[]) => void} A lift raises a tube or two; a new layout moves most. */
    #rehome(placed, homes) {
      const boxes = homes.map((home, index) => placed[index]?.box ?? home);
      const moved = boxes.filter((box, index) => !coincide(box, homes[index]));
      const hasShifted = moved.length > Math.max(2, boxes.length / 2) || moved.length === boxes.length;
      this.#moveHomes(
        boxes.map((box, index) => hasShifted || box[1] > homes[index][1] + 1 ? box : homes[index])
      );
    }
    /** @param {Rect[]} homes */
    #moveHomes(homes) {
      const before = this.board.boxes;
      this.board = puzzleOn(this.board).moved((box) => {
        const tube = Math.max(
          0,
          before.findIndex((home) => holds(home, centre(box)))
        );
        return mapped(box, before[tube], homes[tube]);
      });
      this.anchor = new Anchor(this.anchor.element);
    }
  };

  // page/watch/find-tubes.js
  var MAX_RACKS = 40;
  function propose(rack, all) {
    const upright = rack.form === "lying" ? Upright.of(rack.tubes) : void 0;
    const { tubes, parts } = upright ?? { tubes: rack.tubes, parts: all };
    const pieces = findPieces(tubes, parts);
    const covers = upright ? [] : coversOf(tubes, pieces);
    const distinct = /* @__PURE__ */ new Map();
    for (const { sighting, kind } of unitKinds(pieces).flatMap(
      (own) => sight(tubes, pieces, own, covers) ?? []
    )) {
      const looks2 = sighting.tubes.flatMap(({ spans }) => spans.map(({ look: look2 }) => look2));
      const pattern = JSON.stringify(
        sighting.tubes.map(({ spans }) => spans.map(({ look: look2, box }) => [looks2.indexOf(look2), box]))
      );
      const units = kind.isInside ? [] : pieces.filter(({ depth, isInside }) => depth === kind.depth && !isInside);
      const root = commonAncestor([
        ...rack.tubes.flatMap((tube) => tube.parts),
        ...units.map(({ part }) => part)
      ]);
      if (!distinct.has(pattern)) distinct.set(pattern, { rack, kind, sighting, root, upright });
    }
    return [...distinct.values()];
  }
  async function readTubes(parts, isWanted) {
    const racks = findRacks(parts).filter(({ tubes }) => isWanted(tubes.map(({ box }) => box)));
    const ofElements = await readBest(
      racks.filter(({ form }) => form !== "columns"),
      parts
    );
    if (ofElements?.board.confident) return ofElements;
    const ofColumns = await readBest(
      racks.filter(({ form }) => form === "columns"),
      parts
    );
    return ofColumns?.board.confident ? ofColumns : ofElements ?? ofColumns;
  }
  async function readBest(racks, parts) {
    const proposals = racks.sort((a, b) => b.tubes.length * area(b.tubes[0].box) - a.tubes.length * area(a.tubes[0].box)).slice(0, MAX_RACKS).flatMap((rack) => propose(rack, parts));
    if (proposals.length === 0) return void 0;
    const reading = await look({ source: "markup", sightings: proposals.map(({ sighting }) => sighting) });
    if (reading?.board?.kind !== "tubes") return void 0;
    const [chosen, board, memory] = [proposals[reading.sighting], reading.board, reading.memory];
    const follow = (board2, memory2) => new DomTubes(chosen, chosen.upright ? puzzleOn(board2).moved(chosen.upright.laidDown) : board2, memory2);
    const tubes = tubesAt(chosen.upright?.tubes ?? chosen.rack.tubes, board.boxes).filter(
      (tube) => tube !== void 0
    );
    const locked = lockedTubes(
      tubes,
      board.tubes.map((tube) => tube.length === 0)
    );
    if (locked.length === 0) return follow(board, memory);
    const open = chosen.sighting.tubes.filter(
      ({ box }) => !locked.some((index) => coincide(tubes[index].box, box))
    );
    const reread = await look({ source: "markup", sightings: [{ ...chosen.sighting, tubes: open }] });
    return reread?.board && follow(reread.board, reread.memory);
  }

  // page/watch/witnesses.js
  function weigh(markup, pixels2, isContradicted) {
    const isPixelsSure = pixels2?.board.confident === true;
    if (!markup) return { best: pixels2, isSure: isPixelsSure };
    const [own, theirs] = [puzzleOn(markup.board), pixels2 && puzzleOn(pixels2.board)];
    const agree2 = pixels2 !== void 0 && own.agreesWith(pixels2.board);
    const explainsLess = !agree2 && (theirs?.pieces().length ?? 0) > own.pieces().length;
    const isMarkupSure = markup.board.confident && (agree2 || !(own.isThin || isContradicted));
    if (!isPixelsSure) return { best: explainsLess && !isMarkupSure ? pixels2 : markup, isSure: isMarkupSure };
    if (!isMarkupSure || isContradicted) return { best: pixels2, isSure: true };
    if (own.liesLike(pixels2.board)) return { best: markup, isSure: true };
    return explainsLess ? { best: pixels2, other: markup, isSure: true } : { best: markup, other: pixels2, isSure: true };
  }
  function doubted(board) {
    const reason = { code: (
      /** @type {const} */
      "unclear"
    ), message: "", tubes: [], box: around(board.boxes) };
    return board.confident ? { ...board, confident: false, reasons: [reason] } : board;
  }

  // page/watch/find.js
  var extent = ({ board }) => area(around(board.boxes));
  var areAmong = (some2, all) => some2.every((box) => all.some((other) => isSamePlace(box, other)));
  var Finder = class {
    /** @type {Watcher[]} The readings of which the player has said that they are not the board. */
    rejected = [];
    /** @type {(isMarkup: boolean, boxes: Rect[]) => boolean} */
    #isRejected(isMarkup, boxes) {
      return this.rejected.some(
        (old) => old.reader === "markup" === isMarkup && areAmong(old.boxes(), boxes)
      );
    }
    /** @type {(region?: Rect, wanted?: Rect[]) => Promise<Watcher | undefined>} `wanted`: tubes that it has to have. */
    async inMarkup(region, wanted = []) {
      const parts = scan(document.documentElement);
      const isWanted = (boxes) => !this.#isRejected(true, boxes) && areAmong(wanted, boxes) && boxes.every((box) => !region || holds(region, centre(box)));
      const found = [readTiles(parts, region, isWanted), await readTubes(parts, isWanted)];
      return found.filter((watcher) => watcher !== void 0).sort((a, b) => Number(b.board.confident) - Number(a.board.confident) || extent(b) - extent(a))[0];
    }
    /**
     * @param {Picture} picture
     * @param {Rect} [region] The box that the player drew.
     * @returns {Promise<Found>}
     */
    async find(picture, region) {
      const markup = await this.inMarkup(region);
      const isContradicted = await contradicts(picture, markup);
      const check = () => this.#weighWithPixels(markup, isContradicted, picture, region);
      return weigh(markup, void 0, isContradicted).isSure ? { best: markup, check } : check();
    }
    /** @type {(markup: Watcher | undefined, isContradicted: boolean, picture: Picture, region?: Rect) => Promise<Found>} */
    async #weighWithPixels(markup, isContradicted, picture, region) {
      const read = await Camera.find(picture, region);
      const pixels2 = read && !this.#isRejected(false, read.boxes()) ? read : void 0;
      let verdict = weigh(markup, pixels2, isContradicted);
      if (markup && pixels2 && !verdict.isSure) {
        const second = await this.inMarkup(region, puzzleOn(pixels2.board).filled);
        const other = weigh(second, pixels2, await contradicts(picture, second));
        if (other.isSure) verdict = other;
      }
      if (verdict.best && !verdict.isSure) verdict.best.board = doubted(verdict.best.board);
      return { ...verdict, hasOverruledMarkup: isContradicted && verdict.best === pixels2 };
    }
  };
  async function contradicts(picture, markup) {
    if (!markup?.board.confident || markup.board.kind === "tiles") return false;
    return (await lockOn(markup.board, picture).catch(() => void 0))?.is_contradicted ?? false;
  }
  function surfaceOf(best) {
    if (best) return best.reader === "markup" ? void 0 : best.anchor.element;
    const surfaces = scan(document.documentElement).filter(({ element }) => isSurface(element));
    return surfaces.sort((a, b) => area(b.box) - area(a.box)).at(0)?.element;
  }
  function scrollToGame(best) {
    const element = surfaceOf(best);
    if (!element) return false;
    const box = boxOf(element);
    const shown = overlap(box, viewport());
    if (shown === 0 || shown > 0.97 * Math.min(area(box), box[2] * innerHeight) || box[3] > 1.3 * innerHeight)
      return false;
    element.scrollIntoView({ block: "center", behavior: "instant" });
    return !coincide(box, boxOf(element));
  }
  function isTooTall(best) {
    const element = surfaceOf(best);
    if (!element || !isSurface(element) || boxOf(element)[3] < 1.05 * innerHeight) return false;
    if (!best) return overlap(boxOf(element), viewport()) > area(viewport()) / 4;
    const [[, top2, , height], [, , , tube]] = [around(best.boxes()), best.boxes()[0]];
    return Math.min(top2, innerHeight - top2 - height) < tube;
  }

  // page/coach.js
  var QUICK_MS = 25;
  var IDLE_MS = 250;
  var LONGEST_SEARCH_PAUSE_MS = 1500;
  var Coach = class {
    guide;
    autoplay;
    finder = new Finder();
    attempts = new Attempts(() => this.#hooks.onView(this.guide.view));
    /** @type {Watcher | undefined} */
    watcher;
    /** Where the board was, the last search found something that is not sure. */
    seesDoubtedBoard = false;
    #hooks;
    /** @type {Keeping | undefined} */
    #keeping;
    #wantsLook = false;
    #arrivals = 0;
    /** @param {Hooks} hooks */
    constructor(hooks) {
      this.#hooks = hooks;
      this.guide = new Guide({
        ask: (request, options2) => engine.ask(request, options2),
        onError: hooks.onError,
        onView: (view, state) => {
          this.#keeping?.save(view, state);
          this.#bringIntoView(view);
          this.attempts.note(view);
          hooks.onView(view);
        },
        onEffect: (effect) => {
          if (effect.type === "look") this.#wantsLook = true;
          else if (this.watcher) this.autoplay.make(effect.gesture, this.watcher).catch(hooks.onPlayError);
        }
      });
      this.autoplay = new Autoplay(this.guide);
    }
    /** @param {Watcher} watcher Takes up what was stored for its game, the first time. */
    async #open(watcher) {
      this.watcher = watcher;
      if (this.#keeping) return void 0;
      this.#keeping = await new Keeping(watcher).load();
      this.guide.state = this.#keeping.state;
      return this.#keeping.rules;
    }
    /** @param {Watcher} watcher Its reading is doubted, so the guide only holds it, for the side panel. */
    async review(watcher) {
      const rules = await this.#open(watcher);
      await this.guide.send({ type: "watch", rules });
      await this.guide.send({ type: "shown", level: watcher.board, is_doubted: true });
    }
    /** @type {(watcher: Watcher, signal: AbortSignal, onStart: () => void) => Promise<void>} */
    async follow(watcher, signal, onStart) {
      const rules = await this.#open(watcher);
      signal.throwIfAborted();
      await this.guide.send({ type: "watch", level: watcher.board, rules });
      signal.throwIfAborted();
      onStart();
      this.#listenToPlayer(watcher.anchor.element.ownerDocument, signal);
      for (let searches = { count: 0, nextAt: 0 }; ; ) {
        await Promise.all([untilVisible(), this.autoplay.gesture]);
        while (this.#hooks.isDimmed()) await sleep(IDLE_MS);
        signal.throwIfAborted();
        const started = performance.now();
        const isEager = await this.#look(signal);
        if (this.guide.view.live?.sight !== "lost") searches = { count: 0, nextAt: 0 };
        else if (started >= searches.nextAt) {
          await this.#search(signal);
          searches.nextAt = performance.now() + Math.min(LONGEST_SEARCH_PAUSE_MS, 300 * ++searches.count);
        }
        const cost = performance.now() - started;
        const pause = isEager ? QUICK_MS - cost : Math.min(IDLE_MS, QUICK_MS + 2 * cost);
        await sleep(this.watcher?.reader === "capture" && cost > QUICK_MS ? 0 : pause);
        signal.throwIfAborted();
      }
    }
    /** @type {(page: Document, signal: AbortSignal) => void} */
    #listenToPlayer(page, signal) {
      const onPointer = ({ isTrusted, type: type2, target, clientX, clientY }) => {
        if (!isTrusted || !this.watcher || /** @type {Element} */
        target.localName === "decant-overlay")
          return;
        const [{ x, y, scale }, boxes] = [originOf(page), this.watcher.boxes()];
        const point = (
          /** @type {[number, number]} */
          [x + clientX * scale, y + clientY * scale]
        );
        this.attempts.touch(point, boxes);
        if (type2 === "pointerdown" && holds(around(boxes), point)) this.yieldToPlayer();
      };
      for (
        const type2 of
        /** @type {const} */
        ["pointerdown", "pointerup"]
      )
        page.defaultView?.addEventListener(type2, onPointer, { capture: true, signal });
    }
    /** The player has pressed on the game. Between two levels, or on an advert, that is no taking over. */
    yieldToPlayer() {
      const { advice, live } = this.guide.view;
      const isInLevel = live?.sight !== "lost" && ["move", "wait", "solving"].includes(advice.type);
      if (this.autoplay.isPlaying && isInLevel) this.autoplay.stop().catch(this.#hooks.onPlayError);
    }
    /** @param {AbortSignal} signal Says whether the guide wants another look soon. */
    async #look(signal) {
      const arrivals = this.guide.view.live?.arrivals ?? 0;
      const seen = await this.watcher?.look(this.#hooks.ours(), arrivals);
      signal.throwIfAborted();
      if (!seen) return false;
      if (!seen.isRepeat || this.#wantsLook) {
        this.#wantsLook = false;
        if (this.watcher?.reader === "capture") this.attempts.see(seen.glimpse);
        await this.guide.send({ type: "seen", glimpse: seen.glimpse }, seen.at);
      }
      this.attempts.haveLooked(seen.at);
      const { live } = this.guide.view;
      return this.#wantsLook && live?.sight !== "lost" && (live?.is_playing || live?.sight === "moving");
    }
    /** @param {AbortSignal} signal Only a sure board is taken: a menu or a dialog is waited out. */
    async #search(signal) {
      if (this.watcher?.reader === "capture" && !(await this.finder.inMarkup())?.board.confident) return;
      const { best } = await this.finder.find(tabPicture("new", this.#hooks.ours()));
      signal.throwIfAborted();
      if (best?.board.confident) this.watcher = best;
      const isDoubted = best?.board.confident === false;
      if (isDoubted === this.seesDoubtedBoard) return;
      this.seesDoubtedBoard = isDoubted;
      this.#hooks.onView(this.guide.view);
    }
    /** @param {GuideView} view Scrolls when a tube or tile of the next move is out of the window. */
    #bringIntoView({ advice, game, live }) {
      const { watcher } = this;
      if (!watcher || !game || !live || advice.type !== "move" || live.arrivals === this.#arrivals) return;
      this.#arrivals = live.arrivals;
      const places = [game.steps[game.cursor].from - 1, game.steps[game.cursor].to - 1];
      if (places.every((place) => holds(viewport(), centre(watcher.boxes()[place])))) return;
      watcher.anchor.scrollTo(() => {
        const all = watcher.boxes();
        return around(around(all)[3] < innerHeight ? all : places.map((place) => all[place]));
      });
    }
    close() {
      this.guide.close();
      engine.close();
    }
  };

  // shared/palette.css
  var palette_default = '/* The colours of the workbench and of the bar on a game. */\n\n:root,\n[data-theme] {\n  --ink: #262247;\n  --muted: #5d5980;\n  --backdrop: #efeafd;\n  --sky: linear-gradient(#e4e0fd, #fdeef0 75%, #fff3e2);\n  --panel: #fff;\n  --raised: #f0edfb;\n  --card: #fff;\n  --edge: #d3cdec;\n  --accent: #ffc53d;\n  --accent-edge: #d9941a;\n  --on-accent: #2b1d00;\n  --focus: #5b3df5;\n  --chosen: #e4ddff;\n  --good: #0d6e43;\n  --good-wash: #d9f6e6;\n  --bad: #9c3808;\n  --bad-wash: #ffeddc;\n  --glass: #ffffffa8;\n  --rim: #8a84b8;\n  --tile: #fff;\n  --tile-edge: #b9b1e2;\n  --tray: #d6cff5;\n  --shadow: 0 -6px 30px #3b2d8c1f;\n  --beat: 0.1s;\n  color-scheme: light;\n}\n\n[data-theme="dark"] {\n  --ink: #f3f1ff;\n  --muted: #b0b0da;\n  --backdrop: #171a38;\n  --sky: radial-gradient(120% 70% at 50% 35%, #2d2f6b, #12142e);\n  --panel: #21244a;\n  --raised: #33376a;\n  --card: #33376a;\n  --edge: #14162f;\n  --accent-edge: #b97a0e;\n  --focus: #9fdcff;\n  --chosen: #444a94;\n  --good: #86ecb6;\n  --good-wash: #17453f;\n  --bad: #ffc29a;\n  --bad-wash: #4a2c33;\n  --glass: #ffffff14;\n  --rim: #b9bde8;\n  --tile: #555cb0;\n  --tile-edge: #343a80;\n  --tray: #0f1129;\n  --shadow: 0 -1px 0 #ffffff1a, 0 -6px 30px #0000004d;\n  color-scheme: dark;\n}\n';

  // page/overlay/bar.css
  var bar_default = `/* biome-ignore-all lint/complexity/noImportantStyles: only an important rule here outranks the page's. */
:host {
  all: initial !important;
  display: block !important;
  position: fixed !important;
  inset: 0 !important;
  pointer-events: none !important;
}

* {
  box-sizing: border-box;
}

.sheet {
  width: 100%;
  height: 100%;
  margin: 0;
  padding: 0;
  border: 0;
  overflow: hidden;
  background: none;
  direction: ltr;
}

.bar {
  position: absolute;
  top: 0;
  left: 0;
  display: flex;
  flex-direction: column;
  width: min(340px, 100vw - 24px);
  padding: 5px 6px 5px 14px;
  border: 1px solid color-mix(in srgb, var(--muted) 45%, var(--panel));
  border-radius: 16px;
  background: var(--panel);
  color: var(--ink);
  font:
    14px / 19px ui-rounded,
    system-ui,
    sans-serif;
  cursor: grab;
  pointer-events: auto;
  touch-action: none;
  user-select: none;

  /* A move and its buttons keep their place, whatever appears beside them. */
  &.up.has-move {
    flex-direction: column-reverse;
  }
}

.row,
.status {
  display: flex;
  align-items: center;
}

.status {
  flex: 1;
  gap: 8px;
  min-width: 0;
  padding: 6px 4px 6px 0;
}

.counter {
  color: var(--muted);
  font-weight: 400;
  font-variant-numeric: tabular-nums;
  white-space: nowrap;

  &:empty {
    display: none;
  }
}

.has-move .headline {
  overflow: hidden;
  font-size: 15px;
  font-weight: 700;
  text-overflow: ellipsis;
  white-space: nowrap;
}

.dot {
  flex: none;
  width: 14px;
  height: 14px;
  border: 1px solid var(--rim);
  border-radius: 50%;
}

button {
  padding: 5px 10px;
  border: 0;
  border-radius: 10px;
  background: var(--raised);
  color: inherit;
  font: inherit;
  cursor: pointer;

  &:focus-visible {
    outline: 2px solid var(--focus);
  }

  &:disabled {
    opacity: 0.35;
    cursor: default;
  }

  &[aria-pressed="true"] {
    background: var(--chosen);
    box-shadow: inset 0 0 0 1.5px var(--focus);
  }

  &:hover:enabled {
    background-image: linear-gradient(#8883, #8883);
  }

  svg {
    display: block;
    fill: none;
    stroke: currentColor;
    stroke-width: 2;
    stroke-linecap: round;
    stroke-linejoin: round;
  }

  .dot {
    display: inline-block;
    width: 10px;
    height: 10px;
    margin-right: 5px;
  }
}

.icon {
  flex: none;
  width: 32px;
  height: 32px;
  padding: 6px;
  border-radius: 50%;
  background: none;

  &[data-action="options"] svg {
    stroke-width: 3.5;
  }

  &[aria-expanded="true"] {
    background: var(--raised);
  }
}

.main,
.icon[data-action="play"],
.icon[data-action="stop"] {
  background: var(--accent);
  color: var(--on-accent);

  svg {
    fill: currentColor;
  }
}

.pin {
  position: absolute;
  top: -24px;
  left: -8px;
  width: 22px;
  height: 22px;
  padding: 2px;
  border: 1px solid var(--rim);
  border-radius: 50%;
  color: var(--ink);
  pointer-events: auto;
}

.details,
[role="group"],
[role="group"] > div {
  display: flex;
  flex-wrap: wrap;
  align-items: center;
  gap: 5px;
  font-size: 13px;
}

.details,
.moves {
  padding: 4px 6px 5px 0;
}

.note {
  width: 100%;
  margin: 0;
}

.moves {
  position: relative;
  display: grid;
  grid-template-columns: repeat(auto-fill, minmax(96px, 1fr));
  gap: 4px;
  max-height: 100px;
  overflow-y: auto;
  scrollbar-width: thin;
  font-size: 12px;
  font-variant-numeric: tabular-nums;
  white-space: nowrap;
  touch-action: pan-y;

  > * {
    padding: 3px 5px;
    text-align: start;
  }
}

code {
  width: 100%;
  padding: 4px 8px;
  border-radius: 6px;
  background: var(--raised);
  font:
    13px ui-monospace,
    monospace;
  overflow-wrap: anywhere;
  cursor: text;
  user-select: all;
}

.menu {
  position: absolute;
  inset: calc(100% + 6px) -1px auto;
  max-height: calc(100vh - 140px);
  padding: 5px 6px 12px 14px;
  border: inherit;
  border-radius: inherit;
  overflow-y: auto;
  background: inherit;
  cursor: default;
  touch-action: pan-y;

  .up & {
    inset-block: auto calc(100% + 6px);
  }

  span,
  small {
    width: 100%;
    color: var(--muted);
    font-size: 12px;
  }

  .claim {
    font-size: 13px;
  }
}

.rows {
  display: grid;
  gap: 7px;
  padding-right: 6px;

  /* A setting's name stands beside its choices. */
  [role="group"]:has([aria-pressed]) > span {
    width: 56px;
  }

  [role="group"] > div {
    flex: 1 1 200px;
  }
}

.lasso {
  position: absolute;
  inset: 0;
  background: rgb(10 12 30 / 25%);
  cursor: crosshair;
  pointer-events: auto;
  touch-action: none;
}

.band {
  position: absolute;
  border: 2px dashed var(--accent);
  background: rgb(255 255 255 / 12%);
}

.sheet [hidden],
.bar > div:empty {
  display: none;
}
`;

  // shared/icons.js
  var ICONS = {
    previous: "M15 5l-7 7 7 7",
    next: "M9 5l7 7-7 7",
    play: "M8 5l11 7-11 7z",
    stop: "M7 7h10v10H7z",
    close: "M6 6l12 12M18 6L6 18",
    lock: "M5 11h14v9H5zM8 11V8a4 4 0 0 1 8 0v3",
    more: "M5 11.5v1M12 11.5v1M19 11.5v1",
    panel: "M4 5h16v14H4zM14.5 5v14"
  };

  // page/overlay/bar.js
  var icon = (name) => svg("svg", { viewBox: "0 0 24 24", "aria-hidden": "true" }, svg("path", { d: ICONS[name] }));
  var offer = (action) => ({
    name: action,
    label: t.overlay.offers[action],
    command: { type: "act", action }
  });
  var Bar = class {
    element;
    #run;
    #counter = html("b", { class: "counter" });
    #dot = html("i", { class: "dot" });
    #headline = html("span", { class: "headline" });
    #claim = html("span", { class: "claim" });
    #menu;
    #parts = {
      details: html("div", { class: "details" }),
      moves: html("div", { class: "moves" }),
      rows: html("div", { class: "rows" })
    };
    #buttons;
    /** @type {Map<HTMLElement, string>} What each part was built from. */
    #built = /* @__PURE__ */ new Map();
    /** @param {(command: Command) => void} run */
    constructor(run) {
      this.#run = run;
      const control = (action) => {
        const label = t.overlay.buttons[action];
        const attributes = { class: "icon", "data-action": action, title: label, "aria-label": label };
        return button(
          () => run({ type: "act", action }),
          attributes,
          icon(action === "options" ? "more" : action)
        );
      };
      const [play, stop, options2] = [control("play"), control("stop"), control("options")];
      const [previous, next] = [control("previous"), control("next")];
      this.#buttons = { play, stop, options: options2, previous, next };
      const status = html("div", { class: "status", role: "status" }, this.#counter, this.#dot, this.#headline);
      const { details, moves, rows } = this.#parts;
      const tools = html("div", { class: "row" }, this.#claim, previous, next, control("panel"));
      this.#menu = html("div", { class: "menu", hidden: "" }, tools, rows);
      const row = html("div", { class: "row" }, status, play, stop, options2, control("close"));
      this.element = html("section", { class: "bar", "aria-label": "Decant" }, row, details, moves, this.#menu);
    }
    /** @param {BarView} view */
    show({ move, sentence = "", command, answers = [], enabled = [], moves = [], claim = "", menu }) {
      const [headline, note] = move ? [move.words, sentence] : [sentence, ""];
      const texts = [
        [this.#counter, move?.counter ?? ""],
        [this.#headline, headline],
        [this.#claim, claim]
      ];
      for (const [element, text] of texts) if (element.textContent !== text) element.textContent = text;
      this.element.classList.toggle("has-move", move !== void 0);
      this.#dot.hidden = !move?.color;
      this.#dot.style.backgroundColor = move?.color ?? "";
      const { play, stop, options: options2, previous, next } = this.#buttons;
      [play.hidden, stop.hidden] = [!enabled.includes("play"), !enabled.includes("stop")];
      previous.hidden = next.hidden = !move;
      previous.toggleAttribute("disabled", !enabled.includes("previous"));
      next.toggleAttribute("disabled", !enabled.includes("next"));
      options2.setAttribute("aria-expanded", String(menu !== void 0));
      this.#menu.hidden = !menu;
      this.#fill(this.#parts.details, [note, command, answers], () => [
        ...note ? [html("p", { class: "note", role: "status" }, note)] : [],
        ...command ? [html("code", {}, command)] : [],
        ...answers.map((answer) => this.#choice(answer))
      ]);
      this.#fill(this.#parts.rows, menu, () => (menu ?? []).map((row) => this.#row(row)));
      this.#fill(this.#parts.moves, moves, () => moves.map((listed) => this.#choice(listed)));
    }
    /**
     * Rebuilds a part only on a change, so that a button keeps its focus and a click in progress.
     * @type {(part: HTMLElement, source: unknown, build: () => HTMLElement[]) => void}
     */
    #fill(part, source, build) {
      const text = JSON.stringify(source) ?? "";
      if (this.#built.get(part) === text) return;
      this.#built.set(part, text);
      const focused = part.querySelector(":focus")?.getAttribute("data-choice");
      part.replaceChildren(...build());
      [...part.querySelectorAll("button")].find(({ dataset }) => focused && dataset.choice === focused)?.focus();
      const current = (
        /** @type {HTMLElement | null} */
        part.querySelector(':scope > [aria-pressed="true"]')
      );
      if (current) part.scrollTop = current.offsetTop - current.offsetHeight;
    }
    /** @param {MenuRow} row */
    #row({ label, choices, note }) {
      const buttons = choices.map((choice) => this.#choice(choice));
      const parts = [
        html("span", {}, label),
        html("div", {}, ...buttons),
        ...note ? [html("small", {}, note)] : []
      ];
      return html("div", { role: "group", "aria-label": label }, ...parts);
    }
    /** @param {Choice} choice */
    #choice({ name, label, color, isOn, isMain, command }) {
      const attributes = {
        "data-choice": name,
        ...command.type === "act" && command.action === name && { "data-action": name },
        ...isOn !== void 0 && { "aria-pressed": String(isOn) },
        ...isMain && { class: "main" }
      };
      const element = button(() => this.#run(command), attributes, label);
      if (color)
        element.insertBefore(html("i", { class: "dot" }), element.firstChild).style.backgroundColor = color;
      return element;
    }
  };

  // page/overlay/lasso.js
  function dragBox(layer, leastSide, signal) {
    const band = html("div", { class: "band", hidden: "" });
    const sheet = html("div", { class: "lasso" }, band);
    layer.prepend(sheet);
    let start;
    const spanned = (events) => around(events.map(({ clientX, clientY }) => [clientX, clientY, 0, 0]));
    const drawn = new Promise((resolve, reject) => {
      signal.addEventListener("abort", () => reject(signal.reason));
      sheet.addEventListener("pointerdown", (event) => {
        if (!event.isTrusted) return;
        start = event;
        sheet.setPointerCapture(event.pointerId);
      });
      sheet.addEventListener("pointermove", (event) => {
        if (!start) return;
        const [left, top2, width, height] = spanned([start, event]).map((length) => `${length}px`);
        Object.assign(band.style, { left, top: top2, width, height });
        band.hidden = false;
      });
      sheet.addEventListener("pointerup", (event) => {
        const box = start && event.isTrusted ? spanned([start, event]) : void 0;
        if (box && Math.min(box[2], box[3]) >= leastSide) resolve(box);
        [start, band.hidden] = [void 0, true];
      });
    });
    return drawn.finally(() => sheet.remove());
  }

  // page/overlay/marks.css
  var marks_default = '/* The marks on a game. Each has a bright line and a dark edge, so that it shows on any game. */\n\n.marks {\n  --dark: #262247;\n  --mark: var(--accent);\n  position: absolute;\n  inset: 0;\n  width: 100%;\n  height: 100%;\n  font:\n    700 13px ui-rounded,\n    system-ui,\n    sans-serif;\n  stroke-linecap: round;\n  stroke-linejoin: round;\n}\n\n.halo {\n  fill: none;\n  stroke: var(--dark);\n  stroke-width: 6;\n}\n\n.outline,\n.arrow {\n  fill: none;\n  stroke: var(--mark);\n  stroke-width: 3.5;\n}\n\n.halo.to,\n.outline[data-role="to"] {\n  stroke-dasharray: 9 10;\n}\n\n.outline[data-role="doubt"] {\n  stroke: #ff6b81;\n}\n\n.pointer {\n  fill: var(--mark);\n  stroke: var(--dark);\n  stroke-width: 2;\n}\n\n.read {\n  stroke: white;\n  stroke-width: 2;\n  filter: drop-shadow(0 0 1px var(--dark));\n}\n\n.badge {\n  rect {\n    fill: var(--mark);\n    stroke: var(--dark);\n    stroke-width: 1.5;\n  }\n\n  text {\n    fill: var(--dark);\n    text-anchor: middle;\n    dominant-baseline: central;\n  }\n\n  &.tube rect {\n    fill: var(--dark);\n    stroke: white;\n  }\n\n  &.tube text {\n    fill: white;\n  }\n}\n\n.later {\n  --mark: white;\n  font-size: 11px;\n  opacity: 0.7;\n\n  .halo {\n    stroke-width: 3.5;\n  }\n\n  .arrow {\n    stroke-width: 1.5;\n  }\n}\n';

  // page/overlay/placement.js
  var MARGIN = 12;
  var CLEARANCE = (
    /** @type {const} */
    [16, 64]
  );
  var USUAL_HEIGHT = 112;
  var MOST_CONTROLS = 200;
  var COSTS = { piece: 1e3, control: 20, arrows: 2, game: 0.02 };
  var Placement = class {
    #bar;
    /** @type {Point | undefined} Where the player wants its corner. */
    #dragged;
    #isDragging = false;
    /** @type {Rect | undefined} */
    #spot;
    #placedFor = "";
    /** In a window of another size, it is placed afresh. */
    #view = "";
    /** @param {HTMLElement} bar */
    constructor(bar2) {
      this.#bar = bar2;
      bar2.addEventListener("pointerdown", (event) => {
        if (event.isTrusted && !/** @type {Element} */
        event.target.closest("button, code, .moves, .menu"))
          this.#drag(event);
      });
    }
    /** @param {PointerEvent} start */
    #drag(start) {
      const [x, y] = this.#spot ?? [0, 0];
      const dragging = new AbortController();
      const follow = (event) => {
        this.#dragged = [x + event.clientX - start.clientX, y + event.clientY - start.clientY];
      };
      const drop = () => {
        this.#isDragging = false;
        dragging.abort();
      };
      this.#isDragging = true;
      this.#bar.setPointerCapture(start.pointerId);
      this.#bar.addEventListener("pointermove", follow, { signal: dragging.signal });
      this.#bar.addEventListener("lostpointercapture", drop, { signal: dragging.signal });
    }
    /**
     * @param {Rect[]} boxes The tubes or cells.
     * @param {Element} [game] What holds them.
     */
    update(boxes, game) {
      const [view, width, height] = [visiblePart(), this.#bar.offsetWidth, this.#bar.offsetHeight];
      const size = (
        /** @type {Point} */
        [width, Math.ceil(height / USUAL_HEIGHT) * USUAL_HEIGHT]
      );
      const board = boxes.length > 0 && !this.#isDragging ? around(boxes) : void 0;
      const inputs = [view, size, this.#dragged, this.#isDragging, board?.map((side) => Math.round(side / 20))];
      if (String(view) !== this.#view) [this.#view, this.#spot] = [String(view), void 0];
      if (JSON.stringify(inputs) !== this.#placedFor)
        this.#spot = this.#choose(view, size, board && boxes, game);
      this.#placedFor = JSON.stringify(inputs);
      const spot = (
        /** @type {Rect} */
        this.#spot
      );
      const growsUp = spot[1] + spot[3] / 2 > view[1] + view[3] / 2;
      this.#bar.classList.toggle("up", growsUp);
      this.#bar.style.translate = `${spot[0]}px ${growsUp ? `calc(${bottom(spot)}px - 100%)` : `${spot[1]}px`}`;
    }
    /** @type {(view: Rect, size: Point, boxes: Rect[] | undefined, game?: Element) => Rect} */
    #choose(view, [width, height], boxes, game) {
      const [left, top2] = [view[0] + MARGIN, view[1] + MARGIN];
      const [right, foot] = [view[0] + view[2] - width - MARGIN, bottom(view) - height - MARGIN];
      const last = this.#spot?.[2] ? this.#spot : void 0;
      const wanted = this.#dragged ?? (last ? [last[0], last[1] > view[3] / 2 ? bottom(last) - height : last[1]] : [(left + right) / 2, foot]);
      const arrows = boxes && grown(around(boxes), ...CLEARANCE);
      const xs = [wanted[0], ...arrows ? [arrows[0] - width, arrows[0] + arrows[2], left, right] : []];
      const ys = [wanted[1], ...arrows ? [bottom(arrows), arrows[1] - height, top2, foot] : []];
      const controls = boxes && !this.#dragged ? controlsOf(game?.ownerDocument ?? document) : [];
      const surface = game && !this.#dragged && game.matches("canvas, iframe") ? [boxOf(game)] : [];
      const covers = (spot, all) => all.reduce((sum, box) => sum + overlap(spot, box), 0);
      const cost = (spot) => COSTS.piece * covers(spot, boxes ?? []) + COSTS.control * covers(spot, controls) + COSTS.arrows * covers(spot, arrows ? [arrows] : []) + COSTS.game * covers(spot, surface) + // A canvas keeps its own buttons above and below its board.
      (arrows && surface.length > 0 ? COSTS.game * covers(spot, [[arrows[0], view[1], arrows[2], view[3]]]) : 0) + Math.hypot(spot[0] - wanted[0], spot[1] - wanted[1]);
      const inView = (value, least, most) => Math.round(Math.max(least - MARGIN, Math.min(value, most + MARGIN)));
      const spots = xs.flatMap(
        (x) => ys.map((y) => (
          /** @type {Rect} */
          [inView(x, left, right), inView(y, top2, foot), width, height]
        ))
      );
      return spots.reduce((best, spot) => cost(spot) < cost(best) ? spot : best);
    }
  };
  var controlsOf = (page) => [...page.querySelectorAll("button, a[href], [role=button], [onclick], input, select")].slice(0, MOST_CONTROLS).filter((control) => control.checkVisibility({ checkOpacity: true, checkVisibilityCSS: true })).map((control) => boxOf(control));

  // page/overlay/overlay.js
  var Overlay = class {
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
      styles.replaceSync(palette_default + marks_default + bar_default);
      this.#root.adoptedStyleSheets = [styles];
      this.#sheet.append(this.#layer, this.#pins, this.#bar.element);
      this.#root.append(this.#sheet);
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
        if (value === void 0) delete dataset[name];
        else dataset[name] = String(value);
      }
      dataset.state = view.state;
    }
    #draw() {
      if (!this.#host.isConnected) this.#raise();
      const { watcher, marks: marks2, pins = [] } = this.#view;
      const boxes = watcher?.boxes() ?? [];
      if (this.#hasChanged("marks", [boxes, marks2?.of, innerWidth, innerHeight]))
        this.#layer.replaceChildren(...marks2?.draw(boxes) ?? []);
      const placed = pins.flatMap((pin) => boxes[pin.tube - 1] ? [{ ...pin, box: boxes[pin.tube - 1] }] : []);
      if (this.#hasChanged("pins", placed)) this.#pins.replaceChildren(...placed.map((pin) => this.#pin(pin)));
      this.#placement.update(boxes, watcher?.anchor.element);
      const { fullscreenElement } = document;
      const box = fullscreenElement && isFrame(fullscreenElement) ? around(this.#barBoxes()) : void 0;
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
      send({ type: "pass-on", message: { type: "bar", box } }).catch(() => {
      });
    }
    /** @param {{tube: number, label: string, box: Rect}} pin */
    #pin({ tube, label, box: [x, y, width] }) {
      const attributes = { class: "pin", "data-tube": tube, title: label, "aria-label": label };
      const pin = button(() => this.#run({ type: "tube-menu", tube }), attributes, icon("lock"));
      pin.style.translate = `${x + width}px ${y}px`;
      return pin;
    }
    #keepAligned() {
      if (!chrome.runtime?.id && !this.#host.isConnected) this.close();
      if (this.#open.signal.aborted) return;
      this.#draw();
      requestAnimationFrame(() => this.#keepAligned());
    }
    #barBoxes() {
      return [this.#bar.element, ...this.#sheet.querySelectorAll(".menu:not([hidden])")].map(
        (part) => boxOf(part)
      );
    }
    /** @returns {Rect[]} What a reader of captures has to ignore. */
    covered() {
      const solid = [
        ...this.#view.bar ? this.#barBoxes() : [],
        ...[...this.#pins.children].map((pin) => boxOf(pin))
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
  };
  var sayClosed = () => void send({ type: "bar-closed" }).catch(() => {
  });
  var NO_DATA = { step: void 0, total: void 0 };

  // page/panels.js
  var Panels = class {
    /** @type {Set<chrome.runtime.Port>} */
    #ports = /* @__PURE__ */ new Set();
    #guide;
    #take;
    /**
     * @param {Guide} guide
     * @param {(event: GuideEvent) => Promise<unknown>} take
     */
    constructor(guide, take) {
      this.#guide = guide;
      this.#take = take;
    }
    get isOpen() {
      return this.#ports.size > 0;
    }
    /** Only for as long as it takes: in the extension's own page, a listener would hold others' ports open. */
    expect() {
      chrome.runtime.onConnect.addListener(this.#connect);
    }
    /** @param {chrome.runtime.Port} port */
    #connect = (port) => {
      if (port.name !== "guide") return;
      chrome.runtime.onConnect.removeListener(this.#connect);
      const send2 = (message) => this.#ports.has(port) && port.postMessage(message);
      this.#ports.add(port);
      port.onDisconnect.addListener(() => this.#ports.delete(port));
      port.onMessage.addListener(
        ({ id, event }) => (event ? this.#take(event).then(() => void 0) : this.#guide.positions()).then(
          (value) => send2({ id, value }),
          ({ code = "internal", message }) => send2({ id, error: { code, message } })
        )
      );
      send2({ view: this.#guide.view });
    };
    /** @param {GuideView} view */
    show(view) {
      for (const port of this.#ports) port.postMessage(
        /** @satisfies {ToPanel} */
        { view }
      );
    }
    close() {
      chrome.runtime?.onConnect.removeListener(this.#connect);
      for (const port of this.#ports) port.disconnect();
      this.#ports.clear();
    }
  };

  // page/preferences.js
  var DEFAULTS = { version: 1, show: "hint", speed: "normal", levels: "one", knowsOfHost: false };
  var PAUSE_MS = { slow: 1200, normal: 350, fast: 0 };
  var Preferences = class _Preferences {
    #stored = DEFAULTS;
    /** @type {"light" | "dark"} The side panel's. */
    theme = matchMedia("(prefers-color-scheme: dark)").matches ? "dark" : "light";
    static async load() {
      const [stored, language2, theme] = await recall("overlay", "language", "theme").catch(() => []);
      const preferences = new _Preferences();
      if (stored?.version === DEFAULTS.version) preferences.#stored = { ...DEFAULTS, ...stored };
      if (theme === "light" || theme === "dark") preferences.theme = theme;
      speak(language2 ?? "auto");
      return preferences;
    }
    get showsAll() {
      return this.#stored.show === "all";
    }
    /** True once ever: for the time that the player is told that there is no host. */
    takeHostNotice() {
      if (this.#stored.knowsOfHost) return false;
      this.#stored = { ...this.#stored, knowsOfHost: true };
      keep("overlay", this.#stored);
      return true;
    }
    get play() {
      return {
        pause_ms: PAUSE_MS[this.#stored.speed] ?? PAUSE_MS.normal,
        goes_on: this.#stored.levels === "every"
      };
    }
    /** @returns {MenuRow[]} */
    get rows() {
      return (
        /** @type {Preference["option"][]} */
        Object.keys(t.overlay.options).map((option) => {
          const { label, ...values } = t.overlay.options[option];
          const choices = Object.entries(values).map(([value, text]) => ({
            name: value,
            label: text,
            isOn: this.#stored[option] === value,
            command: (
              /** @type {const} */
              { type: "prefer", option, value }
            )
          }));
          return { label, choices };
        })
      );
    }
    /** @param {Preference} preference */
    choose({ option, value }) {
      this.#stored = { ...this.#stored, [option]: value };
      keep("overlay", this.#stored);
    }
  };

  // shared/install.js
  var installCommand = () => `decant install --extension-id ${chrome.runtime?.id}`;

  // page/views/messages.js
  var messageView = (state, sentence, ...offers) => ({
    state,
    bar: { sentence, answers: offers.map(offer) }
  });
  var explain = (error) => error instanceof EngineError && t.overlay.failures[error.code] || (error instanceof Error ? error.message : String(error));
  function failureView(error) {
    const code = error instanceof EngineError ? error.code : "";
    if (code === "bad-level" || code === "mismatch")
      return messageView("review", explain(error), "correct", "box");
    const install = installCommand();
    const command = { "host-missing": install, "host-old": install, "host-stopped": "decant doctor" }[code];
    return { state: "error", bar: { sentence: explain(error), answers: [offer("retry")], command } };
  }
  var offTheSamples = ({ reader, board, anchor }, shapes) => keptOff("sampled", reader === "capture" ? anchor.carry(puzzleOn(board).sampled) : [], shapes);

  // page/views/review.js
  var choicesOf = (answers) => answers.map(({ label, fact }, index) => ({
    name: `answer-${index}`,
    label,
    command: { type: "answer", fact }
  }));
  function review(watcher, bar2, { places = [], shown = () => false, named = [] }) {
    const [puzzle, now] = [puzzleOn(watcher.board), watcher.anchor.carryOne];
    const pieces = puzzle.pieces().filter(({ box }) => shown(box));
    const draw = (boxes) => offTheSamples(watcher, [
      ...places.flatMap((place) => outline(grown(now(place), GAP), "doubt")),
      ...pieces.map(({ box, piece }) => readAs(now(box), piece)),
      ...puzzle.numbers(boxes, named)
    ]);
    return { state: "review", bar: bar2, watcher, marks: { of: [places, pieces], draw } };
  }
  var canMend = ({ board, reader }) => reader !== "markup" && puzzleOn(board).mistakesAt !== void 0;
  function reviewView(watcher, canGoBack) {
    const { question } = puzzleOn(watcher.board);
    const back = canGoBack ? [offer("back")] : [];
    if (question) {
      const { sentence: sentence2, answers: answers2 } = worded(question);
      const places = question.other ? [question.box, question.other] : [question.box];
      return review(watcher, { sentence: sentence2, answers: [...choicesOf(answers2), ...back] }, { places });
    }
    const [{ code, box, tubes }] = watcher.board.reasons;
    const named = code === "counts" || code === "unclear" ? [] : tubes.slice(0, 1);
    const place = named.length > 0 ? watcher.board.boxes[named[0] - 1] : box;
    const [accept, mend] = [offer("accept"), offer(canMend(watcher) ? "mend" : "correct")];
    const [main, second] = code === "counts" ? [mend, accept] : [accept, mend];
    const sentence = code === "unclear" || code === "order" ? t.overlay.check[code] : t.reasons[code](named.length ? t.tubeList(named) : "");
    const answers = [{ ...main, isMain: true }, second, ...canGoBack ? back : [offer("reject")]];
    return review(
      watcher,
      { sentence, answers },
      { places: [place], shown: (own) => holds(place, centre(own)), named }
    );
  }
  function mendingView(watcher, tapped) {
    const asked = tapped?.hasPiece ? t.overlay.tapTrueColor : t.overlay.whatIsHere;
    const cancel = {
      name: "cancel",
      label: t.cancel,
      command: (
        /** @type {const} */
        { type: "act", action: "stop" }
      )
    };
    const bar2 = {
      sentence: tapped ? asked : t.overlay.tapMistake,
      answers: [...choicesOf(tapped?.answers ?? []), cancel]
    };
    return review(watcher, bar2, { places: tapped?.place && [tapped.place], shown: () => true });
  }

  // page/search.js
  var PAUSE_MS2 = 1500;
  var Search = class {
    #coach;
    #hooks;
    /** @type {{fact: PictureFact, anchor: Anchor}[]} What the player has said of the board in doubt. */
    #said = [];
    /** @type {Rect | undefined} The box that the player drew. */
    #region;
    /**
     * @param {Coach} coach
     * @param {Hooks} hooks
     */
    constructor(coach, hooks) {
      this.#coach = coach;
      this.#hooks = hooks;
    }
    /**
     * Reads the page afresh.
     * @param {AbortSignal} signal
     * @param {{region?: Rect, isCaptured?: boolean}} [options] `isCaptured`: the worker has a capture with no overlay in it.
     */
    async read(signal, { region, isCaptured = false } = {}) {
      const { finder } = this.#coach;
      [this.#said, this.#region] = [[], region];
      this.#hooks.show({ state: "reading" });
      if (!isCaptured) await untilPainted();
      let found = await finder.find(tabPicture(isCaptured ? "latest" : "new", []), region);
      signal.throwIfAborted();
      const hasScrolled = !region && scrollToGame(found.best);
      if (hasScrolled || !found.best?.board.confident || isCaptured && found.hasOverruledMarkup) {
        const again = await finder.find(await this.#pictureWithoutMarks(), region);
        found = again.best ? again : found;
      }
      signal.throwIfAborted();
      await (found.best?.board.confident ? this.#hooks.follow(found, signal) : this.#review(found.best, signal));
    }
    async #pictureWithoutMarks() {
      this.#hooks.show(messageView("reading", t.overlay.reading));
      await untilPainted();
      return tabPicture("new", this.#hooks.ours());
    }
    /** @type {(doubted: Watcher | undefined, signal: AbortSignal) => Promise<void>} */
    async #review(doubted2, signal) {
      const { finder } = this.#coach;
      if (doubted2) await this.#coach.review(doubted2);
      signal.throwIfAborted();
      const none = finder.rejected.length > 0 ? t.overlay.noOtherBoard : t.overlay.noBoard;
      const asked = doubted2 ? reviewView(doubted2, this.#said.length > 0) : messageView("error", none, "box", "retry");
      const isCutOff = this.#said.length === 0 && isTooTall(doubted2);
      this.#hooks.show(isCutOff ? { ...asked, marks: void 0, bar: { sentence: t.overlay.zoomOut } } : asked);
      for (const layout = tabPicture("new", []).layout(); ; ) {
        await sleep(PAUSE_MS2);
        signal.throwIfAborted();
        if (this.#hooks.isPlayerBusy() || this.#said.length > 0) continue;
        const picture = tabPicture("new", this.#hooks.ours());
        if (picture.layout() !== layout) return this.read(signal);
        const found = await finder.find(picture);
        signal.throwIfAborted();
        if (found.best?.board.confident) return this.#hooks.follow(found, signal);
      }
    }
    /** @type {(fact: PictureFact, anchor: Anchor, signal: AbortSignal) => Promise<void>} The anchor carries the fact's boxes. */
    answer(fact, anchor, signal) {
      this.#said.push({ fact, anchor });
      return this.#readWithAnswers(signal);
    }
    /** @param {AbortSignal} signal */
    takeBack(signal) {
      this.#said.pop();
      return this.#said.length > 0 ? this.#readWithAnswers(signal) : this.read(signal, { region: this.#region });
    }
    #facts() {
      return this.#said.map(({ fact, anchor }) => movedFact(fact, anchor.carryOne));
    }
    /** @param {AbortSignal} signal */
    async #readWithAnswers(signal) {
      const picture = await this.#pictureWithoutMarks();
      const found = await Camera.find(picture, this.#region, this.#facts());
      signal.throwIfAborted();
      await (found?.board.confident ? this.#vouch(found.board, found.anchor, picture, signal) : this.#review(found, signal));
    }
    /**
     * The player vouches for the board, whose boxes the anchor carries. If it was changed, it is followed by its pixels.
     * @type {(board: Board, anchor: Anchor, signal: AbortSignal) => Promise<void>}
     */
    async accept(board, anchor, signal) {
      const { watcher } = this.#coach;
      const checked = { ...board, confident: true, reasons: [] };
      if (board === watcher?.board && watcher.reader === "markup")
        return this.#hooks.follow({ best: Object.assign(watcher, { board: checked }) }, signal);
      return this.#vouch(checked, anchor, await this.#pictureWithoutMarks(), signal);
    }
    /** @type {(board: Board, anchor: Anchor, picture: Picture, signal: AbortSignal) => Promise<void>} */
    async #vouch(board, anchor, picture, signal) {
      const best = await Camera.vouched(board, anchor, picture);
      signal.throwIfAborted();
      if (!best) return this.read(signal);
      await remember(best.board, picture, this.#facts()).catch(() => {
      });
      signal.throwIfAborted();
      [this.#said, this.#region] = [[], void 0];
      await this.#hooks.follow({ best }, signal);
    }
  };

  // shared/colors.js
  var CHINESE_HUES = new Map(
    Object.entries({
      red: "红",
      orange: "橙",
      yellow: "黄",
      lime: "黄绿",
      green: "绿",
      olive: "橄榄绿",
      mint: "薄荷绿",
      teal: "蓝绿",
      cyan: "青",
      blue: "蓝",
      purple: "紫",
      magenta: "玫红",
      pink: "粉",
      brown: "棕",
      beige: "米",
      grey: "灰",
      white: "白",
      black: "黑"
    })
  );
  function localColorName(name) {
    const [, shade, hue, number = ""] = /^(?:(light|dark) )?([a-z]+)( \d+)?$/.exec(name) ?? [];
    const chinese = language === "zh" && CHINESE_HUES.get(hue);
    if (!chinese) return name;
    return `${shade === "light" ? "浅" : shade === "dark" ? "深" : ""}${chinese}色${number}`;
  }

  // page/views/colors.js
  function colorIn({ colors }, color) {
    const swatch2 = colors.find((own) => own.color === color);
    if (!swatch2 || typeof color !== "string") return { name: "" };
    return { name: localColorName(swatch2.name), paint: `rgb(${swatch2.rgb.join(" ")})` };
  }

  // shared/obstacles.js
  var CONDITIONS = (
    /** @type {const} */
    ["color", "finished", "any_of", "key"]
  );
  var termsOf = (until) => until ?? {};
  var conditionOf = (until) => CONDITIONS.find((name) => termsOf(until)[name] !== void 0);
  function guiseOf({ effect, until }) {
    if (effect === "only") return "tag";
    if (effect === "ends") return "base";
    const condition = conditionOf(until);
    if (effect === "no-pour") return condition ? "ice" : "clay";
    if (!condition) return "padlock";
    return condition === "key" ? "box" : condition === "any_of" ? "plaster" : "curtain";
  }
  function describeObstacle(obstacle, nameOf) {
    const [until, guise] = [termsOf(obstacle.until), guiseOf(obstacle)];
    const name = obstacle.color === void 0 ? void 0 : nameOf(obstacle.color);
    const words = guise === "tag" ? t.takesOnly(name ?? "") : guise === "base" ? t.endsIn(name) : t.guises[guise];
    if (until.color !== void 0) return t.untilColor(words, nameOf(until.color));
    if (until.finished !== void 0) return t.untilFinished(words, until.finished);
    if (until.any_of) return t.untilAnyOf(words, until.any_of);
    return until.key ? t.untilKey(words, ...until.key) : words;
  }

  // page/views/obstacles.js
  var COUNTS = [1, 2, 3, 4, 5];
  var obstaclesIn = ({ level }) => level?.kind === "tubes" && level.obstacles || [];
  var describe = (view, obstacle) => t.overlay.onTubes(
    t.tubeList(obstacle.tubes),
    describeObstacle(obstacle, (color) => colorIn(view, color).name)
  );
  var pinsOf = (view) => obstaclesIn(view).flatMap(
    (obstacle) => obstacle.tubes.map((tube) => ({ tube, label: describe(view, obstacle) }))
  );
  function wordsFor(view, guess) {
    switch (guess.type) {
      case "obstacle":
        return describe(view, guess.obstacle);
      case "rules":
        return t.moveRules[guess.rules][1];
      case "landing":
        return t.oddMove(guess.from, guess.to);
      case "uncover-all":
        return t.overlay.uncoverAll;
    }
  }
  var guessRows = (view) => (view.game?.guesses ?? []).map((guess, index) => {
    const change = {
      name: "change-guess",
      label: t.overlay.change,
      command: guess.type === "obstacle" ? { type: "tube-menu", tube: guess.obstacle.tubes[0] } : { type: "act", action: "options" }
    };
    const drop = { name: "drop-guess", label: t.undo, command: { type: "drop-guess", index } };
    if (guess.type === "landing") {
      const allow = {
        name: "any-landing",
        label: t.itCan,
        command: { type: "choose-landing", landing: "any" }
      };
      return { label: wordsFor(view, guess), choices: [allow, { ...drop, label: t.notSo }] };
    }
    return {
      label: t.overlay.guess(wordsFor(view, guess)),
      choices: guess.type === "uncover-all" ? [drop] : [change, drop]
    };
  });
  function tubeMenu(view, tube) {
    const own = obstaclesIn(view).find(({ tubes }) => tubes.includes(tube));
    const choice = (name, label, isOn, obstacle) => ({
      ...{ name, label, isOn },
      command: { type: "mark", tube, obstacle: obstacle && { ...obstacle, tubes: [tube] } }
    });
    const colors = (current, obstacleOf) => view.colors.map(({ color }) => {
      const { name, paint } = colorIn(view, color);
      return {
        ...choice(String(color), name || String(color), color === current, obstacleOf(color)),
        color: paint
      };
    });
    const [{ color: first }] = view.colors;
    const effects = [
      choice("nothing", t.overlay.nothing, !own),
      choice("shut", t.guises.padlock, own?.effect === "shut", { effect: "shut" }),
      choice("no-pour", t.guises.clay, own?.effect === "no-pour", { effect: "no-pour" }),
      choice("only", t.guises.tag, own?.effect === "only", { effect: "only", color: first }),
      choice("ends", t.guises.base, own?.effect === "ends", { effect: "ends" })
    ];
    const rows = [{ label: t.obstacleOn(tube), choices: effects }];
    if (!own) return rows;
    const [{ effect }, until] = [own, termsOf(own.until)];
    if (effect === "only" || effect === "ends") {
      const empty = effect === "ends" ? [choice("empty", t.endsIn(), own.color === void 0, { effect })] : [];
      return [
        ...rows,
        { label: t.colors, choices: [...empty, ...colors(own.color, (color) => ({ effect, color }))] }
      ];
    }
    const never = choice("never", t.overlay.nothing, !own.until, { effect });
    const counts = COUNTS.map(
      (finished) => choice(`finished-${finished}`, String(finished), until.finished === finished, {
        effect,
        until: { finished }
      })
    );
    return [
      ...rows,
      {
        label: t.liftedBy,
        choices: [never, ...colors(until.color, (color) => ({ effect, until: { color } }))]
      },
      { label: t.finishedTubes, choices: counts }
    ];
  }

  // page/views/game.js
  var MOST_LISTED = 150;
  function gameView(view, watcher, mood) {
    const { advice, game, live } = view;
    const isLost = live?.sight === "lost";
    const hasStep = game && game.cursor < game.steps.length && !isLost;
    const shown = hasStep && (advice.type === "move" || advice.type === "wait") ? stepView(view, game, watcher, mood) : endView(view, watcher, mood);
    const enabled = mood.isPlaying ? (
      /** @type {Action[]} */
      ["stop"]
    ) : shown.bar.enabled;
    return {
      ...shown,
      bar: { ...shown.bar, enabled },
      pins: isLost || shown.state === "done" ? [] : pinsOf(view)
    };
  }
  function stepView(view, game, watcher, mood) {
    const { steps, cursor, made, earlier, proof } = game;
    const [puzzle, isReady, { showsAll }] = [puzzleOn(watcher.board), view.advice.type === "move", mood];
    const [step, total] = [earlier + cursor + 1, earlier + steps.length];
    const plan = { steps: isReady ? steps.slice(cursor, cursor + 3) : [], number: step, showsAll };
    const color = colorIn(view, steps[cursor].color);
    const { named = [], ...saying } = besideMove(view, game, puzzle.hasObstacles, mood) ?? {};
    const ends = isReady ? [steps[cursor].from, steps[cursor].to] : [];
    const numbered2 = showsAll ? watcher.board.boxes.map((_, index) => index + 1) : [...ends, ...named];
    const enabled = [cursor > made && "previous", cursor + 1 < steps.length && "next", "play"];
    const listed = (index) => ({
      name: `move-${earlier + index + 1}`,
      label: `${earlier + index + 1}. ${puzzle.say(steps[index], "")}`,
      color: colorIn(view, steps[index].color).paint,
      isOn: index === cursor,
      command: { type: "seek", to: index }
    });
    return {
      state: isReady ? "ready" : "waiting",
      count: { step, total },
      watcher,
      marks: {
        of: [plan, numbered2],
        draw: (boxes) => offTheSamples(watcher, [...puzzle.marks(boxes, plan), ...puzzle.numbers(boxes, numbered2)])
      },
      bar: {
        move: {
          counter: proof === "reveal" ? t.overlay.moveNumber(step) : t.stepOf(step, total),
          words: puzzle.say(steps[cursor], color.name),
          color: color.paint
        },
        ...saying,
        claim: claimOf(view.verdict, game, puzzle.hasObstacles),
        enabled: enabled.filter((action) => action !== false),
        moves: showsAll ? [...steps.keys()].slice(made, made + MOST_LISTED).map(listed) : []
      }
    };
  }
  function besideMove(view, { steps, cursor, made, cost }, canRefuse, mood) {
    const { opens, may_repeat, amount } = steps[cursor];
    const remark = mood.remark ?? (view.live?.halt && t.overlay.halts[view.live.halt]);
    if (mood.hasMoveFailed && canRefuse && cursor === made)
      return { sentence: t.overlay.notShown, answers: [offer("refused")] };
    if (remark) return { sentence: remark };
    if (cost) return { sentence: t.overlay.cost(cost.moves, cost.undo, cost.keep) };
    if (may_repeat) return { sentence: t.overlay.repeat(amount) };
    if (mood.hasOtherReading) return { sentence: t.overlay.twoReadings, answers: [offer("reject")] };
    return lastGuess(view) ?? (opens && { sentence: t.overlay.thisMove(t.opens(opens)), named: opens });
  }
  function lastGuess(view) {
    const [row, guess] = [guessRows(view).at(-1), view.game?.guesses.at(-1)];
    return row && {
      sentence: row.label,
      answers: row.choices,
      named: guess?.type === "obstacle" ? guess.obstacle.tubes : guess?.type === "landing" ? [guess.from, guess.to] : []
    };
  }
  function claimOf(verdict, { steps, cursor, proof, rules }, hasRules) {
    if (verdict !== "proved") return t.overlay.unproved[verdict];
    if (proof === "reveal") return t.overlay.toReveal(steps.length - cursor);
    if (proof !== "shortest") return t.overlay.found;
    return hasRules && rules !== "water" ? t.overlay.shortestUnder(t.moveRules[rules][0]) : t.overlay.shortest;
  }
  function endView(view, watcher, mood) {
    const puzzle = puzzleOn(watcher.board);
    const [state, { named = [], ...saying }] = withoutMove(view, puzzle.hasObstacles, mood);
    const bar2 = { ...saying, sentence: mood.remark ?? saying.sentence };
    if (view.live?.sight === "lost") return { state, bar: bar2 };
    return {
      state,
      bar: bar2,
      watcher,
      marks: { of: named, draw: (boxes) => offTheSamples(watcher, puzzle.numbers(boxes, named)) }
    };
  }
  function withoutMove(view, hasObstacles, mood) {
    const { advice, game, live } = view;
    const says = (sentence, ...offers) => ({ sentence, answers: offers.map(offer) });
    const isOver = advice.type === "won" || advice.type === "last-move-made";
    if (isOver && live?.sight === "lost" && mood.seesDoubtedBoard)
      return ["done", says(t.overlay.maybeNext, "retry")];
    switch (advice.type) {
      case "wait":
      case "move":
        if (live?.sight !== "lost") return ["waiting", says(t.overlay.watching)];
        return ["waiting", mood.seesDoubtedBoard ? says(t.overlay.lost, "retry") : says(t.overlay.lost)];
      // A watched board answers these by itself.
      case "went-along":
      case "finished":
      case "back":
      case "solving":
        return ["solving", says(t.overlay.solving)];
      case "won":
        if (advice.lingers) return ["done", says(t.overlay.unknownRule, hasObstacles ? "rule" : "goal")];
        return ["done", says(mood.isPlaying ? t.overlay.waitsForNext : t.solved)];
      case "last-move-made":
        return ["done", says(mood.isPlaying ? t.overlay.waitsForNext : t.overlay.lastMoveMade)];
      case "lost":
        return ["stuck", { ...wayOut(advice, game), answers: remedies(advice, game) }];
      case "blocked": {
        const guess = lastGuess(view);
        return [
          "review",
          {
            ...guess,
            sentence: view.game?.guesses.at(-1)?.type === "landing" ? guess?.sentence ?? "" : t.overlay.blocked(guess?.sentence ?? "")
          }
        ];
      }
      case "unknown":
        return ["stuck", advice.is_stuck ? says(t.overlay.noMove) : says(t.overlay.tooHard, "longer")];
      case "reveal":
        return [
          "review",
          { ...says(t.overlay.topHidden(t.tubeList(advice.tubes)), "correct", "retry"), named: advice.tubes }
        ];
      case "check":
        return ["review", says(t.overlay.failures["bad-level"], "correct", "reject")];
    }
  }
  function wayOut({ back, hints }, game) {
    const named = hints.solvable_unlocking;
    if (hints.swap && hints.solvable_for?.length) return { sentence: t.overlay.otherGoal(...hints.swap) };
    if (hints.swap) return { sentence: t.overlay.swap(...hints.swap) };
    if (back.type === "undo") return { sentence: t.overlay.undo(back.moves) };
    if (back.type === "board") return { sentence: t.overlay.undoUnseen };
    if (named?.length) return { sentence: t.overlay.unlock(t.tubeList(named)), named };
    if (game?.made !== 0) return { sentence: t.overlay.restart };
    if (back.type !== "nothing") return { sentence: t.overlay.restartAsRead };
    if (hints.extra_slots === 1) return { sentence: t.overlay.extraSlot };
    return { sentence: hints.solvable_with_extra_tube ? t.overlay.extraTube : t.overlay.lostAsRead };
  }
  function remedies({ hints }, game) {
    const goals = (hints.solvable_for ?? []).map((goal) => ({
      name: `aim-${goal}`,
      label: t.aimFor(t.goals[goal]),
      command: { type: "choose-goal", goal }
    }));
    const landing = {
      name: "any-landing",
      label: t.overlay.anyLanding,
      command: { type: "choose-landing", landing: "any" }
    };
    const rules = hints.solvable_with_any_landing ? [landing] : [];
    return [...goals, ...rules, ...game?.made === 0 ? [offer("correct"), offer("reject")] : []];
  }

  // page/views/menu.js
  function mainMenu(bar2, watcher, view, settings) {
    const puzzle = watcher && puzzleOn(watcher.board);
    const isOffered = {
      accept: watcher && !view,
      reject: watcher,
      mend: watcher && canMend(watcher),
      correct: watcher,
      box: true,
      retry: !view,
      refused: puzzle?.hasObstacles && bar2.move,
      rule: puzzle?.hasObstacles && view
    };
    const choices = (
      /** @type {(keyof typeof isOffered)[]} */
      Object.keys(isOffered).filter((action) => isOffered[action] && !bar2.answers?.some(({ name }) => name === action)).map(offer)
    );
    const objections = choices.length > 0 ? [{ label: t.overlay.misread, choices }] : [];
    if (!view || !puzzle) return objections;
    const guesses = guessRows(view).filter(({ label }) => !bar2.sentence?.includes(label));
    return [...objections, ...guesses, ...puzzle.options(view), ...settings];
  }

  // page/session.js
  var LEAST_BOX = 30;
  var LONGER_SECONDS = 60;
  var Session = class _Session {
    isClosed = false;
    /** @type {Overlay} */
    #overlay;
    #coach = new Coach({
      onView: (view) => this.#onView(view),
      onError: (error) => this.#endWith(failureView(error)),
      onPlayError: (error) => this.#say(explain(error)),
      ours: () => this.#overlay.covered(),
      isDimmed: () => this.#pointing !== void 0
    });
    #panels = new Panels(this.#coach.guide, (event) => this.#fromPanel(event));
    #search = new Search(this.#coach, {
      show: (message) => this.#show(message),
      ours: () => this.#overlay.covered(),
      isPlayerBusy: () => this.#panels.isOpen || this.#pointing !== void 0,
      follow: (found, signal) => this.#follow(found, signal)
    });
    #preferences;
    /** Ends whatever the session is doing. */
    #task = new AbortController();
    /** @type {View | undefined} What is shown in the place of the game. */
    #message = { state: "reading" };
    /** @type {AbortController | undefined} While the player is asked to point at the page. */
    #pointing;
    /** @type {"options" | number | undefined} The open menu, which may be a tube's. */
    #menu;
    /** @type {{text: string, arrivals?: number} | undefined} */
    #remark;
    /** @type {{arrivals?: number} | undefined} Until the next move, where the page can be read in another way too. */
    #otherReading;
    /** @param {Preferences} preferences */
    constructor(preferences) {
      this.#preferences = preferences;
      this.#overlay = new Overlay((command) => this.#run(command), preferences.theme);
    }
    static async open() {
      const [preferences] = await Promise.all([Preferences.load(), loadLooks()]);
      return new _Session(preferences);
    }
    /** @param {boolean} isCaptured Whether the worker has a capture with no overlay in it. */
    solve(isCaptured) {
      this.#coach.finder.rejected = [];
      this.#read({ isCaptured });
    }
    /** @param {Parameters<Search["read"]>[1]} [options] */
    #read(options2) {
      this.#start((signal) => this.#search.read(signal, options2));
    }
    /** @type {(found: Found, signal: AbortSignal) => Promise<void>} */
    async #follow({ best, other, check }, signal) {
      if (!best) return;
      await this.#coach.follow(best, signal, () => {
        const { arrivals } = this.#coach.guide.view.live ?? {};
        this.#otherReading = other && { arrivals };
        if (engine.core === "wasm" && this.#preferences.takeHostNotice()) this.#say(t.overlay.withoutHost);
        this.#show(void 0);
        const foreign = foreignFrameAt(centre(best.boxes()[0]));
        if (foreign) send({ type: "reach-frame", frame: foreign.frame }).catch(() => {
        });
        if (check) this.#hearPixels(best, check, signal).catch(() => {
        });
      });
    }
    /** @type {(markup: Watcher, check: () => Promise<Found>, signal: AbortSignal) => Promise<void>} */
    async #hearPixels(markup, check, signal) {
      const { guide } = this.#coach;
      const { arrivals } = guide.view.live ?? {};
      while (guide.view.advice.type === "solving" && !signal.aborted) await sleep(50);
      const { best, other } = await check();
      if (signal.aborted || guide.view.live?.arrivals !== arrivals) return;
      if (best !== markup) return this.#start((signal2) => this.#follow({ best, other }, signal2));
      this.#otherReading = other && { arrivals };
      this.#render();
    }
    /** @param {(signal: AbortSignal) => Promise<unknown>} task Takes the place of the one before. */
    #start(task) {
      this.#task.abort();
      this.#pointing?.abort();
      this.#coach.autoplay.stop().catch(() => {
      });
      [this.#task, this.#menu] = [new AbortController(), void 0];
      const { signal } = this.#task;
      task(signal).catch((error) => signal.aborted || this.#endWith(failureView(error)));
    }
    /** @param {View} message */
    #endWith(message) {
      if (!this.isClosed) this.#start(async () => this.#show(message));
    }
    /** @param {View | undefined} message */
    #show(message) {
      this.#message = message;
      this.#render();
    }
    /** @param {string} text Stays until the next move. */
    #say(text) {
      this.#remark = { text, arrivals: this.#coach.guide.view.live?.arrivals };
      this.#render();
    }
    /** @param {GuideView} view */
    #onView(view) {
      if (this.#remark?.arrivals !== view.live?.arrivals) this.#remark = void 0;
      this.#panels.show(view);
      this.#render();
    }
    #render() {
      const { guide, watcher, autoplay, attempts, seesDoubtedBoard } = this.#coach;
      const mood = {
        showsAll: this.#preferences.showsAll,
        isPlaying: autoplay.isPlaying,
        hasMoveFailed: attempts.hasFailed,
        hasOtherReading: this.#otherReading !== void 0 && this.#otherReading.arrivals === guide.view.live?.arrivals,
        seesDoubtedBoard,
        remark: this.#remark?.text
      };
      const view = this.#message ?? gameView(
        guide.view,
        /** @type {Watcher} */
        watcher,
        mood
      );
      this.#overlay.show({ ...view, bar: view.bar && { ...view.bar, menu: this.#menuRows(view.bar) } });
    }
    /** @type {(bar: BarView) => MenuRow[] | undefined} */
    #menuRows(bar2) {
      const {
        guide: { view },
        watcher
      } = this.#coach;
      if (this.#menu !== "options") return this.#menu ? tubeMenu(view, this.#menu) : void 0;
      const shown = this.#message && !this.#message.watcher ? void 0 : watcher;
      return mainMenu(bar2, shown, this.#message ? void 0 : view, this.#preferences.rows);
    }
    /** @param {"options" | number} [menu] */
    #open(menu) {
      this.#menu = menu;
      this.#render();
    }
    /** @param {Command} command */
    async #run(command) {
      try {
        if (command.type === "act") await this.#actions[command.action]();
        else if (command.type === "panel-opened") await this.#openPanel(false, true);
        else if (command.type === "frame-pressed") this.#coach.yieldToPlayer();
        else if (command.type === "answer") this.#answer(command.fact);
        else if (command.type === "tube-menu")
          this.#open(this.#menu === command.tube ? void 0 : command.tube);
        else if (command.type === "prefer") {
          this.#preferences.choose(command);
          if (this.#coach.autoplay.isPlaying) await this.#play();
          this.#render();
        } else await this.#coach.guide.send(command);
      } catch (error) {
        if (!(error instanceof DOMException && error.name === "AbortError")) this.#say(explain(error));
      }
    }
    /** @type {Record<Action, () => unknown>} */
    #actions = {
      previous: () => this.#step(-1),
      next: () => this.#step(1),
      play: () => this.#coach.autoplay.isPlaying ? this.#actions.stop() : this.#play(),
      stop: () => {
        const stopped = this.#coach.autoplay.stop();
        this.#pointing?.abort();
        this.#open(void 0);
        return stopped;
      },
      options: () => this.#open(this.#menu ? void 0 : "options"),
      goal: () => this.#open("options"),
      refused: async () => {
        this.#open(void 0);
        await this.#coach.autoplay.stop();
        await this.#coach.guide.send({ type: "refused" });
      },
      rule: async () => {
        const point = await this.#askForTap(t.overlay.tapTube);
        this.#open(nearestTo(this.#coach.watcher?.boxes() ?? [], point) + 1);
      },
      longer: () => this.#coach.guide.send({ type: "search", seconds: LONGER_SECONDS }),
      retry: () => this.solve(false),
      reject: () => {
        const { finder, watcher } = this.#coach;
        if (watcher) finder.rejected.push(watcher);
        this.#read();
      },
      mend: () => this.#mend(),
      back: () => this.#start((signal) => this.#search.takeBack(signal)),
      accept: () => {
        const { watcher } = this.#coach;
        if (watcher) this.#start((signal) => this.#search.accept(watcher.board, watcher.anchor, signal));
      },
      box: async () => {
        const region = await this.#askToPoint(messageView("review", t.overlay.drawBox), LEAST_BOX);
        this.#coach.finder.rejected = [];
        this.#read({ region });
      },
      panel: () => this.#openPanel(false),
      correct: () => this.#openPanel(true),
      close: () => {
        this.#start(async () => this.#overlay.close());
        this.isClosed = true;
        this.#panels.close();
        this.#coach.close();
      }
    };
    /** @param {number} moves How far to look along the plan, or back. */
    #step(moves) {
      const { game } = this.#coach.guide.view;
      if (!game || this.#message || this.#coach.autoplay.isPlaying) return void 0;
      const to = Math.max(game.made, Math.min(game.steps.length - 1, game.cursor + moves));
      return this.#coach.guide.send({ type: "seek", to });
    }
    #play() {
      const { autoplay, watcher } = this.#coach;
      this.#remark = void 0;
      if (!autoplay.isPlaying) this.#menu = void 0;
      return watcher && !this.#message && autoplay.start(watcher, this.#preferences.play);
    }
    /** @type {(question: View, leastSide: number) => Promise<Rect>} Rejects on Escape. */
    async #askToPoint(question, leastSide) {
      this.#pointing?.abort();
      const [before, pointing, task] = [this.#message, new AbortController(), this.#task];
      [this.#pointing, this.#menu] = [pointing, void 0];
      this.#show(question);
      try {
        return await this.#overlay.askForBox(leastSide, pointing.signal);
      } finally {
        if (this.#pointing === pointing) this.#pointing = void 0;
        if (this.#task === task) this.#show(before);
      }
    }
    /** @type {(question: string) => Promise<Point>} */
    async #askForTap(question) {
      return centre(
        await this.#askToPoint({ ...messageView("review", question), watcher: this.#coach.watcher }, 0)
      );
    }
    /** @param {PictureFact} fact Its boxes lie as those of the watcher's board do. */
    #answer(fact) {
      const { watcher } = this.#coach;
      if (watcher) this.#start((signal) => this.#search.answer(fact, watcher.anchor, signal));
    }
    /** A tap says where the reading is wrong, and a second tap or a button what is there. */
    async #mend() {
      const { watcher, autoplay } = this.#coach;
      if (!watcher) return;
      await autoplay.stop();
      const tap = async (tapped) => {
        const box = await this.#askToPoint(mendingView(watcher, tapped), 0);
        return watcher.anchor.carryBack(centre(box));
      };
      for (let tapped; ; ) {
        const point = await tap(tapped);
        const here = puzzleOn(watcher.board).mistakesAt?.(point);
        if (tapped?.hasPiece && tapped.place && here?.hasPiece && here.place && here.place !== tapped.place)
          return this.#answer({ kind: "same", box: tapped.place, other: here.place, is: true });
        if (here && !here.place) return this.#answer(here.answers[0].fact);
        tapped = here;
      }
    }
    /** @type {(isToCorrect: boolean, isOpen?: boolean) => Promise<unknown>} `isOpen`: its key has opened it already. */
    #openPanel(isToCorrect, isOpen = false) {
      const { watcher, guide } = this.#coach;
      const board = watcher && guide.view.level && puzzleOn(watcher.board).moved(toCapture);
      this.#open(void 0);
      if (board) this.#panels.expect();
      return send({ type: "open-panel", board, isToCorrect, isOpen });
    }
    /** @param {GuideEvent} event */
    async #fromPanel(event) {
      const { guide, watcher } = this.#coach;
      const before = guide.view;
      const view = await guide.send(event);
      if (event.type !== "correct" || !watcher || view.advice.type === "check") return;
      const [puzzle, anchor] = [puzzleOn(watcher.board), watcher.anchor];
      const [was, is] = [before, view].map((each) => JSON.stringify(puzzle.piecesIn(each)));
      if (was === is) return before.is_doubted ? this.#actions.accept() : void 0;
      const ask = async (question) => anchor.carryBack(await this.#askForTap(question));
      this.#start(async (signal) => this.#search.accept(await puzzle.corrected(view, ask), anchor, signal));
    }
  };

  // page/main.js
  var opening;
  async function solve(isCaptured) {
    const isClean = isCaptured && !document.querySelector("decant-overlay");
    opening = (opening ?? Promise.resolve(void 0)).then(
      (old) => old && !old.isClosed ? old : Session.open()
    );
    (await opening).solve(isClean);
  }
  var calls = { solve, listen, performIfAddressed, pixelsOf, showAlone, putAway };
  if (!Object.hasOwn(globalThis, "decant")) Object.assign(globalThis, { decant: calls });
})();
