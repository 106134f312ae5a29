// The sounds and the music, which a browser plays only after a first tap.

const DUCKED = 0.18;
const [DUCK_SECONDS, STAY_DUCKED_SECONDS, RETURN_SECONDS] = [0.02, 1.5, 0.7];
const TOO_LATE_MS = 400; // For a sound that had to be fetched first.

/** @type {{context: AudioContext, music: GainNode} | undefined} */
let audio;
/** @type {Map<string, Promise<AudioBuffer>>} */
const loaded = new Map();
/** @type {Music | null | undefined} */
let wanted;
/** @type {{path: string, source: AudioBufferSourceNode, gain: GainNode} | undefined} */
let playing;

export function unlockSounds() {
  /** @type {typeof AudioContext | undefined} */
  const Context = Reflect.get(window, "AudioContext") || Reflect.get(window, "webkitAudioContext");
  if (!audio && Context) {
    const context = new Context();
    audio = { context, music: context.createGain() };
    audio.music.connect(context.destination);
    playMusic(wanted);
  }
  if (audio && audio.context.state !== "running") audio.context.resume();
}

/** @param {Sound} sound */
export function playSound({ path, volume }) {
  if (!audio) return;
  const due = performance.now() + TOO_LATE_MS;
  const { source } = sourceOf(audio.context, volume, audio.context.destination);
  start(audio.context, source, path, () => performance.now() < due);
}

/** @param {Music | null | undefined} music */
export function playMusic(music) {
  wanted = music;
  if (playing && playing.path !== (music && music.path)) {
    playing.gain.disconnect();
    playing.source.loop = false;
    playing = undefined;
  }
  if (!(music && audio)) return;
  if (!playing || (music.loops && !playing.source.loop)) {
    if (playing) playing.gain.disconnect();
    playing = { path: music.path, ...sourceOf(audio.context, music.volume, audio.music) };
    start(audio.context, playing.source, music.path, () => true);
  }
  playing.source.loop = music.loops;
  playing.gain.gain.value = music.volume;
}

/** @param {boolean} isSpeaking */
export function duck(isSpeaking) {
  if (!audio) return;
  const [{ gain }, now] = [audio.music, audio.context.currentTime];
  gain.cancelScheduledValues(now);
  if (isSpeaking) gain.setTargetAtTime(DUCKED, now, DUCK_SECONDS);
  else gain.setTargetAtTime(1, now + STAY_DUCKED_SECONDS, RETURN_SECONDS);
}

/**
 * @param {AudioContext} context
 * @param {number} volume
 * @param {AudioNode} output
 */
function sourceOf(context, volume, output) {
  const [source, gain] = [context.createBufferSource(), context.createGain()];
  gain.gain.value = volume;
  source.connect(gain);
  gain.connect(output);
  return { source, gain };
}

/**
 * One that cannot be fetched or read is left out, and tried again the next time.
 *
 * @param {AudioContext} context
 * @param {AudioBufferSourceNode} source
 * @param {string} path
 * @param {() => boolean} isStillWanted
 */
async function start(context, source, path, isStillWanted) {
  const load = async () => {
    const bytes = await (await fetch(path)).arrayBuffer();
    // Safari before 14.1 gives no promise.
    return new Promise((done, failed) =>
      Promise.resolve(context.decodeAudioData(bytes, done, failed)).catch(failed),
    );
  };
  const buffer = loaded.get(path) || load();
  loaded.set(path, buffer);
  try {
    source.buffer = await buffer;
    if (isStillWanted()) source.start();
  } catch {
    loaded.delete(path);
  }
}
