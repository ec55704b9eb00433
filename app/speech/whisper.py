"""Run Whisper on one short piece of speech."""

import math
import os
import re
from pathlib import Path

import numpy as np
from faster_whisper import WhisperModel
from faster_whisper.tokenizer import Tokenizer
from faster_whisper.transcribe import get_suppressed_tokens

from app.language import LANGUAGES, Lang
from app.speech.audio import SAMPLE_RATE, Samples

# Whisper was trained on 30 s windows, and pays for all 30 however short the speech. It copes with shorter ones,
# given some silence at the end.
_FULL_WINDOW_SECONDS = 30
_MIN_WINDOW_SECONDS = 10
_TRAILING_SECONDS = 3

# Whisper's own test for a sound that is not speech.
_NO_SPEECH_PROBABILITY = 0.6
_DOUBTFUL_LOG_PROBABILITY = -1.0

_MAX_PROMPT_TOKENS = 223
_MAX_TOKENS_PER_SECOND = 12  # Nobody speaks faster, so a longer output is a loop.
_LOOP = re.compile(r"(.{12,}?)(?:\W*\1)+|(.{2,11}?)(?:\W*\2){3,}")
# What Whisper says when it hears no words: it learnt from subtitled videos.
_SIGN_OFF = re.compile(r"ご視聴(いただき)?ありがとうございま(した|す)。?|Thank(s| you) for watching[.!]?")
_MIN_ECHO_CHARACTERS = 16
_SURE_ECHO_CHARACTERS = 40  # An answer may well open with one long term of the prompt, or two in a row.


def thread_count() -> int:
    """Return how many threads Whisper should use.

    CTranslate2 takes four unless told, which is slow on fewer cores. Zero leaves it to OMP_NUM_THREADS.
    """
    return 0 if "OMP_NUM_THREADS" in os.environ else min(os.cpu_count() or 1, 4)


class Whisper:
    def __init__(self, folder: Path) -> None:
        self._model = WhisperModel(str(folder), device="cpu", compute_type="int8", cpu_threads=thread_count())
        if not self._model.model.is_multilingual:
            raise ValueError("it knows only English; choose a multilingual Whisper")
        self._tokenizers = {lang: Tokenizer(self._model.hf_tokenizer, True, "transcribe", lang) for lang in LANGUAGES}
        english = self._tokenizers["en"]
        # Whisper bans symbols, to keep out notes such as [music]. Names in code need these two.
        wanted = {english.encode(symbol)[0] for symbol in ("/", " /", "_")}
        self._suppressed = sorted(set(get_suppressed_tokens(english, [-1])) - wanted)

    def hear(self, samples: Samples, lang: Lang, prompt: str) -> str:
        """Transcribe `samples`. Whisper takes `prompt` as what was said just before, and follows its spelling."""
        seconds = math.ceil(len(samples) / SAMPLE_RATE)
        window = min(max(seconds + _TRAILING_SECONDS, _MIN_WINDOW_SECONDS), _FULL_WINDOW_SECONDS)
        text = self._decode(samples, lang, prompt, window)
        if _LOOP.search(text) or _echoes(text, prompt):
            text = self._decode(samples, lang, "", _FULL_WINDOW_SECONDS)
        return _SIGN_OFF.sub("", _LOOP.sub(r"\1\2", text)).strip()

    def is_english(self, word: str) -> bool:
        """Whether `word`, in lower case, is common English: Whisper has a single token for each such word."""
        return word.isalpha() and self._model.hf_tokenizer.token_to_id(f"Ġ{word}") is not None

    def _decode(self, samples: Samples, lang: Lang, prompt: str, window: int) -> str:
        tokenizer = self._tokenizers[lang]
        padded = np.pad(samples, (0, window * SAMPLE_RATE - len(samples)))
        features = self._model.feature_extractor(padded, padding=0)
        before = tokenizer.encode(f" {prompt}")[-_MAX_PROMPT_TOKENS:] if prompt else []
        start = self._model.get_prompt(tokenizer, before, without_timestamps=True)
        budget = math.ceil((len(samples) / SAMPLE_RATE + 1) * _MAX_TOKENS_PER_SECOND)
        (result,) = self._model.model.generate(
            self._model.encode(features),
            [start],
            beam_size=1,
            max_length=min(max(len(start) + budget, 2 * budget), self._model.max_length),
            suppress_tokens=self._suppressed,
            return_scores=True,
            return_no_speech_prob=True,
        )
        if result.no_speech_prob > _NO_SPEECH_PROBABILITY and result.scores[0] < _DOUBTFUL_LOG_PROBABILITY:
            return ""
        return str(tokenizer.decode(result.sequences_ids[0])).strip()


def _echoes(text: str, prompt: str) -> bool:
    """Whether `text` opens by reciting the prompt, as Whisper may when it can make nothing out."""
    words, given = (re.sub(r"\W", "", each) for each in (text, prompt))
    return len(words) >= _MIN_ECHO_CHARACTERS and words[:_SURE_ECHO_CHARACTERS] in given
