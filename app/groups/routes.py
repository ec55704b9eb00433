"""The user's groups, and a group's scores."""

from collections.abc import Callable
from typing import Annotated

from fastapi import APIRouter, BackgroundTasks, Depends, Form, Request, Response
from fastapi.responses import HTMLResponse

from app.accounts.forms import Field
from app.accounts.memberships import groups_of, may_invite
from app.accounts.signed_in import AccountHolder
from app.bank.decks import INTERVIEW
from app.bank.excel_csv import excel_csv
from app.bank.schema import Deck
from app.db import now
from app.decks.service import decks_of_group
from app.groups import assignment_routes, assignments, export, invitation_routes, member_routes, service, share_routes
from app.groups.dependencies import AsMember, AsStaff
from app.groups.first_attempts import finished_ids
from app.groups.large_groups import is_large
from app.groups.overview import overview
from app.groups.progress import group_progress, update_some
from app.groups.scores import WhoseMarks, latest_answers
from app.groups.scores_page import ScoresPage
from app.groups.sharing import unread_comments
from app.interviews.service import coming_mocks
from app.messages import NotFound
from app.pages.dependencies import Db, Language, PageNumber, Zone
from app.pages.downloads import download
from app.pages.rendering import render, see_other
from app.pages.urls import url_for

router = APIRouter()
for part in (invitation_routes, member_routes, share_routes, assignment_routes):
    router.include_router(part.router)


def _decks(session: Db, me: AsMember) -> dict[str, Deck]:
    return decks_of_group(session, me.group.id)


Decks = Annotated[dict[str, Deck], Depends(_decks)]


def _chosen_deck(decks: Decks, deck: str = INTERVIEW) -> Deck:
    if deck not in decks:
        raise NotFound
    return decks[deck]


ChosenDeck = Annotated[Deck, Depends(_chosen_deck)]


@router.get("/groups")
def list_groups(request: Request, session: Db, user: AccountHolder, all: bool = False) -> Response:
    groups = groups_of(session, user)
    if len(groups) == 1 and not all:
        return see_other(url_for("groups.show", group_id=groups[0].id))
    return render(request, "groups/list.html", groups=groups, may_create=may_invite(session, user))


@router.post("/groups")
def create(
    session: Db, user: AccountHolder, group_name: Field = "", name: Annotated[str | None, Form()] = None
) -> Response:
    group = service.create(session, user, group_name, name)
    return see_other(url_for("groups.member.list_members", group_id=group.id))


@router.get("/groups/{group_id}")
def show(
    request: Request,
    session: Db,
    me: AsMember,
    zone: Zone,
    decks: Decks,
    deck: ChosenDeck,
    background: BackgroundTasks,
    marks: WhoseMarks = "others",
    page: PageNumber = 1,
) -> Response:
    def after_reply(work: Callable[[], object]) -> None:
        def in_new_transaction() -> None:
            with session:
                work()

        background.add_task(in_new_transaction)

    members = service.members(session, me.group.id)
    parts = ScoresPage(request, session, me, members, deck, marks, page)
    upcoming = [each for each in assignments.upcoming(session, me.user) if each.group_id == me.group.id]
    return render(
        request,
        "groups/scores.html",
        me=me,
        deck=deck,
        decks=decks.values(),
        whose=marks,
        is_large=is_large(members),
        progress=parts.progress(zone).get(after_reply),
        figures=parts.figures().get(after_reply),
        mocks=coming_mocks(session, [each.id for each in members]),
        assignments=upcoming,
        finished=finished_ids(session, me.user, upcoming),
        unread=unread_comments(session, me.user, me.group.id),
        names={each.id: each.name for each in members},
    )


@router.post("/groups/{group_id}/progress")
def update_progress(
    request: Request,
    session: Db,
    me: AsMember,
    zone: Zone,
    deck: ChosenDeck,
    marks: WhoseMarks = "others",
    page: PageNumber = 1,
) -> Response:
    members = service.members(session, me.group.id)
    update_some(session, group_progress(session, members, zone).outdated, zone)
    return HTMLResponse(ScoresPage(request, session, me, members, deck, marks, page).progress(zone).renew())


@router.get("/groups/{group_id}/members/{user_id}")
def show_member(request: Request, session: Db, me: AsMember, deck: ChosenDeck, user_id: str) -> Response:
    member = service.get_member(session, me, user_id)
    if not member.membership.shares_scores:
        raise NotFound
    return render(
        request,
        "groups/member.html",
        me=me,
        member=member,
        overview=overview(session, [member], deck, "others"),
        names=service.member_names(session, me.group.id),
    )


@router.get("/groups/{group_id}/scores.csv")
def export_scores(session: Db, me: AsStaff, deck: ChosenDeck, lang: Language, zone: Zone) -> Response:
    members = service.sharing_members(session, me.group.id)
    latest = latest_answers(session, [each.id for each in members], deck.id, [each.id for each in deck.questions])
    name = f"{me.group.name} {now().astimezone(zone):%Y-%m-%d}.csv"
    return download(
        excel_csv(export.score_rows(members, deck, latest, zone, service.member_names(session, me.group.id)), lang),
        name,
        "text/csv",
    )
