// Line icons on a 24-unit grid.

import { ICONS } from "../../shared/icons.js";
import { h } from "./dom.js";

const PATHS = {
  ...ICONS,
  logo: "M4 3v14a3 3 0 0 0 6 0V3M14 3v14a3 3 0 0 0 6 0V3M4 12h6M14 8h6",
  home: "M4 11l8-7 8 7v9h-5v-6H9v6H4z",
  edit: "M4 20l1-5L16 4l4 4L9 19zM13.5 6.5l4 4",
  solve: "M10 5l2 5.5 5.5 2-5.5 2-2 5.5-2-5.5-5.5-2 5.5-2zM19 3v5M16.5 5.5h5",
  game: "M7 7h10a5 5 0 0 1 5 5v3a3 3 0 0 1-5.5 1.7L15 15H9l-1.5 1.7A3 3 0 0 1 2 15v-3a5 5 0 0 1 5-5zM6 11.5h3M7.5 10v3M16 11.5h1",
  picture:
    "M5 4h14a2 2 0 0 1 2 2v12a2 2 0 0 1-2 2H5a2 2 0 0 1-2-2V6a2 2 0 0 1 2-2zM3 17l5-5 4 4 3-3 6 5M15.5 8.5h.5",
  paste: "M9 3h6v4H9zM9 5H5v16h14V5h-4M9 12h6M9 16h4",
  text: "M3 6h18v12H3zM7 10h.1M12 10h.1M17 10h.1M8 14h8",
  tiles: "M4 4h6v6H4zM14 4h6v6h-6zM4 14h6v6H4zM15 17h5M17.5 14.5l-2.5 2.5 2.5 2.5",
  share: "M12 15V3M8 7l4-4 4 4M5 12v8h14v-8",
  settings:
    "M4 7h9M19 7h1M4 17h1M11 17h9M16 4a3 3 0 1 0 0 6 3 3 0 0 0 0-6zM8 14a3 3 0 1 0 0 6 3 3 0 0 0 0-6z",
  rules: "M12 6c-2-1.5-5-2-9-1.5v14c4-.5 7 0 9 1.5 2-1.5 5-2 9-1.5v-14c-4-.5-7 0-9 1.5zM12 6v14",
  plus: "M12 5v14M5 12h14",
  minus: "M5 12h14",
  undo: "M9 4L4 9l5 5M4 9h10a5.5 5.5 0 0 1 0 11h-4",
  restart: "M4 4v5h5M4.5 9A8 8 0 1 1 4.5 15",
  hint: "M9 17v-1.5a6.5 6.5 0 1 1 6 0V17zM10 21h4",
  eraser: "M9 20l-5-5L15 4l6 6-10 10zM9 10l6 6M11 20h9",
  copy: "M9 9h11v11H9zM5 15H4V4h11v1",
  link: "M10 14a4 4 0 0 0 6 0l3-3a4.2 4.2 0 0 0-6-6l-1 1M14 10a4 4 0 0 0-6 0l-3 3a4.2 4.2 0 0 0 6 6l1-1",
  save: "M12 3v12M8 11l4 4 4-4M5 20h14",
  float: "M10 19H3V5h18v5M13 13h8v6h-8z",
  sheet: "M5 3h14v18H5zM9 8h6M9 12h6M9 16h6",
  zoom: "M10.5 4a6.5 6.5 0 1 0 0 13 6.5 6.5 0 0 0 0-13zM15.5 15.5L21 21M8 10.5h5M10.5 8v5",
  window: "M3 5h18v11H3zM8 20h8M12 16v4",
  answers: "M5 4.5a2 2 0 1 0 .1 0M5 10a2 2 0 1 0 .1 0M5 15.5a2 2 0 1 0 .1 0M11 6.5h9M11 12h9M11 17.5h9",
  check: "M5 13l4.5 4.5L19 7",
  warning: "M12 4l9.5 16h-19zM12 10v4M12 17h.1",
  star: "M12 3l2.7 5.9 6.3.7-4.7 4.3 1.3 6.3L12 17l-5.6 3.2 1.3-6.3L3 9.6l6.3-.7z",
};

/** @typedef {keyof typeof PATHS} Icon */

/** @param {Icon} name */
export const icon = (name) =>
  h(
    "svg.icon",
    { class: `icon-${name}`, viewBox: "0 0 24 24", "aria-hidden": true },
    h("path", { d: PATHS[name] }),
  );
