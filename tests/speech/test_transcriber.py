import numpy as np
import pytest

from app.bank.decks import INTERVIEW, built_in_decks
from app.common.model_store import ModelUnavailable
from app.settings import Settings
from app.speech import weights
from app.speech.audio import UndecodableAudio
from app.speech.transcriber import Transcriber
from app.speech.transcript import TranscriptProgress, delivery
from tests.speech.recordings import clip, record, silence, sound


@pytest.fixture(scope="module")
def transcriber():
    return Transcriber(Settings())


@pytest.fixture
def without_model(tmp_path):
    return Transcriber(Settings(speech_model=str(tmp_path / "missing"), cache_dir=tmp_path))


def test_a_growing_recording_is_transcribed_from_stored_progress(transcriber):
    audio = clip("ja7")
    stored = TranscriptProgress().model_dump_json()
    for size in range(50, len(audio), 4000):
        stored = transcriber.advance(audio[:size], "ja", TranscriptProgress.model_validate_json(stored), final=False)
        stored = stored.model_dump_json()
    live = TranscriptProgress.model_validate_json(stored)
    assert "console.log" in live.text

    done = transcriber.advance(audio, "ja", live, final=True)
    assert done.text.startswith(live.text)
    for term in ("stdio", "console.log", "stdout", "stderr", "標準出力", "使いません"):
        assert done.text.count(term) == 1, done.text
    assert transcriber.advance(audio, "ja", done, final=True) == done


def test_a_pause_for_thought_is_measured_and_the_answer_goes_on(transcriber):
    audio = record(silence(2), sound("ja5", end=3.5), silence(6), sound("neg1"))
    steps = []
    done = transcriber.advance(audio, "ja", final=True, on_piece=steps.append)
    assert "JSON-RPC" in done.text
    assert "わかりません" in done.text.replace("分", "わ")
    assert [len(step.segments) for step in steps] == [1, 2]
    spoken = delivery(done, "ja")
    assert spoken.seconds_to_first_word == pytest.approx(2.3, abs=0.2)
    assert [pause.seconds for pause in spoken.long_pauses] == [pytest.approx(6.5, abs=0.4)]


def test_no_term_leaks_into_a_non_answer(transcriber):
    asked = built_in_decks()[INTERVIEW].question("q18")
    subject = {"about": asked.prompt.get("ja"), "rubric": asked.rubric_text("ja")}
    text = transcriber.advance(clip("neg1"), "ja", final=True, **subject).text
    assert "すみません" in text
    assert not any(map(str.isascii, text.replace(" ", "")))


@pytest.mark.parametrize("name", ["silence", "noise", "clicks"])
def test_sound_without_speech_gives_no_words(transcriber, name):
    assert transcriber.advance(clip(name), "ja", final=True) == TranscriptProgress(seconds=10)


def test_the_model_is_not_needed_until_a_piece_is_complete(without_model):
    assert without_model.advance(record(sound("ja5", end=3)), "ja", final=False) == TranscriptProgress()
    with pytest.raises(ModelUnavailable, match="neither a folder nor a name"):
        without_model.advance(record(sound("ja5", end=3)), "ja", final=True)


def test_unreadable_bytes_are_an_error_only_once_no_more_will_come(without_model):
    assert without_model.advance(clip("ja1")[:40], "ja", final=False) == TranscriptProgress()
    with pytest.raises(UndecodableAudio):
        without_model.advance(clip("ja1")[:40], "ja", final=True)


def test_a_folder_that_is_already_converted_is_used_as_it_is(whisper_folder, tmp_path):
    settings = Settings(speech_model=str(whisper_folder), cache_dir=tmp_path)
    assert weights.is_ready(settings)
    assert weights.prepare(settings) == whisper_folder


@pytest.mark.parametrize("files", [(), ("model.bin", "tokenizer.json")])
def test_a_folder_without_a_sound_model_is_named_in_the_error(tmp_path, files):
    for name in files:
        (tmp_path / name).write_bytes(np.zeros(64).tobytes())
    with pytest.raises(ModelUnavailable, match=tmp_path.name):
        Transcriber(Settings(speech_model=str(tmp_path), cache_dir=tmp_path / "cache")).load()
