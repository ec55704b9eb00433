// The examiner during the build. Nothing here moves the focus, so typing in the editor or a terminal goes on.

import { SpokenAnswer } from "../conversation/listening.js";
import { allowSpeech, speak } from "../conversation/voice.js";
import { draftOf } from "../drafts/fields.js";
import { refresh } from "../live.js";
import * as outbox from "../outbox.js";
import { HEARD, NoMicrophone, openMicrophone, showLevel } from "../recorder.js";
import { keepTrying, send, showProblem, sleep } from "../requests.js";

const LOOK_MS = 2000;
const panel = document.getElementById("interruptions");
const said = new Set();
const listeningTo = new Map();
let speaking = Promise.resolve();

const complain = (error) => showProblem(error.message);

async function keepLooking() {
  for (;;) {
    await sleep(LOOK_MS);
    await send("POST", panel.dataset.look).catch(() => {}); // The next look makes up for it.
  }
}

async function handIn(form) {
  await listeningTo.get(form)?.();
  await outbox.flush();
  await draftOf(form.elements.typed).submit(() => send("POST", form.action, new FormData(form)));
  await refresh([panel]);
}

/** Asks aloud and listens. If nothing is heard in time, the microphone closes and the answer can still be typed. */
async function askAloud(form) {
  const microphone = await openMicrophone().catch((error) => {
    if (!(error instanceof NoMicrophone)) throw error;
  });
  if (!microphone) return speak(form.dataset.say);
  const [sign, meter] = [form.querySelector(".listening"), form.querySelector("meter")];
  const hideLevel = showLevel(microphone, meter);
  const answer = new SpokenAnswer({
    attemptUrl: form.dataset.attempt,
    microphone,
    headphones: sessionStorage.getItem("viva-headphones") === "true",
    ask: () => speak(form.dataset.say),
    // Silence gets no remark here: the candidate may be reading the error.
    remark: async (cue) => {
      const words = panel.getAttribute(`data-${cue.replaceAll("_", "-")}`);
      if (words) await speak(words);
    },
    markMs: 0,
    isLoud: () => meter.value > HEARD,
    isTyping: () => document.activeElement === form.elements.typed,
    onNotice: (text) => text && (document.getElementById(form.elements.typed.dataset.status).textContent = text),
  });
  listeningTo.set(form, () => (answer.end("pressed"), answer.stop()));
  const timer = setTimeout(() => answer.end("time_up"), form.dataset.seconds * 1000);
  sign.hidden = false;
  const outcome = await answer.run();
  sign.hidden = true;
  clearTimeout(timer);
  listeningTo.delete(form);
  await answer.stop();
  hideLevel();
  for (const track of microphone.getTracks()) track.stop();
  const ranOutOfTime = outcome === "time_up" && answer.hasWords && document.activeElement !== form.elements.typed;
  if (outcome === "heard" || ranOutOfTime) await keepTrying(() => handIn(form), () => {});
}

function sayWhatIsNew() {
  for (const { id } of panel.querySelectorAll("[data-say]")) {
    if (said.has(id)) continue;
    said.add(id);
    speaking = speaking
      .then(() => {
        const asked = document.getElementById(id);
        return asked?.dataset.say && (asked.dataset.attempt ? askAloud(asked) : speak(asked.dataset.say));
      })
      .catch(complain);
  }
}

// The page has no panel when the workbench cannot open.
if (panel) {
  panel.addEventListener("submit", (event) => {
    event.preventDefault();
    handIn(event.target).catch(complain);
  });
  panel.addEventListener("click", ({ target }) => {
    const url = target.closest("[data-post]")?.dataset.post;
    if (url) send("POST", url).then(() => refresh([panel]), complain);
  });
  if ("handsFree" in panel.dataset) {
    for (const gesture of ["click", "keydown"]) addEventListener(gesture, allowSpeech, { once: true, capture: true });
    document.addEventListener("htmx:after:swap", sayWhatIsNew);
    sayWhatIsNew();
  }
  keepLooking();
}
