// Runs the user's program once, without a shell.
import { spawn } from "node:child_process";
import { Failure, printable } from "./failure.js";

const MOST_OUTPUT = 1 << 20;

/**
 * @typedef {{ fault: "crash" | "time-out" | "flood" | null, ending: string, output: string, errors: string }} Outcome
 */

/** Windows has no process groups. */
const HAS_GROUPS = process.platform !== "win32";

/**
 * Ends the program with all that it started, such as the interpreter behind a script.
 * @param {import("node:child_process").ChildProcess} child
 */
function end(child) {
  try {
    if (HAS_GROUPS && child.pid) process.kill(-child.pid, "SIGKILL");
    else child.kill();
  } catch {
    // It has ended already.
  }
}

/** @param {string[]} command @param {string} input @param {number} timeLimitMs @returns {Promise<Outcome>} */
export function runProgram([program, ...args], input, timeLimitMs) {
  return new Promise((resolve, reject) => {
    const child = spawn(program, args, { detached: HAS_GROUPS });
    /** @type {Outcome} */
    const outcome = { fault: null, ending: "", output: "", errors: "" };
    /** @param {Outcome["fault"]} fault */
    const abandon = (fault) => {
      outcome.fault ??= fault;
      end(child);
      child.stdout.destroy();
      child.stderr.destroy();
    };
    const interrupt = () => {
      end(child);
      process.exit(130);
    };
    const timer = setTimeout(abandon, timeLimitMs, "time-out");
    const signals = ["SIGINT", "SIGTERM", "SIGHUP"];
    for (const signal of signals) process.on(signal, interrupt);
    child.stdout.setEncoding("utf8").on("data", (text) => {
      outcome.output += text;
      if (outcome.output.length > MOST_OUTPUT) abandon("flood");
    });
    child.stderr.setEncoding("utf8").on("data", (text) => {
      outcome.errors = (outcome.errors + text).slice(-1000);
    });
    child.stdin.on("error", () => {}).end(input); // a program may exit without reading
    child.on("error", (/** @type {NodeJS.ErrnoException} */ error) => {
      const hint = "Give its path, as in ./a.out, and each argument apart: no shell is used.";
      reject(new Failure(printable(`sixface: “${program}” can't be run (${error.code}). ${hint}`), 2));
    });
    child.on("close", (code, signal) => {
      clearTimeout(timer);
      for (const name of signals) process.off(name, interrupt);
      if (code !== 0) outcome.fault ??= "crash";
      resolve({ ...outcome, ending: signal ?? `exit code ${code}` });
    });
  });
}
