// "Try it": sends a tool's form, and has the result follow the new trial.

import { refresh } from "./live.js";
import { sendJson } from "./check-requests.js";
import { draftOf } from "./drafts/fields.js";

document.addEventListener("submit", async (event) => {
  const form = event.target;
  if (!form.dataset.tool) return;
  event.preventDefault();
  const problem = form.querySelector("[role=alert]");
  const result = document.getElementById("trial");
  problem.hidden = true;
  try {
    const call = { tool: Number(form.dataset.tool), values: new FormData(form).getAll("value") };
    const sending = sendJson(form.action, call);
    await Promise.all([sending, ...[...form.querySelectorAll("[data-keep]")].map((field) => draftOf(field).submit(() => sending))]);
    result.dataset.subjects = (await (await sending).json()).id;
    await refresh([result]);
    result.firstElementChild?.scrollIntoView({ block: "nearest" });
  } catch (error) {
    problem.textContent = error.message;
    problem.hidden = false;
  }
});
