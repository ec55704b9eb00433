from tests.access.world import ACCOUNTS, Rule


def rules(world):
    yield Rule("GET /exam-day", *ACCOUNTS)
    yield Rule("GET /exam-day/live", "host")
