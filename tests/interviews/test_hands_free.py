"""The server's half of a spoken mock. tests/browser/test_conversation.py has the real models."""

from datetime import timedelta

import pytest

from app.practice.models import Mark
from tests.interviews.mocks import Sitting, shift
from tests.practice.doubts import COVERED, ONE_DOUBT, TRANSPORTS, grade_waiting
from tests.practice.uploads import speak

PASS = {"local": COVERED, "remote": COVERED}


class Conversation(Sitting):
    def step(self, **handover):
        return self.candidate.post(f"{self.url}/steps", data=handover).raise_for_status()

    def say(self, text="My answer.", **marks):
        """Answers aloud, is marked while the recording still runs, and returns the next step."""
        turn = self.mock.current
        recording = speak(self.site, self.candidate, turn.attempt_id, text)
        grade_waiting(self.site, turn.attempt_id, None if turn.role == "probe" else TRANSPORTS, **marks)
        return self.step(answered=turn.attempt_id, recording=recording.rpartition("/")[2]).text

    @property
    def roles(self):
        return [turn.role for turn in self.mock.opened]


@pytest.fixture
def talk(site, owner):
    talk = Conversation(site, owner.post("/mocks", data={"preset": "short"}).url.path, owner)
    owner.post(f"{talk.url}/hands-free")
    return talk


def test_a_missed_point_is_probed_at_once_and_the_reply_counts_up_to_the_presets_limit(talk):
    assert "thank you for coming" in talk.step().text
    assert "Which suits a server far away?" in talk.say(local=COVERED)
    assert "I have a related question." in talk.say("HTTP does.", remote=COVERED)
    answer = talk.mock.opened[0].attempt
    assert [mark.passed for mark in answer.marks] == [False, True]
    assert (answer.text, answer.mark.replies[0].text) == ("My answer.", "HTTP does.")

    talk.say(local=COVERED)
    assert talk.roles == ["question", "probe", "follow_up", "question"]
    # A doubt is still asked about.
    step = talk.say("It can be far.", local=COVERED, remote={"status": "unsure", "quote": "It can be far."})
    assert step.index("You said “It can be far”.") < step.index("Which suits a server far away?")


@pytest.mark.parametrize(
    ("text", "marks"),
    [
        ("My answer.", PASS),
        ("Sorry, I don't know.", {}),
        ("My answer.", {"local": COVERED, "remote": COVERED | {"otherwise": "missing"}}),
        ("My answer.", {"local": COVERED, "remote": {"status": "contradicted", "otherwise": "covered"}}),
    ],
)
def test_no_probe_follows_a_pass_a_blank_or_a_point_that_was_probably_said(talk, text, marks):
    talk.say(text, **marks)
    talk.say(**PASS)
    assert talk.roles == ["question", "follow_up", "question"]


def test_a_point_that_was_perhaps_said_does_not_hide_one_that_was_missed(talk):
    step = talk.say(local={"status": "contradicted", "otherwise": "covered"})
    assert "Which suits a server far away?" in step


def test_a_language_model_words_the_probe(talk, site):
    attempt_id = talk.mock.current.attempt_id
    speak(site, talk.candidate, attempt_id, "My answer.")
    grade_waiting(site, attempt_id, TRANSPORTS, **ONE_DOUBT)
    with site.sessions.begin() as session:
        mark = session.get_one(Mark, talk.mock.current.attempt.marks[0].id)
        mark.source, mark.probe = "claude", "You said <stdio>. And far away?"
    assert "You said &lt;stdio&gt;. And far away?" in talk.step(answered=attempt_id).text


def test_a_mark_that_comes_late_brings_no_probe(talk, site):
    first = talk.mock.current.attempt_id
    talk.draft("My answer.")
    assert talk.step(answered=first).status_code == 202
    assert talk.step(answered=first, waits=False).status_code == 200
    grade_waiting(site, first, TRANSPORTS, **ONE_DOUBT)
    talk.step(answered=first)  # As after a lost reply.
    talk.say(**PASS)
    assert talk.roles == ["question", "follow_up", "question"]


def test_speech_that_resumes_after_the_end_is_marked_with_the_rest(talk, site, owner):
    attempt_id = talk.mock.current.attempt_id
    recording = speak(site, owner, attempt_id, "It is local.")
    grade_waiting(site, attempt_id, TRANSPORTS, local=COVERED)
    assert owner.get(f"{recording}/cue").json().items() >= {"cue": "over", "is_marked": True}.items()

    speak(site, owner, attempt_id, "It is local.", "HTTP is remote.", recording=recording)
    assert not owner.get(f"{recording}/cue").json()["is_marked"]
    assert talk.step(answered=attempt_id, recording=recording.rpartition("/")[2], overlap=9).status_code == 202
    answer = talk.mock.latest.attempt
    assert (answer.text, answer.mark) == ("It is local. HTTP is remote.", None)
    # They spoke over the question, so they took no time to start.
    assert answer.recordings[0].lead_in + answer.recordings[0].delivery.seconds_to_first_word == 0
    assert owner.get(f"{recording}/cue").json()["cue"] == "closed"


def test_coming_back_repeats_the_question_and_absence_costs_one_turn(talk, site, owner):
    speak(site, owner, talk.mock.current.attempt_id, "As far as I")
    assert 'id="converse"' in owner.get(talk.url).text
    assert "What you have said so far is kept." in talk.step().text
    shift(site, talk.url, timedelta(hours=5))
    owner.get(talk.url)
    talk.step()
    assert talk.roles == ["question", "follow_up"]
    assert talk.mock.opened[0].attempt.text == "As far as I"


def test_the_build_takes_the_candidate_to_its_own_page(site, owner):
    talk = Conversation(site, owner.post("/mocks", data={"preset": "full"}).url.path, owner)
    owner.post(f"{talk.url}/hands-free")
    while attempt_id := talk.mock.current.attempt_id:
        step = talk.step(answered=attempt_id).text
    assert "Next is the live build." in step
    assert f'data-leave-to="{talk.url}"' in step


def test_a_typed_mock_takes_no_steps(solo, owner):
    assert owner.post(f"{solo.url}/steps").status_code == 404
