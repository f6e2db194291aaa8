// "Hide the answer": each step is revealed in two goes, its hint and then its moves.

/** @typedef {import("./types.js").CubeRun} CubeRun */
/** @typedef {import("./types.js").CubeDesk} CubeDesk */

/** @type {WeakMap<CubeRun, number>} */
const reveals = new WeakMap();

/** Only a method's own answer is a secret. @param {CubeRun} run @param {CubeDesk} desk */
const isHiding = (run, desk) => desk.fields.hide === "yes" && Boolean(run.result.method);

/** @param {CubeRun} run @param {CubeDesk} desk @param {number} index of a step @returns {"nothing" | "hint" | "all"} */
export function revealedOf(run, desk, index) {
  const goes = isHiding(run, desk) ? (reveals.get(run) ?? 0) - 2 * index : 2;
  return goes >= 2 ? "all" : goes === 1 ? "hint" : "nothing";
}

/** Keeps the timeline short of the first hidden move. @param {CubeRun} run @param {CubeDesk} desk */
export function limitPlayer(run, desk) {
  const hidden = run.result.steps.find((_, index) => revealedOf(run, desk, index) !== "all");
  desk.player.limit = hidden ? BigInt(hidden.start) : run.steps;
  if (desk.player.shown > desk.player.limit) desk.player.seek(desk.player.limit);
}

/** @param {CubeRun} run @param {CubeDesk} desk */
export function revealMore(run, desk) {
  reveals.set(run, (reveals.get(run) ?? 0) + 1);
  limitPlayer(run, desk);
}

/** @param {CubeRun} run */
export const hideAgain = (run) => reveals.delete(run);
