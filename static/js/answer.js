// The answer form: its timer, its record button and its submission.

import { hush } from "./conversation/voice.js";
import { draftOf } from "./drafts/fields.js";
import * as outbox from "./outbox.js";
import { NoMicrophone, openMicrophone, record, showLevel } from "./recorder.js";
import { keepTrying, send } from "./requests.js";

const byId = (id) => document.getElementById(id);
const form = byId("answer");
const panel = byId("recorder");
const { typed, seconds } = form.elements;
const draft = draftOf(typed);

function showNotice(id, message) {
  byId(id).hidden = !message;
  byId(id).querySelector("p").textContent = message;
}

draft.about.seconds = seconds.value;
const startedAt = performance.now() - Number(seconds.value) * 1000;
const elapsed = () => (performance.now() - startedAt) / 1000;
setInterval(() => {
  const whole = Math.floor(elapsed());
  seconds.value = draft.about.seconds = whole;
  byId("timer").textContent = `${Math.floor(whole / 60)}:${String(whole % 60).padStart(2, "0")}`;
}, 250);

const showLength = () => (byId("length").textContent = [...typed.value].length.toLocaleString());
typed.addEventListener("input", showLength);
showLength();

let recording = null;

document.addEventListener("outbox:flushed", async () => {
  byId("audio-waiting").hidden = !(await outbox.waitingChunks(form.dataset.attempt));
});

async function recordUntilStopped() {
  showNotice("microphone-problem", "");
  hush();
  const stream = await openMicrophone();
  recording = record(stream, form.dataset.attempt, elapsed().toFixed(1));
  const hideLevel = showLevel(stream, panel.querySelector("meter"));
  // A little early, since the server cuts off anything longer.
  const limit = setTimeout(() => {
    recording.stop();
    showNotice("microphone-problem", panel.dataset.timeUp);
  }, (panel.dataset.mostSeconds - 2) * 1000);
  panel.classList.add("is-recording");
  await recording.ended;
  panel.classList.remove("is-recording");
  clearTimeout(limit);
  hideLevel();
  recording = null;
}

let wantsMicrophone = false;
byId("record").addEventListener("click", async () => {
  if (wantsMicrophone) return recording?.stop();
  wantsMicrophone = true;
  try {
    await recordUntilStopped();
  } catch (error) {
    if (!(error instanceof NoMicrophone)) throw error;
    showNotice("microphone-problem", panel.dataset[error.reason]);
  } finally {
    wantsMicrophone = false;
  }
});

form.addEventListener("submit", async (event) => {
  event.preventDefault();
  if (byId("submit").ariaBusy === "true") return;
  showNotice("answer-problem", "");
  byId("submit").ariaBusy = true;
  try {
    recording?.stop();
    await recording?.ended;
    const response = await keepTrying(
      () => outbox.flush().then(() => draft.submit(() => send("POST", form.action, new FormData(form)))),
      (error) => showNotice("answer-problem", `${error.message} ${form.dataset.retrying}`),
    );
    location.replace(response.url);
  } catch (error) {
    showNotice("answer-problem", error.message);
    byId("submit").ariaBusy = false;
  }
});

typed.addEventListener("keydown", (event) => {
  // Safari reports the Enter that confirms Japanese input only by its key code.
  const composing = event.isComposing || event.keyCode === 229;
  if (event.key === "Enter" && (event.ctrlKey || event.metaKey) && !composing) form.requestSubmit();
});
