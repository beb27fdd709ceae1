// The game that `decant demo` opens. It knows nothing of the extension.

const COLORS = ["#ff5d73", "#ffc53d", "#3cc8f5", "#4ade80", "#a78bfa", "#fb8c3c", "#3b5bfd"];
const CAPACITY = 4;
const SPARE_TUBES = 2;

/** @type {(id: string) => HTMLElement} */
const byId = (id) => /** @type {HTMLElement} */ (document.getElementById(id));
const hint = byId("hint").textContent;
let seed = 2;
/** @type {string[][][]} Every position so far, the present one last. */
let history = [];
/** @type {number | undefined} */
let selected;

function deal() {
  const units = COLORS.flatMap((color) => Array(CAPACITY).fill(color));
  const draw = () => {
    seed = (seed * 48271) % 2147483647;
    return units.splice(seed % units.length, 1)[0];
  };
  const filled = COLORS.map(() => Array.from({ length: CAPACITY }, draw));
  history = [[...filled, ...Array.from({ length: SPARE_TUBES }, () => [])]];
}

/** @type {(from: number, to: number) => void} */
function pour(from, to) {
  const tubes = structuredClone(history[history.length - 1]);
  const [source, target] = [tubes[from], tubes[to]];
  const [color, before] = [source.at(-1), target.length];
  while (source.at(-1) === color && target.length < CAPACITY && (target.at(-1) ?? color) === color) {
    target.push(...source.splice(-1));
  }
  if (target.length > before) history.push(tubes);
}

function draw() {
  const tubes = history[history.length - 1];
  for (const [index, tube] of tubes.entries()) {
    const glass = byId("board").children[index];
    glass.ariaPressed = String(index === selected);
    glass.replaceChildren(
      ...tube.map((color) =>
        Object.assign(document.createElement("span"), { style: `background: ${color}` }),
      ),
    );
  }
  const isWon = tubes.every((tube) => tube.length % CAPACITY === 0 && new Set(tube).size < 2);
  byId("hint").textContent = isWon ? `Sorted in ${history.length - 1} moves!` : hint;
}

/** @type {(element: HTMLElement, change: (held: number | undefined) => void) => void} */
function onClick(element, change) {
  element.addEventListener("click", () => {
    const held = selected;
    selected = undefined;
    change(held);
    draw();
  });
}

deal();
for (const index of history[0].keys()) {
  const glass = Object.assign(document.createElement("button"), {
    className: "tube",
    ariaLabel: `Tube ${index + 1}`,
  });
  byId("board").append(glass);
  onClick(glass, (held) => {
    if (held === undefined && history[history.length - 1][index].length > 0) selected = index;
    else if (held !== undefined && held !== index) pour(held, index);
  });
}
onClick(byId("undo"), () => history.length > 1 && history.pop());
onClick(byId("restart"), () => history.splice(1));
onClick(byId("deal"), deal);
draw();
