// How a project looked at one point of its timeline.

const SCROLLBACK = 200_000;

export class Scene {
  /** How many entries have been played. */
  played = 0;
  files = new Map();
  terminals = new Map();
  file = null;
  terminal = null;
  check = null;
  paste = null;
  #words;

  /** `words` holds what is shown where output was `skipped`, and where a recording was `paused`, `resumed` or `ended`. */
  constructor(words) {
    this.#words = words;
  }

  play(entry) {
    this.played++;
    switch (entry.kind) {
      case "started":
        return this.terminals.clear();
      case "erased":
        this.files.clear();
        return this.terminals.clear();
      case "joined":
        this.terminals.set(entry.tab, { text: "", written: 0, isOwn: true });
        return (this.terminal = entry.tab);
      case "paused":
        return this.#write(this.terminals.get(entry.tab), this.#banner(entry.paused ? "paused" : "resumed"));
      case "opened":
        return (this.file = entry.path);
      case "edit": {
        const lines = this.files.get(entry.path) ?? [];
        return this.files.set(entry.path, [...lines.slice(0, entry.start), ...entry.lines, ...lines.slice(entry.start + entry.removed)]);
      }
      case "removed":
        return this.files.delete(entry.path);
      case "pasted":
        return (this.paste = entry);
      case "resized":
        if (!this.terminals.has(entry.tab)) this.terminals.set(entry.tab, { text: "", written: 0 });
        return Object.assign(this.terminals.get(entry.tab), { rows: entry.rows, columns: entry.columns });
      case "keys":
      case "ran":
        return (this.terminal = entry.tab);
      case "output":
        return this.#write(this.terminals.get(entry.tab), (entry.skipped ? this.#banner("skipped") : "") + entry.text);
      case "closed":
        // People leave their own shell when they finish, and the replay should not end on an empty screen.
        if (this.terminals.get(entry.tab)?.isOwn) return this.#write(this.terminals.get(entry.tab), this.#banner("ended"));
        return this.terminals.delete(entry.tab);
      case "checked":
        return (this.check = entry.check_id);
    }
  }

  #banner(name) {
    return `\r\n\x1b[0;7m ${this.#words[name]} \x1b[0m\r\n`;
  }

  #write(terminal, text) {
    if (!terminal) return;
    terminal.written += text.length;
    terminal.text += text;
    if (terminal.text.length > 2 * SCROLLBACK) terminal.text = terminal.text.slice(-SCROLLBACK);
  }
}
