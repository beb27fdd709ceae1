// Levels with known answers, and pictures of them as a phone game would draw them.

const tubes = (text) => text.split("|").map((tube) => tube.split(" ").filter(Boolean));

/** Takes 7 moves. */
export const SMALL = { capacity: 4, tubes: tubes("red blue red blue|blue red blue red|") };

export const SEVEN = {
  capacity: 4,
  tubes: tubes(
    "red blue yellow green|purple red blue blue|green yellow purple red|yellow green red purple|blue purple green yellow||",
  ),
};

export const FOURTEEN = {
  capacity: 4,
  tubes: tubes(
    "red blue pink lime|purple orange cyan blue|grey yellow teal red|brown green red purple|blue teal green yellow|" +
      "pink cyan brown orange|lime grey purple cyan|orange lime yellow brown|teal pink grey green|green brown blue grey|" +
      "cyan red orange teal|yellow purple lime pink||",
  ),
};

/** Two slides from its goal: 7 left, then 8 left. */
export const EIGHT = { width: 3, height: 3, tiles: [1, 2, 3, 4, 5, 6, 0, 7, 8] };

/** Solvable, and far beyond a proof within any time limit. */
export const ENDLESS = {
  width: 6,
  height: 6,
  tiles: [...Array.from({ length: 33 }, (_, i) => 35 - i), 1, 2, 0],
};

/** The fewest water-rule moves, by plain breadth-first search. */
export function fewestMoves({ tubes: start, capacity }) {
  const key = (state) => state.map(String).sort().join("|");
  const seen = new Set([key(start)]);
  for (let depth = 0, layer = [start]; layer.length > 0; depth++) {
    const isDone = (tube) => tube.length === 0 || (tube.length === capacity && new Set(tube).size === 1);
    if (layer.some((state) => state.every(isDone))) return depth;
    layer = layer
      .flatMap((state) => pours(state, capacity))
      .filter((next) => !seen.has(key(next)) && seen.add(key(next)));
  }
}

function pours(state, capacity) {
  return state.flatMap((source, from) =>
    state.flatMap((target, to) => {
      const color = source.at(-1);
      if (from === to || !color || target.length === capacity || (target.at(-1) ?? color) !== color)
        return [];
      const next = state.map((tube) => [...tube]);
      while (next[from].at(-1) === color && next[to].length < capacity) next[to].push(next[from].pop());
      return [next];
    }),
  );
}

export const PAINTS = {
  red: "#d8322c",
  blue: "#3346d3",
  yellow: "#f3d94e",
  green: "#1f9a45",
  purple: "#7b2fa0",
  orange: "#ee8a36",
  pink: "#f58fb8",
  cyan: "#5cd6ee",
  brown: "#7e4a12",
  lime: "#a8e03a",
  grey: "#8b8d92",
  teal: "#0f7f7c",
  "?": "#3a3a40",
};

/** A 540 × 1100 screenshot as a data URL, and the board that a reader should find in it. */
export async function screenshotOf(page, level) {
  const perRow = Math.ceil(level.tubes.length / 2);
  const boxes = level.tubes.map((_, index) => {
    const inRow = index < perRow ? perRow : level.tubes.length - perRow;
    return [
      Math.round((540 / (inRow + 0.6)) * ((index % perRow) + 0.8) - 26),
      index < perRow ? 290 : 600,
      52,
      210,
    ];
  });
  const slots = boxes.map(([x, y]) => [0, 1, 2, 3].map((unit) => [x, y + 210 - 46 * (unit + 1), 52, 46]));
  const painted = level.tubes.map((tube) => tube.map((color) => (color === "?" ? "?" : PAINTS[color])));
  const image = await page.evaluate(draw, { boxes, slots, tubes: painted, hidden: PAINTS["?"] });
  return { image, board: { ...level, tubes: painted, boxes, slots, doubts: [], confident: true } };
}

function draw({ boxes, slots, tubes, hidden }) {
  const canvas = Object.assign(document.createElement("canvas"), { width: 540, height: 1100 });
  const pen = canvas.getContext("2d");
  Object.assign(pen, { fillStyle: "#141821", strokeStyle: "#d5d8de", lineWidth: 3, textAlign: "center" });
  pen.fillRect(0, 0, 540, 1100);
  Object.assign(pen, { fillStyle: "#fff", font: "bold 30px sans-serif" });
  pen.fillText("Level 12", 270, 150);
  boxes.forEach((box, tube) => {
    const glass = new Path2D();
    glass.roundRect(...box, [2, 2, 26, 26]);
    pen.save();
    pen.clip(glass);
    tubes[tube].forEach((color, unit) => {
      const [x, y] = slots[tube][unit];
      pen.fillStyle = color === "?" ? hidden : color;
      pen.fillRect(...slots[tube][unit]);
      pen.fillStyle = "#fff";
      if (color === "?") pen.fillText("?", x + 26, y + 34);
    });
    pen.restore();
    pen.stroke(glass);
  });
  return canvas.toDataURL();
}
