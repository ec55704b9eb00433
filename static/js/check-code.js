// One program on the page of a new check: its editor, its uploads, and how Viva will run it.

import { Editor } from "./editor.js";
import { sendJson } from "./check-requests.js";
import { send } from "./requests.js";

const PASTED = "";
const READ_AFTER_MS = 300;

const pathOf = (file) => file.webkitRelativePath || file.name;
const empty = () => ({ entry: PASTED, texts: { [PASTED]: "" }, binaries: {}, suffix: null, folder: null, shared: false });
const namesIn = ({ texts }) => Object.keys(texts).sort();

/** Drops what the server would leave out, so that it is neither counted nor sent. */
function projectFiles(files, { left_out, download_mark, conda_mark, venv_contents }) {
  const venvs = files.filter(({ name }) => name === "pyvenv.cfg").map((file) => pathOf(file).slice(0, -file.name.length));
  const condas = [...new Set(files.map((file) => pathOf(file).split(`/${conda_mark}/`)).filter((parts) => parts.length > 1).map(([folder]) => `${folder}/`))];
  const inVenv = (path) => venvs.some((venv) => path.startsWith(venv) && venv_contents.includes(path.slice(venv.length).split("/")[0]));
  const isLeftOut = (path) => path.endsWith(download_mark) || path.split("/").some((part) => left_out.includes(part));
  return files.filter((file) => ![isLeftOut, inVenv, (path) => condas.some((conda) => path.startsWith(conda))].some((test) => test(pathOf(file))));
}

/** The folders that hold a file, from the project's own down. */
function foldersOf(path) {
  const parts = path.split("/").slice(0, -1);
  return [".", ...parts.map((_, depth) => parts.slice(0, depth + 1).join("/"))];
}

export class CodePanel {
  #section;
  #page;
  #editor;
  #code = empty();
  #shown;
  #marks = [];
  #timer;
  #reads = 0;
  #colouredAs;
  /** The panel of the pair's other half. */
  partner;

  /** `page` gives draft(), changed(), submit(), attempt(action), and the `uploads` limits with their `tooLarge` words. */
  constructor(section, page) {
    this.#section = section;
    this.#page = page;
    this.role = section.dataset.role;
    this.#editor = new Editor(this.#find(".editor"), { onChange: (text) => this.#edit(text), onSubmit: page.submit });
    this.#find("[data-file]").addEventListener("change", ({ target }) => this.#open(target.value));
    this.#find("[data-entry]").addEventListener("change", ({ target }) => this.#choose({ entry: target.value, folder: null }));
    this.#find("[data-folder]").addEventListener("change", ({ target }) => this.#choose({ folder: target.value || null }));
    this.#find("[data-suffix]").addEventListener("change", ({ target }) => {
      this.#code.suffix = target.value || null;
      this.#changed();
    });
    this.#find("[data-clear]").addEventListener("click", ({ target }) => confirm(target.dataset.clear) && this.#replace(empty()));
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

  /** The code that holds this program's files. A client that is `shared` has none of its own. */
  get #project() {
    return this.#code.shared ? this.partner.#code : this.#code;
  }

  get source() {
    return this.#project.texts[this.#code.entry] ?? "";
  }

  /** `marks` are the {file, line} of an earlier check's findings. The server is shown before its client. */
  show(code, marks = []) {
    this.#code = code;
    const pasted = code.entry === PASTED;
    const names = namesIn(this.#project);
    const programs = names.filter((name) => this.#page.uploads.suffixes.some((suffix) => name.toLowerCase().endsWith(suffix)));
    this.#marks = marks.map(({ file, line }) => ({ file: pasted ? PASTED : file, line }));
    this.#find("[data-suffix]").value = code.suffix ?? "";
    this.#find("[data-suffix]").closest("label").hidden = !pasted;
    this.#offer("[data-file]", names, code.entry);
    this.#offer("[data-entry]", programs, code.entry);
    this.#offer("[data-folder]", foldersOf(code.entry), code.folder ?? "");
    this.#find("[data-shared]").hidden = !code.shared;
    this.#find(".editor").hidden = !names.length;
    this.#open([this.#marks[0]?.file, code.entry, names[0]].find((name) => names.includes(name)));
    this.#readSoon(0);
  }

  /** Asks how the code will run. Sending it gives the same answer, so a failure here can be left unsaid. */
  async read() {
    const draft = this.#page.draft();
    for (const role of ["server", "client"]) {
      const isNeeded = role === this.role || this.#code.shared;
      draft[role] = isNeeded ? { ...draft[role], binaries: Object.fromEntries(Object.keys(draft[role].binaries).map((name) => [name, ""])) } : {};
    }
    const turn = ++this.#reads;
    const html = await sendJson(this.#section.dataset.readingUrl, draft).then((response) => response.text()).catch(() => "");
    if (turn !== this.#reads) return;
    this.#find(".reading").innerHTML = html;
    const name = this.#find("[data-name]")?.dataset.name;
    if (this.#code.entry === PASTED && name && name !== this.#colouredAs) this.#editor.colourAs((this.#colouredAs = name));
  }

  #find(selector) {
    return this.#section.querySelector(selector);
  }

  /** Fills a list, after its "automatic" if it has one, and hides it if there is nothing to choose. */
  #offer(selector, names, chosen) {
    const select = this.#find(selector);
    const automatic = [...select.options].filter(({ value, text }) => !value && text);
    select.replaceChildren(...automatic, ...names.map((name) => new Option(name, name)));
    select.value = chosen;
    select.closest("label").hidden = names.length < 2;
  }

  #open(name) {
    this.#shown = this.#colouredAs = name;
    this.#find("[data-file]").value = name;
    const lines = this.#marks.filter(({ file }) => file === name).map(({ line }) => line);
    this.#editor.open(name, this.#project.texts[name], lines);
  }

  #edit(text) {
    const { partner } = this;
    this.#project.texts[this.#shown] = text;
    if (partner.#project === this.#project) {
      if (partner.#shown === this.#shown) partner.#open(this.#shown);
      partner.#readSoon();
    }
    this.#changed();
  }

  #changed() {
    this.#page.changed();
    this.#readSoon();
  }

  #readSoon(ms = READ_AFTER_MS) {
    clearTimeout(this.#timer);
    this.#timer = setTimeout(() => this.read(), ms);
  }

  #choose(choices) {
    this.show(Object.assign(this.#code, choices));
    this.#page.changed();
  }

  /** Puts other code in the editor. `partnerEntry` is the pair's other half, if the same project has it. */
  #replace(code, partnerEntry) {
    const { partner } = this;
    const wasShared = partner.#project === this.#project;
    const isSameProject = String(namesIn(partner.#project)) === String(namesIn(code)) && namesIn(code).length > 1;
    if (partnerEntry && (wasShared || isSameProject || !partner.source.trim())) {
      const entries = { [this.role]: code.entry, [partner.role]: partnerEntry };
      const [server, client] = this.role === "server" ? [this, partner] : [partner, this];
      server.show({ ...code, entry: entries.server });
      client.show({ ...empty(), entry: entries.client, texts: {}, shared: true });
    } else {
      // A client keeps the files that it shared with the server.
      if (partner.#code.shared) partner.show({ ...this.#code, entry: partner.#code.entry, folder: partner.#code.folder });
      this.show(code);
    }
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
    const { partner, ...code } = await (await send("POST", this.#section.dataset.uploadUrl, body)).json();
    this.#replace(code, partner);
  }
}
