"""The level reached in each skill, and the evidence for it."""

from dataclasses import dataclass
from itertools import takewhile

from sqlmodel import Session

from app.accounts.models import User
from app.bank.decks import built_in_decks
from app.course.evidence import Evidence, JudgedBy, of_answer, of_exercise
from app.course.gate import gate_of
from app.course.syllabus import AnswerNeed, AspectNeed, ExerciseNeed, GateNeed, Need, Skill, assessment
from app.language import Text
from app.messages import say
from app.pages.urls import url_for
from app.practice.progress import standings
from app.workbench.exercises.catalogue import exercises


@dataclass(frozen=True)
class SkillRequirement:
    kind: Text
    title: Text
    where: str
    """The page on which to meet it."""
    evidence: Evidence | None


@dataclass(frozen=True)
class SkillStanding:
    skill: Skill
    levels: list[list[SkillRequirement]]

    @property
    def level(self) -> int:
        """The highest level reached. A level counts only if those below it do."""
        return len(list(takewhile(lambda needs: all(need.evidence for need in needs), self.levels)))


class _EvidenceFinder:
    """Finds one learner's evidence for each requirement."""

    def __init__(self, session: Session, user: User) -> None:
        self._session, self._user = session, user
        self._gate = gate_of(session, user)

    def requirement(self, need: Need) -> SkillRequirement:
        match need:
            case AnswerNeed():
                return self._answer(need)
            case ExerciseNeed():
                return self._exercise(need)
            case AspectNeed():
                return self._aspect(need)
            case GateNeed():
                return self._gate_pass()

    def _answer(self, need: AnswerNeed) -> SkillRequirement:
        deck = built_in_decks()[need.deck]
        asked = deck.model_copy(update={"questions": tuple(map(deck.question, need.any_of))})
        answers = standings(self._session, self._user, asked)
        shown = next((each for each in answers if each.status == "passed"), answers[0])
        evidence = of_answer(shown.counted) if shown.counted and shown.status == "passed" else None
        page = url_for("practice.open_question", deck_id=deck.id, question_id=shown.question.id)
        return SkillRequirement(say("Question"), shown.question.title, page, evidence)

    def _exercise(self, need: ExerciseNeed) -> SkillRequirement:
        title = exercises()[need.exercise].title
        evidence = of_exercise(self._session, self._user, need.exercise)
        page = url_for("workbench.exercises.show_exercise", exercise_id=need.exercise)
        return SkillRequirement(say("Exercise"), title, page, evidence)

    def _aspect(self, need: AspectNeed) -> SkillRequirement:
        standing = next(each for each in self._gate.rubric.aspects if each.aspect.id == need.aspect)
        evidence = standing.reached[need.level - 1] if standing.score >= need.level else None
        title = standing.aspect.levels[need.level - 1].says
        return SkillRequirement(
            say("Capstone"), title, url_for("course.gate.show_capstone", _anchor=need.aspect), evidence
        )

    def _gate_pass(self) -> SkillRequirement:
        page = url_for("course.gate.show_gate")
        ground: JudgedBy = "self" if self._gate.self_assessed else "check"
        evidence = Evidence(page, passed_at, ground) if (passed_at := self._gate.passed_at) else None
        return SkillRequirement(say("Gate"), say("Pass the gate"), page, evidence)


def skill_standings(session: Session, user: User) -> list[SkillStanding]:
    finder = _EvidenceFinder(session, user)
    return [
        SkillStanding(skill, [[finder.requirement(need) for need in needs] for needs in skill.levels])
        for skill in assessment().skills
    ]
