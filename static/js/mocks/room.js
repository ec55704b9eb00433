// The candidate's page follows the interview. When the turn changes, what was said goes in before the page does.

import { refresh } from "../live.js";
import * as outbox from "../outbox.js";
import { send, showProblem, submitAfter } from "../requests.js";
import "./countdown.js";

const byId = (id) => document.getElementById(id);
const key = byId("room").dataset.key;
let leaving = false;

/** The workbench's script is loaded only on its page. */
const savedFiles = async () => document.querySelector(".bench") && (await import("../bench/page.js")).saved();

async function moveOn() {
  if (byId("room").dataset.key === key || leaving) return;
  if (byId("answer")) {
    byId("answer").elements.typed.readOnly = true; // The next question shows already, and this is not its field.
    return byId("submit").ariaBusy === "true" || byId("answer").requestSubmit();
  }
  leaving = true;
  await Promise.race([savedFiles(), new Promise((giveUp) => setTimeout(giveUp, 3000))]);
  location.reload();
}

async function handInUnsent(form) {
  await outbox.flush();
  await send("POST", form.action, new FormData(form));
  await refresh();
}

async function upload(event) {
  event.preventDefault();
  event.submitter.ariaBusy = true;
  await send("POST", event.target.action, new FormData(event.target)).then(
    () => refresh(),
    (error) => showProblem(error.message),
  );
  event.submitter.ariaBusy = false;
}

const caughtUp = byId("unsent") && handInUnsent(byId("unsent")).catch((error) => showProblem(error.message));

// Going on closes everything, so nothing may still be on its way.
document.addEventListener("submit", (event) => {
  if (event.defaultPrevented || !event.target.matches(`[action^="${byId("room").dataset.mock}/"][method=post]:not(#open-report)`)) return;
  leaving = true;
  submitAfter(event, () => Promise.allSettled([caughtUp, outbox.deliver(), savedFiles()]));
});
document.addEventListener("htmx:after:swap", moveOn);
byId("upload")?.addEventListener("submit", upload);
