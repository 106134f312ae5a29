// Sends the photos that are chosen to the computer, one after another.

import { byId } from "./dom.js";

const words = byId("words").dataset;
const picker = /** @type {HTMLInputElement} */ (byId("picker"));
/** @type {File[]} */
const waiting = [];

/** @param {string} text */
function tell(text) {
  byId("state").textContent = text;
}

/**
 * Gives the reason if the photo was not added. One that is too large is only named.
 *
 * @param {File} file
 */
async function send(file) {
  const fits = file.size <= Number(words.mostBytes);
  const headers = new Headers({ "X-Name": encodeURIComponent(file.name) });
  if (!fits) headers.set("X-Too-Large", "yes");
  if (waiting.length > 1) headers.set("X-More", "yes");
  const how = { method: "POST", headers, body: fits ? file : "" };
  const reply = await fetch(location.pathname, { ...how, referrerPolicy: "same-origin" });
  if (!reply.ok) throw new Error(reply.statusText);
  return reply.text();
}

/**
 * @param {string} text
 * @param {string} kind
 */
function list(text, kind) {
  const line = document.createElement("li");
  line.textContent = text;
  line.className = kind;
  byId("sent").prepend(line);
}

async function sendAll() {
  tell(words.sending || "");
  try {
    for (; waiting.length; waiting.shift()) {
      const trouble = await send(waiting[0]);
      list(trouble || `${words.added}: ${waiting[0].name}`, trouble ? "refused" : "");
    }
    tell(words.finished || "");
  } catch {
    for (const file of waiting.splice(0)) list(`${words.unsent}: ${file.name}`, "refused");
    tell(words.gone || "");
  }
}

picker.addEventListener("change", () => {
  const isSending = waiting.length > 0;
  waiting.push(...Array.from(picker.files || []));
  picker.value = "";
  if (!isSending && waiting.length) sendAll();
});
byId("too-old").remove();
