"""An export can have been edited, or be something else altogether."""

import os
from pathlib import Path

import pytest
from hypothesis import HealthCheck, given, settings
from hypothesis import strategies as st
from sqlmodel import select

from app.hosting.importing import archive, service, uploads
from app.hosting.importing.archive import table_of
from app.hosting.importing.selection import RECORDS
from app.sandbox.workspace.snapshot import Manifest
from app.workbench.checks.models import Check
from tests.hosting.exports import JSON, bring_in, edited, export_of, files_in, rows_in, send_export, zipped
from tests.interviews.mocks import Sitting
from tests.postgres import on_both_databases
from tests.storage.rows import every_row, practise

WHOLE = (Path(__file__).parents[1] / "releases/0.1.0/export.zip").read_bytes()
EXPORT = edited(WHOLE, attempt=[row for row in rows_in(WHOLE, "attempt") if row["kind"] in {"practice", "mock"}])
FILES = files_in(EXPORT)
PROGRAM = rows_in(EXPORT, "checked_program")[0]["program"]
POINTS = rows_in(EXPORT, "mark")[0]["points"]


def refusal(client, export):
    response = send_export(client, export)
    assert 400 <= response.status_code < 500
    return response.json()["detail"]


@pytest.mark.parametrize(
    ("export", "cause"),
    [
        (b"", "not a whole export"),
        (b"question,answer\n", "not a whole export"),
        (EXPORT[:-100], "not a whole export"),
        (zipped({"server.py": ""}), "not a whole export"),
        (zipped(FILES | {"export.json": '{"format": 2}'}), "A newer Viva"),
        (zipped(FILES | {"tables/mark.jsonl": "[" * 100_000}), "tables/mark.jsonl"),
        (edited(EXPORT, attempt={"chosen": 7}), "tables/attempt.jsonl"),
        (edited(EXPORT, attempt={"part": 2**40}), "tables/attempt.jsonl"),
        (edited(EXPORT, attempt={"seconds": float("nan")}), "tables/attempt.jsonl"),
        (edited(EXPORT, attempt={"finished_at": "0001-01-01T00:00:00Z"}), "tables/attempt.jsonl"),
        (edited(EXPORT, mark={"score": 9}), "tables/mark.jsonl"),
        (edited(EXPORT, mark={"points": [point | {"misconception": 99} for point in POINTS]}), "tables/mark.jsonl"),
        (edited(EXPORT, checked_program={"program": PROGRAM | {"files": {"../a": ""}, "entry": "../a"}}), "checked_"),
        (edited(EXPORT, check_report=rows_in(EXPORT, "check_report") * 2), "tables/check_report.jsonl"),
    ],
    ids=lambda value: value if isinstance(value, str) else "",
)
def test_a_bad_file_is_refused_with_its_cause_and_adds_nothing(site, outsider, export, cause):
    before = every_row(site)
    assert cause in refusal(outsider, export)
    assert every_row(site) == before


@pytest.mark.parametrize("limit", ["MAX_FILES", "MAX_TABLE_ROWS", "MAX_RECORDS_MB", "_MAX_DIRECTORY_MB"])
def test_an_export_past_a_limit_is_refused(outsider, monkeypatch, limit):
    monkeypatch.setattr(archive, limit, 0)
    assert "too large" in refusal(outsider, EXPORT)


def test_the_size_limit_holds_for_what_is_sent_and_what_it_unpacks_to(outsider, monkeypatch):
    monkeypatch.setattr(archive, "MAX_EXPORT_MB", 1)
    assert "too large" in refusal(outsider, zipped(FILES | {"zeros": bytes(2**21)}))
    assert outsider.put("/my-data/import/parts/0", content=bytes(2**21)).status_code == 413


@on_both_databases
def test_a_full_account_takes_no_further_import(site, outsider, visit, monkeypatch):
    monkeypatch.setattr(service, "MAX_ACCOUNT_MB", 0.005)
    assert bring_in(outsider, EXPORT)
    assert "already holds" in refusal(outsider, EXPORT)
    assert bring_in(visit("another"), EXPORT)


def test_a_project_counts_toward_the_quota_whatever_it_claims_to_belong_to(site, owner, outsider):
    owner.post("/status/quotas", data={"projects": "1"})
    linked = edited(EXPORT, project={"link": f"/mocks/{rows_in(EXPORT, 'mock')[0]['id']}"})
    for _ in range(2):
        assert bring_in(outsider, linked)["without_room"] == 2
        assert len(every_row(site)["project"]) == 1


def test_no_project_file_leads_out_of_its_project(site, outsider):
    assert "project_file" in refusal(outsider, edited(EXPORT, project_file={"path": "../../.bashrc"}))
    assert every_row(site)["project_file"] == []


def test_an_upload_takes_a_part_twice_refuses_a_gap_and_is_not_kept(site, outsider):
    for start, end in (0, 10), (10, 20), (10, 20):
        outsider.put(f"/my-data/import/parts/{start}", content=EXPORT[start:end])
    assert outsider.put("/my-data/import/parts/30", content=b"x").status_code == 409
    outsider.put("/my-data/import/parts/20", content=EXPORT[20:])
    assert [outsider.post("/my-data/import", headers=JSON).status_code for _ in range(2)] == [200, 409]

    outsider.put("/my-data/import/parts/0", content=b"abandoned")
    (abandoned,) = (site.settings.data_dir / "arriving").iterdir()
    uploads.discard_abandoned_uploads(site.settings)
    os.utime(abandoned, (0, 0))
    uploads.discard_abandoned_uploads(site.settings)
    assert not abandoned.exists()


def test_it_can_reach_neither_anothers_rows_nor_its_own_users_withheld_ones(site, owner, outsider, visit):
    practise(site, victim := visit("victim"), "The victim's words")
    with site.sessions() as session:
        their_check = session.exec(select(Check)).first().id
    their_attempt = rows_in(export_of(victim), "attempt")[0]["id"]
    sitting = Sitting.booked(site, owner, outsider).arrive()
    sitting.open()
    sitting.answer("Still withheld")
    withheld = rows_in(export_of(outsider), "attempt")[0]["id"]
    before = every_row(site)

    turn, entry = rows_in(EXPORT, "mock_item")[0], rows_in(EXPORT, "timeline_entry")[0]
    first = rows_in(EXPORT, "attempt")[0]
    turn |= {name: first[name] for name in ("title", "asked", "question")}
    checked = {"kind": "checked", "check_id": their_check, "subject": "server"}
    forged = edited(
        EXPORT,
        attempt=[first | {"id": each, "return_to": "//elsewhere.test"} for each in (their_attempt, withheld)],
        mark=[rows_in(EXPORT, "mark")[0] | {"attempt_id": withheld}],
        mock_item=[turn | {"attempt_id": withheld}],
        project={"check_id": their_check, "user_id": victim.user.id},
        timeline_entry=[row | {"moment": checked} for row in rows_in(EXPORT, "timeline_entry")] or [entry],
        user={"is_owner": True},
    )
    bring_in(outsider, forged)

    after = every_row(site)
    assert all(row in after[table] for table in before for row in before[table])
    assert after["mark"] == before["mark"]
    mine = export_of(outsider)
    assert [row["attempt_id"] for row in rows_in(mine, "mock_item")].count(withheld) == 1
    for foreign in their_check, their_attempt, victim.user.id, "elsewhere.test":
        assert foreign.encode() not in b"".join(files_in(mine).values())


ODD_VALUES = [None, True, -1, 2**70, 0.5, "", "x", "\ud800", "\0", "2026-01-01T00:00:00", [], [{}], {}, {"a": 1}]
CELLS = [
    (table, column)
    for table in ["user", "project_file", "timeline_entry", *(table_of(model).name for model in RECORDS)]
    if FILES.get(f"tables/{table}.jsonl")
    for column in rows_in(EXPORT, table)[0]
]


@settings(max_examples=25, suppress_health_check=[HealthCheck.function_scoped_fixture])
@given(st.sampled_from(CELLS), st.sampled_from(ODD_VALUES))
def test_any_odd_value_is_refused_or_stored_in_a_form_that_can_be_exported(visit, cell, value):
    table, column = cell
    client = visit(os.urandom(8).hex())
    assert send_export(client, edited(EXPORT, **{table: {column: value}})).status_code in {200, 422}
    assert files_in(export_of(client))["index.html"]


def test_opening_the_owners_imported_project_installs_nothing(owner, outsider):
    """Making a venv runs any venv.py in the project, and the owner's workbench can be unconfined."""
    manifest = Manifest(executable=["run.sh"], pip={".venv": {"mcp": "2.0.0"}}, npm={"node_modules": {"zod": "4.0.0"}})
    export = edited(EXPORT, project={"manifest": manifest.model_dump_json()})
    for client, kept in (owner, Manifest(executable=["run.sh"])), (outsider, manifest):
        bring_in(client, export)
        assert {row["manifest"] for row in rows_in(export_of(client), "project")} == {kept.model_dump_json()}
