// The line icons that the bar and the workbench share, on a 24-unit grid. Each means one thing in both.

export const ICONS = {
  previous: "M15 5l-7 7 7 7",
  next: "M9 5l7 7-7 7",
  play: "M8 5l11 7-11 7z",
  stop: "M7 7h10v10H7z",
  close: "M6 6l12 12M18 6L6 18",
  lock: "M5 11h14v9H5zM8 11V8a4 4 0 0 1 8 0v3",
  more: "M5 11.5v1M12 11.5v1M19 11.5v1",
  panel: "M4 5h16v14H4zM14.5 5v14",
};
