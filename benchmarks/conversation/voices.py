"""Synthetic speakers: Open JTalk for Japanese and Piper for English. They and their clips are kept in the cache."""

import hashlib
import io
import subprocess
import sys
import wave
from dataclasses import dataclass
from functools import cache
from typing import Any

import numpy as np
from huggingface_hub import hf_hub_download

from app.language import Lang
from app.settings import Settings
from app.speech.audio import Samples, decode

FOLDER = Settings().cache_dir / "benchmark-voices"
_PACKAGES = FOLDER / "packages"
# Viva does not depend on these, so they stay out of its environment. pyopenjtalk imports the last.
_REQUIREMENTS = ("piper-tts==1.8.0", "pyopenjtalk-plus==0.4.1.post10", "sudachipy==0.7.0")
_AUDIBLE = 0.01


class Speaker:
    name: str

    def say(self, text: str) -> Samples:
        """Return `text` as sound, from its first word to its last."""
        clip = FOLDER / "clips" / f"{hashlib.sha256(f'{self} {text}'.encode()).hexdigest()[:20]}.wav"
        if not clip.is_file():
            install_voices()
            output = io.BytesIO()
            with wave.open(output, "wb") as file:
                self._synthesise(text, file)
            clip.write_bytes(output.getvalue())
        samples = decode(clip.read_bytes())
        samples *= 0.7 / np.abs(samples).max()
        audible = np.flatnonzero(np.abs(samples) > _AUDIBLE)
        return samples[audible[0] : audible[-1]]

    def _synthesise(self, text: str, file: wave.Wave_write) -> None:
        raise NotImplementedError


@dataclass(frozen=True)
class Mei(Speaker):
    """Open JTalk's voice. Playing it slower or faster gives the timbre of a larger or smaller speaker."""

    name: str
    timbre: float = 1
    half_tones: float = 0
    speed: float = 1

    def _synthesise(self, text: str, file: wave.Wave_write) -> None:
        reader, engine = _open_jtalk()
        engine.set_speed(self.speed / self.timbre)
        engine.add_half_tone(self.half_tones)
        samples = engine.synthesize(reader.make_label(reader.run_frontend(text)))
        file.setparams((1, 2, round(engine.get_sampling_frequency() * self.timbre), 0, "NONE", ""))
        file.writeframes((samples / np.abs(samples).max() * 30_000).astype("<i2").tobytes())


@dataclass(frozen=True)
class Piper(Speaker):
    name: str
    model: str

    def _synthesise(self, text: str, file: wave.Wave_write) -> None:
        _piper_voice(self.model).synthesize_wav(text, file)


SPEAKERS: dict[Lang, tuple[Speaker, ...]] = {
    "ja": (
        Mei("Mei"),
        Mei("Mei as a man", timbre=0.85, half_tones=-9),
        Mei("Mei, lower and faster", timbre=0.94, half_tones=-4, speed=1.1),
        Mei("Mei, brighter and slower", timbre=1.06, half_tones=-3, speed=0.92),
    ),
    "en": (
        Piper("LJ", "en/en_US/ljspeech/medium/en_US-ljspeech-medium.onnx"),
        Piper("John", "en/en_US/john/medium/en_US-john-medium.onnx"),
    ),
}


def speaker(lang: Lang, number: int) -> Speaker:
    """Return the speakers of a language in turn."""
    return SPEAKERS[lang][number % len(SPEAKERS[lang])]


@cache
def install_voices() -> None:
    (FOLDER / "clips").mkdir(parents=True, exist_ok=True)
    install = [sys.executable, "-m", "uv", "pip", "install", "--quiet", "--no-deps", "--python", sys.executable]
    subprocess.run([*install, "--target", str(_PACKAGES), *_REQUIREMENTS], check=True)
    sys.path.append(str(_PACKAGES))


@cache
def _open_jtalk() -> tuple[Any, Any]:
    import pyopenjtalk  # type: ignore[import-not-found]

    return pyopenjtalk.OpenJTalk(pyopenjtalk.OPEN_JTALK_DICT_DIR), pyopenjtalk.HTSEngine(pyopenjtalk.DEFAULT_HTS_VOICE)


@cache
def _piper_voice(model: str) -> Any:
    from piper import PiperVoice  # type: ignore[import-not-found]

    files = (hf_hub_download("rhasspy/piper-voices", name, local_dir=FOLDER) for name in (model, f"{model}.json"))
    return PiperVoice.load(*files)
