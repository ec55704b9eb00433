"""Answers that hold the right words but state nothing, which an entailment model is apt to accept."""

import re

from rapidfuzz import fuzz

_ECHO_LIKENESS = 80  # Out of 100.
_SHORTEST_LIST = 3
_MAX_NAME_WORDS = 2
_SHORTEST_UNPUNCTUATED_LIST = 5

_FILLER = re.compile(r"えー+っ?と?|えっと|あのー?|(?:とか|など)?です|\b(?:um+|uh+|er)\b")
_CONTENT_WORD = re.compile(r"[a-z0-9]{2,}|[一-鿿]+|[ァ-ヶ][ァ-ヶー]+")
_LIST_ENDING = re.compile(r"など|の(?:\d+|[二三四五六七八九])つ|\betc\b")
_SEPARATOR = re.compile(r"[、。,;・\n]|\.(?:\s|$)|\s[-/]\s")
_NAME_SEPARATOR = re.compile(rf"{_SEPARATOR.pattern}|\band\b")
# What joins words into a statement. In Japanese that is a particle or a verb's ending.
_GRAMMAR = re.compile(
    r"[はがをにでへもや]|から|ます|ません|する|して|ない|[るうくい]$"
    r"|\b(?:the|an?|is|are|it|its|to|of|in|on|for|with|from|by|as|you|i|we|so|then|that|them|not|no|because)\b"
    r"|\b(?:be|can|will|should|must|has|have|into|over|through|at|like|what|when|if|they|your|my|each|every)\b|n't\b"
)


def is_echo(answer: str, prompt: str) -> bool:
    """Whether the answer only repeats the question. A reply that fills in the word asked for does more."""
    answer, prompt = answer.casefold(), prompt.casefold()
    adds_a_word = any(word not in prompt for word in _CONTENT_WORD.findall(_GRAMMAR.sub(" ", _FILLER.sub("", answer))))
    return not adds_a_word and fuzz.ratio(answer, prompt) >= _ECHO_LIKENESS


def names_in(point: str) -> list[str]:
    """The names that a key point lists, if it is nothing more than that."""
    listed = _LIST_ENDING.sub("", _FILLER.sub("", point.casefold()))
    items = [item.strip() for item in _NAME_SEPARATOR.split(listed) if item.strip()]
    are_names = all(len(item.split()) <= _MAX_NAME_WORDS and not _GRAMMAR.search(item) for item in items)
    return items if are_names and len(items) >= _SHORTEST_LIST else []


def is_keyword_list(answer: str) -> bool:
    """Terms in a row. Whole commands in a row, which have arguments, are not that."""
    items = [item.strip() for item in _SEPARATOR.split(_FILLER.sub("", answer.casefold())) if re.search(r"\w", item)]
    bare = [item for item in items if not _GRAMMAR.search(item)]
    words = sum(len(re.findall(r"\S*\w\S*", item)) for item in bare)
    if len(items) == 1:
        return words >= _SHORTEST_UNPUNCTUATED_LIST and not re.search(r"&&|→|->|\.$", answer.strip())
    stated = sum(map(len, items)) - sum(map(len, bare))
    return len(bare) >= _SHORTEST_LIST and words < 2 * len(bare) and stated < sum(map(len, bare)) / 2
