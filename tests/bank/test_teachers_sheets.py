"""Sheets that were made for a class rather than for Viva: other headings, merged cells, sections and choices."""

import json

import pytest
from openpyxl.styles import Font
from typer.testing import CliRunner

from app.bank import export
from app.cli import cli
from tests.bank.samples import write
from tests.bank.sheets import as_text, mistakes, read, saved, workbook


def summary(deck):
    topics = {topic.id: topic.title.get("ja") for topic in deck.topics}
    return [(topics[each.topic], each.prompt.get("ja"), each.answer.get("ja")) for each in deck.questions]


def merged(rows, *ranges):
    book = workbook(rows)
    for cells in ranges:
        book.active.merge_cells(cells)
    return saved(book)


@pytest.mark.parametrize(
    "headings",
    [
        ["No.", "質問（必須）", "回答（必須）"],
        ["問題番号", "質問内容", "回答内容"],
        ["#", "Q", "A"],
        ["Q", "質問 / Question", "回答\nAnswer"],
        ["Question #", "Question text", "Sample answer"],
        ["問題", "問題文", "【必須】正答"],
        ["質問（番号）", "質問 ※必須", "Answer (in full)"],
    ],
    ids=ascii,
)
def test_usual_headings_are_found_and_a_numbering_column_is_not_the_question(headings):
    deck = read(as_text([headings, ["1", "Q?", "A."], ["問2", "何？", "これ。"]]))
    assert summary(deck) == [("全般", "Q?", "A."), ("全般", "何？", "これ。")]


def test_a_documented_heading_wins_and_status_codes_are_questions():
    deck = read("カテゴリ,分野,質問,回答,A\nx,HTTP,404,ない,y\n")
    assert summary(deck) == [("HTTP", "404", "ない")]


@pytest.mark.parametrize(
    ("content", "cause"),
    [
        ("設問,中身,回答\n1,何？,これ\n2,どれ？,あれ\n", 'have no "question"'),
        ("質問（日本語）,質問（英語）,回答\n何？,What?,これ\n", "both mean question"),
        ("質問,回答\n第1章で学んだことは？,\n", '"回答" is empty'),
        ("質問,選択肢1,選択肢2,正解\n何？,x,y,3\n", '"3" is not the number'),
        ('質問,選択肢1,選択肢2,正解\n何？,x,y,"1,2"\n', '"1,2" is not the number'),
        ("質問,選択肢1,選択肢2,正解\n何？,x,,1\n", "only one choice"),
        ("質問,選択肢1,選択肢2,選択肢3,正解\n何？,0,1,2,2\n", "one choice's label and another's text"),
        ("question,answer\nWhat’s pwd?,It’s the folder I’m in.\n".encode("cp1252"), "Windows-1252"),
        ("question,answer\nWhich résumés?,Mine\n".encode("cp1252"), "Windows-1252"),
    ],
    ids=lambda value: ascii(value)[:40],
)
def test_what_could_be_misread_is_refused(content, cause):
    assert cause in mistakes(content)


@pytest.mark.parametrize("answer", ["水", "標準出力", "MCPサーバー", "It’s ①"])
def test_a_little_japanese_in_shift_jis_is_still_read(answer):
    assert summary(read(f"question,answer\nWhich?,{answer}\n".encode("cp932")))[0][2] == answer


def test_a_section_row_gives_the_topic_of_the_rows_below():
    rows = [["質問", "回答"], ["第1章 基礎"], ["何？", "これ。"], ["■ 応用"], ["どれ？", "あれ。"]]
    assert summary(read(as_text(rows))) == [("第1章 基礎", "何？", "これ。"), ("■ 応用", "どれ？", "あれ。")]
    rows[1] = ["基礎"]
    assert summary(read(merged(rows, "A2:B2"), "xlsx"))[0] == ("基礎", "何？", "これ。")
    assert 'row 2: "回答" is empty' in mistakes(merged(rows), "xlsx")


def test_a_merged_answer_serves_each_question_and_a_merged_question_takes_each_line():
    rows = [["質問", "回答"], ["何？", "これ。"], ["どれ？"], ["手順は？", "まず作る。"], [None, "次に動かす。"]]
    assert [each[1:] for each in summary(read(merged(rows, "B2:B3", "A4:A5"), "xlsx"))] == [
        ("何？", "これ。"),
        ("どれ？", "これ。"),
        ("手順は？", "まず作る。\n次に動かす。"),
    ]


def test_a_formatted_empty_cell_in_the_last_row_is_ignored():
    book = workbook([["question", "answer"], ["Q?", "A."]])
    book.active["A1048576"].font = Font(bold=True)
    assert summary(read(saved(book), "xlsx")) == [("全般", "Q?", "A.")]


@pytest.mark.parametrize("right", ["2", "２", "B", "イ", "②", "(2)", "選択肢2", "2番", "stderr", "B. stderr"])
@pytest.mark.parametrize("headings", ["選択肢1,選択肢2,選択肢3", "A,B,C", "Option A,Option B,Option C"])
def test_choices_and_the_right_one_make_a_multiple_choice_question(headings, right):
    [question] = read(f"問題,{headings},正解\n標準エラーは？,stdout,stderr,stdin,{right}\n").questions
    assert [(each.text.ja, each.correct) for each in question.choices] == [
        ("stdout", False),
        ("stderr", True),
        ("stdin", False),
    ]
    assert question.answer.ja == "stderr"


def test_choices_under_a_merged_heading_are_read():
    rows = [["問題", "選択肢", None, "正解"], [None, 1, 2], ["何？", "x", "y", 2]]
    for sheet in merged(rows, "A1:A2", "B1:C1", "D1:D2"), merged(rows[::2], "B1:C1"):
        assert summary(read(sheet, "xlsx")) == [("全般", "何？", "y")]


def test_other_rows_show_whether_a_number_is_a_label_and_an_export_reads_back():
    deck = read("question,1,2,3,answer\nstderr?,0,1,2,3\nstdout?,0,1,2,2\nWhy?,,,,Because.\n")
    assert [each.answer.en for each in deck.questions] == ["2", "1", "Because."]
    for again in read(export.as_csv(deck, "en")), read(export.as_xlsx(deck, "ja"), "xlsx"):
        assert [each.as_part() for each in again.questions] == [each.as_part() for each in deck.questions]


def test_the_command_lists_choices_and_names_the_columns_that_it_guessed_or_left_out(tmp_path):
    sheet = write(tmp_path / "a.csv", "カテゴリ,問題,選択肢1,選択肢2,正解,備考\nシェル,何？,x,y,2,易しい\n")
    result = CliRunner().invoke(cli, ["bank", "list", "--json", "--bank", str(sheet)])
    [listed] = json.loads(result.stdout)
    assert (listed["topic"], listed["choices"][1]) == ("シェル", {"text": {"ja": "y", "en": ""}, "correct": True})
    assert result.stderr.splitlines() == [
        f'{sheet}: the column "カテゴリ" is read as topic',
        f'{sheet}: the column "備考" is left out',
    ]
