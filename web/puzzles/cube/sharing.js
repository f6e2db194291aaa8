// The solution for other programs.
import { LONGEST_LINK } from "../../core/link.js";
import { t } from "../../strings/index.js";
import { h } from "../../ui/dom.js";
import { copyText } from "../../ui/transfer.js";
import { button } from "../../ui/widgets.js";
import { titleOf } from "./story.js";

/** @param {import("./types.js").CubeRun} run */
const commentedMoves = ({ result }) => result.steps.map((step) => `${step.moves} // ${titleOf(step)}`).join("\n");

/**
 * A cube given by its stickers has no scramble, so Twizzle is told how it ends instead.
 * @param {import("./types.js").CubeRun} run
 */
function twizzleAddress(run) {
  const { scramble, scrambleCount, firstRotation, lastRotation } = run.outline;
  const query = new URLSearchParams({ alg: commentedMoves(run) });
  const before = run.options.play === "scramble" ? [] : [scramble, run.options.after];
  if (scramble !== undefined && scramble.split(" ").length === scrambleCount) {
    query.set("setup-alg", [firstRotation, ...before].filter(Boolean).join(" "));
  } else if (run.frame(run.steps).solved) {
    query.set("setup-alg", lastRotation);
    query.set("setup-anchor", "end");
  } else return null;
  const address = `https://alpha.twizzle.net/edit/?${query}`;
  return address.length <= LONGEST_LINK ? address : null;
}

/** @param {import("./types.js").CubeRun} run */
export function sharingButtons(run) {
  const href = twizzleAddress(run);
  return (
    run.steps > 0n && [
      button(t("cube.copy"), () => copyText(commentedMoves(run)), { class: "small" }),
      href && h("a", { href, target: "_blank", rel: "noreferrer" }, t("cube.twizzle")),
    ]
  );
}
