// Holds a recording's chunks until Viva has taken all of it. If Viva refuses one, the whole recording stays here to be
// downloaded, since its later chunks cannot be played without the first.

const CHUNK = /^(.*)\/chunks\/(\d+)/;
const opened = globalThis.caches?.open("viva-recordings");

/** The entries of each recording, by its address. */
async function held() {
  const recordings = new Map();
  for (const request of (await (await opened)?.keys()) ?? []) {
    const [, url, number] = request.url.match(CHUNK);
    const response = await (await opened).match(request);
    if (!response) continue; // Another tab has just dropped it.
    if (!recordings.has(url)) recordings.set(url, []);
    const { headers } = response;
    recordings.get(url).push({ request, response, number, user: headers.get("Viva-User"), refusal: headers.get("Viva-Refusal") });
  }
  return recordings;
}

async function drop(chunks) {
  for (const { request } of chunks) await (await opened).delete(request);
}

/** Notes Viva's answer to a chunk or to a recording's end. `refusal` is its reason, if it refused. */
export async function noteAnswer(url, body, user, refusal) {
  if (CHUNK.test(url)) {
    const headers = { "Viva-User": user, "Viva-Refusal": encodeURIComponent(refusal ?? "") };
    return (await opened).put(url, new Response(body, { headers }));
  }
  const chunks = (await held()).get(url.replace(/\/end$/, "")) ?? [];
  if (!chunks.some((chunk) => chunk.refusal)) await drop(chunks);
}

/** The user's recordings that Viva did not take whole. */
export async function refusedRecordings(user) {
  const refused = [];
  for (const chunks of (await held()).values()) {
    const first = chunks.find((chunk) => chunk.refusal && chunk.user === user);
    if (!first) continue;
    const parts = await Promise.all(chunks.sort((a, b) => a.number - b.number).map(({ response }) => response.blob()));
    const audio = new Blob(parts, { type: parts[0].type });
    refused.push({ audio, refusal: decodeURIComponent(first.refusal), discard: () => drop(chunks) });
  }
  return refused;
}
