"""How much slower pages are while the programs in three workbenches use all the processor time that they can get."""

import time
from contextlib import ExitStack
from pathlib import Path

from app.accounts.models import User
from app.sandbox.workspace.kit import prepare_kit
from app.settings import Settings
from app.site import Site
from benchmarks.classroom import Classroom
from benchmarks.load.candidate import OTHER_PAGES, timing
from benchmarks.percentile import p95
from tests.running_viva import RunningViva
from tests.workbench.serving import Visitor

SANDBOXES = 3
MEMBERS = 10
ROUNDS = 5
VISITS_A_ROUND = 10
PAUSE_SECONDS = 0.05
# It prints only once it runs, since the terminal also echoes the command.
SPIN = "python3 -c \"print('spin' + 'ning', flush=True); [0 for _ in iter(int, 1) if 0]\"\r"


def visit_pages(reader: Visitor, into: list[float]) -> None:
    for path in ["/", *OTHER_PAGES.values()] * VISITS_A_ROUND:
        time.sleep(PAUSE_SECONDS)
        with timing(into):
            reader.get(path, follow_redirects=True).raise_for_status()


def measure_slowdown(folder: Path) -> float:
    """Return the ratio of the 95th percentiles. Rounds with and without spinning take turns."""
    prepare_kit(Settings().cache_dir)
    site = Site(Settings(data_dir=folder, database_url=None))
    classroom = Classroom(site, MEMBERS)
    classroom.add_history(MEMBERS * 200)
    idle: list[float] = []
    spinning: list[float] = []
    with RunningViva(folder) as viva, ExitStack() as stack:
        reader, *builders = (stack.enter_context(Visitor(viva.url)) for _ in range(SANDBOXES + 1))
        reader.get(classroom.sign_in_path(classroom.members[0]))
        benches = [
            builder.sit(builder.sign_in(site, User(login=f"builder{number}")).start_project())
            for number, builder in enumerate(builders)
        ]
        visit_pages(reader, [])
        for _ in range(ROUNDS):
            visit_pages(reader, idle)
            for bench in benches:
                bench.screens.clear()
                bench.press(SPIN)
                bench.see("spinning")
            visit_pages(reader, spinning)
            for bench in benches:
                bench.press("\x03")
                bench.see("KeyboardInterrupt")  # So it was still running.
    site.engine.dispose()
    print(f"\nPages at p95, of {len(idle)}: {p95(idle) * 1000:.0f} ms idle, {p95(spinning) * 1000:.0f} ms spinning")
    return p95(spinning) / p95(idle)
