"""Write the migration that takes the tables from the last migration to today's models.

Usage: .venv/bin/python scripts/draft_migration.py "Add the notes table"
"""

import subprocess
import sys
import tempfile
from pathlib import Path

from alembic.autogenerate import produce_migrations, render_python_code
from alembic.migration import MigrationContext
from sqlalchemy import TypeDecorator
from sqlalchemy.sql.elements import False_, True_

from app.resources import MIGRATIONS
from app.settings import Settings
from app.storage.opening import open_database
from app.storage.tables import all_tables

TEMPLATE = '''"""{summary}."""

import sqlalchemy as sa
from alembic import op

revision = "{number:04}"
down_revision = {previous}


def upgrade() -> None:
    {steps}
'''


def plain_type(kind: str, item: object, _context: object) -> str | bool:
    """A migration must never change, so it names SQLAlchemy's types and none of Viva's."""
    if kind == "server_default" and isinstance(default := getattr(item, "arg", None), True_ | False_):
        return f"sa.{default}()"  # SQLite's own 0 and 1 are no booleans to PostgreSQL.
    return f"sa.{item.impl!r}" if kind == "type" and isinstance(item, TypeDecorator) else False


def main(summary: str) -> None:
    with (
        tempfile.TemporaryDirectory() as folder,
        open_database(Settings(data_dir=Path(folder), database_url=None)).connect() as connection,
    ):
        context = MigrationContext.configure(connection)
        number = int(context.get_current_revision() or 0) + 1
        changes = produce_migrations(context, all_tables()).upgrade_ops
    assert changes is not None
    code = render_python_code(changes, render_as_batch=True, render_item=plain_type)
    steps = "\n".join(line for line in code.splitlines() if "# ###" not in line).strip()
    path = MIGRATIONS / "versions" / f"{number:04}_{summary.lower().replace(' ', '_')}.py"
    previous = f'"{number - 1:04}"' if number > 1 else None
    path.write_text(TEMPLATE.format(summary=summary, number=number, previous=previous, steps=steps), encoding="utf-8")
    subprocess.run([sys.executable, "-m", "ruff", "format", "--quiet", path], check=True)
    print(path)


if __name__ == "__main__":
    main(sys.argv[1])
