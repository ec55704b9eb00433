"""Whether the probes and the verdict are right, for simulated candidates who give labelled answers as text."""

import random
from collections import Counter, defaultdict
from collections.abc import Sequence
from dataclasses import dataclass
from pathlib import Path
from tempfile import TemporaryDirectory

from sqlmodel import Session

from app.accounts.models import User
from app.bank.schema import Part
from app.grading.answer_file import Answer
from app.grading.grade import PASS_SCORE
from app.grading.marker import Marker
from app.interviews.models import Turn
from app.interviews.presets import interview_deck, presets
from app.interviews.turns.drawing import draw_turns
from app.interviews.turns.kinds import COUNTED_KINDS
from app.language import Text
from app.practice import flow
from app.practice.conversation import probe_at_once
from app.practice.marks import keep_grade
from app.practice.models import Attempt, Kind, QuestionKey, State
from app.practice.service import start_attempt
from app.practice.settling import settle_by_reply
from app.settings import Settings
from app.site import Site
from app.storage.tables import all_tables
from benchmarks.conversation.script import Figure, answers

PROBES_TARGET = 0.03
VERDICT_TARGET = 0.9
MOCKS = 2000
_DRAWS = 100  # Of questions. Drawing is slow, so each draw serves many candidates.
KNOWS = (0.5, 0.95)
_SAYS_EVERYTHING = 3


@dataclass
class Outcome:
    """What came of one answer, after the probes that follow it at once."""

    label: int
    passed: bool
    """Going by the first mark alone, even where that was only a guess."""
    is_miss: bool = False
    """Its probes count towards the preset's limit. Past that, the first mark stands."""
    probes: int = 0
    after_probes: bool | None = None
    """None while it is unsettled."""
    after_settling: bool | None = None
    """After the replies that the candidate is asked for at the end, if the verdict waits for this answer."""


class Examiner:
    """Marks and probes with Viva's own rules. The reply to a probe is another answer with the same label."""

    def __init__(self, session: Session, marker: Marker) -> None:
        self._session, self._marker, self._user = session, marker, User(login="candidate")
        session.add(self._user)
        session.flush()

    def hear(self, given: Answer, reply: Answer) -> Outcome:
        answer = last = self._marked(given.part, given, Kind.MOCK)
        first = answer.marks[0]
        outcome = Outcome(given.label or 0, first.passed)
        while found := probe_at_once(answer, last, about_misses=True):
            if given.label == _SAYS_EVERYTHING:
                point = first.by_point[found[0].points[0].id]
                print(f"  Probed {given.question}'s {point.id}, marked {point.status}, after: {given.text}")
            outcome.is_miss, outcome.probes = first.settled, outcome.probes + 1
            last = self._marked(found[0], reply, Kind.PROBE, settles_mark_id=found[1])
        outcome.after_probes = answer.mark and answer.mark.passed
        while (unsettled := answer.unsettled_mark) and (probe := flow.probe_for(answer)):
            self._marked(probe, reply, Kind.PROBE, settles_mark_id=unsettled.id)
        outcome.after_settling = answer.mark and answer.mark.passed
        return outcome

    def _marked(self, asked: Part, given: Answer, kind: Kind, **fields: object) -> Attempt:
        fields |= {"kind": kind, "typed": given.text, "lang": given.lang, "state": State.ANSWERED}
        key = QuestionKey(interview_deck().id, given.question)
        attempt = start_attempt(self._session, self._user.id, key, Text(en=given.question), asked, **fields)
        keep_grade(attempt, self._marker.mark(asked, given.text, given.lang))
        settle_by_reply(self._session, attempt)
        self._session.flush()
        return attempt


Outcomes = dict[tuple[str, bool, bool], list[Outcome]]
"""By question, whether it is the follow-up, and whether the answer is right."""


def hear_all(marker: Marker, given: Sequence[Answer]) -> Outcomes:
    alike: dict[tuple[str, bool, bool], list[Answer]] = defaultdict(list)
    for answer in given:
        alike[answer.question, answer.part_name != "main", (answer.label or 0) >= PASS_SCORE].append(answer)
    all_tables()
    with TemporaryDirectory() as folder, Site(Settings(data_dir=Path(folder), database_url=None)).sessions() as session:
        examiner = Examiner(session, marker)
        return {
            key: [examiner.hear(answer, group[place - 1]) for place, answer in enumerate(group)]
            for key, group in alike.items()
        }


def sit(turns: Sequence[Turn], outcomes: Outcomes, chance: random.Random) -> Counter[str]:
    """Sit one full mock's questions, and count what happened."""
    preset, knows = presets()["full"], chance.uniform(*KNOWS)
    turns = [turn for turn in turns if turn.role in COUNTED_KINDS]
    given = [chance.choice(outcomes[turn.question, turn.part > 0, chance.random() < knows]) for turn in turns]
    count: Counter[str] = Counter()
    results = []
    for outcome in given:
        is_probed = not outcome.is_miss or count["misses"] < preset.probes
        if is_probed:
            count.update(misses=outcome.is_miss, probes=outcome.probes)
            count.update(needless=outcome.probes * (outcome.label == _SAYS_EVERYTHING))
        results.append(outcome.after_probes if is_probed else outcome.passed)

    def verdict(passes: Sequence[bool | None]) -> bool | None:
        assert preset.pass_mark
        worst, best = (sum(unknown if each is None else each for each in passes) for unknown in (False, True))
        at_worst, at_best = (each / len(passes) >= preset.pass_mark.answers for each in (worst, best))
        return at_worst if at_worst == at_best else None

    truth = verdict([outcome.label >= PASS_SCORE for outcome in given])
    settled = [
        outcome.after_settling if result is None else result for outcome, result in zip(given, results, strict=True)
    ]
    count.update(right=verdict(settled) == truth, waited=verdict(results) is None)
    count.update(
        right_at_once=verdict(results) == truth, right_unprobed=verdict([each.passed for each in given]) == truth
    )
    return count


def measure(marker: Marker, *, tuning: bool) -> list[Figure]:
    outcomes = hear_all(marker, answers("tuning_own_words" if tuning else "held_out_natural"))
    random.seed(0)  # For draw_turns.
    chance = random.Random(0)
    draws = [draw_turns(presets()["full"], interview_deck(), ()) for _ in range(_DRAWS)]
    count = sum((sit(draws[number % _DRAWS], outcomes, chance) for number in range(MOCKS)), Counter[str]())
    probed = [outcome for group in outcomes.values() for outcome in group if outcome.probes]
    complete = sum(each.label == _SAYS_EVERYTHING for each in probed)
    print(f"  Of {len(probed)} answers that were probed, {complete} were complete")
    print(f"  The verdict waited for a reply at the end in {count['waited'] / MOCKS:.1%} of mocks")
    print(f"  It was right without that reply in {count['right_at_once'] / MOCKS:.1%}")
    print(f"  Baseline, the grader's first guesses with no probe: {count['right_unprobed'] / MOCKS:.1%}")
    needless, right = count["needless"] / count["probes"], count["right"] / MOCKS
    return [
        Figure(
            "Probes about something already said",
            f"{needless:.1%} (target {PROBES_TARGET:.0%})",
            needless <= PROBES_TARGET,
        ),
        Figure(
            "Verdicts that the labels give",
            f"{right:.1%} of {MOCKS} (target {VERDICT_TARGET:.0%})",
            right >= VERDICT_TARGET,
        ),
    ]
