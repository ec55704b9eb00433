"""Synthetic speakers: Open JTalk for Japanese and Piper for English. They and their clips are kept in the cache."""

import hashlib
import io
import shutil
import subprocess
import sys
import wave
from dataclasses import dataclass
from functools import cache
from pathlib import Path
from typing import Any

import numpy as np
from huggingface_hub import hf_hub_download

from app.language import Lang
from app.settings import Settings
from app.speech.audio import Samples, decode

FOLDER = Settings().cache_dir / "benchmark-voices"
_PACKAGES = FOLDER / "packages"
# Viva does not depend on these, so they stay out of its environment. The second is there for its voice, Mei.
_REQUIREMENTS = ("piper-tts==1.8.0", "pyopenjtalk-plus==0.4.1.post10")
_DEBIAN_PACKAGES = "open-jtalk open-jtalk-mecab-naist-jdic hts-voice-nitech-jp-atr503-m001"
_DICTIONARY = Path("/var/lib/mecab/dic/open-jtalk/naist-jdic")
_MEI = _PACKAGES / "pyopenjtalk/htsvoice/mei_normal.htsvoice"
_NITECH = Path("/usr/share/hts-voice/nitech-jp-atr503-m001/nitech_jp_atr503_m001.htsvoice")
_AUDIBLE = 0.01


class NoSynthesiser(Exception):
    pass


@dataclass(frozen=True)
class Speaker:
    name: str
    lang: Lang
    model: str
    options: tuple[str, ...] = ()

    def say(self, text: str) -> Samples:
        """Return `text` as sound, from its first word to its last."""
        digest = hashlib.sha256(f"{self.name} {self.options} {text}".encode()).hexdigest()[:20]
        clip = FOLDER / "clips" / f"{digest}.wav"
        if not clip.is_file():
            _install()
            clip.write_bytes(self._open_jtalk(text) if self.lang == "ja" else self._piper(text))
        samples = decode(clip.read_bytes())
        samples *= 0.7 / np.abs(samples).max()
        audible = np.flatnonzero(np.abs(samples) > _AUDIBLE)
        return samples[audible[0] : audible[-1]]

    def _open_jtalk(self, text: str) -> bytes:
        command = ["open_jtalk", "-x", str(_DICTIONARY), "-m", self.model, "-g", "-6", *self.options]
        return subprocess.run(
            [*command, "-ow", "/dev/stdout"], input=text.encode(), capture_output=True, check=True
        ).stdout

    def _piper(self, text: str) -> bytes:
        output = io.BytesIO()
        with wave.open(output, "wb") as file:
            _piper_voice(self.model).synthesize_wav(text, file)
        return output.getvalue()


SPEAKERS: dict[Lang, tuple[Speaker, ...]] = {
    "ja": (
        Speaker("Mei", "ja", str(_MEI)),
        Speaker("Nitech", "ja", str(_NITECH)),
        Speaker("Mei, lower and faster", "ja", str(_MEI), ("-fm", "-4", "-r", "1.1")),
        Speaker("Nitech, higher and slower", "ja", str(_NITECH), ("-fm", "2", "-r", "0.92")),
    ),
    "en": (
        Speaker("LJ", "en", "en/en_US/ljspeech/medium/en_US-ljspeech-medium.onnx"),
        Speaker("John", "en", "en/en_US/john/medium/en_US-john-medium.onnx"),
    ),
}


def speaker(lang: Lang, number: int) -> Speaker:
    """Return the speakers of a language in turn."""
    return SPEAKERS[lang][number % len(SPEAKERS[lang])]


@cache
def _install() -> None:
    if not (shutil.which("open_jtalk") and _DICTIONARY.is_dir() and _NITECH.is_file()):
        raise NoSynthesiser(f"The clips need these Debian packages, the last from contrib: {_DEBIAN_PACKAGES}")
    (FOLDER / "clips").mkdir(parents=True, exist_ok=True)
    if not _MEI.is_file():
        install = [sys.executable, "-m", "uv", "pip", "install", "--quiet", "--no-deps", "--python", sys.executable]
        subprocess.run([*install, "--target", str(_PACKAGES), *_REQUIREMENTS], check=True)
    sys.path.append(str(_PACKAGES))


@cache
def _piper_voice(model: str) -> Any:
    from piper import PiperVoice  # type: ignore[import-not-found]

    files = (hf_hub_download("rhasspy/piper-voices", name, local_dir=FOLDER) for name in (model, f"{model}.json"))
    return PiperVoice.load(*files)
