"""Going through a module: a prediction, a lesson, a self-check and an exercise."""

from dataclasses import dataclass

from sqlmodel import Session, select

from app.accounts.models import User
from app.bank.decks import built_in_decks
from app.course.evidence import passed_answers
from app.course.models import Prediction
from app.course.syllabus import CHECKS_DECK, Module, modules
from app.db import upsert
from app.messages import BadRequest, NotFound
from app.pages.urls import url_for
from app.practice import flow
from app.practice.models import Attempt
from app.practice.progress import QuestionStanding, standings
from app.workbench.exercises import progress as exercises


@dataclass(frozen=True)
class ModuleStanding:
    number: int
    module: Module
    prediction: Prediction | None
    checks: list[QuestionStanding]
    """The self-check, then its variants."""
    drill: list[QuestionStanding]
    exercise: exercises.ExerciseStanding
    passed_before: bool = False
    """A self-check was passed, whatever its latest answer scored."""

    @property
    def page(self) -> str:
        return page_of(self.module)

    @property
    def is_checked(self) -> bool:
        return self.passed_before or any(standing.status == "passed" for standing in self.checks)

    @property
    def is_exercised(self) -> bool:
        return bool(self.exercise.passes)

    @property
    def is_done(self) -> bool:
        return self.is_checked and self.is_exercised


def get_module(module_id: str) -> Module:
    if module_id not in modules():
        raise NotFound
    return modules()[module_id]


def page_of(module: Module) -> str:
    return url_for("course.show_module", module_id=module.id)


def module_standings(session: Session, user: User) -> dict[str, ModuleStanding]:
    """Return the user's progress in each module, by id and in order."""
    predictions = {each.module: each for each in session.exec(select(Prediction).filter_by(user_id=user.id))}
    answers = standings(session, user, built_in_decks()[CHECKS_DECK])
    retried = [each.question.id for each in answers if each.latest and each.status != "passed"]
    passed = passed_answers(session, user, CHECKS_DECK, retried)
    exercised = exercises.standings(session, user)
    return {
        module.id: ModuleStanding(
            number,
            module,
            predictions.get(module.id),
            checks=[each for each in answers if each.question.topic == module.id],
            drill=[each for each in answers if each.question.topic == module.drill],
            exercise=exercised[module.exercise],
            passed_before=any(each.question.topic == module.id and each.question.id in passed for each in answers),
        )
        for number, module in enumerate(modules().values(), 1)
    }


def predict(session: Session, user: User, module: Module, chosen: int | None) -> None:
    """Save the user's prediction. Only the first is kept, since later ones follow the lesson."""
    choices = module.prediction.choices
    if chosen is not None and not 0 <= chosen < len(choices):
        raise BadRequest
    choice = None if chosen is None else choices[chosen]
    session.exec(upsert(Prediction, user_id=user.id, module=module.id, choice=choice).on_conflict_do_nothing())


def ask_check(session: Session, user: User, module: Module, question_id: str) -> Attempt:
    plan = flow.Plan(return_to=f"{page_of(module)}#self-check")
    return flow.ask(session, user, built_in_decks()[CHECKS_DECK], question_id, 0, plan)


def begin_drill(session: Session, user: User, module: Module) -> Attempt:
    plan = flow.Plan(within_topic=module.drill, return_to=f"{page_of(module)}#drill")
    first = flow.begin(session, user, built_in_decks()[CHECKS_DECK], plan) if module.drill else None
    if first is None:
        raise NotFound
    return first
