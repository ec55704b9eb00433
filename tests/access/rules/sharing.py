from unittest.mock import patch

from app.sharing.programs import TunnelProgram
from app.sharing.service import Sharing
from tests.access.world import EVERYONE, Rule


def rules(world):
    # Who may ask is the question here. tests/sharing has the programs.
    world.patches.enter_context(patch.object(TunnelProgram, "path", "installed"))
    world.patches.enter_context(patch.object(Sharing, "start"))
    yield Rule("GET /sharing", "host")
    yield Rule("GET /sharing/status", "host")
    yield Rule("POST /sharing/start", "host", data={"via": "cloudflare", "password": "a long enough password"})
    yield Rule("POST /sharing/stop", "host")
    yield Rule("POST /sharing/earlier-link", *EVERYONE, data={"link": "https://earlier.test/"})
