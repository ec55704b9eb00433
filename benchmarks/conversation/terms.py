"""How many technical terms come out as they are written."""

import re
import time
from collections import Counter
from collections.abc import Iterator

from app.speech.audio import SAMPLE_RATE
from app.speech.transcriber import Transcriber
from benchmarks.conversation.script import READINGS, Figure, Sentence, as_said, in_a_room, sentences
from benchmarks.conversation.voices import speaker
from tests.speech.recordings import record

TARGET = 0.93
TERMS = 300
MAX_TIMES_EACH = 10  # Or MCP and JSON would be a third of them.
_MAX_LENGTH = {"ja": 80, "en": 160}
_MIN_TERMS_IN_A_SENTENCE = 2


def chosen_sentences(count: int, *, tuning: bool) -> Iterator[Sentence]:
    times: Counter[str] = Counter()
    for sentence in sentences(tuning=tuning):
        terms = set(sentence.terms)
        fits = len(terms) >= _MIN_TERMS_IN_A_SENTENCE and len(sentence.text) <= _MAX_LENGTH[sentence.lang]
        if times.total() < count and fits and all(times[term] < MAX_TIMES_EACH for term in terms):
            times.update(terms)
            yield sentence


def is_written(term: str, text: str) -> bool:
    """Capitals count, but for a term such as Python that people write both ways."""
    spellings = "|".join(re.escape(each) for each in READINGS if each.lower() == term.lower())
    return bool(re.search(rf"(?<![A-Za-z])(?:{spellings})(?![A-Za-z])", text))


def measure(transcriber: Transcriber, *, tuning: bool, count: int = TERMS) -> list[Figure]:
    said: Counter[str] = Counter()
    written: Counter[str] = Counter()
    audio_seconds = busy_seconds = 0.0
    for number, sentence in enumerate(chosen_sentences(count, tuning=tuning)):
        voice = speaker(sentence.lang, number)
        samples = in_a_room(voice.say(as_said(sentence.text, sentence.lang)), 0.5)
        audio, started = record(samples), time.process_time()
        text = transcriber.advance(audio, sentence.lang, final=True, about=sentence.question).text
        busy_seconds += time.process_time() - started
        audio_seconds += len(samples) / SAMPLE_RATE
        terms = set(sentence.terms)
        missed = sorted(term for term in terms if not is_written(term, text))
        said[voice.name] += len(terms)
        written[voice.name] += len(terms) - len(missed)
        if missed:
            print(f"  {voice.name}: missed {missed} in {text}")
    print("  " + "; ".join(f"{name} {written[name]} of {said[name]}" for name in sorted(said)))
    print(f"  {busy_seconds / audio_seconds:.2f} s of processor time for each second of audio")
    share = written.total() / said.total()
    result = f"{share:.1%}: {written.total()} of {said.total()} (target {TARGET:.0%})"
    return [Figure("Terms as written", result, share >= TARGET)]
