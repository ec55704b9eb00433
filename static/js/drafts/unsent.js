// Shows text that only this browser has and that no field shows: all of it on Home, and elsewhere that of the page.

import { copies } from "../outbox.js";
import "./fields.js";

const list = document.getElementById("unsent-texts");
const isHome = Boolean(document.getElementById("drafts"));

function belongsHere(copy) {
  const hasField = [...copies.drafts].some(({ about }) => about.name === copy.name);
  return isHome || (!hasField && copy.refusal && location.pathname.startsWith(copy.page.split("?")[0]));
}

function entryFor(copy) {
  const entry = document.getElementById("unsent-text").content.firstElementChild.cloneNode(true);
  Object.assign(entry.querySelector("a"), { href: copy.page, textContent: copy.title.replace(/ \| Viva$/, "") });
  entry.querySelector(".verbatim").textContent = copy.text;
  entry.querySelector(".muted").textContent = copy.refusal ?? "";
  entry.querySelector("button").addEventListener("click", ({ currentTarget }) => {
    if (!confirm(currentTarget.dataset.question)) return;
    copies.remove(copy);
    show();
  });
  return entry;
}

function show() {
  const unsent = copies.others().filter((copy) => copy.text.trim() && (copy.refusal || !copy.url) && belongsHere(copy));
  list.replaceChildren(...unsent.map(entryFor));
  list.hidden = !unsent.length;
}

/** Home was drawn before the outbox sent its drafts. */
async function redrawHome() {
  const response = await fetch(location.href).catch(() => null);
  if (!response?.ok) return;
  const fresh = new DOMParser().parseFromString(await response.text(), "text/html");
  for (const id of ["next-step", "drafts"]) document.getElementById(id).replaceWith(fresh.getElementById(id));
}

document.addEventListener("outbox:flushed", ({ detail }) => {
  if (!detail.hasSent) return;
  show();
  if (isHome) redrawHome();
});
show();
