"""What Viva makes of sentences that stop halfway: whether it cuts the speaker off, and how it writes their terms."""

import multiprocessing
import os
import random
import re
from collections import Counter
from concurrent.futures import ProcessPoolExecutor
from functools import cache
from typing import NamedTuple

from app.settings import Settings
from app.speech.audio import SAMPLE_RATE
from app.speech.transcriber import Transcriber
from app.speech.transcript import TranscriptProgress
from app.speech.turn_taking import ENDS_THE_ANSWER, cue_for
from benchmarks.conversation.script import READINGS, Figure, Sentence, as_said, in_a_room, sentences
from benchmarks.conversation.voices import install_voices, speaker
from tests.speech.recordings import record

CUT_OFF_TARGET = 0.03
TERMS_TARGET = 0.93
TERMS = 300
MAX_TIMES_EACH = 12  # Or MCP and JSON would be a third of them.
PAUSE_SECONDS = (1.5, 3)
_CHUNK_SECONDS = 0.25
_SHORTEST_WAIT = 0.5  # No answer is over before this much silence.
_WORKERS = 2
# Between two phrases in Japanese, and between any two words in English.
_PLACES = {"ja": re.compile(r"(?<=[ぁ-ん、])\s?(?=[一-龯ァ-ヶA-Za-z])|(?<=、)"), "en": re.compile(" ")}
_LENGTHS = {"ja": range(8, 80), "en": range(15, 140)}
_FILLERS = {"ja": "、えーと", "en": ", um"}
_SHARE_WITH_A_FILLER = 0.2


class HeardClip(NamedTuple):
    words: Sentence
    voice: str
    text: str
    is_cut_off: bool


def _until_the_pause(sentence: Sentence, chance: random.Random) -> Sentence | None:
    """Stop at a random place, among those by which the most terms have been said."""
    text, lang = sentence.text, sentence.lang
    places = [place.start() for place in _PLACES[lang].finditer(text) if place.start() in _LENGTHS[lang]]
    starts = [sentence._replace(text=text[:place].rstrip("、,")) for place in places]
    if not starts:
        return None
    start = chance.choice([each for each in starts if set(each.terms) == set(starts[-1].terms)])
    return start._replace(text=start.text + _FILLERS[lang] * (chance.random() < _SHARE_WITH_A_FILLER))


def chosen_words(count: int, *, tuning: bool) -> list[Sentence]:
    """Return half sentences with `count` terms in all. Those with several come first, since each clip takes time."""
    chance = random.Random(0)
    starts = filter(None, (_until_the_pause(sentence, chance) for sentence in sentences(tuning=tuning)))
    times: Counter[str] = Counter()
    chosen = []
    for start in sorted(dict.fromkeys(starts), key=lambda each: len(set(each.terms)) < 2):
        terms = set(start.terms)
        if terms and times.total() < count and all(times[term] < MAX_TIMES_EACH for term in terms):
            times.update(terms)
            chosen.append(start)
    return chosen


@cache
def _transcriber() -> Transcriber:
    os.environ["OMP_NUM_THREADS"] = "1"  # A process for each core gets through more clips than Whisper's threads do.
    return Transcriber(Settings())


def _hear(number: int, words: Sentence, pause: float) -> HeardClip:
    """Feed in the speech, and then the pause in chunks as a browser does. Any acknowledgement cuts the speaker off."""
    text, lang, question, rubric = words
    voice = speaker(lang, number)
    # The comma keeps the voice from falling as it would at the end of a sentence.
    samples = in_a_room(voice.say(as_said(text, lang) + {"ja": "、", "en": ","}[lang]), pause)
    audio, seconds = record(samples), len(samples) / SAMPLE_RATE
    heard, is_cut_off = TranscriptProgress(), False
    for chunks_left in range(int((pause - _SHORTEST_WAIT) / _CHUNK_SECONDS), -1, -1):
        so_far = audio[: round(len(audio) * (1 - chunks_left * _CHUNK_SECONDS / seconds))]
        heard = _transcriber().advance(
            so_far, lang, heard, final=False, about=question, rubric=rubric, in_conversation=True
        )
        is_cut_off |= cue_for(heard, lang) in ENDS_THE_ANSWER
    return HeardClip(words, voice.name, heard.text, is_cut_off)


@cache
def hear_clips(count: int, *, tuning: bool) -> list[HeardClip]:
    chosen, chance = chosen_words(count, tuning=tuning), random.Random(0)
    pauses = [chance.uniform(*PAUSE_SECONDS) for _ in chosen]
    install_voices()
    with ProcessPoolExecutor(_WORKERS, multiprocessing.get_context("spawn")) as workers:
        return list(workers.map(_hear, range(len(chosen)), chosen, pauses))


def measure_pauses(heard: list[HeardClip]) -> list[Figure]:
    clips = Counter(each.words.lang for each in heard)
    cut_off: Counter[str] = Counter()
    for words, _, text, is_cut_off in heard:
        if is_cut_off:
            cut_off[words.lang] += 1
            print(f"  Cut off after {words.text!r}, heard as {text!r}")
    share = cut_off.total() / len(heard)
    by_language = ", ".join(f"{lang} {cut_off[lang]} of {clips[lang]}" for lang in clips)
    result = f"{share:.1%}: {by_language} (target {CUT_OFF_TARGET:.0%})"
    return [Figure("Answers cut off in a pause", result, share <= CUT_OFF_TARGET)]


def is_written(term: str, text: str) -> bool:
    """Return whether `text` has the term. Capitals count, but for one such as Python that people write both ways."""
    spellings = "|".join(re.escape(each) for each in READINGS if each.lower() == term.lower())
    return bool(re.search(rf"(?<![A-Za-z])(?:{spellings})(?![A-Za-z])", text))


def measure_terms(heard: list[HeardClip]) -> list[Figure]:
    said: Counter[str] = Counter()
    written: Counter[str] = Counter()
    for words, voice, text, _ in heard:
        terms = set(words.terms)
        missed = sorted(term for term in terms if not is_written(term, text))
        said[voice] += len(terms)
        written[voice] += len(terms) - len(missed)
        if missed:
            print(f"  {voice}: missed {missed} in {text}")
    print("  " + "; ".join(f"{name} {written[name]} of {said[name]}" for name in sorted(said)))
    share = written.total() / said.total()
    result = f"{share:.1%}: {written.total()} of {said.total()} (target {TERMS_TARGET:.0%})"
    return [Figure("Terms as written", result, share >= TERMS_TARGET)]
