"""The level reached in each skill, and the evidence for it."""

from dataclasses import dataclass
from itertools import takewhile

from sqlmodel import Session

from app.accounts.models import User
from app.bank.decks import built_in_decks
from app.course.evidence import Evidence, Ground, of_answer, of_exercise
from app.course.gate import gate_of
from app.course.syllabus import AnswerNeed, AspectNeed, ExerciseNeed, GateNeed, Need, Skill, assessment
from app.language import Text
from app.messages import say
from app.practice.progress import standings
from app.workbench.exercises.catalogue import exercises


@dataclass(frozen=True)
class Requirement:
    kind: Text
    title: Text
    where: str
    """The page on which to meet it."""
    evidence: Evidence | None


@dataclass(frozen=True)
class SkillStanding:
    skill: Skill
    levels: list[list[Requirement]]

    @property
    def level(self) -> int:
        """A level counts only on top of those below it."""
        return len(list(takewhile(lambda needs: all(need.evidence for need in needs), self.levels)))


class _Record:
    """What one learner has to show."""

    def __init__(self, session: Session, user: User) -> None:
        self._session, self._user = session, user
        self._gate = gate_of(session, user)

    def requirement(self, need: Need) -> Requirement:
        match need:
            case AnswerNeed():
                return self._answer(need)
            case ExerciseNeed():
                return self._exercise(need)
            case AspectNeed():
                return self._aspect(need)
            case GateNeed():
                return self._pass()

    def _answer(self, need: AnswerNeed) -> Requirement:
        deck = built_in_decks()[need.deck]
        asked = deck.model_copy(update={"questions": tuple(map(deck.question, need.any_of))})
        answers = standings(self._session, self._user, asked)
        shown = next((each for each in answers if each.status == "passed"), answers[0])
        evidence = of_answer(shown.counted) if shown.counted and shown.status == "passed" else None
        return Requirement(say("Question"), shown.question.title, f"/practice/{deck.id}/{shown.question.id}", evidence)

    def _exercise(self, need: ExerciseNeed) -> Requirement:
        title = exercises()[need.exercise].title
        evidence = of_exercise(self._session, self._user, need.exercise)
        return Requirement(say("Exercise"), title, f"/exercises/{need.exercise}", evidence)

    def _aspect(self, need: AspectNeed) -> Requirement:
        standing = next(each for each in self._gate.rubric.aspects if each.aspect.id == need.aspect)
        evidence = standing.reached[need.level - 1] if standing.score >= need.level else None
        title = standing.aspect.levels[need.level - 1].says
        return Requirement(say("Capstone"), title, f"/course/capstone#{need.aspect}", evidence)

    def _pass(self) -> Requirement:
        ground: Ground = "self" if self._gate.self_assessed else "check"
        evidence = Evidence("/course/gate", passed_at, ground) if (passed_at := self._gate.passed_at) else None
        return Requirement(say("Gate"), say("Pass the gate"), "/course/gate", evidence)


def skill_standings(session: Session, user: User) -> list[SkillStanding]:
    record = _Record(session, user)
    return [
        SkillStanding(skill, [[record.requirement(need) for need in needs] for needs in skill.levels])
        for skill in assessment().skills
    ]
