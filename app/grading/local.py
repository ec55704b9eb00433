"""The local grader: marks key points by what an entailment model finds in the answer. docs/grading.md has the steps."""

from collections.abc import Mapping
from dataclasses import dataclass

from app.bank.schema import Part, Point
from app.grading import claims
from app.grading.entailment import Entailment
from app.grading.grade import PASS_SCORE, PointMark, Status, essential_points, score
from app.grading.literals import has_literal
from app.grading.non_answers import is_echo, is_keyword_list, names_in
from app.grading.passages import plain
from app.grading.reading import Evidence, Reading, read
from app.grading.weighing import Chances, weigh
from app.language import Lang

VERSION = 4
"""Stored with each grade. Raise it when the adapter or the rules here change."""

# Chosen on benchmarks/grading_data/tuning*.jsonl.
_SETTLED = 0.92  # The certainty from which a pass or fail needs no question.
_WHOLE_ANSWER_WEIGHT = 0.5  # It rests on the same words as the points, so it counts for less than a second opinion.
# Training shows false statements more often than answers hold them, so the model's odds of one are too high.
_CONTRADICTION_WEIGHT = 0.5
_MISCONCEPTION_WEIGHT = 0.03
# The model is too ready to credit points that it has never seen. Any real chance of "missing" is enlarged.
_UNTRAINED_CAUTION = 20
# The probabilities from which the page names a misconception, a claim counts as made, and a point can be credited.
_MISCONCEPTION_STATED = 0.8
_STATED = 0.5
_SOME_EVIDENCE = 0.2
_LEAST_CHANCE = 1e-4


@dataclass(frozen=True)
class _Found:
    """What the answer holds about one point."""

    reading: Reading
    misconception: tuple[int, Evidence] | None
    """The one against this point that the answer most likely states, and its place in the question's list."""
    is_trained: bool
    """Whether the adapter was trained on this point."""
    is_named: bool
    """False where the point needs a literal that the answer lacks."""

    @property
    def chances(self) -> Chances:
        chances = _chances(self.reading.support.probability, self.reading.denial.probability)
        chances["contradicted"] *= _CONTRADICTION_WEIGHT
        if not self.is_trained:
            chances["missing"] *= 1 + _UNTRAINED_CAUTION * chances["missing"]
        if self.misconception:
            likelihood = min(self.misconception[1].probability, 1 - _LEAST_CHANCE)
            chances["contradicted"] += _MISCONCEPTION_WEIGHT * likelihood / (1 - likelihood)
        if not self.is_named:
            chances |= {"covered": 0, "missing": chances["missing"] + chances["covered"]}
        return chances


def mark_points(model: Entailment, part: Part, text: str, lang: Lang) -> list[PointMark]:
    answer = plain(text, lang)
    prompts = (plain(prompt.get(lang), lang) for prompt in {part.prompt, part.marked_prompt})
    if not any(map(str.isalnum, answer)) or any(is_echo(answer, prompt) for prompt in prompts):
        return [PointMark(id=point.id, status="missing") for point in part.points]

    found, whole = _find(model, part, text, lang)
    of_whole = None
    if whole and whole.is_complete:
        chances = _chances(whole.support.probability, whole.denial.probability)
        of_whole = {status: chance**_WHOLE_ANSWER_WEIGHT for status, chance in chances.items()}
    outcome = weigh(part.points, {id: about.chances for id, about in found.items()}, of_whole)
    otherwise = outcome.otherwise if outcome.certainty < _SETTLED else {}
    only_names = is_keyword_list(text) and not part.asks_for_a_list
    passes = score(part.points, outcome.statuses) >= PASS_SCORE
    marks = []
    for point in part.points:
        mark = _mark(point, outcome.statuses[point.id], otherwise.get(point.id), found[point.id], whole)
        has_evidence = not only_names and found[point.id].reading.support.probability >= _SOME_EVIDENCE
        if (has_names := _has_listed_names(point, text, lang)) is not None:
            has_evidence = has_names
        if has_names and names_in(answer):
            mark = PointMark(id=point.id, status="covered", quote=found[point.id].reading.support.whole_passage)
        elif mark.status == "covered" and not has_evidence:  # A good impression of the whole is not enough.
            mark = PointMark(id=point.id, status="unsure", quote=mark.quote)
        # In an answer that passes, a bonus point that seems contradicted nearly never is.
        if passes and mark.status == "contradicted" and mark.misconception is None:
            mark = PointMark(id=point.id, status="missing")
        marks.append(mark)
    return _with_sufficient_quotes(model, part, marks, found, lang)


def _find(model: Entailment, part: Part, text: str, lang: Lang) -> tuple[dict[str, _Found], Reading | None]:
    """What was found for each point, and the judgement of the whole answer if the model was trained to give one."""
    of_points = [claims.point_claim(point, lang) for point in part.points]
    of_misconceptions = [claims.misconception_claim(misconception, lang) for misconception in part.misconceptions]
    of_whole = claims.whole_answer_claim(part, lang)
    wanted = [*of_points, *of_misconceptions, *{of_whole} & model.trained_claims]
    readings = read(model, claims.lead_in(part, text, lang), text, wanted, lang)
    by_point = {point.id: readings[claim] for point, claim in zip(part.points, of_points, strict=True)}
    # A misconception that names no point counts against the one that the answer most seems to deny.
    most_denied = max(essential_points(part.points), key=lambda point: by_point[point.id].denial.probability)
    found = {}
    for point, claim in zip(part.points, of_points, strict=True):
        against = [
            (place, readings[of_misconceptions[place]].support)
            for place, misconception in enumerate(part.misconceptions)
            if (misconception.contradicts or most_denied.id) == point.id
        ]
        likeliest = max(against, key=lambda each: each[1].probability, default=None)
        is_named = not point.literals or has_literal(text, point.literals, lang)
        found[point.id] = _Found(by_point[point.id], likeliest, claim in model.trained_claims, is_named)
    return found, readings.get(of_whole)


def _has_listed_names(point: Point, text: str, lang: Lang) -> bool | None:
    """Whether the answer has every name, if the point is a list of names. The model cannot compare lists."""
    lists = [names_in(plain(wording.get(lang), lang)) for wording in (point.text, *point.also)]
    return any(all(has_literal(text, [name], lang) for name in names) for names in lists) if all(lists) else None


def _chances(support: float, denial: float) -> dict[Status, float]:
    # The two can come from different passages or claims, and then add up to more than 1.
    total = max(support + denial, 1)
    shares: dict[Status, float] = {"covered": support, "missing": total - support - denial, "contradicted": denial}
    return {status: max(share / total, _LEAST_CHANCE) for status, share in shares.items()}


def _mark(point: Point, status: Status, doubt: Status | None, found: _Found, whole: Reading | None) -> PointMark:
    support = found.reading.support
    if status == "covered":
        return PointMark(id=point.id, status=status, quote=support.quote, otherwise=doubt)
    if status == "contradicted":
        if found.misconception and found.misconception[1].probability >= _MISCONCEPTION_STATED:
            place, stated = found.misconception
            return PointMark(id=point.id, status=status, quote=stated.quote, otherwise=doubt, misconception=place)
        denial = found.reading.denial
        if whole and denial.probability < _STATED <= whole.denial.probability:
            denial = whole.denial
        return PointMark(id=point.id, status=status, quote=denial.quote, otherwise=doubt)
    if doubt == "covered":
        return PointMark(id=point.id, status="unsure", quote=support.quote)
    if found.is_named and not doubt and not found.reading.is_complete:
        return PointMark(id=point.id, status="unsure")
    return PointMark(id=point.id, status=status, otherwise=doubt)


def _with_sufficient_quotes(
    model: Entailment, part: Part, marks: list[PointMark], found: Mapping[str, _Found], lang: Lang
) -> list[PointMark]:
    """Where the quoted words alone do not support a covered point, its whole passage is quoted instead."""
    to_check = {
        point.id: (plain(mark.quote, lang), claims.point_claim(point, lang))
        for point, mark in zip(part.points, marks, strict=True)
        if mark.status == "covered" and mark.quote and mark.quote != found[point.id].reading.support.whole_passage
    }
    judgements = zip(to_check, model.judge([*to_check.values()]), strict=True)
    too_short = {id for id, judgement in judgements if judgement.entails < _STATED}
    return [
        mark.model_copy(update={"quote": found[mark.id].reading.support.whole_passage})
        if mark.id in too_short
        else mark
        for mark in marks
    ]
