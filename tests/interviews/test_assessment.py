import pytest

from app.db import now
from app.interviews.assessment import assess, verdict_by_rule
from app.interviews.models import Mock, Turn
from app.interviews.presets import presets
from app.practice.models import Attempt, Mark
from app.workbench.checks.models import Check
from app.workbench.evidence.moments import Pasted
from app.workbench.evidence.summary import CheckRun, Paste, Summary


def turn(role, score):
    marks = [] if score is None else [Mark(revision=0, source="local", score=score)]
    return Turn(role=role, opened_at=now(), attempt=Attempt(typed="Words", recordings=[], marks=marks))


def judge(scores=(3,), explanation=2, typed=80, check=("pair", "proved"), uploaded=False, **mock):
    items = [turn("question", score) for score in scores]
    items += [
        turn("probe", 0),
        Turn(role="build", opened_at=now(), uploaded=uploaded),
        turn("explanation", explanation),
    ]
    pastes = [Paste(1, now(), Pasted(place="editor", characters=100 - typed, beginning=""))]
    checks = [CheckRun(2, now(), Check(subject=check[0], verdict=check[1]))] if check else []
    assessment = assess(
        Mock(rules=presets()["full"], items=items, **mock), Summary(typed, pastes, [], checks, [], True)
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
        ({"uploaded": True}, "not_assessed", {"typed": "not_assessed"}),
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
