"""The `viva` command."""

import typer

from app.accounts.cli import commands as accounts
from app.bank.cli import built_in_content
from app.bank.cli import commands as bank
from app.cli.serve import serve_by_default, share
from app.course.cli import built_in_modules
from app.doctor.cli import commands as doctor
from app.grading.cli import commands as grading
from app.hosting.cli import commands as hosting
from app.interviews.cli import built_in_presets
from app.livecheck.cli import built_in_tasks
from app.livecheck.cli import commands as livecheck
from app.shell.cli import check_commands as recorded_check
from app.shell.cli import commands as shell
from app.speech.cli import commands as speech
from app.tap.cli import commands as tap
from app.tutor.cli import commands as tutor
from app.workbench.exercises.cli import built_in_exercises
from app.workbench.unconfined.cli import commands as unconfined

cli = typer.Typer(add_completion=False, pretty_exceptions_enable=False)
cli.callback(invoke_without_command=True)(serve_by_default)
cli.command()(share)
cli.add_typer(bank, name="bank")
for commands in (livecheck, tap, speech, grading, tutor, doctor, unconfined, accounts, hosting):
    cli.add_typer(commands)
cli.add_typer(shell, name="shell")
cli.add_typer(recorded_check)  # It wraps `viva check`, and so must come after it.
built_in_content |= {
    "task": built_in_tasks,
    "exercise": built_in_exercises,
    "mock preset": built_in_presets,
    "course module": built_in_modules,
}


def main() -> None:
    cli(prog_name="viva")
