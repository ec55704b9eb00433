"""Draws the turns of a new mock interview."""

import random
from collections import Counter
from collections.abc import Collection, Iterator, Sequence
from functools import partial

from app.bank.schema import Deck, Part, Question
from app.interviews.models import Selection, Turn
from app.interviews.presets import Preset, interview_deck
from app.interviews.turns.kinds import TurnKind
from app.interviews.turns.spot_calls import runs_anywhere
from app.language import Text
from app.livecheck.tasks import Task
from app.messages import Refusal, say
from app.workbench.checks.service import tasks
from app.workbench.evidence.explanation import DECK as WORKBENCH

MAX_PICKED = 30


def question_pool(deck: Deck) -> list[Question]:
    return [question for question in deck.questions if (deck.id, question.topic) != (interview_deck().id, "design")]


def theme_pool(preset: Preset) -> dict[str, Text]:
    themes = interview_deck().question(preset.design).themes if preset.design else None
    return themes.titles if themes else {}


def task_pool() -> dict[str, Task]:
    """Return the tasks that a mock can set. As in the exam, each names its tool."""
    return {task.id: task for task in tasks().values() if not (task.open or task.course)}


def complete(
    preset: Preset,
    deck: Deck,
    chosen: Selection,
    proved_tasks: Collection[str] = (),
    weakest: Sequence[str] = (),
    *,
    console_only: bool = False,
) -> Selection:
    """Return `chosen` with all that it leaves open drawn. The `weakest` questions and unproved tasks come first."""
    themes = theme_pool(preset)
    if themes and chosen.theme and chosen.theme not in themes:
        raise _is_gone(chosen.theme)
    return Selection(
        questions=_questions(deck, preset.questions, chosen.questions, weakest),
        theme=chosen.theme or random.choice([*themes]) if themes else None,
        task=_task(chosen.task, proved_tasks, console_only=console_only) if preset.minutes.build else None,
    )


def _is_gone(name: str) -> Refusal:
    return Refusal(say("“%(name)s” is not among the choices any more. Choose again.", name=name[:64]))


def _questions(deck: Deck, count: int, picked: Collection[str], weakest: Sequence[str]) -> list[str]:
    """Add to the picked questions until there are `count`, evenly over the topics. Return them in the deck's order."""
    topics = {question.id: question.topic for question in question_pool(deck)}
    if len(taken := set(picked)) > MAX_PICKED:
        raise Refusal(say("Choose up to %(most)s questions.", most=MAX_PICKED))
    if unknown := taken - topics.keys():
        raise _is_gone(min(unknown))
    taken.update([id for id in weakest if id in topics and id not in taken][: max(count - len(taken), 0)])
    left = [id for id in random.sample([*topics], len(topics)) if id not in taken]
    while left and len(taken) < count:
        so_far = Counter(topics[id] for id in taken)
        _, place = min((so_far[topics[id]], place) for place, id in enumerate(left))
        taken.add(left.pop(place))
    return [id for id in topics if id in taken]


def _task(chosen: str | None, proved_tasks: Collection[str], *, console_only: bool) -> str:
    usable = [task.id for task in task_pool().values() if runs_anywhere(task) or not console_only]
    if chosen is None:
        return random.choice([id for id in usable if id not in proved_tasks] or usable)
    if chosen not in task_pool():
        raise _is_gone(chosen)
    if chosen not in usable:
        raise Refusal(say("That task needs files or an API from Viva, so the candidate has to connect."))
    return chosen


def draw_turns(
    preset: Preset, deck: Deck, proved_tasks: Collection[str], selection: Selection | None = None
) -> list[Turn]:
    """Return the turns for a complete selection, or for one that is drawn now."""
    selection = selection or complete(preset, deck, Selection(), proved_tasks)
    minutes = preset.minutes
    turns: list[Turn] = []
    for question in map(deck.question, selection.questions):
        turns += _turns(deck, question, TurnKind.QUESTION, minutes.question, minutes.follow_up)
    if preset.design:
        design = interview_deck().question(preset.design)
        themed = design.on_theme(selection.theme) if selection.theme else None
        turns += _turns(interview_deck(), design, TurnKind.DESIGN, minutes.design, minutes.follow_up, themed)
    if minutes.build and selection.task:
        task = tasks()[selection.task]
        turns += [_build_turn(role=TurnKind.BUILD, title=task.title, task=task.id, seconds=60 * minutes.build)]
        turns += [explanation_turn(preset)]
    for position, turn in enumerate(turns):
        turn.position = position
    return turns


def _turns(
    deck: Deck, question: Question, role: TurnKind, minutes: float, follow_up_minutes: float, main: Part | None = None
) -> Iterator[Turn]:
    for place in range(len(question.parts)):
        yield Turn(
            role=TurnKind.FOLLOW_UP if place else role,
            deck=deck.id,
            question=question.id,
            part=place,
            title=question.title,
            asked=main if main and not place else random.choice(question.variants(place)),
            seconds=60 * (follow_up_minutes if place else minutes),
        )


_build_turn = partial(Turn, deck=WORKBENCH, question="build", attempt=None)


def explanation_turn(preset: Preset) -> Turn:
    title = say("Errors and verification")
    return _build_turn(role=TurnKind.EXPLANATION, title=title, seconds=60 * preset.minutes.explanation)
