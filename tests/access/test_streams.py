"""test_access.py signs out of every stream and socket. These are the other ways in which a right ends."""

from app.accounts.models import User
from app.accounts.service import set_password
from app.language import Text
from app.workbench.projects.models import Project
from app.workbench.projects.service import create_project
from tests.access.streams import ends_after
from tests.access.world import Rule


def test_a_new_password_closes_the_streams_of_other_browsers(site, owner):
    def reset_password(_):
        with site.sessions.begin() as session:
            set_password(session, session.get(User, owner.user.id), "another long password")

    assert ends_after(site, owner, Rule("GET /events"), reset_password)


def test_a_timeline_closes_when_its_project_is_no_longer_the_readers(site, owner, outsider):
    with site.sessions.begin() as session:
        project = create_project(session, owner.user, Text(en="Mine"))

    def give_away(_):
        with site.sessions.begin() as session:
            session.get(Project, project.id).user_id = outsider.user.id

    assert ends_after(site, owner, Rule(f"GET /workbench/{project.id}/timeline"), give_away)
