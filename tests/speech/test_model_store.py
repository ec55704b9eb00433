import errno
import hashlib
import threading
from concurrent.futures import ThreadPoolExecutor
from dataclasses import replace
from http.server import BaseHTTPRequestHandler, ThreadingHTTPServer

import huggingface_hub
import pytest

from app.common.model_store import ModelUnavailable, Recipe, is_ready, prepare


def copy_config(published, target):
    (target / "converted").write_bytes((published / "config.json").read_bytes())


RECIPE = Recipe("copy", ("config.json",), copy_config)
COMMIT = "a" * 40
PINNED = replace(RECIPE, revisions={"owner/model": COMMIT})


class Mirror(BaseHTTPRequestHandler):
    """Serves the server's `files` by path, and answers everything else, listings too, with 404."""

    def do_HEAD(self):
        body = self.server.files.get(self.path)
        self.send_response(404 if body is None else 200)
        self.send_header("Content-Length", str(len(body or b"")))
        self.send_header("ETag", hashlib.sha256(body or b"").hexdigest())
        self.send_header("X-Repo-Commit", COMMIT if COMMIT in self.path else "b" * 40)
        self.end_headers()

    def do_GET(self):
        self.do_HEAD()
        self.wfile.write(self.server.files.get(self.path, b""))

    def log_message(self, *_):
        pass


@pytest.fixture
def mirror(monkeypatch):
    with ThreadingHTTPServer(("127.0.0.1", 0), Mirror) as server:
        server.files = {"/owner/model/resolve/main/config.json": b"newest"}
        url = f"http://127.0.0.1:{server.server_port}"
        monkeypatch.setattr(huggingface_hub.constants, "ENDPOINT", url)
        template = url + "/{repo_id}/resolve/{revision}/{filename}"
        monkeypatch.setattr(huggingface_hub.constants, "HUGGINGFACE_CO_URL_TEMPLATE", template)
        threading.Thread(target=server.serve_forever, args=(0.01,), daemon=True).start()
        yield server
        server.shutdown()


@pytest.fixture
def folder(tmp_path):
    (tmp_path / "model").mkdir()
    (tmp_path / "model" / "config.json").write_bytes(b"first")
    return tmp_path / "model"


@pytest.mark.slow
def test_a_named_model_downloads_with_progress_and_then_needs_no_network(tmp_path, monkeypatch):
    fractions = []
    ready = prepare("openai/whisper-tiny", tmp_path, RECIPE, fractions.append)
    assert b"WhisperForConditionalGeneration" in (ready / "converted").read_bytes()
    assert (fractions[0], fractions[-1], fractions) == (0, 1, sorted(fractions))
    assert [path for path in ready.parent.iterdir() if path.is_dir()] == [ready]
    assert huggingface_hub.constants.HF_HUB_DISABLE_TELEMETRY

    monkeypatch.setattr(huggingface_hub.constants, "HF_HUB_OFFLINE", True)
    assert prepare("openai/whisper-tiny", tmp_path, RECIPE) == ready
    with pytest.raises(ModelUnavailable, match="openai/whisper-base is not available: HF_HUB_OFFLINE"):
        prepare("openai/whisper-base", tmp_path, RECIPE)


def test_callers_that_start_together_convert_once(folder, tmp_path):
    conversions = []
    recipe = Recipe("count", ("config.json",), lambda published, target: conversions.append(target))
    together = threading.Barrier(4)

    def start(_):
        together.wait()
        return prepare(str(folder), tmp_path, recipe)

    with ThreadPoolExecutor(4) as pool:
        assert len(set(pool.map(start, range(4)))) == 1
    assert len(conversions) == 1


def test_a_failed_conversion_leaves_nothing_that_looks_ready(folder, tmp_path):
    def fail(published, target):
        (target / "half").touch()
        raise OSError("the disk is full")

    with pytest.raises(ModelUnavailable, match="the disk is full"):
        prepare(str(folder), tmp_path, Recipe(RECIPE.name, RECIPE.files, fail))
    assert not is_ready(str(folder), tmp_path, RECIPE)
    assert [file.name for file in prepare(str(folder), tmp_path, RECIPE).iterdir()] == ["converted"]


def test_new_weights_in_the_same_folder_are_converted_again(folder, tmp_path):
    prepare(str(folder), tmp_path, RECIPE)
    (folder / "config.json").write_bytes(b"second")
    assert (prepare(str(folder), tmp_path, RECIPE) / "converted").read_bytes() == b"second"


def test_the_recorded_revision_comes_from_a_mirror_that_lists_nothing(mirror, tmp_path):
    mirror.files[f"/owner/model/resolve/{COMMIT}/config.json"] = b"recorded"
    assert (prepare("owner/model", tmp_path, PINNED) / "converted").read_bytes() == b"recorded"


def test_a_mirror_without_that_revision_gives_its_newest(mirror, tmp_path, caplog):
    assert (prepare("owner/model", tmp_path, PINNED) / "converted").read_bytes() == b"newest"
    assert COMMIT in caplog.text


def test_a_missing_file_is_named_with_the_way_out(mirror, tmp_path):
    with pytest.raises(ModelUnavailable, match=r"answered 404 for config\.json\. Check the model's name.*HF_ENDPOINT"):
        prepare("owner/other", tmp_path, PINNED)


def test_a_hub_that_is_down_is_named_with_the_way_out(mirror, tmp_path):
    mirror.shutdown()
    mirror.server_close()
    with pytest.raises(ModelUnavailable, match=r"from 127\.0\.0\.1 failed .*Check the connection"):
        prepare("owner/model", tmp_path, PINNED)


def test_a_full_disk_is_named_with_the_way_out(folder, tmp_path):
    def fill(published, target):
        raise OSError(errno.ENOSPC, "No space left on device")

    with pytest.raises(ModelUnavailable, match=r"is full\. .*VIVA_CACHE_DIR"):
        prepare(str(folder), tmp_path, replace(RECIPE, convert=fill))
