// "Check mine": the user's own press order.
import { t } from "../../strings/index.js";
import { h } from "../../ui/dom.js";
import { button, table, tableRow } from "../../ui/widgets.js";
import { clearButton, keptBox, smallForm, verdictBox } from "../forms.js";
import { buttonColour, chosenSet, lossesOf } from "./story.js";

const LOSSES_LISTED = 8;

/** @param {import("./types.js").StampDesk} desk */
export function checkForm(desk) {
  const { box, element } = keptBox(desk, "order", t("stamp.order"), { placeholder: "2 1 3" });
  /** @param {(presses: string[]) => string[]} edit */
  const arrange = (edit) => {
    box.value = edit(box.value.split(/[\s,]+/).filter(Boolean)).join(" ");
    desk.setField("order", box.value);
  };
  const keys = (desk.run ? chosenSet(desk.run).order : []).map((_, index) =>
    button(String(index + 1), () => arrange((presses) => [...presses, String(index + 1)]), {
      class: "chip",
      style: `background:${buttonColour(index + 1)}`,
      "aria-label": t("stamp.add-press", { button: index + 1 }),
    }),
  );
  const undo = button("⌫", () => arrange((presses) => presses.slice(0, -1)), {
    class: "square",
    "aria-label": t("stamp.remove-press"),
  });
  return smallForm(
    t("stamp.check"),
    () => desk.change({ order: box.value }, ({ steps }) => steps),
    element,
    h("div", { class: "row keys" }, keys, undo),
  );
}

/** @param {import("./types.js").StampRun} run @param {import("./types.js").StampDesk} desk */
export function verdict(run, desk) {
  const { yours, score } = chosenSet(run);
  if (!yours) return null;
  const losses = lossesOf(run).sort((a, b) => b.best - b.yours - (a.best - a.yours));
  const gains = yours.cells.length - losses.length;
  const rows = losses
    .slice(0, LOSSES_LISTED)
    .map((cell) => tableRow([`(${cell.x}, ${cell.y})`, String(cell.yours), String(cell.best)]));
  const box =
    yours.score === score
      ? verdictBox(true, t("stamp.order-best", { score }))
      : verdictBox(
          false,
          t("stamp.order-short", { yours: yours.score, score, gap: score - yours.score }),
          h(
            "p",
            {},
            t("stamp.losses", { count: losses.length }),
            gains > 0 && ` ${t("stamp.gains", { count: gains })}`,
          ),
          table([t("stamp.cell"), t("stamp.yours"), t("stamp.best")], rows),
        );
  return [
    box,
    h(
      "div",
      { class: "row" },
      button(t("stamp.play-yours"), () => desk.player.play({ start: 0n, end: run.steps, repeats: false })),
      clearButton(desk, ["order"]),
    ),
  ];
}
