// What this browser can tell of the real interview's checks. What it cannot tell stays unknown.

import { HEARD, NoMicrophone, openMicrophone, showLevel } from "../recorder.js";

const row = (name) => document.getElementById(name);

function note(name, seen) {
  row(name).dataset.seen = row(name).querySelector("input").value = seen;
}

async function listen({ currentTarget: button }) {
  const meter = row("microphone").querySelector("meter");
  try {
    showLevel(await openMicrophone(), meter);
  } catch (error) {
    if (!(error instanceof NoMicrophone)) throw error;
    return note("microphone", "problem");
  }
  button.disabled = true;
  meter.hidden = false;
  note("microphone", "unknown");
  setInterval(() => meter.value > HEARD && note("microphone", "ok"), 50);
}

async function share() {
  const stream = await navigator.mediaDevices.getDisplayMedia({ video: true }).catch(() => null);
  const surface = stream?.getVideoTracks()[0].getSettings().displaySurface;
  stream?.getTracks().forEach((track) => track.stop());
  note("whole_screen", !surface ? "unknown" : surface === "monitor" ? "ok" : "problem");
}

function countMonitors() {
  if ("isExtended" in screen) note("one_monitor", screen.isExtended ? "problem" : "ok");
}

row("microphone").querySelector("button").addEventListener("click", listen);
row("whole_screen").querySelector("button").addEventListener("click", share);
row("whole_screen").querySelector("button").disabled = !navigator.mediaDevices?.getDisplayMedia;
screen.addEventListener?.("change", countMonitors);
countMonitors();
