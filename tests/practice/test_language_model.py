"""Marking by a language model, as the site's users and its owner see it."""

import threading
import time
from typing import get_args

import pytest

from app.bank.decks import built_in_decks
from app.grading.grade import FallbackReason
from app.grading.marker import language_model
from app.jobs.handlers import declared_handlers
from app.jobs.models import Queue
from app.jobs.service import lease_next
from app.jobs.workers import LANGUAGE_MODEL_THREADS, Workers
from app.pages.rendering import environment
from app.settings import Settings
from tests.grading.anthropic_stand_in import AnthropicStandIn
from tests.postgres import on_both_databases

DECK = built_in_decks()["interview"]
TEXT = "Logs go to stderr."
ALL_COVERED = {point.id: ("covered", TEXT) for point in DECK.question("q18").points}


@pytest.fixture
def claude(request):
    with AnthropicStandIn(needs_key=getattr(request, "param", True)) as claude:
        yield claude


@pytest.fixture
def settings(claude, tmp_path, database_url):
    return Settings(data_dir=tmp_path, database_url=database_url, **claude.settings)


def answer(client, question="q18"):
    path = client.get(f"/practice/interview/{question}").url.path
    client.post(f"{path}/answer", data={"typed": TEXT})
    return path


def wait_until(condition, seconds=25):
    """It gives up before a call to Claude would time out."""
    deadline = time.monotonic() + seconds
    while not condition():
        assert time.monotonic() < deadline
        time.sleep(0.05)


@pytest.mark.parametrize("claude", [False], indirect=True)
def test_pages_name_the_owners_own_model_and_never_claude(owner, claude, draft, run_jobs):
    assert "That address is on the computer that runs Viva." in owner.get(draft).text
    claude.will_mark(ALL_COVERED, coaching="Say why.")
    path = answer(owner)
    run_jobs()
    page = owner.get(path).text
    assert "Marked by own-model:8b" in page
    assert "by Claude" not in page


@pytest.mark.slow
@on_both_databases
def test_the_candidate_and_the_owner_are_told_the_cause(owner, outsider, claude, run_jobs):
    claude.will_fail(402)
    path = answer(outsider)
    run_jobs()
    assert "no credit left" in outsider.get(path).text
    status = owner.get("/status").text
    assert all(words in status for words in ["no credit left", "Answers: 1.", "viva doctor --claude"])


def test_each_cause_has_words_of_its_own():
    cause = environment("ja").get_template("practice/_language_model.html").module.fallback_cause
    assert len({cause(reason) for reason in get_args(FallbackReason)}) == len(get_args(FallbackReason))


@pytest.mark.slow
def test_what_another_worker_may_spend_is_kept_out_of_the_budget(site, owner, outsider, claude, stored, run_jobs):
    most = language_model(site.settings).most_cost_usd(DECK.question("q18"), TEXT, "en")
    site.settings = site.settings.model_copy(update={"claude_daily_cap_usd": 1.5 * most})
    answer(outsider)
    with site.sessions.begin() as session:
        lease_next(session, Queue.MARKING)
    path = answer(owner)
    run_jobs()
    assert (stored(path).automatic_mark.fallback_reason, claude.requests) == ("cap_reached", [])


@pytest.mark.slow
@on_both_databases
def test_one_users_hanging_calls_hold_up_nobody_else(site, owner, outsider, claude, stored):
    language_model(site.settings)  # Importing the SDK is slow, and is not what is timed.
    answer(outsider)
    claude.will_hang()
    claude.will_mark(ALL_COVERED)
    workers = Workers(site, {key: handler for key, handler in declared_handlers().items() if key[0] == Queue.MARKING})
    with workers.started():
        wait_until(lambda: claude.requests)
        for question in DECK.questions[:LANGUAGE_MODEL_THREADS]:
            answer(outsider, question.id)
        path = answer(owner)
        wait_until(lambda: stored(path).mark)
        assert (stored(path).automatic_mark.source, len(claude.requests)) == ("claude", 2)
    claude.hang_up()
    for thread in threading.enumerate():
        if thread.name.startswith("Worker-"):
            thread.join(60)
