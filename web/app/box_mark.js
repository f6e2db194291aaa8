// A text box can't style its own text, so a copy of the text lies over it, invisible but for one mark.
import { h, refill } from "../ui/dom.js";
import { rangeAt } from "./problems.js";

/** Laying out more would stall the page. The error's excerpt still shows the place. */
const LONGEST_COPY = 200_000;

/** @param {HTMLTextAreaElement} box */
export function markableBox(box) {
  const copy = h("div", { class: "code" });
  const overlay = h("div", { class: "box-overlay", "aria-hidden": true }, copy);
  const follow = () => {
    copy.style.cssText = `translate:${-box.scrollLeft}px ${-box.scrollTop}px;white-space:${box.wrap === "off" ? "pre" : "pre-wrap"}`;
    overlay.style.right = `${box.offsetWidth - box.clientWidth - 1}px`; // clear of a scroll bar
  };
  const clear = () => refill(copy);

  /** Also scrolls the box to the place. @param {import("../core/engine.js").Remark} remark */
  function mark({ field, line, column = 1 }) {
    if (field !== "text" || !line) return;
    const { start, end, lineEnd } = rangeAt(box.value, line, column);
    if (lineEnd > LONGEST_COPY) return;
    const marked = h("mark", {}, box.value.slice(start, end) || " ");
    refill(copy, box.value.slice(0, start), marked, box.value.slice(end, lineEnd));
    follow();
    box.scrollTo(marked.offsetLeft - box.clientWidth * 0.75, marked.offsetTop - box.clientHeight / 2);
    follow();
  }

  box.addEventListener("input", clear);
  box.addEventListener("scroll", follow);
  return { element: h("div", { class: "markable" }, box, overlay), mark, clear };
}
