// Sends an export in parts, and then its form, which has Viva import it.

import { hideProblem, keepTrying, send, showProblem } from "./requests.js";

const PART_BYTES = 8 * 2 ** 20;

const form = document.getElementById("import");
const button = form.querySelector("button");
const waiting = form.querySelector(".waiting");
const progress = waiting.querySelector("progress");

async function upload(file) {
  if (file.size > form.dataset.maxBytes) throw new Error(form.dataset.tooLarge);
  let start = 0;
  do {
    progress.value = start / (file.size || 1);
    const part = await file.slice(start, start + PART_BYTES).arrayBuffer();
    await keepTrying(
      () => send("PUT", form.dataset.parts + start, part),
      (error) => showProblem(error.message),
    );
    start += PART_BYTES;
  } while (start < file.size);
}

function showBusy(isBusy) {
  button.disabled = isBusy;
  waiting.hidden = !isBusy;
}

form.addEventListener("submit", async (event) => {
  event.preventDefault();
  hideProblem();
  showBusy(true);
  try {
    await upload(form.querySelector("[type=file]").files[0]);
    progress.removeAttribute("value");
    form.submit();
  } catch (error) {
    showProblem(error.message);
    showBusy(false);
  }
});
showBusy(false);
