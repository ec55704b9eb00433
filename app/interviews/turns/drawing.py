"""Draws the turns of a new mock interview."""

import random
from collections.abc import Collection, Iterator
from functools import partial
from itertools import chain, zip_longest

from app.bank.schema import Deck, Question
from app.interviews.models import Turn
from app.interviews.presets import Preset, interview_deck
from app.interviews.turns.kinds import TurnKind
from app.messages import say
from app.workbench.checks.service import tasks
from app.workbench.evidence.explanation import DECK as WORKBENCH


def draw_turns(preset: Preset, deck: Deck, proved_tasks: Collection[str]) -> list[Turn]:
    minutes = preset.minutes
    turns: list[Turn] = []
    for question in _spread_over_topics(deck, preset.questions):
        turns += _turns(deck, question, TurnKind.QUESTION, minutes.question, minutes.follow_up)
    if preset.design:
        design = interview_deck().question(preset.design)
        turns += _turns(interview_deck(), design, TurnKind.DESIGN, minutes.design, minutes.follow_up)
    if minutes.build:
        turns += _build(minutes.build, minutes.explanation, proved_tasks)
    for position, turn in enumerate(turns):
        turn.position = position
    return turns


def _spread_over_topics(deck: Deck, count: int) -> list[Question]:
    """Draw `count` questions evenly from the topics, and return them in the deck's order."""
    pool = [question for question in deck.questions if (deck.id, question.topic) != (interview_deck().id, "design")]
    by_topic = [[question for question in pool if question.topic == topic.id] for topic in deck.topics]
    shuffled = [random.sample(questions, len(questions)) for questions in random.sample(by_topic, len(by_topic))]
    drawn = [question for question in chain.from_iterable(zip_longest(*shuffled)) if question][:count]
    return [question for question in pool if question in drawn]


def _turns(deck: Deck, question: Question, role: TurnKind, minutes: float, follow_up_minutes: float) -> Iterator[Turn]:
    for place in range(len(question.parts)):
        yield Turn(
            role=TurnKind.FOLLOW_UP if place else role,
            deck=deck.id,
            question=question.id,
            part=place,
            title=question.title,
            asked=random.choice(question.variants(place)),
            seconds=60 * (follow_up_minutes if place else minutes),
        )


def _build(minutes: float, explanation_minutes: float, proved_tasks: Collection[str]) -> list[Turn]:
    """Draw the build and its explanation. As in the exam, the task names its tool. Unproved tasks come first."""
    named = [task for task in tasks().values() if not (task.open or task.course)]
    task = random.choice([task for task in named if task.id not in proved_tasks] or named)
    turn = partial(Turn, deck=WORKBENCH, question="build")
    return [
        turn(role=TurnKind.BUILD, title=task.title, task=task.id, seconds=60 * minutes),
        turn(role=TurnKind.EXPLANATION, title=say("Errors and verification"), seconds=60 * explanation_minutes),
    ]
