// Asks one question aloud and listens until the answer is over. It needs no particular page.
// Viva decides what the sounds mean (app/speech/turn_taking.py), and this acts on its cues.

import { record } from "../recorder.js";
import { send, sleep } from "../requests.js";
import { hush } from "./voice.js";

const POLL_MS = 150;
const POLL_TIMEOUT_MS = 10_000;
const RETRY_MS = 1000;
/** From the acknowledgement. Speech that resumes within this, or while the mark is awaited, is the same answer. */
const GRACE_MS = 1100;
const MAX_CHUNKS_BEHIND = 2;
/** With headphones, the silence that Viva measures includes the question. */
const THINKING_MS = 10_000;
const ENDINGS = ["over", "gave_up"];

/**
 * One answer. Its options:
 * - `attemptUrl`, and `microphone`, an open stream, or null if the answer can only be typed
 * - `headphones`: record while the examiner speaks, and let the candidate interrupt
 * - `introduce()`, if given, says what comes before the question. A greeting in reply to it is not recorded
 * - `ask(again)` says the question, and `remark(cue)` the words for a cue. Each resolves when it has finished
 * - `markMs`: how long to wait for the mark, on which a probe depends
 * - `isLoud()`: whether the microphone has a sound just now. `isTyping()`: if so, no cue is acted on
 * - `onNotice(text)` is told what keeps Viva from hearing, and "" when that has passed
 */
export class SpokenAnswer {
  recording = null;
  hasWords = false;
  /** Seconds of the recording that ran beside the question. */
  overlap = 0;
  /** Whether the mark is still worth waiting for. */
  waits = true;
  #resolve;
  #outcome = new Promise((resolve) => (this.#resolve = resolve));
  #isOver = false;
  #saying = null;
  #spokeAt = 0;
  #actedOn = "";
  #acknowledgedAt = null;
  #mustHear = null;
  #recordedFrom = null;
  #quietUntil = 0;

  constructor(options) {
    this.options = options;
  }

  /** Resolves to "heard", to "closed" if it was handed in elsewhere, or to the reason given to `end`. */
  async run() {
    await this.#say(async () => {
      await this.options.introduce?.();
      if (this.#isOver) return;
      if (this.options.headphones) this.#record();
      const startedAt = performance.now();
      await this.options.ask(false);
      if (this.options.headphones) this.overlap = (performance.now() - startedAt) / 1000;
    });
    return this.#outcome;
  }

  /** Says the question again. The silence before that does not end the answer. */
  async repeat() {
    if (this.#saying || this.#isOver) return;
    await this.#say(() => this.options.ask(true));
    this.#quietUntil = performance.now() + THINKING_MS;
  }

  /** Goes on with a microphone that has just been allowed, or that takes the place of a lost one. */
  useMicrophone(microphone, headphones) {
    Object.assign(this.options, { microphone, headphones });
    if (!this.#saying) this.#record();
  }

  end(reason) {
    if (this.#isOver) return;
    this.#isOver = true;
    if (this.#saying) hush();
    this.#resolve(reason);
  }

  /** Ends the recording, and resolves once all of it is in the outbox. */
  async stop() {
    this.recording?.stop();
    await this.recording?.ended;
  }

  #record() {
    const { microphone, attemptUrl } = this.options;
    if (this.#isOver || !microphone?.active) return;
    if (microphone === this.#recordedFrom) return this.recording.resume();
    this.#recordedFrom = microphone;
    this.#mustHear = null;
    this.recording = record(microphone, attemptUrl, 0, { inConversation: true });
    this.#listen(this.recording);
  }

  async #say(words) {
    if (!this.options.headphones) this.recording?.pause();
    await (this.#saying = words());
    this.#saying = null;
    this.#spokeAt = performance.now();
    this.#record();
  }

  async #listen(recording) {
    const { onNotice } = this.options;
    const isWanted = () => !this.#isOver && recording === this.recording;
    while (isWanted()) {
      await sleep(POLL_MS);
      try {
        const response = await send("GET", `${recording.url}/cue`, undefined, { signal: AbortSignal.timeout(POLL_TIMEOUT_MS) });
        const heard = await response.json();
        onNotice(heard.notice);
        if (isWanted()) this.#follow(heard);
      } catch (error) {
        if (error.lasting) return this.end("closed");
        onNotice(error.message);
        await sleep(RETRY_MS);
      }
    }
  }

  #follow({ cue, request, last_word_at: lastWordAt, is_marked: isMarked, bytes }) {
    const { ask, remark, headphones, isTyping, markMs } = this.options;
    if (cue === "closed") return this.end(cue);
    if (request && cue !== "speaking" && !this.#actedOn.endsWith(` ${lastWordAt}`)) cue = request;
    this.hasWords ||= lastWordAt > 0;
    if (cue === "speaking" && headphones && this.#saying) hush();
    if (cue === "speaking") this.#quietUntil = 0;
    if (!ENDINGS.includes(cue)) this.#acknowledgedAt = null;
    if (["speaking", "listen"].includes(cue) || this.#saying || isTyping()) return void (this.#mustHear = null);
    if (performance.now() < this.#quietUntil) return;
    if (cue === "encourage" && performance.now() - this.#spokeAt < THINKING_MS) return;

    const key = `${cue} ${lastWordAt}`;
    if (key !== this.#actedOn) {
      if (this.#mayBeOutOfDate(bytes)) return;
      this.#actedOn = key;
      if (ENDINGS.includes(cue)) this.#acknowledgedAt = performance.now();
      return void this.#say(cue === "repeat" ? () => ask(true) : () => remark(cue));
    }
    if (!ENDINGS.includes(cue)) return;
    const waited = performance.now() - (this.#acknowledgedAt ??= performance.now());
    this.waits = waited < markMs;
    if (waited >= GRACE_MS && (isMarked || !this.waits) && !this.#mayBeOutOfDate(bytes)) this.end("heard");
  }

  /** Whether Viva has yet to hear a sound just made, or audio that was held up, as by a lost connection. */
  #mayBeOutOfDate(heardBytes) {
    const { sizes } = this.recording;
    const heardChunks = sizes.filter((size) => size <= heardBytes).length;
    if (this.options.isLoud()) this.#mustHear ??= sizes.length + 2;
    if (sizes.length - heardChunks > MAX_CHUNKS_BEHIND) this.#mustHear ??= sizes.length;
    if (heardChunks < this.#mustHear) return true;
    this.#mustHear = null;
    return false;
  }
}
