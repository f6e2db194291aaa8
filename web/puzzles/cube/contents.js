// The whole solution at a glance: stages with their steps, or a memo in pairs.
import { t } from "../../strings/index.js";
import { h } from "../../ui/dom.js";
import { button } from "../../ui/widgets.js";
import { titleOf } from "./story.js";

/** @typedef {import("./types.js").Step} Step */
/** @typedef {{ step: Step, index: number }} Entry */
/** @typedef {(entry: Entry, label: import("../../ui/dom.js").Child, className: string) => HTMLElement} MakeKey */

const LABELLED_PURPOSES = ["break", "flip", "twist"];

/** @param {Entry[]} entries @param {MakeKey} key */
function memoPairs(entries, key) {
  const letters = entries.map((entry) => {
    const { letter, purpose } = entry.step.facts;
    return key(
      entry,
      [h("b", {}, letter), LABELLED_PURPOSES.includes(purpose) && h("small", {}, t(`cube.purpose.${purpose}`))],
      "letter",
    );
  });
  return h(
    "div",
    { class: "memo" },
    letters.map((letter, i) => i % 2 === 0 && h("span", { class: "pair" }, letter, letters[i + 1])),
  );
}

/** @param {Entry[]} entries @param {MakeKey} key */
const stepLines = (entries, key) =>
  entries.map((entry) =>
    key(
      entry,
      h("span", {}, titleOf(entry.step), h("small", { class: "code" }, entry.step.moves.slice(0, 200))),
      "entry",
    ),
  );

/**
 * @param {import("./types.js").CubeRun} run @param {number} shownSteps those that are no secret @param {(step: bigint) => void} seek
 * @returns {{ sections: import("../../ui/dom.js").Child, keys: HTMLElement[] }} `keys` by step
 */
export function contentsOf({ result: { stages, steps } }, shownSteps, seek) {
  /** @type {HTMLElement[]} */
  const keys = [];
  /** @type {MakeKey} */
  const key = ({ step, index }, label, className) => {
    keys[index] = button(label, () => seek(BigInt(step.start)), { id: `step-${index}`, class: className });
    return keys[index];
  };
  const sections = stages.map(({ id, moves }) => {
    const entries = steps.slice(0, shownSteps).flatMap((step, index) => (step.stage === id ? [{ step, index }] : []));
    const skipped =
      !moves &&
      shownSteps === steps.length &&
      h("span", { class: "soft" }, ` · ${t(id === "parity" ? "cube.no-parity" : "cube.skipped")}`);
    return h(
      "li",
      {},
      h("h4", {}, t(`cube.stage.${id}`), skipped),
      entries[0]?.step.kind === "letter" ? memoPairs(entries, key) : stepLines(entries, key),
    );
  });
  return { sections, keys };
}
