"""Every built-in question that is answered in words."""

from functools import cache

from pydantic import RootModel

from app.bank.decks import built_in_decks
from app.bank.files import read_content
from app.bank.schema import Part, Question
from app.resources import QUESTION_BANK
from app.workbench.exercises.catalogue import exercises


@cache
def spoken_parts() -> dict[tuple[str, str, str], Part]:
    """By deck, question, and main or follow_up. The accounts of a build and the exercises count as two decks."""
    questions = {deck.id: deck.questions for deck in built_in_decks().values()}
    accounts = read_content(QUESTION_BANK / "exercises/explanations.yaml", RootModel[dict[str, Question]])
    questions["build"] = tuple(accounts.root.values())
    parts = {
        (deck, question.id, name): part
        for deck, of_deck in questions.items()
        for question in of_deck
        for name, part in zip(("main", "follow_up"), question.parts, strict=False)
    }
    for exercise in exercises().values():
        parts |= {("exercises", f"{exercise.id}.{s.id}", "main"): s.explain for s in exercise.steps if s.explain}
    return {key: part for key, part in parts.items() if not (part.choices or part.needs_a_person)}
