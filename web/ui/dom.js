// Builds elements. Strings always become text, never markup.

/** @typedef {Node | string | false | null | undefined} Leaf */
/** @typedef {Leaf | Leaf[] | (Leaf | Leaf[])[]} Child */
/** @typedef {Record<string, string | number | boolean | undefined | ((event: any) => unknown)>} Attributes */

/** @param {Child[]} children @returns {(Node | string)[]} */
const nodesOf = (children) => /** @type {any[]} */ (children).flat(3).filter((child) => child);

/** @param {Element} element @param {Attributes} attributes @param {Child[]} children */
function furnish(element, attributes, children) {
  for (const [name, value] of Object.entries(attributes)) {
    if (typeof value === "function") element.addEventListener(name.slice(2), value);
    else if (name.startsWith("aria-") ? value !== undefined : value !== undefined && value !== false)
      element.setAttribute(name, value === true && !name.startsWith("aria-") ? "" : String(value));
  }
  element.append(...nodesOf(children));
}

/**
 * @template {keyof HTMLElementTagNameMap} Tag
 * @param {Tag} tag @param {Attributes} [attributes] a function, as in `onclick`, listens @param {Child[]} children
 */
export function h(tag, attributes = {}, ...children) {
  const element = document.createElement(tag);
  furnish(element, attributes, children);
  return element;
}

/**
 * @template {keyof SVGElementTagNameMap} Tag
 * @param {Tag} tag @param {Attributes} [attributes] @param {Child[]} children
 */
export function svg(tag, attributes = {}, ...children) {
  const element = document.createElementNS("http://www.w3.org/2000/svg", tag);
  furnish(element, attributes, children);
  return element;
}

/**
 * Replaces the contents. Focus passes to the new element with the old one's id.
 * @param {Element} container
 * @param {Child[]} children
 */
export function refill(container, ...children) {
  const focused = container.contains(document.activeElement) ? document.activeElement?.id : "";
  container.replaceChildren(...nodesOf(children));
  if (focused) document.getElementById(focused)?.focus({ preventScroll: true });
}

/**
 * Moves `aria-current` to an element, or takes it away.
 * @param {Element} container
 * @param {Element | null | undefined} current
 */
export function markCurrent(container, current) {
  container.querySelector("[aria-current]")?.removeAttribute("aria-current");
  current?.setAttribute("aria-current", "step");
}

/**
 * Scrolls a list, and never the page, until the item is in view.
 * @param {HTMLElement} list
 * @param {Element | null | undefined} item
 */
export function keepInView(list, item) {
  if (!item) return;
  // Measuring forces a layout, so it waits for the one that the next frame makes anyway.
  requestAnimationFrame(() => {
    const [outer, inner] = [list.getBoundingClientRect(), item.getBoundingClientRect()];
    if (item.isConnected && (inner.top < outer.top || inner.bottom > outer.bottom))
      list.scrollTop += inner.top - outer.top - outer.height / 4;
  });
}
