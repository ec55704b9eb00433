// Follows an event stream while the tab is visible. It goes through a WebSocket, which proxies do not hold back (app/live/sockets.py).

const RETRY_MS = 2000;

function readEvent(event, onData) {
  const lines = event.split("\n").filter((line) => line.startsWith("data: "));
  if (lines.length) onData(lines.map((line) => line.slice("data: ".length)).join("\n"));
}

/** Gives `onData` each event of a stream that ends by itself, with no socket. A failure gives none. */
export async function fetchEvents(url, lastId, onData) {
  const text = await fetch(url, { headers: { "Last-Event-ID": lastId } })
    .then((response) => (response.ok ? response.text() : ""))
    .catch(() => "");
  for (const event of text.split("\n\n")) readEvent(event, onData);
}

/**
 * Follows the stream at `url()`, and returns a function to call when that address may have changed.
 * `onData` gets each event's data. `onOpen` is called whenever the stream opens, and `onRetry` before it is tried again.
 */
export function follow(url, { onData, onOpen, onRetry }) {
  let socket = null;
  let followed = null;
  let retry;

  function connect() {
    clearTimeout(retry);
    if (socket) {
      socket.onclose = socket.onmessage = null;
      socket.close();
    }
    // A tunnel allows only so many connections, so a hidden tab gives its own up.
    followed = document.hidden ? null : url();
    socket = followed && new WebSocket(new URL(followed, location.origin.replace("http", "ws")), "viva-events");
    if (!socket) return;
    socket.onopen = onOpen;
    socket.onmessage = ({ data }) => readEvent(data, onData);
    socket.onclose = () => {
      retry = setTimeout(() => {
        onRetry?.();
        connect();
      }, RETRY_MS);
    };
  }

  document.addEventListener("visibilitychange", connect);
  connect();
  return () => followed && url() !== followed && connect();
}
