"""Copies rows between two databases of one revision. The tables are read from them, so any revision will do."""

from collections.abc import Iterator, Sequence
from contextlib import contextmanager

from sqlalchemy import JSON, Connection, LargeBinary, MetaData, Table, func, select


def tables_of(connection: Connection, only: Sequence[str] | None = None) -> MetaData:
    tables = MetaData()
    tables.reflect(connection, only=only)
    for table in tables.tables.values():
        for column in table.columns:
            if isinstance(column.type, JSON):
                column.type = JSON(none_as_null=True)
    return tables


def copy_rows(source: Connection, target: Connection) -> None:
    """Copy every row into the empty tables that a migration has just made."""
    originals = tables_of(source).tables
    names = (tables_of(target).tables.keys() & originals.keys()) - {"alembic_version"}
    tables = list(tables_of(target, only=sorted(names)).tables.values())
    with _in_any_order(target, tables):
        for table in tables:
            # A row of audio can be tens of megabytes.
            batch = 8 if any(isinstance(column.type, LargeBinary) for column in table.columns) else 500
            rows = source.execute(select(originals[table.name]).execution_options(yield_per=batch))
            for some in rows.mappings().partitions():
                target.execute(table.insert(), [dict(row) for row in some])


@contextmanager
def _in_any_order(target: Connection, tables: list[Table]) -> Iterator[None]:
    """Lets a row arrive before the one it refers to. SQLite's keys are off already while tables change."""
    if target.dialect.name == "sqlite":
        yield
        return
    names = target.dialect.identifier_preparer
    keys = [
        f"ALTER TABLE {names.format_table(table)} ALTER CONSTRAINT {names.format_constraint(key)}"
        for table in tables
        for key in table.foreign_key_constraints
    ]
    for key in keys:
        target.exec_driver_sql(f"{key} DEFERRABLE INITIALLY DEFERRED")
    yield
    target.exec_driver_sql("SET CONSTRAINTS ALL IMMEDIATE")
    for key in keys:
        target.exec_driver_sql(f"{key} NOT DEFERRABLE")
    for table in tables:
        if (counted := table.autoincrement_column) is not None:
            sequence = func.pg_get_serial_sequence(names.format_table(table), counted.name)
            target.execute(select(func.setval(sequence, func.max(counted))))
