/**
 * A solved puzzle, which an engine on the page's own thread replays.
 * @template [Result=any], [Outline=any], [Frame=any]
 */
export class Run {
  /** The run that each engine holds. @type {WeakMap<import("./engine.js").Engine, Run>} */
  static #loaded = new WeakMap();
  #engine;
  /** @type {Map<bigint, Frame>} */
  #recentFrames = new Map();

  /**
   * @param {import("./engine.js").Engine} engine
   * @param {{ puzzle: string, text: string, options: Record<string, string> }} input
   * @param {import("./engine.js").Reply} reply
   * @param {Uint8Array<ArrayBuffer>} bytes
   */
  constructor(engine, { puzzle, text, options }, reply, bytes) {
    this.#engine = engine;
    this.puzzle = puzzle;
    this.text = text;
    this.options = options;
    this.bytes = bytes;
    /** @type {Result} */
    this.result = reply.result;
    /** @type {Outline} */
    this.outline = reply.outline;
    this.notes = reply.notes;
    this.steps = BigInt(reply.outline.steps);
  }

  /** @param {import("./engine.js").Request} request */
  #call(request) {
    if (Run.#loaded.get(this.#engine) !== this || !this.#engine.hasRun) this.#engine.replaceRun(this.bytes);
    Run.#loaded.set(this.#engine, this);
    return this.#engine.call({ ...request, puzzle: this.puzzle }).result;
  }

  /** @param {bigint} step @returns {Frame} */
  frame(step) {
    const frame = this.#recentFrames.get(step) ?? this.#call({ verb: "frame", step: String(step) });
    if (this.#recentFrames.size > 8) this.#recentFrames.clear();
    this.#recentFrames.set(step, frame);
    return frame;
  }

  /**
   * Evenly spaced scores, both ends included; none for a puzzle without a score.
   * @param {bigint} from
   * @param {bigint} to
   * @param {number} pieces
   * @returns {bigint[]}
   */
  curve(from, to, pieces) {
    return this.#call({ verb: "curve", from: String(from), to: String(to), pieces: String(pieces) }).scores.map(BigInt);
  }

  /** @param {Record<string, number>} [question] */
  ask(question = {}) {
    return this.#call({
      ...Object.fromEntries(Object.entries(question).map(([name, value]) => [name, String(value)])),
      verb: "ask",
    });
  }
}
