// One instance of the WebAssembly module. wasm/sixface.h lists the requests that it answers.

/** @typedef {Record<string, string>} Request */
/** @typedef {Record<string, string | number>} Values */
/** @typedef {{ code: string, field?: string, line?: number, column?: number, values: Values }} Remark */
/** @typedef {Remark & { reason: string }} Refusal */
/**
 * @template [Result=any], [Outline=any]
 * @typedef {{ result: Result, outline: Outline, notes: Remark[], moreMs: number }} Reply
 */
/**
 * @typedef {object} Exports
 * @property {WebAssembly.Memory} memory
 * @property {() => void} _initialize
 * @property {(nameSize: number, valueSize: number) => number} add_argument
 * @property {() => number} call
 * @property {() => number} reply_size
 * @property {(size: number) => number} replace_run
 * @property {() => number} run_bytes
 * @property {() => number} run_size
 * @property {() => number} text_limit
 */

const encoder = new TextEncoder();
const decoder = new TextDecoder();

/** The core's refusal of an input, before it is put into words. */
export class Refused extends Error {
  /** @param {Refusal} refusal */
  constructor(refusal) {
    super(refusal.reason);
    this.refusal = refusal;
  }
}

export class Engine {
  #module;
  #exports;

  /** @param {WebAssembly.Module} module */
  constructor(module) {
    this.#module = module;
    this.#exports = this.#instantiate();
  }

  #instantiate() {
    const { exports } = new WebAssembly.Instance(this.#module, { env: { emscripten_notify_memory_growth() {} } });
    const core = /** @type {Exports} */ (/** @type {unknown} */ (exports));
    core._initialize();
    return core;
  }

  /** @param {number} address @param {number} size */
  #bytes(address, size) {
    return new Uint8Array(this.#exports.memory.buffer, address >>> 0, size);
  }

  /** @param {string} name @param {string} value */
  #addArgument(name, value) {
    // Text that is surely too long is not copied: its size alone gets it refused.
    if (value.length > this.textLimit) {
      encoder.encodeInto(name, this.#bytes(this.#exports.add_argument(name.length, this.textLimit + 1), name.length));
      return;
    }
    const bytes = encoder.encode(name + value);
    this.#bytes(this.#exports.add_argument(name.length, bytes.length - name.length), bytes.length).set(bytes);
  }

  /** @param {Request} request @returns {Reply} */
  call(request) {
    let reply;
    try {
      for (const name in request) this.#addArgument(name, request[name]);
      reply = JSON.parse(decoder.decode(this.#bytes(this.#exports.call(), this.#exports.reply_size())));
    } catch (error) {
      // Running out of memory traps, and leaves the instance unfit for use.
      this.#exports = this.#instantiate();
      throw error;
    }
    if (reply.error) throw new Refused(reply.error);
    return reply;
  }

  /** Solves, and then spends the time that the core asks for on improving the answer. @param {Request} request */
  solveFully(request) {
    const start = performance.now();
    const first = this.call({ ...request, verb: "solve" });
    if (!first.moreMs) return first;
    const improve = { verb: "improve", puzzle: request.puzzle };
    let isDone = false;
    while (!isDone && performance.now() - start < first.moreMs) isDone = this.call(improve).result.done;
    return this.call({ ...request, verb: "solve", resume: "" });
  }

  copyRun() {
    return this.#bytes(this.#exports.run_bytes(), this.#exports.run_size()).slice();
  }

  /** @param {Uint8Array} run */
  replaceRun(run) {
    this.#bytes(this.#exports.replace_run(run.length), run.length).set(run);
  }

  get hasRun() {
    return this.#exports.run_size() > 0;
  }

  get textLimit() {
    return this.#exports.text_limit();
  }

  get memorySize() {
    return this.#exports.memory.buffer.byteLength;
  }
}
