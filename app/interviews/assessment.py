"""The rules by which a mock interview is judged. docs/mocks.md states them."""

from collections.abc import Mapping
from datetime import datetime

from app.interviews.models import Criterion, CriterionName, Judgement, Mock, MockAssessment, Turn, Verdict
from app.interviews.turns.kinds import COUNTED_KINDS, TurnKind
from app.practice.models import Mark, Source, mark_that_counts
from app.workbench.evidence.summary import Summary


def _mark_at_release(mock: Mock, turn: Turn) -> Mark | None:
    """Return the mark that counted when the report was released. Only a first automatic mark may be later."""
    if not (turn.attempt and mock.released_at):
        return None
    by_then = [mark for mark in turn.attempt.marks if mark.created_at <= mock.released_at]
    if mock.imported:
        is_examined = mock.examiner_name is not None
        return mark_that_counts(mark for mark in by_then if mark.given_as == Source.EXAMINER or not is_examined)
    if mock.examiner_name is not None:
        return _examiners_mark(by_then)
    return mark_that_counts(by_then) or turn.attempt.automatic_mark


def _examiners_mark(marks: list[Mark]) -> Mark | None:
    """Return the examiner's mark. With an examiner, an automatic mark is only a suggestion."""
    return mark_that_counts(mark for mark in marks if mark.source == Source.EXAMINER)


def reported_mark(mock: Mock, turn: Turn) -> Mark | None:
    """Return the mark at the release or, if that was unsettled, the one that has settled it since."""
    mark = _mark_at_release(mock, turn)
    if mark is None or mark.settled or turn.attempt is None:
        return mark
    return next((later for later in turn.attempt.marks if later.settled and later.created_at > mark.created_at), mark)


def had_unsettled_marks(mock: Mock) -> bool:
    """Whether Viva released the report while some of the marks that it rests on were unsettled."""
    marks = (_mark_at_release(mock, turn) for turn in mock.opened)
    return mock.examiner_name is None and any(mark and not mark.settled for mark in marks)


def _mark_of(mock: Mock, turn: Turn) -> Mark | None:
    """Return the mark that the assessment counts, which is also the one that the report shows."""
    if mock.released_at or turn.attempt is None:
        return reported_mark(mock, turn)
    return (mark_that_counts if mock.is_solo else _examiners_mark)(turn.attempt.current_marks)


def _has_passed(mock: Mock, turn: Turn) -> bool | None:
    """Return whether the answer passed, or None if that is unknown. In a solo mock, an empty answer fails."""
    if mark := _mark_of(mock, turn):
        return mark.passed if mark.settled else None
    has_no_words = turn.attempt is None or (turn.attempt.is_text_complete and not turn.attempt.text)
    return False if mock.is_solo and has_no_words else None


def _judged(is_met: bool | None) -> Judgement:
    return "not_assessed" if is_met is None else "met" if is_met else "not_met"


def assess(mock: Mock, summary: Summary | None) -> MockAssessment:
    counted = [turn for turn in mock.opened if turn.role in COUNTED_KINDS]
    results = [_has_passed(mock, turn) for turn in counted]
    asked, passed, unknown = len(results), results.count(True), results.count(None)
    unsettled = sum(not mark.settled for turn in counted if (mark := _mark_of(mock, turn)))
    # An examiner may have heard enough. A candidate who stops early has shown neither a pass nor a fail.
    unasked = sum(turn.role in COUNTED_KINDS for turn in mock.coming) if mock.is_solo else 0
    pass_mark = mock.rules.pass_mark
    is_enough = None
    if pass_mark and asked:
        # What is unknown matters only where it could change the result.
        extremes = passed, passed + unknown + unasked
        at_worst, at_best = (count / (asked + unasked) >= pass_mark.answers for count in extremes)
        is_enough = at_worst if at_worst == at_best else None
    return MockAssessment(
        asked=asked,
        passed=passed,
        unmarked=unknown - unsettled,
        unsettled=unsettled,
        unasked=unasked,
        answers=_judged(is_enough),
        criteria=_criteria(mock, summary) if mock.build else {},
    )


def _criteria(mock: Mock, summary: Summary | None) -> dict[CriterionName, Criterion]:
    verified = None
    for turn in mock.opened:
        if turn.role == TurnKind.EXPLANATION and (mark := _mark_of(mock, turn)) and mark.settled:
            verified = mark.passed
    return {
        "typed": _typed(mock, summary) if summary else _by_rule(None),
        "communicated": _communicated(mock, summary) if summary else _by_rule(None),
        "verified": _by_rule(verified),
    }


def _by_rule(is_met: bool | None) -> Criterion:
    return Criterion(judgement=_judged(is_met))


def _out_of_sight(mock: Mock) -> Criterion:
    return Criterion(judgement="not_assessed", left_out=mock.is_solo)


def _typed(mock: Mock, summary: Summary) -> Criterion:
    if mock.build and mock.build.uploaded:
        return _out_of_sight(mock)
    if mock.rules.pass_mark and summary.typed_share_range:
        # As with the answers, what is unknown matters only where it could change the result.
        at_worst, at_best = (share >= mock.rules.pass_mark.typed for share in summary.typed_share_range)
        if at_worst == at_best:
            return _by_rule(at_worst)
    return _out_of_sight(mock) if summary.growth else _by_rule(None)


def _communicated(mock: Mock, summary: Summary) -> Criterion:
    if summary.proof and summary.proof.check.subject == "pair":
        return _by_rule(True)
    # A change is asked for only once the pair is proved, and a change left half done must not undo that.
    calls = mock.build.asked_calls if mock.build else []
    change_asked_at = next((asked.asked_at for asked in calls if asked.kind == "change"), None)
    if (summary.has_only_reported_proof or change_asked_at) and not _has_standing_failure(summary, change_asked_at):
        return _out_of_sight(mock)
    return _by_rule(False if any(run.check.verdict for run in summary.checks) else None)


def _has_standing_failure(summary: Summary, before: datetime | None) -> bool:
    """Return whether Viva itself failed a program, and has not proved it since. A reported proof undoes nothing."""
    failed: set[str] = set()
    for check in (run.check for run in summary.checks):
        if check.verdict == "proved":
            failed.discard(check.subject)
        elif check.verdict == "failed" and (before is None or check.created_at < before):
            failed.add(check.subject)
    return bool(failed)


def with_overrulings(assessment: MockAssessment, overruled: Mapping[CriterionName, Judgement]) -> MockAssessment:
    """Return the assessment with the examiner's decisions in place of the rules' own."""
    decided = {
        name: Criterion(judgement=overruled[name], by_examiner=True)
        for name in assessment.criteria
        if name in overruled
    }
    return assessment.model_copy(update={"criteria": assessment.criteria | decided})


def verdict_by_rule(assessment: MockAssessment) -> Verdict:
    counted = (criterion for criterion in assessment.criteria.values() if not criterion.left_out)
    judgements = {assessment.answers, *(criterion.judgement for criterion in counted)}
    return "fail" if "not_met" in judgements else "pass" if judgements == {"met"} else "not_assessed"
