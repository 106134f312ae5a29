// Keeps the screen on during a game. A page at a home address has no wake lock, but a browser keeps
// the screen on for a video. It must have sound, even if that is silence, and WebKit's must not loop.

const video = document.createElement("video");
video.setAttribute("playsinline", "");
video.addEventListener("timeupdate", () => {
  if (video.currentTime > video.duration / 2) video.currentTime = 0;
});
// Safari plays a video only from a server that sends parts of files, or from memory.
fetch("/awake.mp4")
  .then((answer) => answer.blob())
  .then((blob) => {
    video.src = URL.createObjectURL(blob);
  })
  .catch(() => {});

let isWanted = false;
let mayPlay = false;

/** Call in answer to a tap. Once it has been started by one, it may start by itself. */
export function wake() {
  if (!video.src || (mayPlay && !(isWanted && video.paused))) return;
  video.play().then(
    () => {
      mayPlay = true;
      stayAwake(isWanted);
    },
    () => {},
  );
}

/** @param {boolean} wanted */
export function stayAwake(wanted) {
  isWanted = wanted;
  if (!mayPlay) return;
  if (wanted) wake();
  else video.pause();
}
