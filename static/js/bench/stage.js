// Draws a Scene: its file, its terminal and its latest check, all read-only.

import { EditorState } from "../../vendor/codemirror.js";
import "../../vendor/htmx.js";
import { Editor } from "../editor.js";
import { fetchWhole } from "../requests.js";
import { replaceText } from "./replace.js";
import { FONT_SIZE, openScreen } from "./screen.js";
import { drawStrip } from "./strip.js";

const CHECK_POLL_MS = 200;
const RESET = "\x1bc";
const SMALLEST_FONT = 9;
const LETTER_WIDTH = 0.61;

const choose = (all, wanted) => (all.has(wanted) ? wanted : ([...all.keys()].at(0) ?? null));

export class Stage {
  #find;
  #player;
  #editor;
  #screen;
  #shown = { file: null, terminal: null, written: 0, check: null };

  constructor(player) {
    this.#player = player;
    this.#find = (selector) => player.querySelector(selector);
    this.#editor = new Editor(this.#find(".document"), { extensions: [EditorState.readOnly.of(true)] });
    this.#screen = openScreen(this.#find(".screen"), this.#find(".terminal-pane").dataset.name, { disableStdin: true, cursorInactiveStyle: "block" });
    this.#screen.attachCustomKeyEventHandler(() => false);
  }

  draw(scene) {
    const turn = (change) => {
      Object.assign(scene, change);
      this.draw(scene);
    };
    const file = choose(scene.files, scene.file);
    const files = [...scene.files.keys()].map((path) => [path, path]);
    drawStrip(this.#find(".editor-pane .strip"), files, file, { onChoose: (file) => turn({ file }) });
    this.#drawFile(file, scene.files.get(file)?.join("\n") ?? "");

    const tab = choose(scene.terminals, scene.terminal);
    const tabs = [...scene.terminals.keys()].map((each) => [each, `${this.#find(".terminal-pane").dataset.name} ${each}`]);
    drawStrip(this.#find(".terminal-pane .strip"), tabs, tab, { onChoose: (terminal) => turn({ terminal }) });
    this.#drawTerminal(scene.terminals.get(tab));

    if (scene.check !== this.#shown.check) this.#drawCheck((this.#shown.check = scene.check));
  }

  #drawFile(file, text) {
    if (file !== this.#shown.file) return this.#editor.open((this.#shown.file = file) ?? "", text);
    const changed = replaceText(this.#editor, text);
    if (changed === null) return;
    const { view } = this.#editor;
    view.dispatch({ selection: { anchor: changed } });
    // Not scrollIntoView, which would also move the page under its reader.
    const { top, bottom } = view.lineBlockAt(changed);
    const { scrollTop, clientHeight } = view.scrollDOM;
    if (top < scrollTop || bottom > scrollTop + clientHeight) view.scrollDOM.scrollTop = top - clientHeight / 2;
  }

  #drawTerminal(terminal) {
    const { text = "", written = 0, rows = this.#screen.rows, columns = this.#screen.cols } = terminal ?? {};
    const fitting = Math.floor((this.#find(".screens").clientWidth - 32) / columns / LETTER_WIDTH);
    this.#screen.options.fontSize = Math.min(Math.max(fitting, SMALLEST_FONT), FONT_SIZE);
    const resized = rows !== this.#screen.rows || columns !== this.#screen.cols;
    if (resized) this.#screen.resize(columns, rows);
    const missed = written - this.#shown.written;
    if (resized || terminal !== this.#shown.terminal || missed > text.length) this.#screen.write(RESET + text);
    else if (missed) this.#screen.write(text.slice(-missed));
    Object.assign(this.#shown, { terminal, written });
  }

  async #drawCheck(id) {
    const holder = this.#find(".replayed-check");
    if (id === null) return holder.replaceChildren();
    const response = await fetchWhole(`${this.#player.dataset.checks}/${id}`).catch(() => null);
    const text = response?.ok && (await response.text());
    if (id !== this.#shown.check || response?.ok === false) return;
    if (text) await htmx.swap({ text, target: holder, sourceElement: holder, swap: "innerMorph" });
    if (!text || holder.querySelector("[data-running]")) setTimeout(() => id === this.#shown.check && this.#drawCheck(id), CHECK_POLL_MS);
  }
}
