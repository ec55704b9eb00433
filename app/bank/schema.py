"""What a deck holds. docs/decks.md describes the file format."""

import re
from typing import Annotated, Any

from pydantic import AfterValidator, BaseModel, ConfigDict, Field, model_validator

from app.language import LANGUAGES, Lang, Text


def _check_id(value: str) -> str:
    if not re.fullmatch(r"\w[\w.-]{0,63}", value):
        raise ValueError("should be up to 64 letters, digits, _, - or ., with no spaces")
    return value


Id = Annotated[str, AfterValidator(_check_id)]
"""Safe as a step of a URL and as a form's value."""


class Content(BaseModel):
    model_config = ConfigDict(frozen=True, extra="forbid", str_strip_whitespace=True)


class Point(Content):
    """One thing that a good answer says."""

    id: Id
    text: Text
    essential: bool = True
    probe: Text | None = None
    """What an examiner asks when the point is missing or in doubt."""
    crux: bool = False
    """No answer passes without it."""
    also: tuple[Text, ...] = ()
    """Other wordings or alternatives, each of which earns the point too."""
    literals: tuple[Annotated[str, Field(min_length=1)], ...] = ()
    """Commands or names. Where there are any, only an answer that has one of them covers the point."""


class Misconception(Content):
    claim: Text
    """The wrong belief, as someone who holds it would say it."""
    correction: Text
    contradicts: str | None = None
    """The id of the point that it goes against."""


class Choice(Content):
    """One option of a multiple-choice question."""

    text: Text
    reason: Text
    """Why it is right, or why it is not."""
    correct: bool = False


def _check_choices(choices: tuple[Choice, ...]) -> tuple[Choice, ...]:
    if len(choices) == 1:
        raise ValueError("needs at least 2 in the list")
    if choices and sum(choice.correct for choice in choices) != 1:
        raise ValueError("needs correct: true on exactly one choice")
    return choices


Choices = Annotated[tuple[Choice, ...], AfterValidator(_check_choices)]


class Wording(Content):
    """The words in which something is asked."""

    prompt: Text
    spoken: Text | None = None
    """The prompt spelt for a synthetic voice, where the written form would be misread."""


class Part(Wording):
    """Anything that is asked and marked: a main question or a follow-up."""

    wordings: tuple[Wording, ...] = ()
    """Other ways to ask for the same answer."""
    marked_as: Text | None = None
    """In a copy that has one of the other wordings as its prompt, the deck's own prompt."""
    answer: Text
    points: tuple[Point, ...] = Field(min_length=1)
    misconceptions: tuple[Misconception, ...] = ()
    asks_for_a_list: bool = False
    """Naming things is enough. Elsewhere a bare list of terms explains nothing, and does not pass."""
    needs_a_person: bool = False
    """No model can judge its points, so it is never marked automatically."""
    choices: Choices = ()
    """With these it is answered by picking one."""

    @model_validator(mode="before")
    @classmethod
    def _answer_from_choices(cls, data: Any) -> Any:
        """The right choice is the model answer and the only key point, unless those are written out."""
        if not (isinstance(data, dict) and data.get("choices")):
            return data
        try:
            right = next(choice for choice in map(Choice.model_validate, data["choices"]) if choice.correct).text
        except (StopIteration, TypeError, ValueError):
            right = Text(en="?")  # The field's own check is about to name the mistake.
        return {"answer": right, "points": [Point(id="choice", text=right)]} | data

    @property
    def marked_prompt(self) -> Text:
        """The prompt that the local grader reads. It knows a built-in question only by the deck's own words."""
        return self.marked_as or self.prompt

    def in_wording(self, number: int) -> "Part":
        """Return the copy to ask. Wording 0 is the prompt, and the others count from 1."""
        words = {**dict(self.wordings[number - 1]), "marked_as": self.prompt} if number else {}
        return self.as_part().model_copy(update={**words, "wordings": ()})

    def rubric_text(self, lang: Lang) -> str:
        """Return what right and wrong answers say: the model answer, the key points and the misconceptions."""
        texts = (self.answer, *(point.text for point in self.points), *(each.claim for each in self.misconceptions))
        return " ".join(text.get(lang) for text in texts)

    def about_point(self, point: Point, prompt: Text) -> "Part":
        """A short question on one point. Naming the thing that it asks for is a fair reply."""
        against = tuple(wrong for wrong in self.misconceptions if wrong.contradicts == point.id)
        return Part(prompt=prompt, answer=self.answer, points=(point,), misconceptions=against, asks_for_a_list=True)

    def as_part(self) -> "Part":
        """Without what only a question has, such as its follow-ups and its explanation."""
        return Part(**{name: getattr(self, name) for name in Part.model_fields})


class Topic(Content):
    id: Id
    title: Text


class Theme(Wording):
    """Another subject for a question, with its own model answer."""

    id: Id
    title: Text
    answer: Text
    points: dict[Id, Text] = {}
    """By id, this subject's words for the key points that all themes share."""


class Themes(Content):
    """The subjects that a question can be set on."""

    own: Topic
    """Names the subject of the question's own prompt, which keeps the question's own rubric."""
    points: tuple[Point, ...] = Field(min_length=1)
    misconceptions: tuple[Misconception, ...] = ()
    others: tuple[Theme, ...] = Field(min_length=1)

    @property
    def titles(self) -> dict[str, Text]:
        return {self.own.id: self.own.title} | {theme.id: theme.title for theme in self.others}

    def part_for(self, theme: Theme) -> Part:
        points = (point.model_copy(update={"text": theme.points.get(point.id, point.text)}) for point in self.points)
        return Part(
            prompt=theme.prompt,
            spoken=theme.spoken,
            answer=theme.answer,
            points=tuple(points),
            misconceptions=self.misconceptions,
        )


class Question(Part):
    id: Id
    topic: str
    title: Text
    explanation: Text | None = None
    """Teaches the subject to someone who cannot answer yet. Markdown."""
    follow_ups: tuple[Part, ...] = ()
    themes: Themes | None = None

    @property
    def parts(self) -> tuple[Part, ...]:
        """The main question at 0, then its follow-ups."""
        return (self, *self.follow_ups)

    def variants(self, part: int = 0) -> list[Part]:
        """Return each way to ask a part: its own words, its other wordings, then the question's other themes."""
        asked = self.parts[part]
        themed = [self.themes.part_for(theme) for theme in self.themes.others] if self.themes and not part else []
        return [asked.in_wording(number) for number in range(len(asked.wordings) + 1)] + themed

    def on_theme(self, theme_id: str) -> Part:
        """Return the main question set on a theme. Raises KeyError where it has no such theme."""
        if self.themes is None:
            raise KeyError(theme_id)
        others = {theme.id: self.themes.part_for(theme) for theme in self.themes.others}
        return (others | {self.themes.own.id: self.in_wording(0)})[theme_id]


class DeckHeader(Content):
    """What deck.yaml holds."""

    id: Id
    title: Text
    topics: tuple[Topic, ...] = Field(min_length=1)
    listed: bool = True
    """False for a built-in deck whose questions are reached from the course, and not from a list."""

    @property
    def languages(self) -> tuple[Lang, ...]:
        """The languages of the title, which every text of the deck has too."""
        return tuple(lang for lang in LANGUAGES if getattr(self.title, lang))


class Deck(DeckHeader):
    questions: tuple[Question, ...] = Field(min_length=1)

    def question(self, id: str) -> Question:
        """Raises KeyError where the deck has no such question."""
        for question in self.questions:
            if question.id == id:
                return question
        raise KeyError(id)
