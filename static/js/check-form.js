// The page of a new check. Whatever is unsent is kept in this browser until Viva has saved it.

import { CodePanel } from "./check-code.js";
import { sendJson } from "./check-requests.js";
import { requireSameUser } from "./outbox.js";
import { showProblem } from "./requests.js";

const CHOICES = ["task", "subject", "transport", "python"];

const form = document.getElementById("new-check");
const problem = document.getElementById("problem");
const button = document.getElementById("send");
const { key } = form.dataset;

const page = {
  uploads: JSON.parse(form.dataset.uploads),
  tooLarge: form.dataset.tooLarge,
  choices,
  submit: () => button.click(),
  changed: keepDraft,
  attempt,
};
const panels = [...form.querySelectorAll("[data-role]")].map((section) => new CodePanel(section, page));

function choices() {
  return Object.fromEntries(CHOICES.map((name) => [name, form.elements[name].value]));
}

function draft() {
  return { ...choices(), ...Object.fromEntries(panels.map((panel) => [panel.role, panel.code])) };
}

function keepDraft() {
  try {
    localStorage.setItem(key, JSON.stringify(draft()));
  } catch {
    showProblem(form.dataset.notKept);
  }
}

async function attempt(action) {
  if (button.ariaBusy) return;
  button.ariaBusy = true;
  problem.hidden = true;
  try {
    await action();
  } catch (error) {
    problem.querySelector("p").textContent = error.message.replaceAll("`", "");
    problem.hidden = false;
    problem.scrollIntoView({ block: "nearest" });
  } finally {
    button.ariaBusy = null;
  }
}

function showChoices() {
  const { task, subject } = choices();
  for (const part of form.querySelectorAll("[data-task]")) part.hidden = part.dataset.task !== task;
  for (const part of form.querySelectorAll("[data-shown-for]")) part.hidden = !part.dataset.shownFor.split(" ").includes(subject);
}

function chosen() {
  showChoices();
  keepDraft();
  for (const panel of panels) panel.read();
}

// On a slow line the form shows, and can be used, well before the editor has arrived.
function chosenEarly() {
  const now = choices();
  form.reset();
  return Object.fromEntries(Object.entries(now).filter(([name, value]) => form.elements[name].value !== value));
}

function start() {
  const kept = JSON.parse(localStorage.getItem(key));
  const first = { ...(kept ?? JSON.parse(form.dataset.draft)), ...JSON.parse(form.dataset.asked), ...chosenEarly() };
  const marks = JSON.parse(form.dataset.marks);
  for (const name of CHOICES) form.elements[name].value = first[name];
  // A task may have left the bank since the draft was kept.
  form.elements.task.value ||= "any";
  for (const panel of panels) panel.show(first[panel.role], kept ? [] : marks.filter(({ role }) => role === panel.role));
  document.getElementById("options").open = first.python !== "python" || first.transport !== "stdio";
  showChoices();
  // The address has made its choices, and must not undo the user's at a reload.
  const address = new URL(location);
  for (const name of CHOICES) address.searchParams.delete(name);
  if (address.href !== location.href) keepDraft();
  history.replaceState(null, "", address);
}

form.addEventListener("change", ({ target }) => CHOICES.includes(target.name) && chosen());
form.addEventListener("click", ({ target }) => {
  if (!target.dataset.sets) return;
  form.elements[target.dataset.sets].value = target.value;
  document.getElementById("options").open = true;
  chosen();
});
form.addEventListener("submit", (event) => {
  event.preventDefault();
  attempt(async () => {
    requireSameUser();
    const { url } = await (await sendJson(form.action, draft())).json();
    localStorage.removeItem(key);
    location.assign(url);
  });
});
start();
