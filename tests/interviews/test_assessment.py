import pytest

from app.db import now
from app.interviews.assessment import assess, verdict_by_rule
from app.interviews.models import Mock, Turn
from app.interviews.presets import presets
from app.practice.models import Attempt, Mark
from app.workbench.checks.models import Check
from app.workbench.evidence.growth import Growth, UnseenCode
from app.workbench.evidence.moments import Grew, Pasted
from app.workbench.evidence.summary import CheckRun, Paste, Summary


def turn(role, score):
    marks = [] if score is None else [Mark(revision=0, source="local", score=score)]
    return Turn(role=role, opened_at=now(), attempt=Attempt(typed="Words", recordings=[], marks=marks))


def own_files(small_steps=0, unseen=0):
    return Growth(small_steps, [UnseenCode(1, Grew(path="server.py", characters=unseen, watched=True))])


def judge(
    scores=(3,), explanation=2, typed=80, check=("pair", "proved"), uploaded=False, growth=None, reported=None, **mock
):
    items = [turn("question", score) for score in scores]
    items += [
        turn("probe", 0),
        Turn(role="build", opened_at=now(), uploaded=uploaded),
        turn("explanation", explanation),
    ]
    pastes = [Paste(1, now(), Pasted(place="editor", characters=100 - typed, beginning=""))]
    checks = [CheckRun(2, now(), Check(subject=check[0], verdict=check[1]))] if check else []
    checks += [CheckRun(3, now(), Check(subject="pair", reported_verdict=reported))] if reported else []
    assessment = assess(
        Mock(rules=presets()["full"], items=items, **mock), Summary(typed, pastes, [], checks, [], True, growth)
    )
    judgements = {"answers": assessment.answers} | {name: one.judgement for name, one in assessment.criteria.items()}
    return verdict_by_rule(assessment), {name: one for name, one in judgements.items() if one != "met"}


@pytest.mark.parametrize(
    ("facts", "verdict", "exceptions"),
    [
        ({}, "pass", {}),
        ({"scores": [2] * 7 + [1] * 3}, "pass", {}),
        ({"scores": [2] * 7 + [None] * 3}, "pass", {}),
        ({"scores": [2] * 6 + [1] * 4}, "fail", {"answers": "not_met"}),
        ({"scores": [2] * 6 + [1] * 3 + [None]}, "not_assessed", {"answers": "not_assessed"}),
        ({"typed": 79}, "fail", {"typed": "not_met"}),
        ({"uploaded": True}, "pass", {"typed": "not_assessed"}),
        ({"uploaded": True, "explanation": 1}, "fail", {"typed": "not_assessed", "verified": "not_met"}),
        ({"typed": 40, "growth": own_files(small_steps=200)}, "pass", {}),
        ({"typed": 100, "growth": own_files(unseen=25)}, "pass", {}),
        ({"typed": 100, "growth": own_files(unseen=26)}, "pass", {"typed": "not_assessed"}),
        ({"typed": 10, "growth": own_files(unseen=300)}, "fail", {"typed": "not_met"}),
        ({"check": None, "reported": "proved"}, "pass", {"communicated": "not_assessed"}),
        ({"check": None, "reported": "failed"}, "not_assessed", {"communicated": "not_assessed"}),
        ({"check": ("pair", "failed"), "reported": "proved"}, "fail", {"communicated": "not_met"}),
        ({"check": ("server", "failed"), "reported": "proved"}, "fail", {"communicated": "not_met"}),
        ({"check": ("pair", "unproved"), "reported": "proved"}, "pass", {"communicated": "not_assessed"}),
        ({"check": ("server", "proved")}, "fail", {"communicated": "not_met"}),
        ({"check": ("pair", "unproved")}, "fail", {"communicated": "not_met"}),
        ({"check": None}, "not_assessed", {"communicated": "not_assessed"}),
        ({"explanation": 1}, "fail", {"verified": "not_met"}),
        ({"explanation": None}, "not_assessed", {"verified": "not_assessed"}),
        ({"examiner_id": "someone"}, "not_assessed", {"answers": "not_assessed", "verified": "not_assessed"}),
    ],
)
def test_the_stated_rules(facts, verdict, exceptions):
    assert judge(**facts) == (verdict, exceptions)
