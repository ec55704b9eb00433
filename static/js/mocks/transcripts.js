// After a solo interview: corrections are saved as they are made, and the report opens once all is marked.

import { refresh } from "../live.js";
import { copies, flush } from "../outbox.js";
import { showProblem } from "../requests.js";

const form = () => document.getElementById("open-report");
let wanted = false;
let wasWarned = false;

function openWhenReady() {
  if (!wanted || !("ready" in form().dataset)) return;
  wanted = false;
  form().submit();
}

document.addEventListener("submit", async (event) => {
  if (event.target !== form()) return;
  event.preventDefault();
  try {
    await flush();
  } catch (error) {
    return showProblem(error.message);
  }
  // A correction that was refused says so beside its field. A second press goes on without it.
  if (!wasWarned && [...copies.drafts].some((draft) => !draft.isSaved)) {
    wasWarned = true;
    return showProblem(form().dataset.notSaved);
  }
  event.submitter.ariaBusy = true;
  await refresh();
  wanted = true;
  openWhenReady();
});
document.addEventListener("htmx:after:swap", openWhenReady);
