// A phone or tablet at the table. The computer has every rule, word and place, and this shows them.

import { announce } from "./announcements.js";
import { stayAwake, wake } from "./awake.js";
import { byId } from "./dom.js";
import { connect } from "./link.js";
import { deviceName, keep, recall } from "./memory.js";
import { hushNatural, playNatural, unlockNatural } from "./natural.js";
import { watchPresses } from "./presses.js";
import { duck, playMusic, playSound, unlockSounds } from "./sounds.js";
import { show, showTrouble } from "./view.js";
import { hush, say, unlockVoice } from "./voice.js";

const OFFLINE_AFTER_MS = 1500;
const HEARD_AFTER_MS = 1000; // A sentence that a reload cuts off sooner is told again.
const [SMALLEST_SIDE, LARGEST_SIDE] = [200, 4000];

byId("too-old").remove();
// Apps that pass a link on may add to its end.
const linked = location.hash.match(/^#([\w-]{1,22})/);
let token = linked ? linked[1] : recall("localStorage", "token");
let hasJoined = token !== "" && recall("sessionStorage", "joined") === token;
let [game, told] = recall("localStorage", `told ${token}`).split(" ").map(Number);
/** @type {Picture | undefined} */
let picture;
/** The last move, until the table shows that it has arrived. @type {Message | undefined} */
let unanswered;
let isBack = false;
let offline = 0;
let soundEnds = 0;
let sentSize = "";

const device = deviceName();
const send = connect({ opened: hello, received, lost });
const followPresses = watchPresses((message) => {
  if (message.moment) unanswered = message;
  send(message);
});

function size() {
  const { clientWidth, clientHeight } = document.documentElement;
  const [width, height] = [clientWidth, clientHeight].map((side) =>
    Math.max(SMALLEST_SIDE, Math.min(side, LARGEST_SIDE)),
  );
  return { width, height };
}

function hello() {
  isBack = true;
  sentSize = JSON.stringify(size());
  const languages = navigator.languages
    .join()
    .replace(/[^\w,-]/g, "")
    .slice(0, 100);
  const heard = { game: game || 0, told: told || 0 };
  send({ type: "hello", token, device, languages, joined: hasJoined, ...heard, ...size() });
}

function fallSilent() {
  hush();
  hushNatural();
}

function lost() {
  fallSilent();
  playMusic(null);
  const tell = () => tellTrouble(picture ? picture.offline : "");
  if (!offline) offline = setTimeout(tell, OFFLINE_AFTER_MS);
}

/** @param {string} words */
function tellTrouble(words) {
  if (showTrouble(words) && words) announce(words);
}

/** @param {News} news */
function received(news) {
  if (news.type === "picture") follow(news);
  else if (news.type === "say") speak(news);
  else if (news.type === "hush") fallSilent();
  else if (news.type === "announce") announce(news.words);
  else if (news.type === "sound") {
    playSound(news);
    soundEnds = performance.now() + news.lead;
  } else if (news.type === "refused") {
    clearTimeout(offline);
    offline = -1;
    tellTrouble(news.words);
  } else if (news.type === "link") takeLink(news.token);
}

/** @param {Saying} saying */
function speak(saying) {
  /** @param {string} fault */
  const ended = (fault) => {
    duck(false);
    send({ type: "spoken", id: saying.id, fault });
  };
  const afterMs = Math.max(soundEnds - performance.now(), saying.pause || 0);
  fallSilent();
  duck(true);
  if (!saying.sound) say(saying, afterMs, ended);
  else {
    playNatural(saying.sound, afterMs, (fault) =>
      fault === "failed" ? say(saying, 0, ended) : ended(fault),
    );
  }
}

/** @param {string} given Empty, if this phone is to forget whose it was. */
function takeLink(given) {
  token = given;
  [game, told] = [0, 0];
  keep("localStorage", "token", token);
  history.replaceState(null, "", token ? `#${token}` : "/");
  noteJoined(false);
  if (token) {
    hello();
    send({ type: "join" });
  }
}

/** @param {Picture} next */
function follow(next) {
  picture = next;
  clearTimeout(offline);
  offline = 0;
  showTrouble("");
  show(next);
  followPresses(next);
  playMusic(next.music);
  stayAwake(!!next.staysAwake);
  if (next.screen === "welcome") noteJoined(false);
  if (next.moment !== undefined && !hasJoined) {
    noteJoined(true);
    keep("localStorage", "token", token);
  }
  if (next.game !== undefined && (next.game !== game || next.told !== told)) {
    [game, told] = [next.game, next.told || 0];
    setTimeout(keep, HEARD_AFTER_MS, "localStorage", `told ${token}`, `${game} ${told}`);
  }
  if (isBack && unanswered && unanswered.moment === next.moment) send(unanswered);
  else unanswered = undefined;
  isBack = false;
}

/** @param {boolean} joined */
function noteJoined(joined) {
  hasJoined = joined;
  keep("sessionStorage", "joined", joined ? token : "");
}

// A browser lets a page speak and play only in answer to one of these.
for (const kind of ["click", "touchend", "keydown"]) {
  for (const unlock of [unlockVoice, unlockNatural, unlockSounds, wake]) {
    addEventListener(kind, unlock, true);
  }
}
addEventListener("resize", () => {
  if (JSON.stringify(size()) !== sentSize) send({ type: "size", ...size() });
  sentSize = JSON.stringify(size());
});
addEventListener("hashchange", () => {
  if (location.hash.slice(1, 23) !== token && location.hash) location.reload();
});
