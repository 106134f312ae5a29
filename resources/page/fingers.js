// A finger on the table. It presses what it lifts from, even after a long hold or beside a resting
// hand, when a browser would send no click. A loose card follows it.

import { byId, shapeOf } from "./dom.js";

const CARRIED_AFTER = 12; // In pixels.
const STAYS_MS = 250; // Where it is let go, until the table has answered.

/**
 * @param {{press: (control: HTMLElement) => void, send: Send, drop: Send}} on
 * @returns {() => void} Puts back the cards that were let go.
 */
export function watchFingers(on) {
  /** @type {Map<number, {control: HTMLElement, x: number, y: number, isCarried: boolean}>} */
  const fingers = new Map();
  /** @type {HTMLElement[]} */
  let lying = [];
  const screen = byId("screen");

  function putBack() {
    for (const card of lying) card.style.transform = card.style.zIndex = "";
    lying = [];
  }

  screen.addEventListener("pointerdown", (event) => {
    const control = /** @type {Element} */ (event.target).closest("[data-kind=stage] button");
    if (!(control instanceof HTMLElement) || event.button) return;
    control.classList.add("pressed");
    fingers.set(event.pointerId, { control, x: event.pageX, y: event.pageY, isCarried: false });
    if (control.classList.contains("loose")) on.send({ type: "point", card: control.id });
  });
  addEventListener("pointermove", (event) => {
    const finger = fingers.get(event.pointerId);
    if (!finger || !finger.control.classList.contains("loose")) return;
    const [across, down] = [event.pageX - finger.x, event.pageY - finger.y];
    if (Math.hypot(across, down) > CARRIED_AFTER) finger.isCarried = true;
    if (!finger.isCarried) return;
    finger.control.style.transform = `translate(${across}px, ${down}px)`;
    finger.control.style.zIndex = "7";
  });
  /** @param {PointerEvent} event */
  const lift = (event) => {
    const finger = fingers.get(event.pointerId);
    if (!finger) return;
    const { control } = finger;
    fingers.delete(event.pointerId);
    control.classList.remove("pressed");
    lying.push(control);
    setTimeout(putBack, STAYS_MS);
    if (event.type === "pointercancel" || !control.isConnected) return;
    if (isOverItsPlace(control, event)) on.press(control);
    else if (finger.isCarried && shapeOf(control).control) {
      const [x, y] = [event.pageX, event.pageY].map(Math.round);
      on.drop({ type: "drop", card: control.id, x, y });
    }
  };
  addEventListener("pointerup", lift);
  addEventListener("pointercancel", lift);
  return putBack;
}

/**
 * @param {HTMLElement} control
 * @param {PointerEvent} event
 */
function isOverItsPlace(control, event) {
  const around = /** @type {Element} */ (control.offsetParent).getBoundingClientRect();
  const x = event.clientX - around.left - control.offsetLeft;
  const y = event.clientY - around.top - control.offsetTop;
  const spare = CARRIED_AFTER / 2;
  return Math.min(x, y, control.offsetWidth - x, control.offsetHeight - y) >= -spare;
}
