// What a visitor has chosen, kept in the browser. docs/compatibility.md describes the format.

const KEY = "sixface.settings";
const VERSION = 1;

/**
 * @typedef {object} Settings
 * @property {string} theme auto, light or dark
 * @property {string} language auto, or a catalogue's name
 * @property {boolean} colourBlind
 * @property {boolean} stickerLetters
 * @property {Record<string, string>} customColours as #rrggbb, by the colour's usual name
 */

/** @returns {Settings} */
function stored() {
  /** @type {any} */
  let saved = {};
  try {
    saved = JSON.parse(localStorage.getItem(KEY) ?? "{}") ?? {};
  } catch {
    // Storage is blocked or damaged, so the defaults apply.
  }
  return {
    theme: ["light", "dark"].includes(saved.theme) ? saved.theme : "auto",
    language: typeof saved.language === "string" ? saved.language : "auto",
    colourBlind: saved.colourBlind === true,
    stickerLetters: saved.stickerLetters === true,
    customColours: Object.fromEntries(
      Object.entries(saved.customColours ?? {}).filter(([, hex]) => /^#[0-9a-f]{6}$/i.test(hex)),
    ),
  };
}

export const settings = stored();

/** Fires "change". */
export const settingsEvents = new EventTarget();

/** @param {Partial<Settings>} changes */
export function changeSettings(changes) {
  Object.assign(settings, changes);
  try {
    localStorage.setItem(KEY, JSON.stringify({ version: VERSION, ...settings }));
  } catch {
    // They last until the page closes.
  }
  settingsEvents.dispatchEvent(new Event("change"));
}
