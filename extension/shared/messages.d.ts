// Generated from src/api by `UPDATE_TYPES=1 cargo test --lib typescript`.

export type Advice = { "type": "wait" } | { "type": "solving" } | { "type": "move" } | { "type": "reveal", tubes: Array<number>,
/**
 * Those that the counts allow: colours met before, and new ones.
 */
colors: Array<ColorName>, new_colors: Array<Swatch>,
/**
 * Those that it cannot be unless one of the `answers` with that colour was wrong.
 */
used_up: Array<ColorName>,
/**
 * How many hidden units the last pour may have taken along.
 */
along: number,
/**
 * The colour of that pour, where a unit of that colour may have gone with it.
 */
poured?: ColorName, } | { "type": "went-along", tube: number, color: ColorName, } | { "type": "finished", tube: number, color: ColorName, } | { "type": "back", moves: number, } | { "type": "won", lingers: boolean, } | { "type": "last-move-made" } | { "type": "lost", back: WayBack, hints: Partial<TubeSolution & TileSolution>, } | { "type": "blocked" } | { "type": "unknown", is_stuck: boolean, } | { "type": "check", problem: string | null, hints: Partial<TubeSolution & TileSolution>, };

export type Algorithm = "bfs" | "parallel-bfs" | "bidirectional" | "iddfs" | "astar" | "astar-linear" | "default";

export type Appearance = string | Array<number>;

export type Arrow = "ArrowLeft" | "ArrowUp" | "ArrowRight" | "ArrowDown";

export type Board = { "kind": "tubes" } & TubeBoard | { "kind": "tiles" } & TileBoard;

/**
 * What an entry is, and so what an undo takes back.
 */
export type Change = "open" | "picture" | "move" | "restart" | "answer" | "correction" | "check";

export type ColorCount = { color: ColorName, count: number,
/**
 * The nearest count with which the level can be won.
 */
needed: number, };

export type ColorName = number | string;

/**
 * What leaving a shortest plan has just cost.
 */
export type Cost = { moves: number,
/**
 * Undoing this many moves keeps the total at `keep`.
 */
undo: number, keep: number, };

export type Cover = {
/**
 * The colour of a sign on it.
 */
rgb?: [number, number, number], };

export type DetectRequest = {
/**
 * A `data:` URL.
 */
image: string, kind?: Kind,
/**
 * The only part of the image to read.
 */
region?: Rect,
/**
 * Boxes that the overlay covers.
 */
ignore?: Array<Rect>,
/**
 * For a picture puzzle, its finished picture, as a `data:` URL. The whole image is then read.
 */
goal_picture?: string,
/**
 * All that the player has said of this picture.
 */
facts?: Array<PictureFact>,
/**
 * The games that are remembered.
 */
looks?: Array<GameLook>,
/**
 * For each cell of a picture puzzle, the place from 1 that the page's markup suggests for its piece, or 0.
 */
order?: Array<number>, };

export type Difficulty = "easy" | "medium" | "hard";

/**
 * The kinds of doubt, gravest first.
 */
export type Doubt = "two-boards" | "cut-off" | "covered" | "counts" | "gap" | "maybe-tube" | "obstacle" | "capacity" | "fill" | "color" | "rules" | "tube-count" | "number" | "order" | "unclear";

export type ErrorCode = "bad-frame" | "bad-request" | "bad-level" | "bad-image" | "no-board" | "too-large" | "cancelled" | "disk" | "internal";

export type Failure = { code: ErrorCode, message: string,
/**
 * The cause with its values, for most errors in reading a level.
 */
fault?: Fault,
/**
 * The line of a text that was refused, from 1.
 */
line?: number,
/**
 * The level nearest to that text, in the plain form.
 */
reading?: string,
/**
 * The rule that forbids a pour.
 */
refusal?: Refusal, };

export type Fault = { "code": "not-text" } | { "code": "damaged-picture" } | { "code": "empty" } | { "code": "not-a-puzzle" } | { "code": "too-long", kilobytes: number, } | { "code": "too-many-tubes", count: number, limit: number, } | { "code": "too-many-colors", limit: number, } | { "code": "too-tall", tube: number, limit: number, } | { "code": "long-name", limit: number, } | { "code": "not-json", line: number, column: number, cause: string, } | { "code": "no-board-field" } | { "code": "bad-value", field: string, cause: string, } | { "code": "given-twice", field: string, } | { "code": "unknown-field", field: string, } | { "code": "unclear-line", line: number, text: string, } | { "code": "unknown-obstacle-field", field: string, } | { "code": "not-a-color", word: string, } | { "code": "wrong-size", text: string, tubes: number, } | { "code": "uneven-padding", tube: number, slots: number, capacity: number, } | { "code": "unit-per-line" } | { "code": "miscount", cause: string, } | { "code": "brackets" } | { "code": "several" } | { "code": "no-room", tubes: number, } | { "code": "empty-count", stated: number, listed: number, } | { "code": "gap", tube: number, } | { "code": "columns" } | { "code": "misnumbered", place: number, number: number, } | { "code": "hidden-word", word: string, } | { "code": "bad-obstacle", line: number, text: string, } | { "code": "not-a-tile", row: number, word: string, } | { "code": "ragged", row: number, count: number, width: number, } | { "code": "not-square", count: number, };

export type GameLook = { version: number,
/**
 * The backdrop beside the tubes.
 */
ground: [number, number, number], colors: Array<[number, number, number]>,
/**
 * Of the usual tube.
 */
capacity: number, rules: Rules,
/**
 * The usual tube's height and a unit's, in tube widths.
 */
shape: [number, number],
/**
 * What to add to the odds of every box, so that this game's tubes pass and its locked ones do not.
 */
lean: number,
/**
 * The same for the odds that a tube is covered.
 */
cover_lean: number,
/**
 * How many of its slots were empty.
 */
room: number, examples: object[], marks: object[], };

export type GameView = {
/**
 * Changes when a reading is of another level.
 */
number: number,
/**
 * Where a restart leads.
 */
start: Level, capacities: Array<number>,
/**
 * The moves made since the last board that was given whole, then the plan.
 */
steps: Array<RouteStep>,
/**
 * How many moves came before those, at the least.
 */
earlier: number,
/**
 * How many of the steps have been made, and how many lie before the position that is shown.
 */
made: number, cursor: number,
/**
 * The step at which the plan begins, which is what `proof` and `lower_bound` speak of.
 */
planned_from: number, proof?: Proof, lower_bound: number,
/**
 * The length of the shortest solution from the start, where that is proved.
 */
par?: number, cost?: Cost,
/**
 * Every legal move at the cursor.
 */
legal: Array<RouteStep>,
/**
 * Why each tube that has no legal move cannot pour.
 */
stuck: Array<Refusal>,
/**
 * What the player has said of hidden units.
 */
answers: Array<GivenAnswer>,
/**
 * Units of `level` that are remembered but that the game still hides, as `[tube, unit]` indexes.
 */
remembered: Array<[number, number]>,
/**
 * What is open at the present position, though a round may go on before the advice asks it.
 */
question?: Advice,
/**
 * What will be asked once the plan's moves are made, so that a screen can show both at once.
 */
next_question?: Advice,
/**
 * How many undos the player has said that the game has left.
 */
undos: number,
/**
 * A longer search may find a shorter plan.
 */
may_improve: boolean, guesses: Array<Guess>,
/**
 * The rules in play, and what is worth storing of them for the game's site.
 */
rules: Rules, site_rules: SiteRules,
/**
 * Absent for tubes, and for tiles with a goal of their own.
 */
goal?: Goal, };

export type GenerateRequest = { kind: Kind, seed: number, difficulty?: Difficulty, colors?: number, capacity?: number, empty?: number, rules?: Rules, width?: number, height?: number, };

export type GivenAnswer = {
/**
 * Where the unit was dealt, as `[tube, unit]` indexes.
 */
place: [number, number], color: ColorName, };

export type Glimpse = {
/**
 * Absent unless the board can be read surely.
 */
level?: Level,
/**
 * Nothing has moved since the look before.
 */
is_still: boolean,
/**
 * The tube, from 1, that is picked up or has a ball picked up.
 */
held?: number,
/**
 * Looks are so far apart that a short animation ends between two.
 */
is_seldom: boolean,
/**
 * For each tube, something that changes when it is selected.
 */
appearances: Array<Appearance>, };

export type Goal = "blank-last" | "blank-first" | "snail" | "snake";

export type Guess = { "type": "rules", rules: Rules, } | { "type": "obstacle", obstacle: Obstacle, is_seen: boolean, } | { "type": "landing", from: number, to: number, } | { "type": "uncover-all" };

export type GuideEffect = { "type": "solve", token: number, level: Level, time_limit: number, } | { "type": "cancel", token: number, } | { "type": "look" } | { "type": "wake", after_ms: number, } | { "type": "gesture", gesture: HandGesture, };

export type GuideEvent = { "type": "open" } & Opening | { "type": "resume" } | { "type": "shown" } & GuideReading | { "type": "watch", level?: Level, rules?: SiteRules, } | { "type": "seen", glimpse: Glimpse, } | { "type": "seek", to: number, } | { "type": "move", move: Move, } | { "type": "undo", moves?: number, } | { "type": "restart" } | { "type": "uncovered" } & Uncovered | { "type": "change-answer", place: [number, number], color?: ColorName, } | { "type": "forget" } | { "type": "pours-hidden", is: boolean, } | { "type": "finished", tube: number, is: boolean, } | { "type": "undos", left: number, } | { "type": "correct", level: Level, layout?: JsonValue, } | { "type": "add-tube", tube: number, capacity?: number, layout?: JsonValue, } | { "type": "remove-tube", tube: number, layout?: JsonValue, } | { "type": "checked", code?: string, } | { "type": "choose-rules", rules?: Rules, } | { "type": "choose-landing", landing: Landing, } | { "type": "choose-goal", goal: Goal, } | { "type": "mark", tube: number, obstacle?: Obstacle, } | { "type": "refused" } | { "type": "drop-guess", index: number, } | { "type": "limit", seconds: number, } | { "type": "search", seconds: number, } | { "type": "cancel" } | { "type": "answered", token: number, answer: Solution | Progress, } | { "type": "play", pause_ms: number, goes_on?: boolean, } | { "type": "stop" } | { "type": "gestured", is_made: boolean, } | { "type": "tick" };

/**
 * A board, and what is uncertain about it.
 */
export type GuideReading = { level: Level,
/**
 * By default, whether there are `doubts` or the level is not `confident`.
 */
is_doubted?: boolean, doubts?: Array<OpenDoubt>,
/**
 * How the caller draws the board. The view gives it back, and an undo brings back the one before.
 */
layout?: JsonValue, };

export type GuideState = { version: number, revision: number, entries?: unknown[] };

export type GuideView = { advice: Advice,
/**
 * The position at the cursor, with what is known filled in and the obstacles that are taken to stand.
 */
level?: Level,
/**
 * The board just as it was last corrected, until something else happens. An editor goes on from it.
 */
draft?: Level,
/**
 * The last one that an event brought.
 */
layout?: JsonValue,
/**
 * A colour's index here is its symbol.
 */
colors: Array<Swatch>,
/**
 * What the advice, the `proof` and the `par` rest on.
 */
verdict: Verdict,
/**
 * The board has yet to be checked, for these reasons.
 */
is_doubted: boolean, doubts: Array<OpenDoubt>, game?: GameView, search?: SearchView, live?: LiveView,
/**
 * What an `undo` with no number would take back.
 */
undo?: Change, };

/**
 * Why the hand gave up.
 */
export type Halt = "surprise" | "covered" | "ignored";

export type HandGesture = { "type": "click", place: number, is_slow: boolean, } | { "type": "drag", from: [number, number], to: [number, number], } | { "type": "key", place: number, key: Arrow, };

/**
 * What an editor needs to know of a level, even if its pieces do not add up.
 */
export type Inspection = { capacities: Array<number>,
/**
 * The request's, then the level's other colours.
 */
colors: Array<Swatch>,
/**
 * What to offer for a new colour.
 */
new_colors: Array<Swatch>, } & ({ "kind": "tubes" } & TubePosition | { "kind": "tiles" } & TilePosition);

export type JsonValue = number | string | boolean | Array<JsonValue> | { [key in string]: JsonValue } | null;

export type Kind = "tubes" | "tiles";

/**
 * What a move may land on. It always needs room.
 */
export type Landing = "like" | "any";

/**
 * A level as JSON has it.
 */
export type Level = { "kind": "tubes" } & TubeLevel | { "kind": "tiles" } & TileLevel;

export type LiveView = { sight: Visibility,
/**
 * Rises with each position that is believed.
 */
arrivals: number, wins: number, is_playing: boolean, halt?: Halt, };

/**
 * Each `memory` is the last reply's, unopened.
 */
export type LookRequest = { "source": "picture",
/**
 * A `data:` URL.
 */
image: string, memory?: object,
/**
 * The only part in which to look for a board.
 */
region?: Rect,
/**
 * Boxes that the overlay covers.
 */
ignore?: Array<Rect>,
/**
 * Any point that moves with the board, for a page that scrolls.
 */
origin?: [number, number],
/**
 * The guide's `arrivals`. A rise means that it has believed the last glimpse.
 */
arrivals?: number,
/**
 * Pictures come about two a second, or fewer.
 */
is_seldom?: boolean,
/**
 * The board that the picture shows, where that is known already.
 */
board?: Board,
/**
 * The player has vouched for `board`, so no fresh reading overrules it while it can be followed.
 */
is_vouched?: boolean,
/**
 * All that the player has said of this picture.
 */
facts?: Array<PictureFact>,
/**
 * The games that are remembered.
 */
looks?: Array<GameLook>,
/**
 * For each cell of a picture puzzle, the place from 1 that the page's markup suggests for its piece, or 0.
 */
order?: Array<number>, } | { "source": "markup",
/**
 * With a `memory`, only the first is read.
 */
sightings: Array<Sighting>, memory?: object, };

export type Looked = { glimpse: Glimpse,
/**
 * A fresh reading, where one was made. If it is confident, the board now lies where it says.
 */
board?: Board,
/**
 * Which of the sightings was the board.
 */
sighting: number,
/**
 * The request's `board` has other colours than the picture.
 */
is_contradicted: boolean, memory: object, };

/**
 * A move in either puzzle.
 */
export type Move = { tile: number, } | { from: number, to: number, };

export type Note = { "code": "skipped", line: number, text: string, } | { "code": "empty-mark", mark: string, } | { "code": "blank-rows", count: number, } | { "code": "top-first" } | { "code": "square", side: number, } | { "code": "blank-mark", mark: string, } | { "code": "stated-goal" } | { "code": "renamed", from: string, to: string, } | { "code": "ignored", field: string, } | { "code": "renumbered", first: number, };

/**
 * An effect on some tubes, until a condition is met.
 */
export type Obstacle = { tubes: Array<number>, effect: ObstacleEffect,
/**
 * For `only` and `ends`.
 */
color?: ColorName,
/**
 * Absent where nothing lifts it.
 */
until?: Until, };

export type ObstacleEffect = "shut" | "no-pour" | "only" | "ends";

/**
 * A reason to check the board.
 */
export type OpenDoubt = {
/**
 * That of a reading's reason.
 */
code: string,
/**
 * From 1.
 */
tubes: Array<number>,
/**
 * Where it is, in the caller's own units.
 */
box?: [number, number, number, number], };

export type Opening = {
/**
 * Those made since `level`.
 */
moves?: Array<PastMove>,
/**
 * A plan that starts at `level`.
 */
solution?: object,
/**
 * Where a restart leads, if not to `level`.
 */
start?: Level,
/**
 * The tubes as they were dealt, with `"?"` where that is not known.
 */
dealt?: Array<Array<ColorName>>, level: Level,
/**
 * By default, whether there are `doubts` or the level is not `confident`.
 */
is_doubted?: boolean, doubts?: Array<OpenDoubt>,
/**
 * How the caller draws the board. The view gives it back, and an undo brings back the one before.
 */
layout?: JsonValue, };

/**
 * The end of a tube that pours. Units always land on top of the target.
 */
export type Outlet = "top" | "bottom";

export type ParseRequest = { text?: string,
/**
 * A file in base64, instead of `text`. The engine tells its encoding.
 */
bytes?: string, kind?: Kind, top_first?: boolean, empty?: number, capacity?: number, rules?: Rules, landing?: Landing, win?: Win, pour_from?: Outlet, goal?: Goal,
/**
 * The user's, such as `zh-TW`, which hints at a file's encoding. By default it is the system's.
 */
language?: string, };

export type PastMove = Move & { amount?: number };

/**
 * Something that is true of a picture. Only the middle of a box counts, so a tap is a box of no size.
 */
export type PictureFact = { "kind": "tube", box: Rect, is: boolean, } | { "kind": "capacity", box: Rect, count: number, } | { "kind": "fill", box: Rect, count: number, } | { "kind": "same", box: Rect, other: Rect, is: boolean, } | { "kind": "hidden", box: Rect, is: boolean, } | { "kind": "mark", box: Rect, mark: TubeMark, } | { "kind": "sign", box: Rect, other: Rect, is: boolean, } | { "kind": "rules", rules: Rules, } | { "kind": "whole", is: boolean, };

export type PictureQuestion = { box: Rect,
/**
 * What it is compared with.
 */
other?: Rect,
/**
 * The possible answers, all of one kind. The first is how the board was read.
 */
choices: Array<PictureFact>, };

/**
 * A move and the units that it really carried. Tubes count from 1.
 */
export type Played = { from: number, to: number, amount: number, };

/**
 * How far a long job has come.
 */
export type Progress = { states: number, lower_bound: number,
/**
 * The length of the best solution so far.
 */
best?: number,
/**
 * That solution's moves, as a solution lists them. The host sends them once for each new best.
 */
moves?: Array<TubeStep> | Array<TileStep>,
/**
 * The finished share of the pattern tables, from 0 to 1, while they are being built.
 */
tables?: number, };

export type Proof = "shortest" | "found" | "reveal";

export type Reason = { code: Doubt,
/**
 * In English.
 */
message: string,
/**
 * Counting from 1. Empty where the doubt is about a place with no tube that was read.
 */
tubes: Array<number>, box: Rect, };

/**
 * In JSON, `[x, y, width, height]`.
 */
export type Rect = [number, number, number, number];

export type Refusal = { code: RefusalCode,
/**
 * The tube that is in the way, from 1.
 */
tube: number, color?: ColorName, };

export type RefusalCode = "empty" | "shut" | "no-pour" | "finished" | "hidden" | "no-target" | "full" | "takes-only" | "too-little-room" | "other-color";

export type RememberRequest = {
/**
 * A `data:` URL.
 */
image: string,
/**
 * What the image shows, as the player has accepted or corrected it.
 */
board: Board,
/**
 * All that the player has said of this picture.
 */
facts?: Array<PictureFact>,
/**
 * The games that are remembered.
 */
looks?: Array<GameLook>,
/**
 * For each cell of a picture puzzle, the place from 1 that the page's markup suggests for its piece, or 0.
 */
order?: Array<number>, };

export type Remembered = { look: GameLook,
/**
 * Which of the request's looks is of the same game, and gives way to this one.
 */
replaces?: number, };

export type Reply = { "type": "hello", version: string, protocol: number, } | { "type": "solution" } & Solution | { "type": "board" } & Board | { "type": "remembered" } & Remembered | { "type": "cancelled" } | { "type": "tables" } & Tables | { "type": "levels", levels: Array<Level>, notes: Array<Array<Note>>, } | { "type": "position" } & Inspection | { "type": "stepped" } & Stepped | { "type": "looked" } & Looked | { "type": "progress" } & Progress | { "type": "error" } & Failure;

export type Request = { "type": "hello" } | { "type": "solve" } & SolveRequest | { "type": "detect" } & DetectRequest | { "type": "remember" } & RememberRequest | { "type": "cancel", target: JsonValue, } | { "type": "parse" } & ParseRequest | { "type": "tables", action?: TablesAction, } | { "type": "inspect", level: Level,
/**
 * Those that already have their paints and names.
 */
colors?: Array<Swatch>, } | { "type": "step" } & StepRequest | { "type": "look" } & LookRequest | { "type": "generate" } & GenerateRequest;

export type RouteStep = {
/**
 * Tubes, or the tile's cell and the blank's.
 */
from: number, to: number, amount: number, color?: ColorName, tile?: number,
/**
 * The tubes that it frees.
 */
opens?: Array<number>,
/**
 * It carries remembered units that are still hidden, which some games pour only once they show.
 */
may_repeat?: boolean, };

export type Rules = "water" | "ball" | "whole-run";

export type SearchView = { states: number, lower_bound: number, };

export type SeenTube = { box: Rect,
/**
 * Bottom to top.
 */
spans: Array<Span>,
/**
 * A tube that has one has no spans.
 */
cover?: Cover, };

export type Sighting = { tubes: Array<SeenTube>,
/**
 * Whether the pieces are balls.
 */
round: boolean, };

/**
 * Format 1 has `rules`, `isChosen` and `locked`, which did not tell
 * a guess from a fact.
 */
export type SiteRules = { version: number, chosen?: Rules, learned?: Rules, landing?: Landing };

/**
 * The result of a search. As JSON it is a line of `decant solve --json`.
 */
export type Solution = TubeSolution | TileSolution;

export type SolveRequest = { level: Level,
/**
 * In seconds.
 */
time_limit?: number, algorithm?: Algorithm, };

export type Span = { box: Rect,
/**
 * Equal for spans that are painted alike.
 */
look: string,
/**
 * Absent for a picture.
 */
rgb?: [number, number, number],
/**
 * Whether it bears a question mark.
 */
hidden: boolean, };

export type Status = "shortest" | "found" | "unsolvable" | "reveal" | "unknown";

export type StepRequest = {
/**
 * The last reply's; none for a new guide.
 */
state?: GuideState, event: GuideEvent,
/**
 * In milliseconds, on any one clock.
 */
at?: number,
/**
 * Asks for the position before each step from this one on, as many as fit in a reply.
 */
positions_from?: number, };

export type Stepped = { state: GuideState, view: GuideView, effects: Array<GuideEffect>, positions: Array<Level>, };

export type Swatch = { color: ColorName,
/**
 * Plain English words for a hex code, such as "light blue"; any other colour as the user wrote it.
 */
name: string, rgb: [number, number, number], };

export type Tables = {
/**
 * False where the engine has no disk to keep them on.
 */
available: boolean, ready: boolean,
/**
 * What they take on disk.
 */
bytes: number, };

export type TablesAction = "status" | "build" | "remove";

export type TileBoard = { boxes: Array<Rect>,
/**
 * The cells to check, as indexes into `tiles`.
 */
doubts: Array<number>,
/**
 * Why the board should be checked, gravest first.
 */
reasons: Array<Reason>,
/**
 * Whether `reasons` is empty.
 */
confident: boolean, id?: JsonValue, width: number, height: number,
/**
 * Row by row, 0 for the blank.
 */
tiles: Array<number>, goal?: Array<number>,
/**
 * The tiles are pieces of a picture, and the game does not show their numbers.
 */
is_picture?: boolean, };

export type TileLevel = { id?: JsonValue, width: number, height: number,
/**
 * Row by row, 0 for the blank.
 */
tiles: Array<number>, goal?: Array<number>,
/**
 * The tiles are pieces of a picture, and the game does not show their numbers.
 */
is_picture?: boolean, };

/**
 * What the rules say of a position, for playing and editing. A board that is no permutation still
 * has one, with the reason in `problem`.
 */
export type TilePosition = { won: boolean,
/**
 * Every legal move.
 */
moves: Array<TileStep>, missing: Array<number>, repeated: Array<number>, problem?: string, };

export type TileSolution = { id?: JsonValue, status: Status,
/**
 * The level's own. Where it is false, the answer is true only of the board as it was read.
 */
confident?: boolean,
/**
 * The way the blank travels, in the letters U, D, L and R.
 */
path: string, moves: Array<TileStep>, lower_bound: number, states: number, ms: number,
/**
 * For an unsolvable board: two tiles whose exchange makes it solvable.
 */
swap?: [number, number],
/**
 * Absent for a goal of the level's own.
 */
goal?: Goal,
/**
 * For an unsolvable board: the usual goals that it can reach.
 */
solvable_for?: Array<Goal>, };

export type TileStep = { tile: number, };

export type TubeBoard = { boxes: Array<Rect>,
/**
 * For each tube, where each unit of a full tube would be, bottom to top.
 */
slots: Array<Array<Rect>>,
/**
 * The units to check, as `[tube, unit]` indexes into `tubes`.
 */
doubts: Array<[number, number]>,
/**
 * Why the board should be checked, gravest first.
 */
reasons: Array<Reason>,
/**
 * Whether `reasons` is empty.
 */
confident: boolean,
/**
 * What would settle the doubts, the most telling first.
 */
questions?: Array<PictureQuestion>,
/**
 * Which of the request's `looks` it was read with.
 */
look?: number, id?: JsonValue, rules?: Rules, landing?: Landing, win?: Win, pour_from?: Outlet, capacity?: number, capacities?: Array<number>,
/**
 * Each tube bottom to top; `"?"` is a hidden unit.
 */
tubes: Array<Array<ColorName>>,
/**
 * Those still standing.
 */
obstacles?: Array<Obstacle>,
/**
 * Finished tubes never pour. That is so of any level with obstacles, and this says it of one whose
 * obstacles have all lifted.
 */
sealed?: boolean,
/**
 * Whether this game pours hidden units along with a run of their colour.
 */
pours_hidden?: boolean,
/**
 * How many undos the game has left.
 */
undos?: number,
/**
 * The last moves, oldest first, that those would take back. None of them lifted an obstacle.
 */
played?: Array<Played>, };

export type TubeLevel = { id?: JsonValue, rules?: Rules, landing?: Landing, win?: Win, pour_from?: Outlet, capacity?: number, capacities?: Array<number>,
/**
 * Each tube bottom to top; `"?"` is a hidden unit.
 */
tubes: Array<Array<ColorName>>,
/**
 * Those still standing.
 */
obstacles?: Array<Obstacle>,
/**
 * Finished tubes never pour. That is so of any level with obstacles, and this says it of one whose
 * obstacles have all lifted.
 */
sealed?: boolean,
/**
 * Whether this game pours hidden units along with a run of their colour.
 */
pours_hidden?: boolean,
/**
 * How many undos the game has left.
 */
undos?: number,
/**
 * The last moves, oldest first, that those would take back. None of them lifted an obstacle.
 */
played?: Array<Played>, };

/**
 * What a game puts on a tube to show an obstacle.
 */
export type TubeMark = "none" | "cover" | "ice" | "clay" | "key" | "tag" | "base" | "empty-base";

/**
 * What the rules say of a position, for playing and editing. A board whose counts cannot win
 * still has one, with the reason in `problem`.
 */
export type TubePosition = { won: boolean,
/**
 * Every legal move.
 */
moves: Array<TubeStep>, counts: Array<ColorCount>, problem?: string, };

export type TubeSolution = { id?: JsonValue, status: Status,
/**
 * The level's own. Where it is false, the answer is true only of the board as it was read.
 */
confident?: boolean,
/**
 * The moves to take back in the game first. The answer is of the position that this leads to.
 */
undo?: number, moves: Array<TubeStep>,
/**
 * With `reveal`: the tubes that show a new unit after the moves.
 */
uncovers?: Array<number>,
/**
 * With `reveal` and obstacles: the tubes that hidden units may have finished by then.
 */
may_finish?: Array<number>, lower_bound: number, states: number, ms: number,
/**
 * With `unknown`: no move can uncover a unit, so a longer search would find nothing.
 */
stuck?: boolean,
/**
 * For an unsolvable board: whether one more empty tube would do. Absent where the limit came first.
 */
solvable_with_extra_tube?: boolean,
/**
 * Where it would: the fewest slots that the tube needs.
 */
extra_slots?: number,
/**
 * For an unsolvable board whose units land on their own colour: whether landing on any would do.
 */
solvable_with_any_landing?: boolean,
/**
 * For an unsolvable board: whether it is solvable with every tube read the other way up.
 */
solvable_upside_down?: boolean,
/**
 * For an unsolvable board: each obstacle that it is solvable without, other than a padlock.
 */
solvable_without?: Array<Obstacle>,
/**
 * For an unsolvable board: the fewest padlocked tubes whose opening would do.
 */
solvable_unlocking?: Array<number>, };

/**
 * Tubes count from 1.
 */
export type TubeStep = { from: number, to: number, color: ColorName, amount: number,
/**
 * The tubes from which the pour lifts an obstacle.
 */
opens?: Array<number>,
/**
 * The most hidden units that may go with it, in a game that pours those along.
 */
may_take_along?: number, };

/**
 * What the player says that a tube shows.
 */
export type Uncovered = { tube: number,
/**
 * Absent where the tube is now empty.
 */
color?: ColorName,
/**
 * How many units of that colour show, if more than one.
 */
depth?: number,
/**
 * How many hidden units went along with the last pour from it. Without this, the guide asks once
 * whether the game does that.
 */
along?: number, };

export type Until = { "color": ColorName } | { "finished": number } | { "any_of": Array<number> } | { "key": [number, number] };

export type Verdict = "proved" | "if-read-right" | "if-guess-right" | "nothing";

export type Visibility = "settled" | "moving" | "lost";

/**
 * Unless it `wins`, the position that it leads to is only not known to be lost.
 */
export type WayBack = { "type": "undo", moves: number, wins: boolean, } | { "type": "board", level: Level, wins: boolean, } | { "type": "restart" } | { "type": "nothing" };

export type Win = "full" | "filled" | "gathered" | "uniform";
