"""Draws the two parts of a group's Scores page that have a row for every member."""

from collections.abc import Sequence
from datetime import tzinfo

from fastapi import Request
from markupsafe import Markup
from sqlmodel import Session

from app.bank.schema import Deck
from app.groups.large_groups import MemberPage, ReusedPart
from app.groups.overview import overview
from app.groups.progress import group_progress
from app.groups.scores import TREND_ANSWERS, WhoseMarks
from app.groups.service import CurrentMember, Member
from app.pages.dependencies import language_of
from app.pages.rendering import render_part
from app.plan.views import day_name


class ScoresPage:
    def __init__(
        self,
        request: Request,
        session: Session,
        me: CurrentMember,
        members: Sequence[Member],
        deck: Deck,
        whose: WhoseMarks,
        page: int,
    ) -> None:
        self._request, self._session, self._me, self._members = request, session, me, members
        self._page = MemberPage(MemberPage(page).within(members))
        self._deck, self._whose = deck, whose
        self._query = {"group_id": me.group.id, "deck": deck.id, "marks": whose}
        self._view = *self._query.values(), language_of(request), self._page

    def progress(self, zone: tzinfo) -> ReusedPart:
        def draw() -> Markup:
            progress = group_progress(self._session, self._members, zone)
            return self._render("groups/_progress.html", progress=progress, day_name=day_name)

        return ReusedPart(self._members, (self._view, zone), draw)

    def figures(self) -> ReusedPart:
        def draw() -> Markup:
            sharing = [each for each in self._members if each.membership.shares_scores]
            figures = overview(self._session, sharing, self._deck, self._whose, self._page)
            return self._render("groups/_figures.html", overview=figures, trend_answers=TREND_ANSWERS)

        view = self._view, self._me.membership.is_staff, self._me.group.shows_ranking
        return ReusedPart(self._members, view, draw)

    def _render(self, template: str, **context: object) -> Markup:
        return render_part(self._request, template, me=self._me, page=self._page, query=self._query, **context)
