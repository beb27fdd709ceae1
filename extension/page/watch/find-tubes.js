// The first reading of tubes in the DOM, which finds which elements are the tubes and which the units.

import { area, coincide } from "../base/geometry.js";
import { puzzleOn } from "../puzzles/index.js";
import { coversOf } from "../read/covers.js";
import { lockedTubes } from "../read/locks.js";
import { findRacks } from "../read/racks.js";
import { commonAncestor } from "../read/scan.js";
import { Upright } from "../read/sideways.js";
import { findPieces, sight, unitKinds } from "../read/spans.js";
import { DomTubes, tubesAt } from "./dom-tubes.js";
import { look } from "./look.js";

/** @import { Board, Rect } from "../../shared/messages.js" */
/** @import { Rack } from "../read/racks.js" */
/** @import { Part } from "../read/scan.js" */
/** @import { Proposal } from "./dom-tubes.js" */
/** @import { Watcher } from "./watcher.js" */

const MAX_RACKS = 40;

/** @type {(rack: Rack, all: Part[]) => Proposal[]} */
function propose(rack, all) {
  const upright = rack.form === "lying" ? Upright.of(rack.tubes) : undefined;
  const { tubes, parts } = upright ?? { tubes: rack.tubes, parts: all };
  const pieces = findPieces(tubes, parts);
  const covers = upright ? [] : coversOf(tubes, pieces);
  /** @type {Map<string, Proposal>} */
  const distinct = new Map();
  for (const { sighting, kind } of unitKinds(pieces).flatMap(
    (own) => sight(tubes, pieces, own, covers) ?? [],
  )) {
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
    if (!distinct.has(pattern)) distinct.set(pattern, { rack, kind, sighting, root, upright });
  }
  return [...distinct.values()];
}

/**
 * @param {Part[]} parts
 * @param {(boxes: Rect[]) => boolean} isWanted Whether a set of tubes is to be tried.
 * @returns {Promise<Watcher | undefined>}
 */
export async function readTubes(parts, isWanted) {
  const racks = findRacks(parts).filter(({ tubes }) => isWanted(tubes.map(({ box }) => box)));
  // A column of cells falls apart when one is lifted, so tubes that have an element come first.
  const ofElements = await readBest(
    racks.filter(({ form }) => form !== "columns"),
    parts,
  );
  if (ofElements?.board.confident) return ofElements;
  const ofColumns = await readBest(
    racks.filter(({ form }) => form === "columns"),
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
  const reading = await look({ source: "markup", sightings: proposals.map(({ sighting }) => sighting) });
  if (reading?.board?.kind !== "tubes") return undefined;
  const [chosen, board, memory] = [proposals[reading.sighting], reading.board, reading.memory];
  /** @type {(board: Board, memory: object) => Watcher} */
  const follow = (board, memory) =>
    new DomTubes(chosen, chosen.upright ? puzzleOn(board).moved(chosen.upright.laidDown) : board, memory);
  const tubes = tubesAt(chosen.upright?.tubes ?? chosen.rack.tubes, board.boxes).filter(
    (tube) => tube !== undefined,
  );
  const locked = lockedTubes(
    tubes,
    board.tubes.map((tube) => tube.length === 0),
  );
  if (locked.length === 0) return follow(board, memory);
  const open = chosen.sighting.tubes.filter(
    ({ box }) => !locked.some((index) => coincide(tubes[index].box, box)),
  );
  const reread = await look({ source: "markup", sightings: [{ ...chosen.sighting, tubes: open }] });
  return reread?.board && follow(reread.board, reread.memory);
}
