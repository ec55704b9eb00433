import pytest

from tests.sharing.tunnels import StandIns


@pytest.fixture
def stand_ins(tmp_path, monkeypatch):
    installed = StandIns(tmp_path / "bin")
    monkeypatch.setenv("PATH", installed.path)
    return installed
