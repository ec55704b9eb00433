"""The owner's status page, and each user's page for their own data."""

import shutil
import tempfile
from collections.abc import Iterator
from contextlib import ExitStack
from typing import IO, Annotated

from fastapi import APIRouter, Form, Request, Response
from fastapi.responses import StreamingResponse

from app.accounts.forms import Field
from app.accounts.signed_in import DEVICE_COOKIE, SESSION_COOKIE, CurrentUser, SiteOwner, sign_in_and_redirect
from app.common.this_computer import local_dir
from app.common.tunnelled import came_through_tunnel
from app.db import now
from app.hosting import deletion, import_routes
from app.hosting.export import write_export
from app.hosting.importing import archive, uploads
from app.hosting.status import status_of
from app.jobs.service import retry_failed
from app.pages.dependencies import Db, Language, ThisSite, Zone
from app.pages.rendering import render, see_other
from app.pages.urls import url_for
from app.practice.recordings import audio_megabytes
from app.quotas.models import Limit
from app.quotas.service import quotas, set_quotas

router = APIRouter()
router.include_router(import_routes.router)


@router.get("/status")
def show_status(request: Request, site: ThisSite, session: Db, _: SiteOwner, saved: bool = False) -> Response:
    status = status_of(session, site.settings)
    return render(
        request, "hosting/status.html", status=status, quotas=quotas(session), settings=site.settings, saved=saved
    )


@router.post("/status/retry")
def retry_failed_jobs(session: Db, _: SiteOwner) -> Response:
    retry_failed(session)
    return see_other(url_for("hosting.show_status"))


@router.post("/status/quotas")
def save_quotas(
    session: Db,
    _: SiteOwner,
    audio_mb: Field = "",
    audio_days: Field = "",
    checks_a_day: Field = "",
    projects: Field = "",
) -> Response:
    typed = {
        Limit.AUDIO_MB: audio_mb,
        Limit.AUDIO_DAYS: audio_days,
        Limit.CHECKS_A_DAY: checks_a_day,
        Limit.PROJECTS: projects,
    }
    set_quotas(session, typed)
    return see_other(url_for("hosting.show_status", saved="true", _anchor="quotas"))


@router.get("/my-data")
def show_my_data(request: Request, session: Db, user: CurrentUser, deleted: str = "") -> Response:
    megabytes = session.exec(audio_megabytes(user.id)).one()
    return render(
        request,
        "hosting/my_data.html",
        megabytes=megabytes,
        quotas=quotas(session),
        deleted=deleted,
        max_import_bytes=archive.MAX_EXPORT_MB * archive.MB,
        too_large=archive.TooLarge().text,
    )


def _read_and_close(file: IO[bytes]) -> Iterator[bytes]:
    with file:
        file.seek(0)
        while block := file.read(2**18):
            yield block


@router.get("/my-data/export")
def export(site: ThisSite, session: Db, user: CurrentUser, lang: Language, zone: Zone) -> Response:
    """Send the user's export. It is written in full first, so that a failure never leaves a truncated file."""
    local_files = local_dir(site.settings.data_dir) if user.is_owner and not came_through_tunnel() else None
    with ExitStack() as unless_sent:
        file = unless_sent.enter_context(tempfile.TemporaryFile())
        write_export(session, user, file, local_files, lang, zone)
        unless_sent.pop_all()
    name = f"viva-export-{now():%Y%m%d}.zip"
    headers = {"content-disposition": f'attachment; filename="{name}"', "content-length": str(file.tell())}
    return StreamingResponse(_read_and_close(file), media_type="application/zip", headers=headers)


@router.post("/my-data/delete-audio")
def delete_audio(session: Db, user: CurrentUser, understood: Annotated[bool, Form()]) -> Response:
    if not understood:
        return see_other(url_for("hosting.show_my_data"))
    deletion.delete_audio_of(session, user)
    return see_other(url_for("hosting.show_my_data", deleted="audio"))


@router.post("/my-data/delete")
def delete_account(request: Request, site: ThisSite, session: Db, user: CurrentUser, name: Field = "") -> Response:
    uploads.discard_upload(site.settings, user.id)
    if new_owner := deletion.delete_account(session, user, name):
        shutil.rmtree(local_dir(site.settings.data_dir), ignore_errors=True)
        response = sign_in_and_redirect(
            request, session, new_owner, url_for("hosting.show_my_data", deleted="everything")
        )
    else:
        request.state.user = None
        response = render(request, "hosting/deleted.html")
        for cookie in SESSION_COOKIE, DEVICE_COOKIE:
            response.delete_cookie(cookie)
    # Drafts and audio that were never sent.
    response.headers["clear-site-data"] = '"storage"'
    return response
