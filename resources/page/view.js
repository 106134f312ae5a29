// Shows each picture, and keeps the focus where its owner expects it.

import { byId, fill } from "./dom.js";
import { screenOf } from "./screens.js";
import { stageOf } from "./stage.js";
import { fitWords } from "./words.js";

const BUZZ_MS = [120, 80, 120];
const LOADED_AFTER_MS = 600;

const screen = byId("screen");
const trouble = byId("trouble");

/** @type {Picture | undefined} */
let shown;
/** The button that opened the first of the panels. */
let opener = "";

/** @param {Picture} picture */
export function show(picture) {
  const before = shown;
  const focus = screen.contains(document.activeElement) && document.activeElement;
  const wasPanel = before && before.isPanel;
  if (picture.isPanel && !wasPanel) opener = (focus && focus.id) || "";
  shown = picture;
  dressPage(picture);
  fill(
    screen,
    picture.ground ? stageOf(/** @type {Picture & Stage} */ (picture)) : screenOf(picture),
  );
  fitWords();
  markWhatScrolls();
  const isNew = !before || before.screen !== picture.screen;
  if (isNew) scrollTo(0, picture.screen === "history" ? screen.scrollHeight : 0);
  else if (invites(picture) && !invites(before)) scrollTo(0, 0);
  // The game moves the focus only for a panel, since that would cut a reader short.
  if (isNew && (picture.isPanel || wasPanel)) focusOn(picture.isPanel ? "title" : opener);
  else if (focus && !screen.contains(document.activeElement)) focusOn("title");
  else if (!before && picture.screen === "welcome") setTimeout(offerJoin, LOADED_AFTER_MS);
  if (invites(picture) && !invites(before)) buzz();
}

/**
 * Whether these are new words.
 *
 * @param {string} words
 */
export function showTrouble(words) {
  const isNew = trouble.textContent !== words;
  trouble.textContent = words;
  trouble.hidden = !words;
  return isNew;
}

/** @param {string} id */
function focusOn(id) {
  (byId(id) || byId("title")).focus({ preventScroll: true });
}

/** Orca reads nothing of a page whose address has a #, and misses a focus set while it loads. */
function offerJoin() {
  const isUntouched = screen.className === "welcome" && !screen.contains(document.activeElement);
  if (isUntouched) focusOn("main");
}

/** The keyboard must reach words that are too long for their box. */
function markWhatScrolls() {
  for (const box of screen.querySelectorAll(".scroller")) {
    if (box.scrollHeight > box.clientHeight + 1) box.setAttribute("tabindex", "0");
    else box.removeAttribute("tabindex");
  }
}

/** An iPhone cannot, and Chrome complains before the first tap. */
function buzz() {
  const { vibrate, userActivation } = navigator;
  if (vibrate && (!userActivation || userActivation.hasBeenActive))
    vibrate.call(navigator, BUZZ_MS);
}

/** @param {Picture | undefined} picture */
function invites(picture) {
  return picture && [picture.middle, picture.hand].some((row) => row && row.invites);
}

/** @param {Picture} picture */
function dressPage(picture) {
  const page = document.documentElement;
  if (document.title !== picture.title) document.title = picture.title;
  if (page.lang !== picture.language) page.lang = picture.language;
  if (page.dir !== picture.direction) page.dir = picture.direction;
  for (const [name, color] of Object.entries(picture.colors)) {
    page.style.setProperty(`--${name.replace("_", "-")}`, color);
  }
  page.style.setProperty("--size", `${picture.size}`);
  page.style.setProperty("--height", `${page.clientHeight}px`);
  page.classList.toggle("plain", picture.plain);
  page.classList.toggle("scrolls", (picture.height || Infinity) > page.clientHeight);
  screen.className = picture.screen;
  screen.dataset.kind = picture.ground ? "stage" : picture.isPanel ? "panel" : "message";
  screen.style.height = picture.height ? `${picture.height}px` : "";
  const bar = /** @type {HTMLMetaElement} */ (document.querySelector("[name=theme-color]"));
  if (bar.content !== picture.colors.table) bar.content = picture.colors.table;
}

document.fonts.ready.then(() => fitWords(true));
document.fonts.addEventListener("loadingdone", () => fitWords(true));
