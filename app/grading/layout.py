"""Lays out an answer and the claims to judge it against as one sequence of tokens.

The answer comes once. Each claim sees the answer and itself, at the positions that it would have if it were the only
one, and the answer sees no claim. So claims cannot affect each other, and a dozen cost about as much as three pairs.
"""

from collections.abc import Sequence
from dataclasses import dataclass

import numpy as np
from numpy.typing import NDArray
from tokenizers import Tokenizer

MAX_TOKENS = 512
"""For the answer and any one claim together."""
_MAX_CLAIM_TOKENS = 128


@dataclass(frozen=True)
class Layout:
    ids: list[int]
    positions: NDArray[np.int64]
    sees: NDArray[np.bool_]
    """Whether the token of each row may attend to the token of each column."""
    claims: NDArray[np.bool_]
    """A row for each claim, which is true at its tokens. The first of them is the one that gets classified."""
    offsets: list[tuple[int, int]]
    """The characters of each of the answer's tokens. These start the sequence."""

    @property
    def classified(self) -> NDArray[np.int64]:
        return np.asarray(self.claims.argmax(axis=1), np.int64)


def lay_out(tokenizer: Tokenizer, text: str, claims: Sequence[str]) -> Layout:
    claim_ids = [_shorten(tokenizer.encode(claim).ids, _MAX_CLAIM_TOKENS) for claim in claims]
    answer = tokenizer.encode(text)
    ids = _shorten(answer.ids, MAX_TOKENS - max(map(len, claim_ids)))
    length = len(ids)
    positions, owners = [*range(length)], [0] * length
    for number, claim in enumerate(claim_ids, start=1):
        ids += claim
        positions += [0, *range(length, length + len(claim) - 1)]
        owners += [number] * len(claim)
    owner = np.array(owners)
    sees = owner[:, None] == owner
    sees[:, 1:length] = True  # Not the answer's [CLS]: each claim has its own.
    in_claim = np.arange(1, len(claims) + 1)[:, None] == owner
    return Layout(ids, np.array(positions), sees, in_claim, [*answer.offsets[: length - 1], (0, 0)])


def lay_out_pair(tokenizer: Tokenizer, text: str, claim: str) -> Layout:
    """The usual form, where every token sees every other. A model without Viva's adapter knows only this one."""
    pair = tokenizer.encode(text, claim)
    length = pair.sequence_ids.count(0) + 1
    in_claim = np.array([[place == 0 or side == 1 for place, side in enumerate(pair.sequence_ids)]])
    everything = np.ones((len(pair.ids), len(pair.ids)), np.bool_)
    return Layout(pair.ids, np.arange(len(pair.ids)), everything, in_claim, pair.offsets[:length])


def _shorten(ids: list[int], limit: int) -> list[int]:
    """Keeps the closing [SEP]."""
    return [*ids[: min(len(ids), limit) - 1], ids[-1]]
