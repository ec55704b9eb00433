// Text and audio on their way to Viva. They wait in this browser until Viva confirms them, and any page of their user sends them.

import { noteAnswer } from "./drafts/audio.js";
import { LocalCopies } from "./drafts/store.js";
import { RequestFailed, keepTrying, send, showProblem } from "./requests.js";

const RETRY_MS = 2000;
const SAVE_TIMEOUT_MS = 20_000;
const AUDIO_TIMEOUT_MS = 10_000; // A chunk is a few kilobytes, and one that stalls holds up all the rest.
const END_TIMEOUT_MS = 120_000; // Viva converts the whole recording before it replies.
const { user, otherUser } = document.body.dataset;
const RECORDING = `viva-recording ${user} `;
const opened = window.caches?.open("viva-outbox");
let storing = Promise.resolve();
let sending = Promise.resolve();
let retry;

// A tab can outlive its sign-in. The newest page knows whose cookie the browser now sends.
if (user) localStorage.setItem("viva-user", user);

export function requireSameUser() {
  if ((localStorage.getItem("viva-user") ?? user) !== user) throw new RequestFailed(otherUser, 401);
}

export const copies = new LocalCopies(localStorage, user, async ({ url, field, text, replaces, seconds }, options) => {
  requireSameUser();
  const body = new FormData();
  body.set(field, text);
  if (seconds) body.set("seconds", seconds);
  for (const version of replaces) body.append("replaces", version);
  return send("POST", url, body, { signal: AbortSignal.timeout(SAVE_TIMEOUT_MS), ...options });
});

/** Queues a PUT of audio. They are sent in the order given. */
export function put(url, body = new Blob()) {
  const entry = new Response(body, { headers: { "Viva-User": user } });
  storing = storing.then(async () => (await opened).put(url, entry)).catch((error) => showProblem(error.message));
  flushQuietly();
  return storing;
}

/** Ends the recording at `url` when `stopped` resolves. If this tab is closed first, the next page ends it. */
export function endWhen(url, stopped) {
  localStorage.setItem(RECORDING + url, "");
  navigator.locks?.request(url, () => stopped);
  return stopped.then(() => end(url));
}

async function end(url) {
  await put(`${url}/end`);
  localStorage.removeItem(RECORDING + url);
}

/** How many chunks of an attempt's audio are still waiting. */
export async function waitingChunks(attemptUrl) {
  const requests = (await (await opened)?.keys()) ?? [];
  return requests.filter(({ url }) => url.includes(attemptUrl) && url.includes("/chunks/")).length;
}

/** Resolves once nothing is waiting, and rejects while Viva is out of reach. */
export function flush() {
  sending = sending.catch(() => {}).then(sendWaiting);
  return sending;
}

/** Like `flush`, but it tries again for as long as an outage lasts. */
export function deliver(onFailure = (error) => showProblem(error.message)) {
  return keepTrying(flush, onFailure, ({ status }) => status === 0 || status > 500);
}

async function sendWaiting() {
  if (!user) return;
  const detail = { hasSent: false };
  const onSent = () => (detail.hasSent = true);
  try {
    await storing;
    const results = await Promise.allSettled([copies.flush(onSent), sendAudio(onSent)]);
    for (const { reason } of results) if (reason) throw reason;
  } finally {
    document.dispatchEvent(new CustomEvent("outbox:flushed", { detail }));
  }
}

async function sendAudio(onSent) {
  const cache = await opened;
  for (const request of (await cache?.keys()) ?? []) {
    const stored = await cache.match(request);
    // Another tab may have sent it. Release 0.1.0 stored no user.
    if (!stored || (stored.headers.get("Viva-User") ?? user) !== user) continue;
    requireSameUser();
    const body = await stored.blob();
    const isEnd = request.url.endsWith("/end");
    let refusal;
    try {
      await send("PUT", request.url, body, { signal: AbortSignal.timeout(isEnd ? END_TIMEOUT_MS : AUDIO_TIMEOUT_MS) });
    } catch (error) {
      if (!error.lasting) throw error;
      refusal = error.message;
      // A recording that was deleted, or never had any sound, needs no end.
      if (!(error.status === 404 && isEnd)) showProblem(error.message);
    }
    // A full browser must not hold up the audio that Viva does take.
    await noteAnswer(request.url, body, user, refusal).catch(() => {});
    await cache.delete(request);
    onSent();
  }
}

export function flushQuietly() {
  clearTimeout(retry);
  flush().catch((error) => {
    if (error.status) showProblem(error.message);
    clearTimeout(retry);
    retry = setTimeout(flushQuietly, RETRY_MS);
  });
}

addEventListener("online", flushQuietly);
for (const key of Object.keys(localStorage).filter((key) => key.startsWith(RECORDING))) {
  const url = key.slice(RECORDING.length);
  // The tab that is recording holds this lock for as long as it lives.
  navigator.locks?.request(url, () => localStorage.getItem(key) === null || end(url));
}
