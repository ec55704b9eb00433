from tests.access.world import ACCOUNTS, Rule


def rules(world):
    # Anyone but the host is told to use their own computer. tests/tap checks that they see no record.
    yield Rule("GET /tap", *ACCOUNTS)
    for request in "GET /tap/live", "POST /tap/value", "POST /tap/delete":
        yield Rule(request, "host")
