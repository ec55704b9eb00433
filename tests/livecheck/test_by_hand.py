import socket
from pathlib import Path

import httpx2
import pytest

from app.livecheck.by_hand import provided_here
from app.livecheck.tasks import load_task


def test_the_weather_api_answers_as_its_notes_say_until_the_block_ends():
    with provided_here(load_task("weather")) as provided, httpx2.Client(trust_env=False) as client:
        url, key = f"{provided.env['WEATHER_API_URL']}/weather", {"X-API-Key": provided.env["WEATHER_API_KEY"]}
        assert client.get(url, params={"city": "Kyoto"}, headers=key).json()["city"] == "Kyoto"
        assert client.get(url, params={"city": "Kyoto"}).status_code == 401
        cities = [note.en.removesuffix(".").split()[-1] for note in provided.notes[-2:]]
        assert [client.get(url, params={"city": city}, headers=key).status_code for city in cities] == [503, 404]
        with socket.create_connection(("127.0.0.1", httpx2.URL(url).port)) as raw, raw.makefile("rb") as reply:
            raw.sendall("GET /weather?city=京都 HTTP/1.1\r\nHost: a\r\n\r\n".encode())
            assert b"percent-encoded" in reply.read()
    with pytest.raises(httpx2.ConnectError):
        httpx2.get(url, trust_env=False)


def test_a_tasks_files_are_laid_out_and_removed_afterwards():
    with provided_here(load_task("notes")) as provided:
        notes = Path(provided.env["NOTES_DIR"])
        assert "milk\n" in [file.read_text() for file in notes.iterdir()]
        assert (notes / "shortcut.txt").is_symlink()
    assert not notes.parent.exists()


def test_a_task_that_needs_nothing_gets_nothing():
    with provided_here(load_task("add")) as provided:
        assert (provided.env, provided.notes) == ({}, [])
