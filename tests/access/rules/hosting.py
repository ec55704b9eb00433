from tests.access.world import ACCOUNTS, SIGNED_IN, Rule


def rules(world):
    yield Rule("GET /status", "host")
    yield Rule("POST /status/retry", "host")
    yield Rule("POST /status/quotas", "host", data={"projects": "3"})
    yield Rule("GET /my-data", *SIGNED_IN)
    yield Rule("GET /my-data/export", *SIGNED_IN)
    yield Rule("GET /my-data/import?answers=1", *ACCOUNTS)
    export = world.candidate.get("/my-data/export").content
    for name in ACCOUNTS:
        getattr(world, name).put("/my-data/import/parts/0", content=export)
    yield Rule("POST /my-data/import", *ACCOUNTS)
    yield Rule("PUT /my-data/import/parts/0", *ACCOUNTS, content=export)
    yield Rule("POST /my-data/delete-audio", *SIGNED_IN, data={"understood": "true"})
    yield Rule("POST /my-data/delete", "candidate", data={"name": "candidate"})
