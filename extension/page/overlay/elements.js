// Builds elements from text and attributes, never from markup, which pages may forbid and users could abuse.

/** @typedef {Record<string, string | number>} Attributes */

/**
 * @template {Element} E
 * @param {E} element
 * @param {Attributes} attributes
 * @param {(Node | string)[]} children
 */
function filled(element, attributes, children) {
  for (const [name, value] of Object.entries(attributes)) element.setAttribute(name, String(value));
  element.append(...children);
  return element;
}

/** @type {(tag: string, attributes?: Attributes, ...children: (Node | string)[]) => HTMLElement} */
export const html = (tag, attributes = {}, ...children) =>
  filled(document.createElement(tag), attributes, children);

/** @type {(tag: string, attributes?: Attributes, ...children: (Node | string)[]) => SVGElement} */
export const svg = (tag, attributes = {}, ...children) =>
  filled(document.createElementNS("http://www.w3.org/2000/svg", tag), attributes, children);

/** @type {WeakMap<Element, () => void>} Kept here rather than in the DOM, where the page could change it. */
const actions = new WeakMap();

/** @type {(action: () => void, attributes: Attributes, ...children: (Node | string)[]) => HTMLElement} */
export function button(action, attributes, ...children) {
  const element = html("button", { type: "button", ...attributes }, ...children);
  actions.set(element, action);
  // The page can reach into the overlay, but cannot forge the player's own click.
  element.addEventListener("click", (event) => event.isTrusted && action());
  return element;
}

/** @type {(element: Element) => void} For a player's click that could not reach the button. */
export const press = (element) => actions.get(element)?.();
