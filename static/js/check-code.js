// One program on the page of a new check: its editor, its uploads, and how Viva will run it.

import { Editor } from "./editor.js";
import { sendJson } from "./check-requests.js";
import { send } from "./requests.js";

const PASTED = "";
const READ_AFTER_MS = 300;
const SAMPLE_CHARS = 20_000;

const pathOf = (file) => file.webkitRelativePath || file.name;

/** Drops what the server would leave out, so that it is neither counted nor sent. */
function projectFiles(files, { left_out, download_mark, venv_contents }) {
  const venvs = files.filter(({ name }) => name === "pyvenv.cfg").map((file) => pathOf(file).slice(0, -file.name.length));
  const inVenv = (path) => venvs.some((venv) => path.startsWith(venv) && venv_contents.includes(path.slice(venv.length).split("/")[0]));
  const isLeftOut = (path) => path.endsWith(download_mark) || path.split("/").some((part) => left_out.includes(part));
  return files.filter((file) => !isLeftOut(pathOf(file)) && !inVenv(pathOf(file)));
}

export class CodePanel {
  #section;
  #page;
  #editor;
  #code;
  #shown;
  #marks = [];
  #timer;
  #reads = 0;

  /** `page` gives choices(), changed(), submit(), attempt(action), and the `uploads` limits with their `tooLarge` words. */
  constructor(section, page) {
    this.#section = section;
    this.#page = page;
    this.role = section.dataset.role;
    this.#editor = new Editor(this.#find(".editor"), {
      onChange: (text) => {
        this.#code.texts[this.#shown] = text;
        this.#changed();
      },
      onSubmit: page.submit,
    });
    this.#find("[data-file]").addEventListener("change", ({ target }) => this.#open(target.value));
    this.#find("[data-suffix]").addEventListener("change", ({ target }) => {
      this.#code.suffix = target.value || null;
      this.#changed();
    });
    this.#find("[data-clear]").addEventListener("click", ({ target }) => {
      if (confirm(target.dataset.clear)) this.#replace({ entry: PASTED, texts: { [PASTED]: "" }, binaries: {}, suffix: null });
    });
    for (const input of section.querySelectorAll("[data-upload]")) {
      input.addEventListener("change", () => {
        const files = [...input.files];
        input.value = "";
        if (files.length) page.attempt(() => this.#upload(files));
      });
    }
  }

  get code() {
    return this.#code;
  }

  /** `marks` are the {file, line} of an earlier check's findings. */
  show(code, marks = []) {
    const pasted = code.entry === PASTED;
    const names = Object.keys(code.texts).sort();
    this.#code = code;
    this.#marks = marks.map(({ file, line }) => ({ file: pasted ? PASTED : file, line }));
    this.#find("[data-suffix]").value = code.suffix ?? "";
    this.#find("[data-suffix]").closest("label").hidden = !pasted;
    this.#find("[data-file]").replaceChildren(...names.map((name) => new Option(name, name)));
    this.#find("[data-file]").closest("label").hidden = names.length < 2;
    this.#find(".editor").hidden = !names.length;
    this.#open([this.#marks[0]?.file, code.entry, names[0]].find((name) => names.includes(name)));
    this.read();
  }

  /** Asks how the code will run. Sending it gives the same answer, so a failure here can be left unsaid. */
  async read() {
    const { entry, texts, suffix } = this.#code;
    const code = { entry, suffix, texts: { [entry]: texts[entry]?.slice(0, SAMPLE_CHARS).toWellFormed() ?? "" } };
    const turn = ++this.#reads;
    const asking = sendJson(this.#section.dataset.readingUrl, { ...this.#page.choices(), [this.role]: code });
    const html = await asking.then((response) => response.text()).catch(() => "");
    if (turn !== this.#reads) return;
    const before = this.#find("[data-name]")?.dataset.name;
    this.#find(".reading").innerHTML = html;
    const name = this.#find("[data-name]")?.dataset.name;
    if (entry === PASTED && name && name !== before) this.#editor.colourAs(name);
  }

  #find(selector) {
    return this.#section.querySelector(selector);
  }

  #open(name) {
    this.#shown = name;
    this.#find("[data-file]").value = name;
    if (name === PASTED) this.#find(".reading").replaceChildren();
    const lines = this.#marks.filter(({ file }) => file === name).map(({ line }) => line);
    this.#editor.open(name, this.#code.texts[name], lines);
  }

  #changed() {
    this.#page.changed();
    clearTimeout(this.#timer);
    this.#timer = setTimeout(() => this.read(), READ_AFTER_MS);
  }

  #replace(code) {
    this.show(code);
    this.#page.changed();
  }

  async #upload(files) {
    const { uploads, tooLarge } = this.#page;
    const kept = projectFiles(files, uploads);
    const isZip = kept.length === 1 && /\.zip$/i.test(kept[0].name);
    const size = kept.reduce((sum, file) => sum + file.size, 0);
    if (kept.length > uploads.files || size > (isZip ? uploads.zip_megabytes * 2 ** 20 : uploads.bytes)) throw new Error(tooLarge);
    const body = new FormData();
    for (const file of kept) body.append("files", file, pathOf(file));
    const response = await send("POST", this.#section.dataset.uploadUrl, body);
    this.#replace(await response.json());
  }
}
