from collections.abc import Iterable
from datetime import datetime
from enum import StrEnum
from typing import Any, NamedTuple, Protocol, TypeVar

from pydantic import BaseModel
from sqlalchemy import Column, Index, LargeBinary, String, false, true
from sqlmodel import Field, Relationship, SQLModel

from app.bank.schema import Choice, Part, Point
from app.db import Validated, enum_column, imported_column, new_id, now
from app.grading.grade import PASS_SCORE, PointMark, deciding_point, score
from app.language import Lang, Text
from app.speech.transcript import Delivery, TranscriptProgress, delivery


def _owned(order_by: str) -> Any:
    options = {"lazy": "raise", "order_by": order_by, "cascade": "all, delete-orphan", "passive_deletes": True}
    return Relationship(sa_relationship_kwargs=options)


class Source(StrEnum):
    """Who gave a mark."""

    SELF = "self"
    LOCAL = "local"
    CLAUDE = "claude"
    EXAMINER = "examiner"
    """Another person: the examiner of a mock interview, or a member of the candidate's group."""
    KEY = "key"
    """The answer key of a multiple-choice question."""
    IMPORTED = "imported"
    """It came from an export, which anyone can edit. `Mark.imported_source` has who is said to have given it."""


class _Sourced(Protocol):
    @property
    def source(self) -> Source: ...

    @property
    def given_as(self) -> Source: ...


_AnyMark = TypeVar("_AnyMark", bound=_Sourced)
_PRECEDENCE = {
    Source.EXAMINER: 3,
    Source.KEY: 2,
    Source.SELF: 1,
    Source.CLAUDE: 0,
    Source.LOCAL: 0,
    Source.IMPORTED: -1,
}


def mark_that_counts(marks: Iterable[_AnyMark]) -> _AnyMark | None:
    """Choose among an answer's marks, given oldest first.

    Another person overrules the candidate, who overrules a model but not an answer key. Among equals the latest wins.
    Any mark given here overrules imported ones, which rank among themselves as they did where they were given.
    """
    return max(
        reversed([*marks]), key=lambda mark: (_PRECEDENCE[mark.source], _PRECEDENCE[mark.given_as]), default=None
    )


class QuestionKey(NamedTuple):
    """Identifies what an attempt answers."""

    deck: str
    question: str
    part: int = 0


class Reply(BaseModel):
    """What the candidate said when asked about a doubtful point or, in a conversation, a missed one."""

    point_id: str
    prompt: Text
    text: str
    lang: Lang
    quote: str | None = None
    """The words of `text` that settled the point."""


class Mark(SQLModel, table=True):
    """One judgement of an answer. Marks are added, and their points never change."""

    id: int | None = Field(default=None, primary_key=True)
    attempt_id: str = Field(foreign_key="attempt.id", ondelete="CASCADE", index=True)
    revision: int
    """The attempt's revision that was judged."""
    text: str
    """The words that were judged."""
    source: Source = Field(sa_type=enum_column(Source))
    imported_source: Source | None = Field(default=None, sa_type=enum_column(Source))
    version: str = ""
    """The grader's version, or the examiner's name."""
    examiner_id: str | None = Field(default=None, foreign_key="user.id", ondelete="SET NULL")
    points: list[PointMark] = Field(sa_column=Column(Validated(list[PointMark]), nullable=False))
    score: int
    settled: bool = Field(default=True, sa_column_kwargs={"server_default": true()})
    """False while pass or fail depends on a doubtful point. The score is then a guess, and counts towards nothing."""
    withdrawn: bool = Field(default=False, sa_column_kwargs={"server_default": false()})
    """The candidate took their own mark back, corrected a reply that this mark rested on, or went on speaking."""
    replies: list[Reply] = Field(
        default_factory=list, sa_column=Column(Validated(list[Reply]), nullable=False, server_default="[]")
    )
    probe: str | None = None
    coaching: str | None = None
    fallback_reason: str | None = None
    cost_usd: float = 0
    created_at: datetime = Field(default_factory=now, index=True)

    @property
    def given_as(self) -> Source:
        """Its source where it was first given. Use it to show a mark, and never to trust one."""
        return self.imported_source or self.source

    @property
    def passed(self) -> bool:
        return self.score >= PASS_SCORE

    @property
    def by_point(self) -> dict[str, PointMark]:
        return {point.id: point for point in self.points}


class RecordingState(StrEnum):
    OPEN = "open"
    FINISHED = "finished"
    TRANSCRIBED = "transcribed"
    UNREADABLE = "unreadable"


class Recording(SQLModel, table=True):
    """One stretch of speech. An answer has several if the candidate stopped and went on."""

    id: str = Field(primary_key=True)
    attempt_id: str = Field(foreign_key="attempt.id", ondelete="CASCADE", index=True)
    state: RecordingState = Field(default=RecordingState.OPEN, sa_type=enum_column(RecordingState))
    media_type: str
    lang: Lang = Field(sa_type=String)
    lead_in: float
    """Seconds from getting the question to starting to record. Negative if recording began while it was spoken."""
    in_conversation: bool = Field(default=False, sa_column_kwargs={"server_default": false()})
    """Viva is listening for the answer's end, so every pause is transcribed at once."""
    seconds: float | None = None
    transcript: TranscriptProgress = Field(
        default_factory=TranscriptProgress, sa_column=Column(Validated(TranscriptProgress), nullable=False)
    )
    """As the model heard it. A correction goes on the attempt."""
    audio_deleted: bool = False
    """Its transcript stays."""
    created_at: datetime = Field(default_factory=now)

    @property
    def delivery(self) -> Delivery | None:
        return delivery(self.transcript, self.lang)


class AudioChunk(SQLModel, table=True):
    """A piece of a recording, exactly as the browser sent it."""

    __tablename__ = "audio_chunk"

    recording_id: str = Field(foreign_key="recording.id", ondelete="CASCADE", primary_key=True)
    number: int = Field(primary_key=True)
    data: bytes = Field(sa_type=LargeBinary)


class Playback(SQLModel, table=True):
    """A finished recording in a form that every browser can play and seek in."""

    recording_id: str = Field(foreign_key="recording.id", ondelete="CASCADE", primary_key=True)
    media_type: str
    data: bytes = Field(sa_type=LargeBinary)


class Kind(StrEnum):
    PRACTICE = "practice"
    PROBE = "probe"
    """A question about one missed or doubtful point. Its own mark counts towards nothing."""
    MOCK = "mock"
    QUIZ = "quiz"
    GATE = "gate"
    """Part of the course's gate, or of its delayed check."""
    CAPSTONE = "capstone"
    """One aspect of the capstone's rubric. Its key points are the levels that no check can see."""


class State(StrEnum):
    DRAFT = "draft"
    ANSWERED = "answered"
    TAUGHT = "taught"
    """The candidate asked for the explanation instead."""


class Attempt(SQLModel, table=True):
    """One try at one question, wherever it was asked."""

    __table_args__ = (
        Index(None, "user_id", "deck", "question", "part", "finished_at"),
        Index(None, "user_id", "deck", "finished_at"),
        Index(None, "user_id", "finished_at"),
    )

    id: str = Field(default_factory=new_id, primary_key=True)
    user_id: str = Field(foreign_key="user.id", ondelete="CASCADE")
    deck: str
    question: str
    part: int
    """0 is the main question, and its follow-ups count from 1."""
    kind: Kind = Field(default=Kind.PRACTICE, sa_type=enum_column(Kind))
    state: State = Field(default=State.DRAFT, sa_type=enum_column(State))
    withheld: bool = False
    """Its mock or quiz is not over. Until then it takes an answer, shows no marking, and counts towards nothing."""
    closes_at: datetime | None = None
    """After this its text cannot change."""
    # Not a foreign key, since marks already refer to attempts and the tables must have an order.
    settles_mark_id: int | None = None
    """For a probe whose reply counts towards its answer, the mark that it was asked about."""

    # Copies, so that editing a deck never rewrites history.
    title: Text = Field(sa_column=Column(Validated(Text), nullable=False))
    asked: Part = Field(sa_column=Column(Validated(Part), nullable=False))

    # How the next question is chosen.
    within_topic: str | None = None
    at_random: bool = False
    return_to: str | None = None
    """The page to go to when there is no next question, if not Home."""

    lang: Lang = Field(default="ja", sa_type=String)
    typed: str = ""
    late_texts: list[str] = Field(
        default_factory=list, sa_column=Column(Validated(list[str]), nullable=False, server_default="[]")
    )
    """What was typed but arrived after `closes_at`. It counts only if an examiner accepts it."""
    chosen: int | None = None
    """The picked option's place in `asked.choices`."""
    correction: str | None = None
    """The candidate's own version of the whole answer, where the transcript was wrong."""
    revision: int = 0
    """Goes up with each correction."""
    seconds: float = 0
    created_at: datetime = Field(default_factory=now)
    finished_at: datetime | None = None
    imported: bool = imported_column()

    recordings: list[Recording] = _owned("Recording.created_at")
    marks: list[Mark] = _owned("Mark.id")

    @property
    def key(self) -> QuestionKey:
        return QuestionKey(self.deck, self.question, self.part)

    @property
    def is_blank(self) -> bool:
        return not (self.typed.strip() or self.recordings or self.choice)

    @property
    def choice(self) -> Choice | None:
        return None if self.chosen is None else self.asked.choices[self.chosen]

    @property
    def is_assessed(self) -> bool:
        """The course judges it by rules of its own, and gives no help with it."""
        return self.kind in {Kind.GATE, Kind.CAPSTONE}

    @property
    def stands_alone(self) -> bool:
        """No other question of its deck comes after it."""
        return bool(self.return_to and not self.within_topic)

    @property
    def takes_more(self) -> bool:
        return self.state == State.DRAFT and (self.closes_at is None or now() < self.closes_at)

    @property
    def audible_recordings(self) -> list[Recording]:
        return [recording for recording in self.recordings if recording.state != RecordingState.UNREADABLE]

    @property
    def first_text(self) -> str:
        """What was picked; or else what was heard, then what was typed."""
        if self.choice:
            return self.choice.text.get(self.lang)
        pieces = [*(recording.transcript.text for recording in self.recordings), self.typed.strip()]
        return "\n".join(filter(None, pieces))

    @property
    def text(self) -> str:
        return self.first_text if self.correction is None else self.correction

    @property
    def is_text_complete(self) -> bool:
        unheard = {RecordingState.OPEN, RecordingState.FINISHED}
        return self.correction is not None or not any(recording.state in unheard for recording in self.recordings)

    @property
    def has_no_words(self) -> bool:
        """It was handed in, and nothing was typed or heard."""
        return self.state == State.ANSWERED and self.is_text_complete and not self.text

    def add_mark(self, source: Source, points: list[PointMark], **details: Any) -> None:
        total = score(self.asked.points, {point.id: point.status for point in points})
        details |= {"attempt_id": self.id, "revision": self.revision, "text": self.text}
        self.marks.append(Mark(source=source, points=points, score=total, **details))

    @property
    def current_marks(self) -> list[Mark]:
        """The marks of the text as it is now, oldest first."""
        return [mark for mark in self.marks if mark.revision == self.revision and not mark.withdrawn]

    def _latest_mark(self, *sources: Source) -> Mark | None:
        return next((mark for mark in reversed(self.current_marks) if mark.source in sources), None)

    @property
    def automatic_mark(self) -> Mark | None:
        return self._latest_mark(Source.LOCAL, Source.CLAUDE, Source.KEY)

    @property
    def is_marked_by_key(self) -> bool:
        return any(mark.given_as == Source.KEY for mark in self.current_marks)

    @property
    def own_mark(self) -> Mark | None:
        return self._latest_mark(Source.SELF)

    @property
    def examiner_mark(self) -> Mark | None:
        return self._latest_mark(Source.EXAMINER)

    @property
    def mark(self) -> Mark | None:
        """The mark that counts, unless it is unsettled."""
        mark = mark_that_counts(self.current_marks)
        return mark if mark and mark.settled else None

    @property
    def unsettled_mark(self) -> Mark | None:
        """The mark that would count, while it waits for a reply or for a person's decision."""
        mark = mark_that_counts(self.current_marks)
        return mark if mark and not mark.settled else None

    @property
    def doubtful_point(self) -> Point | None:
        """The point that the unsettled mark depends on."""
        if self.unsettled_mark is None:
            return None
        # A mark outlives the rules that left it unsettled, and must still be open to a decision.
        return deciding_point(self.asked.points, self.unsettled_mark.points) or self.asked.points[0]
