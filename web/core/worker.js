// Solves off the page's thread. Long work goes in slices, between which new messages are heard.
import { Engine, Refused } from "./engine.js";

/**
 * @typedef {{ kind: "start", module: WebAssembly.Module }
 *   | { kind: "solve" | "call", id: number, request: import("./engine.js").Request }
 *   | { kind: "stop" | "warm" }} Order
 * @typedef {{ id: number, isLast: boolean, reply?: import("./engine.js").Reply, run?: Uint8Array<ArrayBuffer>,
 *   progress?: number, refusal?: import("./engine.js").Refusal, fault?: string }} Report
 */

const SLICE_MS = 30;

/** @type {Engine} */
let engine;
/**
 * @type {{ id: number, request: import("./engine.js").Request, start: number, budget: number, best: number } | null}
 */
let search = null;
let isWarming = false;
let isScheduled = false;

/** @param {Report} report */
const send = (report) => postMessage(report, { transfer: report.run ? [report.run.buffer] : [] });

/** @param {number} id @param {() => void} work */
function reportingFaults(id, work) {
  try {
    work();
  } catch (error) {
    if (search?.id === id) search = null;
    send({ id, isLast: true, ...(error instanceof Refused ? { refusal: error.refusal } : { fault: String(error) }) });
  }
}

function stopSearch() {
  if (search) send({ id: search.id, isLast: true });
  search = null;
}

/** @param {number} id @param {import("./engine.js").Request} request */
function solve(id, request) {
  const start = performance.now();
  const reply = engine.call({ ...request, verb: "solve", run: "" });
  send({ id, reply, run: engine.copyRun(), isLast: !reply.moreMs });
  if (reply.moreMs) search = { id, request, start, budget: reply.moreMs, best: Number.POSITIVE_INFINITY };
}

/** @param {NonNullable<typeof search>} present */
function improve(present) {
  const { id, request, start, budget } = present;
  const sliceEnd = performance.now() + SLICE_MS;
  let state;
  do state = engine.call({ verb: "improve", puzzle: request.puzzle }).result;
  while (!state.done && performance.now() < sliceEnd);
  const progress = (performance.now() - start) / budget;
  if (state.best < present.best || state.done) {
    present.best = state.best;
    const reply = engine.call({ ...request, verb: "solve", run: "", resume: "" });
    send({ id, reply, run: engine.copyRun(), isLast: false });
  }
  if (state.done || progress >= 1) stopSearch();
  else send({ id, progress, isLast: false });
}

function workOn() {
  if (isScheduled || !(search || isWarming)) return;
  isScheduled = true;
  setTimeout(() => {
    isScheduled = false;
    const present = search;
    if (present) reportingFaults(present.id, () => improve(present));
    else if (isWarming) warm();
    workOn();
  });
}

function warm() {
  try {
    isWarming = engine.call({ verb: "warm" }).result.percent < 100;
  } catch {
    isWarming = false; // the large tables are optional
  }
}

addEventListener("message", (/** @type {MessageEvent<Order>} */ { data: order }) => {
  if (order.kind === "start") engine = new Engine(order.module);
  if (order.kind === "warm") isWarming = true;
  if (order.kind === "stop" || order.kind === "solve") stopSearch();
  if (order.kind === "solve") reportingFaults(order.id, () => solve(order.id, order.request));
  if (order.kind === "call") {
    const { id, request } = order;
    reportingFaults(id, () =>
      send({ id, isLast: true, reply: request.verb ? engine.call(request) : engine.solveFully(request) }),
    );
  }
  workOn();
});
