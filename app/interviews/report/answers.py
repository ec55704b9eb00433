"""Each answer of a report, with the probes that followed it."""

from dataclasses import dataclass, field

from app.interviews.assessment import reported_mark
from app.interviews.models import Mock, Turn
from app.interviews.turns.kinds import TurnKind
from app.language import Text
from app.practice.feedback import Feedback, Span
from app.practice.models import Mark


@dataclass(frozen=True)
class ProbeReply:
    prompt: Text
    spans: list[Span]
    turn: Turn | None = None
    """None for a reply that was given after the mock."""
    mark: Mark | None = None
    """The reply's own mark, unless it is part of the answer's."""


@dataclass(frozen=True)
class ReportedAnswer:
    turn: Turn
    mark: Mark | None
    probes: list[tuple[Turn, Mark | None]] = field(default_factory=list)

    @property
    def is_unsettled(self) -> bool:
        return self.mark is not None and not self.mark.settled

    @property
    def feedback(self) -> Feedback | None:
        attempt = self.turn.attempt
        return Feedback(attempt, None if self.is_unsettled else self.mark) if attempt else None

    @property
    def replies(self) -> list[ProbeReply]:
        counted = {reply.prompt: spans for reply, spans in self.feedback.replies} if self.feedback else {}
        replies = []
        for probe, mark in self.probes:
            if probe.asked and probe.asked.prompt in counted:
                replies.append(ProbeReply(probe.asked.prompt, counted.pop(probe.asked.prompt), probe))
            elif probe.asked:
                spans = Feedback(probe.attempt, mark).answer if probe.attempt else []
                replies.append(ProbeReply(probe.asked.prompt, spans, probe, mark))
        return replies + [ProbeReply(prompt, spans) for prompt, spans in counted.items()]

    @property
    def covered_after_probe(self) -> set[str]:
        """The ids of the points that the mark credits to a reply."""
        if self.mark is None:
            return set()
        return {each.point_id for each in self.mark.replies if self.mark.by_point[each.point_id].status == "covered"}

    @property
    def has_late_text(self) -> bool:
        turns = [self.turn, *(probe for probe, _ in self.probes)]
        return any(turn.attempt and turn.attempt.late_texts for turn in turns)


def reported_answers(mock: Mock) -> list[ReportedAnswer]:
    answers = [
        ReportedAnswer(turn, reported_mark(mock, turn))
        for turn in mock.opened
        if turn.asked and turn.role != TurnKind.PROBE and not _was_asked_again(mock, turn)
    ]
    by_key = {answer.turn.key: answer for answer in answers}
    for turn in mock.opened:
        if turn.role == TurnKind.PROBE:
            by_key[turn.key].probes.append((turn, reported_mark(mock, turn)))
    return answers


def _was_asked_again(mock: Mock, turn: Turn) -> bool:
    """Return whether this is an unanswered account of a build that was then reopened."""
    later = (each for each in mock.opened if each.position > turn.position and each.role == TurnKind.EXPLANATION)
    return turn.role == TurnKind.EXPLANATION and turn.attempt is None and any(later)
