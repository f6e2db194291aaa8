// The page's side of the worker.
import workerSource from "asset:worker";
import { Refused } from "./engine.js";

/** @typedef {import("./worker.js").Report} Report */

export class Solver {
  #module;
  #address = URL.createObjectURL(new Blob([workerSource], { type: "text/javascript" }));
  /** @type {Worker | null} */
  #worker = null;
  /** @type {Map<number, (report: Report) => void>} */
  #listeners = new Map();
  #lastId = 0;

  /** @param {WebAssembly.Module} module */
  constructor(module) {
    this.#module = module;
  }

  /** A classic worker, because a module worker can't start from a page on disk. */
  #start() {
    const worker = new Worker(this.#address);
    worker.onmessage = ({ data }) => this.#hear(data);
    worker.onerror = worker.onmessageerror = (/** @type {Event} */ event) => {
      event.preventDefault();
      worker.terminate();
      this.#worker = null; // the next order starts another
      for (const id of [...this.#listeners.keys()]) this.#hear({ id, isLast: true, fault: "worker" });
    };
    worker.postMessage({ kind: "start", module: this.#module });
    return worker;
  }

  /** @param {Report} report */
  #hear(report) {
    const listener = this.#listeners.get(report.id);
    if (report.isLast) this.#listeners.delete(report.id);
    listener?.(report);
  }

  /** @param {import("./worker.js").Order} order */
  #post(order) {
    this.#worker ??= this.#start();
    this.#worker.postMessage(order);
  }

  /**
   * @param {"solve" | "call"} kind
   * @param {import("./engine.js").Request} request
   * @param {(report: Report) => void} listener
   */
  #ask(kind, request, listener) {
    const id = ++this.#lastId;
    this.#listeners.set(id, listener);
    try {
      this.#post({ kind, id, request });
    } catch (error) {
      queueMicrotask(() => this.#hear({ id, isLast: true, fault: String(error) }));
    }
  }

  /**
   * Reports an answer with its run, and then any better ones. It ends a search that is under way.
   * @param {import("./engine.js").Request} request @param {(report: Report) => void} listener
   */
  solve(request, listener) {
    this.#ask("solve", request, listener);
  }

  /**
   * One reply. A request with no verb is solved, without a run.
   * @param {import("./engine.js").Request} request
   * @returns {Promise<import("./engine.js").Reply>}
   */
  call(request) {
    return new Promise((resolve, reject) =>
      this.#ask("call", request, ({ reply, refusal, fault }) =>
        reply ? resolve(reply) : reject(refusal ? new Refused(refusal) : new Error(fault)),
      ),
    );
  }

  stop() {
    this.#post({ kind: "stop" });
  }

  /** Builds the large tables whenever there is nothing else to do. */
  warm() {
    this.#post({ kind: "warm" });
  }
}
