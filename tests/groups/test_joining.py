import re

import pytest
from sqlmodel import select, update

from app.accounts.models import Group, Invitation, Purpose, User
from app.accounts.service import create_guest, issue_token
from app.db import now
from app.groups import invitations, service
from tests.groups.club import words
from tests.postgres import on_both_databases

NEWCOMER = {"name": "Mio", "login": "mio", "password": "a long password", "shares_scores": "true"}


def roles(club):
    with club.site.sessions() as session:
        return {member.name: member.membership.role for member in service.members(session, club.id)}


def test_the_sites_owner_starts_a_group_and_others_cannot(owner, outsider):
    page = owner.post("/groups", data={"group_name": "<Club>", "name": "Host"})
    assert "Host owner Owner" in words(page, "members")
    assert "<h1>&lt;Club&gt;</h1>" in owner.get("/groups").text
    assert "Ask a group's owner" in outsider.get("/groups").text
    assert outsider.post("/groups", data={"group_name": "Mine"}).status_code == 403


@on_both_databases
def test_a_link_makes_an_account_with_its_role_until_its_places_run_out(club, visit):
    link, newcomer = club.invite("examiner"), visit()
    assert "Everyone in the group sees your scores" in newcomer.get(link).text
    assert newcomer.post(link, data=NEWCOMER).url.path == club.page
    assert roles(club)["Mio"] == "examiner"
    assert "used up" in visit().post(link, data=NEWCOMER | {"login": "late"}).text


@on_both_databases
def test_a_refused_form_keeps_what_was_typed_and_uses_up_nothing(club, stranger):
    link = club.invite()
    refused = stranger.post(link, data=NEWCOMER | {"login": "Aoi"})
    assert ("is taken" in refused.text, 'value="Mio"' in refused.text) == (True, True)
    with club.site.sessions() as session:
        assert len(session.exec(select(User)).all()) == 3
    assert stranger.post(link, data=NEWCOMER).url.path == club.page


def test_a_member_who_opens_a_link_keeps_their_role_and_takes_no_place(club, outsider):
    link = club.invite()
    club.teacher.post(link)
    outsider.post(link)
    assert roles(club) == {"Teacher": "owner", "Aoi": "member", "Ren": "member", "outsider": "member"}
    assert "outsider Member Does not share scores" in words(club.aoi.get(f"{club.page}/members"), "members")


def test_a_guest_who_joins_keeps_their_answers(club, stranger):
    with club.site.sessions.begin() as session:
        stranger.user = create_guest(session, "Guest")
        link = issue_token(session, stranger.user, Purpose.LINK)
    stranger.get(f"/sign-in/{link}")
    club.answer(stranger, "q01", ("examiner", 3))
    assert "Mio 3.0" in words(stranger.post(club.invite(), data=NEWCOMER), "heat-map")


@pytest.mark.parametrize("ending", ["expires", "is revoked", "loses its maker's role", "loses its maker"])
def test_a_link_stops_working_when_it(club, stranger, ending):
    link = club.invite()
    club.teacher.post(f"{club.page}/members/{club.aoi.user.id}/role", data={"role": "owner"})
    assert stranger.get(link).status_code == 200
    if ending == "expires":
        with club.site.sessions.begin() as session:
            session.exec(update(Invitation).values(expires_at=now()))
    elif ending == "is revoked":
        club.aoi.post(re.search(r"/groups/\w+/invitations/\w+/delete", club.aoi.get(f"{club.page}/members").text)[0])
    elif ending == "loses its maker's role":
        club.aoi.post(f"{club.page}/members/{club.teacher.user.id}/role", data={"role": "examiner"})
    else:
        club.teacher.post(f"{club.page}/leave")
    assert "has expired or is used up" in stranger.get(link).text


def test_a_full_group_makes_no_account(club, stranger, monkeypatch):
    link = club.invite()
    monkeypatch.setattr(invitations, "MAX_MEMBERS", 3)
    assert "is full" in stranger.post(link, data=NEWCOMER).text
    assert stranger.post("/sign-in", data=NEWCOMER).status_code == 401


@pytest.mark.parametrize(
    ("public_url", "warning"),
    [
        ("http://127.0.0.1:8765", "Other people cannot open this link"),
        ("http://192.168.1.20", "will block the microphone"),
        ("https://viva.example.org/", None),
    ],
)
def test_a_link_has_the_public_address_and_says_what_would_go_wrong(club, public_url, warning):
    club.site.settings = club.site.settings.model_copy(update={"public_url": public_url})
    page = club.teacher.post(f"{club.page}/invitations", data={"role": "member", "places": 1}).text
    assert f'value="{public_url.rstrip("/")}/invitations/' in page
    shown = re.sub(r"<template.*?</template>", "", page, flags=re.DOTALL)
    assert warning in shown if warning else 'class="notice' not in shown


def test_the_only_owner_can_neither_leave_nor_step_down(club):
    assert "needs an owner" in club.teacher.post(f"{club.page}/leave").text
    own_role = f"{club.page}/members/{club.teacher.user.id}/role"
    assert "needs an owner" in club.teacher.post(own_role, data={"role": "member"}).text
    assert roles(club)["Teacher"] == "owner"


@on_both_databases
def test_a_group_passes_on_when_its_owners_account_goes_and_ends_with_its_last_member(club):
    club.teacher.post(f"{club.page}/members/{club.ren.user.id}/role", data={"role": "examiner"})
    with club.site.sessions.begin() as session:
        service.leave_every_group(session, club.teacher.user)
    assert roles(club) == {"Aoi": "member", "Ren": "owner"}
    club.ren.post(f"{club.page}/members/{club.aoi.user.id}/delete")
    club.ren.post(f"{club.page}/leave")
    with club.site.sessions() as session:
        assert session.get(Group, club.id) is None


def test_a_used_link_takes_its_member_to_the_group_even_after_signing_out(club, stranger, outsider):
    link = club.invite()
    stranger.post(link, data=NEWCOMER)
    assert stranger.get(link).url.path == stranger.post(link, data=NEWCOMER).url.path == club.page
    assert outsider.get(link).status_code == 404
    stranger.post("/sign-out")
    assert f'name="back" value="{link}"' in stranger.get(link).text
    assert stranger.post("/sign-in", data=NEWCOMER | {"back": link}).url.path == club.page


def test_a_new_link_survives_a_reload_and_a_change_of_language_and_only_its_creator_sees_it(club):
    link, members = club.invite(), f"{club.page}/members"
    assert link in club.teacher.get(members).text
    assert link in club.teacher.post("/language", data={"lang": "ja", "back": members}).text
    with club.site.sessions() as session:
        assert len(session.exec(select(Invitation)).all()) == 1
    club.aoi.cookies["viva_new_invitation"] = club.teacher.cookies["viva_new_invitation"]
    club.teacher.post(f"{members}/{club.aoi.user.id}/role", data={"role": "owner"})
    assert link not in club.aoi.get(members).text
