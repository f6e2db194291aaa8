import { t } from "../strings/index.js";
import { h, svg } from "./dom.js";

const ICONS = {
  play: "M8 5.500v13l11-6.500z",
  pause: "M8 5.500v13M16 5.500v13",
  back: "M14.500 6l-6 6 6 6",
  forward: "M9.500 6l6 6-6 6",
  chapterBack: "M17 6l-6 6 6 6M7 6v12",
  chapterForward: "M7 6l6 6-6 6M17 6v12",
  plus: "M12 6v12M6 12h12",
  minus: "M6 12h12",
  close: "M6 6l12 12M18 6L6 18",
  fit: "M4 9V4h5M20 9V4h-5M4 15v5h5M20 15v5h-5",
  share: "M10 14l4-4M8.500 11l-2 2a3.200 3.200 0 0 0 4.500 4.500l2-2M15.500 13l2-2A3.200 3.200 0 0 0 13 6.500l-2 2",
  export: "M12 4v11M7.500 10.500L12 15l4.500-4.500M5 19h14",
  settings: "M4 7h8M18 7h2M4 17h2M12 17h8M15 4.500v5M9 14.500v5",
  help: "M9 9a3 3 0 1 1 4.500 2.600c-1 .6-1.500 1.200-1.500 2.400M12 18v.1",
};

/** @typedef {keyof typeof ICONS} IconName */

/** @param {IconName} name */
export const icon = (name) =>
  svg(
    "svg",
    { class: `icon icon-${name}`, viewBox: "0 0 24 24", "aria-hidden": true },
    svg("path", { d: ICONS[name] }),
  );

/**
 * @param {import("./dom.js").Child} label
 * @param {() => unknown} onclick
 * @param {import("./dom.js").Attributes} [attributes]
 */
export const button = (label, onclick, attributes = {}) =>
  h("button", { type: "button", onclick, ...attributes }, label);

/**
 * @param {IconName} name
 * @param {string} label
 * @param {() => unknown} onclick
 * @param {import("./dom.js").Attributes} [attributes]
 */
export const iconButton = (name, label, onclick, attributes = {}) =>
  button(icon(name), onclick, { class: "quiet square", "aria-label": label, title: label, ...attributes });

/**
 * @param {import("./dom.js").Attributes} attributes
 * @param {[value: string, label: string][]} choices @param {string} chosen @param {(value: string) => unknown} onChoose
 */
export const select = (attributes, choices, chosen, onChoose) =>
  h(
    "select",
    { ...attributes, onchange: (event) => onChoose(event.target.value) },
    choices.map(([value, label]) => h("option", { value, selected: value === chosen }, label)),
  );

/** A control under its label. @param {string} label @param {HTMLElement} control with an id */
export const field = (label, control) => h("div", { class: "field" }, h("label", { for: control.id }, label), control);

/** @param {string} id @param {string} label @param {boolean} checked @param {(checked: boolean) => unknown} onToggle */
export const checkbox = (id, label, checked, onToggle) =>
  h(
    "label",
    { class: "checkbox" },
    h("input", { id, type: "checkbox", checked, onchange: (event) => onToggle(event.target.checked) }),
    label,
  );

/** For text that no keyboard should correct. */
export const VERBATIM = { spellcheck: "false", autocapitalize: "off", autocomplete: "off", autocorrect: "off" };

/** @param {string[]} headings @param {import("./dom.js").Child} rows */
export const table = (headings, rows) =>
  h(
    "table",
    {},
    h(
      "thead",
      {},
      h(
        "tr",
        {},
        headings.map((heading) => h("th", { scope: "col" }, heading)),
      ),
    ),
    h("tbody", {}, rows),
  );

/** @param {import("./dom.js").Child[]} cells @param {import("./dom.js").Attributes} [attributes] */
export const tableRow = (cells, attributes = {}) =>
  h(
    "tr",
    attributes,
    cells.map((cell) => h("td", {}, cell)),
  );

/**
 * Opens a modal dialog, which leaves the document when it closes.
 * @param {string} title
 * @param {import("./dom.js").Child[]} children
 */
export function openDialog(title, ...children) {
  /** @type {HTMLDialogElement} */
  const dialog = h(
    "dialog",
    { "aria-label": title, onclose: () => dialog.remove() },
    h(
      "header",
      {},
      h("h2", {}, title),
      iconButton("close", t("close"), () => dialog.close()),
    ),
    h("div", { class: "stack" }, ...children),
  );
  document.body.append(dialog);
  dialog.showModal();
  return dialog;
}

const toasts = h("div", { class: "toasts", role: "status" });

/** @param {HTMLElement} parent */
export const mountToasts = (parent) => parent.append(toasts);

/** @param {string} message @param {{ label: string, act: () => void }} [action] */
export function toast(message, action) {
  const act = () => {
    element.remove();
    action?.act();
  };
  const element = h("div", { class: "toast" }, message, action && button(action.label, act));
  toasts.replaceChildren(element);
  setTimeout(() => element.remove(), action ? 10_000 : 4000);
}
