// Views are functions from state to plain objects, which `patch` turns into the fewest changes to
// the page. Strings only ever become text nodes and attribute values, so users' text stays text.

/**
 * @typedef {Record<string, any>} Props Attributes and `on…` handlers. An element whose `key` changes
 *   is made anew, and `after` is called with the element once it is up to date.
 * @typedef {{tag: string, props: Props, children: (View | string)[]}} View
 * @typedef {View | string | number | boolean | null | undefined | any[]} Child
 */

const SVG = "http://www.w3.org/2000/svg";
const LIVE_PROPERTIES = new Set(["value", "checked"]);

/** @type {WeakMap<Node, View>} */
const shown = new WeakMap();

/**
 * @param {string} selector A tag and its classes, such as `button.chip`.
 * @param {Props} [props]
 * @param {Child[]} children An absent child keeps its place, so that later ones keep their elements.
 * @returns {View}
 */
export function h(selector, props = {}, ...children) {
  const [tag, ...classes] = selector.split(".");
  const names = [classes, props.class].flat().filter(Boolean).join(" ");
  return { tag, props: { ...props, class: names || undefined }, children: flatten(children) };
}

/** @type {(children: Child[]) => (View | string)[]} */
const flatten = (children) =>
  children
    .flat(4)
    .map((child) => (typeof child === "number" ? String(child) : child && child !== true ? child : ""));

/**
 * @param {Element} parent
 * @param {(View | string)[]} views
 */
export function patch(parent, views) {
  let node = parent.firstChild;
  for (const view of views) {
    const own = node && fits(node, view) ? node : create(parent, view);
    if (own !== node) node ? node.replaceWith(own) : parent.append(own);
    if (typeof view !== "string") update(/** @type {HTMLElement} */ (own), view);
    else if (own.nodeValue !== view) own.nodeValue = view;
    node = own.nextSibling;
  }
  while (parent.childNodes.length > views.length) parent.lastChild?.remove();
}

/**
 * @param {Node} node
 * @param {View | string} view
 */
function fits(node, view) {
  if (typeof view === "string") return node instanceof Text;
  const old = shown.get(node);
  return old?.tag === view.tag && old.props.key === view.props.key;
}

/**
 * @param {Element} parent
 * @param {View | string} view
 */
function create(parent, view) {
  if (typeof view === "string") return new Text();
  const isSvg = view.tag === "svg" || parent instanceof SVGElement;
  return isSvg ? document.createElementNS(SVG, view.tag) : document.createElement(view.tag);
}

/**
 * @param {HTMLElement} element
 * @param {View} view
 */
function update(element, view) {
  const old = shown.get(element);
  if (old === view) return;
  shown.set(element, view);
  for (const name in { ...old?.props, ...view.props }) {
    const value = view.props[name];
    if (LIVE_PROPERTIES.has(name) || name === "key" || name === "after") continue;
    if (value !== old?.props[name]) set(element, name, value);
  }
  patch(element, view.children);
  for (const name of LIVE_PROPERTIES) {
    const value = view.props[name];
    if (value !== undefined && Reflect.get(element, name) !== value) Reflect.set(element, name, value);
  }
  view.props.after?.(element);
}

/**
 * @param {HTMLElement} element
 * @param {string} name
 * @param {any} value
 */
function set(element, name, value) {
  if (name.startsWith("on")) Reflect.set(element, name, value || null);
  else if (value === undefined || (value === false && !name.startsWith("aria-")))
    element.removeAttribute(name);
  else if (name === "style") element.style.cssText = value;
  else element.setAttribute(name, String(value));
}
