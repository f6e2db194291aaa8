// Each puzzle's result as lines of text. With no option given, the dice puzzles print just what the judge expects.
import { MESSAGES } from "../web/strings/en/messages.js";
import { word } from "../web/strings/wording.js";

/** @typedef {import("../web/core/sixface.js").RollResult} RollResult */
/** @typedef {import("../web/core/sixface.js").CubeResult} CubeResult */

/** @param {NonNullable<RollResult["mistakes"]>} mistakes */
export const mistakeLines = (mistakes) =>
  mistakes.map(({ id, step }) => `${id}, first seen at move ${step}: ${word(MESSAGES, `advice.${id}`)}`);

/** @param {RollResult} result */
function claimLines({ claimIsRight, mistakes }) {
  if (!mistakes) return [];
  if (claimIsRight) return ["The claimed total is right."];
  return mistakes.length
    ? mistakeLines(mistakes)
    : ["No known mistake gives that total. Print a line for each move, and try --trace."];
}

/** @param {RollResult} result */
function traceLines({ trace, firstDifference }) {
  if (!trace) return [];
  const reading = `The trace was read as ${trace.columns.map(({ meaning }) => meaning).join(", ")}, counted from ${trace.base}.`;
  const wrong = trace.columns
    .filter(({ isRight }) => isRight === false)
    .map(({ meaning, printed, expected }) => `${meaning} is ${printed}, not ${expected}`);
  return [
    reading,
    wrong.length ? `It first goes wrong at move ${firstDifference}: ${wrong.join("; ")}.` : "Every line is right.",
  ];
}

/** @param {RollResult} result */
function stateLines({ state }) {
  if (!state) return [];
  const faces = Object.entries(state.faces).map(([side, number]) => `${side} ${number}`);
  return [
    `row ${state.row}, column ${state.column}, heading ${state.heading}, ${faces.join(", ")}, total ${state.score}`,
  ];
}

/** @param {CubeResult} result */
function memoLines({ memo, memoCheck }) {
  if (!memo) return [];
  const lines = [`// edges: ${memo.edges.join(" ")}`, `// corners: ${memo.corners.join(" ")}`];
  if (!memoCheck) return lines;
  const { firstWrong, typed, expected, needsBreak, readFrom, buffer, correctFor } = memoCheck;
  if (!firstWrong) return [...lines, "// Your memo is right."];
  const wanted = expected ? `${needsBreak ? "a new cycle, such as " : ""}${expected}` : "the end";
  return [
    ...lines,
    `// Your ${firstWrong.kind} go wrong at letter ${firstWrong.index + 1}: expected ${wanted}, found ${typed ?? "the end"}.`,
    ...(readFrom ? [`// They were read from the sticker ${readFrom}; the buffer is ${buffer}.`] : []),
    ...(correctFor ? [`// The memo is right for --method ${correctFor}.`] : []),
  ];
}

/** The lines are themselves valid moves, with comments. @param {CubeResult} result */
function cubeLines(result) {
  const { stages, hold, length, solved, reached } = result;
  const verdict = reached && [
    `// ${solved ? "Solves" : "Does not solve"} the cube. Reached: ${reached.map(({ id }) => id).join(", ") || "no stage"}.`,
  ];
  return [
    `// ${length} ${length === 1 ? "move" : "moves"}, from ${hold.up} up and ${hold.front} in front`,
    ...stages.map(({ id, moves }) => (moves ? `${moves} // ${id}` : `// ${id}: nothing to do`)),
    ...memoLines(result),
    ...(verdict ?? []),
  ];
}

/** @type {Record<string, (result: any) => string[]>} */
export const REPORTS = {
  /** @param {RollResult} result */
  roll: (result) => [result.score, ...stateLines(result), ...claimLines(result), ...traceLines(result)],
  /** @param {import("../web/core/sixface.js").StampResult} result */
  stamp: ({ sets }) =>
    sets.map(({ score, yours }) => (yours ? `${score} (your order: ${yours.score})` : String(score))),
  cube: cubeLines,
};
