// The microphone, uploaded a second at a time.

import * as outbox from "./outbox.js";

const CHUNK_MS = 1000;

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

/** Records into the attempt at `attemptUrl`. `ended` resolves when it is stopped, or the microphone is unplugged. */
export function record(stream, attemptUrl, leadIn) {
  const url = `${attemptUrl}/recordings/${crypto.randomUUID()}`;
  // No format is asked for: each browser's own is the one that works there, and Viva reads them all.
  const recorder = new MediaRecorder(stream, { audioBitsPerSecond: 48_000 });
  let chunks = 0;
  recorder.ondataavailable = ({ data }) => {
    if (data.size) outbox.put(`${url}/chunks/${chunks++}?lead_in=${leadIn}`, data);
  };
  const stopped = new Promise((resolve) => (recorder.onstop = resolve));
  stopped.then(() => stream.getTracks().forEach((track) => track.stop()));
  const ended = outbox.endWhen(url, stopped);
  recorder.start(CHUNK_MS);
  return { ended, stop: () => recorder.stop() };
}
