// An exercise's steps and its clock, beside the workbench.

import { refresh } from "../live.js";
import { hideProblem, send, showProblem } from "../requests.js";
import { clock } from "./clock.js";

const steps = document.getElementById("steps");
// In the user's own terminal there is no editor here to wait for, and the replay shows the check.
const workbench = document.querySelector(".bench") && import("./page.js");
const saved = async () => (await workbench)?.saved();
const showCheck = async () => (workbench ? (await workbench).showPanel("check-panel") : document.querySelector(".check-pane").scrollIntoView());

async function handIn(button) {
  if (button.ariaBusy === "true") return;
  button.ariaBusy = true;
  hideProblem();
  try {
    await saved();
    await send("POST", button.dataset.action);
  } catch (error) {
    showProblem(error.message);
    button.ariaBusy = false;
  }
  await refresh([steps]);
}

steps.addEventListener("click", ({ target }) => {
  if (target.closest("#check-step")) handIn(target.closest("#check-step"));
  if (target.closest("[data-show-check]")) showCheck();
});

// Focus moves on with the step, unless the candidate has gone back to typing meanwhile.
let current = steps.dataset.current;
document.addEventListener("htmx:after:swap", () => {
  if (current === steps.dataset.current) return;
  current = steps.dataset.current;
  const heading = steps.querySelector("h2");
  if (!document.activeElement.closest(".desk")) heading.focus({ preventScroll: true });
  heading.scrollIntoView({ block: "start" });
});

function keepTime(badge) {
  const started = Date.now() - badge.dataset.elapsed * 1000;
  const show = () => {
    const seconds = Math.round(steps.dataset.taken ?? (Date.now() - started) / 1000);
    const over = seconds > badge.dataset.allowed;
    badge.querySelector("[role=timer]").textContent = clock(seconds);
    badge.querySelector("[data-over]").hidden = !over;
    badge.classList.toggle("warn", over);
  };
  show();
  setInterval(show, 250);
}

document.querySelectorAll("#clock").forEach(keepTime);
