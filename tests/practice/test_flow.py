import pytest

from app.bank.decks import built_in_decks


def answer_and_go_on(client, path):
    client.post(f"{path}/answer", data={"typed": "Something."})
    return client.post(f"{path}/next").url.path


def asked(attempt):
    return attempt.question, attempt.part, attempt.kind


def test_a_topic_is_gone_through_in_order_with_its_follow_ups(owner, stored):
    path, seen = owner.get("/practice/interview?topic=server").url.path, []
    while path != "/":
        seen.append(asked(stored(path))[:2])
        path = answer_and_go_on(owner, path)
    questions = [question for question in built_in_decks()["interview"].questions if question.topic == "server"]
    assert seen == [(question.id, part) for question in questions for part in range(len(question.parts))]
    assert seen[:3] == [("q06", 0), ("q06", 1), ("q07", 0)]


def test_at_random_every_question_comes_once_before_any_repeats(owner, stored):
    path, seen = owner.get("/practice/interview?topic=verify&random=true").url.path, []
    while len(seen) < 6:
        if not stored(path).part:
            seen.append(stored(path).question)
        path = answer_and_go_on(owner, path)
    assert sorted(seen[:5]) == ["q16", "q17", "q18", "q19", "q20"]
    assert seen[5] in seen[:3]


def test_skipping_passes_over_the_follow_up_too(owner, draft, stored):
    assert asked(stored(owner.post(f"{draft}/next").url.path)) == ("q19", 0, "practice")


def test_being_taught_first_scores_nothing_and_keeps_the_draft(owner, draft, stored):
    owner.post(f"{draft}/draft", data={"typed": "half a thought"})
    lesson = owner.post(f"{draft}/teach")
    assert "Nothing is scored here" in lesson.text
    assert 'class="term" href="/glossary#stdio"' in lesson.text
    assert owner.post(f"{lesson.url.path}/marks").status_code == 409
    assert "Read the explanation" in owner.get("/history").text
    assert "Not marked" not in owner.get("/practice").text
    assert "half a thought" in owner.post(f"{lesson.url.path}/again").text


def test_the_first_missed_point_is_probed_and_the_follow_up_still_comes(owner, answered, stored):
    first, second, *_ = stored(answered).asked.points
    owner.post(f"{answered}/marks", data={"covered": [first.id]})
    probe = owner.post(f"{answered}/probe").url.path
    assert (stored(probe).asked.prompt, stored(probe).asked.points) == (second.probe, (second,))
    assert owner.post(owner.post(f"{probe}/teach").url.path + "/again").url.path == probe

    owner.post(f"{probe}/answer", data={"typed": "Something."})
    owner.post(f"{probe}/marks", data={"covered": [second.id]})
    assert f"{stored(answered).marks[0].score} of 3" in owner.get("/practice").text
    assert len(stored(answered).marks) == 1
    assert asked(stored(owner.post(f"{probe}/next").url.path)) == ("q18", 1, "practice")


def test_a_complete_answer_is_not_probed(owner, answered, stored):
    owner.post(f"{answered}/marks", data={"covered": [point.id for point in stored(answered).asked.points]})
    assert 'id="probe"' not in owner.get(answered).text
    assert owner.post(f"{answered}/probe").status_code == 409


@pytest.mark.parametrize("path", ["/practice/none", "/practice/interview/q99", "/practice/interview?topic=none"])
def test_what_does_not_exist_is_not_found(owner, path):
    assert owner.get(path).status_code == 404


def test_each_answer_moves_on_to_the_next_wording_of_the_same_question(owner, stored):
    question, shown = built_in_decks()["interview"].question("q06"), []
    for _ in range(4):
        path = owner.get("/practice/interview/q06").url.path
        assert owner.get("/practice/interview/q06").url.path == path
        owner.post(f"{path}/answer", data={"typed": "Something."})
        assert stored(path).asked.marked_prompt == question.prompt
        shown.append(stored(path).asked.prompt)
    assert shown == [question.prompt, *(each.prompt for each in question.wordings), question.prompt]


def test_trying_again_keeps_the_theme_and_coming_back_changes_it(owner, stored):
    path = owner.get("/practice/interview/design").url.path
    first = stored(path).asked
    owner.post(f"{path}/answer", data={"typed": "Something."})
    assert stored(owner.post(f"{path}/again").url.path).asked == first
    assert stored(owner.get("/practice/interview/design").url.path).asked.answer != first.answer
