"""What the MCP server does, over the same services as the site. Each method is one transaction, as the owner."""

import os
import random
from collections.abc import Collection, Iterator
from contextlib import contextmanager
from datetime import UTC, datetime, tzinfo
from pathlib import Path

from sqlmodel import Session

from app.accounts.models import User
from app.accounts.service import site_owner
from app.bank.decks import INTERVIEW, built_in_decks
from app.bank.schema import Deck, Question
from app.db import acquire_lock
from app.decks.service import usable_decks
from app.jobs.service import jobs_on
from app.language import Lang
from app.livecheck.project.files import BadProgram
from app.livecheck.project.program import Program
from app.messages import Refusal, say
from app.plan.readiness import readiness_of
from app.plan.service import agenda_of, due_today
from app.practice import flow
from app.practice import service as attempts
from app.practice.models import QuestionKey
from app.practice.progress import standings
from app.site import Site
from app.tutor import results
from app.workbench.checks import service as checks


class Tutor:
    def __init__(self, site: Site, lang: Lang) -> None:
        self.lang = lang
        self._settings = site.settings
        self._sessions = site.sessions
        with site.sessions.begin() as session:
            # A client may start several of these at once, and each would create the owner.
            acquire_lock(session.connection(), "owner")
            site_owner(session)

    @contextmanager
    def _as_owner(self) -> Iterator[tuple[Session, User]]:
        """Yield a transaction and the owner, who gets a new account if they delete everything on the site."""
        with self._sessions.begin() as session:
            yield session, site_owner(session)

    def _asked(self, deck_id: str, question: Question, part: int = 0) -> results.Asked:
        prompt = question.parts[part].prompt.get(self.lang)
        return results.Asked(deck=deck_id, question=question.id, part=part, prompt=prompt)

    def next_question(self, deck_id: str, skip: Collection[str]) -> results.Asked:
        with self._as_owner() as (session, owner):
            deck = _deck(session, owner, deck_id)
            by_wait = sorted(standings(session, owner, deck), key=lambda each: each.answered_at)
            questions = due_today(session, owner, deck, _local_zone()) + [each.question for each in by_wait]
        for question in questions:
            if question.id not in skip and not question.choices:
                return self._asked(deck.id, question)
        raise Refusal(say("No question is left to ask in this deck. Multiple-choice ones are answered on the site."))

    def draw_questions(self) -> list[results.Asked]:
        """Draw one question from each topic of the interview."""
        deck = built_in_decks()[INTERVIEW]
        by_topic = ([each for each in deck.questions if each.topic == topic.id] for topic in deck.topics)
        return [self._asked(deck.id, random.choice(questions)) for questions in by_topic]

    def save_answer(self, deck_id: str, question_id: str, part: int, text: str) -> str:
        """Submit the answer as a new attempt, and return its id. A draft in the browser is left alone."""
        with self._as_owner() as (session, owner):
            deck = _deck(session, owner, deck_id)
            question = next((each for each in deck.questions if each.id == question_id), None)
            if question is None or part >= len(question.parts) or question.parts[part].choices:
                raise Refusal(say("There is no such question to answer in words. next_question gives one."))
            key = QuestionKey(deck.id, question.id, part)
            attempt = attempts.start_attempt(session, owner.id, key, question.title, question.parts[part])
            attempts.submit(session, attempt, text, 0, self.lang)
        return attempt.id

    def marks_of(self, attempt_id: str) -> results.Marked:
        with self._as_owner() as (session, owner):
            attempt = attempts.get_attempt(session, owner, attempt_id)
            question = flow.current_question(session, attempt)
            job = jobs_on(session, [attempt.id]).get(attempt.id)
        mark = attempt.mark or attempt.unsettled_mark
        marked = mark.by_point if mark else {}
        problem = (job and job.failure) or say("A person has to mark this answer. Open it from History on the site.")
        is_followed_up = flow.is_followed_up(attempt, question)
        return results.Marked(
            score=mark.score if mark else None,
            passed=mark.passed if mark else None,
            settled=not attempt.unsettled_mark,
            marked_by=mark.source if mark else None,
            problem=None if mark else problem.get(self.lang),
            points=[
                results.KeyPoint(
                    text=point.text.get(self.lang),
                    essential=point.essential,
                    status=marked[point.id].status if marked else None,
                    quote=marked[point.id].quote if marked else None,
                )
                for point in attempt.asked.points
            ],
            model_answer=attempt.asked.answer.get(self.lang),
            follow_up=self._asked(attempt.deck, question, attempt.part + 1) if question and is_followed_up else None,
        )

    def start_check(self, path: str, task: str) -> str:
        if task not in checks.tasks():
            raise Refusal(say("There is no such task. These can be used: %(ids)s", ids=", ".join(checks.tasks())))
        # A client starts this server in a folder of its own choosing, so a relative path could mean anything.
        if not (Path(path).is_absolute() and os.path.exists(path)):  # noqa: PTH110 (Path's raises on a long name)
            raise Refusal(say("Nothing was found there. Give the absolute path of the server's file, folder or zip."))
        try:
            server = Program.from_path(Path(path))
        except BadProgram as error:
            raise Refusal(error.text) from error
        with self._as_owner() as (session, owner):
            return checks.start_check(session, self._settings, owner, task, server=server).id

    def result_of(self, check_id: str) -> results.CheckResult:
        with self._as_owner() as (session, owner):
            standing = checks.state_of(session, checks.get_check(session, owner, check_id))
        report = standing.report
        if report is None:
            raise Refusal((standing.job and standing.job.failure) or say("The check was stopped before it ended."))
        logged = (report.events[proof.log].text for proof in report.proofs if proof.log is not None)
        return results.CheckResult(
            verdict=report.verdict,
            summary=report.summary.get(self.lang),
            proof=next(logged, None) if report.verdict == "proved" else None,
            findings=[
                results.FindingSummary(
                    **finding.model_dump(include={"code", "severity", "evidence", "file", "line"}),
                    title=finding.title.get(self.lang),
                    cause=finding.cause.get(self.lang),
                    fix=finding.fix.get(self.lang),
                )
                for finding in report.findings
            ],
            notes=[note.get(self.lang) for note in report.notes],
        )

    def decks(self) -> list[results.DeckSummary]:
        with self._as_owner() as (session, owner):
            return [
                results.DeckSummary(id=deck.id, title=deck.title.get(self.lang), uri=f"viva://decks/{deck.id}")
                for deck in usable_decks(session, owner)
            ]

    def deck(self, deck_id: str) -> results.DeckContents:
        with self._as_owner() as (session, owner):
            deck = _deck(session, owner, deck_id)
        questions = [
            results.StudyQuestion(
                id=question.id,
                topic=question.topic,
                prompt=question.prompt.get(self.lang),
                model_answer=question.answer.get(self.lang),
                explanation=question.explanation.get(self.lang) if question.explanation else None,
                follow_ups=[part.prompt.get(self.lang) for part in question.follow_ups],
            )
            for question in deck.questions
        ]
        return results.DeckContents(id=deck.id, title=deck.title.get(self.lang), questions=questions)

    def progress(self) -> results.Progress:
        with self._as_owner() as (session, owner):
            agenda = agenda_of(session, owner, _local_zone())
        readiness = readiness_of(agenda.material)
        return results.Progress(
            exam_date=agenda.exam,
            days_left=agenda.days_left,
            readiness_percent=readiness.percent,
            readiness_rests_on={
                each.area: results.Count(done=each.done, total=each.total) for each in readiness.shares
            },
            due_today=[question.id for question in agenda.questions_left],
            latest_scores=[
                results.LatestScore(question=each.question.id, score=each.mark.score, marked_by=each.mark.source)
                for each in agenda.material.questions
                if each.mark
            ],
        )


def _deck(session: Session, owner: User, deck_id: str) -> Deck:
    decks = {deck.id: deck for deck in usable_decks(session, owner)}
    if deck_id not in decks:
        raise Refusal(say("There is no such deck. These can be used: %(ids)s", ids=", ".join(decks)))
    return decks[deck_id]


def _local_zone() -> tzinfo:
    return datetime.now(UTC).astimezone().tzinfo or UTC
