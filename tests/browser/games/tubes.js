// A tube game with rules of its own, and the awkward habits of real ones as options.

import { curtain, SKINS } from "./skins.js";

const LEVEL = ["rgbr", "gbrg", "brgb", "", ""];

export function startTubes(stage, options) {
  const { level = LEVEL, capacity = 4, rules = "water", input = "click", locked = [] } = options;
  // Curtains lift once their colour is finished, and ice, which does not show, once any is.
  const { curtains, frozen = [] } = options;
  const { lockMs = 0, tiltMs = 0, droppedClicks = [], hidesSelection, hidesUnits, movesByItself } = options;
  const game = {
    capacity,
    history: [],
    clicks: 0,
    strayClicks: 0,
    refusals: 0,
    selected: undefined,
    tilted: undefined,
  };
  let busyUntil = 0;

  game.deal = (tubes) => {
    const covered = (tube) =>
      [...tube].map((color, at) => ({ color, isHidden: hidesUnits && at < tube.length - 1 }));
    game.history = [tubes.map(covered)];
    draw();
  };
  game.undo = () => {
    game.history.pop();
    draw();
  };
  game.restart = () => {
    game.history.length = 1;
    draw();
  };
  game.isWon = () =>
    tubes().every((tube) => tube.length % capacity === 0 && tube.every((u) => u.color === tube[0].color));
  const tubes = () => game.history.at(-1);

  const isFinished = (tube) => tube.length === capacity && tube.every((unit) => unit.color === tube[0].color);
  const shutTubes = () =>
    curtains && !tubes().some((tube) => isFinished(tube) && tube[0].color === curtains.until)
      ? curtains.tubes
      : [];
  const isStuck = (index) => frozen.includes(index) && !tubes().some(isFinished);

  function poured(from, to) {
    if (shutTubes().includes(from) || shutTubes().includes(to) || isStuck(from)) return undefined;
    const next = structuredClone(tubes());
    const [source, target] = [next[from], next[to]];
    const color = source.at(-1)?.color;
    const run = source.length - 1 - source.findLastIndex((unit) => unit.color !== color || unit.isHidden);
    const room = capacity - target.length;
    const isAllowed = from !== to && !locked.includes(to) && (target.at(-1)?.color ?? color) === color;
    const amount =
      rules === "ball"
        ? Math.min(1, run, room)
        : rules === "whole-run" && run > room
          ? 0
          : Math.min(run, room);
    if (!isAllowed || amount === 0) return undefined;
    target.push(...source.splice(-amount));
    if (source.length > 0) source.at(-1).isHidden = false;
    return next;
  }

  game.pour = (from, to) => {
    const next = poured(from, to);
    game.selected = undefined;
    if (!next) game.refusals++;
    else busyUntil = performance.now() + lockMs + tiltMs;
    const finish = () => {
      game.tilted = undefined;
      if (next) game.history.push(next);
      draw();
    };
    if (!next || !tiltMs) return finish();
    game.tilted = from;
    draw();
    if (options.fliesAway) board.children[from].animate({ translate: ["0 0", "120px -40px"] }, tiltMs);
    setTimeout(finish, tiltMs);
  };

  function choose(index) {
    if (index < 0) game.strayClicks++;
    if (index < 0 || droppedClicks.includes(++game.clicks) || performance.now() < busyUntil) return;
    if (game.selected !== undefined && game.selected !== index) return game.pour(game.selected, index);
    game.selected = game.selected === undefined && tubes()[index].length > 0 ? index : undefined;
    const targets = [...tubes().keys()].filter((to) => poured(index, to));
    if (movesByItself && game.selected !== undefined && targets.length === 1)
      return game.pour(index, targets[0]);
    draw();
  }

  const holder = options.shadow ? stage.attachShadow({ mode: "open" }) : stage;
  const board = holder.appendChild(document.createElement("div"));
  board.style.cssText = `position: relative; width: ${level.length * 90}px; height: ${capacity * 40 + 60}px`;
  function draw() {
    const shown = tubes().map((tube) => tube.map(({ color, isHidden }) => (isHidden ? "?" : color)));
    const selected = hidesSelection ? undefined : game.selected;
    SKINS[options.skin](board, {
      tubes: shown,
      capacity,
      selected,
      tilted: game.tilted ?? (options.tiltsSelected ? selected : undefined),
      padlocked: options.padlock ? locked : [],
    });
    for (const index of shutTubes()) board.append(curtain(index, capacity, curtains.until));
  }

  const scale = () => board.getBoundingClientRect().width / board.offsetWidth;
  game.resize = (factor) => Object.assign(stage.style, { scale: factor });

  /** Where a tube's centre is in this frame's viewport. */
  game.centreOf = (index) => {
    if (SKINS[options.skin].isFlowing) {
      const { x, y, width, height } = board.querySelectorAll("[data-tube]")[index].getBoundingClientRect();
      return [x + width / 2, y + height / 2];
    }
    const { x, y } = board.getBoundingClientRect();
    return [x + (index * 90 + 45) * scale(), y + (40 + capacity * 20) * scale()];
  };
  const tubeAt = ({ clientX, clientY, target }) => {
    if (SKINS[options.skin].isFlowing) return Number(target.closest("[data-tube]")?.dataset.tube ?? -1);
    const { x, y, width, height } = board.getBoundingClientRect();
    return clientX > x && clientX < x + width && clientY > y && clientY < y + height
      ? Math.floor((clientX - x) / scale() / 90)
      : -1;
  };
  if (input === "drag") {
    let from = -1;
    addEventListener("pointerdown", (event) => {
      const height = (game.centreOf(0)[1] - event.clientY) / 40 + capacity / 2;
      const isOnTop = Math.ceil(height) === tubes()[tubeAt(event)]?.length;
      from = isOnTop ? tubeAt(event) : -1;
    });
    addEventListener(
      "pointerup",
      (event) => from >= 0 && tubeAt(event) !== from && game.pour(from, tubeAt(event)),
    );
  } else if (input === "hovered") {
    // The tube that the pointer was over at the last frame.
    let [pointed, hovered] = [-1, -1];
    addEventListener("mousemove", (event) => {
      pointed = tubeAt(event);
    });
    const frame = () => {
      hovered = pointed;
      requestAnimationFrame(frame);
    };
    frame();
    addEventListener("mousedown", () => choose(hovered));
  } else {
    addEventListener(input, (event) => choose(tubeAt(event)));
  }
  game.deal(level);
  return game;
}
