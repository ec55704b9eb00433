import os
import shutil
from pathlib import Path

import pytest


@pytest.fixture
def no_bubblewrap(monkeypatch, tmp_path):
    """A PATH with every program but bubblewrap, as on a Mac."""
    own = Path(shutil.which("bwrap")).resolve().parent
    (folder := tmp_path / "programs").mkdir()
    for program in own.iterdir():
        if program.name != "bwrap":
            (folder / program.name).symlink_to(program)
    others = [each for each in os.get_exec_path() if not Path(each, "bwrap").exists()]
    monkeypatch.setenv("PATH", os.pathsep.join([str(folder), *others]))
