from app.accounts import service
from app.accounts.models import Purpose, User
from tests.access.world import ACCOUNTS, EVERYONE, Rule

PASSWORD = "a long password"


def rules(world):
    with world.site.sessions.begin() as session:
        session.add(other := User(login="other"))
        service.set_password(session, other, PASSWORD)
        link = service.issue_token(session, other, Purpose.LINK)
        reset = service.fresh_reset_link(session, other)
        session.get(User, world.guest.user.id).may_register = True
    known = {"login": "other", "password": PASSWORD}

    yield Rule(f"GET /sign-in/{link}", *EVERYONE)
    yield Rule("GET /sign-in/guessed")
    yield Rule("POST /sign-in", *EVERYONE, data=known)
    yield Rule("POST /sign-out", *EVERYONE)

    yield Rule("GET /settings", *ACCOUNTS)
    yield Rule("POST /settings/password", *ACCOUNTS, data={"password": PASSWORD})

    yield Rule("POST /settings/name", *ACCOUNTS, data={"name": "New name"})

    yield Rule("GET /accounts", "host")
    yield Rule(f"POST /accounts/{world.candidate.user.id}/reset", "host")
    for method in "GET", "POST":
        yield Rule(f"{method} {reset}", *EVERYONE, data={"password": PASSWORD})
        yield Rule(f"{method} /reset/{link}", data={"password": PASSWORD})

    yield Rule("GET /claim", "guest")
    yield Rule("POST /claim/sign-in", "guest", data=known)
    yield Rule("POST /claim/register", "guest", data={"login": "new", "password": PASSWORD})
