import errno
import threading
from concurrent.futures import ThreadPoolExecutor
from datetime import timedelta

import pytest
from sqlmodel import select, update

from app.accounts.models import User
from app.db import now
from app.jobs import service
from app.jobs import workers as workers_module
from app.jobs.events import events_after
from app.jobs.models import Job, Queue
from app.jobs.workers import Workers
from app.language import Text
from app.messages import Refusal
from app.site import Site
from tests.postgres import on_both_databases

pytestmark = on_both_databases


@pytest.fixture
def ask(site, owner):
    def ask(queue=Queue.MARKING, **options):
        with site.sessions.begin() as session:
            service.request_job(session, queue, "subject", owner.user.id, **options)

    return ask


def run(site, handler):
    return Workers(site, {(Queue.MARKING, ""): handler}).run_next(Queue.MARKING)


def the_job(site):
    with site.sessions() as session:
        return session.exec(select(Job)).one_or_none()


def add_result(site, session, job):
    session.add(User(login="result"))


def has_result(site):
    with site.sessions() as session:
        return "result" in session.exec(select(User.login)).all()


def let_leases_run_out(site):
    with site.sessions.begin() as session:
        session.exec(update(Job).values(leased_until=now() - timedelta(seconds=1)))
        service.free_expired_leases(session)


def test_a_job_asked_for_twice_runs_once_and_is_announced(site, owner, ask):
    ask()
    ask()
    assert (run(site, add_result), run(site, add_result)) == (True, False)
    assert has_result(site)
    with site.sessions() as session:
        assert [event.subject_id for event in events_after(session, [owner.user.id], 0)] == ["subject"]
        assert not events_after(session, ["someone else"], 0)


def test_a_job_asked_for_while_it_runs_runs_again(site, ask):
    ask()
    run(site, lambda *_: ask())
    assert run(site, add_result)
    assert the_job(site) is None


def test_a_failed_job_keeps_nothing_but_its_reason_and_can_be_retried(site, ask):
    def refuse(*arguments):
        add_result(*arguments)
        raise Refusal(Text(en="No model"))

    ask()
    run(site, refuse)
    assert (the_job(site).failure.en, has_result(site)) == ("No model", False)
    ask(retry=False)
    assert not run(site, add_result)
    ask()
    assert run(site, add_result)


def test_a_crash_in_a_job_is_logged_and_explained(site, ask, caplog):
    ask()
    run(site, lambda *_: 1 / 0)
    assert "What you sent is safe" in the_job(site).failure.en
    assert "ZeroDivisionError" in caplog.text


def test_a_worker_that_lost_its_lease_keeps_no_result(site, ask):
    def stall(*arguments):
        let_leases_run_out(site)
        add_result(*arguments)

    ask()
    run(site, stall)
    assert not has_result(site)
    assert run(site, add_result)


def test_a_job_fails_for_good_when_its_worker_has_died_three_times(site, ask):
    ask()
    for _ in range(3):
        with site.sessions.begin() as session:
            assert service.lease_next(session, Queue.MARKING)
            assert not service.lease_next(session, Queue.MARKING)
        let_leases_run_out(site)
    assert "three times" in the_job(site).failure.en
    assert not run(site, add_result)


def test_the_sweep_renews_a_running_jobs_lease(site, ask):
    def outlast_the_lease(site, session, job):
        with site.sessions.begin() as other:
            other.exec(update(Job).values(leased_until=now() - timedelta(seconds=1)))
        workers.sweep()
        add_result(site, session, job)

    workers = Workers(site, {(Queue.MARKING, ""): outlast_the_lease})
    ask()
    workers.run_next(Queue.MARKING)
    assert has_result(site)


def test_work_left_from_before_the_start_is_done_and_a_long_job_holds_up_no_other_queue(site, ask):
    speaking, checked, done = threading.Event(), threading.Event(), threading.Event()

    def transcribe(*_):
        speaking.set()
        done.wait(30)

    ask(Queue.SPEECH)
    with Workers(site, {(Queue.SPEECH, ""): transcribe, (Queue.CHECKS, ""): lambda *_: checked.set()}).started():
        assert speaking.wait(30)
        ask(Queue.CHECKS)
        assert checked.wait(30)
    with site.sessions() as session:
        interrupted = session.get(Job, (Queue.SPEECH, "subject"))
    done.set()
    assert (interrupted.lease, interrupted.deaths) == (None, 0)


def test_one_queue_carries_several_kinds_of_job(site, owner):
    done = []
    handlers = {
        (Queue.CHECKS, kind): lambda _, __, job, kind=kind: done.append((kind, job.subject_id)) for kind in "ab"
    }
    with site.sessions.begin() as session:
        service.request_job(session, Queue.CHECKS, "first", owner.user.id, kind="b")
        service.request_job(session, Queue.CHECKS, "second", owner.user.id, kind="a")
    while Workers(site, handlers).run_next(Queue.CHECKS):
        pass
    assert done == [("b", "first"), ("a", "second")]


def ask_for(site, user, *subjects, queue=Queue.CHECKS):
    for subject in subjects:
        with site.sessions.begin() as session:
            service.request_job(session, queue, subject, user.id)


def test_users_take_turns(site, owner, outsider, visit):
    ask_for(site, owner.user, "a1", "a2", "a3", "a4")
    ask_for(site, outsider.user, "b1", "b2")
    ask_for(site, visit("third").user, "c1")
    done = []
    while Workers(site, {(Queue.CHECKS, ""): lambda _, __, job: done.append(job.subject_id)}).run_next(Queue.CHECKS):
        pass
    assert done == ["a1", "b1", "c1", "a2", "b2", "a3", "a4"]


def test_one_user_cannot_fill_a_queue_but_their_running_work_goes_on(site, owner, outsider):
    ask_for(site, owner.user, *map(str, range(service.MAX_WAITING[Queue.CHECKS])))
    with pytest.raises(Refusal, match="still working"):
        ask_for(site, owner.user, "one more")
    ask_for(site, owner.user, "0")
    ask_for(site, outsider.user, "another's")
    ask_for(site, owner.user, "marking", queue=Queue.MARKING)
    run(site, lambda _, session, job: service.request_job(session, Queue.CHECKS, "follows", job.user_id))
    with site.sessions() as session:
        assert service.jobs_on(session, ["one more", "another's", "follows"]).keys() == {"another's", "follows"}


def test_workers_side_by_side_never_take_the_same_job(site, owner):
    subjects = [f"{number:02}" for number in range(40)]
    ask_for(site, owner.user, *subjects, queue=Queue.MARKING)
    done = []

    def drain(_):
        while run(site, lambda _, __, job: done.append(job.subject_id)):
            pass

    with ThreadPoolExecutor(4) as threads:
        list(threads.map(drain, range(4)))
    assert sorted(done) == subjects


def test_a_job_that_meets_a_full_disk_runs_again_by_itself(site, ask):
    def fill(*_):
        raise OSError(errno.ENOSPC, "No space left on device")

    ask()
    run(site, fill)
    let_leases_run_out(site)
    assert run(site, add_result)


def test_a_request_from_another_process_wakes_a_worker(site, owner, database_url, monkeypatch):
    if database_url:  # PostgreSQL does it without the sweep.
        monkeypatch.setattr(workers_module, "SWEEP_SECONDS", 600)
    elsewhere, done = Site(site.settings), threading.Semaphore(0)
    with Workers(site, {(Queue.CHECKS, ""): lambda *_: done.release()}).started():
        for subject in "first", "second":
            for _ in range(120):  # The listener may not have connected yet.
                ask_for(elsewhere, owner.user, subject)
                if done.acquire(timeout=0.5):
                    break
            else:
                pytest.fail("No worker woke")
    elsewhere.engine.dispose()
