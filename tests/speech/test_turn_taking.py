import pytest
from hypothesis import given
from hypothesis import strategies as st

from app.speech.phrases import ending_of, split_request
from app.speech.pronouncing import pronounce
from app.speech.transcript import Aside, Segment, TranscriptProgress
from app.speech.turn_taking import cue_for


def language_of(text):
    return "en" if text.isascii() else "ja"


@pytest.mark.parametrize(
    ("ending", "texts"),
    {
        "closed": ["stderrに出します。以上です。", "異常です。", "It goes to stderr. That's all.", "And that is it."],
        "gave_up": ["すみません、わかりません。", "えーと、ちょっと分からないです", "Sorry, I don't know.", "No idea."],
        "finished": [
            *(
                "stderrに出します。",
                "出します。はい。",
                "npm initですね。",
                "サーバーは中身を知りません。",
                "3つ以上です。",
            ),
            *("ログの出し先はstderrだ。", "そこに出すんだ。", "そこに出すんや。", "それで動くわ。"),
        ],
        "unclear": [
            *("npm init。", "クライアントが起動する。", "サーバーが読んだ。", "それはまだ。"),
            *("It's like a vending.", "I don't know where it runs."),
        ],
        "unfinished": [
            *(
                "まずフォルダーを作って。",
                "ログは。",
                "まずですね。",
                "そうですね。",
                "すみません。",
                "出します。えーと",
            ),
            *("はい。", "だと思うんですけど。", "It goes to the.", "It goes to stderr, and...", "Um."),
        ],
    }.items(),
)
def test_how_the_words_end(ending, texts):
    assert {text: ending_of(text, language_of(text)) for text in texts} == dict.fromkeys(texts, ending)


@pytest.mark.parametrize(
    ("text", "rest", "asked"),
    [
        ("すみません、もう一度お願いします。", "", "repeat"),
        ("質問をもう1回言っていただけますか?", "", "repeat"),
        ("Sorry, could you say that again, please?", "", "repeat"),
        ("ログは、えーと、ちょっと待ってください。", "ログは、", "wait"),
        ("少し考えさせてください", "", "wait"),
        ("It goes to stderr. Give me a moment.", "It goes to stderr.", "wait"),
        ("失敗したら、もう一度実行します。", "失敗したら、もう一度実行します。", None),
        ("サーバーにもう一度お願いします。", "サーバーにもう一度お願いします。", None),
        ("応答を、少し待って、", "応答を、少し待って、", None),
        ("The client has to wait a moment.", "The client has to wait a moment.", None),
    ],
)
def test_a_request_is_told_from_an_answer_with_the_same_words(text, rest, asked):
    assert split_request(text, language_of(text)) == (rest, asked)


@given(
    st.text("もう一度お願いします。、えーと待ってくださいum,. sorypadn", max_size=200), st.sampled_from(["ja", "en"])
)
def test_only_a_request_at_the_end_is_ever_taken_out(text, lang):
    rest, request = split_request(text, lang)
    assert text.startswith(rest)
    assert (rest == text) == (request is None)


def cues(text, *silences, request=None):
    segments = [Segment(start=0, end=2, text=text)] if text else []
    asides = [Aside(end=2, request=request)] if request else []
    start = 2 if text or request else 0
    heard = (TranscriptProgress(segments=segments, asides=asides, listened=start + each) for each in silences)
    return [cue_for(each, "ja") for each in heard]


def test_the_wait_depends_on_how_the_words_end():
    assert cues("以上です。", 0.3, 0.7) == ["listen", "over"]
    assert cues("出します。", 0.9, 1.4) == ["listen", "over"]
    assert cues("わかりません。", 0.5, 1.4) == ["listen", "gave_up"]
    assert cues("npm init", 3.3, 4) == ["listen", "over"]
    assert cues("ログは", 4, 6, 20) == ["listen", "ask_for_more", "over"]


def test_a_sound_with_no_words_in_it_may_be_the_start_of_more():
    heard = TranscriptProgress(segments=[Segment(start=0, end=2, text="出します。")], wordless_at=3)
    assert [cue_for(heard.model_copy(update={"listened": at}), "ja") for at in (6, 7)] == ["listen", "over"]


def test_a_request_buys_time_and_silence_alone_is_never_an_answer():
    assert cues("出します。", 1, 25, 35, 60, request="wait") == ["wait", "wait", "ask_for_more", "over"]
    assert cues("", 1, 600, request="repeat") == ["repeat", "encourage"]
    assert cues("", 10, 600) == ["listen", "encourage"]


def test_terms_are_spelt_for_a_japanese_voice():
    assert not any(map(str.isascii, pronounce("`npm install`はnode_modulesを作ります。", "ja")))
    assert pronounce("Look in `node_modules`.", "en") == "Look in node modules."
