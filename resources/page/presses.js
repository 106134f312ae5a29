// Turns taps, keys and a switch into messages, and drops the second half of a double tap.

import { byId, shapeOf } from "./dom.js";
import { watchFingers } from "./fingers.js";
import { isScanning, litStop, scan } from "./scanning.js";

const STEPS = { ArrowLeft: -1, ArrowUp: -1, ArrowRight: 1, ArrowDown: 1 };
const CLICK_FOLLOWS_MS = 400;
const CLOSE = { type: "open", panel: "" };

/**
 * @param {Send} send
 * @returns {(picture: Picture) => void} Call it once each picture is shown.
 */
export function watchPresses(send) {
  const screen = byId("screen");
  /** @type {Picture | undefined} */
  let shown;
  let last = { at: -Infinity, screen: "" };
  let liftedAt = -Infinity;
  const isSoon = () => !!shown && performance.now() - last.at < shown.guard;
  /** It would land on whatever the first half has opened. */
  const hasJustChanged = () => isSoon() && !!shown && shown.screen !== last.screen;

  /** @param {Element | null | undefined} element */
  function press(element) {
    const { sends, isQuick } = shapeOf(element || null).control || {};
    if (!sends || !shown || hasJustChanged()) return;
    if (sends.type === "act" && isSoon() && !isQuick) return;
    if (!isQuick) last = { at: performance.now(), screen: shown.screen };
    const code = /** @type {HTMLInputElement} */ (byId("code"));
    // Safari gives a button no focus, so none could return to it.
    if (sends.panel && element instanceof HTMLElement) element.focus({ preventScroll: true });
    send(sends.type === "code" ? { ...sends, code: code.value } : sends);
  }

  const putBack = watchFingers({
    send: (message) => isScanning() || send(message),
    drop: (message) => isScanning() || send({ ...message, moment: shown && shown.moment }),
    press(control) {
      if (isScanning()) return;
      liftedAt = performance.now();
      press(control);
    },
  });
  // A finger has done its work when it lifts. A key and a screen reader only click.
  addEventListener("pointerup", (event) => {
    if (isScanning()) press(litStop());
    else if (!(/** @type {Element} */ (event.target).closest("[data-kind=stage] button"))) return;
    liftedAt = performance.now();
  });
  screen.addEventListener("click", (event) => {
    const isOfAFinger = performance.now() - liftedAt < CLICK_FOLLOWS_MS;
    const target = /** @type {Element} */ (event.target);
    liftedAt = -Infinity;
    if (isOfAFinger || hasJustChanged()) event.preventDefault();
    else
      press(
        target.id === "title" ? byId("sentence") : target.closest("button, #sentence, #notice"),
      );
  });
  screen.addEventListener("change", (event) => press(/** @type {Element} */ (event.target)));
  screen.addEventListener("contextmenu", (event) => {
    if (screen.dataset.kind === "stage") event.preventDefault();
  });
  addEventListener("keydown", (event) => {
    const isOnAButton = event.target instanceof HTMLButtonElement;
    const isAPress = event.key === "Enter" || event.key === " ";
    document.documentElement.classList.add("keys");
    if (!shown || event.altKey || event.ctrlKey || event.metaKey) return;
    if (event.key === "Escape" && shown.isPanel) send(CLOSE);
    else if (isAPress && (event.repeat || isScanning())) {
      event.preventDefault();
      if (!event.repeat) press(litStop());
    } else if (event.key === "Enter" && !isOnAButton && !shown.isPanel) press(byId("main"));
    else if (event.key in STEPS && shown.ground) moveAlongCards(event, shown.direction === "rtl");
  });
  addEventListener("pointerdown", () => document.documentElement.classList.remove("keys"));
  screen.addEventListener("focusin", ({ target }) => {
    const card = /** @type {Element} */ (target);
    const byKeys = document.documentElement.classList.contains("keys");
    if (byKeys && card.classList.contains("loose")) send({ type: "point", card: card.id });
  });
  // The browser's Back closes a panel, so each open one has a step in its history.
  addEventListener("popstate", () => shown && shown.isPanel && !history.state && send(CLOSE));

  return (picture) => {
    if (picture.isPanel && !history.state) history.pushState("panel", "");
    else if (!picture.isPanel && history.state && shown && shown.isPanel) history.back();
    if (!shown || shown.moment !== picture.moment) putBack();
    shown = picture;
    scan(picture.scan || 0, (stop) => send({ type: "point", card: stop.id }));
  };
}

/**
 * @param {KeyboardEvent} event
 * @param {boolean} isMirrored
 */
function moveAlongCards(event, isMirrored) {
  const focus = /** @type {HTMLButtonElement} */ (document.activeElement);
  const row =
    focus.closest("#middle, #hand") || document.querySelector("[data-invites]") || byId("hand");
  if (!row || focus.classList.contains("scroller")) return;
  const cards = [...row.querySelectorAll("button")];
  const way = isMirrored && /Left|Right/.test(event.key) ? -1 : 1;
  const place = cards.indexOf(focus);
  const next = cards[place < 0 ? 0 : place + way * STEPS[/** @type {keyof STEPS} */ (event.key)]];
  if (next) next.focus();
  event.preventDefault();
}
