// The second tap of a double tap must not land on whatever the first one brought up.

const DOUBLE_TAP_MS = 400;
const DOUBLE_TAP_PIXELS = 24;

export function ignoreStrayTaps() {
  /** @type {{event: MouseEvent, control: Element, name: string} | undefined} */
  let last;
  /** @param {MouseEvent} event */
  const judge = (event) => {
    // A key, a script or a label made this click.
    if (event.detail === 0) return;
    const target = /** @type {Element} */ (event.target);
    const control = target.closest("button, label, .board") ?? target;
    const name = control.getAttribute("data-action") ?? "";
    const isSecond =
      last &&
      event.timeStamp - last.event.timeStamp < DOUBLE_TAP_MS &&
      Math.hypot(event.screenX - last.event.screenX, event.screenY - last.event.screenY) < DOUBLE_TAP_PIXELS;
    if (isSecond && (last?.control !== control || last.name !== name)) {
      event.preventDefault();
      event.stopPropagation();
    } else last = { event, control, name };
  };
  addEventListener("click", judge, { capture: true });
}
