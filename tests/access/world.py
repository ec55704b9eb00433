"""The cast that tries every route, and how a rule says whom a route serves."""

import sqlite3
from contextlib import ExitStack, closing, contextmanager

from app.accounts.models import Group, Membership, Purpose, Role
from app.accounts.service import create_guest, issue_token

ACCOUNTS = ("candidate", "mate", "examiner", "outsider", "host")
"""The candidate owns the data, and is in a group that the mate is in and the examiner owns. The host owns the site."""
SIGNED_IN = (*ACCOUNTS, "guest")
EVERYONE = (*SIGNED_IN, "nobody")

SECRET = "words-that-are-private"
"""Put in private data. It must never reach anyone who is turned away."""


class Rule:
    """A valid request, such as "POST /attempts/1f/draft" or "SOCKET /...", and all who may make it."""

    def __init__(self, request, *served, **options):
        self.method, self.url = request.split(" ", 1)
        self.served = served
        self.options = options


class World:
    def __init__(self, site, visit, run_jobs):
        self.site = site
        self.run_jobs = run_jobs
        self.patches = ExitStack()
        """Stand-ins that last until the rules have been tried."""
        for name in ACCOUNTS:
            setattr(self, name, visit(name, is_owner=name == "host"))
        self.nobody, self.guest = visit(), visit()
        with site.sessions.begin() as session:
            self.group = Group(name="Study group")
            session.add(self.group)
            session.flush()
            for client, role in (self.candidate, Role.MEMBER), (self.mate, Role.MEMBER), (self.examiner, Role.OWNER):
                session.add(Membership(group_id=self.group.id, user_id=client.user.id, role=role))
            self.guest.user = create_guest(session, "guest")
            link = issue_token(session, self.guest.user, Purpose.LINK)
        self.guest.get(f"/sign-in/{link}", follow_redirects=False)

    @contextmanager
    def remembered(self):
        """Gives a function that puts the database and the cookies back as they are now."""
        cookies = {name: dict(getattr(self, name).cookies) for name in EVERYONE}
        with closing(sqlite3.connect(":memory:")) as saved, self.site.engine.connect() as connection:
            database = connection.connection.driver_connection
            database.backup(saved)

            def put_back():
                saved.backup(database)
                for name, jar in cookies.items():
                    getattr(self, name).cookies = jar

            yield put_back
