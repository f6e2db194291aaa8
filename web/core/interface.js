// The public interface over an engine: plain results with worded notes, and InputError.
import { MESSAGES } from "../strings/en/messages.js";
import { wordRemark } from "../strings/wording.js";
import { Refused } from "./engine.js";
import { flattenOptions } from "./options.js";

export class InputError extends Error {
  name = "InputError";

  /** @param {import("./engine.js").Refusal} refusal */
  constructor(refusal) {
    super(wordRemark(MESSAGES, `error.${refusal.reason}`, refusal));
    this.code = refusal.code;
    this.line = refusal.line;
    this.column = refusal.column;
    this.option = refusal.field === "text" ? undefined : refusal.field;
  }
}

/** @param {import("./engine.js").Remark} note @returns {import("./sixface.js").Note} */
function worded(note) {
  const { code, line, column, field } = note;
  const place = line ? { line, column, ...(field === "text" ? {} : { option: field }) } : {};
  return { code, message: wordRemark(MESSAGES, `note.${code}`, note), ...place };
}

/**
 * @param {import("./engine.js").Engine} engine
 * @param {string} puzzle
 * @param {unknown} text
 * @param {object | null} [options]
 */
export function solve(engine, puzzle, text, options) {
  if (typeof text !== "string") throw new TypeError(`The puzzle's text must be a string, not ${typeof text}.`);
  const { known, unknown } = flattenOptions(puzzle, options ?? {});
  try {
    const { result, notes } = engine.solveFully({ ...known, puzzle, text });
    const ignored = unknown.map((name) => ({ code: "option-unknown", values: { name } }));
    return { ...result, notes: [...notes, ...ignored].map(worded) };
  } catch (error) {
    throw error instanceof Refused ? new InputError(error.refusal) : error;
  }
}

/** @param {import("./engine.js").Engine} engine @returns {import("./sixface.js").Core} */
export function coreOver(engine) {
  return {
    roll: (text, options) => solve(engine, "roll", text, options),
    stamp: (text, options) => solve(engine, "stamp", text, options),
    cube: (text, options) => solve(engine, "cube", text, options),
    warmUp() {
      let percent = 0;
      while (percent < 100) percent = engine.call({ verb: "warm" }).result.percent;
      for (const method of ["cfop", "two-phase"]) solve(engine, "cube", "R U F", { method, maxLength: 20 });
    },
  };
}
