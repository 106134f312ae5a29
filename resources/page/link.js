// The connection to the table. It comes back by itself after sleep, lost Wi-Fi or a restart.

const BEAT_MS = 3000;
const SILENT_MS = 8000;
const RETRY_MS = [100, 400, 1000, 2000];

/**
 * @param {{opened: () => void, received: (news: News) => void, lost: () => void}} on
 * @returns {Send} It drops what cannot be sent just now.
 */
export function connect(on) {
  /** @type {WebSocket | undefined} */
  let socket;
  let heardAt = 0;
  let failures = 0;
  let retry = 0;

  function open() {
    clearTimeout(retry);
    if (socket || document.hidden) return;
    heardAt = performance.now();
    socket = new WebSocket(`ws://${location.host}/table`);
    socket.onopen = on.opened;
    socket.onclose = drop;
    socket.onmessage = (event) => {
      /** @type {News} */
      const news = JSON.parse(event.data);
      heardAt = performance.now();
      failures = news.type === "refused" ? RETRY_MS.length : 0;
      on.received(news);
    };
  }

  function drop() {
    if (!socket) return;
    socket.onopen = socket.onclose = socket.onmessage = null;
    socket.close();
    socket = undefined;
    on.lost();
    retry = setTimeout(open, RETRY_MS[Math.min(failures, RETRY_MS.length - 1)]);
    failures += 1;
  }

  /** @type {Send} */
  function send(message) {
    if (socket && socket.readyState === WebSocket.OPEN) socket.send(JSON.stringify(message));
  }

  // A browser does not notice that the other end has gone, so each end listens for the other.
  setInterval(() => {
    if (performance.now() - heardAt > SILENT_MS) drop();
    else send({ type: "beat" });
  }, BEAT_MS);
  // A page that is out of sight is not heard, so it must not count as told.
  document.addEventListener("visibilitychange", () => (document.hidden ? drop() : open()));
  addEventListener("online", open);
  open();
  return send;
}
