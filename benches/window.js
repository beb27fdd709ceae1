// How soon a watched window's next move shows, once its board has settled.
//
//   node benches/window.js
//
// It needs dist/decant.html.

import { followToWin, watchGame } from "../tests/browser/workbench/support/watching.js";

const LEVEL = ["rgbr", "gbrg", "brgb", "", ""];

for (const [name, hidesUnits] of Object.entries({ "plain level": false, "hidden layers": true })) {
  const watched = await watchGame({ skin: "canvas", hidesUnits, level: LEVEL });
  try {
    const waits = (await followToWin(watched)).sort((a, b) => a - b);
    const median = waits[waits.length >> 1];
    console.log(
      `${name}: ${median} ms (median of ${waits.length} moves, from ${waits[0]} to ${waits.at(-1)})`,
    );
  } finally {
    await watched.close();
  }
}
