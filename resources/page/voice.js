// The phone's own voice.

import { isLocal, utteranceOf } from "./voices.js";

const VOICES_MS = 700;
const LONGEST_START_MS = 1000;
/** @type {Record<string, string>} */
const FAULTS = {
  "not-allowed": "needs-a-tap",
  "language-unavailable": "no-voice",
  "voice-unavailable": "no-voice",
  "synthesis-unavailable": "no-speech",
};

const synthesis = /** @type {SpeechSynthesis | undefined} */ (window.speechSynthesis);
const voicesKnown = new Promise((known) => {
  if (!synthesis || synthesis.getVoices().length) known(undefined);
  else if (synthesis.addEventListener) synthesis.addEventListener("voiceschanged", known);
  setTimeout(known, VOICES_MS);
});
/** Held on to, or some browsers collect them before they end. @type {SpeechSynthesisUtterance[]} */
let underWay = [];
let latest = 0;
let isUnlocked = false;
/** Says the sentence that waits for a tap. @type {(() => void) | undefined} */
let sayOwed;
/** @type {Promise<unknown>} */
let begun = Promise.resolve();
let silenced = begun;

/** Some phones speak only once something has been said in answer to a tap. */
export function unlockVoice() {
  if (!synthesis || isUnlocked) return;
  isUnlocked = true;
  const voice = synthesis.getVoices().find(isLocal);
  if (synthesis.speaking || synthesis.pending) return;
  if (sayOwed) sayOwed();
  else if (voice) {
    const nothing = new SpeechSynthesisUtterance(" ");
    nothing.voice = voice;
    speak(synthesis, [nothing], () => {});
  }
}

/** Firefox loses the next sentence if it is told to cancel one that has not begun. */
export function hush() {
  latest += 1;
  sayOwed = undefined;
  if (synthesis && underWay.length) silenced = begun.then(() => synthesis.cancel());
  underWay = [];
}

/**
 * @param {Saying} saying
 * @param {number} afterMs
 * @param {(fault: string) => void} ended Not called if it is hushed.
 */
export async function say(saying, afterMs, ended) {
  hush();
  if (!synthesis) return ended("no-speech");
  const own = latest;
  await Promise.all([voicesKnown, silenced, new Promise((go) => setTimeout(go, afterMs))]);
  const begin = () => {
    if (own !== latest) return;
    const voices = synthesis.getVoices();
    const utterances = saying.passages.map((each) => utteranceOf(each, saying.speed, voices));
    if (!utterances.every((each) => each !== undefined)) return ended("no-voice");
    sayOwed = begin;
    speak(synthesis, utterances, (fault) => {
      if (fault === "needs-a-tap") isUnlocked = false;
      else hush();
      ended(fault === "failed" && !voices.length ? "no-speech" : fault);
    });
  };
  begin();
}

/**
 * WebKit drops what it may not say yet, with no event at all.
 *
 * @param {SpeechSynthesis} synthesis
 * @param {SpeechSynthesisUtterance[]} utterances
 * @param {(fault: string) => void} finished
 */
function speak(synthesis, utterances, finished) {
  let hasBegun = false;
  /** @param {string} fault */
  const finish = (fault) => {
    if (underWay !== utterances) return;
    if (fault !== "failed") underWay = [];
    finished(fault);
  };
  /** @param {number} place */
  const expect = (place) => {
    const next = utterances[place];
    if (underWay !== utterances) return;
    if (!next) return finish("");
    next.addEventListener("start", () => {
      hasBegun = true;
      if (underWay === utterances) sayOwed = undefined;
    });
    next.addEventListener("end", () => expect(place + 1));
    next.addEventListener("error", ({ error }) => finish(FAULTS[error] || "failed"));
    begun = new Promise((done) => {
      for (const kind of ["start", "end", "error"]) next.addEventListener(kind, done);
      setTimeout(done, LONGEST_START_MS);
    });
  };
  underWay = utterances;
  expect(0);
  for (const utterance of utterances) synthesis.speak(utterance);
  setTimeout(() => {
    if (!(hasBegun || synthesis.speaking || synthesis.pending)) finish("needs-a-tap");
  }, LONGEST_START_MS);
}
