// A water game with hidden units, written apart from the engine, and what a stored record says of it.

import { PAINTS } from "./screenshot.js";

export const CAPACITY = 4;
const COLORS = ["red", "blue", "yellow", "green"];

/** Numbers from 0 to 1, the same for the same seed. */
export function randomFrom(seed) {
  let state = (seed * 2654435761) >>> 0 || 1;
  const next = () => {
    state ^= state << 13;
    state ^= state >>> 17;
    state ^= state << 5;
    return (state >>> 0) / 2 ** 32;
  };
  return Object.assign(next, { pick: (list) => list[Math.floor(next() * list.length)] });
}

/** Every colour is on top of one tube. */
export function deal(random, hides) {
  const rest = COLORS.flatMap((color) => Array(CAPACITY - 1).fill(color));
  const draw = () => ({ color: rest.splice(Math.floor(random() * rest.length), 1)[0], isHidden: hides });
  return [...COLORS.map((color) => [draw(), draw(), draw(), { color }]), [], []];
}

export const visible = (tubes) =>
  tubes.map((tube) => tube.map(({ color, isHidden }) => (isHidden ? "?" : color)));

/** Nothing where the game refuses. A hidden unit never goes along. */
export function poured(tubes, from, to) {
  const next = structuredClone(tubes);
  const [source, target] = [next[from - 1], next[to - 1]];
  const color = source?.at(-1)?.color;
  if (!color || !target || from === to || (target.at(-1)?.color ?? color) !== color) return undefined;
  while (source.at(-1)?.color === color && !source.at(-1).isHidden && target.length < CAPACITY)
    target.push(source.pop());
  if (source.length > 0) source.at(-1).isHidden = false;
  return target.length > tubes[to - 1].length ? next : undefined;
}

/** The name of a typed colour, or of the paint nearest to a code. */
export function nameOf(color) {
  if (!/^#/.test(color)) return color;
  const channels = (code) => [1, 3, 5].map((at) => Number.parseInt(code.slice(at, at + 2), 16));
  const distance = (name) =>
    Math.hypot(...channels(PAINTS[name]).map((own, at) => own - channels(color)[at]));
  return COLORS.toSorted((one, other) => distance(one) - distance(other))[0];
}

/** What the entries of docs/record.md add up to. */
export function sumOf(entries = []) {
  const sum = { moves: [], units: new Map(), doubts: [] };
  for (const { board, back, moves = [], forget = [], units = [], kept = [], doubts } of entries) {
    if (board) Object.assign(sum, { board, moves: [], units: new Map() });
    sum.moves = [...sum.moves.slice(0, back), ...moves];
    for (const place of forget) sum.units.delete(String(place));
    for (const unit of [...units, ...kept]) sum.units.set(String(unit.place), unit);
    sum.doubts = doubts ?? sum.doubts;
  }
  return sum;
}

/**
 * The game after the record's moves. Nothing where the record is of another board, or holds something untrue.
 * `pictured` are the positions that the game has been shown in, the deal first.
 */
export function truthOf(entries, pictured) {
  if (entries.some(({ rules }) => rules?.pours_hidden)) return undefined;
  const { board, moves, units, doubts } = sumOf(entries);
  const find = (level) =>
    pictured.find(
      (tubes) =>
        JSON.stringify(visible(tubes)) === JSON.stringify(level?.tubes?.map((tube) => tube.map(nameOf))),
    );
  const isTrue = ({ place: [tube, unit], color }) => pictured[0][tube]?.[unit]?.color === nameOf(color);
  if (
    doubts.length > 0 ||
    entries.some(({ type }) => type === "correction") ||
    ![...units.values()].every(isTrue)
  )
    return undefined;
  let tubes = find(board);
  for (const { from, to, amount, level } of moves) {
    if (level) tubes = find(level);
    // A step that carries remembered units is poured again until all have gone.
    else
      for (const wanted = tubes?.[to - 1].length + amount; tubes?.[to - 1].length < wanted; )
        tubes = poured(tubes, from, to);
  }
  return tubes;
}
