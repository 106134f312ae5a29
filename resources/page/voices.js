// Which of the phone's voices says a passage, and how fast.

// Apple's old and joke voices, and espeak's hundred disguises of each of its own.
const POOR = /^com\.apple\.(speech\.synthesis\.voice|eloquence)\./;
const DISGUISED = /\+/;
const GOOD = /premium|enhanced/i;
// WebKit maps rate 2 to the fastest that Apple's engine can go, far more than twice as fast.
const APPLES_SHARE = 1 / 3;

/**
 * With no list of voices, the browser is left to choose by the language.
 *
 * @param {Passage} passage
 * @param {number} speed
 * @param {SpeechSynthesisVoice[]} voices
 */
export function utteranceOf(passage, speed, voices) {
  const voice = voiceFor(passage, voices);
  if (voices.length && !voice) return undefined;
  const utterance = new SpeechSynthesisUtterance(passage.words);
  const isApples = !!voice && voice.voiceURI.startsWith("com.apple.");
  if (voice) utterance.voice = voice;
  utterance.lang = voice ? tagOf(voice) : passage.language; // Chrome on Android goes by this alone.
  utterance.pitch = passage.pitch;
  utterance.rate = isApples && speed > 1 ? 1 + (speed - 1) * APPLES_SHARE : speed;
  return utterance;
}

/**
 * The others send their words to the internet. Firefox takes Linux's own voices for such ones.
 *
 * @param {SpeechSynthesisVoice} voice
 */
export function isLocal(voice) {
  return voice.localService || voice.voiceURI.startsWith("urn:moz-tts:speechd:");
}

/** @param {SpeechSynthesisVoice} voice */
const tagOf = (voice) => voice.lang.replace(/_/g, "-");

/**
 * @param {Passage} passage
 * @param {SpeechSynthesisVoice[]} voices
 * @returns {SpeechSynthesisVoice | undefined}
 */
function voiceFor({ language, names }, voices) {
  /** @param {SpeechSynthesisVoice} voice */
  const fit = (voice) =>
    8 * +(tagOf(voice) === language) +
    4 * +GOOD.test(voice.voiceURI) +
    2 * +voice.default +
    +(tagOf(voice) === navigator.language) -
    16 * +(POOR.test(voice.voiceURI) || DISGUISED.test(voice.name));
  return voices
    .filter((voice) => isLocal(voice) && names.includes(tagOf(voice).split("-")[0].toLowerCase()))
    .sort((one, other) => fit(other) - fit(one))[0];
}
