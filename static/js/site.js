// What every page does.

import "./forms.js";
import "./drafts/unsent.js"; // After forms.js, which fills a refused form in again.
import "./live.js";
import { showProblem } from "./requests.js";

const timeFormat = new Intl.DateTimeFormat(document.documentElement.lang, { dateStyle: "medium", timeStyle: "short" });

function showLocalTimes() {
  for (const time of document.querySelectorAll("time[datetime]")) time.textContent = timeFormat.format(new Date(time.dateTime));
}

// A day, such as a due date, turns at the reader's midnight. A page whose dates were for another zone is loaded again.
function reportTimeZone() {
  const zone = timeFormat.resolvedOptions().timeZone;
  const isReported = () => document.cookie.split("; ").includes(`viva_zone=${zone}`);
  const wasReported = isReported();
  document.cookie = `viva_zone=${zone}; path=/; max-age=31536000; samesite=lax`;
  if (!wasReported && isReported() && (document.body.dataset.zone ?? zone) !== zone) location.reload();
}

function showDefinition(term) {
  const popover = document.getElementById("definition");
  popover.querySelector("p").textContent = term.title;
  popover.querySelector("a").href = term.href;
  popover.showPopover({ source: term });
  const { left, bottom } = term.getBoundingClientRect();
  popover.style.left = `${Math.min(left, document.documentElement.clientWidth - popover.offsetWidth - 16)}px`;
  popover.style.top = `${bottom + scrollY + 6}px`;
}

document.addEventListener("click", (event) => {
  const term = event.target.closest("a.term");
  if (term && !event.ctrlKey && !event.metaKey) {
    event.preventDefault();
    showDefinition(term);
  }
  if (event.target.closest("[data-go-back]")) history.back();
});

function reasonIn(reply) {
  try {
    return JSON.parse(reply).detail;
  } catch {
    return document.body.dataset.offline; // A proxy answered in Viva's place.
  }
}

document.addEventListener("htmx:response:error", ({ detail }) => showProblem(reasonIn(detail.ctx.text)));
document.addEventListener("htmx:error", () => showProblem(document.body.dataset.offline));
document.addEventListener("htmx:after:swap", showLocalTimes);
showLocalTimes();
reportTimeZone();
// Some browsers keep a page for Back in spite of no-store, and the right to see it may have ended.
addEventListener("pageshow", ({ persisted }) => persisted && location.reload());
