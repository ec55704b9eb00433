// The page of a new check. Unsent code is kept, as JSON in a hidden field with data-keep, until Viva has saved it.

import { CodePanel } from "./check-code.js";
import { sendJson } from "./check-requests.js";
import { draftOf } from "./drafts/fields.js";
import { requireSameUser } from "./outbox.js";

const CHOICES = ["task", "subject", "transport", "python"];
const IN_ADDRESS = ["task", "subject"];
const SUMMARY_CHARS = 1000;

const form = document.getElementById("new-check");
const problem = document.getElementById("problem");
const button = document.getElementById("send");
const kept = form.elements.draft;

const page = {
  uploads: JSON.parse(form.dataset.uploads),
  tooLarge: form.dataset.tooLarge,
  draft,
  submit: () => button.click(),
  changed: keepDraft,
  attempt,
};
const panels = [...form.querySelectorAll("[data-role]")].map((section) => new CodePanel(section, page));
[panels[0].partner, panels[1].partner] = [panels[1], panels[0]];

function choices() {
  return Object.fromEntries(CHOICES.map((name) => [name, form.elements[name].value]));
}

function draft() {
  return { ...choices(), ...Object.fromEntries(panels.map((panel) => [panel.role, panel.code])) };
}

/** Keeps the form if its code differs from what the page came with. The address keeps the task in any case. */
function keepDraft() {
  const first = JSON.parse(form.dataset.draft);
  const isNew = panels.some(({ role, code }) => JSON.stringify(code) !== JSON.stringify(first[role]));
  const summary = panels.map(({ source }) => source.slice(0, SUMMARY_CHARS)).join("\n").trim();
  kept.value = isNew ? JSON.stringify({ ...draft(), summary }) : "";
  kept.dispatchEvent(new Event("input"));
  const address = new URL(location);
  for (const name of IN_ADDRESS) address.searchParams.set(name, form.elements[name].value);
  if (address.href !== location.href) history.replaceState(null, "", address);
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
  const isChanged = (input) => (input.options ? input.selectedIndex !== Math.max(0, [...input.options].findIndex((one) => one.defaultSelected)) : input.checked && !input.defaultChecked);
  const changed = [...form.elements].filter((input) => CHOICES.includes(input.name) && isChanged(input));
  return Object.fromEntries(changed.map(({ name, value }) => [name, value]));
}

function show(overrides) {
  const shown = { ...JSON.parse(kept.value || form.dataset.draft), ...overrides };
  const marks = kept.value ? [] : JSON.parse(form.dataset.marks);
  for (const name of CHOICES) form.elements[name].value = shown[name];
  // A task may have left the bank since the draft was kept.
  form.elements.task.value ||= "any";
  for (const panel of panels) panel.show(shown[panel.role], marks.filter(({ role }) => role === panel.role));
  document.getElementById("options").open = shown.python !== "auto" || shown.transport !== "auto";
  showChoices();
}

function start() {
  // Release 0.1.0 kept the form under a key of its own, and had no automatic choices.
  const old = JSON.parse(localStorage.getItem(form.dataset.oldKey));
  const takesOld = old && !kept.value;
  if (takesOld) kept.value = JSON.stringify({ ...old, python: "auto", transport: "auto" });
  show({ ...JSON.parse(form.dataset.asked), ...chosenEarly() });
  if (!takesOld) return;
  keepDraft();
  if (draftOf(kept).isKept) localStorage.removeItem(form.dataset.oldKey);
}

// The user chose another tab's version. The field's own events do not bubble.
form.addEventListener("input", ({ target }) => target === kept && show());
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
    const response = await draftOf(kept).submit(() => sendJson(form.action, draft()));
    location.assign((await response.json()).url);
  });
});
start();
