"""The level reached in each skill, and the evidence for it."""

from dataclasses import dataclass
from itertools import takewhile

from sqlmodel import Session

from app.accounts.models import User
from app.bank.decks import built_in_decks
from app.course.evidence import JudgedBy, SkillEvidence, of_answer, of_exercise, passed_answers
from app.course.gate import gate_of
from app.course.syllabus import AnswerNeed, AspectNeed, ExerciseNeed, GateNeed, Need, Skill, assessment
from app.language import Text
from app.messages import say
from app.pages.urls import url_for
from app.workbench.exercises.catalogue import exercises


@dataclass(frozen=True)
class SkillRequirement:
    kind: Text
    title: Text
    where: str
    """The page on which to meet it."""
    evidence: SkillEvidence | None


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
        passed = passed_answers(self._session, self._user, need.deck, need.any_of)
        shown = next((id for id in need.any_of if id in passed), need.any_of[0])
        title = built_in_decks()[need.deck].question(shown).title
        page = url_for("practice.open_question", deck_id=need.deck, question_id=shown)
        return SkillRequirement(say("Question"), title, page, of_answer(passed[shown]) if passed else None)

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
        evidence = SkillEvidence(page, passed_at, ground) if (passed_at := self._gate.passed_at) else None
        return SkillRequirement(say("Gate"), say("Pass the gate"), page, evidence)


def skill_standings(session: Session, user: User) -> list[SkillStanding]:
    finder = _EvidenceFinder(session, user)
    return [
        SkillStanding(skill, [[finder.requirement(need) for need in needs] for needs in skill.levels])
        for skill in assessment().skills
    ]
