// Follows a game in any window: its pictures go to the engine's camera, and what that sees to a guide.

import { Guide } from "../../shared/guide.js";
import { t } from "../../shared/text/index.js";
import { kindOf } from "../puzzles/index.js";
import { describeDoubt } from "../puzzles/phrases.js";
import { boardOf, cropToBoard, draftOf } from "../state/picture.js";
import { button, notice } from "../views/controls.js";
import { h } from "../views/dom.js";
import { Frames } from "./frames.js";
import { Mirror } from "./mirror.js";

/** @import { Board, GuideEvent, GuideView } from "../../shared/messages.js" */
/** @import { Bench } from "../state/bench.js" */
/** @import { Live } from "../state/game.js" */

/** When looks take this long, a planned move is believed at first sight, as a win screen may hide it by the next. */
const SLOW_LOOK_MS = 250;

/** @param {Bench} bench */
export const watchWindow = (bench) =>
  bench.attempt(async () => {
    const track = await Frames.choose();
    await bench.lessons.load();
    if (track) bench.follow(new SharedWindow(bench, track));
  });

/** @implements {Live} */
class SharedWindow {
  #bench;
  #frames;
  #mirror;
  /** @type {Guide | undefined} */
  #guide;
  /** @type {object | undefined} The camera's. */
  #memory;
  /** @type {Board | undefined} Where the board lies. */
  #board;
  /** @type {Board | undefined} The latest reading, while it is in doubt and no board is in sight. */
  #doubted;
  /** @type {Board | undefined} The player's correction, for the next look. */
  #vouched;
  #lastImage = "";
  #isLooking = false;
  #isLookWanted = false;
  #hasNewFrame = false;
  /** How long the last look took. */
  #lookMs = 0;

  /**
   * @param {Bench} bench
   * @param {MediaStreamTrack} track
   */
  constructor(bench, track) {
    this.#bench = bench;
    this.#mirror = new Mirror(bench.refresh);
    this.#frames = new Frames(
      track,
      () => {
        this.#hasNewFrame = true;
        this.#look();
      },
      () => bench.game?.live === this && bench.unfollow(),
    );
  }

  /** @type {Live["connect"]} */
  connect({ onView, onError }) {
    const guide = new Guide({
      ask: (...call) => this.#bench.ask(...call),
      onView: (view, state) => {
        onView(view, state);
        this.#reflect(view);
      },
      onError,
      onEffect: () => {
        this.#isLookWanted = true;
      },
    });
    guide.send({ type: "watch" }).catch(onError);
    this.#guide = guide;
    return {
      get view() {
        return guide.view;
      },
      send: (event) => guide.send(this.#passOn(event)),
      positions: () => guide.positions(),
      close: () => {
        this.#guide = undefined;
        guide.close();
        this.#frames.stop();
        this.#mirror.close();
      },
    };
  }

  /** @type {Live["open"]} */
  open(level) {
    this.#bench.adopt({ level, layout: this.layout() }, "solve");
  }

  useLabel() {
    return t.useThisBoard;
  }

  layout() {
    return this.#board && draftOf(this.#board).layout;
  }

  banner() {
    const bench = this.#bench;
    const doubted = this.#doubted;
    const isInSight = Boolean(bench.game?.view?.level) && bench.game?.view?.live?.sight !== "lost";
    const isUnsure = doubted && !isInSight && bench.mode !== "edit";
    const words = isUnsure ? describeDoubt(doubted.reasons) : isInSight ? t.watching : t.watchingNoBoard;
    return notice(
      "plain",
      h("span.live", { "data-role": "watching" }, words),
      isUnsure && button(t.check, () => this.#check(doubted), { action: "check" }),
      button(t.stop, () => bench.unfollow(), { action: "stop-watching" }),
    );
  }

  floatButton() {
    const toggle = () => this.#bench.attempt(() => this.#mirror.toggle());
    return button(t.float, toggle, { icon: "float", action: "float", isPressed: this.#mirror.isFloating });
  }

  /** @param {Board} board */
  async #check(board) {
    this.#board = board;
    const draft = draftOf(board);
    const pictured = kindOf(board).signature(draft.level);
    this.#bench.adopt({ ...draft, pictured }, "edit", await cropToBoard(this.#lastImage, board));
  }

  /** @type {(event: GuideEvent) => GuideEvent} The camera too must take a correction, or it would undo it. */
  #passOn(event) {
    if (event.type !== "correct" || !this.#board) return event;
    this.#vouched = this.#board = boardOf({ ...this.#bench.current, level: event.level }, this.#board);
    this.#bench.lessons.learn(this.#lastImage, this.#board, []);
    this.#isLookWanted = true;
    return this.#guide?.view.live?.sight === "settled" ? event : { type: "watch", level: event.level };
  }

  async #look() {
    const guide = this.#guide;
    if (this.#isLooking || !guide || this.#bench.fault || this.#bench.correction?.view?.undo) return;
    const [image, at] = [this.#frames.picture(), Date.now()];
    this.#hasNewFrame = false;
    if (!image || (image === this.#lastImage && !this.#isLookWanted)) return;
    const [board, is_seldom] = [this.#vouched, this.#lookMs > SLOW_LOOK_MS];
    [this.#isLooking, this.#isLookWanted, this.#lastImage, this.#vouched] = [true, false, image, undefined];
    try {
      const shot = { arrivals: guide.view.live?.arrivals, board, is_vouched: Boolean(board), is_seldom };
      const looked = await this.#bench.ask({
        type: "look",
        source: "picture",
        image,
        memory: this.#memory,
        looks: this.#bench.lessons.looks,
        ...shot,
      });
      this.#memory = looked.memory;
      if (looked.board?.confident) this.#board = looked.board;
      if (looked.board || looked.glimpse.level)
        this.#doubted = looked.glimpse.level ? undefined : looked.board;
      await guide.send({ type: "seen", glimpse: looked.glimpse }, at);
    } catch (error) {
      if (this.#guide) this.#bench.fail(error, () => this.#look());
    }
    [this.#isLooking, this.#lookMs] = [false, Date.now() - at];
    // The frames that came meanwhile are dropped but for the newest, which may be the last for a while.
    if (this.#hasNewFrame) this.#look();
  }

  /** @param {GuideView} view */
  #reflect({ advice, level, game }) {
    if (!level || !game) return;
    const { layout, rows } = this.#bench.current;
    const step = advice.type === "move" ? game.steps[game.cursor] : undefined;
    const back = advice.type === "lost" && advice.back.type === "undo" && t.undoMoves(advice.back.moves);
    const caption = step
      ? t.stepOf(game.earlier + game.cursor + 1, game.earlier + game.steps.length)
      : back || t.briefly[advice.type];
    const fits = layout?.boxes.length === kindOf(level).partCount(level);
    this.#mirror.show({
      scene: {
        level,
        layout: fits ? layout : undefined,
        rows,
        palette: this.#bench.palette,
        moves: step ? [step] : [],
      },
      caption,
    });
  }
}
