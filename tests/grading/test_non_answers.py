import pytest

from app.grading.non_answers import is_echo, is_keyword_list, names_in


@pytest.mark.parametrize(
    "answer",
    [
        "stdin、stdout、パイプ、入力、出力です。",
        "えーと、サーバー、クライアント、ツール",
        "stdin, stdout, pipe",
        "Tool list. Manual call. Errors. Inspector.",
        "- stdout\n- JSON-RPC\n- stderr",
        "標準出力　通信　破損　標準エラー　ログ",
        "stdout protocol corrupt stderr logs",
    ],
)
def test_terms_in_a_row_are_a_keyword_list(answer):
    assert is_keyword_list(answer)


@pytest.mark.parametrize(
    "answer",
    [
        "Mock it.",
        "requirements.txt です。",
        "名前、説明、入力スキーマ、処理を定義します。",
        "Connect, list the tools, call one, close.",
        "mkdir app, cd app, npm init, npm install zod, node index.js",
        "npm init → npm install zod → node index.js",
        "mkdir app && cd app && npm init",
        "Extra text makes parsing fail.",
        "",
    ],
)
def test_a_terse_statement_is_not(answer):
    assert not is_keyword_list(answer)


@pytest.mark.parametrize(
    ("answer", "prompt", "expected"),
    [
        (
            "えーと、リモートのサーバーには、どちらの方式が向きますか。",
            "リモートのサーバーには、どちらの方式が向きますか。",
            True,
        ),
        ("リモートのサーバーには、HTTPの方式が向きます。", "リモートのサーバーには、どちらの方式が向きますか。", False),
        ("So, which command turns a folder into a project?", "Which command turns a folder into a project?", True),
        ("npm init turns an empty folder into a project.", "What turns an empty folder into a project?", False),
    ],
)
def test_a_reply_in_the_questions_words_is_an_echo_only_if_it_adds_none(answer, prompt, expected):
    assert is_echo(answer, prompt) == expected


@pytest.mark.parametrize("point", ["ツール、リソース、プロンプトの3つ", "ツール、リソース、プロンプトなど。"])
def test_the_ending_of_a_list_is_not_one_of_its_names(point):
    assert names_in(point) == ["ツール", "リソース", "プロンプト"]
