// A net on which a real cube is painted, sticker by sticker.
import { Refused } from "../../core/engine.js";
import { refusalText, t } from "../../strings/index.js";
import { h, refill } from "../../ui/dom.js";
import { inkOn, STICKER_COLOUR_NAMES, stickerColour } from "../../ui/palette.js";
import { button, openDialog } from "../../ui/widgets.js";
import { netCell } from "./net.js";
import { initialOf } from "./paints.js";
import { swatch } from "./step_card.js";

/** Each face, in the order U R F D L B: its centre, and the centre that is on top while it is read. */
const HOLDS = [
  ["white", "blue"],
  ["red", "white"],
  ["green", "white"],
  ["yellow", "green"],
  ["orange", "white"],
  ["blue", "white"],
];
const BLANK = "?";
const PLACES = Array.from({ length: 54 }, (_, place) => place);
const isCentre = (/** @type {number} */ place) => place % 9 === 4;
const UNPAINTED = PLACES.map((place) => (isCentre(place) ? initialOf(HOLDS[Math.floor(place / 9)][0]) : BLANK)).join(
  "",
);

/** Typing goes round the sides, so that the cube is turned as little as possible. */
const TYPING_ORDER = [0, 4, 2, 1, 5, 3]
  .flatMap((face) => PLACES.slice(face * 9, face * 9 + 9))
  .filter((place) => !isCentre(place));

/** @param {string} initial */
export const colourNamed = (initial) => STICKER_COLOUR_NAMES.find((name) => initialOf(name) === initial);

/** @param {number} column @param {number} row */
const placeAt = (column, row) => PLACES.find((place) => netCell(place).column === column && netCell(place).row === row);

/** @param {string} paints */
function asNetText(paints) {
  const line = (/** @type {number} */ row) =>
    Array.from({ length: 12 }, (_, column) => paints[placeAt(column, row) ?? -1] ?? " ")
      .join(" ")
      .trimEnd();
  return Array.from({ length: 9 }, (_, row) => line(row)).join("\n");
}

class Painter {
  #desk;
  #paints;
  /** @type {string[]} */
  #earlier = [];
  #brush = STICKER_COLOUR_NAMES[0];
  #cursor = 0;
  #guide = h("p", { class: "hold guide", "aria-live": "polite" });
  #brushes = h("div", { class: "brushes", role: "group", "aria-label": t("paint.colours") });
  #status = h("p", { role: "status", class: "paint-status" });
  #stickers = PLACES.map((place) => {
    const { column, row } = netCell(place);
    const gaps = `${column % 3 === 0 ? "west " : ""}${row % 3 === 0 ? "north" : ""}`;
    return button("", () => this.#paint(place, initialOf(this.#brush)), {
      class: gaps,
      style: `grid-area:${row + 1}/${column + 1}`,
      onfocus: () => this.#moveTo(place),
    });
  });
  #undoButton = button(t("undo"), () => this.#undo());
  #useButton = button(t("paint.use"), () => this.#use(), { class: "primary" });
  #dialog;

  /** @param {import("./types.js").CubeDesk} desk */
  constructor(desk) {
    this.#desk = desk;
    this.#paints = /^[WYGBRO?]{54}$/.test(desk.fields.paint ?? "") ? desk.fields.paint : UNPAINTED;
    this.#dialog = openDialog(
      t("cube.paint"),
      this.#guide,
      h(
        "div",
        { class: "paint-net", role: "group", "aria-label": t("cube.net"), onkeydown: (event) => this.#press(event) },
        this.#stickers,
      ),
      this.#brushes,
      h("p", { class: "soft" }, t("paint.help")),
      this.#status,
      h(
        "div",
        { class: "row" },
        this.#useButton,
        this.#undoButton,
        button(t("paint.clear"), () => this.#become(UNPAINTED)),
      ),
    );
    this.#draw();
    this.#moveTo(0);
    this.#stickers[0].focus();
  }

  /** @param {number} place */
  #moveTo(place) {
    this.#cursor = place;
    const face = Math.floor(place / 9);
    const [front, up] = HOLDS[face];
    refill(
      this.#guide,
      t("paint.guide"),
      h("span", {}, swatch(front), t("paint.facing", { front })),
      h("span", {}, swatch(up), t("paint.above", { up })),
    );
    this.#stickers.forEach((sticker, other) => {
      sticker.tabIndex = other === place ? 0 : -1;
      sticker.classList.toggle("active", Math.floor(other / 9) === face);
    });
  }

  /** @param {number} place @param {string} initial */
  #paint(place, initial) {
    this.#stickers[place].focus();
    if (!isCentre(place)) return this.#become(this.#paints.slice(0, place) + initial + this.#paints.slice(place + 1));
    this.#brush = HOLDS[Math.floor(place / 9)][0]; // a centre can't change, so it is a paint pot
    return this.#draw();
  }

  /** @param {string} paints */
  #become(paints) {
    if (paints !== this.#paints) this.#earlier.push(this.#paints);
    this.#paints = paints;
    this.#draw();
  }

  #undo() {
    this.#paints = this.#earlier.pop() ?? this.#paints;
    this.#draw();
  }

  #use() {
    this.#desk.enter(asNetText(this.#paints));
    this.#dialog.close();
  }

  /** @param {KeyboardEvent} event */
  #press(event) {
    // A key's position, so that the letters work under a Korean keyboard too.
    const letter = /^[a-z]$/i.test(event.key) ? event.key.toUpperCase() : event.code.replace("Key", "");
    const turn = TYPING_ORDER.indexOf(this.#cursor);
    const { column, row } = netCell(this.#cursor);
    /** @type {Record<string, number[]>} */
    const arrows = { ArrowLeft: [-1, 0], ArrowRight: [1, 0], ArrowUp: [0, -1], ArrowDown: [0, 1] };
    if (event.ctrlKey || event.metaKey) {
      if (letter !== "Z") return;
      this.#undo();
    } else if (arrows[event.key]) {
      this.#stickers[placeAt(column + arrows[event.key][0], row + arrows[event.key][1]) ?? this.#cursor].focus();
    } else if (colourNamed(letter)) {
      this.#paint(this.#cursor, letter);
      this.#stickers[turn < 0 ? this.#cursor + 1 : (TYPING_ORDER[turn + 1] ?? this.#cursor)].focus();
    } else if (event.key === "Backspace") {
      this.#paint(
        this.#paints[this.#cursor] === BLANK ? (TYPING_ORDER[turn - 1] ?? this.#cursor) : this.#cursor,
        BLANK,
      );
    } else return;
    event.preventDefault();
  }

  #refusal() {
    try {
      this.#desk.engine.call({ verb: "solve", puzzle: "cube", text: asNetText(this.#paints) });
      return null;
    } catch (error) {
      if (error instanceof Refused) return error.refusal;
      throw error;
    }
  }

  /** @param {string} initial */
  #count(initial) {
    return this.#paints.split(initial).length - 1;
  }

  /** @param {string} name */
  #brushButton(name) {
    const count = this.#count(initialOf(name));
    const choose = () => {
      this.#brush = name;
      this.#draw();
    };
    return button(
      [
        h("b", { style: `background:${stickerColour(name)};color:${inkOn(stickerColour(name))}` }, initialOf(name)),
        `${count}/9`,
      ],
      choose,
      {
        id: `brush-${name}`,
        class: count > 9 ? "differs" : undefined,
        "aria-pressed": name === this.#brush,
        title: t(`colour.${name}`),
      },
    );
  }

  #draw() {
    const left = this.#count(BLANK);
    const refusal = left ? null : this.#refusal();
    this.#desk.setField("paint", this.#paints);
    this.#stickers.forEach((sticker, place) => {
      const name = colourNamed(this.#paints[place]);
      const isSuspect = String(refusal?.values.suspects)[place] === "1";
      Object.assign(sticker.style, {
        background: name ? stickerColour(name) : "",
        color: name ? inkOn(stickerColour(name)) : "",
      });
      sticker.textContent = name ? initialOf(name) : "";
      sticker.classList.toggle("suspect", isSuspect);
      const values = {
        face: "URFDLB"[Math.floor(place / 9)],
        number: (place % 9) + 1,
        colour: t(name ? `colour.${name}` : "paint.blank"),
      };
      sticker.setAttribute("aria-label", t(isSuspect ? "paint.suspect" : "paint.sticker", values));
    });
    refill(
      this.#brushes,
      STICKER_COLOUR_NAMES.map((name) => this.#brushButton(name)),
    );
    refill(
      this.#status,
      left
        ? t("paint.left", { count: left })
        : refusal
          ? h("span", { class: "differs" }, refusalText(refusal))
          : t("paint.ready"),
    );
    this.#useButton.disabled = left > 0 || refusal !== null;
    this.#undoButton.disabled = this.#earlier.length === 0;
  }
}

/** @param {import("./types.js").CubeDesk} desk */
export const openPainter = (desk) => new Painter(desk);
