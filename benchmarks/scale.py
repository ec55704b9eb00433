"""Whether pages slow down as answers pile up: the same study group, with a history and with ten times that history.

The reader's own history grows tenfold too. Both sites run in this process and are asked in turn, so that whatever else
the machine does falls on both.
"""

import argparse
import statistics
import sys
import tempfile
import time
from collections.abc import Iterator
from contextlib import ExitStack, closing, contextmanager
from dataclasses import dataclass, field
from pathlib import Path

from fastapi.testclient import TestClient
from sqlalchemy import event

from app.groups import large_groups
from app.settings import Settings
from app.site import Site
from app.web import create_app
from benchmarks.classroom import Classroom
from tests.postgres import Postgres

MEMBERS = 20
MAX_SLOWDOWN = 1.5
PAGES = {"Home": "/", "History": "/history", "Group": "/groups/{group}", "Plan": "/plan", "Practice": "/practice"}


@dataclass
class Reader:
    """A member, signed in."""

    client: TestClient
    group_id: str
    statements: list[str] = field(default_factory=list)

    def visit(self, page: str) -> tuple[float, int]:
        """Its milliseconds and its number of queries."""
        self.statements.clear()
        start = time.perf_counter()
        self.client.get(PAGES[page].format(group=self.group_id)).raise_for_status()
        return (time.perf_counter() - start) * 1000, len(self.statements)


@contextmanager
def site_with(attempts: int, postgres: Postgres | None) -> Iterator[Reader]:
    print(f"Writing {attempts:,} attempts", file=sys.stderr)
    with tempfile.TemporaryDirectory() as folder:
        site = Site(Settings(data_dir=Path(folder), database_url=postgres and postgres.new_database(migrated=True)))
        classroom = Classroom(site, MEMBERS)
        classroom.add_history(attempts)
        if postgres:
            # Autovacuum would have done this long before a real site grew so large.
            with site.engine.begin() as connection:
                connection.exec_driver_sql("ANALYZE attempt, mark")
        with closing(TestClient(create_app(site), headers={"accept-language": "ja"}, follow_redirects=False)) as client:
            client.get(classroom.sign_in_path(classroom.members[0]))
            reader = Reader(client, classroom.group.id)
            event.listen(site.engine, "before_cursor_execute", lambda *call: reader.statements.append(call[2]))
            yield reader
        site.engine.dispose()


def compare(page: str, readers: list[Reader], visits: int) -> list[tuple[float, int]]:
    """For each reader, the median time and the most queries. The first visit, which compiles the page, is left out."""
    _, *rounds = [[reader.visit(page) for reader in readers] for _ in range(visits + 1)]
    return [
        (statistics.median(taken for taken, _ in results), max(queries for _, queries in results))
        for results in zip(*rounds, strict=True)
    ]


def main() -> int:
    large_groups.REUSED_SECONDS = 0  # Figures that are reused would hide what the history costs.
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--attempts", type=int, default=10_000, help="in the smaller history")
    parser.add_argument("--visits", type=int, default=40, help="to each page of each site")
    parser.add_argument("--database", choices=["sqlite", "postgresql"], default="sqlite")
    options = parser.parse_args()
    sizes = options.attempts, options.attempts * 10

    with ExitStack() as stack:
        postgres = stack.enter_context(Postgres()) if options.database == "postgresql" else None
        readers = [stack.enter_context(site_with(attempts, postgres)) for attempts in sizes]
        results = {page: compare(page, readers, options.visits) for page in PAGES}

    print(f"{'Attempts':10}{sizes[0]:>22,}{sizes[1]:>22,}")
    for page, pair in results.items():
        print(f"{page:10}" + "".join(f"{taken:7.1f} ms, {queries:2} queries" for taken, queries in pair))
    slowdown, slowest = max((large / small, page) for page, ((small, _), (large, _)) in results.items())
    same_queries = all(small == large for (_, small), (_, large) in results.values())
    met = same_queries and slowdown <= MAX_SLOWDOWN
    print(
        f"{slowdown:.2f} times as long at worst ({slowest}), with {'the same' if same_queries else 'another'} number "
        f"of queries (target {MAX_SLOWDOWN} and the same{'' if met else ', MISSED'})"
    )
    return int(not met)


if __name__ == "__main__":
    sys.exit(main())
