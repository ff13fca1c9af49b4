// Notices that the page's socket has died, and comes back, neither of which LiveView does.
// All state is in the controller, so a reload loses nothing.
(() => {
  const BEAT_MS = 1000;
  // Counted in beats and not in time, so that a page that was frozen does not blame the network.
  const BEATS_TO_ANSWER = 3;
  const BEATS_TO_CONNECT = 10;
  const PROBE_MS = 4000;

  const socket = /** @type {WebSocket} */ (Reflect.get(window, "ipc").ws);
  // The player's own page is on loopback, where a socket never dies in silence.
  const isGuest = location.pathname === "/" || location.pathname.startsWith("/r/");
  let unanswered = 0;
  let isLeaving = false;

  /** @param {boolean} on */
  const warn = (on) => document.documentElement.classList.toggle("disconnected", on);

  function isLost() {
    if (socket.readyState === WebSocket.CONNECTING) return unanswered >= BEATS_TO_CONNECT;
    return socket.readyState !== WebSocket.OPEN || unanswered >= BEATS_TO_ANSWER;
  }

  // A request into a dead network is never answered, so each beat starts another beside it.
  async function probe() {
    const patience = new AbortController();
    setTimeout(() => patience.abort(), PROBE_MS);
    const answer = await fetch(location.href, { method: "HEAD", cache: "no-store", signal: patience.signal }).catch(() => undefined);
    if (isLeaving || !isLost()) return;
    document.documentElement.classList.toggle("full", answer?.status === 503);
    if (!answer?.ok) return warn(true);
    isLeaving = true;
    location.reload();
  }

  // A tab that nobody sees must not come back and take the seat from one that is in use.
  function beat() {
    if (document.hidden || isLeaving) return;
    if (isLost()) {
      warn(true);
      probe();
    } else if (isGuest) {
      unanswered += 1;
      if (socket.readyState === WebSocket.OPEN) socket.send("__ping__");
    }
  }

  function hear() {
    unanswered = 0;
    warn(false);
  }

  socket.addEventListener("open", hear);
  socket.addEventListener("message", hear);
  socket.addEventListener("close", () => setTimeout(() => document.hidden || probe(), 300));
  document.addEventListener("visibilitychange", beat);
  setInterval(beat, BEAT_MS);
})();
