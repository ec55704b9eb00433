// Holds a conversation: fetches each step, speaks it, listens to the answer and hands that in, until it is sent elsewhere.

import { clock } from "../bench/clock.js";
import { draftOf, keepNewFields } from "../drafts/fields.js";
import * as outbox from "../outbox.js";
import { HEARD, NoMicrophone, openMicrophone, showLevel } from "../recorder.js";
import { keepTrying, makeRequestsUrgent, send, showProblem, sleep, submitAfter } from "../requests.js";
import { SpokenAnswer } from "./listening.js";
import { allowSpeech, speak } from "./voice.js";

const MARK_POLL_MS = 200;
const STEP_TIMEOUT_MS = 30_000;
const PERMISSION_HINT_MS = 2000;
const READING_MS_PER_CHARACTER = 90;
const byId = (id) => document.getElementById(id);
const room = byId("conversation");
const meter = room.querySelector("meter");
const markMs = () => room.dataset.markSeconds * 1000;
const typedField = () => room.querySelector("textarea");

let microphone = null;
let opening = null;
let hideLevel = null;
let isMadeToType = false;
let answer = null;
let acknowledgements = 0;
let isEnding = false;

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

/** Shows the words for a cue, and returns them. */
function showRemark(cue) {
  const name = cue === "over" && acknowledgements++ % 2 ? "over-too" : cue.replaceAll("_", "-");
  return (byId("remark").textContent = byId("remark").getAttribute(`data-${name}`));
}

const remark = (cue) => say(showRemark(cue));
const ask = (again) => say(again ? `${showRemark("repeat")}\n${spoken(".question")}` : spoken(".question"));

/** Sends what is waiting and then `body`, as often as it takes. Once the interview is being ended, it never does. */
function post(url, body) {
  const never = new Promise(() => {});
  const once = () => (isEnding ? never : send("POST", url, body, { signal: AbortSignal.timeout(STEP_TIMEOUT_MS) }));
  return keepTrying(() => outbox.flush().then(once), showOffline);
}

async function requestStep(handover) {
  const response = await post(room.dataset.steps, new URLSearchParams(handover));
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
    introduce: () => say(spoken(".remark")),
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
  isMadeToType ||= !byId("typing").checked;
  byId("typing").checked = true;
}

function goOnWithMicrophone(opened) {
  microphone = opened;
  showNotice("microphone-notice", "");
  if (isMadeToType && !typedField()?.value) byId("typing").checked = false;
  isMadeToType = false;
  hideLevel?.();
  hideLevel = showLevel(microphone, meter);
  answer?.useMicrophone(microphone, byId("headphones").checked);
  // When earphones are taken out, the device's own microphone takes over, and would hear the examiner.
  microphone.getTracks()[0].addEventListener("ended", () => {
    if (byId("headphones").checked) byId("headphones").click();
    listenToMicrophone();
  });
}

async function askForMicrophone() {
  const hint = setTimeout(() => showNotice("microphone-notice", room.dataset.unanswered), PERMISSION_HINT_MS);
  try {
    goOnWithMicrophone(await openMicrophone());
  } catch (error) {
    if (!(error instanceof NoMicrophone)) throw error;
    goWithoutMicrophone(error.reason);
  } finally {
    clearTimeout(hint);
  }
}

const listenToMicrophone = () => (opening ??= askForMicrophone().finally(() => (opening = null)));

// A phone that locks its screen also stops its microphone.
const keepAwake = () => room.hidden || document.hidden || navigator.wakeLock?.request("screen").catch(() => {});

async function converse(button) {
  room.hidden = false;
  room.querySelector("h1").focus();
  keepAwake();
  makeRequestsUrgent();
  // A browser waits for ever for an answer to its question about the microphone.
  await Promise.race([listenToMicrophone(), new Promise((resolve) => byId("typing").addEventListener("change", resolve))]);
  if (button.form) await post(button.formAction, new FormData(button.form));
  show(await requestStep({}));
  while (byId("step").dataset.attempt) {
    if (microphone && !microphone.active) listenToMicrophone();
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
    showProblem(error.message);
    byId("go-on").addEventListener("click", () => location.reload());
    room.dataset.state = "paused";
  });
});

// Ending the interview closes the answer, so nothing may still be on its way.
addEventListener("submit", (event) => {
  if (event.defaultPrevented || !room.contains(event.target)) return;
  isEnding = true;
  room.dataset.state = "thinking";
  submitAfter(event, async () => {
    answer?.end("closed");
    await answer?.stop();
    await Promise.allSettled([typedField() && draftOf(typedField()).save(), outbox.deliver(showOffline)]);
  });
});

byId("repeat").addEventListener("click", () => answer?.repeat());
byId("done").addEventListener("click", async () => {
  const pressedFor = answer;
  if (typedField() && (await saveTyped())) pressedFor.end("pressed");
});
byId("typing").addEventListener("change", ({ target }) => {
  if (target.checked) typedField()?.focus();
  else if (!microphone?.active) listenToMicrophone();
});
document.addEventListener("visibilitychange", keepAwake);
// Headphones are remembered only in this tab: on another day, a tick left over would record the examiner.
for (const [id, storage] of [["headphones", sessionStorage], ["captions", localStorage]]) {
  const box = byId(id);
  if (!box) continue;
  box.checked = storage.getItem(`viva-${id}`) === "true";
  box.addEventListener("change", () => storage.setItem(`viva-${id}`, box.checked));
}
