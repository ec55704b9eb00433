"""A small spreadsheet of questions, in the forms that programs save it in."""

import csv
import io
from pathlib import Path

import pytest
from openpyxl import Workbook

from app.bank.decks import read_deck
from app.bank.problems import BankError

ROWS = [
    ["id", "topic", "question", "answer", "points", "follow_up"],
    ["pwd", "シェル", "pwd は何をしますか。", "今いるフォルダーを表示します。何も変更しません。", "", "移動するには？"],
    ["pipe", "Pipes and logs", 'What does "|" do, in short?', "It joins two commands.", "`a | b` joins; b reads a", ""],
]


def as_text(rows=ROWS, delimiter=",", **dialect):
    csv.writer(file := io.StringIO(), delimiter=delimiter, **dialect).writerows(rows)
    return file.getvalue()


def workbook(rows=ROWS):
    book = Workbook()
    for row in rows:
        book.active.append(row)
    return book


def saved(book):
    book.save(file := io.BytesIO())
    return file.getvalue()


def read(content, suffix="csv"):
    return read_deck(Path(f"Shell basics.{suffix}"), content.encode() if isinstance(content, str) else content)


def mistakes(content, suffix="csv"):
    with pytest.raises(BankError) as refused:
        read(content, suffix)
    assert all(problem.japanese for problem in refused.value.problems)
    return str(refused.value)
