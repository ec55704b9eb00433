"""A group's scores as tables, with a row for each member and question."""

from collections.abc import Iterator, Mapping, Sequence
from datetime import datetime, tzinfo

from app.bank.schema import Deck
from app.groups.first_attempts import BuildResult, Comparison, Result
from app.groups.models import Assignment
from app.groups.scores import ScoredAnswer
from app.groups.service import Member
from app.language import Text
from app.messages import say

Row = Sequence[str | int | Text]


def _result_headings() -> Row:
    return say("Date and time"), say("Result"), say("Given by"), say("Self-marked"), say("Transcript corrected")


def _result_cells(result: Result | None, zone: tzinfo, names: Mapping[str, str] | None) -> Row:
    if result is None:
        return [""] * len(_result_headings())
    at = _local(result.at, zone)
    if isinstance(result, BuildResult):
        return at, result.outcome, say("Shown by checks"), "", ""
    given: Row = (result.others.score, result.others.giver_among(names or {})) if result.others else ("", "")
    return at, *given, result.own.score if result.own else "", _flag(result.is_corrected)


def _local(moment: datetime, zone: tzinfo) -> str:
    return f"{moment.astimezone(zone):%Y-%m-%d %H:%M}"


def _flag(is_so: bool) -> Text | str:
    return say("Yes") if is_so else ""


def score_rows(
    members: Sequence[Member],
    deck: Deck,
    latest: dict[tuple[str, str], ScoredAnswer],
    zone: tzinfo,
    names: Mapping[str, str] | None = None,
) -> Iterator[Row]:
    topics = {topic.id: topic.title for topic in deck.topics}
    yield say("Name"), say("User name"), say("Topic"), "ID", say("Question"), *_result_headings()
    for member in members:
        for question in deck.questions:
            about = member.user.shown_name, member.user.login or "", topics[question.topic], question.id, question.title
            yield *about, *_result_cells(latest.get((member.id, question.id)), zone, names)


def assignment_rows(
    members: Sequence[Member],
    assignment: Assignment,
    comparison: Comparison,
    zone: tzinfo,
    names: Mapping[str, str] | None = None,
) -> Iterator[Row]:
    yield (
        say("Name"),
        say("User name"),
        "ID",
        say("Question or task"),
        *_result_headings(),
        say("Late"),
        say("Read the lesson first"),
        say("Answered after rewording"),
    )
    for member in members:
        for item in comparison.items:
            result = comparison.results.get((member.id, item.id))
            is_late = result is not None and result.at > assignment.due_at
            yield (
                member.user.shown_name,
                member.user.login or "",
                item.id,
                item.title,
                *_result_cells(result, zone, names),
                _flag(is_late),
                _flag(isinstance(result, ScoredAnswer) and result.follows_lesson),
                _flag(isinstance(result, ScoredAnswer) and result.is_to_new_wording),
            )
