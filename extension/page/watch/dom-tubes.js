// Tubes in the DOM. The first reading finds which elements are tubes and units; later looks use those alone.

import { area, centre, coincide, holds, isNear } from "../geometry.js";
import { ask, noBoard } from "../link.js";
import { hasSameStock } from "../positions.js";
import { lockedTubes } from "../read/locks.js";
import { paintOf } from "../read/paint.js";
import { findRacks } from "../read/racks.js";
import { commonAncestor, scan, subtree } from "../read/scan.js";
import { findPieces, sight, unitKinds } from "../read/spans.js";
import { Anchor } from "./anchor.js";

/** @import { Interpretation, Level, Rect, Sighting, TubeBoard } from "../../shared/messages.js" */
/** @import { Rack, Tube } from "../read/racks.js" */
/** @import { Part } from "../read/scan.js" */
/** @import { UnitKind } from "../read/spans.js" */
/** @import { Look, Watcher } from "./watcher.js" */
/** @typedef {{rack: Rack, kind: UnitKind, sighting: Sighting, root: Part}} Proposal */

const MAX_RACKS = 40;

/** @type {(rack: Rack, parts: Part[]) => Proposal[]} */
function propose(rack, parts) {
  const pieces = findPieces(rack.tubes, parts);
  /** @type {Map<string, Proposal>} */
  const distinct = new Map();
  for (const kind of unitKinds(pieces)) {
    const sighting = sight(rack.tubes, pieces, kind);
    if (!sighting) continue;
    const looks = sighting.tubes.flatMap(({ spans }) => spans.map(({ look }) => look));
    const pattern = JSON.stringify(
      sighting.tubes.map(({ spans }) => spans.map(({ look, box }) => [looks.indexOf(look), box])),
    );
    const units = kind.isInside
      ? []
      : pieces.filter(({ depth, isInside }) => depth === kind.depth && !isInside);
    const root = commonAncestor([
      ...rack.tubes.flatMap((tube) => tube.parts),
      ...units.map(({ part }) => part),
    ]);
    if (!distinct.has(pattern)) distinct.set(pattern, { rack, kind, sighting, root });
  }
  return [...distinct.values()];
}

/**
 * @param {Part[]} parts
 * @param {Rect} [region]
 * @returns {Promise<Watcher | undefined>}
 */
export async function readTubes(parts, region) {
  const racks = findRacks(parts).filter(
    ({ tubes }) => !region || tubes.every(({ box }) => holds(region, centre(box))),
  );
  // A column of cells falls apart when one is lifted, so tubes that have an element come first.
  const ofElements = await readBest(
    racks.filter(({ isColumns }) => !isColumns),
    parts,
  );
  if (ofElements?.board.confident) return ofElements;
  const ofColumns = await readBest(
    racks.filter(({ isColumns }) => isColumns),
    parts,
  );
  return ofColumns?.board.confident ? ofColumns : (ofElements ?? ofColumns);
}

/** @type {(racks: Rack[], parts: Part[]) => Promise<Watcher | undefined>} */
async function readBest(racks, parts) {
  const proposals = racks
    .sort((a, b) => b.tubes.length * area(b.tubes[0].box) - a.tubes.length * area(a.tubes[0].box))
    .slice(0, MAX_RACKS)
    .flatMap((rack) => propose(rack, parts));
  if (proposals.length === 0) return undefined;
  const reading = await ask({
    type: "interpret",
    sightings: proposals.map(({ sighting }) => sighting),
  }).catch(noBoard);
  if (!reading) return undefined;
  const chosen = proposals[reading.sighting];
  const tubes = matching(chosen.rack.tubes, reading.board.boxes) ?? [];
  const locked = lockedTubes(
    tubes,
    reading.board.tubes.map((tube) => tube.length === 0),
  );
  if (locked.length === 0) return new DomTubes(chosen, reading);
  const open = chosen.sighting.tubes.filter(
    ({ box }) => !locked.some((index) => coincide(tubes[index].box, box)),
  );
  const reread = await ask({ type: "interpret", sightings: [{ ...chosen.sighting, tubes: open }] }).catch(
    noBoard,
  );
  return reread && new DomTubes(chosen, reread);
}

/** @type {(tube: Tube, home: Rect) => boolean} Lifted is at home; tilted or carried sideways is not. */
function isAt({ box }, home) {
  const [[x, y], [homeX, homeY]] = [centre(box), centre(home)];
  return (
    Math.abs(x - homeX) < 0.3 * home[2] &&
    Math.abs(y - homeY) < 0.45 * home[3] &&
    isNear(box[2], home[2], 0.25)
  );
}

/** @type {(tubes: Tube[], homes: Rect[]) => Tube[] | undefined} The tube at each home. */
function matching(tubes, homes) {
  const found = homes.flatMap((home) => tubes.find((tube) => isAt(tube, home)) ?? []);
  return found.length === homes.length ? found : undefined;
}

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
class DomTubes {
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
  #lastSighting = "";
  /** @type {Level | undefined} */
  #lastLevel;

  /**
   * @param {Proposal} proposal
   * @param {Interpretation} reading
   */
  constructor({ rack, kind, root }, { board, legend }) {
    this.board = board;
    this.anchor = new Anchor(root.element);
    this.#shape = {
      below: rack.path.slice(root.path.length),
      isColumns: rack.isColumns,
      count: rack.tubes.length,
    };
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
    const { below, isColumns, count } = this.#shape;
    const racks = findRacks(parts.filter(({ path }) => path.endsWith(below)));
    const rack = racks.find(
      (rack) => rack.isColumns === isColumns && rack.tubes.length === count && matching(rack.tubes, homes),
    );
    const tubes = rack && matching(rack.tubes, homes);
    const sighting = tubes && sight(tubes, findPieces(tubes, parts), this.#kind, true);
    const seen = JSON.stringify(sighting ?? parts.map(({ box }) => box.map(Math.round)));
    const isStill = seen === this.#lastSighting;
    if (!tubes || !sighting) {
      this.#lastSighting = seen;
      return { isStill, isHolding: false };
    }
    if (isStill) this.#rehome(tubes, homes);
    else {
      const reading = await ask({ type: "interpret", sightings: [sighting], legend: this.#legend }).catch(
        noBoard,
      );
      this.#lastSighting = seen;
      this.#lastLevel = reading?.board;
      if (reading && hasSameStock(this.#stock, reading.board))
        [this.#stock, this.#legend] = [reading.board, reading.legend];
    }
    const level = this.#lastLevel === this.#stock ? this.#stock : undefined;
    const appearance = tubes.map((tube, index) => appearanceOf(tube, homes[index]));
    return { level, isStill, isHolding: !level && this.#isOneTubeShort(), appearance };
  }

  /** A picked-up ball may be drawn outside its tube's element. */
  #isOneTubeShort() {
    const [before, now] = [this.#stock, this.#lastLevel];
    if (!now || !("tubes" in now && "tubes" in before)) return false;
    const changed = now.tubes.flatMap((tube, index) =>
      tube.join() === before.tubes[index].join() ? [] : [index],
    );
    return changed.length === 1 && now.tubes[changed[0]].length < before.tubes[changed[0]].length;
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
