// The page's frame: the header with its tabs, and the ways in that belong to no one pane.
import { openExport } from "../export/dialog.js";
import { Stage } from "../scene/stage.js";
import { chooseLanguage, t } from "../strings/index.js";
import { h, refill, svg } from "../ui/dom.js";
import { settings, settingsEvents } from "../ui/settings.js";
import { button, icon, iconButton, mountToasts } from "../ui/widgets.js";
import { DeskView } from "./desk_view.js";
import { openSettings, openShortcuts, share } from "./dialogs.js";

/** @typedef {import("./workspace.js").Workspace} Workspace */

const darkness = matchMedia("(prefers-color-scheme: dark)");

export function applySettings() {
  const root = document.documentElement;
  root.lang = chooseLanguage([settings.language, ...navigator.languages]);
  root.dataset.theme = settings.theme === "auto" ? (darkness.matches ? "dark" : "light") : settings.theme;
}

/** @param {Workspace} workspace */
function tabs(workspace) {
  const { desks } = workspace;
  /** @param {KeyboardEvent} event */
  const onkeydown = (event) => {
    const index = desks.indexOf(workspace.desk);
    const next = { ArrowLeft: index - 1, ArrowRight: index + 1 }[event.key];
    if (next === undefined) return;
    event.preventDefault();
    workspace.open(desks[(next + desks.length) % desks.length]);
    document.getElementById(`tab-${workspace.desk.puzzle.name}`)?.focus();
  };
  const tab = (/** @type {import("./desk.js").Desk} */ desk) =>
    button(t(`${desk.puzzle.name}.name`), () => workspace.open(desk), {
      id: `tab-${desk.puzzle.name}`,
      role: "tab",
      "aria-selected": desk === workspace.desk,
      "aria-controls": "desk",
      tabindex: desk === workspace.desk ? 0 : -1,
    });
  return h("div", { role: "tablist", "aria-label": t("puzzles"), onkeydown }, desks.map(tab));
}

/** @param {Workspace} workspace @param {Stage} stage */
function headerContents(workspace, stage) {
  const exportRun = () => {
    const { run, puzzle, player } = workspace.desk;
    if (run) openExport({ stage, run, caption: (step) => puzzle.describe(run, step) }, player);
  };
  /** @param {"share" | "export"} name @param {() => unknown} act */
  const action = (name, act) =>
    button([icon(name), h("span", { class: "wide-only" }, t(name))], act, {
      id: name,
      class: "quiet",
      "aria-label": t(name),
    });
  const logo = svg(
    "svg",
    { viewBox: "0 0 24 24", "aria-hidden": true },
    svg("rect", { width: 24, height: 24, rx: 6 }),
    svg("path", { d: "M8 6.500v0M8 12v0M8 17.500v0M16 6.500v0M16 12v0M16 17.500v0" }),
  );
  return [
    h("h1", {}, logo, h("span", {}, "Sixface")),
    tabs(workspace),
    h(
      "div",
      { class: "actions" },
      action("share", () => share(workspace)),
      action("export", exportRun),
      iconButton("help", t("shortcuts"), openShortcuts, { class: "quiet square wide-only" }),
      iconButton("settings", t("settings"), openSettings, { id: "settings" }),
    ),
  ];
}

/** @param {Event} event */
const isInTextBox = ({ target }) =>
  target instanceof Element && Boolean(target.closest("dialog, textarea, input:not([type=checkbox])"));

/** Pasting and dropping work anywhere on the page. @param {Workspace} workspace */
function listenEverywhere(workspace) {
  document.addEventListener("paste", (event) => {
    const text = event.clipboardData?.getData("text/plain");
    if (text && !isInTextBox(event)) workspace.take(text);
  });
  document.addEventListener(
    "dragover",
    (event) => event.dataTransfer?.types.includes("Files") && event.preventDefault(),
  );
  document.addEventListener("drop", (event) => {
    const file = event.dataTransfer?.files[0];
    if (!file) return;
    event.preventDefault();
    workspace.takeFile(file);
  });
  document.addEventListener("keydown", (event) => event.key === "?" && !isInTextBox(event) && openShortcuts());
}

/** @param {Workspace} workspace */
export function showPage(workspace) {
  const stage = new Stage();
  const header = h("header", { class: "masthead" });
  const notice = h("div", { role: "alert" });
  const container = h("div", { id: "desk", role: "tabpanel" });
  document.body.append(header, notice, h("main", {}, container));
  mountToasts(document.body);
  /** @type {DeskView | undefined} */
  let view;

  function showNotice() {
    const dismiss = iconButton("close", t("close"), () => workspace.tell(null));
    refill(notice, workspace.notice && h("div", { class: "problem row spread notice" }, t(workspace.notice), dismiss));
  }

  function showAll() {
    applySettings();
    const { name } = workspace.desk.puzzle;
    document.title = `${t(`${name}.name`)} · Sixface`;
    container.setAttribute("aria-labelledby", `tab-${name}`);
    const focused = document.activeElement?.id;
    refill(header, headerContents(workspace, stage));
    view?.close();
    view = new DeskView(workspace, stage, container);
    if (focused) document.getElementById(focused)?.focus({ preventScroll: true });
    showNotice();
  }

  workspace.addEventListener("tab", showAll);
  workspace.addEventListener("notice", showNotice);
  settingsEvents.addEventListener("change", showAll);
  darkness.addEventListener("change", showAll);
  listenEverywhere(workspace);
  showAll();
}
