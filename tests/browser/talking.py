"""A candidate who talks through Chromium's fake microphone, to an examiner whose voice is written down."""

import wave

import numpy as np

from app.speech.audio import SAMPLE_RATE
from tests.browser.chromium import microphone_file

# The fake microphone plays its file once, when it is opened. So the page gets a stream that stays open, and the device
# is opened anew into that stream for each thing said.
_MICROPHONE = """
const openDevice = navigator.mediaDevices.getUserMedia.bind(navigator.mediaDevices);
let context, line, analyser, device;
navigator.mediaDevices.getUserMedia = async () => {
  if (window.isMicrophoneDenied) throw new DOMException("", "NotAllowedError");
  context = new AudioContext();
  line = context.createMediaStreamDestination();
  analyser = context.createAnalyser();
  const hum = new ConstantSourceNode(context, {offset: 0});
  hum.connect(line);
  hum.start();
  const samples = new Float32Array(analyser.fftSize);
  setInterval(() => {
    analyser.getFloatTimeDomainData(samples);
    if (samples.some((sample) => sample > 0.02)) window.lastSoundAt = performance.now();
  }, 20);
  return line.stream;
};
window.unplugMicrophone = () => {
  const [track] = line.stream.getTracks();
  track.stop();
  track.dispatchEvent(new Event("ended"));
};
window.playMicrophoneFile = async () => {
  device?.getTracks().forEach((track) => track.stop());
  device = await openDevice({audio: {echoCancellation: false, noiseSuppression: false, autoGainControl: false}});
  window.source = context.createMediaStreamSource(device);
  source.connect(line);
  source.connect(analyser);
};
"""
# Headless Chromium has no voices. Like iOS, this one drops speech until a click has started some.
_VOICE = """
window.said = [];
const voices = [
  {name: "Grandma (日本語（日本）)", lang: "ja-JP"},
  {name: "Kyoko", lang: "ja-JP"},
  {name: "Google 日本語", lang: "ja-JP", localService: false, default: true},
  {name: "Samantha", lang: "en-US"},
].map((voice) => ({localService: true, default: false, voiceURI: voice.name, ...voice}));
let isAllowed = false, timer;
window.SpeechSynthesisUtterance = class { constructor(text) { this.text = text; } };
Object.defineProperty(window, "speechSynthesis", {value: {
  getVoices: () => voices,
  cancel: () => clearTimeout(timer),
  speak(utterance) {
    isAllowed ||= window.event?.type === "click";
    if (!isAllowed || !utterance.text.trim()) return;
    const {lastSoundAt} = window;
    said.push({text: utterance.text.trim(), voice: utterance.voice.name, at: performance.now(), lastSoundAt});
    utterance.onstart();
    if (!utterance.text.includes(window.endless)) timer = setTimeout(utterance.onend, window.sentenceMs ?? 400);
  },
}});
"""


class Talker:
    """`page` must come from a browser that was launched in `folder`, with something to say."""

    def __init__(self, page, folder, *, has_voice=True):
        self.page, self._file = page, microphone_file(folder)
        page.add_init_script(f"{{{_MICROPHONE}}}" + f"{{{_VOICE}}}" * has_voice)

    def play(self, *sounds):
        """Starts playing `sounds` into the microphone, whoever is speaking."""
        with wave.open(str(self._file), "wb") as file:
            file.setparams((1, 2, SAMPLE_RATE, 0, "NONE", ""))
            file.writeframes((np.concatenate(sounds) * 32_767).astype("<i2").tobytes())
        self.page.evaluate("playMicrophoneFile()")

    def say(self, *sounds):
        self.page.wait_for_selector("#conversation[data-state=listening]")
        self.play(*sounds)

    def hears(self, words, times=1):
        """Waits until the examiner has begun a sentence with these words in it that many times."""
        heard = "([words, times]) => said.filter(({text}) => text.includes(words)).length >= times"
        self.page.wait_for_function(heard, arg=[words, times], polling=50)

    @property
    def heard(self):
        return self.page.evaluate("said")
