"""The page that makes the candidate's own computer ready for the real interview."""

import shlex

from fastapi import APIRouter, Request, Response

from app.accounts.signed_in import AccountHolder, SiteOwner
from app.common.this_computer import viva_command
from app.doctor.exam_day import REQUIREMENTS, saved_result
from app.pages.dependencies import ThisSite
from app.pages.rendering import render

router = APIRouter(prefix="/exam-day")


@router.get("")
def show_exam_day(request: Request, site: ThisSite, user: AccountHolder) -> Response:
    """Show the owner their latest result. Anyone else is at another computer, and gets the list to try by hand."""
    data_dir = site.settings.data_dir
    command = shlex.join(viva_command(data_dir, "doctor", "--exam-day")) if user.is_owner else None
    result = saved_result(data_dir) if user.is_owner else None
    return render(request, "doctor/exam_day.html", requirements=REQUIREMENTS, command=command, result=result)


@router.get("/live")
def show_tools(request: Request, site: ThisSite, _: SiteOwner) -> Response:
    return render(request, "doctor/_tools.html", requirements=REQUIREMENTS, result=saved_result(site.settings.data_dir))
