// English. zh.js has the same keys.

import { some, tubeList } from "./en-grammar.js";
import { levelFaults, levelNotes } from "./en-levels.js";
import { overlay } from "./en-overlay.js";
import { questions } from "./en-questions.js";

/** @import { Explained, OfNumber, OfPair, OfText } from "./en-grammar.js" */

export const en = {
  comma: ", ",
  colon: ": ",
  listBreak: ". ",
  screens: "Screens",
  tabs: { home: "Start", edit: "Edit", solve: "Solve", play: "Play" },
  close: "Close",
  /** @type {OfText} */
  fewer: (label) => `${label}: one fewer`,
  /** @type {OfText} */
  more: (label) => `${label}: one more`,

  tagline: "Stuck on a level?",
  pitch: "Give Decant a screenshot of your water, ball or tile puzzle and get the shortest solution.",
  choosePicture: "Choose a screenshot",
  paste: "Paste from the clipboard",
  orPaste: "Or paste or drop one anywhere on this page.",
  paintTubes: "Paint tubes",
  enterTiles: "Enter tiles",
  typeIt: "Type it",
  newGame: "New game",
  recent: "Recent boards",
  /** @type {OfNumber} */
  tubeCount: (count) => some(count, "tube"),
  /** @type {OfPair} */
  tileBoard: (width, height) => `${width} × ${height} tiles`,
  /** @type {OfNumber} */
  movesPlayed: (count) => `${count} played`,
  unsolved: "No steps",
  /** @type {OfText} */
  forget: (title) => `Remove ${title}`,
  /** @type {OfText} */
  forgetRule: (rule) => `Remove the obstacle on ${rule}`,
  boardFirst: "Bring in a board first.",
  removed: "The board was removed.",
  removedElsewhere: "The board was removed in another tab.",
  keptAsCopy: "Another tab has played this board on too, so this one is now a copy.",
  recordDamaged: "The saved moves are damaged, so the board opens without them.",
  olderBoards: "Older boards",
  earlier: "Earlier",
  installSite: "Install, to send screenshots from Share",
  shareAgain: "Nothing arrived. Share the screenshot again.",
  paintIt: "Paint it",
  /** @type {OfNumber} */
  wonShort: (count) => `Won in ${count}`,
  deadEnd: "Dead end",
  watchWindow: "Watch a window",
  watching: "Watching the window that you shared.",
  watchingNoBoard: "Watching the window, and looking for a board in it.",
  followingTab: "Following the game in its tab.",
  gameMovedOn: "The game has moved on, so the correction was dropped.",
  useThisBoard: "Use this board",
  useOnPage: "Use on the page",
  waitingForBoard: "Waiting for the board…",
  /** For a floating window, where there is no move to show. */
  briefly: {
    wait: "…",
    solving: "Thinking…",
    move: "…",
    reveal: "…",
    "went-along": "…",
    finished: "…",
    back: "Undo in the game",
    won: "Solved!",
    "last-move-made": "Last move made",
    lost: "Restart the level",
    blocked: "No way on",
    unknown: "No move found",
    check: "Check the board",
  },

  reading: "Reading the board…",
  dealing: "Making a level…",
  nothingToPaste: "The clipboard has no picture or level, or the browser keeps it private.",
  fileTooLarge: "The file is over 45 MB. Take a screenshot of it and use that.",
  tooLargeToDraw: "The level is too large to draw. Use the decant command for it.",
  /** @type {OfNumber} */
  firstOfLevels: (count) => `This is the first of ${count} levels.`,
  badLink: {
    newer: "That link comes from a newer Decant. Update to open it.",
    damaged: "That link is damaged or cut short. Ask for it again.",
  },

  typeLevel: "Type a level",
  levelText: "Level",
  aboutText:
    "One tube a line, bottom to top, with - for an empty tube. For tiles, the rows of numbers with 0 for the blank.",
  useReading: "Use the nearest reading",
  /** @type {(line: number, cause: string) => string} */
  atLine: (line, cause) => `Line ${line}: ${cause}`,
  textExample: "red blue red blue\nblue red blue red\n-",
  puzzle: "Puzzle",
  kinds: { auto: "Detect", tubes: "Tubes", tiles: "Tiles" },
  topFirst: "Top first",
  emptyTubes: "Add empty",

  board: "Board",
  showPicture: "Show the screenshot",
  hiddenUnit: "hidden",
  blank: "blank",
  /** @type {OfNumber} */
  tube: (tube) => `Tube ${tube}`,
  /** @type {(tube: number, colors: string[]) => string} */
  tubeHolding: (tube, colors) =>
    `Tube ${tube}${colors.length ? `, from the bottom: ${colors.join(", ")}` : ": empty"}`,
  /** @type {(tube: number, unit: number, color: string) => string} */
  unit: (tube, unit, color) => `Tube ${tube}, unit ${unit}: ${color}`,
  /** @type {OfNumber} */
  addTo: (tube) => `Tube ${tube}: add a unit`,
  /** @type {(row: number, column: number, tile: number) => string} */
  cell: (row, column, tile) => `Row ${row}, column ${column}: ${tile || "blank"}`,
  /** @type {OfText} */
  doubtful: (label) => `${label}, doubtful`,

  colors: "Colours",
  moreColors: "More colours",
  erase: "Erase",
  undo: "Undo",
  tubes: "Tubes",
  capacity: "Capacity",
  columns: "Columns",
  rows: "Rows",
  solveIt: "Solve",
  howToPaint: "Pick a colour and tap tubes. Or tap a tube, then its colours from the bottom up.",
  howToEnter: "Tap the first cell, then the numbers in order.",
  nowPickColor: "Now tap its colour.",
  nowPickNumber: "Now tap its number.",
  checkAll: "Check the board against your game.",
  soundBoard: "It all adds up. Tap a spot to edit.",
  countsAddUp: "It all adds up.",
  /** @type {OfPair} */
  countOf: (count, total) => `${count} of ${total}`,
  /** @type {(count: number, color: string) => string} */
  amountOf: (count, color) => `${count} ${color}`,
  /** @type {OfText} */
  missing: (list) => `Missing: ${list}${list.endsWith("…") ? "" : "."}`,
  /** @type {OfText} */
  tooMany: (list) => `Too many: ${list}.`,
  /** @type {OfText} */
  repeated: (list) => `Repeated: ${list}.`,
  zoom: "Enlarge the board",
  deselect: "Done with this tube",
  done: "Done",
  tapTheGap: "Tap where the missing tube stands.",
  tapToRemove: "Tap the tube to remove.",
  /** @type {OfNumber} */
  addBefore: (tube) => `Add a tube before tube ${tube}`,
  /** @type {OfNumber} */
  addAfter: (tube) => `Add a tube after tube ${tube}`,
  /** @type {OfNumber} */
  removeTube: (tube) => `Remove tube ${tube}`,
  /** @type {OfNumber} */
  holds: (capacity) => `holds ${capacity}`,
  /** @type {OfNumber} */
  tubeHolds: (tube) => `Tube ${tube} holds`,
  /** @type {(tube: number, capacity: number, usual: number) => string} */
  oddCapacity: (tube, capacity, usual) =>
    `Tube ${tube} holds ${capacity}, and most hold ${usual}. If that is wrong, tap it in Edit.`,

  tubeList,
  /** @type {Record<string, OfText>} Why a reading is doubted. Each gets the tubes' names, or no text. */
  reasons: {
    "two-boards": () => "There are two boards here. Crop the picture to one.",
    "cut-off": (tubes) =>
      tubes ? `The picture’s edge cuts off ${tubes}.` : "The board may go on past the picture’s edge.",
    covered: (tubes) => `Something covers ${tubes || "a place where a tube may stand"}.`,
    gap: () => "A tube may be missing at the mark.",
    "maybe-tube": (tubes) =>
      tubes ? `Check that ${tubes} can be played.` : "There may be one more tube at the mark.",
    obstacle: (tubes) => `Check for a cover, ice, a tag or a base on ${tubes || "the marked tube"}.`,
    capacity: (tubes) => `Check how many units fit in ${tubes || "the tubes"}.`,
    fill: (tubes) => `Check how many units are in ${tubes || "the tubes"}.`,
    color: (tubes) => `Check the colours in ${tubes || "the tubes"}.`,
    counts: (tubes) =>
      `The colours do not fill whole tubes. ${tubes ? `Check ${tubes}.` : "Part of the board may be missing."}`,
    rules: () => "Check whether a move carries one ball or pours a whole run.",
    "tube-count": () => "Does the game show more tubes than these?",
    number: () => "Check the marked tiles.",
    order: () => "The pieces may go together in another way. Check the finished picture.",
    unclear: () => "This may not be a puzzle. Check the whole board.",
  },

  obstacle: "Obstacle",
  /** @type {OfNumber} */
  obstacleOn: (tube) => `What is on tube ${tube}?`,
  guises: {
    curtain: "Curtain",
    padlock: "Locked",
    plaster: "Plaster",
    box: "Box and key",
    clay: "Cannot pour",
    ice: "Ice",
    tag: "Takes only",
    base: "Coloured base",
  },
  /** @type {OfText} */
  takesOnly: (color) => `Takes only ${color}`,
  /** @type {(color?: string) => string} */
  endsIn: (color) => (color ? `Must end full of ${color}` : "Must end empty"),
  /** @type {(obstacle: string, color: string) => string} */
  untilColor: (obstacle, color) => `${obstacle}, until ${color} is finished`,
  /** @type {(obstacle: string, count: number) => string} */
  untilFinished: (obstacle, count) =>
    `${obstacle}, until ${some(count, "tube")} ${count === 1 ? "is" : "are"} finished`,
  /** @type {(obstacle: string, tubes: number[]) => string} */
  untilAnyOf: (obstacle, tubes) => `${obstacle}, until tube ${tubes.join(" or ")} is finished`,
  /** @type {(obstacle: string, tube: number, unit: number) => string} */
  untilKey: (obstacle, tube, unit) => `${obstacle}, until the key in unit ${unit} of tube ${tube} is on top`,
  liftedBy: "Opened by",
  conditions: { color: "A colour", finished: "A count", any_of: "A tube", key: "A key" },
  finishedTubes: "Finished tubes",
  keyTube: "Key’s tube",
  keyUnit: "From bottom",
  /** @type {(tubes: number[]) => string} */
  opens: (tubes) => `opens ${tubeList(tubes)}`,

  rules: "Rules",
  aMove: "Moves",
  /** @type {Record<"water" | "ball" | "whole-run", Explained>} */
  moveRules: {
    water: ["Water", "The top colour pours, as much of it as fits."],
    ball: ["Balls", "One ball moves at a time."],
    "whole-run": ["All or none", "The top colour pours only if all of it fits."],
  },
  toWin: "To win",
  /** @type {Record<"full" | "filled" | "gathered" | "uniform", Explained>} */
  winRules: {
    full: ["Full", "Each colour fills full-size tubes; the rest are empty."],
    filled: ["Filled", "Each tube is empty, or full of one colour whatever its size."],
    gathered: ["Gathered", "Each colour sits alone in one tube, full or not."],
    uniform: ["Unmixed", "No tube holds two colours."],
  },
  poursFrom: "Tubes pour from",
  outlets: { top: "The top", bottom: "The bottom" },
  perRow: "Tubes in a row",
  goal: "The solved board",
  goals: {
    "blank-last": "Blank last",
    "blank-first": "Blank first",
    snail: "Spiral",
    snake: "Snake",
    own: "As given",
  },
  /** @type {OfNumber} */
  row: (row) => `Row ${row}`,

  searching: "Searching…",
  buildingTables: "Preparing tables…",
  cancel: "Cancel",
  /** @type {OfNumber} */
  positionsTried: (count) => `${count.toLocaleString("en", { notation: "compact" })} positions`,
  /** @type {OfNumber} */
  atLeast: (count) => `at least ${some(count, "move")}`,
  /** @type {OfNumber} */
  bestSoFar: (count) => `best so far ${count}`,
  /** @type {OfNumber} */
  moves: (count) => some(count, "move"),
  untilReveal: "to the next reveal",
  /** @type {OfNumber} */
  notProved: (bound) => `needs at least ${bound}`,
  mayBeShorter: "Not proved shortest.",
  searchLonger: "Search longer",
  outOfTime: "No solution found in time",
  /** @type {OfNumber} */
  needsAtLeast: (count) => `A solution would need at least ${some(count, "move")}.`,
  alreadySolved: "This board is already solved",
  boardHasProblem: "This board does not add up",
  fixBoard: "Edit the board",
  unsolvable: "There is no solution",
  unsolvableAtAll: "That is proved. Check the board against your game, or undo some moves there.",
  unsolvableBut: "That is proved for the board as it stands, but there is a way on.",
  addTube: "Add an empty tube",
  turnOver: "Turn the tubes upside down",
  /** @type {OfPair} */
  swap: (one, other) => `Swap ${one} and ${other}`,
  check: "Check it",
  useBest: "Use the best so far",
  ifReadRight: "if read right",
  ifGuessRight: "if the guess is right",
  matchesGame: "It matches my game",
  usualGoalImpossible: "The usual goal, with the blank last, cannot be reached. Check the tiles, or choose:",
  /** @type {OfPair} */
  oddMove: (from, to) =>
    `A move from tube ${from} landed on another colour in tube ${to}. Does the game allow that?`,
  itCan: "It does",
  landsOn: "A move lands on",
  landings: { like: "The same colour", any: "Any colour" },
  yourAnswers: "Your answers",
  /** @type {OfPair} */
  answerAt: (tube, unit) => `Tube ${tube}, unit ${unit} from the bottom`,
  askAgain: "Not sure",
  /** @type {(color: string, tubes: number[]) => string} */
  usedUp: (color, tubes) => `All the ${color} is placed. Check your answer for ${tubeList(tubes)}.`,
  /** @type {Record<import("../messages.js").RefusalCode, (tube: number, color: string) => string>} */
  refusals: {
    empty: (tube) => `Tube ${tube} is empty.`,
    shut: (tube) => `Tube ${tube} is shut.`,
    "no-pour": (tube) => `Tube ${tube} cannot pour.`,
    finished: (tube) => `Tube ${tube} is finished, and stays so.`,
    hidden: (tube) => `The next colour of tube ${tube} is not known.`,
    "no-target": (tube, color) => `No tube can take the ${color} of tube ${tube}.`,
    full: (tube) => `Tube ${tube} is full.`,
    "takes-only": (tube, color) => `Tube ${tube} takes only ${color}.`,
    "too-little-room": (tube) => `Tube ${tube} has no room for all of it.`,
    "other-color": (tube, color) => `Tube ${tube} has ${color} on top.`,
  },
  shortestUnder: {
    water: "proved shortest",
    ball: "shortest by ball rules",
    "whole-run": "shortest by all or none",
  },
  noMoreTubes: "No more",
  checkFirst: "Check the board first",
  noMove: "No move is possible",
  undoOrRestart: "Undo in your game, or restart the level, and send a new screenshot.",
  noWayAsRead: "As it was read, it has no way on.",
  sortedAsRead: "As it was read, it needs no move.",
  blocked: "No way on, if the guesses are right",
  /** @type {(count: number, wins: boolean) => string} */
  undoInGame: (count, wins) =>
    wins
      ? `Undo ${some(count, "move")} in your game, and it can be won again.`
      : `Undo at least ${some(count, "move")} in your game.`,
  undoToBoard: "Undo in your game until it looks like this.",
  wentBack: "It looks like this now",
  restartAndSend: "Restart the level, and send a screenshot of its start.",
  allFull: "Every tube is full. Were the empty ones left out?",
  /** @type {OfNumber} */
  moreTubes: (count) => `The picture shows ${count} tubes, and one more would do. Does the game show more?`,
  /** @type {(tubes: number[]) => string} */
  needsUnlocking: (tubes) => `It can be won with ${tubeList(tubes)} unlocked.`,
  /** @type {(tubes: number[]) => string} */
  unlock: (tubes) => `Unlock ${tubeList(tubes)}`,
  /** @type {(tubes: number[], obstacle: string) => string} */
  blame: (tubes, obstacle) => `It could be won but for this on ${tubeList(tubes)}: ${obstacle}.`,
  /** @type {OfText} */
  aimFor: (goal) => `Aim for: ${goal}`,
  tablesHelp: "Tables prove 4 × 4 sooner.",
  /** @type {OfNumber} */
  buildTables: (megabytes) => `Build (${megabytes} MB)`,
  /** @type {OfText} */
  guessed: (guess) => `A guess: ${guess}`,
  notSo: "Not so",
  mustUncoverAll: "Every hidden unit must be uncovered.",
  /** @type {(cost: number, undo: number, keep: number) => string} */
  thatCost: (cost, undo, keep) =>
    `That cost ${some(cost, "move")}; undo${undo > 1 ? ` ${undo}` : ""} to keep ${keep}.`,
  /** @type {OfNumber} */
  remembered: (count) => `Using ${some(count, "unit")} seen before.`,
  colorsChanged: "They changed",
  /** @type {(tube: number, color: string) => string} */
  whichColorUnder: (tube, color) => `Next under the ${color} in tube ${tube}?`,
  /** @type {(color: string, tube: number) => string} */
  wentAlong: (color, tube) => `Did the hidden ${color} of tube ${tube} pour along?`,
  /** @type {(tube: number, color: string) => string} */
  isFinished: (tube, color) => `Is tube ${tube} finished now, all ${color}?`,
  tellTheColors: "Now tell Decant what showed",
  endOfPart: "Press Next for the rest",
  searchStopped: "The search was stopped",
  trySplitScreen: "Use split screen: with the game beside Decant, you never switch.",
  undosHelp: "Your game’s undos can save a restart.",
  /** @type {OfNumber} */
  undoCount: (count) => `Undos: ${count}`,
  undosLeft: "Undos left",
  aboutUndos: "Decant spends them to look under a unit, and to back out of a dead end.",
  /** @type {OfNumber} */
  undoInYourGame: (count) => `Undo ${some(count, "move")} in your game`,
  whyUndo: "With what is known now, an earlier position is better.",
  undidThem: "Done",
  /** @type {OfNumber} */
  addSlots: (count) => `Add a tube of ${some(count, "slot")}`,
  /** @type {OfNumber} */
  slotsWouldDo: (count) =>
    count === 1 ? "One more slot would do." : `One more tube of ${count} slots would do.`,
  landAnywhere: "My game lands on any colour",
  markedPlace: "The marked place in the screenshot",
  learnedGame: "Decant will remember how this game looks.",
  learnedGames: "Games that Decant has learned",
  /** @type {OfNumber} */
  learnedNumber: (number) => `game ${number}`,
  /** @type {OfNumber} */
  addRow: (row) => `Add a tube as a new row ${row}`,
  insertBelow: "Insert a unit below this one",
  /** @type {(tubes: number[]) => string} */
  notThere: (tubes) => `There is nothing on ${tubeList(tubes)}`,
  /** @type {(tubes: number[]) => string} */
  checkObstacles: (tubes) => `Obstacles were read on ${tubeList(tubes)}. Check them in Edit.`,
  mayRepeat: "again if some stays",
  takeBack: {
    open: "Undo",
    move: "Undo the move",
    check: "Undo the check",
    answer: "Undo the colour",
    restart: "Undo the restart",
    correction: "Undo the edit",
    picture: "Undo the picture",
  },

  steps: "Steps",
  /** @type {(color: string, from: number, to: number, amount: string) => string} */
  pour: (color, from, to, amount) => `${color}: tube ${from} → tube ${to} (${amount})`,
  /** @type {OfNumber} */
  units: (count) => some(count, "unit"),
  /** @type {OfNumber} */
  balls: (count) => some(count, "ball"),
  /** @type {(tile: number, way: "left" | "right" | "up" | "down") => string} */
  slide: (tile, way) => `slide ${tile} ${way}`,
  /** @type {(row: number, column: number, way: "left" | "right" | "up" | "down") => string} */
  slidePiece: (row, column, way) => `row ${row}, column ${column}: slide ${way}`,
  giveGoalPicture: "Add picture",
  finishedPicture: "The finished picture",
  /** @type {(row: number, column: number) => string} */
  placeInPicture: (row, column) => `Row ${row}, column ${column} of the finished picture`,
  howToArrange: "This is the picture that Decant aims for. Tap two pieces to exchange them.",
  nowPickPiece: "Now tap the piece to exchange it with.",
  shiftRight: "Shift right",
  shiftDown: "Shift down",
  pictureOutOfReach:
    "The pieces cannot be slid into this picture. Check it in Edit. If it is right, the game has dealt a board that cannot be won.",
  copySteps: "Copy the steps",
  movesMade: "Moves made",
  lastStepMade: "That was the last step.",
  previous: "Previous",
  next: "Next",
  replay: "Replay",
  stop: "Stop",
  /** @type {OfNumber} */
  speed: (speed) => `Speed ${speed}×`,
  /** @type {OfNumber} */
  whichColor: (tube) => `Which colour appeared in tube ${tube}?`,
  newScreenshot: "New screenshot",
  float: "Float",
  nowFloating: "The steps are floating. Switch to your game.",
  pace: "Each floating move shows for",
  makingVideo: "Making the video…",
  tapFloatAgain: "The video is ready. Tap Float again.",
  /** @type {OfPair} */
  stepOf: (step, total) => `${step} / ${total}`,
  sheet: "All moves on one picture",
  sheetButton: "Sheet",
  drawing: "Drawing…",
  savePicture: "Save",

  newLevel: "New level",
  games: { water: "Water", ball: "Balls", tiles: "Tiles" },
  size: "Size",
  difficulty: "Difficulty",
  difficulties: { easy: "Easy", medium: "Medium", hard: "Hard" },
  startGame: "Start playing",
  movesLabel: "Moves",
  shortest: "Shortest",
  restart: "Restart",
  hint: "Hint",
  thinking: "Thinking…",
  noHint: "No way on was found in time. Ask again, or try Solve.",
  howToPour: "Tap a tube, then the one to pour it into.",
  howToSlide: "Tap a tile beside the gap, or swipe.",
  lost: "This can no longer be won.",
  unwinnable: "This level cannot be won.",
  /** @type {OfNumber} */
  undoMoves: (count) => `Undo ${some(count, "move")}`,
  solved: "Solved!",
  perfect: "Perfect!",
  /** @type {OfNumber} */
  stars: (count) => `${count} of 3 stars`,
  /** @type {(count: number, par?: number) => string} */
  wonIn: (count, par) =>
    some(count, "move") +
    (par === undefined
      ? "."
      : count === par
        ? ". It cannot be done in fewer."
        : `. It can be done in ${par}.`),
  playAgain: "Again",
  nextLevel: "Next level",

  share: "Share",
  shareWhat: "What to share",
  shared: { level: "The level", position: "This position" },
  link: "Link",
  aboutLink: "The level is in the link itself. Nothing is uploaded.",
  aboutLocalLink: "The level is in the link itself. On another device, paste the link into Decant.",
  copyLink: "Copy link",
  copyLevel: "Copy level",
  saveLevel: "Save file",
  copied: "Copied.",
  notCopied: "The browser refused to copy. Select the text and copy it yourself.",

  settings: "Settings",
  theme: "Theme",
  themes: { auto: "System", light: "Light", dark: "Dark" },
  symbols: "Symbols on colours",
  calm: "Reduce motion",
  timeLimit: "Search for at most",
  /** @type {OfNumber} */
  seconds: (count) => `${count} s`,
  keys: "Keys: ← and → step, Space replays, Esc stops. In play, digits pick tubes, arrows slide tiles, Z undoes and H hints.",
  onHost: "Solving with the Decant host. Nothing leaves this device.",
  inBrowser: "Solving in the browser. Nothing leaves this device.",
  language: "Language",
  eraseAll: "Delete everything that Decant has kept",
  eraseTitle: "Delete everything?",
  aboutErase:
    "Your boards, games, settings, the last picture and any rules learned on web games go for good.",
  eraseNow: "Delete",
  erased: "Everything was deleted.",

  withoutHost: "Solving in the browser, without the host. For full speed, run",
  unsaved: "The browser will not save this board. Keep the page open, or copy its link from Share.",
  tryAgain: "Try again",
  copyCommand: "Copy the command",
  levelFaults,
  levelNotes,
  faults: {
    "host-missing": "The Decant host is not set up. Run this in a terminal:",
    "host-old": "The host is older than this extension. Update Decant, then run:",
    "extension-old": "This extension is older than the host. Update or reload it on the extensions page.",
    "host-stopped": "The host keeps stopping. Your board is kept; decant doctor can tell why.",
    "bad-image": "That picture cannot be opened.",
    "no-board": "No puzzle was found in that picture. Try a screenshot of the whole board.",
    "browser-old":
      "This browser is too old for the solver. It needs Safari or iOS 17.4, Chrome 119 or Firefox 121.",
    "screen-forbidden":
      "The system does not let the browser see other windows. On a Mac, turn the browser on in System Settings → Privacy & Security → Screen & System Audio Recording, then restart it.",
    "bad-level": "That level cannot be read.",
    "too-large": "That is too large.",
    internal: "Something went wrong. Your board is kept.",
  },

  overlay,
  questions,

  welcome: {
    title: "Welcome to Decant",
    pin: "First pin it: click the puzzle piece in the toolbar, then the pin beside Decant.",
    tryIt: "Now click Decant’s button, and follow the marks. It works like this on any web game.",
    won: "Sorted in # moves! Now try it on your own game.",
    undo: "Undo",
    restart: "Restart",
    deal: "New level",
    curtains: "Curtain level",
    keys: "Keys",
    stepKeys: "Look through the moves",
    phone: "Stuck in a phone app?",
    aboutPhone: "Paste a screenshot into the side panel, or let it watch a mirrored phone.",
    openWorkbench: "Solve a screenshot",
    host: "The host",
    connected: "Connected. Hard levels are solved at full speed.",
    withoutHost: "Not connected, and not needed. For hard levels, ",
    download: "download the Decant program and run:",
    build: "build the Decant program: with Rust installed, run this in the folder of Decant’s source:",
  },
};
