// Painting and correcting a board. Either order takes two taps: a spot and then its colour, or a
// colour and then any number of spots.

import { t } from "../../shared/text/index.js";
import { ColorTray } from "../board/chips.js";
import { kindOf } from "../puzzles/index.js";

/** @import { ColorName, Level, Inspection, Rect } from "../../shared/messages.js" */
/** @import { Target } from "../board/targets.js" */
/** @import { Draft, Edit, Spot } from "../store/records.js" */
/** @import { Bench } from "./bench.js" */
/** @import { Game } from "./game.js" */

/** A thumb cannot aim at anything lower than this. */
const THUMB_PIXELS = 22;

/** @template {Level} [L=Level] */
export class Editor {
  /** @type {Inspection | undefined} */
  position;
  /** @type {Spot | undefined} */
  selected;
  /** @type {ColorName | null | undefined} Null is the eraser. */
  brush;
  /** @type {"add" | "remove" | undefined} What the next tap on the board does to a tube. */
  task;
  /** @type {number | undefined} The tube that was empty, and has been given the last units. */
  filling;
  /** @type {{on?: Rect} | undefined} While the board is enlarged, with what to scroll to. */
  zoom;
  /** @type {Level | undefined} The one that `position` is about, or soon will be. */
  #inspected;
  #bench;
  #game;

  /**
   * @param {Bench} bench
   * @param {Game} game
   */
  constructor(bench, game) {
    this.#bench = bench;
    this.#game = game;
    this.tray = new ColorTray(bench);
  }

  get draft() {
    return /** @type {Draft<L>} */ (/** @type {Draft} */ (this.#bench.current));
  }

  get palette() {
    return this.#bench.palette;
  }

  get #editing() {
    return kindOf(this.draft.level).editing;
  }

  /** @type {(spot: Spot, rect: Rect, label: string) => Target} */
  target(spot, rect, label) {
    return {
      rect,
      label: this.draft.doubts?.some((doubt) => String(doubt) === String(spot)) ? t.doubtful(label) : label,
      name: `${spot[0] + 1}.${spot[1] + 1}`,
      isPressed: String(this.selected) === String(spot),
      onTap: (event) => {
        const { height } = /** @type {Element} */ (event.target).getBoundingClientRect();
        const isGuess =
          !this.zoom &&
          event.detail > 0 &&
          height < THUMB_PIXELS &&
          matchMedia("(any-pointer: coarse)").matches;
        if (isGuess) this.zoom = { on: rect };
        if (this.brush === undefined)
          this.selected = String(spot) === String(this.selected) ? undefined : spot;
        else if (!isGuess) this.#editing.put(/** @type {any} */ (this), spot, this.brush);
        this.#bench.refresh();
      },
    };
  }

  /** @param {ColorName | null} value A colour, a tile or the eraser. */
  pick(value) {
    const { selected } = this;
    this.task = undefined;
    if (selected) {
      const isFilling = this.#editing.isGap(this.draft.level, selected);
      this.#editing.put(/** @type {any} */ (this), selected, value);
      this.selected = isFilling ? this.#editing.gapAfter(this.draft.level, selected) : undefined;
    } else {
      this.brush = value === this.brush ? undefined : value;
    }
    this.#bench.refresh();
  }

  /** @param {"add" | "remove"} task The same one again cancels it. */
  begin(task) {
    const isAgain = task === this.task;
    this.drop();
    this.zoom = undefined;
    if (!isAgain) this.task = task;
  }

  drop() {
    this.selected = this.brush = this.task = undefined;
    this.#bench.show();
  }

  /** @param {string} dialog */
  show(dialog) {
    this.#bench.show(dialog);
  }

  /**
   * @param {Edit<L>} edit
   * @param {Spot} [selected] What is selected afterwards.
   */
  change(edit, selected) {
    if (this.#game.isReshaping) return;
    if (edit.added || edit.removed) this.filling = undefined;
    this.selected = selected;
    this.task = undefined;
    this.#game.edit(/** @type {Edit} */ (edit));
  }

  undo() {
    this.selected = this.task = undefined;
    this.#game.undo();
  }

  /** Has the engine count the board, whenever it has changed. */
  inspect() {
    const bench = this.#bench;
    const { level } = bench.current;
    if (level === this.#inspected) return;
    this.#inspected = level;
    bench.attempt(async () => {
      const position = await bench.inspect();
      if (this.#inspected !== level) return;
      // The selection had moved on to the next gap, but no unit is missing any more.
      const isMended = this.position?.problem && !position.problem && !position.won;
      if (isMended && this.selected && this.#editing.isGap(level, this.selected)) this.selected = undefined;
      this.position = position;
      this.tray.spares = position.new_colors;
    });
  }
}
