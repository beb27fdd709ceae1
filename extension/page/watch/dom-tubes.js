// Follows tubes in the DOM, by the kinds of element that the first reading found.

import { boxOf } from "../base/frames.js";
import {
  bottom,
  centre,
  coincide,
  holds,
  inReadingOrder,
  isNear,
  isSamePlace,
  mapped,
} from "../base/geometry.js";
import { puzzleOn } from "../puzzles/index.js";
import { coversOf } from "../read/covers.js";
import { paintOf } from "../read/paint.js";
import { findRacks } from "../read/racks.js";
import { scan, subtree } from "../read/scan.js";
import { lyingAgain, Upright, waysOf } from "../read/sideways.js";
import { findPieces, sight } from "../read/spans.js";
import { Anchor } from "./anchor.js";
import { look } from "./look.js";
import { withVanished } from "./vanished.js";

/** @import { Board, Level, Rect, Sighting } from "../../shared/messages.js" */
/** @import { Rack } from "../read/racks.js" */
/** @import { Part, Tube } from "../read/scan.js" */
/** @import { UnitKind } from "../read/spans.js" */
/** @import { Seen, Watcher } from "./watcher.js" */
/** @typedef {{rack: Rack, kind: UnitKind, sighting: Sighting, root: Part, upright?: Upright}} Proposal */
/** @typedef {Sighting["tubes"][number]} SeenTube */

/** A tube that stays away from its home for this long, with nothing poured, is being held. */
const HELD_MS = 600;
/** In the tube's own heights. */
const HIGHEST_LIFT = 0.45;

/** @type {(tube: Tube, home: Rect) => boolean} Lifted is at home; tilted or carried sideways is not. */
function isAt({ box }, home) {
  const [[x, y], [homeX, homeY]] = [centre(box), centre(home)];
  return (
    Math.abs(x - homeX) < 0.3 * home[2] &&
    Math.abs(y - homeY) < HIGHEST_LIFT * home[3] &&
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

/** @type {(tubes: Tube[]) => number} The one tube that stands above a row of three or more, or -1. */
function raisedTube(tubes) {
  const feet = tubes.map(({ box }) => bottom(box));
  const levelWith = (/** @type {number} */ foot) => feet.filter((other) => Math.abs(other - foot) < 2).length;
  const [alone, ...others] = [...feet.keys()].filter((index) => levelWith(feet[index]) === 1);
  if (alone === undefined || others.length > 0) return -1;
  const isItsRow = (/** @type {number} */ foot) =>
    foot > feet[alone] && foot - feet[alone] < HIGHEST_LIFT * tubes[alone].box[3] && levelWith(foot) > 2;
  return feet.some(isItsRow) ? alone : -1;
}

/** @type {(tube: SeenTube) => number} In its own widths. */
const fillOf = ({ spans }) => spans.reduce((sum, { box }) => sum + box[3] / box[2], 0);

/** @type {(element: Element) => boolean} On a busy machine two looks can fall within one frame of an animation. */
const isAnimating = (element) =>
  element
    .getAnimations({ subtree: true })
    .some(
      ({ playState, effect }) => playState === "running" && effect?.getComputedTiming().endTime !== Infinity,
    );

/** @type {(element: Element) => boolean} */
const isFading = (element) =>
  element
    .getAnimations({ subtree: true })
    .some((own) => /^(background-color|fill)$/.test(Reflect.get(own, "transitionProperty")));

/** @implements {Watcher} */
export class DomTubes {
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
      shape: board.boxes[0][3] / board.boxes[0][2],
    };
    this.#kind = kind;
    this.#memory = memory;
    this.#ranks = board.boxes.map((home) => ordered.findIndex(({ box }) => isSamePlace(box, home)));
    this.#ways = rack.form === "lying" ? this.#ranks.map((rank) => waysOf(ordered)[rank]) : undefined;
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
    // Branches that have lost their birds could not be told from any other strip.
    const racks =
      form === "lying"
        ? [{ tubes: lyingAgain(own, shape) }]
        : findRacks(own).filter((rack) => rack.form === form && rack.tubes.length <= count);
    const placings = racks.map((rack) => tubesAt(rack.tubes, this.boxes()));
    const [placed = []] = placings.sort((a, b) => b.filter(Boolean).length - a.filter(Boolean).length);
    const whole = racks.find(({ tubes }) => tubes.length === count);
    const isAtHome = placed.length > 0 && !placed.includes(undefined);
    if (isAtHome) this.#layout = this.#layoutNow();
    if (!whole || this.#layout === this.#layoutNow() || isAnimating(this.anchor.element)) return placed;
    // The page has been laid out anew, which keeps the tubes' order.
    const tubes = this.#ranks.map((rank) => inReadingOrder(whole.tubes)[rank]);
    this.#moveHomes(tubes.map(({ box }) => box));
    this.#layout = this.#layoutNow();
    return tubes;
  }

  /** @type {(tubes: Tube[], parts: Part[], placed: (Tube | undefined)[]) => Sighting | undefined} */
  #sight(tubes, parts, placed) {
    if (tubes.length === 0) return undefined;
    const ways = this.#ways?.filter((_, index) => placed[index]);
    const upright = ways ? new Upright(tubes, ways) : { tubes, parts };
    const pieces = findPieces(upright.tubes, upright.parts);
    return sight(upright.tubes, pieces, this.#kind, ways ? [] : coversOf(tubes, pieces))?.sighting;
  }

  /** @returns {Promise<Seen>} */
  async look() {
    const [at, parts] = [Date.now(), scan(this.anchor.element)];
    const placed = this.#place(parts);
    const [tubes, homes] = [placed.filter((tube) => tube !== undefined), this.boxes()];
    const present = this.#sight(tubes, parts, placed);
    const sighting =
      tubes.length === homes.length
        ? present
        : present && withVanished(present, placed.map(Boolean), this.#wholeTubes);
    const isWhole = sighting !== undefined;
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
    const appearances = placed.map((tube, index) => (tube ? appearanceOf(tube, homes[index]) : "away"));
    const glimpse = {
      level: this.#level,
      is_still,
      is_seldom: false,
      held: held + 1 || undefined,
      appearances,
    };
    const [before, said] = [this.#last.said, JSON.stringify(glimpse)];
    this.#last.said = said;
    return { glimpse, at, isRepeat: said === before };
  }

  /** @param {Sighting | undefined} sighting */
  async #read(sighting) {
    const looked =
      sighting && (await look({ source: "markup", sightings: [sighting], memory: this.#memory }));
    this.#level = looked?.glimpse.level;
    if (sighting && looked) this.#wholeTubes = sighting.tubes;
    this.#nextMemory = looked?.memory;
  }

  /** @type {(placed: (Tube | undefined)[], others: Sighting | undefined) => number} Some games tilt a selected tube. */
  #tubeAway(placed, others) {
    const before = this.#wholeTubes.filter((_, index) => placed[index]);
    if (!others || before.length !== placed.length - 1) return -1;
    const areAsBefore = others.tubes.every((tube, index) => contentsOf(tube) === contentsOf(before[index]));
    return areAsBefore && Date.now() - this.#last.since > HELD_MS ? placed.indexOf(undefined) : -1;
  }

  /** @type {(sighting: Sighting) => number} A picked-up ball may be drawn outside its tube's element. */
  #shortTube({ tubes }) {
    if (this.#level || this.#wholeTubes.length !== tubes.length) return -1;
    const [short, ...others] = [...tubes.keys()].filter(
      (t) => shapesIn(tubes[t]) !== shapesIn(this.#wholeTubes[t]),
    );
    return short >= 0 && others.length === 0 && fillOf(tubes[short]) < fillOf(this.#wholeTubes[short])
      ? short
      : -1;
  }

  /** @type {(placed: (Tube | undefined)[], homes: Rect[]) => void} A lift raises a tube or two; a new layout moves most. */
  #rehome(placed, homes) {
    const boxes = homes.map((home, index) => placed[index]?.box ?? home);
    const moved = boxes.filter((box, index) => !coincide(box, homes[index]));
    const hasShifted = moved.length > Math.max(2, boxes.length / 2) || moved.length === boxes.length;
    this.#moveHomes(
      boxes.map((box, index) => (hasShifted || box[1] > homes[index][1] + 1 ? box : homes[index])),
    );
  }

  /** @param {Rect[]} homes */
  #moveHomes(homes) {
    const before = this.board.boxes;
    this.board = puzzleOn(this.board).moved((box) => {
      const tube = Math.max(
        0,
        before.findIndex((home) => holds(home, centre(box))),
      );
      return mapped(box, before[tube], homes[tube]);
    });
    this.anchor = new Anchor(this.anchor.element);
  }
}
