// The live check's panel.

import { refresh } from "../live.js";
import { send } from "../requests.js";

export function setUpCheck(form, socket, saved) {
  const problem = form.querySelector("[role=alert]");
  const start = form.querySelector("button");

  function showOptions() {
    for (const option of form.querySelectorAll("[data-shown-for]")) {
      option.hidden = !option.dataset.shownFor.split(" ").includes(form.elements.subject.value);
    }
  }

  socket.on("folder", ({ files }) => {
    const programs = Object.keys(files).filter((path) => form.dataset.suffixes.split(" ").some((suffix) => path.endsWith(suffix))).sort();
    for (const select of [form.elements.server, form.elements.client]) {
      const chosen = select.value;
      select.replaceChildren(select.options[0], ...programs.map((path) => new Option(path, path)));
      select.value = programs.includes(chosen) ? chosen : "";
    }
  });

  form.addEventListener("change", showOptions);
  form.addEventListener("submit", async (event) => {
    event.preventDefault();
    if (start.disabled) return;
    start.disabled = start.ariaBusy = problem.hidden = true;
    try {
      await saved();
      await send("POST", form.action, new FormData(form));
      await refresh([document.getElementById("latest-check")]);
      document.dispatchEvent(new CustomEvent("bench:check"));
    } catch (error) {
      problem.textContent = error.message;
      problem.hidden = false;
    }
    start.disabled = start.ariaBusy = false;
  });
  showOptions();
}
