// Keeps the address on the present picture. A new input is a new entry in the history; a new step is not.
import { linkHash, packInput } from "../core/link.js";

/** Browsers refuse more than a few changes of address a second. */
const PAUSE_MS = 350;

export class Address {
  /** @type {WeakMap<import("../core/run.js").Run, Promise<string | null>>} */
  #packed = new WeakMap();
  /**
   * The input of the present entry, if this page wrote it.
   * @type {{ puzzle: string, text: string, options: string } | null}
   */
  #entry = null;
  #timer = 0;
  #arrivals = 0;
  #currentDesk;

  /** @param {() => import("./desk.js").Desk} currentDesk */
  constructor(currentDesk) {
    this.#currentDesk = currentDesk;
  }

  /** @param {import("./desk.js").Desk} desk @returns {Promise<string | null>} null if the input is too long */
  async hashOf({ run, shared }) {
    if (!run || !shared) return null;
    if (!this.#packed.has(run)) this.#packed.set(run, packInput(shared.text, shared.options));
    const packed = await this.#packed.get(run);
    return packed ? linkHash(shared.puzzle, shared.step, packed) : null;
  }

  /**
   * The browser has moved to another entry. Nothing is written until that is open, and then it is amended.
   * @param {() => Promise<unknown>} open
   */
  async arrive(open) {
    this.#arrivals++;
    await open().finally(() => this.#arrivals--);
    this.#entry = null;
  }

  writeSoon() {
    this.#timer ||= window.setTimeout(() => {
      this.#timer = 0;
      this.write();
    }, PAUSE_MS);
  }

  async write() {
    const desk = this.#currentDesk();
    const { run } = desk;
    const before = location.hash;
    const hash = await this.hashOf(desk);
    const isOutdated = desk !== this.#currentDesk() || run !== desk.run || location.hash !== before;
    if (!run || isOutdated || desk.isSolving || this.#arrivals) return;
    const entry = { puzzle: run.puzzle, text: run.text, options: JSON.stringify(run.options) };
    const last = this.#entry;
    const isNew = last && (last.puzzle !== entry.puzzle || last.text !== entry.text || last.options !== entry.options);
    this.#entry = entry;
    if ((hash ?? "") === location.hash) return;
    try {
      history[isNew ? "pushState" : "replaceState"](null, "", hash ?? location.href.split("#")[0]);
    } catch {
      // A sandboxed frame has no history. Share still gives the link.
    }
  }
}
