import { t } from "../../strings/index.js";
import { h } from "../../ui/dom.js";

/** @type {import("./die.js").Side[]} */
const SIDES = ["north", "west", "top", "east", "south", "bottom"];

/**
 * The die unfolded, as seen from above, with the bottom face that the stage can't show.
 * @param {import("./die.js").Faces} faces @param {string} labels the start of the keys that name the sides
 */
export const dieNet = (faces, labels) =>
  h(
    "div",
    { class: "die-net", role: "group", "aria-label": t("die-net") },
    SIDES.map((side) =>
      h(
        "div",
        { class: side, style: `grid-area:${side}` },
        h("small", {}, t(`${labels}.${side}`)),
        h("b", {}, String(faces[side])),
      ),
    ),
  );
