// Each tick is saved as the candidate's own mark. The page is loaded afresh when a question about a doubtful point comes or goes.

import { refresh, reload } from "./live.js";
import { send, showProblem } from "./requests.js";

let saving = Promise.resolve();

function saveOwnMark(event) {
  const form = event.target.closest("#own-mark");
  if (!form) return;
  event.preventDefault();
  // In turn, so that the last tick is the last mark; keepalive, so that leaving the page does not lose it.
  saving = saving
    .then(() => send("POST", form.action, new FormData(form), { keepalive: true }))
    .then(
      () => void refresh(),
      (error) => {
        form.reset();
        showProblem(error.message);
      },
    );
}

const currentKey = () => document.getElementById("review")?.dataset.key;
const loadedKey = currentKey();
document.addEventListener("htmx:after:swap", () => currentKey() === loadedKey || reload());

document.addEventListener("change", saveOwnMark);
document.addEventListener("submit", saveOwnMark);
// On a slow line, a point can be ticked before this script has arrived.
const ticks = [...document.querySelectorAll("#own-mark [type=checkbox]")];
ticks.find((tick) => tick.checked !== tick.defaultChecked)?.form.requestSubmit();
