// The stage, with what is laid over it.
import { t } from "../strings/index.js";
import { h, refill } from "../ui/dom.js";
import { iconButton } from "../ui/widgets.js";

/**
 * @param {import("../scene/stage.js").Stage} stage
 * @param {import("../timeline/player.js").Player} player
 * @param {AbortSignal} signal
 */
export function stageBox(stage, player, signal) {
  const { canvas } = stage;
  const [tools, inset, caption] = [
    h("div", { class: "row tools" }),
    h("div", { class: "inset" }),
    h("p", { class: "caption", "aria-hidden": true }),
  ];
  const tip = h("div", { class: "tip", role: "tooltip", hidden: true });
  const trouble = h("p", { class: "trouble" });
  const reset = iconButton("fit", t("reset-view"), () => stage.resetCamera(), { class: "square reset" });

  /** @param {MouseEvent} event */
  function showTip(event) {
    const lines = event.buttons ? [] : stage.inspect(event, player.step);
    tip.hidden = lines.length === 0;
    refill(
      tip,
      lines.map((line, i) => h(i ? "span" : "b", {}, line)),
    );
    const [across, down] = [event.offsetX / canvas.clientWidth, event.offsetY / canvas.clientHeight];
    tip.style.cssText = `left:${event.offsetX}px;top:${event.offsetY}px;translate:${-across * 100}% ${down > 0.5 ? "calc(-100% - 16px)" : "22px"}`;
  }

  function showState() {
    trouble.hidden = stage.state === "ready";
    reset.hidden = !trouble.hidden;
    if (!trouble.hidden) trouble.textContent = t(`webgl-${stage.state}`);
  }

  /** @param {KeyboardEvent} event */
  function orbit(event) {
    const isForTimeline = event.key.startsWith("Arrow") && !event.shiftKey;
    const isForBrowser = event.ctrlKey || event.metaKey || event.altKey;
    if (!isForTimeline && !isForBrowser && stage.press(event.key)) event.preventDefault();
  }

  const hideTip = () => Object.assign(tip, { hidden: true });
  Object.assign(canvas, { tabIndex: 0, role: "img", ariaLabel: t("stage") });
  canvas.addEventListener("mousemove", showTip, { signal });
  canvas.addEventListener("click", showTip, { signal });
  canvas.addEventListener("mouseleave", hideTip, { signal });
  canvas.addEventListener("keydown", orbit, { signal });
  player.addEventListener("change", hideTip, { signal });
  stage.addEventListener("change", showState, { signal });
  showState();
  return {
    element: h("section", { class: "stage" }, canvas, caption, tools, reset, inset, trouble, tip),
    tools,
    inset,
    caption,
  };
}
