import pytest

from app.speech.whisper import _echoes

PROMPT = "Model Context Protocol、npm init、npm install、package.json、node_modules。えーと、では説明します。"


@pytest.mark.parametrize(
    ("text", "is_an_echo"),
    [
        ("package.json、node_modules。", True),
        ("Model Context Protocol、npm init、npm install、package.json、です。", True),
        ("Model Context Protocol の略です。", False),
        ("npm init、npm install の順に実行します。", False),
        ("npm init", False),
    ],
)
def test_an_answer_that_opens_with_the_hinted_terms_is_not_taken_for_an_echo(text, is_an_echo):
    assert _echoes(text, PROMPT) == is_an_echo
