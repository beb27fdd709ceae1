// A seeded fuzzer for share links. FUZZ_SECONDS makes it run that long; FUZZ_SEED picks other cases.

import assert from "node:assert/strict";
import { test } from "node:test";
import { kindOf } from "../../../extension/workbench/puzzles/index.js";
import { boxesOf } from "../../../extension/workbench/puzzles/stage.js";
import { fromLink, toFragment } from "../../../extension/workbench/store/link.js";

const SECONDS = Number(process.env.FUZZ_SECONDS ?? 0);
const FIRST_SEED = Number(process.env.FUZZ_SEED ?? 1);
const LEAST_CASES = 5000;

const COLORS = [
  "red",
  "?",
  "",
  "红",
  "🔴",
  "<img src=x>",
  "__proto__",
  "#fff",
  "a b",
  "\ud800",
  "\0",
  0,
  -1,
  7,
  "7",
];
const ODDITIES = [
  null,
  true,
  -1,
  0,
  0.5,
  1e9,
  1e308,
  "",
  "4",
  "length",
  "__proto__",
  [],
  [[]],
  [null],
  {},
  { length: 1e9 },
];
const FIELDS =
  "kind rows obstacles tubes tiles colors columns capacity capacities width height goal rules win pour_from __proto__".split(
    " ",
  );

function dice(seed) {
  let state = seed;
  const below = (count) => {
    state = (state + 0x9e3779b9) | 0;
    const mixed = Math.imul(state ^ (state >>> 16), 0x21f0aaad);
    return (Math.imul(mixed ^ (mixed >>> 15), 0x735a2d97) >>> 8) % count;
  };
  const list = (length, item) => Array.from({ length }, item);
  return { below, list, pick: (items) => structuredClone(items[below(items.length)]) };
}

function soundLevel({ below, list, pick }) {
  if (below(3) === 0) {
    const [width, height] = [2 + below(5), 2 + below(5)];
    return { kind: "tiles", width, height, tiles: list(width * height, () => below(40)) };
  }
  const tubes = list(1 + below(16), () => list(below(6), () => pick(COLORS)));
  const obstacles = list(below(3), () => ({
    tubes: [1 + below(tubes.length)],
    effect: "shut",
    until: { color: pick(COLORS) },
  }));
  return {
    kind: "tubes",
    rules: pick(["water", "ball", "whole-run"]),
    capacity: 1 + below(8),
    tubes,
    obstacles,
  };
}

/** Puts an odd value somewhere inside. */
function warp(value, roll) {
  const keys = [...Object.keys(value), ...(Array.isArray(value) ? [] : [roll.pick(FIELDS)])];
  const key = keys.length > 0 ? roll.pick(keys) : 0;
  if (Object.hasOwn(value, key) && value[key] instanceof Object && roll.below(3) > 0) warp(value[key], roll);
  else
    Object.defineProperty(value, key, { value: roll.pick(ODDITIES), enumerable: true, configurable: true });
}

function damage(fragment, roll) {
  const bytes = Buffer.from(fragment.slice(4), "base64url");
  const linkOf = (payload) => `#v${1 + roll.below(2)}.${Buffer.from(payload).toString("base64url")}`;
  const at = roll.below(fragment.length);
  return [
    () => fragment.slice(0, at),
    () => fragment.slice(0, at) + String.fromCharCode(roll.below(300)) + fragment.slice(at + roll.below(3)),
    () => linkOf(bytes.with(roll.below(bytes.length), roll.below(256))),
    () => linkOf(JSON.stringify(roll.pick(ODDITIES))),
    () => linkOf(`${bytes.subarray(0, -1)},"extra":${"[".repeat(at * 100)}${"]".repeat(at * 100)}}`),
    () => {
      const payload = JSON.parse(bytes);
      for (let count = roll.below(3); count >= 0; count--) warp(payload, roll);
      return linkOf(JSON.stringify(payload));
    },
  ][Math.min(5, roll.below(10))]();
}

function tryCase(seed) {
  const roll = dice(seed);
  const level = soundLevel(roll);
  const fragment = toFragment({ level });
  assert.deepEqual(fromLink(`https://example.org/decant.html${fragment}`), { level });

  const shared = fromLink(damage(fragment, roll));
  if (typeof shared !== "object") return false;
  const boxes = boxesOf(shared);
  assert.ok([boxes, kindOf(shared.level).slots(shared.level, boxes)].flat(Infinity).every(Number.isFinite));
  assert.deepEqual(fromLink(toFragment(shared)), shared);
  return true;
}

test("a sound link gives back its level; a damaged one is refused, or can be drawn and shared again", (t) => {
  const end = Date.now() + SECONDS * 1000;
  let [cases, accepted] = [0, 0];
  for (; cases < LEAST_CASES || Date.now() < end; cases++) {
    const seed = FIRST_SEED + cases;
    try {
      accepted += tryCase(Math.imul(seed, 0x2c1b3c6d));
    } catch (cause) {
      throw new Error(`FUZZ_SEED=${seed} fails.`, { cause });
    }
  }
  t.diagnostic(`${cases} cases, ${accepted} damaged links still readable`);
  assert.ok(accepted > 0 && accepted < cases);
});

test("a link from a newer version is told from a damaged one", () => {
  assert.deepEqual(["#v4.e30", "#v2.e30", "#top", "red blue"].map(fromLink), [
    "newer",
    "damaged",
    undefined,
    undefined,
  ]);
});

test("a link opens from inside a message, or before a full stop", () => {
  const shared = { level: { kind: "tubes", tubes: [["a"], []] }, rows: [1, 1] };
  const link = `https://example.org/${toFragment(shared)}`;
  for (const text of [`${link}.`, `Stuck here:\n(${link}), any idea?`, `看这个${link}。`])
    assert.deepEqual(fromLink(text), shared);
  assert.equal(fromLink("#v1.2 of my level\nred blue"), undefined);
});
