// The examiner's console: its buttons and their keys.

import { draftOf } from "../drafts/fields.js";
import { isTextEntry, refresh, reload } from "../live.js";
import { hideProblem, send, showProblem } from "../requests.js";
import "./countdown.js";

const desk = document.getElementById("desk");
const { live, key } = desk.dataset;
let { latest } = desk.dataset;

// Which turn is shown is this page's choice, so the server's copy of the address must not replace it.
htmx.config.morphIgnore.push("data-live");

function show(turnId) {
  desk.dataset.live = turnId ? `${live}?item=${turnId}` : live;
  return refresh([desk]);
}

// One at a time, each on the page that the one before left, so that quick keys mean what they seem to.
let doing = Promise.resolve();
function inTurn(act) {
  doing = doing.then(act).catch((error) => showProblem(error.message));
}

async function post(url, body) {
  await send("POST", url, new URLSearchParams(body));
  hideProblem();
  await refresh([desk]);
}

async function press({ dataset, name, value }) {
  if (!dataset.confirm || confirm(dataset.confirm)) await post(dataset.post, name ? { [name]: value } : {});
}

desk.addEventListener("click", ({ target, detail }) => {
  const button = target.closest("[data-post], [data-show]");
  if (!button || (detail > 1 && button.matches(".primary"))) return;
  const { name, value, dataset } = button.cloneNode();
  inTurn(() => (dataset.show ? show(dataset.show) : press({ dataset, name, value })));
});

function overrule(control) {
  const judgement = control.type === "checkbox" && !control.checked ? "" : control.value;
  if (control.dataset.overrule) inTurn(() => post(control.dataset.overrule, { judgement }));
}

desk.addEventListener("change", ({ target }) => overrule(target));
// On a slow line, a choice can be made before this script has arrived.
for (const control of desk.querySelectorAll("[data-overrule]")) {
  const isChanged = control.options ? !control.selectedOptions[0].defaultSelected : control.checked !== control.defaultChecked;
  if (isChanged) overrule(control);
}

function step(by) {
  const turns = [...desk.querySelectorAll("[data-show]")];
  const neighbour = turns[turns.findIndex((turn) => turn.ariaCurrent) + by];
  return neighbour && show(neighbour.dataset.show);
}

document.addEventListener("keydown", (event) => {
  // Safari reports a key that belongs to Japanese input only by its key code.
  if (event.isComposing || event.keyCode === 229) return;
  const isTyping = isTextEntry(event.target) || event.target.closest("select, .player");
  if (isTyping && event.key === "Escape") return event.target.blur();
  if (isTyping || event.repeat || event.ctrlKey || event.metaKey || event.altKey) return;
  // Shift turns a digit into a sign, and which sign depends on the keyboard.
  const name = (event.shiftKey ? "Shift+" : "") + (event.code.match(/^(?:Digit|Numpad)(\d)$/)?.[1] ?? event.key.toUpperCase());
  if (name === "J" || name === "K") return inTurn(() => step(name === "J" ? 1 : -1));
  inTurn(() => {
    const button = desk.querySelector(`[aria-keyshortcuts="${CSS.escape(name)}"]`);
    return button && press(button);
  });
});

document.getElementById("own-question")?.addEventListener("submit", (event) => {
  event.preventDefault();
  const form = event.target;
  inTurn(async () => {
    if (!form.elements.words.value) return;
    await draftOf(form.elements.words).submit(() => post(form.action, new FormData(form)));
    form.reset();
    document.activeElement.blur();
  });
});

document.addEventListener("htmx:after:swap", () => {
  if (desk.dataset.key !== key) reload();
  if (desk.dataset.latest === latest) return;
  latest = desk.dataset.latest;
  if (desk.dataset.live !== live) show(null);
});
