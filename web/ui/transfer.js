// Ways out of the page: the clipboard and files.
import { t } from "../strings/index.js";
import { h } from "./dom.js";
import { openDialog, toast } from "./widgets.js";

/**
 * Where the clipboard is closed to the page, the text is shown for copying by hand.
 * @param {string} text
 * @param {string} [confirmation]
 */
export async function copyText(text, confirmation = t("copied")) {
  try {
    await navigator.clipboard.writeText(text);
    toast(confirmation);
  } catch {
    const box = h("textarea", { readonly: true, rows: 6, "aria-label": t("copy-by-hand") }, text);
    openDialog(t("copy-by-hand"), box);
    box.select();
  }
}

/** @param {string} name @param {Blob} contents */
export function saveFile(name, contents) {
  const href = URL.createObjectURL(contents);
  h("a", { href, download: name }).click();
  setTimeout(() => URL.revokeObjectURL(href), 60_000);
}
