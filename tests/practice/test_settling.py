import pytest

from app.language import Text
from tests.plan.past import answered, section, words
from tests.postgres import on_both_databases
from tests.practice.doubts import COVERED, ONE_DOUBT, TRANSPORTS, UNSURE, grade_waiting, graded, open_reply, reply
from tests.practice.uploads import chunks_of, upload

GIVEAWAYS = [TRANSPORTS.answer.en, *(point.text.en for point in TRANSPORTS.points), "of 3", "Not a pass"]
THREE_DOUBTS = {"local": UNSURE, "remote": UNSURE, "auth": UNSURE}
DOUBTFUL_CONTRADICTION = {"status": "contradicted", "otherwise": "missing", "quote": "My answer", "misconception": 1}


@pytest.fixture
def unsettled(site, owner):
    return graded(site, owner, **ONE_DOUBT)


def test_an_unsettled_mark_asks_its_question_and_gives_nothing_away(owner, unsettled):
    assert 'id="answer"' in owner.get(unsettled).text
    for page in owner.get(unsettled).text, owner.get(f"{unsettled}/review").text:
        assert "Which suits a server far away?" in page
        assert [each for each in GIVEAWAYS if each in page] == []


def test_the_answer_is_not_shown_before_the_mark_unless_asked_for(owner, draft):
    assert "Model answer" not in owner.post(f"{draft}/answer", data={"typed": "Something."}).text
    assert "Model answer" in owner.get(f"{draft}?decide=true").text


@on_both_databases
def test_a_reply_appends_a_settled_mark_and_is_shown_as_its_evidence(site, owner, unsettled, stored):
    page = reply(site, owner, unsettled, "That is <HTTP>.", remote=COVERED | {"quote": "<HTTP>"})
    assert [(mark.settled, mark.score) for mark in stored(unsettled).marks] == [(False, 1), (True, 2)]
    assert 'That is <mark class="good" data-points="2">&lt;HTTP&gt;</mark>.' in page
    assert TRANSPORTS.answer.en in page
    assert "2 of 3" in owner.get("/practice").text


@pytest.mark.parametrize(
    ("doubt", "in_reply", "status"),
    [
        (UNSURE, UNSURE, "missing"),
        (UNSURE, COVERED | {"otherwise": "missing"}, "covered"),
        (COVERED | {"otherwise": "missing"}, {"status": "missing"}, "missing"),
    ],
)
def test_a_doubtful_reply_settles_as_its_best_guess(site, owner, stored, doubt, in_reply, status):
    path = graded(site, owner, local=COVERED, remote=doubt)
    page = reply(site, owner, path, remote=in_reply)
    assert stored(path).mark.by_point["remote"].status == status
    assert page.count("Which suits a server far away?") == 1


@pytest.mark.parametrize(("in_reply", "passed"), [("covered", True), ("missing", False)])
def test_only_a_reply_that_covers_the_point_withdraws_a_contradiction(site, owner, stored, in_reply, passed):
    path = graded(site, owner, local=COVERED, auth=COVERED, remote=DOUBTFUL_CONTRADICTION)
    page = reply(site, owner, path, remote={"status": in_reply})
    assert (stored(path).mark.passed, "You said" not in page) == (passed, passed)


def test_a_misconception_in_a_reply_is_the_one_that_is_corrected(site, owner, unsettled):
    reply(site, owner, unsettled, remote={"status": "contradicted", "quote": "My reply", "misconception": 0})
    shown = words(section(owner, "feedback", unsettled))
    assert "You said My reply A common misconception: HTTP is only for local use. In fact, HTTP crosses" in shown


def test_a_second_question_is_asked_if_needed_and_never_a_third(site, owner, stored):
    path = graded(site, owner, local=COVERED, remote=UNSURE, auth=UNSURE, child=UNSURE)
    page = reply(site, owner, path)
    assert "What else does a public server need?" in page
    assert [each for each in GIVEAWAYS if each in page] == []
    page = reply(site, owner, path)
    assert [mark.settled for mark in stored(path).marks] == [False, False, False]
    assert ('name="point" value="child"' in page, 'id="answer"' in page) == (True, False)
    assert owner.post(f"{path}/probe").status_code == 409
    decide(owner, path, "child")
    assert stored(path).mark.passed


def decide(owner, path, point, status="covered"):
    return owner.post(f"{path}/decision", data={"point": point, "status": status}).raise_for_status().text


@on_both_databases
def test_a_decision_leaves_the_mark_unsettled_while_another_doubt_decides_it(site, owner, stored):
    path = graded(site, owner, **THREE_DOUBTS)
    draft = open_reply(site, owner, path)
    owner.post(f"/attempts/{draft}/answer", data={"typed": "A reply that is marked too late."})
    decide(owner, path, "local")
    page = decide(owner, path, "local", "missing")
    grade_waiting(site, draft, local=COVERED)
    assert [mark.settled for mark in stored(path).marks] == [False, False]
    assert ('name="point" value="remote"' in page, 'id="answer"' in page, "of 3" in page) == (True, False, False)
    assert path in section(owner, "unsettled-answers")
    decide(owner, path, "remote")
    assert (stored(path).mark.source, stored(path).mark.score) == ("self", 2)


def test_a_half_decided_mark_is_not_carried_over_to_corrected_words(site, owner, stored):
    path = graded(site, owner, **THREE_DOUBTS)
    decide(owner, path, "local")
    owner.post(f"{path}/correction", data={"text": "Other words."})
    assert stored(path).current_marks == []


def misheard_reply(site, owner, path):
    reply_id = open_reply(site, owner, path)
    reply(site, owner, path, "Misheard.")
    return reply_id


def correct_reply(site, owner, reply_id, **by_point):
    owner.post(f"/attempts/{reply_id}/correction", data={"text": "What I said."}).raise_for_status()
    grade_waiting(site, reply_id, **by_point)


def test_a_corrected_reply_settles_the_answer_again_once(site, owner, unsettled, stored):
    reply_id = misheard_reply(site, owner, unsettled)
    for _ in range(2):
        correct_reply(site, owner, reply_id, remote=COVERED)
    assert [mark.score for mark in stored(unsettled).marks] == [1, 1, 2]
    assert [each.text for each in stored(unsettled).mark.replies] == ["What I said."]


def test_a_corrected_reply_changes_nothing_once_a_person_has_marked(site, owner, unsettled, stored):
    reply_id = misheard_reply(site, owner, unsettled)
    owner.post(f"{unsettled}/marks", data={"covered": ["local"]})
    correct_reply(site, owner, reply_id, remote=COVERED)
    assert [mark.score for mark in stored(unsettled).marks] == [1, 1, 1]


def test_correcting_the_first_reply_keeps_the_second_and_can_reopen_a_doubt(site, owner, stored):
    path = graded(site, owner, **THREE_DOUBTS)
    first = misheard_reply(site, owner, path)
    reply(site, owner, path, "Second.")
    assert not stored(path).mark.passed
    correct_reply(site, owner, first, local=COVERED)
    assert [each.text for each in stored(path).unsettled_mark.replies] == ["What I said.", "Second."]
    assert path in section(owner, "unsettled-answers")


def test_the_candidate_decides_with_one_press_and_a_second_changes_nothing(owner, unsettled, stored):
    assert "HTTP suits remote servers." in owner.get(f"{unsettled}?decide=true").text
    for status in "covered", "missing":
        owner.post(f"{unsettled}/decision", data={"point": "remote", "status": status}).raise_for_status()
    assert [(mark.source, mark.score) for mark in stored(unsettled).marks] == [("local", 1), ("self", 2)]
    assert "1 of 3" not in owner.get(unsettled).text


@pytest.mark.parametrize(("point", "status"), [("invented", "covered"), ("remote", "unsure"), ("remote", "yes")])
def test_a_decision_that_makes_no_sense_is_refused(owner, unsettled, point, status):
    assert owner.post(f"{unsettled}/decision", data={"point": point, "status": status}).status_code == 422


def test_a_point_with_no_probe_is_left_to_the_candidate(site, owner):
    points = tuple(point.model_copy(update={"probe": None}) for point in TRANSPORTS.points)
    path = graded(site, owner, asked=TRANSPORTS.model_copy(update={"points": points}), **ONE_DOUBT)
    page = owner.get(path).text
    assert ("Yes, I said this" in page, 'id="answer"' in page) == (True, False)


def test_two_tabs_share_one_draft_which_home_forgets_once_the_point_is_decided(site, owner, unsettled):
    draft = open_reply(site, owner, unsettled)
    owner.post(f"/attempts/{draft}/draft", data={"typed": "Half a reply"})
    assert open_reply(site, owner, unsettled) == draft
    assert "Half a reply" in owner.get(unsettled).text
    owner.post(f"{unsettled}/decision", data={"point": "remote", "status": "missing"})
    assert draft not in owner.get("/").text


def test_a_reply_does_not_settle_words_that_were_corrected_meanwhile(site, owner, unsettled, stored):
    draft = open_reply(site, owner, unsettled)
    owner.post(f"/attempts/{draft}/answer", data={"typed": "HTTP."})
    owner.post(f"{unsettled}/correction", data={"text": "Other words."})
    grade_waiting(site, draft, remote=COVERED)
    assert len(stored(unsettled).marks) == 1


@pytest.mark.slow
def test_the_marking_job_settles_the_answer_and_a_silent_reply_is_asked_again(site, owner, unsettled, stored, run_jobs):
    silent = f"/attempts/{open_reply(site, owner, unsettled)}"
    upload(owner, silent, chunks_of("silence"))
    owner.post(f"{silent}/answer")
    run_jobs()
    assert "No words were heard in your reply" in owner.get(unsettled).text
    owner.post(f"/attempts/{open_reply(site, owner, unsettled)}/answer", data={"typed": "HTTP suits remote servers."})
    run_jobs()
    assert stored(unsettled).mark.passed


def test_an_ordinary_probe_passes_over_a_point_that_is_guessed_covered(site, owner):
    path = graded(site, owner, local=COVERED | {"otherwise": "missing"}, remote=COVERED, auth=COVERED)
    assert "Who starts a stdio server?" in owner.post(f"{path}/probe").text


@on_both_databases
def test_home_and_history_lead_to_it_until_it_is_settled(site, owner, unsettled):
    assert unsettled in section(owner, "unsettled-answers")
    for page in "/history", "/practice":
        assert ("Waiting to be settled" in owner.get(page).text, "of 3" in owner.get(page).text) == (True, False)
    reply(site, owner, unsettled)
    assert not section(owner, "unsettled-answers")


def test_home_stops_reminding_once_the_question_is_answered_again(site, owner, unsettled):
    graded(site, owner, asked=TRANSPORTS.model_copy(update={"prompt": Text(en="Reworded?")}))
    assert not section(owner, "unsettled-answers")


def test_an_earlier_pass_still_counts_towards_readiness(site, owner):
    answered(site, owner, "q08", 3, days_ago=1)
    path = graded(site, owner, **ONE_DOUBT)
    assert "Interview questions 1 / 21" in words(section(owner, "readiness"))
    reply(site, owner, path)
    assert "Interview questions 0 / 21" in words(section(owner, "readiness"))
