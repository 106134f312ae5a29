// For a switch: a ring steps through what the table offers, and a tap anywhere or a key picks it.

import { byId, shapeOf } from "./dom.js";

const LATE_MS = 300; // A press that comes so soon after a step was meant for the stop before.

/** @type {HTMLElement[]} */
let stops = [];
let place = 0;
let steppedAt = -Infinity;
let stepMs = 0;
let timer = 0;

export const isScanning = () => stepMs > 0;

/**
 * Call after each picture. It starts over when there are other stops.
 *
 * @param {number} ms
 * @param {(stop: HTMLElement) => void} lit
 */
export function scan(ms, lit) {
  const buttons = ms ? [...byId("screen").querySelectorAll("button")] : [];
  const found = buttons.filter((button) => (shapeOf(button).control || {}).isStop);
  if (ms !== stepMs || found.length !== stops.length || found.some((s, n) => s !== stops[n])) {
    clearInterval(timer);
    [stops, stepMs, place, steppedAt] = [found, ms, 0, -Infinity];
    const step = () => {
      [place, steppedAt] = [(place + 1) % stops.length, performance.now()];
      light();
      lit(stops[place]);
    };
    if (stops.length > 1) timer = setInterval(step, ms);
  }
  light();
}

/** @returns {HTMLElement | undefined} */
export function litStop() {
  const isLate = performance.now() - steppedAt < Math.min(LATE_MS, stepMs / 4);
  return stops[(place + stops.length - +isLate) % stops.length];
}

function light() {
  const before = document.querySelector("[data-lit]");
  if (before === (stops[place] || null)) return;
  if (before) before.removeAttribute("data-lit");
  if (stops[place]) {
    stops[place].setAttribute("data-lit", "");
    stops[place].scrollIntoView({ block: "nearest" });
  }
}
