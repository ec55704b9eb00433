from typing import Annotated

from fastapi import APIRouter, Header, Response

from app.accounts.signed_in import CurrentUser
from app.live.stream import event_stream
from app.pages.dependencies import ThisSite

router = APIRouter()


@router.get("/events")
def follow_changes(
    site: ThisSite, user: CurrentUser, last_event_id: Annotated[int | None, Header(lt=2**63)] = None
) -> Response:
    return event_stream(site, [user.id], last_event_id)
