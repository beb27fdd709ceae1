// The words on a web game, in English.

import { some } from "./en-grammar.js";

/** @import { OfNumber, OfPair, OfText } from "./en-grammar.js" */

export const overlay = {
  reading: "Looking for the board…",
  watching: "Watching the board…",
  solving: "Solving…",
  lost: "The board is out of sight.",
  waitsForNext: "Open the next level, and Play goes on.",
  check: { unclear: "Is this the puzzle?", order: "Do these numbers put the picture together?" },
  noBoard: "No puzzle was found on this page.",
  drawBox: "Drag a box around the board. Escape cancels.",
  tapTube: "Tap the tube that has a rule of its own.",
  tapMissedTube: "Tap the middle of the tube that was missed.",
  tapFalseTube: "Tap what was taken for a tube but is none.",
  misread: "Something wrong?",
  /** @type {OfNumber} */
  moveNumber: (step) => `Move ${step}`,
  /** @type {(color: string, from: number, to: number) => string} */
  pour: (color, from, to) => `${from} → ${to}${color && `, ${color}`}`,
  shortest: "Proved shortest",
  /** @type {OfText} */
  shortestUnder: (rules) => `Proved shortest (${rules.toLowerCase()})`,
  found: "Not proved shortest",
  /** @type {OfNumber} */
  toReveal: (moves) => `Uncovering hidden units: ${some(moves, "move")} to the next`,
  /** @type {OfText} */
  thisMove: (opens) => `This ${opens}`,
  /** @type {OfNumber} */
  repeat: (amount) => `Pour again until all ${amount} have gone`,
  /** @type {(moves: number, undo: number, keep: number) => string} */
  cost: (moves, undo, keep) =>
    `That cost ${some(moves, "move")}; undo${undo > 1 ? ` ${undo}` : ""} to keep ${keep}`,
  withoutHost: "Decant is running without its program, so large boards take longer.",
  lastMoveMade: "The last move is made.",
  unknownRule: "Sorted; if the game goes on, it has a rule that Decant does not know.",
  /** @type {OfNumber} */
  undo: (moves) => `This position cannot be won: undo ${some(moves, "move")}.`,
  restart: "This position cannot be won: restart the level.",
  lostAsRead: "As it was read, this board cannot be won.",
  restartAsRead: "As it was read, this position cannot be won: restart the level.",
  anyLanding: "Units can land on any colour",
  extraSlot: "As it was read, this board cannot be won, but one more slot would do.",
  extraTube: "As it was read, this board needs one more tube.",
  /** @type {OfText} */
  unlock: (tubes) => `This cannot be won until you unlock ${tubes}.`,
  /** @type {OfPair} */
  swap: (one, other) => `Shuffle again: tiles ${one} and ${other} would have to swap.`,
  /** @type {OfText} */
  blocked: (guess) => `${guess}, and then there is no way on.`,
  tooHard: "No solution was found in time.",
  noMove: "No move uncovers a unit: undo, or restart the level.",
  /** @type {OfText} */
  topHidden: (tubes) => `The top of ${tubes} cannot be seen.`,
  /** @type {OfText} */
  guess: (what) => `A guess: ${what}`,
  /** @type {(where: string, what: string) => string} */
  onTubes: (where, what) => `${where}, ${what[0].toLowerCase()}${what.slice(1)}`,
  uncoverAll: "every hidden unit has to be uncovered",
  change: "Change",
  nothing: "Nothing",
  byWatching: "Auto",
  /** @type {(name: string, meaning: string) => string} */
  watchedRules: (name, meaning) => `Taken from the game’s moves. Now “${name}”: ${meaning}`,
  noOtherBoard: "No other board was found.",
  zoomOut: "The game is taller than the window: zoom out until all of it shows.",
  notShown: "The board has not changed.",
  twoReadings: "This page can be read in two ways.",
  tapMistake: "Tap a wrong unit, or a tube that was missed.",
  tapTrueColor: "Tap a unit of its true colour.",
  whatIsHere: "What is wrong here?",
  mistakes: {
    empty: "It is empty",
    hidden: "It is hidden",
    filled: "A unit is here",
    noTube: "This is no tube",
  },
  maybeNext: "That level is over. Is this the next one?",
  undoUnseen: "This position cannot be won: undo your last few moves.",
  /** @type {OfPair} */
  otherGoal: (one, other) =>
    `Tiles ${one} and ${other} would have to swap, unless the game has another goal.`,
  unproved: {
    "if-read-right": "If the board was read right",
    "if-guess-right": "If the guess is right",
    nothing: "",
  },
  buttons: {
    previous: "Previous move (Alt+Shift+←)",
    next: "Next move (Alt+Shift+→)",
    play: "Play for me (Alt+Shift+G)",
    stop: "Stop (Escape)",
    options: "Menu",
    panel: "Open the side panel",
    close: "Close (Alt+Shift+Q)",
  },
  offers: {
    accept: "Looks right",
    mend: "Tap what is wrong",
    back: "Back",
    correct: "Edit in the panel",
    reject: "This is not the board",
    box: "Drag a box",
    retry: "Read again",
    refused: "That move didn't work",
    rule: "Set a tube’s rule",
    goal: "Choose the goal",
    longer: "Search longer",
  },
  options: {
    show: { label: "Show", hint: "One move", all: "All moves" },
    speed: { label: "Play speed", slow: "Slow", normal: "Normal", fast: "Fast" },
    levels: { label: "Play", one: "This level", every: "Level after level" },
  },
  halts: {
    surprise: "Play stopped: the board did something unexpected.",
    covered: "Play stopped: something covers the board.",
    ignored: "Play stopped: the game did not take the move.",
  },
  /** @type {Record<string, string>} */
  failures: {
    "host-missing": "Decant’s host is not installed. Run this in a terminal, then try again:",
    "host-old": "The host is older than the extension. Update Decant, then run:",
    "extension-old": "The extension is older than the host. Reload it on chrome://extensions, or update it.",
    "host-stopped": "The host keeps stopping. To find out why, run:",
    "worker-stopped": "The extension does not answer. Click its toolbar button again.",
    "extension-reloaded": "The extension was updated. Click its toolbar button again.",
    "capture-failed": "The tab cannot be captured. Click the toolbar button again.",
    "bad-level": "The board as it was read cannot be right.",
    mismatch: "The corrected board is not the one on the page. Drag a box around the board.",
    "frame-forbidden":
      "To click inside the game’s frame, Decant needs that site’s permission. Press Play to be asked.",
    "frame-moved":
      "The game has moved to a site that Chrome does not name. Press Play to allow all sites until the bar is closed.",
  },
};
