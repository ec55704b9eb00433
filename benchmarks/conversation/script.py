"""What the synthetic candidates say: sentences from the grading sets, and how their technical terms are pronounced."""

import csv
import random
import re
from functools import cache
from pathlib import Path
from typing import NamedTuple

import numpy as np

from app.bank.decks import built_in_decks
from app.grading.answer_file import Answer, read_answers
from app.language import Lang
from app.speech.audio import Samples
from tests.speech.recordings import silence

_DATA = Path(__file__).parents[1] / "grading_data"
_LATIN_WORD = re.compile(r"[./_-]*[A-Za-z][A-Za-z0-9]*(?:[./_-][A-Za-z0-9]+)*")
_ROOM_NOISE = 0.002

with Path(__file__).with_name("readings.tsv").open(encoding="utf-8", newline="") as _table:
    READINGS = {row["written"]: row for row in csv.DictReader(_table, delimiter="\t")}
    """Model-written, without sight of the glossary. A term with no English reading is an ordinary word there."""


class Figure(NamedTuple):
    name: str
    result: str
    is_met: bool


class Sentence(NamedTuple):
    text: str
    lang: Lang
    question: str
    rubric: str

    @property
    def terms(self) -> list[str]:
        return [word for word in _LATIN_WORD.findall(self.text) if word in READINGS and READINGS[word][self.lang]]


@cache
def answers(*sets: str) -> list[Answer]:
    return [each for name in sets for each in read_answers(_DATA / f"{name}.jsonl", built_in_decks(), labelled=True)]


def split_sentences(text: str) -> list[str]:
    return [each.strip() for each in re.split(r"(?<=[。！？])|(?<=[.!?])\s+(?=[A-Z])", text) if each.strip()]


def is_sayable(text: str, lang: Lang) -> bool:
    """Whether the synthesiser knows how to say every word and sign."""
    rest = _LATIN_WORD.sub(
        lambda word: "" if word[0] in READINGS or re.fullmatch("[A-Z]{1,3}", word[0]) else word[0], text
    )
    return not re.search(r"[!-+/:-~]" if lang == "ja" else r"[/_={}<>|`\"]|\s-|\w\.\w", rest)


def sentences(*, tuning: bool) -> list[Sentence]:
    """Return the sayable sentences of the held-out sets, or of the tuning sets, in a fixed random order."""
    pattern = "tuning*.jsonl" if tuning else "held_out*.jsonl"
    found = {
        text: Sentence(text, answer.lang, answer.part.prompt.get(answer.lang), answer.part.rubric_text(answer.lang))
        for answer in answers(*sorted(file.stem for file in _DATA.glob(pattern)))
        for text in split_sentences(answer.text)
        if is_sayable(text, answer.lang)
    }
    return random.Random(0).sample([*found.values()], len(found))


def as_said(text: str, lang: Lang) -> str:
    said = _LATIN_WORD.sub(lambda word: READINGS.get(word[0], {}).get(lang) or word[0], text)
    return said.replace(" ", "").replace("引数", "ヒキスウ") if lang == "ja" else said


def in_a_room(speech: Samples, then_seconds: float) -> Samples:
    """Return the speech with silence around it, and faint noise throughout."""
    samples = np.concatenate([silence(0.5), speech, silence(then_seconds)])
    return samples + np.random.default_rng(0).normal(0, _ROOM_NOISE, len(samples)).astype(np.float32)
