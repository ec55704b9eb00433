import uuid

import pytest

from app.practice import recordings
from app.speech import audio
from tests.practice.uploads import WEBM, chunks_of, upload


def test_a_chunk_sent_twice_is_kept_once(owner, draft):
    chunks = chunks_of("neg1")
    url = upload(owner, draft, chunks)
    assert owner.put(f"{url}/chunks/1", content=chunks[1], headers=WEBM).status_code == 204
    assert owner.get(f"{url}/audio").content == b"".join(chunks)


def test_a_finished_recording_has_its_length_and_can_be_sought_in(owner, draft, stored):
    url = upload(owner, draft, chunks_of("ja7"))
    assert [owner.put(f"{url}/end").status_code for _ in range(2)] == [204, 204]
    assert stored(draft).recordings[0].seconds == pytest.approx(17.4, abs=0.2)
    part = owner.get(f"{url}/audio", headers={"range": "bytes=100-199"})
    assert (part.status_code, part.content) == (206, owner.get(f"{url}/audio").content[100:200])
    assert "already ended" in owner.put(f"{url}/chunks/9", content=b"late", headers=WEBM).text


def test_a_recording_cut_off_by_a_closed_tab_can_be_submitted(owner, draft, stored):
    url = upload(owner, draft, chunks_of("ja7")[:2])
    owner.post(f"{draft}/answer")
    assert 7 < stored(draft).recordings[0].seconds < 10
    assert f"{url}/audio" in owner.get("/history").text
    assert owner.delete(url).status_code == 409


def test_undecodable_audio_is_explained_kept_and_never_served_as_a_page(owner, draft, stored):
    url = upload(owner, draft, [b"<script>alert(1)</script>"], {"content-type": "text/html"})
    owner.put(f"{url}/end")
    assert "could not be read as audio" in owner.get(draft).text
    assert "There is no answer yet" in owner.post(f"{draft}/answer").text
    kept = owner.get(f"{url}/audio")
    assert (kept.content, kept.headers["content-type"]) == (b"<script>alert(1)</script>", "application/octet-stream")
    owner.delete(url)
    assert stored(draft).recordings == []


def test_limits_refuse_more_and_keep_what_came_before(owner, draft, monkeypatch):
    monkeypatch.setattr(recordings, "MAX_RECORDING_MB", 1)
    monkeypatch.setattr(recordings, "MAX_RECORDINGS", 1)
    url = upload(owner, draft, [b"a" * 2**20])
    assert owner.put(f"{url}/chunks/1", content=b"b").status_code == 413
    assert "can hold 1 recordings" in owner.put(f"{draft}/recordings/{uuid.uuid4()}/chunks/0", content=b"b").text
    assert owner.get(f"{url}/audio").content == b"a" * 2**20


def test_another_user_cannot_reach_a_recording_by_its_id(owner, outsider, draft):
    url = upload(owner, draft, [b"mine"])
    borrowed = url.replace(draft, outsider.get("/practice/interview/q18").url.path)
    assert outsider.put(f"{borrowed}/chunks/1", content=b"theirs").status_code == 404
    assert outsider.get(f"{borrowed}/audio").status_code == 404
    assert owner.get(f"{url}/audio").content == b"mine"


@pytest.mark.slow
def test_a_late_transcript_lands_on_its_own_answer(owner, draft, stored, run_jobs):
    owner.headers["accept-language"] = "ja"
    upload(owner, draft, chunks_of("neg1"))
    owner.post(f"{draft}/answer")
    follow_up = owner.post(f"{draft}/next").url.path
    upload(owner, follow_up, chunks_of("silence"))
    owner.post(f"{follow_up}/answer")

    run_jobs()

    assert "かりません" in stored(draft).text
    assert stored(draft).mark.score == 0
    assert stored(draft).recordings[0].lead_in == 4
    assert (stored(follow_up).text, stored(follow_up).mark) == ("", None)
    assert "言葉を聞き取れませんでした" in owner.get(follow_up).text


class TestWithoutTheModels:
    @pytest.fixture
    def settings(self, settings, tmp_path):
        missing = str(tmp_path / "no")
        return settings.model_copy(update={"speech_model": missing, "grading_model": missing, "cache_dir": tmp_path})

    def test_recording_and_self_marking_still_work(self, owner, draft, stored, run_jobs):
        url = upload(owner, draft, chunks_of("neg1"))
        owner.post(f"{draft}/answer")
        run_jobs()
        assert "The speech model could not be loaded" in owner.get(draft).text
        assert owner.get(f"{url}/audio").headers["content-type"] == "audio/mpeg"

        owner.post(f"{draft}/correction", data={"text": "Logs go to stderr."})
        run_jobs()
        assert "The marking model could not be loaded" in owner.get(draft).text
        owner.post(f"{draft}/marks", data={"covered": [point.id for point in stored(draft).asked.points]})
        assert stored(draft).mark.score == 3

        assert "could not be loaded" not in owner.post(f"{draft}/retry").text


def test_a_recording_past_the_limit_is_kept_up_to_it(site, owner, draft, stored, monkeypatch):
    monkeypatch.setattr(audio, "MAX_SECONDS", 3)
    monkeypatch.setattr(recordings, "CUT_AT_SECONDS", 2.5)
    owner.put(f"{upload(owner, draft, chunks_of('ja1'))}/end")
    [recording] = stored(draft).recordings
    with site.sessions() as session:
        heard = audio.decode(recordings.bytes_to_transcribe(session, recording))
    assert len(heard) / audio.SAMPLE_RATE == pytest.approx(2.5, abs=0.2)
