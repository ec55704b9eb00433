// Holds a conversation: fetches each step, speaks it, listens to the answer and hands that in, until it is sent elsewhere.

import { clock } from "../bench/clock.js";
import { draftOf, keepNewFields } from "../drafts/fields.js";
import * as outbox from "../outbox.js";
import { HEARD, NoMicrophone, openMicrophone, showLevel } from "../recorder.js";
import { keepTrying, send, showProblem, sleep } from "../requests.js";
import { SpokenAnswer } from "./listening.js";
import { allowSpeech, speak } from "./voice.js";

const MARK_POLL_MS = 200;
const READING_MS_PER_CHARACTER = 90;
const byId = (id) => document.getElementById(id);
const room = byId("conversation");
const meter = room.querySelector("meter");
const markMs = () => room.dataset.markSeconds * 1000;
const typedField = () => room.querySelector("textarea");

let microphone = null;
let answer = null;
let acknowledgements = 0;

function showNotice(id, message) {
  byId(id).hidden = !message;
  byId(id).querySelector("p").textContent = message;
}

const showOffline = (error) => showNotice("hearing-notice", `${error.message} ${room.dataset.retrying}`);

/** Resolves to whether the words could be played. If not, they are shown. */
async function say(words) {
  room.dataset.state = "speaking";
  const problem = room.dataset[await speak(words)];
  if (problem && byId("voice-notice").hidden) byId("captions").checked = true;
  showNotice("voice-notice", problem ?? "");
  if (room.dataset.state === "speaking") room.dataset.state = "listening";
  return !problem;
}

const spoken = (selector) => [...byId("step").querySelectorAll(selector)].map((line) => line.dataset.spoken).join("\n");

function remark(cue) {
  const name = cue === "over" && acknowledgements++ % 2 ? "over-too" : cue.replaceAll("_", "-");
  return say((byId("remark").textContent = byId("remark").getAttribute(`data-${name}`)));
}

async function ask(again) {
  if (again) await remark("repeat");
  await say(spoken(again ? ".question" : "[data-spoken]"));
}

async function requestStep(handover) {
  const post = () => send("POST", room.dataset.steps, new URLSearchParams(handover));
  const response = await keepTrying(() => outbox.flush().then(post), showOffline);
  showNotice("hearing-notice", "");
  return response.status === 202 ? null : response.text();
}

async function handIn(outcome) {
  const handover = { answered: byId("step").dataset.id, overlap: answer.overlap, waits: answer.waits };
  if (outcome === "heard") handover.recording = answer.recording.id;
  else await answer.stop();
  const since = performance.now();
  for (;;) {
    const step = await requestStep(handover);
    await answer.stop();
    if (step) return step;
    await sleep(MARK_POLL_MS);
    handover.waits = performance.now() - since < markMs();
  }
}

/** Resolves when what was typed is saved, to false if the candidate must first shorten it or choose between versions. */
function saveTyped() {
  const draft = draftOf(typedField());
  return keepTrying(() => draft.save(), showOffline).then(() => !draft.hasConflict, () => false);
}

async function takeAnswer() {
  const { attempt, seconds } = byId("step").dataset;
  const deadline = performance.now() + seconds * 1000;
  answer = new SpokenAnswer({
    attemptUrl: attempt,
    microphone,
    headphones: byId("headphones").checked,
    ask,
    remark,
    markMs: markMs(),
    isLoud: () => meter.value > HEARD,
    isTyping: () => byId("typing").checked,
    onNotice: (text) => showNotice("hearing-notice", text),
  });
  const timer = setInterval(() => {
    const left = Math.max(deadline - performance.now(), 0) / 1000;
    byId("time-left").textContent = clock(Math.ceil(left));
    if (!left) answer.end("time_up");
  }, 250);
  const outcome = await answer.run();
  clearInterval(timer);
  typedField().readOnly = true;
  if (outcome === "time_up") {
    await answer.stop();
    await remark(outcome);
    // Somebody who has walked away loses this question and no more.
    if (!answer.hasWords && !typedField().value) await waitForAPress();
  }
  room.dataset.state = "thinking";
  await saveTyped();
  return handIn(outcome);
}

function waitForAPress() {
  room.dataset.state = "paused";
  return new Promise((resolve) => byId("go-on").addEventListener("click", resolve, { once: true }));
}

function show(step) {
  byId("step").outerHTML = step;
  byId("remark").textContent = "";
  byId("progress").textContent = byId("step").dataset.label ?? "";
  keepNewFields();
  if (typedField()?.value) byId("typing").checked = true;
}

function goWithoutMicrophone(reason) {
  showNotice("microphone-notice", room.dataset[reason]);
  byId("typing").checked = true;
}

async function listenToMicrophone() {
  try {
    microphone = await openMicrophone();
  } catch (error) {
    if (!(error instanceof NoMicrophone)) throw error;
    return goWithoutMicrophone(error.reason);
  }
  showLevel(microphone, meter);
  // When earphones are taken out, the next question gets the device's own microphone.
  microphone.getTracks()[0].addEventListener("ended", () => goWithoutMicrophone("absent"));
}

// A phone that locks its screen also stops its microphone.
const keepAwake = () => room.hidden || document.hidden || navigator.wakeLock?.request("screen").catch(() => {});

async function converse(button) {
  room.hidden = false;
  room.querySelector("h1").focus();
  keepAwake();
  await listenToMicrophone();
  if (button.form) await keepTrying(() => send("POST", button.formAction, new FormData(button.form)), showOffline);
  show(await requestStep({}));
  while (byId("step").dataset.attempt) {
    if (microphone && !microphone.active) await listenToMicrophone();
    show(await takeAnswer());
  }
  const words = spoken("[data-spoken]");
  if (!(await say(words))) await sleep(words.length * READING_MS_PER_CHARACTER);
  room.dataset.state = "thinking";
  await outbox.flush().catch(() => {}); // The next page sends what is left.
  location.replace(byId("step").dataset.leaveTo);
}

byId("converse")?.addEventListener("click", (event) => {
  event.preventDefault();
  allowSpeech();
  converse(event.currentTarget).catch((error) => {
    if (!error.lasting) throw error;
    showProblem(error.message);
    byId("go-on").addEventListener("click", () => location.reload());
    room.dataset.state = "paused";
  });
});

// Ending the interview closes the answer, so nothing may still be on its way.
addEventListener("submit", async (event) => {
  if (event.defaultPrevented || !room.contains(event.target)) return;
  event.preventDefault();
  await answer?.stop();
  await Promise.allSettled([typedField() && draftOf(typedField()).save(), outbox.flush()]);
  event.target.submit();
});

byId("repeat").addEventListener("click", () => answer?.repeat());
byId("done").addEventListener("click", async () => {
  const pressedFor = answer;
  if (typedField() && (await saveTyped())) pressedFor.end("pressed");
});
byId("typing").addEventListener("change", () => typedField()?.focus());
document.addEventListener("visibilitychange", keepAwake);
for (const box of [byId("headphones"), byId("captions")].filter(Boolean)) {
  box.checked = localStorage.getItem(`viva-${box.id}`) === "true";
  box.addEventListener("change", () => localStorage.setItem(`viva-${box.id}`, box.checked));
}
