"""The kinds of turn.

To add one: give it a member here, draw it in drawing.py, and name it in `roles` in templates/interviews/_words.html.
A kind that needs more than a question and an answer gets a module in this folder, as the build has.
"""

from enum import StrEnum


class TurnKind(StrEnum):
    QUESTION = "question"
    FOLLOW_UP = "follow_up"
    PROBE = "probe"
    OWN = "own"
    """The examiner's own question."""
    DESIGN = "design"
    BUILD = "build"
    INTERRUPTION = "interruption"
    """A question that is asked while the build goes on."""
    EXPLANATION = "explanation"


DECK_KINDS = {TurnKind.QUESTION, TurnKind.FOLLOW_UP, TurnKind.DESIGN}
"""These come from a deck, so they can be practised afterwards."""
COUNTED_KINDS = {*DECK_KINDS, TurnKind.OWN}
"""Their answers count towards the pass mark."""
