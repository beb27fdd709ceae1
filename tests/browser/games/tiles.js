// A sliding game, as numbers, a picture or a canvas, played by click, key or drag.

import { painting } from "./painting.js";

const SIDE = 90;
const PICTURE = "conic-gradient(red, yellow, lime, cyan, blue, magenta, red)";

export function startTiles(stage, { tiles, width = 3, skin = "numbers", input = "click" }) {
  const height = tiles.length / width;
  const game = {
    history: [tiles],
    isWon: () => tiles.every((tile, cell) => tile === (cell + 1) % tiles.length),
  };
  const board = stage.appendChild(document.createElement("div"));
  board.style.cssText = `position: relative; width: ${width * SIDE}px; height: ${height * SIDE}px; background: #111`;
  const corner = (cell) => [(cell % width) * SIDE, Math.floor(cell / width) * SIDE];

  const picture = painting(width * SIDE, height * SIDE);

  function draw() {
    if (skin.includes("canvas")) return paint();
    const face = (tile) =>
      skin === "picture"
        ? `background: ${PICTURE} ${corner(tile - 1)
            .map((offset) => `${-offset}px`)
            .join(" ")} / ${width * SIDE}px ${height * SIDE}px`
        : "background: #f2e8d0; color: #222; font: bold 36px/86px sans-serif; text-align: center";
    const shadow = (tile) =>
      skin.includes("shadow")
        ? `<u style="position: absolute; inset: 2px -2px 0 2px; opacity: 0.2">${tile}</u>`
        : "";
    board.innerHTML = tiles
      .map((tile, cell) => {
        const [x, y] = corner(cell);
        return tile
          ? `<div draggable="${input === "drag and drop"}" style="position: absolute; left: ${x + 2}px; top: ${y + 2}px; width: 86px; height: 86px; ${face(tile)}">${skin === "picture" ? "" : tile}${shadow(tile)}</div>`
          : "";
      })
      .join("");
  }

  function paint() {
    board.innerHTML = `<canvas width="${width * SIDE}" height="${height * SIDE}"></canvas>`;
    const pen = board.firstChild.getContext("2d");
    Object.assign(pen, { font: "bold 40px sans-serif", textAlign: "center", textBaseline: "middle" });
    for (const [cell, tile] of tiles.entries()) {
      const [x, y] = corner(cell);
      if (!tile) continue;
      if (skin.includes("picture")) {
        pen.drawImage(picture, ...corner(tile - 1), SIDE, SIDE, x, y, SIDE, SIDE);
        continue;
      }
      pen.fillStyle = "#f2e8d0";
      pen.fillRect(x + 3, y + 3, SIDE - 6, SIDE - 6);
      pen.fillStyle = "#222";
      pen.fillText(tile, x + SIDE / 2, y + SIDE / 2);
    }
  }

  function slide(cell) {
    const gap = tiles.indexOf(0);
    const [[x, y], [gapX, gapY]] = [corner(cell), corner(gap)];
    if (!tiles[cell] || Math.abs(x - gapX) + Math.abs(y - gapY) !== SIDE) return;
    tiles = tiles.with(gap, tiles[cell]).with(cell, 0);
    game.history.push(tiles);
    draw();
  }

  const cellAt = ({ clientX, clientY }) => {
    const { x, y } = board.getBoundingClientRect();
    return Math.floor((clientY - y) / SIDE) * width + Math.floor((clientX - x) / SIDE);
  };
  const STEPS = { ArrowLeft: -1, ArrowRight: 1, ArrowUp: -width, ArrowDown: width };
  let held;
  if (input === "click") board.addEventListener("click", (event) => slide(cellAt(event)));
  if (input === "tile keys") addEventListener("keydown", ({ key }) => slide(tiles.indexOf(0) - STEPS[key]));
  if (input === "gap keys") addEventListener("keydown", ({ key }) => slide(tiles.indexOf(0) + STEPS[key]));
  if (input === "drag") {
    board.addEventListener("mousedown", (event) => {
      held = cellAt(event);
    });
    board.addEventListener("mouseup", (event) => tiles[cellAt(event)] === 0 && slide(held));
  }
  if (input === "drag and drop") {
    board.addEventListener("dragstart", (event) => event.dataTransfer.setData("text/plain", cellAt(event)));
    board.addEventListener("dragover", (event) => tiles[cellAt(event)] === 0 && event.preventDefault());
    board.addEventListener("drop", (event) => slide(Number(event.dataTransfer.getData("text/plain"))));
  }
  draw();
  return game;
}
