"""Route dependencies that load a mock and check the user's part in it."""

from collections.abc import Callable
from functools import partial
from typing import Annotated

from fastapi import Depends, Request

from app.accounts.signed_in import CurrentUser
from app.interviews import service
from app.interviews.models import Mock
from app.live.access import recheck_while_open
from app.pages.dependencies import Db


def _mock_for(side: service.Side) -> Callable[..., Mock]:
    def find(request: Request, session: Db, user: CurrentUser, mock_id: str) -> Mock:
        recheck_while_open(request, partial(service.get_mock, mock_id=mock_id, side=side))
        get = service.get_mock if request.method == "GET" else service.get_mock_to_change
        return get(session, user, mock_id, side)

    return find


AsCandidate = Annotated[Mock, Depends(_mock_for("candidate"))]
AsExaminer = Annotated[Mock, Depends(_mock_for("examiner"))]
AsEither = Annotated[Mock, Depends(_mock_for("either"))]
AsConductor = Annotated[Mock, Depends(_mock_for("conductor"))]
AsReader = Annotated[Mock, Depends(_mock_for("reader"))]
