"""The one description of how a program is run, which the command, the pages and the report all show."""

from pathlib import Path

from app.language import Text
from app.livecheck.project.dependencies import declared_python_runtime, read_dependencies
from app.livecheck.project.entry_point import SDK_NAMES, needed_sdk
from app.livecheck.project.fences import is_fenced
from app.livecheck.project.program import Program, ProjectFiles
from app.livecheck.project.source_tree import SourceTree
from app.livecheck.project.starting import ProgramStart, find_start
from app.livecheck.project.traits import Role, Transport
from app.livecheck.report.schema import ProgramDescription
from app.messages import say
from app.sandbox import Dependencies

MAX_LISTED = 6


def start_of(program: Program) -> ProgramStart:
    return find_start(SourceTree(program.files), program.entry, program.folder)


def dependencies_of(program: Program) -> Dependencies:
    """Return what the program declares, but not its SDK's version if the user chose the other generation."""
    declared = read_dependencies(program.files, program.entry)
    if program.runtime == "node" or declared_python_runtime(declared) in (None, program.runtime):
        return declared
    return declared.model_copy(update={"wanted": declared.wanted | {"mcp": ""}, "locked": {}})


def describe(
    program: Program, role: Role, transport: Transport | None = None, environment: Path | None = None
) -> ProgramDescription:
    """Describe a program. `transport` is the user's choice, and `environment` their own .venv or node_modules."""
    project, start, declared = ProjectFiles(program.files), start_of(program), dependencies_of(program)
    found = start.transport if role == "server" else None
    others = [entry for entry in project.entries(role) if entry != program.entry]
    lines = [_how_it_starts(role, start)]
    if start.folder.parts:
        lines.append(say("Its working folder is `%(folder)s`.", folder=start.folder))
    if environment:
        lines.append(say("It uses your own environment, `%(folder)s`, and Viva installs nothing.", folder=environment))
    else:
        lines += [] if program.runtime == "node" else [_which_sdk(project.tree, program)]
        lines += [say("Declared packages: %(names)s", names=_listed(list(declared.wanted)))] if declared.wanted else []
    if found == "http" and transport is None:
        lines.append(say("The code serves HTTP, so Viva connects over HTTP."))
    if is_fenced(program.files[program.entry]):
        lines.append(say("Viva leaves out the Markdown fence around the code. Delete it before you run the file."))
    if others:
        lines.append(say("You can choose another program of this project: %(names)s", names=_listed(others)))
    return ProgramDescription(
        role=role,
        entry=program.entry,
        command=start.shown,
        folder=str(start.folder),
        runtime=program.runtime,
        transport=transport or found or "stdio",
        packages=declared.wanted,
        own_environment=str(environment) if environment else None,
        others=others,
        lines=lines,
    )


def _how_it_starts(role: Role, start: ProgramStart) -> Text:
    if role == "server":
        return say("The server is started with `%(command)s`.", command=start.shown)
    return say("The client is started with `%(command)s`.", command=start.shown)


def _which_sdk(tree: SourceTree, program: Program) -> Text:
    needed, reason = needed_sdk(tree, program.entry)
    if needed != program.runtime:
        return say("It runs on %(sdk)s, as you chose.", sdk=SDK_NAMES[program.runtime])
    return reason or say("It runs on %(sdk)s, since nothing in it asks for 1.x.", sdk=SDK_NAMES[needed])


def _listed(names: list[str]) -> str:
    return ", ".join(names[:MAX_LISTED]) + (", …" if len(names) > MAX_LISTED else "")
