// The bar under the stage: transport buttons, the track, speed, zoom and the step's number.
import { t } from "../strings/index.js";
import { h, refill } from "../ui/dom.js";
import { button, icon, iconButton, select, toast, VERBATIM } from "../ui/widgets.js";
import { Track } from "./track.js";

const SPEEDS = [0.25, 0.5, 1, 2, 4, 16, 64];

export class Controls {
  #player;
  #story;
  #track;
  #playButton;
  #stepBox;
  #announcer = h("div", { class: "unseen", "aria-live": "polite" });
  #announcement = 0;
  /** @type {boolean | null} */
  #wasPlaying = null;

  /** @param {import("./player.js").Player} player @param {import("./track.js").Story} story */
  constructor(player, story) {
    this.#player = player;
    this.#story = story;
    this.#track = new Track(player, story);
    this.#playButton = button("", () => player.toggle(), { id: "play", class: "primary play" });
    this.#stepBox = h("input", {
      id: "step",
      inputmode: "numeric",
      ...VERBATIM,
      onchange: () => this.#goToTypedStep(),
    });
    this.#stepBox.style.width = `${Math.max(String(player.steps).length, 3) + 2.5}ch`;
    /** @type {[string, string][]} */
    const speeds = [
      ...SPEEDS.map((speed) => /** @type {[string, string]} */ ([String(speed), `${speed}×`])),
      ["view", t("speed-view")],
    ];
    const setSpeed = (/** @type {string} */ speed) => {
      player.speed = speed === "view" ? speed : Number(speed);
    };
    this.elements = [
      h(
        "div",
        { class: "transport" },
        iconButton("chapterBack", t("previous-chapter"), () => this.stepChapter(-1), { id: "previous-chapter" }),
        iconButton("back", t("previous-step"), () => player.glideTo(player.done - 1n), { id: "previous-step" }),
        this.#playButton,
        iconButton("forward", t("next-step"), () => player.glideTo(player.done + 1n), { id: "next-step" }),
        iconButton("chapterForward", t("next-chapter"), () => this.stepChapter(1), { id: "next-chapter" }),
        select({ id: "speed", "aria-label": t("speed") }, speeds, String(player.speed), setSpeed),
      ),
      this.#track.element,
      h(
        "div",
        { class: "whereabouts" },
        iconButton("minus", t("zoom-out"), () => this.zoom(-1), { id: "zoom-out" }),
        iconButton("plus", t("zoom-in"), () => this.zoom(1), { id: "zoom-in" }),
        h("label", { for: "step" }, t("step")),
        this.#stepBox,
      ),
      this.#announcer,
    ];
  }

  #goToTypedStep() {
    const digits = this.#stepBox.value.normalize("NFKC").replace(/[\s,_]/g, "");
    const isValid = /^\d+$/.test(digits) && BigInt(digits) <= this.#player.limit;
    this.#stepBox.setAttribute("aria-invalid", String(!isValid));
    if (isValid) this.#player.seek(BigInt(digits));
    else toast(t("step-range", { steps: this.#player.limit }));
  }

  /** Long spans zoom in larger strides. @param {1 | -1} direction */
  zoom(direction) {
    const { from, to } = this.#player.view;
    this.#player.zoom((to - from > 100_000n ? 100 : 3) ** direction);
  }

  /** @param {1 | -1} direction */
  stepChapter(direction) {
    const { done, steps } = this.#player;
    const bounds = this.#story
      .chapters(done - 1n, done + 1n)
      .filter(({ tier }) => !tier)
      .flatMap(({ start, end }) => [start, end]);
    const target =
      direction > 0 ? (bounds.find((step) => step > done) ?? steps) : (bounds.findLast((step) => step < done) ?? 0n);
    this.#player.seek(target);
  }

  /** @param {KeyboardEvent} event @returns {boolean} whether the key was the timeline's */
  press({ key, shiftKey, target }) {
    const player = this.#player;
    const back = () => (shiftKey ? this.stepChapter(-1) : player.glideTo(player.done - 1n));
    const forward = () => (shiftKey ? this.stepChapter(1) : player.glideTo(player.done + 1n));
    /** @type {Record<string, () => void>} */
    const actions = {
      " ": () => player.toggle(),
      ArrowLeft: back,
      ArrowRight: forward,
      Home: () => player.seek(0n),
      End: () => player.seek(player.steps),
    };
    if (target === this.#track.slider)
      Object.assign(actions, {
        ArrowDown: back,
        ArrowUp: forward,
        PageDown: () => this.stepChapter(-1),
        PageUp: () => this.stepChapter(1),
        "+": () => this.zoom(1),
        "=": () => this.zoom(1),
        "-": () => this.zoom(-1),
      });
    actions[key]?.();
    return key in actions;
  }

  update() {
    const { isPlaying, shown } = this.#player;
    this.#track.update();
    if (this.#stepBox.dataset.shown !== String(shown) && !(isPlaying && document.activeElement === this.#stepBox)) {
      this.#stepBox.value = this.#stepBox.dataset.shown = String(shown);
      this.#stepBox.removeAttribute("aria-invalid");
    }
    if (isPlaying !== this.#wasPlaying) {
      refill(this.#playButton, icon(isPlaying ? "pause" : "play"));
      this.#playButton.setAttribute("aria-label", t(isPlaying ? "pause" : "play"));
    }
    this.#wasPlaying = isPlaying;
    this.#announceWhenStill();
  }

  /** A focused slider speaks for itself. */
  #announceWhenStill() {
    clearTimeout(this.#announcement);
    this.#announcement = window.setTimeout(() => {
      const { slider } = this.#track;
      if (document.activeElement !== slider) this.#announcer.textContent = slider.getAttribute("aria-valuetext");
    }, 250);
  }
}
