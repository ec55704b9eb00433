"""Cut speech at its pauses, into pieces that can be transcribed while more is still to come."""

from collections.abc import Iterator
from typing import NamedTuple

import numpy as np
from faster_whisper.vad import VadOptions, get_speech_timestamps

from app.speech.audio import SAMPLE_RATE, Samples

# Every length here is a count of samples.
_PAUSE = SAMPLE_RATE * 3 // 10
_BREAK = SAMPLE_RATE * 3 // 2  # A pause this long always ends a piece.
_BREAK_IN_CONVERSATION = SAMPLE_RATE // 2  # A short reply may be the whole answer.
_MARGIN = SAMPLE_RATE // 4  # Kept on each side, because the detector misses soft starts and ends.
_MIN_PIECE = SAMPLE_RATE * 4  # Anything shorter waits for more: Whisper needs context.
_MAX_UNBROKEN = SAMPLE_RATE * 10  # Bounds the work that is left when the speaker stops.
_MAX_PIECE = SAMPLE_RATE * 20
_HUSH = SAMPLE_RATE // 10

_DETECTION = VadOptions(min_speech_duration_ms=100, min_silence_duration_ms=200, speech_pad_ms=0)


class SampleRange(NamedTuple):
    start: int
    end: int


class Piece(NamedTuple):
    speech: SampleRange
    cut: SampleRange  # The speech and its margins.


def find_speech(samples: Samples) -> list[SampleRange]:
    found = get_speech_timestamps(samples, _DETECTION) if len(samples) else []
    return [part for span in found for part in _split_unbroken(samples, SampleRange(span["start"], span["end"]))]


def complete_pieces(
    samples: Samples, *, final: bool, in_conversation: bool = False, found: list[SampleRange] | None = None
) -> tuple[list[Piece], int]:
    """The pieces that no later sound can change, and the sample from which to look next time.

    `found` is the result of `find_speech`, if the caller has it.
    """
    spans = find_speech(samples) if found is None else [*found]
    still_speaking = not final and bool(spans) and len(samples) - spans[-1].end < _PAUSE
    waiting = [spans.pop()] if still_speaking else []
    groups = _join(spans)
    next_sound = waiting[0].start if waiting else len(samples)
    if groups and not final:
        last = groups[-1]
        enough = _BREAK_IN_CONVERSATION if in_conversation else _BREAK
        if last.end - last.start < _MIN_PIECE and next_sound - last.end < enough:
            waiting.insert(0, groups.pop())

    pieces = []
    resume = 0
    for speech, following in zip(groups, [*groups[1:], *waiting, None], strict=False):
        limit = (speech.end + following.start) // 2 if following else len(samples)
        cut = SampleRange(max(speech.start - _MARGIN, resume), min(speech.end + _MARGIN, limit))
        pieces.append(Piece(speech, cut))
        resume = cut.end
    if final:
        return pieces, len(samples)
    # Silence is passed over too, but for its end, where a word may be starting.
    return pieces, max(resume, (waiting[0].start if waiting else len(samples)) - _BREAK)


def _split_unbroken(samples: Samples, span: SampleRange) -> Iterator[SampleRange]:
    """Cut speech that has no pause at its quietest moments, which are most likely between words."""
    start = span.start
    while span.end - start > _MAX_UNBROKEN:
        earliest = start + _MIN_PIECE
        energy = np.cumsum(samples[earliest : start + _MAX_UNBROKEN - SAMPLE_RATE] ** 2, dtype=np.float64)
        quietest = earliest + int(np.argmin(energy[_HUSH:] - energy[:-_HUSH])) + _HUSH // 2
        yield SampleRange(start, quietest)
        start = quietest
    yield SampleRange(start, span.end)


def _join(spans: list[SampleRange]) -> list[SampleRange]:
    groups: list[SampleRange] = []
    for span in spans:
        if groups and span.start - groups[-1].end < _BREAK and span.end - groups[-1].start <= _MAX_PIECE:
            groups[-1] = SampleRange(groups[-1].start, span.end)
        else:
            groups.append(span)
    return groups
