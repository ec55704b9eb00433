"""The rules by which a mock interview is judged. docs/mocks.md states them."""

from app.interviews.models import Assessment, Criterion, CriterionName, Item, Judgement, Mock, Role, Verdict
from app.practice.models import Mark, Source
from app.workbench.evidence.summary import Summary

_COUNTED = (Role.QUESTION, Role.FOLLOW_UP, Role.DESIGN, Role.OWN)


def _mark_at_release(mock: Mock, item: Item) -> Mark | None:
    """As it stood then, whoever has marked the answer since. Only a first automatic mark may be later."""
    if not (item.attempt and mock.released_at):
        return None
    by_then = [mark for mark in item.attempt.marks if mark.created_at <= mock.released_at]
    ticks = [mark for mark in by_then if mark.source == Source.EXAMINER]
    return next(reversed(ticks or by_then), item.attempt.automatic_mark)


def reported_mark(mock: Mock, item: Item) -> Mark | None:
    """The mark at the release or, if that was unsettled, the one that has settled it since."""
    mark = _mark_at_release(mock, item)
    if mark is None or mark.settled or item.attempt is None:
        return mark
    return next((later for later in item.attempt.marks if later.settled and later.created_at > mark.created_at), mark)


def had_unsettled_marks(mock: Mock) -> bool:
    """Whether Viva released the report while some of the marks that it rests on were unsettled."""
    marks = (_mark_at_release(mock, item) for item in mock.opened)
    return mock.examiner_name is None and any(mark and not mark.settled for mark in marks)


def _mark_of(mock: Mock, item: Item) -> Mark | None:
    """With an examiner, an automatic mark is only a suggestion."""
    if item.attempt is None:
        return None
    if mock.released_at and mock.examiner_name is None:
        return reported_mark(mock, item)
    return item.attempt.examiner_mark or (item.attempt.automatic_mark if mock.is_solo else None)


def _has_passed(mock: Mock, item: Item) -> bool | None:
    """None if nobody has marked it, or its mark is unsettled. Alone, an answer with no words in it fails."""
    if mark := _mark_of(mock, item):
        return mark.passed if mark.settled else None
    has_no_words = item.attempt is None or (item.attempt.is_text_complete and not item.attempt.text)
    return False if mock.is_solo and has_no_words else None


def _judged(is_met: bool | None) -> Judgement:
    return "not_assessed" if is_met is None else "met" if is_met else "not_met"


def assess(mock: Mock, summary: Summary | None) -> Assessment:
    counted = [item for item in mock.opened if item.role in _COUNTED]
    results = [_has_passed(mock, item) for item in counted]
    asked, passed, unknown = len(results), results.count(True), results.count(None)
    unsettled = sum(not mark.settled for item in counted if (mark := _mark_of(mock, item)))
    # An examiner may have heard enough. A candidate who stops early has shown neither a pass nor a fail.
    unasked = sum(item.role in _COUNTED for item in mock.coming) if mock.is_solo else 0
    pass_mark = mock.rules.pass_mark
    is_enough = None
    if pass_mark and asked:
        # What is unknown matters only where it could change the result.
        extremes = passed, passed + unknown + unasked
        at_worst, at_best = (count / (asked + unasked) >= pass_mark.answers for count in extremes)
        is_enough = at_worst if at_worst == at_best else None
    criteria = _criteria(mock, summary) if mock.build else {}
    return Assessment(
        asked=asked,
        passed=passed,
        unmarked=unknown - unsettled,
        unsettled=unsettled,
        unasked=unasked,
        answers=_judged(is_enough),
        criteria={name: Criterion(judgement=_judged(is_met)) for name, is_met in criteria.items()},
    )


def _criteria(mock: Mock, summary: Summary | None) -> dict[CriterionName, bool | None]:
    typed = communicated = verified = None
    if summary and mock.build:
        if mock.rules.pass_mark and summary.typed_share is not None and not mock.build.uploaded:
            typed = summary.typed_share >= mock.rules.pass_mark.typed
        if any(run.check.verdict for run in summary.checks):
            communicated = bool(summary.proof and summary.proof.check.subject == "pair")
    for item in mock.opened:
        if item.role == Role.EXPLANATION and (mark := _mark_of(mock, item)) and mark.settled:
            verified = mark.passed
    return {"typed": typed, "communicated": communicated, "verified": verified}


def verdict_by_rule(assessment: Assessment) -> Verdict:
    judgements = {assessment.answers, *(criterion.judgement for criterion in assessment.criteria.values())}
    return "fail" if "not_met" in judgements else "pass" if judgements == {"met"} else "not_assessed"
