// Makes words smaller until they fit their box, which only the browser can measure.

import { shapeOf } from "./dom.js";

const STEP = 0.92;
const MOST_STEPS = 16;
const SMALLEST = 7;

/** What each box held when it was last fitted. @type {WeakMap<Element, string>} */
let fitted = new WeakMap();

/** @param {boolean} [again] Even those that have not changed. */
export function fitWords(again) {
  if (again) fitted = new WeakMap();
  let boxes = [];
  for (const box of /** @type {NodeListOf<HTMLElement>} */ (document.querySelectorAll(".fits"))) {
    const { style = {}, children, least = SMALLEST } = shapeOf(box);
    const held = JSON.stringify([style, children]);
    if (fitted.get(box) === held) continue;
    fitted.set(box, held);
    box.style.fontSize = style.fontSize;
    boxes.push({ box, size: parseFloat(style.fontSize), least });
  }
  // All are measured before any is changed, so that each step costs one layout.
  for (let step = 0; step < MOST_STEPS && boxes.length; step += 1) {
    boxes = boxes.filter(({ box, size, least }) => size > least && overflows(box));
    for (const each of boxes) {
      each.size = Math.max(each.least, each.size * STEP);
      each.box.style.fontSize = `${each.size}px`;
    }
  }
}

/** @param {HTMLElement} box */
function overflows(box) {
  const words = /** @type {HTMLElement} */ (box.firstElementChild);
  return words.offsetHeight > box.clientHeight + 1 || words.scrollWidth > box.clientWidth + 1;
}
