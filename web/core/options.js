// The library's options, which are also the command's flags.

/**
 * @typedef {{ name: string, takes?: string, isFile?: boolean, help: string }} Option A dot in a name means a nested field.
 */

/** @type {Record<string, Option[]>} */
export const OPTIONS = {
  roll: [
    { name: "at", takes: "MOVE", help: "also give the state after this move" },
    { name: "claimed", takes: "TOTAL", help: "name the known mistakes that give this total" },
    { name: "trace", takes: "FILE", isFile: true, help: "find the first wrong line of a program's debug output" },
    { name: "traceColumns", takes: "LIST", help: "what the trace's columns are, as in row,column,total" },
    { name: "traceBase", takes: "0|1", help: "what the trace counts rows and columns from" },
  ],
  stamp: [
    { name: "order", takes: "LIST", help: "also score this press order, as in 2,2,1" },
    { name: "set", takes: "N", help: "the data set that the order is for (default 1)" },
  ],
  cube: [
    { name: "method", takes: "NAME", help: "beginner, cfop, pochmann (default), pochmann-dean or two-phase" },
    { name: "hold.up", takes: "COLOUR", help: "the colour on top as the scramble began (default white)" },
    { name: "hold.front", takes: "COLOUR", help: "the colour in front (default green)" },
    { name: "cross", takes: "COLOUR", help: "beginner and cfop: the first layer's colour, or best" },
    { name: "twoLook", help: "cfop: a two-look last layer" },
    { name: "maxLength", takes: "N", help: "two-phase: stop at the first solution this short" },
    { name: "budgetMs", takes: "MS", help: "two-phase: how long to search" },
    { name: "index", takes: "N", help: "which scramble of a list (default 1)" },
    { name: "solution", takes: "MOVES", help: "play these moves instead, and say whether they solve" },
    { name: "memo.edges", takes: "LETTERS", help: "check your Old Pochmann edge memo" },
    { name: "memo.corners", takes: "LETTERS", help: "check your corner memo" },
  ],
};

/** @param {unknown} value @returns {value is Record<string, unknown>} */
const isGroup = (value) => typeof value === "object" && value !== null && !Array.isArray(value);

/** @param {string} name @param {unknown} value */
function asText(name, value) {
  if (Array.isArray(value)) return value.join(" ");
  return String(name === "budgetMs" && typeof value === "number" ? Math.ceil(value) : value);
}

/**
 * Flattens a caller's options into a request's named strings.
 * @param {string} puzzle
 * @param {object} options
 */
export function flattenOptions(puzzle, options) {
  /** @type {import("./engine.js").Request} */
  const known = {};
  /** @type {string[]} */
  const unknown = [];
  /** @param {string} name @param {unknown} value */
  const add = (name, value) => {
    if (value === undefined || value === null) return;
    if (OPTIONS[puzzle].some((option) => option.name === name)) known[name] = asText(name, value);
    else unknown.push(name);
  };
  for (const [name, value] of Object.entries(options)) {
    if (!isGroup(value)) add(name, value);
    else
      for (const [field, inner] of Object.entries(value))
        if (name !== "memo" || field !== "parity") add(`${name}.${field}`, inner);
  }
  return { known, unknown };
}
