from tests.access.world import SECRET, Rule
from tests.interviews.mocks import Sitting


def rules(world):
    saved = Sitting.at_the_console(world.site, world.examiner, set_name=SECRET[:40]).mock.set_id
    yield Rule(f"GET /mocks/sets/{saved}", "examiner")
    yield Rule(f"POST /mocks/sets/{saved}/delete", "examiner")
