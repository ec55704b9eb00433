import csv
import io
import json
import unicodedata
from contextlib import suppress
from datetime import datetime
from zipfile import ZIP_DEFLATED, ZipFile

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st
from openpyxl import load_workbook
from typer.testing import CliRunner

from app.bank import export
from app.bank.decks import built_in_decks, load_decks
from app.bank.problems import BankError
from app.cli import cli
from app.language import Text
from tests.bank.samples import write, write_folder
from tests.bank.sheets import ROWS, as_text, mistakes, read, saved, workbook

HEADER, *BODY = ROWS


def test_each_row_is_a_question_in_its_own_language():
    deck = read(as_text())
    pwd, pipe = deck.questions
    assert (deck.id, deck.title) == ("Shell-basics", Text(ja="Shell basics", en="Shell basics"))
    assert [(topic.id, topic.title) for topic in deck.topics] == [
        ("シェル", Text(ja="シェル")),
        ("Pipes-and-logs", Text(en="Pipes and logs")),
    ]
    assert (pwd.id, pwd.prompt) == ("pwd", Text(ja="pwd は何をしますか。"))
    assert [point.text.ja for point in pwd.points] == ["今いるフォルダーを表示します。", "何も変更しません。"]
    assert [(part.prompt.ja, part.needs_a_person) for part in pwd.follow_ups] == [("移動するには？", True)]
    assert pipe.prompt == Text(en='What does "|" do, in short?')
    assert [point.text.en for point in pipe.points] == ["`a | b` joins", "b reads a"]


def test_two_columns_are_enough():
    deck = read("質問,回答\n現在地を知るには？,pwd\n\n一覧を見るには？,ls\n")
    assert [(each.id, each.topic, each.answer.ja, each.points[0].text.ja) for each in deck.questions] == [
        ("q01", "general", "pwd", "pwd"),
        ("q02", "general", "ls", "ls"),
    ]
    assert deck.languages == ("ja",)


SAME = {
    "BOM": as_text().encode("utf-8-sig"),
    "Shift_JIS": as_text().encode("cp932"),
    "UTF-16 with tabs": as_text(delimiter="\t").encode("utf-16"),
    "decomposed kana": unicodedata.normalize("NFD", as_text()),
    "semicolons": as_text(delimiter=";"),
    "a sep line": "sep=;\r\n" + as_text(delimiter=";"),
    "CR line ends": as_text(lineterminator="\r"),
    "all quoted": as_text(quoting=csv.QUOTE_ALL),
    "a title": as_text([["Week 1, questions"], ["質問"], [], *ROWS], delimiter=";"),
    "empty rows": as_text([HEADER, [], BODY[0], [""] * 6, [" "], BODY[1], ["q99"], []]),
    "a code fence": f"```csv\n{as_text()}```\n",
    "empty columns": as_text([["", *row, "", ""] for row in ROWS]),
    "a separator after each question": as_text([HEADER, *([*row, ""] for row in BODY)]),
    "a column of notes": as_text([[*row, note] for row, note in zip(ROWS, ["Notes", "easy", ""], strict=True)]),
    "columns in another order": as_text([row[::-1] for row in ROWS]),
    "headings again": as_text([HEADER, BODY[0], HEADER, BODY[1]]),
    "other spellings": as_text([["ＩＤ", " Topic", "QUESTION ", "An swer", "Key points", "Follow-up"], *BODY]),
    "Japanese headings": as_text([["ID", "トピック", "質　問", "回答", "要点", "追加の質問"], *BODY]),
    "unseen characters": as_text([[f"\u200b\xa0{cell}\u3000" for cell in row] for row in ROWS]),
}


@pytest.mark.parametrize("form", SAME)
def test_a_file_as_people_save_it_gives_the_clean_files_deck(form):
    assert read(SAME[form]) == read(as_text())


def test_excels_own_characters_survive_shift_jis():
    assert read("質問,回答\n①髙～,ﾃｽﾄ表\n".encode("cp932")).questions[0].prompt.ja == "①髙～"


def test_accents_in_utf_8_are_not_read_as_shift_jis():
    deck = read("question,answer\nPääjärvi,It prints the path of the folder that I am in.\n")
    assert deck.questions[0].prompt.en == "Pääjärvi"


def test_a_workbook_gives_the_same_deck_from_its_one_shown_sheet_of_questions():
    book = workbook([["Week 1"], [], *ROWS])
    book.create_sheet("Read me", 0).append(["How to use this"])
    book.copy_worksheet(book["Sheet"]).sheet_state = "hidden"
    assert read(saved(book), "XLSX") == read(as_text(delimiter="\t"), "tsv") == read(as_text())
    book["Sheet Copy"].sheet_state = "visible"
    assert "several sheets hold questions (Sheet, Sheet Copy)" in mistakes(saved(book), "xlsx")


@pytest.mark.parametrize(
    ("value", "number_format", "typed"),
    [
        (8080.0, "General", "8080"),
        (0.07, "0%", "7%"),
        (2, "0.0", "2.0"),
        (7, "000", "007"),
        (True, "General", "TRUE"),
        (datetime(2025, 6, 18), "yyyy/m/d", "2025-06-18"),  # noqa: DTZ001
        ("one_x000D_\ntwo_xD800_", "General", "one\ntwo"),
        ("①", "General", "①"),
    ],
)
def test_a_workbooks_cell_reads_as_it_was_typed(value, number_format, typed):
    book = workbook([["question", "answer"], ["Which?", value]])
    book.active["B2"].number_format = number_format
    assert read(saved(book), "xlsx").questions[0].answer.en == typed


def with_built_in_format(value, number):
    """Excel writes only the number of such a format, and openpyxl has no call for that."""
    book = workbook([["question", "answer"], ["Which?", value]])
    book.active["B2"].number_format = "0"
    book.active["B2"]._style.numFmtId = number
    return saved(book)


def test_a_day_typed_into_japanese_excel_is_no_count_of_days():
    assert read(with_built_in_format(45826, 31), "xlsx").questions[0].answer.en == "2025-06-18"


@pytest.mark.parametrize(
    ("value", "number"),
    [(46024, 56), (45962, 55), (46024, 16), (0.673, 20), (3.347, 46)],
    ids=["1-2 in Japanese", "2025-11 in Japanese", "1-2", "16:9", "80:20"],
)
def test_a_cell_that_excel_took_for_a_day_or_a_time_is_refused(value, number):
    assert 'row 2: "answer" was taken for a date' in mistakes(with_built_in_format(value, number), "xlsx")


def test_an_empty_topic_continues_and_a_missing_id_is_one_that_is_free():
    deck = read("id,topic,question,answer\n,C++,a,b\nQ01,,c,d\n,C#,e,f\n,c++,g,h\n")
    assert [(each.id, each.topic) for each in deck.questions] == [
        ("q02", "C"),
        ("Q01", "C"),
        ("q03", "C-2"),
        ("q04", "C"),
    ]


@pytest.mark.parametrize(
    ("content", "cause"),
    [
        ("", "no row has the headings"),
        ("a,b\nc,d\n", "no row has the headings"),
        ("Title\nquestion,reply\na,b\n", 'row 2: the headings have no "answer"'),
        ("question;reply\na;b\n", 'row 1: the headings have no "answer"'),
        ("question,answer\n\n", "row 1: no question follows"),
        ("question,answer,回答\na,b,c\n", 'row 1: the headings "answer" and "回答" both mean answer'),
        ("question,answer,pionts\na,b,c\n", 'did you mean "points"'),
        ('question,answer\n"two\nlines",b\n\nc,\n', 'row 4: "answer" is empty'),
        ("質問,回答\n,b\n", 'row 2: "質問" is empty'),
        ("question,answer,\na,b, and c\n", "row 2: there are more cells than headings"),
        ("question,answer,points\na,b,\nc,d, and e,\n", "row 3: there are more cells than headings"),
        ("id,question,answer\n1,a,b\n2;c;d\n", 'row 3: "id" should be'),
        ('question,answer\na,"b\nc,d\n', 'row 2: a cell that starts with " does not end'),
        ("id,question,answer\nq1,a,b\nQ1,c,d\n", 'row 3: row 2 has the id "Q1" too'),
        ("question,answer,points\na,b,10\n", 'row 2: "points" is a number'),
        ("question,answer,points\na,b," + "x;" * 21, "more than 20 points"),
        ("question,answer,follow_up_answer\na,b,c\n", "follow_up"),
        ("question,answer\na,#NAME?\n", 'row 2: "answer" was taken for a date, a time or a formula'),
        ("question,answer\na," + "b" * 4001, "over 4,000 characters"),
        ("question,answer\na,b" + "," * 99 + "c", "row 2: there are more cells than headings"),
        ("question,answer\n" + "a\n" * 50_001, "row 50001: the sheet is too large"),
        ("question,answer\n" + "a,b\n" * 501, "row 502: a deck can have 500 questions"),
        ("question,answer\nIt’s “so”.,b\n".encode("cp1252"), "neither UTF-8 nor Shift_JIS"),
    ],
    ids=lambda value: ascii(value)[:40],
)
def test_what_is_in_doubt_is_refused_with_its_row_and_cause(content, cause):
    assert cause in mistakes(content)


def test_what_is_no_workbook_or_too_large_a_one_is_refused():
    assert "not an .xlsx workbook" in mistakes(as_text(), "xlsx")
    assert "not an .xlsx workbook" in mistakes(saved(workbook())[:-200], "xls")
    with ZipFile(packed := io.BytesIO(), "w", ZIP_DEFLATED) as archive:
        archive.writestr("xl/sharedStrings.xml", b" " * 20_000_001)
    assert "unpacks to over 20 MB" in mistakes(packed.getvalue(), "xlsx")


@settings(max_examples=150)
@given(st.lists(st.sampled_from([*',;\t"\n\r\0 `|・-.1aあ\x1c\u2028', "①", "- ", "question", "answer"]), max_size=25))
def test_any_text_gives_a_deck_or_a_message(pieces):
    with suppress(BankError):
        assert read("question,answer,points,id,topic\nWhich?," + "".join(pieces)).questions


@pytest.mark.parametrize("lang", ["ja", "en"])
def test_an_exported_sheet_reads_back_and_holds_no_formula(lang):
    deck = read(as_text([*ROWS, ["sum", "", "=1+1", "@me\n-v is verbose", "・a; b", ""]]))
    as_csv, as_xlsx = export.as_csv(deck, lang), export.as_xlsx(deck, lang)
    assert read(as_csv) == read(as_xlsx, "xlsx") == deck
    assert ",'=1+1," in as_csv.decode()
    assert load_workbook(io.BytesIO(as_xlsx)).active["D4"].data_type == "s"


def test_exported_yaml_holds_everything():
    for deck in built_in_decks().values():
        assert read(export.as_yaml(deck), "yaml") == deck
    mixed = read(export.as_yaml(read(as_text())), "yaml")
    assert mixed.question("pwd").prompt.get("en") == "pwd は何をしますか。"


def test_a_folder_may_hold_spreadsheets_and_excels_lock_files(tmp_path):
    for name in "deck.csv", "shell/notes.csv", "~$week2.xlsx":
        write(tmp_path / name, as_text())
    write(tmp_path / "week2.xlsx", saved(workbook()))
    write_folder(tmp_path / "shell")
    assert list(load_decks(tmp_path)) == ["deck", "shell", "week2"]


@pytest.mark.slow
def test_the_commands_read_a_spreadsheet_in_place_of_the_built_in_decks(tmp_path):
    sheet = write(tmp_path / "week1.csv", as_text().encode("cp932"))
    answer = {"question": "pipe", "part": "main", "lang": "en", "text": ""}
    answers = write(tmp_path / "answers.jsonl", json.dumps(answer))

    def run(*arguments):
        return CliRunner().invoke(cli, [*map(str, arguments), "--bank", str(sheet)])

    assert [each["id"] for each in json.loads(run("bank", "list", "--json").stdout)] == ["pwd", "pipe"]
    assert run("bank", "check").stdout == "week1: 2 questions in ja and en\nNo mistakes found.\n"
    assert [point["id"] for point in json.loads(run("grade", answers).stdout)["points"]] == ["p1", "p2"]
    write(answers, json.dumps(answer | {"question": "pwd", "part": "follow_up"}))
    assert "has no answer to mark against" in run("grade", answers).stderr
    write(sheet, as_text([*ROWS, ["ls", "", "What does ls do?"]]))
    for refused in run("bank", "list"), run("bank", "check"), run("grade", answers):
        assert (refused.exit_code > 0, refused.stdout) == (True, "")
        assert f'{sheet}: row 4: "answer" is empty' in refused.stderr
