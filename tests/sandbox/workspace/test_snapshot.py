import base64
import json

import pytest

from app.sandbox.workspace.snapshot import MAX_FILE_BYTES, MAX_FILES, ProjectSnapshot, WatcherReport

EMPTY = {"ticket": 0, "files": [], "changed": {}, "omitted": [], "unsaved": {}}


def with_files(**sizes):
    changed = {name: base64.b64encode(bytes(size)).decode() for name, size in sizes.items()}
    return {"files": list(sizes), "changed": changed}


def after(fields, project=None):
    return (project or ProjectSnapshot({}, "{}")).after(
        WatcherReport.model_validate_json(json.dumps(EMPTY | fields)), "ready"
    )


FORGED = {
    "a path that climbs": (with_files(**{"../x": 1}), "plain path"),
    "an absolute path": (with_files(**{"/etc/x": 1}), "plain path"),
    "two spellings of one path": (with_files(**{"a//b": 1}), "plain path"),
    "a venv outside": ({"pip": {"../x": {}}}, "plain path"),
    "a file with no contents": ({"files": ["x"]}, "without its contents"),
    "a file too large": (with_files(x=MAX_FILE_BYTES + 1), "more than a project"),
    "a project too large": (with_files(**dict.fromkeys("abcde", MAX_FILE_BYTES)), "more than a project"),
    "too many files": (with_files(**{str(name): 0 for name in range(MAX_FILES + 1)}), "at most"),
    "a manifest too large": ({"npm": {"node_modules": {"x": "1" * 3_000_000}}}, "more than a manifest"),
}


@pytest.mark.parametrize(("fields", "reason"), FORGED.values(), ids=FORGED)
def test_a_forged_report_is_refused(fields, reason):
    with pytest.raises(ValueError, match=reason):
        after(fields)


def test_last_saved_versions_cannot_pile_up():
    project = ProjectSnapshot(dict.fromkeys("abcdefgh", bytes(MAX_FILE_BYTES)), "{}")
    assert list(after({"unsaved": dict.fromkeys("abcdefgh", "too-large")}, project).files) == list("abcd")
