// Shows text that only this browser has and that no field shows: all of it on Home, and elsewhere that of the page.
// Also offers the recordings that Viva refused.

import { copies } from "../outbox.js";
import { fetchWhole } from "../requests.js";
import { refusedRecordings } from "./audio.js";
import { readable } from "./fields.js";

const list = document.getElementById("unsent-texts");
const audioList = document.getElementById("unsent-recordings");
const isHome = Boolean(document.getElementById("drafts"));

function belongsHere(copy) {
  const hasField = [...copies.drafts].some(({ about }) => about.name === copy.name);
  return isHome || (!hasField && copy.refusal && location.pathname.startsWith(copy.page.split("?")[0]));
}

function entryFor(copy) {
  const entry = document.getElementById("unsent-text").content.firstElementChild.cloneNode(true);
  Object.assign(entry.querySelector("a"), { href: copy.page, textContent: copy.title.replace(/ \| Viva$/, "") });
  entry.querySelector(".verbatim").textContent = readable(copy);
  entry.querySelector(".muted").textContent = copy.refusal ?? "";
  entry.querySelector("button").addEventListener("click", ({ currentTarget }) => {
    if (!confirm(currentTarget.dataset.question)) return;
    copies.remove(copy);
    show();
  });
  return entry;
}

function show() {
  const unsent = copies.others().filter((copy) => readable(copy).trim() && (copy.refusal || !copy.url) && belongsHere(copy));
  list.replaceChildren(...unsent.map(entryFor));
  list.hidden = !unsent.length;
}

function entryForRecording({ audio, refusal, discard }) {
  const entry = document.getElementById("unsent-recording").content.firstElementChild.cloneNode(true);
  const suffix = audio.type.match(/\/(\w+)/)?.[1] ?? "webm";
  Object.assign(entry.querySelector("a"), { href: URL.createObjectURL(audio), download: `recording.${suffix}` });
  entry.querySelector(".muted").textContent = refusal;
  entry.querySelector("button").addEventListener("click", ({ currentTarget }) => {
    if (confirm(currentTarget.dataset.question)) discard().then(showRecordings);
  });
  return entry;
}

async function showRecordings() {
  if (document.querySelector("form#answer")) return; // The answer in hand comes first.
  const refused = await refusedRecordings(document.body.dataset.user).catch(() => []);
  for (const link of audioList.querySelectorAll("a")) URL.revokeObjectURL(link.href);
  audioList.replaceChildren(...refused.map(entryForRecording));
  audioList.hidden = !refused.length;
}

/** Home was drawn before the outbox sent its drafts. */
async function redrawHome() {
  const response = await fetchWhole(location.href).catch(() => null);
  if (!response?.ok) return;
  const fresh = new DOMParser().parseFromString(await response.text(), "text/html");
  for (const id of ["next-step", "drafts"]) document.getElementById(id).replaceWith(fresh.getElementById(id));
}

document.addEventListener("outbox:flushed", ({ detail }) => {
  if (!detail.hasSent) return;
  show();
  showRecordings();
  if (isHome) redrawHome();
});
show();
showRecordings();
