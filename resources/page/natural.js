// A sentence in the computer's natural voice, or a recorded name.

// An iPhone's silent switch mutes Web Audio, but neither this nor the phone's own voice.
const player = new Audio();
let latest = 0;
let isUnlocked = false;
/** Plays the sound that waits for a tap. @type {(() => void) | undefined} */
let playOwed;

/** Safari lets an element play only once it has been loaded in answer to a tap. */
export function unlockNatural() {
  if (playOwed) playOwed();
  else if (!isUnlocked && !player.src) player.load();
  isUnlocked = true;
}

export function hushNatural() {
  latest += 1;
  playOwed = undefined;
  player.pause();
}

/**
 * @param {string} path It can be fetched only once.
 * @param {number} afterMs
 * @param {(fault: string) => void} ended Not called if it is hushed.
 */
export async function playNatural(path, afterMs, ended) {
  hushNatural();
  const own = latest;
  /** @param {string} fault */
  const end = (fault) => own === latest && ended(fault);
  const pause = new Promise((go) => setTimeout(go, afterMs));
  const sound = await fetch(path)
    .then((reply) => (reply.ok ? reply.blob() : undefined))
    .catch(() => undefined);
  await pause;
  if (own !== latest) return;
  if (!sound) return end("failed");
  URL.revokeObjectURL(player.src);
  player.src = URL.createObjectURL(sound);
  player.onended = () => end("");
  // As when a call comes in. A pause also comes just before the end.
  player.onpause = () => player.paused && !player.ended && end("failed");
  const begin = () => {
    playOwed = undefined;
    player.play().catch(({ name }) => {
      const needsATap = name === "NotAllowedError";
      if (needsATap && own === latest) playOwed = begin;
      end(needsATap ? "needs-a-tap" : "failed");
    });
  };
  begin();
}
