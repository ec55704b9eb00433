"""Matches a new version of a deck with the old one, so that marks stay with the question that they were given for."""

import unicodedata
from collections.abc import Callable, Collection, Hashable, Iterable
from dataclasses import dataclass
from itertools import cycle
from typing import Literal

from app.bank.drafting import new_question_id
from app.bank.schema import Deck, Question
from app.decks.sheet_edits import with_sheet_edits
from app.language import LANGUAGES, Text

_MIN_SIMILARITY = 0.5


@dataclass(frozen=True)
class QuestionChange:
    old: Question | None
    new: Question | None

    @property
    def kind(self) -> Literal["matched", "changed", "reworded", "new", "removed"]:
        """Marks stay with a question that is matched, or changed in anything but its wording."""
        if not (self.old and self.new):
            return "new" if self.new else "removed"
        if is_reworded(self.old, self.new):
            return "reworded"
        return "matched" if self.old.model_copy(update={"topic": self.new.topic}) == self.new else "changed"


@dataclass(frozen=True)
class Replacement:
    deck: Deck
    changes: list[QuestionChange]


def _plain(words: str) -> str:
    """Drop spaces, width and the final punctuation. Case and symbols stay, since `ls -r` is not `ls -R`."""
    return "".join(unicodedata.normalize("NFKC", words).replace("`", "").split()).rstrip("?.。")


def _in_each_language(*texts: Text) -> list[tuple[str, ...]]:
    return [tuple(_plain(text.get(lang)) for text in texts) for lang in LANGUAGES]


def _wordings(question: Question) -> list[tuple[str, ...]]:
    """Return what is asked, in each language: each wording of the prompt, and its choices in any order."""
    options = [choice.text for choice in question.choices]
    asked = [words for each in (question, *question.wordings) for words in _in_each_language(each.prompt, *options)]
    return [(prompt, *sorted(choices)) for prompt, *choices in asked]


def is_reworded(old: Question, new: Question) -> bool:
    return set(_wordings(old)).isdisjoint(_wordings(new))


def _letter_pairs(question: Question) -> set[str]:
    words = "".join(_wordings(question)[0])[:200]
    return {words[at : at + 2] for at in range(len(words))}


class _Matcher:
    """Pairs new questions with old ones, each at most once."""

    def __init__(self, old: Deck, new: Deck) -> None:
        self.unpaired_old = {question.id: question for question in old.questions}
        self._unpaired_new = {question.id: question for question in new.questions}
        self.old_of: dict[str, Question] = {}

    def _pair(self, old_id: str, new_id: str) -> None:
        self.old_of[new_id] = self.unpaired_old.pop(old_id)
        del self._unpaired_new[new_id]

    def pair_by(self, keys_of: Callable[[Question], Iterable[Hashable]]) -> None:
        """Pair the questions that share a key, in their order."""
        waiting: dict[Hashable, list[str]] = {}
        for old in self.unpaired_old.values():
            for key in keys_of(old):
                waiting.setdefault(key, []).append(old.id)
        for new in list(self._unpaired_new.values()):
            found = (id for key in keys_of(new) for id in waiting.get(key, ()) if id in self.unpaired_old)
            if old_id := next(found, None):
                self._pair(old_id, new.id)

    def pair_similar(self) -> None:
        olds = {id: _letter_pairs(question) for id, question in self.unpaired_old.items()}
        for new in list(self._unpaired_new.values()):
            ours = _letter_pairs(new)
            scores = ((len(ours & olds[id]) / (len(ours | olds[id]) or 1), id) for id in self.unpaired_old)
            similarity, old_id = max(scores, default=(0, ""))
            if similarity >= _MIN_SIMILARITY:
                self._pair(old_id, new.id)


def replace_deck(old: Deck, new: Deck, written_ids: Collection[str], *, from_sheet: bool) -> Replacement:
    """Return `new` under the name of `old`, with the ids that its questions had there.

    `written_ids` are the ids that the file gave. The others only count rows, and say nothing about a question.
    """
    matcher = _Matcher(old, new)
    # Wording comes before ids, since a column of ids is often renumbered when a row is inserted.
    matcher.pair_by(lambda one: zip(_wordings(one), cycle(_in_each_language(one.answer))))
    matcher.pair_by(lambda one: [(wording, one.id) for wording in _wordings(one) if one.id in written_ids])
    matcher.pair_by(_wordings)
    matcher.pair_by(lambda one: [one.id] if one.id in written_ids else [])
    same_question = dict(matcher.old_of)
    # These pairs are guesses. They are shown in the preview, and pass nothing on.
    matcher.pair_by(lambda one: _in_each_language(one.answer))
    matcher.pair_similar()

    old_ids = {question.id for question in old.questions}
    changes = []
    for question in new.questions:
        if before := same_question.get(question.id):
            after = with_sheet_edits(before, question) if from_sheet else question.model_copy(update={"id": before.id})
        elif question.id in written_ids and question.id not in old_ids:
            after = question
        else:
            after = question.model_copy(update={"id": new_question_id()})
        changes.append(QuestionChange(matcher.old_of.get(question.id), after))
    title = Text(**{lang: old.title.get(lang) for lang in new.languages})
    deck = new.model_copy(update={"title": title, "questions": tuple(change.new for change in changes)})
    return Replacement(deck, changes + [QuestionChange(removed, None) for removed in matcher.unpaired_old.values()])
