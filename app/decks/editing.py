"""Changes to a deck. What the form does not show, such as probes and misconceptions, stays as it was."""

from collections.abc import Sequence
from dataclasses import dataclass

from app.accounts.service import clean_name
from app.bank import drafting
from app.bank.schema import Deck, Part, Point, Question, Topic
from app.decks.forms import PartForm, PointRow, text_of
from app.language import Lang, Text
from app.messages import NotFound, Refusal, say


@dataclass(frozen=True)
class EditTarget:
    """The question or follow-up being edited, or the position of a new one."""

    deck: Deck
    question: Question | None
    number: int = 0
    """0 for the question itself."""

    @property
    def part(self) -> Part | None:
        parts = self.question.parts if self.question else ()
        return parts[self.number] if self.number < len(parts) else None

    @property
    def languages(self) -> Sequence[Lang]:
        nearest = self.part or self.question
        return drafting.languages_of(nearest.prompt) if nearest else self.deck.languages

    def form(self, lang: Lang) -> PartForm:
        topic_id = (self.question or self.deck.questions[-1]).topic
        topic = next(topic.title.get(lang) for topic in self.deck.topics if topic.id == topic_id)
        return PartForm.showing(self.part, topic) if self.part else PartForm(topic=topic)


def find_target(deck: Deck, question_id: str | None, number: int) -> EditTarget:
    if question_id is None:
        return EditTarget(deck, None)
    question = next((each for each in deck.questions if each.id == question_id), None)
    if question is None or not 0 <= number <= len(question.parts):
        raise NotFound
    return EditTarget(deck, question, number)


def renamed(deck: Deck, ja: str, en: str) -> Deck:
    names = {"ja": ja, "en": en}
    return deck.model_copy(update={"title": Text(**{lang: clean_name(names[lang]) for lang in deck.languages})})


def edited(spot: EditTarget, form: PartForm) -> Deck:
    deck, old, part = spot.deck, spot.question, _part(spot, form)
    if old and spot.number:
        follow_ups = (*old.follow_ups[: spot.number - 1], part, *old.follow_ups[spot.number :])
        return _with(deck, old, old.model_copy(update={"follow_ups": follow_ups}))
    topic = _topic(deck, form.topic)
    question = Question(
        **dict(part),
        id=old.id if old else drafting.new_question_id(),
        topic=topic.id,
        title=form.text("title") or drafting.title_from(part.prompt),
        explanation=form.text("explanation"),
        follow_ups=old.follow_ups if old else (),
        themes=old.themes if old and old.prompt == part.prompt else None,
    )
    return _with(deck.model_copy(update={"topics": tuple(dict.fromkeys((*deck.topics, topic)))}), old, question)


def without(spot: EditTarget) -> Deck:
    if spot.question is None or spot.part is None:
        raise NotFound
    if spot.number:
        others = spot.question.follow_ups[: spot.number - 1] + spot.question.follow_ups[spot.number :]
        return _with(spot.deck, spot.question, spot.question.model_copy(update={"follow_ups": others}))
    if len(spot.deck.questions) == 1:
        raise Refusal(say("This is the deck's last question. Delete the deck instead."), 409)
    return _with(spot.deck, spot.question, None)


def _with(deck: Deck, old: Question | None, new: Question | None) -> Deck:
    """Replace, add or remove a question, and drop the topics that have none left."""
    changed = [new if each is old else each for each in deck.questions] if old else [*deck.questions, new]
    questions = tuple(filter(None, changed))
    used = {question.topic for question in questions}
    topics = tuple(topic for topic in deck.topics if topic.id in used)
    return deck.model_copy(update={"questions": questions, "topics": topics})


def _topic(deck: Deck, name: str) -> Topic:
    title = text_of("", " ".join(name.split())) or drafting.OTHER_TOPIC
    for topic in deck.topics:
        if title.get("en").casefold() in (topic.title.ja.casefold(), topic.title.en.casefold()):
            return topic
    return Topic(id=drafting.id_from(title.get("en"), [topic.id for topic in deck.topics]), title=title)


def _part(spot: EditTarget, form: PartForm) -> Part:
    old, prompt, answer = spot.part, form.text("prompt"), form.text("answer")
    if prompt is None:
        raise Refusal(say("Write the question."))
    kept = dict(old.as_part()) if old else {}
    if old is None or old.prompt != prompt:
        kept |= {"prompt": prompt, "spoken": None, "wordings": ()}
    if old and old.choices:
        return Part(**kept)
    if answer is None:
        if spot.number and not form.points:
            return drafting.unanswered(prompt)
        raise Refusal(say("Write a model answer."))
    points = _points(form.points, old.points if old else ())
    if not points or (old and points == drafting.points_of(old.answer)):
        points = drafting.points_of(answer)
    if old:
        kept["needs_a_person"] = old.needs_a_person and old.answer != drafting.NO_MODEL_ANSWER
        kept["misconceptions"] = drafting.misconceptions_for(old, points)
    return Part(**kept | {"answer": answer, "points": points})


def _points(rows: Sequence[PointRow], before: Sequence[Point]) -> tuple[Point, ...]:
    if rows and all(row.is_bonus for row in rows):
        raise Refusal(say("At least one key point must not be a bonus, or no answer could be scored."))
    unclaimed, taken = {point.id: point for point in before}, {point.id for point in before}
    points = []
    for row in rows:
        old = unclaimed.pop(row.id, None)
        taken.add(id := old.id if old else drafting.numbered_id("p", 1, taken))
        shown = {"id": id, "text": text_of(row.ja, row.en), "essential": not row.is_bonus}
        points.append(Point.model_validate(dict(old or {}) | shown))
    return tuple(points)
