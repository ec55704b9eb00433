from tests.access.world import Rule


def rules(world):
    for request in "GET /unconfined", "GET /unconfined/live", "POST /unconfined/ask", "POST /unconfined/withdraw":
        yield Rule(request, "host")
