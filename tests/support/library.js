import fc from "fast-check";
import { load } from "../../dist/sixface.js";

export const core = await load();

/** A seeded property test. */
export const forAll = (numRuns, ...arbitrariesAndCheck) =>
  fc.assert(fc.property(...arbitrariesAndCheck), { seed: 6, numRuns });

export const noteCodes = ({ notes }) => notes.map(({ code }) => code);
