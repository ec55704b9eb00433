from typing import Annotated

from fastapi import APIRouter, Depends, Path, Query, Request, Response

from app.accounts.signed_in import AccountHolder
from app.hosting.importing import uploads
from app.hosting.importing.service import ImportTally, import_export
from app.pages.dependencies import ThisSite, request_body
from app.pages.rendering import render, see_other
from app.pages.urls import url_for

router = APIRouter(prefix="/my-data/import")


@router.put("/parts/{start}", status_code=204)
def add_part(
    site: ThisSite,
    user: AccountHolder,
    start: Annotated[int, Path(ge=0)],
    data: Annotated[bytes, Depends(request_body)],
) -> None:
    uploads.add_part(site.settings, user, start, data)


@router.post("")
def finish(site: ThisSite, user: AccountHolder) -> Response:
    with uploads.take_upload(site.settings, user) as file:
        tally = import_export(site, user, file)
    return see_other(url_for("hosting.import.show_result", **tally.model_dump(exclude_defaults=True)))


@router.get("")
def show_result(request: Request, _: AccountHolder, tally: Annotated[ImportTally, Query()]) -> Response:
    return render(request, "hosting/imported.html", tally=tally)
