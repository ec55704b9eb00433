"""Read recordings as browsers make them: in any of their formats, and possibly cut short."""

import io
import math
from collections.abc import Iterator
from contextlib import contextmanager, suppress
from typing import NamedTuple, TypeAlias

import av
import numpy as np
from av.container import InputContainer
from numpy.typing import NDArray

SAMPLE_RATE = 16_000
MAX_SECONDS = 20 * 60

Samples = NDArray[np.float32]
_Packet: TypeAlias = "av.Packet[av.AudioStream]"

# The bytes are untrusted. Playlists and similar formats would make FFmpeg open other files or addresses.
_RESTRICTIONS = {
    "format_whitelist": "matroska,ogg,mov,wav,mp3,flac",
    "codec_whitelist": "opus,libopus,vorbis,aac,alac,mp3float,flac,pcm_u8,pcm_s16le,pcm_s24le,pcm_s32le,pcm_f32le",
    "protocol_whitelist": "none",
}
_PLAYBACK_RATE = 24_000
_PLAYBACK_BITS_PER_SECOND = 40_000
# A decoder needs this much of what came before to give the right samples.
_RUN_UP_SECONDS = 1.0
_OPUS_FRAME_MILLISECONDS = (10, 20, 40, 60) * 3 + (10, 20) * 2 + (2.5, 5, 10, 20) * 4  # RFC 6716, section 3.1.


class UndecodableAudio(Exception):
    """The bytes hold no audio that Viva can read."""

    def __init__(self, reason: str = "no audio could be read; use WebM, Ogg, MP4, WAV, MP3 or FLAC") -> None:
        super().__init__(reason)


class AudioTooLong(UndecodableAudio):
    def __init__(self) -> None:
        super().__init__(f"the recording is longer than {MAX_SECONDS // 60} minutes")


class Playable(NamedTuple):
    data: bytes
    media_type: str
    seconds: float


def decode(data: bytes, start: float = 0.0) -> Samples:
    """Decode the sound from `start` seconds on, as mono at SAMPLE_RATE. What comes before is skipped."""
    with _opened(data) as container:
        skipped, packets = _packets_from(container, start - _RUN_UP_SECONDS)
        blocks = [frame.to_ndarray()[0] for frame in _mono_frames(packets, SAMPLE_RATE)]
    samples = np.concatenate([np.empty(0), *blocks], dtype=np.float32)[round((start - skipped) * SAMPLE_RATE) :]
    return np.nan_to_num(samples).clip(-1, 1)


def finish(data: bytes, *, until: float = math.inf) -> Playable:
    """Convert a recording to MP3, which every browser plays and seeks in. A recorder's own file has no duration.

    Sound after `until` seconds is left out.
    """
    output = io.BytesIO()
    samples = 0
    with _opened(data) as container, av.open(output, "w", format="mp3") as mp3:
        _, packets = _packets_from(container, 0, until)
        stream = mp3.add_stream("libmp3lame", rate=_PLAYBACK_RATE, layout="mono", options={"compression_level": "7"})
        assert isinstance(stream, av.AudioStream)
        stream.bit_rate = _PLAYBACK_BITS_PER_SECOND
        for frame in _mono_frames(packets, _PLAYBACK_RATE, sample_format="s16p"):
            frame.pts = samples
            samples += frame.samples
            mp3.mux(stream.encode(frame))
        if not samples:
            raise UndecodableAudio
        mp3.mux(stream.encode(None))
    return Playable(output.getvalue(), "audio/mpeg", samples / _PLAYBACK_RATE)


@contextmanager
def _opened(data: bytes) -> Iterator[InputContainer]:
    try:
        with av.open(io.BytesIO(data), "r", container_options=_RESTRICTIONS, metadata_errors="replace") as container:
            if not container.streams.audio or container.streams.audio[0].codec_context is None:
                raise UndecodableAudio
            yield container
    except (av.FFmpegError, ValueError, OverflowError) as error:  # The last two: a damaged header, acted on.
        raise UndecodableAudio from error


def _packets_from(container: InputContainer, start: float, until: float = math.inf) -> tuple[float, list[_Packet]]:
    """The packets from about `start` seconds on, and how much sound lies before them."""
    packets = []
    skipped = elapsed = 0.0
    with suppress(av.FFmpegError):  # A file that is cut short ends where it stops making sense.
        for packet in container.demux(audio=0):
            wanted = elapsed >= start
            elapsed += _seconds_in(packet)
            if elapsed > until:
                break
            if wanted:
                packets.append(packet)
            else:
                skipped = elapsed
            if elapsed > MAX_SECONDS:
                raise AudioTooLong
    if not (skipped or any(packet.size for packet in packets)):
        raise UndecodableAudio
    return skipped, packets


def _seconds_in(packet: _Packet) -> float:
    """Return a packet's duration, by its codec if possible: a recorder's timestamps drift from the sound."""
    codec = packet.stream.codec_context
    if codec.name == "opus" and packet.size > 1:
        layout, count = memoryview(packet)[:2]
        return _OPUS_FRAME_MILLISECONDS[layout >> 3] * (1, 2, 2, count & 0x3F)[layout & 3] / 1000
    if codec.name == "aac" and packet.size and codec.frame_size and codec.sample_rate:
        return codec.frame_size / codec.sample_rate
    return float((packet.duration or 0) * packet.time_base)


def _mono_frames(packets: list[_Packet], rate: int, sample_format: str = "flt") -> Iterator[av.AudioFrame]:
    resampler = av.AudioResampler(sample_format, "mono", rate)
    seconds = 0.0
    for packet in packets:
        with suppress(av.InvalidDataError):  # One damaged packet costs a moment of sound, not the answer.
            for frame in packet.decode():
                assert isinstance(frame, av.AudioFrame)
                seconds += frame.samples / frame.sample_rate
                if seconds > MAX_SECONDS:  # Packets can understate their durations.
                    raise AudioTooLong
                frame.pts = None
                yield from resampler.resample(frame)
    yield from resampler.resample(None)
