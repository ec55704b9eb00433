"""Gives imported recordings their audio, one in each transaction, so that others' writes wait only a moment."""

import math
from datetime import timedelta

from sqlmodel import col, select, update

from app.db import now
from app.hosting.export import SUFFIXES, Row
from app.hosting.importing.archive import MB, ExportFile, reporting_damage
from app.hosting.importing.identity import OwnRows
from app.practice.models import Attempt, AudioChunk, Playback, Recording
from app.practice.recordings import MAX_RECORDING_MB, audio_megabytes
from app.quotas.models import Limit
from app.quotas.service import quotas
from app.site import Site


def add_audio(site: Site, export: ExportFile, own: OwnRows, recordings: list[Row]) -> tuple[int, int]:
    """Return how many recordings got their audio, and how many the owner's limits on audio kept out."""
    with site.sessions() as session:
        limits = quotas(session)
        room = (limits.get(Limit.AUDIO_MB, math.inf) - (session.exec(audio_megabytes(own.user_id)).one() or 0)) * MB
        theirs = select(Recording.id).join(Attempt).where(Attempt.user_id == own.user_id, col(Attempt.imported))
        silent = set(session.exec(theirs.where(col(Recording.audio_deleted))))
    oldest = now() - timedelta(limits[Limit.AUDIO_DAYS]) if Limit.AUDIO_DAYS in limits else None
    added = kept_out = 0
    for row in sorted(recordings, key=lambda row: row["created_at"], reverse=True):
        recording_id, played = own.id_for(row["id"]), _find(export, f"audio/{row['id']}")
        if recording_id not in silent or played is None:
            continue
        recorded = _find(export, f"audio/as-recorded/{row['id']}")
        # A played copy is never many times its original, so an empty original cannot dodge the limit.
        size = max(export.size((recorded or played)[0]), export.size(played[0]) // 4)
        if size > room or (oldest and row["created_at"] < oldest):
            kept_out += 1
        elif _store(site, export, recording_id, recorded, played):
            room -= size
            added += 1
    return added, kept_out


def _find(export: ExportFile, stem: str) -> tuple[str, str] | None:
    """Return the file's name and media type. The type is served with it, so it is never the export's own word."""
    kinds = SUFFIXES | {"application/octet-stream": "bin"}
    return next(((name, kind) for kind, suffix in kinds.items() if (name := f"{stem}.{suffix}") in export), None)


def _store(
    site: Site, export: ExportFile, recording_id: str, recorded: tuple[str, str] | None, played: tuple[str, str]
) -> bool:
    with reporting_damage("audio/"):
        original = export.read((recorded or played)[0], MAX_RECORDING_MB * MB)
        playable = recorded and export.read(played[0], MAX_RECORDING_MB * MB)
    with site.sessions.begin() as session:
        still_silent = update(Recording).filter_by(id=recording_id, audio_deleted=True)
        if not session.exec(still_silent.values(audio_deleted=False)).rowcount:
            return False
        session.add(AudioChunk(recording_id=recording_id, number=0, data=original))
        if playable:
            session.add(Playback(recording_id=recording_id, media_type=played[1], data=playable))
    return True
