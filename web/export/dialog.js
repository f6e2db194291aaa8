import { t } from "../strings/index.js";
import { clamped } from "../timeline/player.js";
import { h, refill } from "../ui/dom.js";
import { saveFile } from "../ui/transfer.js";
import { button, field, openDialog, select } from "../ui/widgets.js";
import { MOST_FRAMES, makeGif, makePng } from "./pictures.js";

const SMOOTHEST = 8;

/** @param {import("./pictures.js").Subject} subject @param {import("../timeline/player.js").Player} player */
export function openExport(subject, player) {
  if (subject.stage.state !== "ready") return openDialog(t("export"), h("p", {}, t("export-needs-webgl")));
  const position = { step: player.step, fraction: player.fraction };
  player.pause();
  const name = `sixface-${subject.run.puzzle}`;
  const start = player.shown < player.limit ? player.shown : clamped(player.limit - 12n, 0n, player.limit);
  const [fromBox, toBox] = [start, clamped(start + 12n, 0n, player.limit)].map((step, i) =>
    h("input", { id: `gif-${i}`, inputmode: "numeric", value: String(step) }),
  );
  const widthBox = select(
    { id: "gif-width" },
    [480, 640, 800].map((width) => [String(width), `${width} px`]),
    "640",
    () => {},
  );
  const problem = h("p", { class: "problem", role: "alert" });
  const actions = h("div", { class: "row" });
  let cancelling = new AbortController();

  const offer = () => refill(actions, button(t("save-gif"), saveGif, { id: "gif-go" }));
  async function saveGif() {
    const [from, to] = [fromBox, toBox].map(({ value }) =>
      /^\s*\d[\d,]*\s*$/.test(value) ? BigInt(value.replace(/\D/g, "")) : -1n,
    );
    if (from < 0n || to <= from || to > player.limit) return refill(problem, t("gif-range", { steps: player.limit }));
    if (to - from > MOST_FRAMES) return refill(problem, t("gif-long", { limit: MOST_FRAMES }));
    const framesPerStep = Math.min(SMOOTHEST, Math.floor(MOST_FRAMES / Number(to - from)));
    const stepMs = 1000 / player.stepsPerSecond / (player.speed === "view" ? 1 : player.speed);
    const bar = h("progress", { value: 0, "aria-label": t("gif-progress") });
    cancelling = new AbortController();
    refill(problem);
    refill(
      actions,
      button(t("cancel"), () => cancelling.abort(), { id: "gif-go" }),
      bar,
    );
    const { signal } = cancelling;
    try {
      const film = { from, to, width: Number(widthBox.value), framesPerStep, stepMs };
      saveFile(
        `${name}-${from}-${to}.gif`,
        await makeGif(subject, film, { signal, onProgress: (share) => bar.setAttribute("value", String(share)) }),
      );
    } catch {
      if (!signal.aborted) refill(problem, t("export-failed"));
    }
    offer();
  }
  async function savePng() {
    try {
      saveFile(`${name}-${position.step}.png`, await makePng(subject, position));
    } catch {
      refill(problem, t("export-failed"));
    }
  }

  offer();
  const dialog = openDialog(
    t("export"),
    h("h3", {}, t("export-frame")),
    h("div", { class: "row" }, button(t("save-png"), savePng)),
    h("h3", {}, t("export-range")),
    h(
      "div",
      { class: "row fields" },
      field(t("gif-from"), fromBox),
      field(t("gif-to"), toBox),
      field(t("gif-width"), widthBox),
    ),
    actions,
    problem,
  );
  dialog.addEventListener("close", () => cancelling.abort());
  return dialog;
}
