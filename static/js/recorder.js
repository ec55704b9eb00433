// The microphone, uploaded a second at a time.

import * as outbox from "./outbox.js";
import { sleep } from "./requests.js";

const CHUNK_MS = 1000;
const QUICK_CHUNK_MS = 200;
/** A level on `showLevel`'s meter that is a voice, and not a quiet room. */
export const HEARD = 0.3;

/** `reason` is "insecure", "denied" or "absent". */
export class NoMicrophone extends Error {
  constructor(reason) {
    super(reason);
    this.reason = reason;
  }
}

export async function openMicrophone() {
  if (!navigator.mediaDevices) throw new NoMicrophone("insecure");
  try {
    return await navigator.mediaDevices.getUserMedia({ audio: { echoCancellation: true } });
  } catch (error) {
    throw new NoMicrophone(["NotFoundError", "NotReadableError"].includes(error.name) ? "absent" : "denied");
  }
}

/** Shows the stream's loudness on a <meter> until the returned function is called. */
export function showLevel(stream, meter) {
  const context = new AudioContext();
  const analyser = context.createAnalyser();
  const samples = new Float32Array(analyser.fftSize);
  context.createMediaStreamSource(stream).connect(analyser);
  const timer = setInterval(() => {
    analyser.getFloatTimeDomainData(samples);
    const decibels = 20 * Math.log10(Math.hypot(...samples) / Math.sqrt(samples.length));
    meter.value = Math.max(0, 1 + decibels / 60);
  }, 60);
  return () => {
    clearInterval(timer);
    context.close();
  };
}

/** Cuts a chunk as soon as the last has arrived. On a slow connection, a steady rate of small ones would fall behind. */
async function sendQuickly(recorder) {
  while (recorder.state !== "inactive") {
    await sleep(QUICK_CHUNK_MS);
    await outbox.flush().catch(() => sleep(CHUNK_MS));
    if (recorder.state === "recording") recorder.requestData();
  }
}

/**
 * Records into the attempt at `attemptUrl`. `ended` resolves when it is stopped, or the microphone is unplugged.
 * With `inConversation`, Viva listens for the answer's end, and the stream stays open for the next one.
 */
export function record(stream, attemptUrl, leadIn, { inConversation = false } = {}) {
  const id = crypto.randomUUID();
  const url = `${attemptUrl}/recordings/${id}`;
  // No format is asked for: each browser's own is the one that works there, and Viva reads them all.
  const recorder = new MediaRecorder(stream, { audioBitsPerSecond: 48_000 });
  const sizes = []; // The bytes so far, after each chunk.
  recorder.ondataavailable = ({ data }) => {
    if (!data.size) return;
    outbox.put(`${url}/chunks/${sizes.length}?lead_in=${leadIn}${inConversation ? "&in_conversation=true" : ""}`, data);
    sizes.push((sizes.at(-1) ?? 0) + data.size);
  };
  const stopped = new Promise((resolve) => (recorder.onstop = resolve));
  if (!inConversation) stopped.then(() => stream.getTracks().forEach((track) => track.stop()));
  const ended = outbox.endWhen(url, stopped);
  recorder.start(CHUNK_MS);
  if (inConversation) sendQuickly(recorder);
  return {
    id,
    url,
    ended,
    sizes,
    pause: () => recorder.state === "recording" && recorder.pause(),
    resume: () => recorder.state === "paused" && recorder.resume(),
    stop: () => recorder.stop(),
  };
}
