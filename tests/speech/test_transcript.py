import pytest

from app.speech.transcript import Pause, Segment, TranscriptProgress, delivery


def heard(*segments):
    return TranscriptProgress(segments=[Segment(start=start, end=end, text=text) for start, end, text in segments])


def test_segments_are_joined_with_a_space_only_between_latin_words():
    assert heard((0, 1, "まず、"), (1, 2, "npm"), (2, 3, "init"), (3, 4, "です。")).text == "まず、npm initです。"


def test_delivery_reports_the_first_word_long_pauses_and_the_pace_without_them():
    spoken = delivery(heard((2.5, 4.5, "One two three."), (5.5, 6.5, "Four."), (11.5, 13.5, "Five six.")), "en")
    assert spoken.seconds_to_first_word == 2.5
    assert spoken.long_pauses == [Pause(start=6.5, seconds=5)]
    assert spoken.pace == 60


def test_japanese_pace_counts_characters_and_not_punctuation():
    assert delivery(heard((0, 6, "はい、そうです。")), "ja").pace == 60


def test_too_little_speech_has_no_pace_and_none_has_no_delivery():
    assert delivery(heard((0, 1, "はい。")), "ja").pace is None
    assert delivery(TranscriptProgress(seconds=9), "ja") is None


@pytest.mark.parametrize(
    ("text", "lang", "fillers"),
    [
        (
            "えーと、あの、あの関数は、えー、まあまあ、えーと考えっぱなしです。",
            "ja",
            {"えーと": 2, "あの": 1, "えー": 1},
        ),
        ("Um, the album is, uh, um, you know, what you know best.", "en", {"um": 2, "uh": 1, "you know": 1}),
    ],
)
def test_fillers_are_counted_and_real_words_are_not(text, lang, fillers):
    assert delivery(heard((0, 5, text)), lang).fillers == fillers
