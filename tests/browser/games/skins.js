// One board in each kind of markup. Every skin is rebuilt on each change, and has no class names.

const PAINT = { r: "#e5484d", g: "#30a46c", b: "#3e63dd", y: "#f5d90a", p: "#d6409f", "?": "#6b7080" };
const UNIT = 40;

const dataUrl = (shape) =>
  `data:image/svg+xml,${encodeURIComponent(`<svg xmlns="http://www.w3.org/2000/svg" viewBox="0 0 40 40">${shape}</svg>`)}`;
const left = (index) => index * 90 + 20;
const top = ({ selected }, index) => (index === selected ? 14 : 30);
const height = ({ capacity }) => capacity * UNIT + 20;
const mark = (color) => (color === "?" ? "?" : "");
const runsOf = (tube) =>
  [...tube.join("").matchAll(/(.)\1*/g)].map((run) => ({
    color: run[1],
    at: run.index,
    length: run[0].length,
  }));

/** A skin of positioned glasses, given what goes in one. */
const glasses =
  (contents, style = () => "") =>
  (board, state) => {
    board.innerHTML = state.tubes
      .map((tube, index) => {
        const tilt = index === state.tilted ? "transform: translate(50px, -60px) rotate(60deg);" : "";
        const lock = state.padlocked.includes(index)
          ? `<u style="position: absolute; top: 40%; left: 12px">🔒</u>`
          : "";
        return `<div style="position: absolute; left: ${left(index)}px; top: ${top(state, index)}px; box-sizing: border-box; width: 50px;
        height: ${height(state)}px; border: 3px solid #ccd; border-top: 0; border-radius: 0 0 14px 14px; overflow: hidden; display: flex;
        flex-direction: column; justify-content: end; text-align: center; ${tilt} ${style(tube, state)}">${contents(tube, state)}${lock}</div>`;
      })
      .join("");
  };
const units = (tube, style) =>
  tube.map(
    (color, at) => `<div style="flex: none; height: ${UNIT}px; ${style(color, at)}">${mark(color)}</div>`,
  );
const flat = (color) => `background: ${PAINT[color]}`;
const layers = (tube, style) =>
  tube
    .map((color, at) => `<div style="position: absolute; inset: 0; ${flat(color)}; ${style(at)}"></div>`)
    .join("");

function canvas(board, state) {
  const [width, tall, scale] = [board.clientWidth, board.clientHeight, devicePixelRatio];
  board.innerHTML = `<canvas width="${width * scale}" height="${tall * scale}" style="position: relative; width: 100%"></canvas>`;
  const pen = board.firstChild.getContext("2d");
  pen.scale(scale, scale);
  Object.assign(pen, {
    fillStyle: "#20243c",
    lineWidth: 3,
    strokeStyle: "#ccd",
    font: "bold 22px sans-serif",
    textAlign: "center",
  });
  pen.fillRect(0, 0, width, tall);
  for (const [index, tube] of state.tubes.entries()) {
    const glass = new Path2D();
    glass.roundRect(0, 0, 50, height(state), [0, 0, 20, 20]);
    pen.save();
    pen.translate(left(index), top(state, index));
    if (index === state.tilted) pen.rotate(0.6);
    pen.save();
    pen.clip(glass);
    for (const [at, color] of tube.entries()) {
      pen.fillStyle = PAINT[color];
      pen.fillRect(0, height(state) - (at + 1) * UNIT, 50, UNIT);
      pen.fillStyle = "white";
      pen.fillText(mark(color), 25, height(state) - at * UNIT - 12);
    }
    pen.restore();
    pen.stroke(glass);
    pen.restore();
  }
}

/** A skin whose tubes are wherever the page's flow puts them. */
const flowing = (draw) => Object.assign(draw, { isFlowing: true });

/** Birds that stand out above branches from the left and the right edge. A finished branch goes. */
function branches(board, { tubes, capacity, selected }) {
  const branch = (tube, index) => {
    const bird = (color, at) =>
      `<div style="width: 44px; height: 42px; margin-bottom: 5px; border-radius: 45%; ${flat(color)};
      translate: 0 ${index === selected && at === tube.length - 1 ? -14 : 0}px"></div>`;
    const isFinished = tube.join("") === tube[0]?.repeat(capacity);
    return `<div data-tube="${index}" style="position: absolute; ${index % 2 ? "right" : "left"}: 0; top: ${30 + index * 48}px;
      display: flex; flex-direction: ${index % 2 ? "row-reverse" : "row"}; align-items: end; gap: 4px; width: 200px; height: 20px;
      background: #5c3a21; ${isFinished ? "visibility: hidden" : ""}">${tube.map(bird).join("")}</div>`;
  };
  board.innerHTML = tubes.map(branch).join("");
}

export function curtain(index, capacity, color) {
  const cloth = document.createElement("div");
  cloth.style.cssText = `position: absolute; left: ${left(index) - 5}px; top: 25px; width: 60px; height: ${height({ capacity }) + 10}px; background: #702438`;
  cloth.innerHTML = `<div style="margin: 80px auto; width: 26px; height: 26px; border-radius: 50%; ${flat(color)}"></div>`;
  return cloth;
}

export const SKINS = {
  "top-first": glasses((tube) => units(tube, flat).reverse().join("")),
  "bottom-first": glasses(
    (tube) => units(tube, flat).join(""),
    () => "flex-direction: column-reverse; justify-content: start",
  ),
  /** Boxes as large as the tubes, with the same tags, lie above and below them in the tree. */
  wrapped(board, state) {
    SKINS["top-first"](board, state);
    for (const glass of [...board.children]) {
      const wrapper = document.createElement("div");
      wrapper.style.cssText = `position: absolute; left: ${glass.style.left}; top: ${glass.style.top}; width: 50px; height: ${glass.style.height}`;
      Object.assign(glass.style, { left: 0, top: 0 });
      board.appendChild(wrapper).appendChild(wrapper.cloneNode()).append(glass);
      Object.assign(wrapper.firstChild.style, { left: 0, top: 0 });
    }
  },
  /** Each tube has a lid and a foot as large as a unit, which close in on it once it is finished. */
  lids: glasses(
    (tube, { capacity }) => {
      const away = tube.join("") === tube[0]?.repeat(capacity) ? -22 : -36;
      const part = (side, paint) =>
        `<div style="position: absolute; ${side}: ${away}px; width: 100%; height: ${UNIT}px; background: ${paint}"></div>`;
      return part("top", "#a07353") + units(tube, flat).reverse().join("") + part("bottom", "#555a66");
    },
    () => "overflow: visible",
  ),
  placeholders: glasses((tube, { capacity }) =>
    units(
      [...tube, ...Array(capacity - tube.length).fill("")],
      (color) => `background: ${PAINT[color] ?? "lightgray"}`,
    )
      .reverse()
      .join(""),
  ),
  runs: glasses((tube) =>
    runsOf(tube)
      .map(({ color, length }) => `<div style="height: ${length * UNIT}px; ${flat(color)}"></div>`)
      .reverse()
      .join(""),
  ),
  gradient: glasses(
    () => "",
    (tube) => {
      const stops = runsOf(tube).map(
        ({ color, at, length }) => `${PAINT[color]} ${at * UNIT}px ${(at + length) * UNIT}px`,
      );
      return tube.length ? `background: linear-gradient(to top, ${stops}, transparent 0)` : "";
    },
  ),
  "shaded units": glasses((tube) =>
    units(
      tube,
      (color) =>
        `background: linear-gradient(90deg, ${PAINT[color]}, color-mix(in oklch, ${PAINT[color]}, white 25%))`,
    )
      .reverse()
      .join(""),
  ),
  /** What lands in a spare tube is painted a little lighter than any unit of the deal. */
  "tinted spares": glasses((tube, { tubes }) => {
    const tint = tubes.indexOf(tube) > 2 ? 2 : 0;
    return units(tube, (color) => `background: color-mix(in srgb, ${PAINT[color]}, white ${tint}%)`)
      .reverse()
      .join("");
  }),
  "clip paths": glasses((tube) =>
    layers(tube, (at) => `clip-path: inset(calc(100% - ${(at + 1) * UNIT}px) 0 ${at * UNIT}px)`),
  ),
  masks: glasses((tube) =>
    layers(
      tube,
      (at) => `mask: linear-gradient(black, black) 0 calc(100% - ${at * UNIT}px) / 100% ${UNIT}px no-repeat`,
    ),
  ),
  images: glasses((tube) =>
    tube
      .map(
        (color) =>
          `<img alt="" width="40" height="40" style="margin: 0 auto" src="${dataUrl(`<circle cx="20" cy="20" r="19" fill="${PAINT[color]}"/>`)}">`,
      )
      .reverse()
      .join(""),
  ),
  "pseudo-elements": glasses(
    (tube) =>
      `<style>i::before { content: ""; display: block; height: ${UNIT}px; background: var(--paint) }</style>${tube
        .map((color) => `<i style="--paint: ${PAINT[color]}"></i>`)
        .reverse()
        .join("")}`,
  ),
  "loose balls"(board, state) {
    glasses(() => "")(board, { ...state, selected: undefined });
    for (const [index, tube] of state.tubes.entries()) {
      for (const [at, color] of tube.entries()) {
        const y =
          index === state.selected && at === tube.length - 1 ? -14 : 26 + height(state) - (at + 1) * UNIT;
        board.innerHTML += `<b style="position: absolute; left: ${left(index) + 6}px; top: ${y}px; width: 38px; height: 38px; border-radius: 50%; ${flat(color)}"></b>`;
      }
    }
  },
  table(board, { tubes, capacity, selected }) {
    const cell = (tube, index, at) =>
      `<td style="width: 48px; height: 38px; padding: 0; border-inline: 2px solid ${index === selected ? "white" : "#667"}; background: ${PAINT[tube[at]] ?? "#2a2e48"}"></td>`;
    const rows = Array.from(
      { length: capacity },
      (_, row) => `<tr>${tubes.map((tube, index) => cell(tube, index, capacity - 1 - row)).join("")}</tr>`,
    );
    board.innerHTML = `<table style="position: absolute; top: 40px; left: -20px; width: max-content; border-spacing: 38px 2px">${rows.join("")}</table>`;
  },
  svg(board, state) {
    const shapes = state.tubes.flatMap((tube, index) => {
      const floor = top(state, index) + height(state);
      const liquid = tube.map(
        (color, at) =>
          `<rect x="${left(index)}" y="${floor - (at + 1) * UNIT}" width="50" height="${UNIT}" fill="${PAINT[color]}"/>`,
      );
      return [
        ...liquid,
        `<rect x="${left(index)}" y="${top(state, index)}" width="50" height="${height(state)}" fill="none" stroke="#ccd" stroke-width="3"/>`,
      ];
    });
    board.innerHTML = `<svg width="100%" height="100%">${shapes.join("")}</svg>`;
  },
  canvas,
  branches: flowing(branches),
  wrapping: flowing((board, state) => {
    SKINS["top-first"](board, state);
    Object.assign(board.style, { display: "flex", flexWrap: "wrap", gap: "60px 40px" });
    for (const [index, glass] of [...board.children].entries()) {
      Object.assign(glass.style, { position: "relative", left: 0 });
      glass.dataset.tube = index;
    }
  }),
  /** Each unit has a ribbon, and the hidden ones a bow beside their question mark. */
  presents: glasses((tube) =>
    units(
      tube,
      (color) => `background: linear-gradient(#0000 0 40%, #fff6 40% 55%, #0000 55%) ${PAINT[color]}`,
    )
      .reverse()
      .join("")
      .replaceAll(">?<", ">?*<"),
  ),
  /** Two panels beside a canvas, whose stripes happen to count as a puzzle of one move. */
  decoy(board, state) {
    canvas(board, state);
    const panel = (stripes, x) =>
      `<div style="position: absolute; left: ${x}px; top: 260px; width: 120px; height: 240px; display: flex; flex-direction: column; justify-content: end">
      ${'<p style="height: 50px; margin: 5px; background: #5c3a21"></p>'.repeat(stripes)}</div>`;
    board.insertAdjacentHTML("beforeend", panel(3, 60) + panel(1, 260));
  },
  /** Markup that still shows another level, under the canvas that the player sees. */
  "stale markup"(board, state) {
    canvas(board, state);
    const stale = document.createElement("div");
    SKINS["top-first"](stale, { ...state, tubes: ["rrgg", "bbrr", "ggbb", "", ""].map((tube) => [...tube]) });
    board.prepend(stale);
  },
};
