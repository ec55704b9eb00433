import re
import signal
import sqlite3
from contextlib import closing

import httpx2
import pytest

from app.jobs.service import LEASE
from tests.practice.uploads import chunks_of, upload
from tests.running_viva import AS_A_BACKGROUND_JOB, RunningViva, wait_until


@pytest.mark.slow
def test_killing_viva_during_transcription_loses_nothing(tmp_path):
    def transcribing():
        with closing(sqlite3.connect(tmp_path / "viva.db")) as database:
            return database.execute("SELECT 1 FROM job WHERE queue = 'speech' AND lease IS NOT NULL").fetchone()

    with RunningViva(tmp_path) as viva, httpx2.Client(base_url=viva.url, follow_redirects=True, timeout=60) as browser:
        browser.get(viva.link)
        attempt = browser.get("/practice/interview/q18").url.path
        url = upload(browser, attempt, chunks_of("ja7"))
        browser.post(f"{attempt}/answer", data={"typed": "補足です。"})
        audio = browser.get(f"{url}/audio").content
        wait_until(transcribing)

        viva.stop(signal.SIGKILL)
        assert transcribing()
        with closing(sqlite3.connect(tmp_path / "viva.db")) as database, database:  # As if the lease had run its time.
            database.execute("UPDATE job SET leased_until = datetime(leased_until, ?)", [f"-{LEASE.seconds} seconds"])
        viva.launcher = AS_A_BACKGROUND_JOB
        viva.start()

        wait_until(lambda: re.search('id="(verdict|unsettled)"', browser.get(attempt).text))
        assert browser.get(f"{url}/audio").content == audio
        answer = browser.get(attempt).text.partition('id="answer-text"')[2].partition("</p>")[0]
        assert [answer.count(words) for words in ["console.log", "stderr", "補足です。"]] == [1, 1, 1]

        # Ctrl+C, with the model in the middle of a recording.
        upload(browser, browser.get("/practice/interview/q04").url.path, chunks_of("ja7", count=1))
        wait_until(transcribing)
        assert viva.stop() == 0
        assert not transcribing()  # The job is free for the next start.
