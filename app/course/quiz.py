"""The timed quiz. Its attempts are withheld until it ends, and are then like any others."""

import random
from collections import Counter
from collections.abc import Mapping, Sequence
from dataclasses import dataclass
from datetime import timedelta

from sqlmodel import Session, col, select
from sqlmodel.sql.expression import SelectOfScalar

from app.accounts.models import User
from app.bank.decks import built_in_decks
from app.bank.schema import Part, Question, Topic
from app.course.models import Quiz, QuizQuestion
from app.course.syllabus import QUIZ_DECK, assessment
from app.db import acquire_lock, now
from app.messages import NotFound
from app.pages.urls import url_for
from app.practice.models import Attempt, Kind, QuestionKey
from app.practice.progress import standings
from app.practice.service import close, select_attempts, start_attempt

MAX_LISTED = 10


@dataclass(frozen=True)
class QuizPaper:
    quiz: Quiz
    questions: list[tuple[str, Attempt]]
    """Each with its topic, in the order asked."""

    @property
    def seconds_left(self) -> float:
        return max((self.quiz.closes_at - now()).total_seconds(), 0)

    def tally(self, topic_id: str | None = None) -> tuple[int, int]:
        """Return the number of right answers and of questions."""
        marks = [attempt.mark for topic, attempt in self.questions if topic_id in {None, topic}]
        return sum(bool(mark and mark.passed) for mark in marks), len(marks)


def apportion(total: int, weights: Mapping[str, float]) -> dict[str, int]:
    """Divide `total` into whole numbers by weight, with the largest remainder method."""
    exact = {name: total * weight / sum(weights.values()) for name, weight in weights.items()}
    counts = Counter({name: int(share) for name, share in exact.items()})
    counts.update(sorted(exact, key=lambda name: counts[name] - exact[name])[: total - counts.total()])
    return dict(counts)


def blueprint() -> list[tuple[Topic, int]]:
    """Return each topic with its number of questions."""
    counts = apportion(assessment().quiz.questions, assessment().quiz.weights)
    return [(topic, counts[topic.id]) for topic in built_in_decks()[QUIZ_DECK].topics if topic.id in counts]


def page_of(quiz: Quiz) -> str:
    return url_for("course.quiz.show_quiz", quiz_id=quiz.id)


def _quizzes_of(user: User) -> SelectOfScalar[Quiz]:
    return select(Quiz).where(Quiz.user_id == user.id).order_by(col(Quiz.started_at).desc())


def get_quiz(session: Session, user: User, quiz_id: str) -> Quiz:
    quiz = session.exec(_quizzes_of(user).where(Quiz.id == quiz_id)).first()
    if quiz is None:
        raise NotFound
    return quiz


def _questions_of(session: Session, quiz: Quiz) -> list[tuple[str, Attempt]]:
    asked = session.exec(select(QuizQuestion).filter_by(quiz_id=quiz.id).order_by(col(QuizQuestion.position))).all()
    found = session.exec(select_attempts().where(col(Attempt.id).in_([each.attempt_id for each in asked])))
    attempts = {attempt.id: attempt for attempt in found}
    return [(each.topic, attempts[each.attempt_id]) for each in asked]


def paper_of(session: Session, quiz: Quiz) -> QuizPaper:
    """Load a quiz's questions, first finishing it if its time has run out."""
    if quiz.finished_at is None and now() >= quiz.closes_at:
        finish(session, quiz)
    return QuizPaper(quiz, _questions_of(session, quiz))


def recent_papers(session: Session, user: User) -> list[QuizPaper]:
    """Return the latest quizzes, newest first. Only the first can be under way."""
    return [paper_of(session, quiz) for quiz in session.exec(_quizzes_of(user).limit(MAX_LISTED)).all()]


def _draw(session: Session, user: User) -> Sequence[Question]:
    """Pick each topic's questions answered longest ago, so that the next quiz brings others."""
    pool = standings(session, user, built_in_decks()[QUIZ_DECK])
    random.shuffle(pool)
    pool.sort(key=lambda each: each.answered_at)
    drawn = [
        question
        for topic, count in blueprint()
        for question in [each.question for each in pool if each.question.topic == topic.id][:count]
    ]
    return random.sample(drawn, len(drawn))


def _shuffled(question: Question) -> Part:
    """Shuffle the options, so that learners cannot memorise their positions."""
    choices = tuple(random.sample(question.choices, len(question.choices)))
    return question.as_part().model_copy(update={"choices": choices})


def start(session: Session, user: User) -> Quiz:
    """Return the quiz under way, or else start a new one."""
    acquire_lock(session.connection(), f"quiz {user.id}")
    latest = session.exec(_quizzes_of(user).limit(1)).first()
    if latest and paper_of(session, latest).quiz.finished_at is None:
        return latest
    quiz = Quiz(user_id=user.id, closes_at=now() + timedelta(minutes=assessment().quiz.minutes))
    session.add(quiz)
    for position, question in enumerate(_draw(session, user)):
        attempt = start_attempt(
            session,
            user.id,
            QuestionKey(QUIZ_DECK, question.id),
            question.title,
            _shuffled(question),
            kind=Kind.QUIZ,
            withheld=True,
            closes_at=quiz.closes_at,
            return_to=page_of(quiz),
        )
        session.flush()
        session.add(QuizQuestion(attempt_id=attempt.id, quiz_id=quiz.id, position=position, topic=question.topic))
    return quiz


def finish(session: Session, quiz: Quiz) -> None:
    """Mark what was picked. Finishing again changes nothing."""
    acquire_lock(session.connection(), f"quiz {quiz.user_id}")
    session.refresh(quiz)
    if quiz.finished_at:
        return
    quiz.finished_at = min(now(), quiz.closes_at)
    for _, attempt in _questions_of(session, quiz):
        close(session, attempt)
        attempt.withheld = False
