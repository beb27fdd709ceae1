// A web game in the side panel. Its tab owns the guide, and the panel is a view of it.

import { TabGuide } from "../../shared/tab-guide.js";
import { t } from "../../shared/text/index.js";
import { kindOf } from "../puzzles/index.js";
import { cropToBoard, draftOf } from "../state/picture.js";
import { h } from "../views/dom.js";

/** @import { Handover } from "../../shared/errands.js" */
/** @import { Bench } from "../state/bench.js" */
/** @import { Live } from "../state/game.js" */

/** @type {(bench: Bench, tabId: number, handover: Handover, isPrivate: boolean) => Promise<void>} */
export async function followTab(bench, tabId, { board, image, isToCorrect }, isPrivate) {
  const read = board && draftOf(board);
  const picture = board && image ? await cropToBoard(image, board) : undefined;
  /** @type {Live} */
  const live = {
    isTab: true,
    connect: ({ onView }) =>
      new TabGuide(tabId, { onView, onClose: () => bench.game?.live === live && bench.unfollow() }),
    open(level) {
      const pictured = picture || read?.reasons ? kindOf(level).signature(level) : undefined;
      bench.adopt({ ...read, level, pictured, isPrivate }, isToCorrect ? "edit" : "solve", picture);
    },
    // The player may have added a tube to it since.
    layout: () => bench.puzzle?.layout,
    banner: () => h("p.aside.live", { "data-role": "following" }, t.followingTab),
    useLabel: () => t.useOnPage,
  };
  bench.follow(live);
}
