import re
import uuid
from datetime import timedelta

import pytest
from sqlmodel import update

from app.db import now
from app.jobs.models import Job, Queue
from app.language import Text
from app.practice.models import Mark
from tests.postgres import on_both_databases
from tests.practice.uploads import WEBM, upload
from tests.storage.rows import practise
from tests.workbench.checks.programs import bare_server, pasted, refusal, send


def words(page):
    return " ".join(re.sub(r"<[^>]+>", " ", page.text).split())


@on_both_databases
def test_the_owner_sees_queues_failures_disk_and_spending_but_nobodys_words(site, owner, outsider):
    practise(site, outsider, "Private words")
    with site.sessions.begin() as session:
        session.exec(update(Job).filter_by(queue=Queue.MARKING).values(failure=Text(en="The model is missing")))
        session.exec(update(Job).filter_by(queue=Queue.SPEECH).values(requested_at=now() - timedelta(hours=1)))
        session.exec(update(Mark).values(cost_usd=0.25, created_at=now() - timedelta(days=2)))

    page = words(owner.get("/status"))
    assert re.search(r"Transcription 0 1 6\d:\d\d 0 Marking answers 0 0 0:00 1 Checking programs 0 0 0:00 0", page)
    assert "viva worker --queue speech" in page
    assert re.search(r"Marking answers · outsider .* The model is missing", page)
    assert re.search(r"most audio outsider 0\.\d MB", page)
    assert re.search(r"\(UTC\) \$0\.00 Daily cap \$1\.00 In the last 30 days \$0\.25 .* outsider \$0\.25", page)
    assert "Private words" not in page

    assert re.search(r"Marking answers 0 1 \S+ 0", words(owner.post("/status/retry")))


@pytest.mark.parametrize("typed", ["0", "-1", "1.5", "many", "9" * 5000])
def test_a_limit_that_is_no_whole_number_is_refused_and_the_old_one_stays(owner, typed):
    owner.post("/status/quotas", data={"audio_mb": " １，０００ "})
    assert "whole number" in owner.post("/status/quotas", data={"projects": typed}).text
    assert 'value="1000"' in owner.get("/status").text


@on_both_databases
def test_the_audio_quota_lets_a_recording_end_and_refuses_the_next(owner, outsider):
    owner.post("/status/quotas", data={"audio_mb": "1"})
    attempt = outsider.get("/practice/interview/q18").url.path
    upload(outsider, attempt, [bytes(2**20), b"more"])

    def record():
        return outsider.put(f"{attempt}/recordings/{uuid.uuid4()}/chunks/0", content=b"next", headers=WEBM)

    assert "limit of 1 MB" in record().text
    upload(owner, owner.get("/practice/interview/q18").url.path, [b"someone else"])
    outsider.post("/my-data/delete-audio", data={"understood": "true"})
    assert record().status_code == 204


@pytest.mark.slow
def test_checks_and_projects_stop_at_their_quotas_until_they_are_lifted(owner, outsider):
    owner.post("/status/quotas", data={"checks_a_day": "1", "projects": "1"})
    for client in owner, outsider:
        send(client, bare_server())
        assert client.post("/workbench", data={"task": "add"}).status_code == 200
    assert "1 check in 24 hours" in refusal(outsider, "/checks", json={"server": pasted(bare_server())})
    assert "1 project each" in outsider.post("/workbench", data={"task": "add"}).text

    owner.post("/status/quotas")
    send(outsider, bare_server())
