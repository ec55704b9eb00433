"""Chooses the rows of an export to import, and takes from them whatever only this site may say."""

from collections import Counter
from collections.abc import Callable
from itertools import islice

from sqlmodel import SQLModel

from app.accounts.models import User
from app.bank.decks import texts_in
from app.bank.drafting import MAX_POINTS
from app.course.models import GateQuestion, Prediction, Quiz, QuizQuestion
from app.decks.limits import check_length, check_size
from app.decks.models import Rewording, StoredDeck
from app.grading.grade import MAX_ANSWER_CHARS
from app.hosting.export import SUFFIXES, Row
from app.hosting.importing import archive
from app.hosting.importing.archive import ExportFile, TooLarge, path_of, reporting_damage, typed_row
from app.hosting.importing.identity import ID
from app.interviews.models import Mock, Turn
from app.interviews.turns.kinds import TurnKind
from app.livecheck.project.files import BadProgram, checked_path, refuse_if_large
from app.practice.models import Attempt, Mark, Recording, RecordingState, Source, State
from app.sandbox.workspace.snapshot import Manifest
from app.workbench.checks.models import Check, CheckedProgram, CheckReport
from app.workbench.exercises.catalogue import exercises
from app.workbench.exercises.models import Run, StepTry
from app.workbench.projects.models import Project

RECORDS: tuple[type[SQLModel], ...] = (
    *(StoredDeck, Rewording, Check, CheckedProgram, CheckReport, Project, Attempt, Mark, Recording),
    *(Mock, Turn, Run, StepTry, Quiz, QuizQuestion, GateQuestion, Prediction),
)
"""The tables that are imported in one transaction, each after those that it refers to."""

Records = dict[type[SQLModel], list[Row]]
_MAX_SCORE = 3


def select_records(export: ExportFile) -> tuple[Records, int]:
    """Return the checked rows of finished work, and how many answers, mocks and exercises were still under way."""
    if (
        export.size(path_of(User)) + sum(export.size(path_of(model)) for model in RECORDS)
        > archive.MAX_RECORDS_MB * archive.MB
    ):
        raise TooLarge
    selection = _Selection(export)
    return selection.records, selection.unfinished


def _require(is_sound: object) -> None:
    if not is_sound:
        raise ValueError("not something that Viva writes")


class _Selection:
    def __init__(self, export: ExportFile) -> None:
        self._export = export
        self.records: Records = {}
        self._kept: dict[str, Row] = {}
        """The rows that have an id of their own, by it."""
        self._left_out = Counter[type[SQLModel]]()
        with reporting_damage(path_of(User)):
            self._author = next(iter(self._written(User)), {})["id"]
        self._being_heard = self._parents(Recording, "attempt_id", _is_being_heard)
        self._finished_runs = self._parents(StepTry, "run_id", _passes_its_exercise)
        self._reported = self._parents(CheckReport, "check_id", bool)
        self._released = self._parents(Mock, "id", self._is_own_report)
        readers: dict[type[SQLModel], Callable[[Row], Row | None]] = {
            StoredDeck: self._deck,
            Check: self._check,
            CheckedProgram: self._program,
            Project: self._project,
            Attempt: self._attempt,
            Mark: self._mark,
            Recording: self._recording,
            Mock: self._mock,
            Turn: self._turn,
            Run: self._run,
            Quiz: lambda written: typed_row(Quiz, written) if written["finished_at"] else None,
        }
        self._finished_runs &= self._parents(Run, "id", lambda run: run["exercise"] in exercises())
        for model in RECORDS:
            with reporting_damage(path_of(model)):
                self._take(model, readers.get(model))

    @property
    def unfinished(self) -> int:
        return self._left_out[Attempt] + self._left_out[Mock] + self._left_out[Run]

    def _written(self, model: type[SQLModel]) -> list[Row]:
        rows = list(islice(self._export.lines(model), archive.MAX_TABLE_ROWS + 1))
        if len(rows) > archive.MAX_TABLE_ROWS:
            raise TooLarge
        return rows

    def _parents(self, model: type[SQLModel], column: str, condition: Callable[[Row], object]) -> set[str]:
        with reporting_damage(path_of(model)):
            return {row[column] for row in self._written(model) if condition(row)}

    def _take(self, model: type[SQLModel], read: Callable[[Row], Row | None] | None) -> None:
        self.records[model] = []
        for written in self._written(model):
            if (row := read(written) if read else typed_row(model, written)) is None:
                continue
            if model is not Mark and "id" in row:
                _require(ID.fullmatch(written["id"]) and row["id"] not in self._kept)
                self._kept[row["id"]] = row
            self.records[model].append(row)

    def _deck(self, written: Row) -> Row | None:
        row = typed_row(StoredDeck, written)
        check_size(row["content"])
        return None if row["is_preview"] else row

    def _check(self, written: Row) -> Row | None:
        row = typed_row(Check, written)
        return row if row["id"] in self._reported and not row["trial_of"] else None

    def _program(self, written: Row) -> Row:
        row = typed_row(CheckedProgram, written)
        program = row["program"]
        try:
            refuse_if_large(len(program.files), sum(map(len, program.files.values())))
            _require(program.entry in program.files and all(checked_path(name) == name for name in program.files))
        except BadProgram as error:
            raise ValueError("not a program") from error
        return row

    def _project(self, written: Row) -> Row | None:
        row = typed_row(Project, written)
        Manifest.model_validate_json(row["manifest"] or "{}")
        belongs_to = set(ID.findall(row["link"] or ""))
        return row if not row["link"] or belongs_to & (self._released | self._finished_runs) else None

    def _attempt(self, written: Row) -> Row | None:
        if written["withheld"] or written["state"] == State.DRAFT or written["id"] in self._being_heard:
            # A draft is made as soon as a question is opened, and most stay empty.
            self._left_out[Attempt] += bool(written["typed"]) or written["id"] in self._being_heard
            return None
        row = typed_row(Attempt, written)
        row.update(settles_mark_id=None, within_topic=None)
        asked = row["asked"]
        _require(row["finished_at"] and row["part"] >= 0 and len(asked.points) <= MAX_POINTS)
        _require(row["chosen"] is None or 0 <= row["chosen"] < len(asked.choices))
        _require(max(len(row["typed"]), len(row["correction"] or "")) <= MAX_ANSWER_CHARS)
        _require(len(row["deck"]) + len(row["question"]) < 500)  # They are indexed.
        for _, text in texts_in(asked):
            check_length(text.ja, text.en)
        return row

    def _mark(self, written: Row) -> Row | None:
        row = typed_row(Mark, written)
        attempt = self._kept.get(row["attempt_id"])
        if attempt is None or not row["settled"]:
            return None
        asked, given_as = attempt["asked"], row["imported_source"] or row["source"]
        _require(given_as != Source.IMPORTED and 0 <= row["score"] <= _MAX_SCORE)
        _require(sorted(point.id for point in row["points"]) == sorted(point.id for point in asked.points))
        _require(all(point.misconception in (None, *range(len(asked.misconceptions))) for point in row["points"]))
        # What it cost, and why a model failed, concern the site that paid for it.
        return row | {"source": Source.IMPORTED, "imported_source": given_as, "cost_usd": 0, "fallback_reason": None}

    def _recording(self, written: Row) -> Row:
        row = typed_row(Recording, written)
        media_type = row["media_type"] if row["media_type"] in SUFFIXES else "application/octet-stream"
        return row | {"media_type": media_type, "audio_deleted": True}  # Until its audio follows.

    def _is_own_report(self, mock: Row) -> bool:
        return bool(mock["candidate_id"] == self._author and mock["released_at"] and mock["ended_at"])

    def _mock(self, written: Row) -> Row | None:
        if not self._is_own_report(written):
            self._left_out[Mock] += written["candidate_id"] == self._author
            return None
        row = typed_row(Mock, written)
        _require(row["assessment"])
        return row | {"join_code": None, "guest_key": None, "offers_account": False, "set_id": None}

    def _turn(self, written: Row) -> Row | None:
        if not (written["opened_at"] and written["mock_id"] in self._released):
            return None
        if "title" not in written:
            # Exports of 0.1.0 leave out what a turn asked. Its answer or its project has that.
            if attempt := self._kept.get(written["attempt_id"]):
                written |= {name: attempt[name] for name in ("title", "asked", "question")}
            elif written["role"] == TurnKind.BUILD and (project := self._kept.get(written["project_id"])):
                written |= {"title": project["title"], "task": project["task"], "question": project["task"] or ""}
            else:
                return None
        row = typed_row(Turn, written)
        _require(row["asked"] or row["role"] == TurnKind.BUILD)
        return row

    def _run(self, written: Row) -> Row | None:
        if written["id"] not in self._finished_runs:
            self._left_out[Run] += 1
            return None
        return typed_row(Run, written)


def _is_being_heard(recording: Row) -> bool:
    return recording["state"] in {RecordingState.OPEN, RecordingState.FINISHED}


def _passes_its_exercise(tried: Row) -> bool:
    outcomes = tried["outcomes"]
    has_passed = outcomes is not None and all(outcome["passed"] for outcome in outcomes)
    return bool(tried["final"] and (tried["attempt_id"] or has_passed))
