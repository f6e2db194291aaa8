// What is typed in each tab, kept over a reload. docs/compatibility.md describes the format.

const KEY = "sixface.drafts";
const VERSION = 1;
const PAUSE_MS = 500;

/**
 * @typedef {object} Draft
 * @property {string} typed
 * @property {boolean} isDisposable
 * @property {Record<string, string>} fields
 * @property {{ text?: string, options: Record<string, string>, step: string }} [solved] its text only if that is not `typed`
 * @typedef {{ version: number, hash: string, tab: string, desks: Record<string, Draft> }} Drafts
 */

/** @returns {Drafts | null} */
export function storedDrafts() {
  try {
    const drafts = JSON.parse(sessionStorage.getItem(KEY) ?? "null");
    return drafts?.version === VERSION ? drafts : null;
  } catch {
    return null;
  }
}

/** @param {import("./desk.js").Desk} desk @param {Draft} draft */
export function restoreDraft(desk, { typed, isDisposable, fields, solved }) {
  desk.fields = fields;
  desk.restore({ text: solved?.text ?? typed, options: solved?.options ?? {}, step: BigInt(solved?.step ?? 0) }, typed);
  desk.isDisposable = isDisposable;
}

/** @param {import("./desk.js").Desk} desk @returns {Draft} */
function draftOf({ text: typed, isDisposable, fields, shared }) {
  const solved = shared
    ? { text: shared.text === typed ? undefined : shared.text, options: shared.options, step: String(shared.step) }
    : undefined;
  return { typed, isDisposable, fields, solved };
}

/**
 * Where the drafts can't be stored, the browser asks before it leaves.
 * @param {import("./desk.js").Desk[]} desks
 * @param {() => import("./desk.js").Desk} currentDesk
 */
export function keepDrafts(desks, currentDesk) {
  const save = () => {
    const drafts = Object.fromEntries(desks.map((desk) => [desk.puzzle.name, draftOf(desk)]));
    try {
      sessionStorage.setItem(
        KEY,
        JSON.stringify({ version: VERSION, hash: location.hash, tab: currentDesk().puzzle.name, desks: drafts }),
      );
      return true;
    } catch {
      return false;
    }
  };
  let timer = 0;
  for (const desk of desks)
    for (const name of ["typed", "run"])
      desk.addEventListener(name, () => {
        clearTimeout(timer);
        timer = window.setTimeout(save, PAUSE_MS);
      });
  /** @param {import("./desk.js").Desk} desk */
  const isInAddress = (desk) => desk === currentDesk() && location.hash !== "" && desk.text === desk.run?.text;
  addEventListener("pagehide", save);
  addEventListener("beforeunload", (event) => {
    if (!save() && desks.some((desk) => !desk.isDisposable && !isInAddress(desk))) event.preventDefault();
  });
}
