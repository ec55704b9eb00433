import re

import pytest

from app.accounts.models import Membership, User
from app.groups import large_groups
from tests.groups.club import answer, words


@pytest.fixture
def large_club(club):
    """Aoi, Ren and the teacher, then 32 members who have each passed Q1."""
    with club.site.sessions.begin() as session:
        for number in range(32):
            session.add(user := User(login=f"member{number}"))
            session.flush()
            session.add(Membership(group_id=club.id, user_id=user.id))
            session.add_all(answer(user.id, "q01", ("local", 3), days_ago=ago) for ago in (1, 2))
    return club


def test_each_member_is_on_one_page_and_every_page_adds_up_the_whole_group(large_club):
    first = large_club.ren.get(large_club.page)
    second = large_club.ren.get(re.search(r'href="([^"]*page=2[^"]*)#heat-map"', first.text)[1].replace("&amp;", "&"))

    for section in "heat-map", "trends":
        listed = re.findall(r"member(\d+)", words(first, section) + words(second, section))
        assert sorted(map(int, listed)) == list(range(32))
    assert all("Everyone 3.0 automatic 32" in words(page, "heat-map") for page in (first, second))
    assert "Previous members Page 2 of 2" in words(second, "heat-map")
    past_the_end = large_club.ren.get(large_club.page, params={"page": 9})
    assert words(past_the_end, "heat-map") == words(second, "heat-map")


def test_figures_are_reused_for_a_minute_and_the_page_says_so(large_club, monkeypatch):
    large_club.ren.get(large_club.page)
    large_club.answer(large_club.aoi, "q01", ("local", 1))

    page = large_club.aoi.get(large_club.page)
    assert "Aoi – No marks" in words(page, "heat-map")
    own_scores = re.search(r'can be a minute old.\s*<a href="([^"]*)"', page.text)[1]
    assert "1 of 3" in large_club.aoi.get(own_scores).text

    monkeypatch.setattr(large_groups, "RENEWED_SECONDS", 0)
    visits = [words(large_club.aoi.get(large_club.page), "heat-map") for _ in range(2)]
    assert ["Aoi 1.0" in heat_map for heat_map in visits] == [False, True]
    assert large_club.site.engine.pool.checkedout() == 0

    large_club.answer(large_club.aoi, "q01", ("local", 2))
    monkeypatch.setattr(large_groups, "REUSED_SECONDS", 0)
    assert "Aoi 2.0" in words(large_club.aoi.get(large_club.page), "heat-map")


@pytest.mark.parametrize("action", ["score-sharing", "leave"])
def test_scores_that_are_no_longer_shared_go_at_once(large_club, action):
    large_club.answer(large_club.aoi, "q01", ("local", 0))
    assert "automatic 33" in words(large_club.ren.get(large_club.page), "heat-map")

    large_club.aoi.post(f"{large_club.page}/{action}").raise_for_status()

    heat_map = words(large_club.ren.get(large_club.page), "heat-map")
    assert ("Aoi" in heat_map, "Everyone 3.0 automatic 32" in heat_map) == (False, True)


def test_one_reader_never_gets_the_figures_that_were_drawn_for_another_role_or_language(large_club):
    assert "Save as CSV" in large_club.teacher.get(large_club.page).text
    assert "Save as CSV" not in large_club.ren.get(large_club.page).text
    in_japanese = large_club.ren.get(large_club.page, headers={"accept-language": "ja"})
    assert "次のページ" in words(in_japanese, "heat-map")
