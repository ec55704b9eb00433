import re

import pytest


@pytest.mark.slow
def test_levels_are_reached_in_order_and_each_links_to_its_evidence(learner):
    runs = [learner.work(f"module-{number}") for number in (2, 5)]
    assert set(learner.levels.values()) == {0}
    answers = [learner.practise("course", id) for id in ("tools-hidden", "control-check")]
    assert learner.levels == {"building": 0, "tool-design": 2, "advanced": 0}
    capstone = learner.work("capstone")
    assert learner.levels["tool-design"] == 3
    learner.sit()
    assert learner.levels["tool-design"] == 3
    taught = learner.practise("instructor", "explain-output")
    assert learner.levels["tool-design"] == 4

    links = set(re.findall(r'href="([^"]+)">See the evidence', learner.client.get("/course/skills").text))
    assert {*runs, answers[1], capstone, taught, "/course/gate"} <= links
    assert all(learner.client.get(link).is_success for link in links)


def test_an_unfinished_exercise_and_a_failed_answer_are_no_evidence(learner):
    learner.work("module-2", until="baseline")
    learner.answer(learner.client.get("/practice/course/tools-check").url.path, [])
    assert "See the evidence" not in learner.client.get("/course/skills").text
