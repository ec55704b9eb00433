import re

import pytest

from app.bank.decks import built_in_decks
from app.grading import claims
from app.language import LANGUAGES

DECK = built_in_decks()["interview"]
VARIANTS = [each for question in DECK.questions for part in range(2) for each in question.variants(part)]


def test_the_deck_has_five_questions_a_topic_and_then_the_design_question():
    topics = [topic for topic in ("commands", "server", "client", "verify") for _ in range(5)]
    expected = [(f"q{number:02}", topic) for number, topic in enumerate(topics, 1)]
    assert [(question.id, question.topic) for question in DECK.questions] == [*expected, ("design", "design")]
    assert DECK.languages == ("ja", "en")


@pytest.mark.parametrize("question", DECK.questions, ids=lambda question: question.id)
def test_a_question_can_be_taught_probed_and_followed_up(question):
    assert question.explanation
    assert question.follow_ups
    for part in question.parts:
        assert part.misconceptions
        assert all(point.probe for point in part.points)


def test_a_japanese_voice_is_never_given_latin_letters():
    spoken = [(part.spoken or part.prompt).ja for part in VARIANTS]
    assert [text for text in spoken if not text or re.search("[A-Za-z]", text)] == []


@pytest.mark.parametrize("lang", LANGUAGES)
def test_everything_is_asked_in_three_ways_and_the_design_question_on_eleven_themes(lang):
    counts = {(each.id, part): len(each.variants(part)) for each in DECK.questions for part in range(2)}
    assert counts.pop(("design", 0)) == 11
    assert set(counts.values()) == {3}
    assert len({getattr(part.prompt, lang) for part in VARIANTS} - {""}) == len(VARIANTS)


@pytest.mark.parametrize("lang", LANGUAGES)
def test_the_local_grader_reads_the_same_texts_whichever_wording_was_asked(lang):
    def texts(part):
        return claims.lead_in(part, "stderr", lang), claims.whole_answer_claim(part, lang), part.points

    for question in DECK.questions[:20]:
        for place, part in enumerate(question.parts):
            assert [texts(each) for each in question.variants(place)] == [texts(part)] * 3


def test_a_theme_words_its_own_points_and_still_needs_verification():
    meals = DECK.question("design").on_theme("meals")
    points = {point.id: point for point in meals.points}
    assert "recipes" in points["tools"].text.en
    assert (points["verify"].crux, points["verify"].text) == (True, DECK.question("design").points[3].text)
    assert "document" not in meals.model_dump_json()
