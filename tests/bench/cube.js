// The two-phase search beside min2phase.js, cube by cube in turn, and the human methods.
import { execFileSync } from "node:child_process";
import { readFileSync } from "node:fs";
import peer from "min2phase.js";
import { Engine } from "../../web/core/engine.js";
import { coreOver } from "../../web/core/interface.js";
import { average, between, milliseconds, printTable, quantile, repeat } from "./measure.js";

const module = new WebAssembly.Module(readFileSync("dist/sixface.wasm"));
const engine = new Engine(module);
const core = coreOver(engine);
const cubes = repeat(
  1000,
  () => core.cube(engine.call({ verb: "invent", puzzle: "cube", seed: String(between(0, 2e9)) }).result.text).facelets,
);
const twoPhase = (cube, options) => core.cube(cube, { method: "two-phase", ...options });

function race(tables, maxLength) {
  const pairs = cubes.map((cube) => [
    milliseconds(() => new peer.Search().solution(cube, maxLength, 1e9, 0)),
    milliseconds(() => twoPhase(cube, { maxLength })),
  ]);
  const [theirs, ours] = [0, 1].map((side) => average(pairs.map((pair) => pair[side])));
  return [`at most ${maxLength} moves, ${tables} tables`, theirs, ours, theirs / ours];
}

function peerLengthIn(cube, budgetMs) {
  const deadline = performance.now() + budgetMs;
  const search = new peer.Search();
  let moves = search.solution(cube, 30, 1e9, 0);
  for (let reply = ""; performance.now() < deadline && reply !== "Error 7"; ) {
    reply = search.next(50, 0, 0);
    moves = reply.includes("Error") ? moves : reply;
  }
  return moves.trim().split(/\s+/).length;
}

function lengthsIn(budgetMs, count) {
  const pairs = cubes
    .slice(0, count)
    .map((cube) => [peerLengthIn(cube, budgetMs), twoPhase(cube, { budgetMs }).length]);
  const [theirs, ours] = [0, 1].map((side) => average(pairs.map((pair) => pair[side])));
  return [`${budgetMs} ms, ${count} cubes`, theirs.toFixed(2), ours.toFixed(2), (theirs - ours).toFixed(2)];
}

function coldStart() {
  const inNewProcess = (code) =>
    Number(
      execFileSync(process.execPath, [
        "--input-type=module",
        "-e",
        `const start = performance.now(); ${code}; console.log(performance.now() - start)`,
      ]),
    );
  const pairs = cubes
    .slice(0, 11)
    .map((cube) => [
      inNewProcess(`new (await import("min2phase.js")).default.Search().solution("${cube}", 21, 1e9, 0)`),
      inNewProcess(
        `(await (await import("./dist/sixface.js")).load()).cube("${cube}", { method: "two-phase", maxLength: 21 })`,
      ),
    ]);
  const [theirs, ours] = [0, 1].map((side) =>
    quantile(
      pairs.map((pair) => pair[side]),
      0.5,
    ),
  );
  return ["first solution in a new process", theirs, ours, theirs / ours];
}

peer.initFull();
race("no large", 22); // lets both compilers settle, and the medium tables grow
const rows = [coldStart(), race("no large", 21), race("no large", 20)];
const smallMegabytes = engine.memorySize / 1e6;
const warmUpMs = milliseconds(() => core.warmUp());
printTable(
  "Two-phase: time",
  ["Task", "min2phase.js, ms", "Sixface, ms", "Ratio"],
  [...rows, race("large", 21), race("large", 20)],
);
printTable(
  "Two-phase: mean length",
  ["Budget", "min2phase.js", "Sixface", "Shorter by"],
  [lengthsIn(10, 200), lengthsIn(100, 100), lengthsIn(1000, 15)],
);
console.log(
  `\nMemory: ${smallMegabytes.toFixed(0)} MB without the large tables, ${(engine.memorySize / 1e6).toFixed(0)} MB with them, built in ${(warmUpMs / 1000).toFixed(1)} s.`,
);

const METHODS = [
  { method: "beginner" },
  { method: "cfop" },
  { method: "cfop", twoLook: true },
  { method: "cfop", cross: "best" },
  { method: "pochmann" },
  { method: "pochmann-dean" },
];
printTable(
  "Human methods",
  ["Options", "Mean length", "ms a cube"],
  METHODS.map((options) => {
    const lengths = [];
    const total = milliseconds(() => lengths.push(...cubes.map((cube) => core.cube(cube, options).length)));
    return [
      Object.entries(options)
        .map(([name, value]) => (name === "method" ? value : `${name}: ${value}`))
        .join(", "),
      average(lengths).toFixed(1),
      total / cubes.length,
    ];
  }),
);
