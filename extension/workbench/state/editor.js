// Painting and correcting a board. Either order takes two taps: a spot and then its colour, or a
// colour and then any number of spots.

import { paintUnit, placeTile } from "./edits.js";
import { capacitiesOf } from "./levels.js";
import { OUTDATED } from "./solver.js";

/** @import { ColorName, Position } from "../../shared/messages.js" */
/** @import { Puzzle, Spot } from "../store/records.js" */
/** @import { Bench } from "./bench.js" */

export class Editor {
  /** @type {Position | undefined} */
  position;
  /** @type {Spot | undefined} */
  selected;
  /** @type {ColorName | null | undefined} Null is the eraser. */
  brush;
  /** @type {{puzzle: Puzzle, selected?: Spot}[]} */
  #before = [];
  #bench;

  /** @param {Bench} bench */
  constructor(bench) {
    this.#bench = bench;
    this.#inspect();
  }

  get canUndo() {
    return this.#before.length > 0;
  }

  /** @param {Spot} spot */
  tap(spot) {
    if (this.brush !== undefined) this.#put(spot, this.brush);
    else this.selected = String(spot) === String(this.selected) ? undefined : spot;
    this.#bench.refresh();
  }

  /** @param {ColorName | null} value A colour, a tile or the eraser. */
  pick(value) {
    const { selected } = this;
    const { level } = this.#bench.current;
    if (selected) {
      const isFilling =
        "tubes" in level ? !(selected[1] in level.tubes[selected[0]]) : !level.tiles[selected[0]];
      this.#put(selected, value);
      this.selected = isFilling ? this.#gapAfter(selected) : undefined;
    } else {
      this.brush = value === this.brush ? undefined : value;
    }
    this.#bench.refresh();
  }

  drop() {
    this.selected = this.brush = undefined;
    this.#bench.refresh();
  }

  /** @param {Partial<Puzzle>} changes */
  change(changes) {
    this.#before.push({ puzzle: this.#bench.current, selected: this.selected });
    this.selected = undefined;
    this.#bench.update({ ...(changes.level && { ...OUTDATED, hidden: undefined }), ...changes });
    this.#inspect();
  }

  undo() {
    const before = this.#before.pop();
    if (!before) return;
    this.#bench.puzzle = before.puzzle;
    this.selected = this.brush === undefined ? before.selected : undefined;
    this.#bench.update({});
    this.#inspect();
  }

  /**
   * @param {Spot} spot
   * @param {ColorName | null} value
   */
  #put([part, unit], value) {
    const { level, doubts, hidden } = this.#bench.current;
    if ("tiles" in level) {
      const rest = doubts?.filter(([cell]) => cell !== part);
      this.change({ level: placeTile(level, part, Number(value)), doubts: rest });
      // A tile goes in one cell only.
      if (value !== 0) this.brush = undefined;
      return;
    }
    const erased = Math.min(unit, level.tubes[part].length - 1);
    if (value === null && erased < 0) return;
    this.change({ hidden, ...paintUnit({ level, doubts }, [part, value === null ? erased : unit], value) });
  }

  /**
   * Lets a board be filled in with one tap a unit.
   * @param {Spot} spot
   * @returns {Spot | undefined}
   */
  #gapAfter([part]) {
    const { level } = this.#bench.current;
    if ("tiles" in level) {
      const cell = level.tiles.indexOf(0, part + 1);
      return cell < 0 ? undefined : [cell, 0];
    }
    const capacities = capacitiesOf(level);
    const tube = level.tubes.findIndex((units, index) => index >= part && units.length < capacities[index]);
    return tube < 0 ? undefined : [tube, level.tubes[tube].length];
  }

  #inspect() {
    const bench = this.#bench;
    bench.attempt(async () => {
      const { level } = bench.current;
      const [position] = await Promise.all([bench.ask({ type: "inspect", level }), bench.mixPaints()]);
      if (bench.puzzle?.level === level) this.position = position;
    });
  }
}
