from datetime import timedelta

from app.db import now
from tests.access.world import ACCOUNTS, Rule


def rules(world):
    for page in "/plan", "/plan/next", "/plan/exercises/next", "/plan/questions/q01", "/plan/questions/q01/due":
        yield Rule(f"GET {page}", *ACCOUNTS)
    drill = world.candidate.get("/plan/drill").url.path  # It holds only the attempts of whoever opens it.
    for request in "GET /plan/drill", f"GET {drill}", f"POST {drill}/steps":
        yield Rule(request, *ACCOUNTS)
    yield Rule("POST /plan", *ACCOUNTS, data={"minutes_a_day": 30, "language": "node"})
    yield Rule("POST /plan/exercises", *ACCOUNTS, data={"kind": "debugging"})
    yield Rule("POST /plan/exam-date", *ACCOUNTS, data={"day": str(now().date() + timedelta(days=9))})
    yield Rule("POST /plan/exam-date/clear", *ACCOUNTS)
