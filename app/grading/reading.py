"""Reads an answer against claims, a passage at a time, and finds the words that each judgement rests on."""

from collections.abc import Sequence
from dataclasses import dataclass
from functools import cached_property

import numpy as np

from app.grading.entailment import Entailment, Judgement
from app.grading.passages import passages, plain
from app.language import Lang

_PASSAGES_A_CLAIM = 3  # Bounds the time that a long answer takes.
_SECOND_CLAUSE_SHARE = 0.5


@dataclass(frozen=True)
class Passage:
    lead_in: str
    clauses: list[str]
    lang: Lang

    @cached_property
    def text(self) -> str:
        """As the model reads it."""
        return self.lead_in + plain("".join(self.clauses), self.lang)

    @cached_property
    def clause_starts(self) -> list[int]:
        """Where each clause begins in `text`."""
        before = ("".join(self.clauses[:count]) for count in range(len(self.clauses)))
        return [len(self.lead_in + plain(words, self.lang)) for words in before]


@dataclass(frozen=True)
class Evidence:
    probability: float
    passage: Passage
    judgement: Judgement

    @property
    def whole_passage(self) -> str:
        return "".join(self.passage.clauses).strip()

    @property
    def quote(self) -> str:
        """The clause that the model drew on most, with a neighbour that it drew on nearly as much."""
        clauses = self.passage.clauses
        shares = np.split(self.judgement.attention, self.passage.clause_starts)[1:]
        weights = [share.sum() / (len(share) + 1) ** 0.25 for share in shares]
        top = int(np.argmax(weights))
        least = _SECOND_CLAUSE_SHARE * weights[top]
        near = [place for place, weight in enumerate(weights) if abs(place - top) <= 1 and weight >= least]
        return "".join(clauses[near[0] : near[-1] + 1]).strip()


@dataclass(frozen=True)
class Reading:
    """The strongest evidence in an answer for one claim, and against it."""

    support: Evidence
    denial: Evidence
    is_complete: bool
    """Whether the whole answer was read for this claim."""


def read(model: Entailment, lead_in: str, text: str, claims: Sequence[str], lang: Lang) -> dict[str, Reading]:
    whole = [Passage(lead_in, clauses, lang) for clauses in passages(text)]
    chosen = {claim: _closest(whole, claim) for claim in claims}
    judgements = iter(model.judge([(passage.text, claim) for claim, some in chosen.items() for passage in some]))
    readings = {}
    for claim, some in chosen.items():
        judged = [(passage, next(judgements)) for passage in some]
        best = max(judged, key=lambda pair: pair[1].entails)
        worst = max(judged, key=lambda pair: pair[1].contradicts)
        support, denial = Evidence(best[1].entails, *best), Evidence(worst[1].contradicts, *worst)
        readings[claim] = Reading(support, denial, is_complete=len(some) == len(whole))
    return readings


def _closest(whole: Sequence[Passage], claim: str) -> list[Passage]:
    """The passages, from anywhere in the answer, that share most with the claim. Rare letter groups count most."""
    groups = sorted({claim[start : start + 3].casefold() for start in range(len(claim))})
    found = np.array([[group in text for group in groups] for text in (passage.text.casefold() for passage in whole)])
    closeness = (found / np.maximum(found.sum(axis=0), 1) ** 0.5).sum(axis=1)
    return [whole[index] for index in np.argsort(closeness, stable=True)[-_PASSAGES_A_CLAIM:]]
