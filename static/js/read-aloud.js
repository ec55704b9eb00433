// Reads the question aloud.

import { speak } from "./conversation/voice.js";

const panel = document.getElementById("read-aloud");
const readsUnasked = "unasked" in panel.dataset;
const ALWAYS = readsUnasked ? "viva-read-aloud-in-mocks" : "viva-read-aloud";
const always = panel.querySelector("input");

async function read() {
  const outcome = await speak(panel.dataset.words);
  panel.querySelector("[role=status]").textContent = outcome === "noVoice" ? panel.dataset.failed : "";
}

panel.querySelector("button").addEventListener("click", read);
always.addEventListener("change", () => localStorage.setItem(ALWAYS, always.checked));
always.checked = JSON.parse(localStorage.getItem(ALWAYS)) ?? readsUnasked;
if (always.checked) read();
