"""Applies a spreadsheet's row to a stored question. What a sheet has no column for stays as it was."""

from typing import Any

from app.bank import drafting
from app.bank.cells import tidy
from app.bank.export import sheet_cells
from app.bank.schema import Part, Point, Question
from app.language import Lang


def with_sheet_edits(old: Question, new: Question) -> Question:
    """Return `old` with the cells that differ in `new`, which was read from a spreadsheet."""
    lang = drafting.languages_of(new.prompt)[0]
    before, after = sheet_cells(old, lang), sheet_cells(new, lang)
    changed = {column for column in before | after if tidy(before.get(column, "")) != after.get(column, "")}
    update: dict[str, Any] = {"topic": new.topic}
    if "question" in changed:
        update |= {"prompt": new.prompt, "spoken": None, "wordings": (), "themes": None}
    if changed & {"question", "title"}:
        update["title"] = new.title
    if "explanation" in changed:
        update["explanation"] = new.explanation
    if changed & {"answer", "points", "choices"}:
        update |= _new_answer(old, new, lang) | {"choices": new.choices}
    if changed & {"follow_up", "follow_up_answer"}:
        first = new.follow_ups
        if "follow_up" not in changed:
            marking = _new_answer(old.follow_ups[0], first[0], lang) | {"needs_a_person": first[0].needs_a_person}
            first = (old.follow_ups[0].model_copy(update=marking),)
        update["follow_ups"] = (*first, *old.follow_ups[1:])
    return old.model_copy(update=update)


def _new_answer(old: Part, new: Part, lang: Lang) -> dict[str, Any]:
    """Return the fields that follow the answer. A key point with the same words is kept whole, as are bonus points."""

    def words(point: Point) -> str:
        return " ".join(point.text.get(lang).split())

    unclaimed = {words(point): point for point in old.points}
    taken = {point.id for point in old.points}
    points = []
    for point in new.points:
        if same := unclaimed.pop(words(point), None):
            points.append(same.model_copy(update={"essential": True}))
        else:
            taken.add(id := drafting.numbered_id("p", 1, taken))
            points.append(point.model_copy(update={"id": id}))
    points += [point for point in unclaimed.values() if not (point.essential or new.choices)]
    return {"answer": new.answer, "points": tuple(points), "misconceptions": drafting.misconceptions_for(old, points)}
