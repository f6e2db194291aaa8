import { CUBE } from "./cube/index.js";
import { ROLL } from "./roll/index.js";
import { STAMP } from "./stamp/index.js";

/** In the order of the tabs. @type {import("./puzzle.js").Puzzle[]} */
export const PUZZLES = [ROLL, STAMP, CUBE];
