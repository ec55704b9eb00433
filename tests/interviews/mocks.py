"""Drives a mock interview over HTTP, as its two browsers do."""

import re

from sqlmodel import select

from app.accounts.models import User
from app.interviews.models import Mock
from app.interviews.service import get_mock
from app.resources import QUESTION_BANK

WRONG = "I have no idea at all."


def solution(task, name):
    return (QUESTION_BANK / "tasks" / task / "solutions" / name).read_bytes()


def shift(site, url, by):
    """As if the interview's turns and its end had all been `by` earlier."""
    from app.interviews.turns.clock import copy_deadline

    with site.sessions.begin() as session:
        mock = read_mock(session, url)
        mock.ended_at = mock.ended_at and mock.ended_at - by
        for item in mock.opened:
            item.opened_at -= by
            item.deadline -= by
            item.closed_at = item.closed_at and item.closed_at - by
            copy_deadline(session, mock, item)


def read_mock(session, url):
    mock = session.exec(select(Mock).where(Mock.id == url.split("/")[2])).one()
    session.expunge(mock)
    return get_mock(session, session.get_one(User, mock.examiner_id or mock.candidate_id), mock.id, "either")


class Sitting:
    """`examiner` is None for a solo interview."""

    def __init__(self, site, url, candidate, examiner=None):
        self.site, self.url, self.candidate, self.examiner = site, url, candidate, examiner

    @classmethod
    def alone(cls, site, candidate, preset="short"):
        sitting = cls(site, candidate.post("/mocks", data={"preset": preset}).url.path, candidate)
        sitting.arrive()
        return sitting

    @classmethod
    def booked(cls, site, examiner, candidate, preset="short", name="Candidate", **form):
        """The candidate has accepted the link, and has not come in yet."""
        console = examiner.post("/mocks/new", data={"preset": preset, **form})
        link = re.search(r"/mocks/join/[\w-]+", console.text)[0]
        return cls(site, candidate.post(link, data={"name": name}).url.path, candidate, examiner)

    @classmethod
    def at_the_console(cls, site, examiner, **form):
        """A full interview, with no candidate connected."""
        console = examiner.post("/mocks/new", data={"preset": "full", "console_only": "true", **form})
        return cls(site, console.url.path.removesuffix("/console"), None, examiner)

    @property
    def mock(self):
        with self.site.sessions() as session:
            return read_mock(session, self.url)

    def ask_only(self, *questions):
        """Makes these main questions the whole of an interview that has not begun."""
        with self.site.sessions.begin() as session:
            mock = read_mock(session, self.url)
            mock.items = [turn for turn in mock.items if turn.role == "question"][: len(questions)]
            for turn, question in zip(mock.items, questions, strict=True):
                turn.question, turn.title, turn.asked = question.id, question.title, question.as_part()

    def arrive(self, **environment):
        self.candidate.post(f"{self.url}/arrival", data=environment).raise_for_status()
        return self

    def answer(self, text=None):
        """With the model answer, unless another is given."""
        item = self.mock.latest
        typed = text if text is not None else item.asked.answer.en if item.asked else ""
        return self.candidate.post(f"{self.url}/items/{item.id}/answer", data={"typed": typed}).raise_for_status()

    def draft(self, text):
        return self.candidate.post(f"/attempts/{self.mock.latest.attempt_id}/draft", data={"typed": text})

    def console(self, action, expect=204, /, **data):
        response = self.examiner.post(f"{self.url}/console/{action}", data=data)
        assert response.status_code == expect, response.text
        return response

    def open(self, item=None):
        self.console(f"items/{(item or self.mock.coming[0]).id}/open")
        return self.mock.latest

    def desk(self, item=None):
        return self.examiner.get(f"{self.url}/console/desk", params={"item": item and item.id}).text

    def upload(self, *names):
        task = self.mock.build.task
        files = [("files", (name, solution(task, name))) for name in names]
        return self.candidate.post(f"{self.url}/upload", files=files)

    def end(self):
        (self.examiner or self.candidate).post(f"{self.url}/end").raise_for_status()

    def report(self, **form):
        self.end()
        if self.examiner:
            self.console("release", 200, **form)
        else:
            self.candidate.post(f"{self.url}/report").raise_for_status()
        return self.candidate.get(f"{self.url}/report").raise_for_status().text
