"""A transcript as far as it has got, and what it shows about the speaker's delivery."""

import re
from collections import Counter
from itertools import pairwise

from pydantic import BaseModel, ConfigDict

from app.language import Lang
from app.speech.phrases import Request

LONG_PAUSE_SECONDS = 3.0
# A rate taken from less speech than this says nothing.
_MIN_SECONDS_FOR_PACE = 3.0

_FILLERS = {
    # あの, その and まあ are fillers only when drawn out or set apart: あの関数 is "that function".
    "ja": re.compile(
        r"え[ーえ]+っ?と|えっと|(?<![ぁ-ん一-龯])え[ーっ]+|うーん|あー+|[あそ]のー+"
        r"|(?:あの|(?<!まあ)まあ|なんか)(?=[、 ])"
    ),
    "en": re.compile(r"\b(?:u+[hm]+|erm?|hm+|(?:you know|i mean)(?=,))\b", re.IGNORECASE),
}
_PACE_UNITS = {"ja": re.compile(r"\w"), "en": re.compile(r"\S+")}


class Segment(BaseModel):
    """Words spoken with no long pause between them. Times are seconds from the start of the recording."""

    model_config = ConfigDict(frozen=True)

    start: float
    end: float
    text: str


class Aside(BaseModel):
    """A request to the examiner, which is no part of the answer."""

    model_config = ConfigDict(frozen=True)

    end: float
    request: Request


class TranscriptProgress(BaseModel):
    """Everything heard in a recording's first `seconds`."""

    model_config = ConfigDict(frozen=True)

    seconds: float = 0.0
    segments: tuple[Segment, ...] = ()

    # Only in a conversation.
    asides: tuple[Aside, ...] = ()
    wordless_at: float = 0.0  # The end of the last speech in which no word was heard. Whisper drops fillers.
    listened: float = 0.0  # How long the recording was when it was last looked at.
    listened_bytes: int = 0
    is_speaking: bool = False  # It then ended in speech that was not transcribed yet.

    @property
    def last_word_at(self) -> float:
        return max((each.end for said in (self.segments, self.asides) for each in said[-1:]), default=0.0)

    @property
    def open_request(self) -> Request | None:
        """The request that was the last thing said."""
        return self.asides[-1].request if self.asides and self.asides[-1].end == self.last_word_at else None

    @property
    def text(self) -> str:
        text = ""
        for segment in self.segments:
            needs_space = text and text[-1].isascii() and segment.text[:1].isascii()
            text += f" {segment.text}" if needs_space else segment.text
        return text


class Pause(BaseModel):
    start: float
    seconds: float


class Delivery(BaseModel):
    """How an answer was spoken. None of it affects a mark."""

    seconds_to_first_word: float
    pace: int | None  # A minute's characters in Japanese, or words in English, leaving out long pauses.
    long_pauses: list[Pause]
    fillers: dict[str, int]  # Whisper leaves many out, so these counts are a lower bound.


def delivery(progress: TranscriptProgress, lang: Lang) -> Delivery | None:
    """Measure pace, pauses and fillers. Return None if no word was heard."""
    segments = progress.segments
    if not segments:
        return None
    gaps = (Pause(start=before.end, seconds=round(after.start - before.end, 2)) for before, after in pairwise(segments))
    long_pauses = [gap for gap in gaps if gap.seconds >= LONG_PAUSE_SECONDS]
    speaking = segments[-1].end - segments[0].start - sum(pause.seconds for pause in long_pauses)
    units = len(_PACE_UNITS[lang].findall(progress.text))
    return Delivery(
        seconds_to_first_word=segments[0].start,
        pace=round(units * 60 / speaking) if speaking >= _MIN_SECONDS_FOR_PACE else None,
        long_pauses=long_pauses,
        fillers=Counter(filler.lower() for filler in _FILLERS[lang].findall(progress.text)),
    )
