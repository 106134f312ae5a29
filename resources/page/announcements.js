// What a screen reader is to read.

import { byId } from "./dom.js";

const BETWEEN_ANNOUNCEMENTS_MS = 150;
const ANNOUNCEMENT_STAYS_MS = 10000;

/** @type {string[]} */
const unannounced = [];

/**
 * Orca reads two nodes that are added at once in the wrong order, so those go as one.
 *
 * @param {string} words
 */
export function announce(words) {
  if (unannounced.push(words) > 1) return;
  setTimeout(() => {
    const line = document.createElement("p");
    line.textContent = unannounced.splice(0).join(" ");
    byId("announcements").append(line);
    setTimeout(() => line.remove(), ANNOUNCEMENT_STAYS_MS);
  }, BETWEEN_ANNOUNCEMENTS_MS);
}
