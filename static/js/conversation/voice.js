// Speaks with the best of the device's own voices. An online voice would send the text away.

const lang = document.documentElement.lang;
const VOICES_MS = 1000;
const START_MS = 4000;
const MAX_MS_PER_CHARACTER = 400;

// Apple's joke and robot voices. Their names are translated on some systems, and then only Safari's address tells.
const NOVELTY =
  /eloquence|speech\.synthesis\.voice\.(?!alex)|^(albert|bad news|bahh|bells|boing|bubbles|cellos|deranged|good news|hysterical|jester|(pipe )?organ|superstar|trinoids|whisper|wobble|zarvox|fred|junior|kathy|princess|ralph|eddy|flo|grandma|grandpa|reed|rocko|sandy|shelley)\b/i;
const MERITS = [
  [/premium|natural|neural|プレミアム/i, 8],
  [/enhanced|siri|拡張/i, 6],
  [/kyoko|otoya|o-ren|hattori|nanami|ayumi|haruka|ichiro|sayaka|samantha|alex|ava|daniel|karen|zira|david|mark|google/i, 3],
  [/espeak/i, -4],
];

/** The voice to use for `language`, or undefined if none will do. */
export function bestVoice(voices, language) {
  const isNovelty = ({ name, voiceURI }) => NOVELTY.test(name) || NOVELTY.test(voiceURI) || (language === "en" && /^[^ -~]+$/.test(name) && name === voiceURI);
  const merit = (voice) => MERITS.reduce((sum, [sign, worth]) => sum + worth * sign.test(`${voice.name} ${voice.voiceURI}`), +voice.default);
  const usable = voices.filter((voice) => voice.localService && voice.lang.split(/[-_]/)[0] === language && !isNovelty(voice));
  return usable.sort((one, other) => merit(other) - merit(one))[0];
}

let voicesLoaded;

async function findVoice() {
  if (!window.speechSynthesis) return undefined;
  if (!speechSynthesis.getVoices().length) {
    await (voicesLoaded ??= new Promise((resolve) => {
      speechSynthesis.addEventListener("voiceschanged", resolve, { once: true });
      setTimeout(resolve, VOICES_MS);
    }));
  }
  return bestVoice(speechSynthesis.getVoices(), lang);
}

/** Call this directly in a click. Until then, iOS drops all speech and reports nothing. */
export function allowSpeech() {
  window.speechSynthesis?.speak(Object.assign(new SpeechSynthesisUtterance(" "), { volume: 0 }));
}

let speech = new AbortController();

export function hush() {
  speech.abort();
  window.speechSynthesis?.cancel();
}

function utter(sentence, voice, signal) {
  return new Promise((resolve) => {
    let timer;
    const end = (outcome) => {
      clearTimeout(timer);
      utterance.onstart = null; // A late start must not set a timer that would cut off later speech.
      resolve(outcome);
    };
    const giveUpIn = (ms, outcome) => {
      clearTimeout(timer);
      timer = setTimeout(() => {
        speechSynthesis.cancel();
        end(outcome);
      }, ms);
    };
    const utterance = Object.assign(new SpeechSynthesisUtterance(sentence), { voice, lang: voice.lang });
    // Some browsers never report the end.
    utterance.onstart = () => giveUpIn(START_MS + sentence.length * MAX_MS_PER_CHARACTER, "spoken");
    utterance.onend = () => end("spoken");
    utterance.onerror = () => end("muteVoice");
    signal.addEventListener("abort", () => end("hushed"));
    giveUpIn(START_MS, "muteVoice");
    speechSynthesis.speak(utterance);
  });
}

/** Says `text`, in place of anything still being said. Resolves to "spoken", "hushed", "noVoice" or "muteVoice". */
export async function speak(text) {
  if (window.speechSynthesis?.speaking) hush();
  const { signal } = (speech = new AbortController());
  const voice = await findVoice();
  if (!voice) return "noVoice";
  // A sentence at a time, since some voices stop after 14 seconds.
  for (const { segment } of new Intl.Segmenter(lang, { granularity: "sentence" }).segment(text)) {
    const outcome = signal.aborted ? "hushed" : await utter(segment, voice, signal);
    if (outcome !== "spoken") return outcome;
  }
  return "spoken";
}

addEventListener("pagehide", hush);
