import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from app.bank.glossary import load_glossary
from app.language import LANGUAGES
from app.speech.spelling import Speller
from app.speech.whisper import Whisper

TECHNICAL = "MCPとJSON。"


@pytest.fixture(scope="module")
def spellers(whisper_folder):
    is_english = Whisper(whisper_folder).is_english
    return {lang: Speller(load_glossary(), lang, is_english) for lang in LANGUAGES}


@pytest.mark.parametrize(
    ("heard", "written"),
    [
        ("SPDIO", "stdio"),
        ("スタンダードIO", "stdio"),
        ("STD-IN", "stdin"),
        ("STD-OUT", "stdout"),
        ("スタンダードエダー", "stderr"),
        ("iZ Error", "isError"),
        ("JSON or PC", "JSON-RPC"),
        ("NPMイニット", "npm init"),
        ("パッケージJSON", "package.json"),
        ("ノードモジュール図", "node_modules"),
        ("node_server.js", "node server.js"),
        ("npm install Express", "npm install express"),
        ("VN部", "venv"),
        ("ピックインストール", "pip install"),
        ("ツールズスラッシュコール", "tools/call"),
        ("リクワイアメンツドットテキスト", "requirements.txt"),
        ("MCBインステクター", "MCP Inspector"),
        ("エムシーピーサーバー", "MCPサーバー"),
        ("ｍｃｐツール", "MCPツール"),
        ("アクティベーと", "activate"),
        ("inputスキーま", "inputSchema"),
        ("デバップ", "デバッグ"),
        ("stacktrace", "スタックトレース"),
    ],
)
def test_a_misheard_japanese_term_gets_its_written_form(spellers, heard, written):
    assert spellers["ja"].spell(f"次に{heard}を使います。", before=TECHNICAL) == f"次に{written}を使います。"


def test_english_terms_get_their_written_forms(spellers):
    heard = "Servers on standard I/O use JSON RPC, so console.Lob breaks tools list in an mcp server."
    written = "Servers on stdio use JSON-RPC, so console.log breaks tools/list in an MCP server."
    assert spellers["en"].spell(heard) == written


def test_a_written_form_is_never_turned_into_another_term(spellers):
    glossary = load_glossary()
    for lang in LANGUAGES:
        for term in glossary.terms:
            for form in term.forms(lang):
                assert spellers[lang].spell(form, before=TECHNICAL) in term.written


@pytest.mark.parametrize(
    ("text", "lang"),
    [
        ("プログラムのソースコードとパスワードを、ブロックごとにファイルへコピーします。", "ja"),
        ("スタンダードな方法で、外部サービスのコンテンツを絶対テストします。", "ja"),
        ("data.jsonとWebSearchを使います。", "ja"),
        ("Get the handbook, rerun the APIs and post to the path. I'd log to stderr or a file.", "en"),
        ("The client can list tools, and a tool result is activated.", "en"),
    ],
)
def test_ordinary_words_are_kept_even_in_technical_talk(spellers, text, lang):
    assert spellers[lang].spell(text, before=TECHNICAL) == text


def test_a_word_with_two_meanings_is_a_term_only_in_technical_talk(spellers):
    assert spellers["ja"].spell("ソースをかけてプリントを配る") == "ソースをかけてプリントを配る"
    assert spellers["ja"].spell("パイソンのプリントです") == "Pythonのprintです"
    assert spellers["en"].spell("It is standard in town, Jason.") == "It is standard in town, Jason."


def test_a_sound_between_two_terms_is_left_as_heard(spellers):
    assert spellers["ja"].spell("スタンダードアイン", before=TECHNICAL) == "スタンダードアイン"


@settings(derandomize=True, deadline=None, max_examples=150)
@given(st.text("アイエスタンダードツルログッャヶ図部新 ./_-'3aeiostdMCP", max_size=24), st.sampled_from(LANGUAGES))
def test_the_words_around_any_run_of_sounds_are_kept(spellers, run, lang):
    spelled = spellers[lang].spell(f"これは{run}、です", before=TECHNICAL)
    assert (spelled[:3], spelled[-2:]) == ("これは", "です")
