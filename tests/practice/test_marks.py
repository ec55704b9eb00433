import pytest

from app.bank.decks import built_in_decks
from app.practice.marks import mark_as_examiner
from app.practice.models import Source
from app.settings import Settings
from tests.grading.anthropic_stand_in import AnthropicStandIn

Q18 = built_in_decks()["interview"].question("q18")
ESSENTIAL = [point.id for point in Q18.points if point.essential]
RIGHT = "stdout carries the JSON-RPC messages, so extra text there breaks the connection."


def test_ticks_are_scored_labelled_and_appended(owner, answered, stored):
    for covered in [[], ESSENTIAL[1:], ESSENTIAL[1:], ESSENTIAL]:
        owner.post(f"{answered}/marks", data={"covered": covered})
    assert [(mark.source, mark.score) for mark in stored(answered).marks] == [("self", 0), ("self", 1), ("self", 3)]
    assert all("Self-marked" in owner.get(path).text for path in [answered, "/history", "/practice"])


def test_an_unknown_point_is_refused(owner, answered):
    assert owner.post(f"{answered}/marks", data={"covered": ["invented"]}).status_code == 422


@pytest.mark.slow
def test_a_correction_is_marked_anew_and_the_first_mark_is_kept(owner, draft, stored, run_jobs):
    owner.post(f"{draft}/answer", data={"typed": "I don't know."})
    run_jobs()
    owner.post(f"{draft}/correction", data={"text": RIGHT})
    assert stored(draft).mark is None
    run_jobs()
    assert [(mark.text, mark.passed) for mark in stored(draft).marks] == [
        ("I don't know.", False),
        (RIGHT, True),
    ]
    assert "the automatic pass or fail was wrong about" in owner.get(draft).text


def test_an_empty_correction_is_refused(owner, answered):
    assert "is empty" in owner.post(f"{answered}/correction", data={"text": " "}).text


class TestWithClaude:
    @pytest.fixture
    def claude(self):
        with AnthropicStandIn() as claude:
            yield claude

    @pytest.fixture
    def settings(self, claude, tmp_path):
        return Settings(data_dir=tmp_path, **claude.settings)

    @pytest.fixture
    def marked(self, claude, answered, run_jobs):
        marks = {
            "channel": ("covered", "go to stderr"),
            "corrupt": ("contradicted", "Logs go"),
            "stderr": ("unsure", "Logs"),
        }
        claude.will_mark(marks, probe="And <b>stdout</b>?", coaching="Say why first.")
        run_jobs()
        return answered

    def test_the_page_says_what_will_be_sent(self, owner, claude, draft):
        for path in draft, "/settings":
            page = owner.get(path).text
            assert "claude-sonnet-5-6 marks the answers" in page
            assert f"are sent to {claude.url.removeprefix('http://')}." in page

    def test_its_quotes_probe_and_advice_are_shown(self, owner, marked):
        page = owner.get(marked).text
        for words in [
            "Marked by Claude",
            " to stderr</mark>",
            "And &lt;b&gt;stdout",
            "Say why first.",
            "Please decide",
        ]:
            assert words in page

    def test_the_candidate_overrules_it_and_both_marks_stay_visible(self, owner, marked, stored):
        owner.post(f"{marked}/marks", data={"covered": ["channel"], "contradicted": ["corrupt"]})
        assert stored(marked).mark.score == 1
        owner.post(f"{marked}/marks", data={"covered": ["channel"]})
        assert stored(marked).mark.score == 2
        page = owner.get(marked).text
        assert all(words in page for words in ["Marked by Claude", "1 of 3", "Self-marked", "2 of 3", "Contradicted"])

    def test_a_retry_does_not_pay_twice(self, owner, claude, marked, run_jobs):
        owner.post(f"{marked}/retry")
        run_jobs()
        assert len(claude.requests) == 1

    @pytest.mark.slow
    def test_past_the_days_cap_the_local_model_marks_and_says_so(self, site, owner, claude, marked, stored, run_jobs):
        site.settings = site.settings.model_copy(update={"claude_daily_cap_usd": stored(marked).mark.cost_usd})
        owner.post(f"{marked}/correction", data={"text": "I do not know."})
        run_jobs()
        assert (len(claude.requests), stored(marked).mark.source) == (1, "local")
        assert "spending cap for Claude has been reached" in owner.get(marked).text


def test_another_persons_mark_counts_over_a_self_mark_and_the_page_says_so(site, owner, outsider, answered, stored):
    with site.sessions.begin() as session:
        session.add(attempt := stored(answered))
        mark_as_examiner(attempt, outsider.user, [], [])
    owner.post(f"{answered}/marks", data={"covered": ESSENTIAL})
    assert stored(answered).mark.source is Source.EXAMINER
    assert "is the one that counts" in owner.get(answered).text


def test_ticks_stay_when_the_transcript_is_corrected(owner, answered, stored):
    owner.post(f"{answered}/marks")
    owner.post(f"{answered}/correction", data={"text": "Logs go to standard error."})
    mark = stored(answered).mark
    assert (mark.source, mark.score, mark.text) == (Source.SELF, 0, "Logs go to standard error.")


def test_a_withdrawn_self_mark_stays_on_record_and_counts_nowhere(owner, answered, stored):
    for covered in [], ESSENTIAL:
        owner.post(f"{answered}/marks", data={"covered": covered})
    owner.post(f"{answered}/marks/withdraw")
    assert (stored(answered).mark, len(stored(answered).marks)) == (None, 2)
    assert "Self-marked" not in owner.get("/practice").text
    assert "waiting to be settled" not in owner.get("/").text
