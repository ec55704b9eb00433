// Keeps each <div id data-live="URL"> current: when the server announces a change, it is fetched again and morphed.
// data-subjects="ID ID" limits that to changes of those rows, and data-events="URL" names another stream than the user's own.
// With data-whole-page, the page is loaded again once the region's subject is gone, so that it says so.

import "../vendor/htmx.js";
import { fetchWhole, noteConnected } from "./requests.js";
import { follow } from "./stream.js";

const RETRY_MS = 2000;
const CLICK_MS = 500;
const stale = new Set();
const retries = new Map();
let fetching = null;

const regions = () => [...document.querySelectorAll("[data-live]")];
const eventsUrl = () => document.querySelector("[data-events]")?.dataset.events ?? document.body.dataset.userEvents;

// The news of a form's own change can arrive before the page that the form leads to.
let leaving = false;
addEventListener("beforeunload", () => (leaving = true));
addEventListener("pageshow", () => (leaving = false));

export const isTextEntry = (element) => element.matches("textarea, input:not([type=checkbox], [type=radio])") || element.isContentEditable;

/** Loads the page again, once nobody is typing in it. */
export function reload() {
  if (!isTextEntry(document.activeElement)) return void (leaving || location.reload());
  // The delay lets the click that took the focus away do its work.
  document.addEventListener("focusout", () => setTimeout(reload, CLICK_MS), { once: true });
}

async function morph(region, text) {
  const focused = document.activeElement;
  await htmx.swap({ text, target: region, sourceElement: region, swap: "outerMorph" });
  // A field that the morph had to move loses the focus, though not its caret.
  if (isTextEntry(focused) && document.activeElement === document.body) focused.focus({ preventScroll: true });
  followIfMoved();
}

function retryLater(region) {
  clearTimeout(retries.get(region.id));
  retries.set(region.id, setTimeout(() => refresh([region]), RETRY_MS));
}

async function fetchStale() {
  for (const id of stale) {
    stale.delete(id);
    const region = document.getElementById(id);
    if (!region?.dataset.live) continue;
    const response = await fetchWhole(region.dataset.live).catch(() => null);
    if (!response || response.status >= 500 || response.status === 429) retryLater(region);
    if (response?.status === 404 && "wholePage" in region.dataset) reload();
    if (response?.ok) await morph(region, await response.text());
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

// What the reader has unfolded stays unfolded.
htmx.config.morphIgnore.push("open");

const followIfMoved = follow(() => (regions().length ? eventsUrl() : null), {
  onOpen() {
    noteConnected();
    refresh();
  },
  // Where no socket can be opened, this alone keeps the page current.
  onRetry: () => refresh(),
  onData: (subject) => refresh(regions().filter((region) => follows(region, subject))),
});
