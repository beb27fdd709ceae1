// Follows tubes in the DOM, by the kinds of element that the first reading found.

import { centre, coincide, isNear } from "../geometry.js";
import { ask, noBoard } from "../link.js";
import { hasSameStock } from "../positions.js";
import { paintOf } from "../read/paint.js";
import { findRacks } from "../read/racks.js";
import { scan, subtree } from "../read/scan.js";
import { findPieces, sight } from "../read/spans.js";
import { Anchor } from "./anchor.js";

/** @import { Interpretation, Level, Rect, Sighting, TubeBoard } from "../../shared/messages.js" */
/** @import { Tube } from "../read/racks.js" */
/** @import { Part } from "../read/scan.js" */
/** @import { Proposal } from "./find-tubes.js" */
/** @import { Look, Watcher } from "./watcher.js" */
/** @typedef {Sighting["tubes"][number]} SeenTube */

/** A tube that stays away from its home for this long, with nothing poured, is being held. */
const HELD_MS = 600;

/** @type {(tube: Tube, home: Rect) => boolean} Lifted is at home; tilted or carried sideways is not. */
function isAt({ box }, home) {
  const [[x, y], [homeX, homeY]] = [centre(box), centre(home)];
  return (
    Math.abs(x - homeX) < 0.3 * home[2] &&
    Math.abs(y - homeY) < 0.45 * home[3] &&
    isNear(box[2], home[2], 0.25)
  );
}

/** @type {(tubes: Tube[], homes: Rect[]) => (Tube | undefined)[]} The tube at each home. */
export const tubesAt = (tubes, homes) => homes.map((home) => tubes.find((tube) => isAt(tube, home)));

/** @type {(tube: SeenTube) => string} */
const shapesIn = ({ spans }) => spans.map(({ box }) => (box[3] / box[2]).toFixed(1)).join();

/** @type {(tube: SeenTube) => string} */
const contentsOf = (tube) => tube.spans.map(({ look }) => look) + shapesIn(tube);

/** @type {(tube: Tube, home: Rect) => string} */
function appearanceOf(tube, home) {
  const parts = tube.parts.flatMap(subtree);
  const effects = [...parts, ...(parts[0].parent ? [parts[0].parent] : [])].map((part) => {
    const { borderLeftColor, boxShadow, outlineStyle, filter, opacity, stroke, backgroundColor } =
      paintOf(part).style;
    return [borderLeftColor, boxShadow, outlineStyle, filter, opacity, stroke, backgroundColor];
  });
  return [effects, parts.map(({ box }) => Math.round(box[1] - home[1]))].join();
}

/** @implements {Watcher} */
export class DomTubes {
  usesCaptures = false;
  /** @type {TubeBoard} */
  board;
  anchor;
  #shape;
  #kind;
  #legend;
  #homes;
  /** @type {Level} */
  #stock;
  /** @type {SeenTube[]} What `#stock` was read from. */
  #stockTubes = [];
  #last = { seen: "", since: 0 };
  /** @type {Level | undefined} */
  #lastLevel;

  /**
   * @param {Proposal} proposal
   * @param {Interpretation} reading
   */
  constructor({ rack, kind, root }, { board, legend }) {
    this.board = board;
    this.anchor = new Anchor(root.element);
    this.#shape = { path: rack.path, isColumns: rack.isColumns, count: rack.tubes.length };
    this.#kind = kind;
    this.#legend = legend;
    this.#homes = board.boxes;
    this.#stock = board;
  }

  boxes() {
    return this.anchor.carry(this.#homes);
  }

  /** @returns {Promise<Look>} */
  async look() {
    const parts = scan(this.anchor.element);
    const homes = this.boxes();
    const { path, isColumns, count } = this.#shape;
    const racks = findRacks(parts.filter((part) => part.path === path));
    const placings = racks
      .filter((rack) => rack.isColumns === isColumns && [count, count - 1].includes(rack.tubes.length))
      .map((rack) => tubesAt(rack.tubes, homes));
    const placed = placings.find((placing) => !placing.includes(undefined)) ?? placings[0] ?? [];
    const tubes = placed.filter((tube) => tube !== undefined);
    const sighting = tubes.length > 0 ? sight(tubes, findPieces(tubes, parts), this.#kind, true) : undefined;
    const isWhole = sighting !== undefined && tubes.length === homes.length;
    const seen = JSON.stringify(isWhole ? sighting : parts.map(({ box }) => box.map(Math.round)));
    const isStill = seen === this.#last.seen;
    const appearance = placed.map((tube, index) => (tube ? appearanceOf(tube, homes[index]) : seen));
    if (!isStill) this.#last = { seen, since: performance.now() };
    if (!isWhole) return { isStill, isHolding: this.#isOneTubeAway(placed, sighting), appearance };
    if (isStill) this.#rehome(tubes, homes);
    else await this.#read(sighting);
    const level = this.#lastLevel === this.#stock ? this.#stock : undefined;
    return { level, isStill, isHolding: !level && this.#isOneTubeShort(sighting), appearance };
  }

  /** @param {Sighting} sighting */
  async #read(sighting) {
    const reading = await ask({ type: "interpret", sightings: [sighting], legend: this.#legend }).catch(
      noBoard,
    );
    this.#lastLevel = reading?.board;
    if (!reading || !hasSameStock(this.#stock, reading.board)) return;
    [this.#stock, this.#legend, this.#stockTubes] = [reading.board, reading.legend, sighting.tubes];
  }

  /** @type {(placed: (Tube | undefined)[], others: Sighting | undefined) => boolean} Some games tilt a selected tube. */
  #isOneTubeAway(placed, others) {
    const before = this.#stockTubes.filter((_, index) => placed[index]);
    if (!others || before.length !== placed.length - 1) return false;
    const areAsBefore = others.tubes.every((tube, index) => contentsOf(tube) === contentsOf(before[index]));
    return areAsBefore && performance.now() - this.#last.since > HELD_MS;
  }

  /** @param {Sighting} sighting A picked-up ball may be drawn outside its tube's element. */
  #isOneTubeShort({ tubes }) {
    const [before, now] = [this.#stock, this.#lastLevel];
    if (!now || !("tubes" in now && "tubes" in before)) return false;
    const changed = now.tubes.flatMap((tube, index) =>
      tube.join() === before.tubes[index].join() ? [] : [index],
    );
    const [short] = changed;
    // A piece that has landed in a look that is new to us is missing from the reading, but not held.
    const hasLanded = this.#stockTubes.some(
      (tube, t) => t !== short && shapesIn(tube) !== shapesIn(tubes[t]),
    );
    return changed.length === 1 && now.tubes[short].length < before.tubes[short].length && !hasLanded;
  }

  /** @type {(tubes: Tube[], homes: Rect[]) => void} A lift raises a tube or two; a new layout moves most. */
  #rehome(tubes, homes) {
    const moved = tubes.filter(({ box }, index) => !coincide(box, homes[index]));
    const hasShifted = moved.length > Math.max(2, tubes.length / 2) || moved.length === tubes.length;
    this.#homes = tubes.map(({ box }, index) =>
      hasShifted || box[1] > homes[index][1] + 1 ? box : homes[index],
    );
    this.anchor = new Anchor(this.anchor.element);
  }
}
