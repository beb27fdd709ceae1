// The store's logic, with no browser.

import assert from "node:assert/strict";
import fs from "node:fs";
import { test } from "node:test";
import { Store } from "../../../extension/workbench/store/storage.js";

const VERSION_1 = JSON.parse(fs.readFileSync(new URL("fixtures/version-1.json", import.meta.url))).storage;

/** Gives the records, and a way to open one more tab on them. */
function browserWith(records = {}) {
  const texts = new Map(Object.entries(records).map(([key, record]) => [key, JSON.stringify(record)]));
  const storage = {
    get length() {
      return texts.size;
    },
    key: (index) => [...texts.keys()][index],
    getItem: (key) => texts.get(key) ?? null,
    setItem: (key, text) => void texts.set(key, text),
    removeItem: (key) => void texts.delete(key),
  };
  return { texts, openTab: (keepsPictures) => new Store(() => storage, keepsPictures) };
}

const puzzle = (id, more) => ({
  id,
  revision: 0,
  at: 0,
  level: { kind: "tubes", tubes: [[id], []] },
  ...more,
});
const ids = (store) => store.history.map(({ id }) => id);

test("untouched levels push out only each other", () => {
  const { openTab } = browserWith();
  const store = openTab();
  store.keep(puzzle("played", { isTouched: true }));
  for (let count = 1; count <= 30; count++) store.keep(puzzle(`opened ${count}`));
  const kept = ids(openTab());
  assert.deepEqual([kept.length, kept[0], kept[23], kept[24]], [25, "opened 30", "opened 7", "played"]);
});

test("a level that is opened again finds its untouched copy", () => {
  const store = browserWith().openTab();
  store.keep(puzzle("first"));
  store.keep(puzzle("played", { isTouched: true }));
  assert.deepEqual(
    [store.untouchedTwinOf(puzzle("first")).id, store.untouchedTwinOf(puzzle("played"))],
    ["first", undefined],
  );
});

/** Two tabs that have the same puzzle open, and a way to give it other entries. */
function twoTabs() {
  const { openTab } = browserWith();
  const withEntries = (own, ...entries) => ({ ...own, isTouched: true, game: { entries } });
  const one = openTab();
  const shared = one.keep(withEntries(puzzle("a"), "open")).puzzle;
  return { openTab, one, other: openTab(), shared, withEntries };
}

test("where two tabs have both played on, the later one keeps a copy", () => {
  const { openTab, one, other, shared, withEntries } = twoTabs();
  other.keep(withEntries(shared, "open", "left"), shared);
  const { puzzle: copy, fate } = one.keep(withEntries(shared, "open", "right"), shared);
  const moves = ["a", copy.id].map((id) => openTab().puzzle(id).game.entries[1]);
  assert.deepEqual([fate, moves], ["copied", ["left", "right"]]);
});

test("a search that ends in one tab costs the other no move and makes no copy", () => {
  for (const isSearchFirst of [true, false]) {
    const { openTab, one, other, shared, withEntries } = twoTabs();
    const writes = [
      () => one.keep({ ...shared, game: { ...shared.game, cache: "a plan" } }, shared),
      () => other.keep(withEntries(shared, "open", "move"), shared),
    ];
    for (const write of isSearchFirst ? writes : writes.reverse()) assert.equal(write().fate, undefined);
    assert.deepEqual(
      openTab().history.map(({ game }) => game.entries),
      [["open", "move"]],
    );
  }
});

test("what one tab has deleted, another does not write back", () => {
  for (const remove of [(store) => store.forget("a"), (store) => store.clear()]) {
    const { openTab, one, other, shared, withEntries } = twoTabs();
    remove(one);
    assert.equal(other.keep(withEntries(shared, "open", "move"), shared).fate, "removed");
    assert.deepEqual(ids(openTab()), []);
  }
});

test("bringing an old copy back loses no later move", () => {
  const { openTab, one, other, shared, withEntries } = twoTabs();
  other.keep(withEntries(shared, "open", "move"), shared);
  one.restore(shared);
  assert.equal(openTab().puzzle("a").game.entries.length, 2);
});

test("a board that has been emptied stays, and one that never held anything is not kept", () => {
  const store = browserWith().openTab();
  const level = { kind: "tubes", tubes: [[], []] };
  const { puzzle: kept } = store.keep(puzzle("a"));
  store.keep({ ...kept, level }, kept);
  store.keep(puzzle("blank", { level }));
  assert.deepEqual(ids(store), ["a"]);
});

test("where other pages could read it, no picture is stored and one that is there goes", () => {
  const { texts, openTab } = browserWith(VERSION_1);
  const store = openTab(false);
  assert.equal(texts.has("decant.picture"), false);
  store.keepPicture(VERSION_1["decant.picture"]);
  assert.equal(texts.has("decant.picture"), false);
});

test("a setting changed in an older tab leaves the others as they are", () => {
  const { openTab } = browserWith();
  const [older, newer] = [openTab(), openTab()];
  newer.keepSettings({ theme: "dark" });
  older.keepSettings({ speed: 4 });
  const { theme, speed } = openTab().settings();
  assert.deepEqual([theme, speed], ["dark", 4]);
});

test("version 1 is upgraded once, and its list of boards goes", () => {
  const { texts, openTab } = browserWith(VERSION_1);
  assert.deepEqual(ids(openTab()), ["1-1", "2-2"]);
  assert.equal(texts.has("decant.history"), false);
  for (const [key, text] of texts) assert.ok(JSON.parse(text).version > 1, key);
  assert.deepEqual(ids(openTab()), ["1-1", "2-2"]);
});

for (const [name, changes] of Object.entries({
  "with no board in it": { rect: undefined },
  "whose puzzle is gone": { id: "9-9" },
})) {
  test(`a picture of version 1 ${name} is purged`, () => {
    const { texts, openTab } = browserWith({
      ...VERSION_1,
      "decant.picture": { ...VERSION_1["decant.picture"], ...changes },
    });
    openTab();
    assert.equal(texts.has("decant.picture"), false);
  });
}

test("steps followed and moves played in one puzzle of version 1 both survive", () => {
  const save = VERSION_1["decant.save"];
  const played = [{ from: 2, to: 3, color: "#d8322c", amount: 1 }];
  const store = browserWith({ "decant.save": { ...save, puzzle: { ...save.puzzle, played } } }).openTab();
  assert.deepEqual(
    store.history.map(({ mode, pending }) => [mode, pending[0].moves]),
    [
      ["solve", save.puzzle.solution.moves.slice(0, 1)],
      ["play", played],
    ],
  );
});

test("a damaged puzzle of version 1 is passed over, and sound ones are kept", () => {
  const { puzzles } = VERSION_1["decant.history"];
  const history = { version: 1, puzzles: [null, { ...puzzles[0], level: { tubes: 4 } }, puzzles[1]] };
  assert.deepEqual(ids(browserWith({ "decant.history": history }).openTab()), ["2-2"]);
});

test("what a newer version saved is not overwritten", () => {
  const newer = { version: 4, unknown: true };
  const keys = ["decant.save", "decant.settings", "decant.picture", "decant.puzzle.a"];
  const { texts, openTab } = browserWith(Object.fromEntries(keys.map((key) => [key, newer])));
  const store = openTab();
  const kept = store.keep(puzzle("a")).puzzle;
  store.keepPlace("solve", kept);
  store.keepSettings({ theme: "dark" });
  store.keepPicture({ id: kept.id, url: "data:image/png,", rect: [0, 0, 1, 1] });
  for (const key of keys) assert.deepEqual(JSON.parse(texts.get(key)), newer);
});

test("a private puzzle and its picture stay in memory", () => {
  const { texts, openTab } = browserWith();
  const store = openTab();
  store.keepPlace("solve", store.keep(puzzle("a", { isPrivate: true })).puzzle);
  store.keepPicture({ id: "a", url: "data:image/png,", rect: [0, 0, 1, 1] });
  store.reload();
  assert.deepEqual([ids(store), texts.size, store.isSaved], [["a"], 0, true]);
});
