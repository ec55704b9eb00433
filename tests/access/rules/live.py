from tests.access.world import SIGNED_IN, Rule


def rules(world):
    yield Rule("GET /events", *SIGNED_IN)
