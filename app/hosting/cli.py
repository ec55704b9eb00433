"""Commands for whoever runs a Viva. Each imports what it needs, so that the others start quickly."""

import time
from pathlib import Path
from typing import Annotated

import typer

from app.common.cli_output import tell
from app.common.gc_tuning import freezing_gc
from app.jobs.queues import Queue
from app.startup.commands import explaining_failures, until_interrupted

commands = typer.Typer()


@commands.command()
def worker(
    queue: Annotated[list[Queue] | None, typer.Option(help="Take only this queue's jobs. It can be repeated.")] = None,
) -> None:
    """Transcribe, mark and check for a site that shares this database."""
    queues = [name for name in Queue if name in (queue or Queue)]
    with freezing_gc():
        from app.jobs.handlers import declared_handlers
        from app.jobs.workers import Workers
        from app.messages import say
        from app.site import Site
        from app.storage.tables import all_tables
        from app.storage.usage_lock import shared_use
        from app.workbench.checks.warming import keeping_sandboxes_warm

        all_tables()
        handlers = {key: handler for key, handler in declared_handlers().items() if key[0] in queues}
    with explaining_failures() as settings, until_interrupted():
        site = Site(settings)
        try:
            with shared_use(settings, site.engine), keeping_sandboxes_warm(site), Workers(site, handlers).started():
                tell(say("The worker is ready: %(queues)s", queues=", ".join(queues)))
                while True:
                    time.sleep(0.5)  # signal.pause() would miss a signal that another thread received.
        finally:
            site.engine.dispose()  # SQLite merges its log into viva.db when the last connection closes.


@commands.command()
def link() -> None:
    """Print a link that signs the owner in. Earlier ones stop working."""
    from app.hosting.owner import owner_link
    from app.site import Site

    with explaining_failures() as settings:
        site = Site(settings)
        print((settings.public_url or "http://127.0.0.1:8765").rstrip("/") + owner_link(site))
        site.engine.dispose()


@commands.command()
def backup(file: Annotated[Path, typer.Argument(dir_okay=False, help="The new file to write.")]) -> None:
    """Copy the whole database into one file, while the site runs."""
    from app.messages import Refusal, say
    from app.storage.backups import back_up

    with explaining_failures() as settings:
        if file.exists():
            raise Refusal(say("%(path)s exists already, and was left as it is. Name a new file.", path=file))
        if not file.parent.is_dir():
            raise Refusal(say("There is no folder %(path)s.", path=file.parent))
        back_up(settings, file)
        tell(say("The backup is in %(path)s.", path=file))


@commands.command()
def restore(
    file: Annotated[Path, typer.Argument(exists=True, dir_okay=False, help="A file that `viva backup` wrote.")],
    replace: Annotated[bool, typer.Option("--replace", help="Replace existing data, after backing it up.")] = False,
) -> None:
    """Load a backup into SQLite or PostgreSQL. Stop Viva first."""
    from app.messages import say
    from app.storage import backups

    with explaining_failures() as settings:
        if replaced := backups.restore(settings, file, replace=replace):
            tell(say("What the database held before is in %(path)s.", path=replaced))
        tell(say("The backup is restored."))
