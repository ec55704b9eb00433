"""Size limits for a user's deck. They keep marking jobs short, since other users wait behind each one."""

from app.bank.decks import texts_in
from app.bank.drafting import MAX_POINTS, MAX_QUESTIONS, MAX_TEXT_CHARS
from app.bank.schema import Deck
from app.messages import Refusal, say

MAX_FOLLOW_UPS = 10


def check_size(deck: Deck) -> None:
    if len(deck.questions) > MAX_QUESTIONS:
        raise Refusal(say("A deck can have %(most)s questions.", most=MAX_QUESTIONS))
    for question in deck.questions:
        if len(question.follow_ups) > MAX_FOLLOW_UPS:
            raise Refusal(say("Question %(id)s has over %(most)s follow-ups.", id=question.id, most=MAX_FOLLOW_UPS))
        if any(len(part.points) > MAX_POINTS for part in question.parts):
            raise Refusal(say("Question %(id)s has over %(most)s key points.", id=question.id, most=MAX_POINTS))
    for _, text in texts_in(deck):
        check_length(text.ja, text.en)


def check_length(*texts: str) -> None:
    if len(words := max(texts, key=len)) > MAX_TEXT_CHARS:
        most = format(MAX_TEXT_CHARS, ",")
        raise Refusal(say("The text “%(start)s…” is over %(most)s characters.", start=words[:20], most=most))
