// Buttons that more than one screen has.

import { t } from "../../shared/text/index.js";
import { button } from "../views/controls.js";

/** @import { Bench } from "../state/bench.js" */
/** @import { Game } from "../state/game.js" */

/** @param {Bench} bench */
export function pictureButton(bench) {
  const flip = () => {
    bench.isPictureShown = !bench.isPictureShown;
    bench.refresh();
  };
  const options = /** @type {const} */ ({ icon: "picture", kind: "round quiet", action: "picture" });
  return bench.picture && button(t.showPicture, flip, { ...options, isPressed: bench.isPictureShown });
}

/** @type {(game: Game, kind?: string) => import("../views/dom.js").Child} Nothing where there is nothing to take back. */
export function undoButton(game, kind) {
  const change = game.view?.undo;
  return change && button(t.takeBack[change], () => game.undo(), { icon: "undo", kind, action: "undo" });
}

/** @param {Bench} bench */
export const editButton = (bench) =>
  button(t.fixBoard, () => bench.go("edit"), { icon: "edit", action: "fix" });

/** @type {(bench: Bench, kind?: string) => import("../views/dom.js").Child} */
export const answersButton = (bench, kind = "round") =>
  button(t.yourAnswers, () => bench.show("answers"), { icon: "answers", kind, action: "answers" });
