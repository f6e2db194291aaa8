// The part of an address after the #. docs/compatibility.md describes the format.

const LINK_VERSION = 1;

/** Longer addresses are cut by chat programs and some servers of short links. */
export const LONGEST_LINK = 8000;

/** No puzzle's text and options come near this; a link that unpacks to more is damaged. */
const LONGEST_UNPACKED = 64 << 20;

/** @typedef {{ puzzle: string, text: string, options: Record<string, string>, step: bigint }} Shared */

export class BadLink extends Error {
  /** @param {"damaged" | "newer"} fault */
  constructor(fault) {
    super(fault);
    this.fault = fault;
  }
}

/** @param {Uint8Array<ArrayBuffer>} bytes @param {CompressionStream | DecompressionStream} stream */
export async function piped(bytes, stream) {
  const reader = new Blob([bytes]).stream().pipeThrough(stream).getReader();
  const chunks = [];
  let size = 0;
  for (let chunk = await reader.read(); !chunk.done; chunk = await reader.read()) {
    chunks.push(chunk.value);
    size += chunk.value.length;
    if (size > LONGEST_UNPACKED) throw new RangeError("too much to unpack");
  }
  return new Uint8Array(await new Blob(chunks).arrayBuffer());
}

/**
 * The slow part of a link, which stays the same from step to step. Deflate's checksum exposes a link that was cut.
 * @param {string} text
 * @param {Record<string, string>} options
 * @returns {Promise<string | null>} null if it would be too long
 */
export async function packInput(text, options) {
  if (text.length > LONGEST_LINK * 1000) return null;
  const bytes = await piped(
    new TextEncoder().encode(JSON.stringify({ text, options })),
    new CompressionStream("deflate"),
  );
  if ((bytes.length * 4) / 3 > LONGEST_LINK) return null;
  return btoa(String.fromCharCode(...bytes))
    .replaceAll("+", "-")
    .replaceAll("/", "_")
    .replaceAll("=", "");
}

/** @param {string} puzzle @param {bigint} step @param {string} packed */
export const linkHash = (puzzle, step, packed) => `#v=${LINK_VERSION}&p=${puzzle}&s=${step}&d=${packed}`;

/** @param {any} fields @returns {Shared} */
function checked({ puzzle, text, options, step }) {
  const isWhole =
    typeof puzzle === "string" &&
    typeof text === "string" &&
    /^\d{1,19}$/.test(step) &&
    options?.constructor === Object &&
    Object.entries(options).every(([name, value]) => /^[\w.]{1,40}$/.test(name) && typeof value === "string");
  if (!isWhole) throw new BadLink("damaged");
  return { puzzle, text, options, step: BigInt(step) };
}

/** @param {unknown} version */
function checkVersion(version) {
  if (Number(version) !== LINK_VERSION) throw new BadLink(Number(version) > LINK_VERSION ? "newer" : "damaged");
}

/** @param {string} hash @returns {Promise<Shared>} */
export async function readLink(hash) {
  const fields = new URLSearchParams(hash.replace(/^#/, ""));
  checkVersion(fields.get("v"));
  try {
    const binary = atob(String(fields.get("d")).replaceAll("-", "+").replaceAll("_", "/"));
    const bytes = await piped(
      Uint8Array.from(binary, (c) => c.charCodeAt(0)),
      new DecompressionStream("deflate"),
    );
    return checked({
      ...JSON.parse(new TextDecoder().decode(bytes)),
      puzzle: fields.get("p"),
      step: fields.get("s") ?? "0",
    });
  } catch {
    throw new BadLink("damaged");
  }
}

/** What a link holds, as a file, for input that is too long for one. @param {Shared} shared */
export const savedFile = ({ puzzle, step, options, text }) =>
  JSON.stringify({ sixface: LINK_VERSION, puzzle, step: String(step), options, text });

/** @param {string} contents @returns {Shared | null} null for any other text */
export function readSavedFile(contents) {
  if (!/^\s*\{\s*"sixface"\s*:/.test(contents)) return null;
  let fields;
  try {
    fields = JSON.parse(contents);
  } catch {
    throw new BadLink("damaged");
  }
  checkVersion(fields.sixface);
  return checked(fields);
}
