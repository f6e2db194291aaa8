import { CUBE } from "./cube.js";
import { ROLL } from "./roll.js";
import { STAMP } from "./stamp.js";

/**
 * What a program's wrong answers point to, and how the page should open to show it.
 * @typedef {{ lines: string[], options: Record<string, string>, step: bigint }} Diagnosis
 */

/**
 * All that the command knows of a puzzle, besides its options.
 * @typedef {object} Puzzle
 * @property {string} summary
 * @property {string} example
 * @property {boolean} hasJudge an input has one right output, so a program can be stress-tested
 * @property {(result: any) => string[]} report with no option given, just what a judge expects
 * @property {(engine: import("../../web/core/engine.js").Engine, wrongAnswers: { input: string, output: string }[]) => Diagnosis | null} [diagnose] the smallest input comes first
 */

/** @type {Record<string, Puzzle>} */
export const PUZZLES = { roll: ROLL, stamp: STAMP, cube: CUBE };
