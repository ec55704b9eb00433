// The rules by which typed text is kept. Nothing here touches a page, so the tests also run it in Node.
//
// Each field of each tab has its own copy in the browser's storage, until Viva confirms that very text.
// A save lists the versions that it `replaces`: texts that this field has shown. Viva refuses to replace any other.

/** Adds a version. Of a long run of unconfirmed saves, the first and the last are the likeliest to have arrived. */
function withVersion(versions, text) {
  const all = [...new Set([...versions, text])];
  return all.length > 5 ? [...all.slice(0, 3), ...all.slice(-2)] : all;
}

export const randomId = () => crypto.getRandomValues(new Uint32Array(3)).join("-");

/** One user's copies, as one page sees them. `post(copy, options)` sends one, and rejects as `send` of requests.js does. */
export class LocalCopies {
  drafts = new Set();

  constructor(storage, user, post) {
    Object.assign(this, { storage, post, prefix: `viva-text ${user} ` });
  }

  read(id) {
    return JSON.parse(this.storage.getItem(this.prefix + id));
  }

  /** Returns false if the storage is full. */
  write(copy) {
    try {
      this.storage.setItem(this.prefix + copy.id, JSON.stringify(copy));
      return true;
    } catch {
      return false;
    }
  }

  /** Removes a copy, unless its tab has changed it since it was read. */
  remove({ id, text }) {
    if (this.read(id)?.text === text) this.storage.removeItem(this.prefix + id);
  }

  /** The copies of other pages, open or closed, newest first. */
  others() {
    const own = [...this.drafts].map((draft) => draft.id);
    const keys = Object.keys(this.storage).filter((key) => key.startsWith(this.prefix));
    const copies = keys.map((key) => this.read(key.slice(this.prefix.length)));
    return copies.filter((copy) => copy && !own.includes(copy.id)).sort((a, b) => b.editedAt - a.editedAt);
  }

  /** Sends all that is waiting. Rejects while Viva is out of reach. What Viva refuses stays, with the reason. */
  async flush(onSent = () => {}) {
    for (const draft of this.drafts) await draft.save().catch((error) => error.lasting || Promise.reject(error));
    for (const { id } of this.others().reverse()) {
      const copy = this.read(id);
      if (!copy?.url || copy.refusal) continue;
      copy.replaces = withVersion(copy.replaces, copy.text);
      this.write(copy);
      try {
        await this.post(copy);
        this.remove(copy);
      } catch (error) {
        if (!error.lasting) throw error;
        if (this.read(id)?.text === copy.text) this.write({ ...copy, refusal: error.message });
      }
      onSent();
    }
  }
}

/** The text of one field. `about.name` identifies the field, and `about.url`, if it has one, takes its saves. */
export class Draft {
  id = randomId();
  isSaved = true;
  isKept = true;
  /** Other versions, for the user to choose from: Viva's, which has no id, and the copies of other pages. */
  rivals = [];
  onSaved = () => {};
  onFailed = () => {};
  #sending = Promise.resolve();

  /** `saved` is the text that came with the page, and `typed` what the field holds by now. */
  constructor(copies, about, saved, typed = saved) {
    Object.assign(this, { copies, about, text: saved, replaces: [saved] });
    copies.drafts.add(this);
    const found = copies.others().filter(({ name }) => name === about.name);
    // A refused form comes back filled in, and then only its copy knows what the text builds on.
    if (typed !== saved && !found.some(({ text }) => text === typed)) this.edit(typed);
    for (const copy of found) {
      if (this.isSaved && [copy.text, ...copy.replaces].includes(saved)) {
        this.replaces = withVersion(copy.replaces, saved);
        this.edit(copy.text);
      }
      if (copy.text !== this.text) this.rivals.push(copy);
      else if (this.isKept) copies.remove(copy);
    }
  }

  get hasConflict() {
    return this.rivals.some((rival) => !rival.id);
  }

  edit(text) {
    this.#noteOtherSenders();
    // A field that is only kept here needs no copy while it holds what it began with.
    const isSaved = !this.about.url && text === this.replaces[0];
    if (isSaved) this.copies.remove(this.#copy());
    Object.assign(this, { text, isSaved, receipt: null, editedAt: Date.now() });
    this.#keep();
  }

  /** Settles the first rival. `choice` is "this", "other" or "both". */
  choose(choice) {
    const rival = this.rivals.shift();
    this.edit({ this: this.text, other: rival.text, both: `${rival.text}\n${this.text}` }[choice]);
    if (!rival.id) this.replaces = [rival.text];
    this.#keep();
    if (rival.id && this.isKept) this.copies.remove(rival);
  }

  /** Notes that an ordinary form is sending the text. Viva confirms that with `receipt`. */
  expectReceipt(receipt) {
    if (this.about.url) this.edit(this.text);
    this.receipt = receipt;
    this.#keep();
  }

  /** Saves the text if it needs saving, after any save that is under way. */
  save() {
    return this.#inTurn(() => this.saveAtOnce());
  }

  async saveAtOnce(options) {
    if (this.about.url && !this.isSaved && !this.hasConflict) await this.#send((copy) => this.copies.post(copy, options));
  }

  /** Sends the text with another request than its save, such as the one that hands it in. */
  submit(post) {
    return this.#inTurn(() => this.#send(post, { isSubmission: true }));
  }

  #inTurn(action) {
    return (this.#sending = this.#sending.catch(() => {}).then(action));
  }

  async #send(post, { isSubmission } = {}) {
    const { text } = this;
    this.#noteOtherSenders();
    this.replaces = withVersion(this.replaces, text);
    this.#keep();
    let response;
    try {
      response = await post(this.#copy());
    } catch (error) {
      if (error.savedText !== undefined) this.rivals = [{ text: error.savedText }, ...this.rivals.filter(({ id }) => id)];
      this.onFailed(error, isSubmission);
      throw error;
    }
    if (this.about.url) this.replaces = [text];
    this.rivals = this.rivals.filter(({ id }) => id);
    this.isSaved = this.text === text;
    if (this.isSaved) this.copies.remove(this.#copy());
    this.#keep();
    this.onSaved(response);
    return response;
  }

  /** Another page may have sent this copy, or taken it over. */
  #noteOtherSenders() {
    if (!this.isSaved) this.replaces = (this.copies.read(this.id)?.replaces ?? [this.text]).reduce(withVersion, this.replaces);
  }

  #copy() {
    const { id, text, replaces, receipt, editedAt } = this;
    return { ...this.about, id, text, replaces, receipt, editedAt };
  }

  #keep() {
    if (!this.isSaved) this.isKept = this.copies.write(this.#copy());
  }
}
