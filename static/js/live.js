// Keeps each <div id data-live="URL"> current: when the server announces a change, it is fetched again and morphed.
// data-subjects="ID ID" limits that to changes of those rows, and data-events="URL" names another stream than the user's own.
// With data-whole-page, the page is loaded again once the region's subject is gone, so that it says so.

import "../vendor/htmx.js";

const RETRY_MS = 2000;
const stale = new Set();
let reopening;
let fetching = null;
let stream = null;

const regions = () => [...document.querySelectorAll("[data-live]")];

// The news of a form's own change can arrive before the page that the form leads to.
let leaving = false;
addEventListener("beforeunload", () => (leaving = true));
addEventListener("pageshow", () => (leaving = false));

export function reload() {
  if (!leaving) location.reload();
}

async function fetchStale() {
  for (const id of stale) {
    stale.delete(id);
    const region = document.getElementById(id);
    if (!region?.dataset.live) continue;
    const response = await fetch(region.dataset.live).catch(() => null);
    if (!response || response.status >= 500) setTimeout(() => refresh([region]), RETRY_MS);
    if (response?.status === 404 && "wholePage" in region.dataset) reload();
    if (response?.ok) await htmx.swap({ text: await response.text(), target: region, sourceElement: region, swap: "outerMorph" });
  }
}

export function refresh(some = regions()) {
  for (const region of some) stale.add(region.id);
  fetching ??= fetchStale().finally(() => {
    fetching = null;
    if (stale.size) refresh([]);
  });
  return fetching;
}

function follows(region, subject) {
  return region.dataset.subjects?.split(" ").includes(subject) ?? true;
}

// A browser allows six connections to a host, so a hidden tab gives its stream up.
function listenWhileVisible() {
  clearTimeout(reopening);
  stream?.close();
  if (document.hidden || !regions().length) return;
  stream = new EventSource(document.querySelector("[data-events]")?.dataset.events ?? document.body.dataset.userEvents);
  stream.onopen = () => refresh();
  // The browser's own retry gives up at the first 502 or 503.
  stream.onerror = () => {
    stream.close();
    reopening = setTimeout(listenWhileVisible, RETRY_MS);
  };
  stream.onmessage = ({ data }) => refresh(regions().filter((region) => follows(region, data)));
}

// What the reader has unfolded stays unfolded.
htmx.config.morphIgnore.push("open");
document.addEventListener("visibilitychange", listenWhileVisible);
listenWhileVisible();
