// The slider: chapters, the score's curve and the handle, over the player's visible span.
import { grouped, t } from "../strings/index.js";
import { h, refill, svg } from "../ui/dom.js";
import { clamped } from "./player.js";

/**
 * @typedef {object} Chapter
 * @property {bigint} start
 * @property {bigint} end
 * @property {string} label
 * @property {"group" | "part"} [tier] a band above or below the chapters proper, which alone are stepped through
 * @property {string} [colour]
 */
/**
 * @typedef {object} Story
 * @property {(from: bigint, to: bigint) => Chapter[]} chapters at least those that touch this span
 * @property {(from: bigint, to: bigint, pieces: number) => bigint[]} curve
 * @property {(step: bigint) => string} describe
 */

const RESOLUTION = 1_000_000n;
const CURVE_PIECES = 160;
const MOST_CHAPTERS = 400;

/** @param {bigint} part @param {bigint} whole */
const ratio = (part, whole) => (whole ? Number((part * RESOLUTION) / whole) / Number(RESOLUTION) : 0);

/** @param {bigint[]} scores */
function curvePath(scores) {
  const low = scores.reduce((a, b) => (a < b ? a : b));
  const high = scores.reduce((a, b) => (a > b ? a : b));
  const points = scores.map((score, i) => `${i / (scores.length - 1)},${0.96 - 0.9 * ratio(score - low, high - low)}`);
  return `M-1,2 L-1,1 L${points.join(" ")} L2,1 L2,2z`;
}

export class Track {
  #player;
  #story;
  #drawn = "";
  #scenery = h("div", { class: "scenery", "aria-hidden": true });
  #handle = h("div", { class: "handle" });
  #ends = [h("span"), h("span")];

  /** @param {import("./player.js").Player} player @param {Story} story */
  constructor(player, story) {
    this.#player = player;
    this.#story = story;
    /** @type {HTMLElement} */
    this.slider = h(
      "div",
      {
        id: "timeline",
        class: "track",
        role: "slider",
        tabindex: 0,
        "aria-label": t("timeline"),
        "aria-valuemin": 0,
        onpointerdown: (event) => {
          this.slider.setPointerCapture(event.pointerId);
          this.#scrub(event);
        },
        onpointermove: (event) => this.slider.hasPointerCapture(event.pointerId) && this.#scrub(event),
        onlostpointercapture: () => player.glideTo(player.step + (player.fraction >= 0.5 ? 1n : 0n)),
        onwheel: (event) => {
          event.preventDefault();
          if (event.deltaY) player.zoom(event.deltaY < 0 ? 1.6 : 1 / 1.6, this.#positionAt(event).step);
        },
      },
      this.#scenery,
      this.#handle,
    );
    this.element = h(
      "div",
      { class: "track-box" },
      this.slider,
      h("div", { class: "track-ends", "aria-hidden": true }, this.#ends),
    );
  }

  /** @param {MouseEvent} event */
  #positionAt(event) {
    const { left, width } = this.slider.getBoundingClientRect();
    const { from, to } = this.#player.view;
    const scaled =
      (to - from) * BigInt(Math.round(Math.min(Math.max((event.clientX - left) / width, 0), 1) * Number(RESOLUTION)));
    const hasRoomForFractions = Number(to - from) * 4 < width;
    return {
      step: from + scaled / RESOLUTION,
      fraction: hasRoomForFractions ? ratio(scaled % RESOLUTION, RESOLUTION) : 0,
    };
  }

  /** @param {MouseEvent} event */
  #scrub(event) {
    const { step, fraction } = this.#positionAt(event);
    this.#player.seek(step, fraction);
  }

  /** @param {Chapter} chapter */
  #band({ start, end, label, tier, colour }) {
    const { from, to } = this.#player.view;
    const [left, right] = [start, end].map((step) => ratio(clamped(step, from, to) - from, to - from));
    const style = `left:${left * 100}%;width:${(right - left) * 100}%;${colour ? `--band:${colour}` : ""}`;
    return (
      right > left &&
      h(
        "div",
        { class: `band ${tier ?? "chapter"}`, style, title: label },
        tier !== "part" && h("span", { class: label.length < 3 ? "brief" : undefined }, label),
      )
    );
  }

  #drawScenery() {
    const { view, limit } = this.#player;
    const { from, to } = view;
    const scores =
      to > from ? this.#story.curve(from, to, to - from < CURVE_PIECES ? Number(to - from) : CURVE_PIECES) : [];
    const chapters = this.#story
      .chapters(from, to)
      .filter(({ start, end }) => end > from && start < to && start < limit);
    this.#scenery.classList.toggle(
      "grouped",
      chapters.some(({ tier }) => tier === "group"),
    );
    refill(
      this.#scenery,
      scores.length > 0 &&
        svg("svg", { viewBox: "0 0 1 1", preserveAspectRatio: "none" }, svg("path", { d: curvePath(scores) })),
      chapters.slice(0, MOST_CHAPTERS).map((chapter) => this.#band(chapter)),
    );
    this.#ends[0].textContent = grouped(from);
    this.#ends[1].textContent = grouped(to);
  }

  update() {
    const { view, step, fraction, shown, steps, limit } = this.#player;
    const drawing = `${view.from} ${view.to} ${limit}`;
    if (drawing !== this.#drawn) this.#drawScenery();
    this.#drawn = drawing;
    const span = view.to - view.from;
    const place = ratio(step - view.from, span) + (span ? fraction / Number(span) : 0);
    this.#handle.hidden = place < 0 || place > 1;
    this.#handle.style.left = `${place * 100}%`;
    if (this.slider.getAttribute("aria-valuenow") === String(shown)) return; // most frames of a move say the same
    this.slider.setAttribute("aria-valuemax", String(steps));
    this.slider.setAttribute("aria-valuenow", String(shown));
    this.slider.setAttribute(
      "aria-valuetext",
      `${t("step-of", { step: shown, steps })}. ${this.#story.describe(shown)}`,
    );
  }
}
