// The open puzzle's line to its guide, which holds the record of the game. Events go in, and the guide's
// view comes back to be drawn and stored.

import { EngineError } from "../../engine/client.js";
import { Guide } from "../../shared/guide.js";
import { t } from "../../shared/text/index.js";
import { joined } from "../board/palette.js";
import { kindOf } from "../puzzles/index.js";
import { drawingOf, openingOf } from "../store/records.js";
import { Motion } from "./motion.js";

/** @import { Guidance, Setup } from "../../shared/guide.js" */
/** @import { GuideEvent, GuideState, GuideView, Level, RouteStep } from "../../shared/messages.js" */
/** @import { Draft, Edit, Puzzle } from "../store/records.js" */
/** @import { Child } from "../views/dom.js" */
/** @import { Bench } from "./bench.js" */

/**
 * A game that is played elsewhere, and whose guide sees it: a web page's, or a watched window's.
 * @typedef {object} Live
 * @property {(setup: {onView: (view: GuideView, state?: GuideState) => void, onError: Setup["onError"]}) => Guidance} connect
 * @property {(level: Level) => void} open Has the bench adopt its first board.
 * @property {() => Draft["layout"]} layout
 * @property {() => Child} banner Says that it is being followed.
 * @property {boolean} [isTab] Its own bar is in sight, beside the panel.
 * @property {() => Child} [floatButton]
 * @property {() => string} useLabel For the button that hands it a correction.
 */

/** @type {(error: unknown) => boolean} The engine is there, and will never take that request. */
const isRefused = (error) =>
  error instanceof EngineError && ["bad-request", "bad-level", "too-large"].includes(error.code);

export class Game {
  /** @type {GuideView | undefined} Absent until the guide has the puzzle. */
  view;
  /** The last thing that the player did was to end a search. */
  wasCancelled = false;
  #bench;
  #guide;
  #isCopy;
  #isClosed = false;
  #turns = Promise.resolve();
  /** @type {GuideEvent[]} Boards and edits that are on screen already, and that the guide has yet to take. */
  #pending;
  /** @type {{view: GuideView, state?: GuideState} | undefined} A tab keeps its own state. */
  #latest;

  /**
   * @param {Bench} bench
   * @param {{live?: Live, isCopy?: boolean}} [options] A copy is of a followed board, to be corrected. It is never stored.
   */
  constructor(bench, { live, isCopy = false } = {}) {
    this.#bench = bench;
    this.#isCopy = isCopy;
    this.live = live;
    this.motion = new Motion(bench);
    const { game: state, pending = [] } = live || isCopy ? {} : bench.current;
    this.#pending = live || state || pending.length > 0 ? pending : [openingOf(bench.current)];
    const setup = {
      /** @type {(view: GuideView, state?: GuideState) => void} */
      onView: (view, state) => {
        this.#latest = { view, state };
        if (this.#pending.length === 0) this.show();
      },
      /** @param {unknown} error */
      onError: (error) => this.#isClosed || bench.fail(error, () => this.start()),
    };
    /** @type {Guidance} */
    this.#guide =
      live?.connect(setup) ?? new Guide({ ...setup, ask: (...call) => bench.ask(...call), state });
  }

  /** Whether a tube is being added or removed, so that the board on screen is about to be renumbered. */
  get isReshaping() {
    return this.#pending.some(({ type }) => type === "add-tube" || type === "remove-tube");
  }

  /** @param {number} [seconds] For each search. It brings the guide up to date with the puzzle. */
  start(seconds = this.#bench.settings.seconds) {
    const bench = this.#bench;
    return this.#inTurn(async () => {
      if (this.live) return this.show();
      try {
        await this.#guide.send({ type: "limit", seconds });
      } catch (error) {
        if (!isRefused(error) || this.#isClosed) throw error;
        // The board as it last stood is all that can be saved of a damaged record.
        bench.open({ ...bench.current, id: undefined, game: undefined, pending: undefined }, bench.mode);
        return bench.say(t.recordDamaged);
      }
      await this.#guide.send({ type: "resume" });
      await this.#catchUp();
    });
  }

  /** @param {GuideEvent} event Something that the player did or said. */
  send(event) {
    this.wasCancelled = event.type === "cancel";
    this.motion.stop();
    return this.#inTurn(async () => {
      await this.#catchUp();
      await this.#guide.send(event);
    });
  }

  undo() {
    return this.#inTurn(async () => {
      await this.#catchUp();
      this.motion.stop();
      const isStillAsRead = this.view?.undo === "correction" && this.#bench.scene.isAsRead;
      await this.#guide.send({ type: "undo" });
      if (isStillAsRead) this.#pictureLevel();
    });
  }

  /**
   * @param {GuideEvent} event
   * @param {RouteStep} step What it does to the position that is shown.
   * @param {number} [speed]
   * @returns {Promise<{shown: Promise<void>}>} Once the guide has taken it. `shown` ends with its animation.
   */
  async make(event, step, speed) {
    const before = this.view?.level;
    await this.send(event);
    const hasMoved = before && !this.#isClosed && !this.#bench.fault;
    return { shown: hasMoved ? this.motion.run(before, step, speed) : Promise.resolve() };
  }

  /** @type {(from: number, to: number) => Promise<EngineError["refusal"]>} Of a pour that the view does not list as legal. */
  whyNot(from, to) {
    return this.#guide.send({ type: "move", move: { from, to } }).then(
      () => undefined,
      (error) => (error instanceof EngineError ? error.refusal : undefined),
    );
  }

  /** @param {Edit} edit It shows at once, unless it adds or removes a tube: the guide renumbers the rest. */
  edit({ added, removed, ...changes }) {
    const bench = this.#bench;
    const { level, ...draft } = { ...bench.current, ...changes };
    const layout = drawingOf(draft);
    /** @type {GuideEvent} */
    const event = added
      ? { type: "add-tube", ...added, layout }
      : removed
        ? { type: "remove-tube", tube: removed, layout }
        : { type: "correct", level, layout };
    const { isAsRead } = bench.scene;
    this.#pending = [...this.#pending, event];
    bench.update({ ...(event.type === "correct" && changes), ...this.#stored(), isTouched: true });
    // A correction brings the board nearer to its picture.
    if (isAsRead) this.#pictureLevel();
    return this.#inTurn(async () => {
      await this.#catchUp();
      if (isAsRead) this.#pictureLevel();
    });
  }

  positions() {
    return this.#guide.positions();
  }

  close() {
    this.#isClosed = true;
    this.motion.stop();
    this.#guide.close();
  }

  /** @param {() => Promise<unknown>} work */
  #inTurn(work) {
    this.#turns = this.#turns.then(() => this.#bench.attempt(async () => this.#isClosed || work()));
    return this.#turns;
  }

  async #catchUp() {
    if (this.#pending.length === 0) return;
    const { isAsRead } = this.#bench.scene;
    const isOpening = this.#pending.some((event) => event.type === "open" && !event.moves?.length);
    let refusal;
    while (this.#pending.length > 0 && !this.#isClosed) {
      try {
        await this.#guide.send(this.#pending[0]);
      } catch (error) {
        if (!isRefused(error)) throw error;
        refusal = error;
      }
      this.#pending = this.#pending.slice(1);
    }
    this.show();
    // The guide writes a level in its own way, and the picture still shows it.
    if (isAsRead && isOpening) this.#pictureLevel();
    if (refusal) throw refusal;
  }

  #pictureLevel() {
    const { puzzle } = this.#bench;
    if (!puzzle || this.#isClosed) return;
    const pictured = kindOf(puzzle.level).signature(puzzle.level);
    if (pictured !== puzzle.pictured) this.#bench.update({ pictured });
  }

  /** @returns {Partial<Puzzle>} The state, and what it has yet to take in. */
  #stored() {
    const pending = this.#pending.length > 0 ? this.#pending : undefined;
    return this.#isCopy ? {} : { ...(this.#latest && { game: this.#latest.state }), pending };
  }

  /** Brings the puzzle up to date with the guide's latest view. */
  show() {
    const [bench, before] = [this.#bench, this.view];
    if (this.#isClosed || !this.#latest || this.#pending.length > 0) return;
    const { view, state } = this.#latest;
    this.view = view;
    if (view.level && this.live && !bench.puzzle) this.live.open(view.level);
    if (before?.level && this.live && view.live?.arrivals !== before.live?.arrivals) bench.dropCorrection();
    if (bench.puzzle && bench.shownGame === this) {
      const changes = { ...this.#boardIn(view), ...this.#stored() };
      // A search's progress is not worth storing, but its end is: a reload must not start it again.
      const isSameState =
        state?.revision === bench.puzzle.game?.revision && !(before?.search && !view.search);
      const isNew = (/** @type {[string, unknown]} */ [name, value]) =>
        name === "game"
          ? !isSameState
          : JSON.stringify(value) !== JSON.stringify(Reflect.get(bench.current, name));
      if (Object.entries(changes).some(isNew)) bench.update(changes);
      if (!this.live && !this.#isCopy && view.game) bench.rejoin(view.game.number);
    }
    bench.refresh();
  }

  /** @type {(view: GuideView) => Partial<Puzzle>} */
  #boardIn(view) {
    const { current: puzzle, mode } = this.#bench;
    const { game, live } = view;
    const level = (mode === "edit" && view.draft) || view.level;
    if (!level) return {};
    const made = game ? game.earlier + game.made : 0;
    const drawing = this.live
      ? { layout: this.live.layout(), ...(!view.is_doubted && { reasons: undefined }) }
      : { ...drawingOf(view.layout ?? {}), reasons: view.is_doubted ? view.doubts : undefined };
    return {
      level,
      ...drawing,
      ...(!view.is_doubted && { doubts: undefined }),
      colors: this.live ? view.colors : joined(puzzle.colors ?? [], view.colors),
      // A watched board's advice changes with every animation.
      result: {
        made,
        left: game ? game.steps.length - game.made : 0,
        advice: live?.sight === "moving" ? puzzle.result?.advice : view.advice.type,
      },
      isTouched: puzzle.isTouched || made > 0 || Boolean(view.undo && !puzzle.follows),
    };
  }
}
