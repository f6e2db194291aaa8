import { mkdirSync, rmSync } from "node:fs";
import { basename, join } from "node:path";
import { filesIn, ROOT } from "./shell.js";

/**
 * A command for each fuzzer. What it finds goes under build/fuzz/.
 * @param {string[]} flags libFuzzer's @param {{ isFresh: boolean }} options fresh: from the seeds alone, so that a run repeats
 */
export const fuzzCommands = (flags, { isFresh }) =>
  filesIn(["tests/fuzz"], /_fuzz\.c$/).map((source) => {
    const name = basename(source, "_fuzz.c");
    const corpus = join("build/fuzz", isFresh ? `${name}-fresh` : name);
    if (isFresh) rmSync(join(ROOT, corpus), { recursive: true, force: true });
    mkdirSync(join(ROOT, corpus), { recursive: true });
    const settings = [
      "-max_len=2000",
      "-timeout=20",
      "-dict=tests/fuzz/words.dict",
      `-artifact_prefix=build/fuzz/${name}-`,
    ];
    return [`build/native/${name}_fuzz`, ...settings, ...flags, corpus, `tests/fuzz/seeds/${name}`];
  });
