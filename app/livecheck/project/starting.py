"""Works out how a program's author starts it: from which folder, and with which command."""

import re
import shlex
from collections.abc import Sequence
from dataclasses import dataclass, field, replace
from pathlib import PurePosixPath

from app.livecheck.project.declarations import Declared, declared_starts, project_folder, sources_of_outputs
from app.livecheck.project.source_tree import SourceTree, join, runtime_of
from app.livecheck.project.traits import Transport, roles_in, starts_serving, transport_in

# Does what `mcp run` and an installed script do, without needing either to be installed.
_IMPORT_AND_CALL = (
    "import importlib, operator, sys; module, name = sys.argv.pop(1).rsplit(':', 1); "
    "sys.exit(operator.attrgetter(name)(importlib.import_module(module))())"
)
_ABSOLUTE_PATH = re.compile(r"(--?[\w-]+=)?(/|~|\$\{?HOME|[A-Za-z]:(?!\d))")
_SERVER_OBJECT = re.compile(r"(?m)^(\w+)(?::[\w\[\] ]{1,60})? *= *(?:\w+\.)?(?:FastMCP|MCPServer)[(.\[]")
_WEB_APP = re.compile(r"(?m)^(\w+) *= *(?:\w+\.(?:streamable_http|http|sse)_app|FastAPI|Starlette)\(")
_SERVES_APP = re.compile(r"(?:streamable_http|http|sse)_app\(|SessionManager\(|SseServerTransport\(|FastApiMCP\(")
_RUNS_SOMETHING = re.compile(r"\bmcp\.run\b|(?<!subprocess)\.run(_\w+)?\b(?!_in_executor)")


@dataclass(frozen=True)
class ProgramStart:
    """How to start a program. Folders are relative to the project's root."""

    folder: PurePosixPath
    # The command as its author would type it in `folder`.
    shown: str
    # The file to run, relative to `folder`, unless `python_arguments` start the program in another way.
    file: str
    python_arguments: Sequence[str] = ()
    arguments: Sequence[str] = ()
    env: dict[str, str] = field(default_factory=dict)
    python_path: Sequence[PurePosixPath] = ()
    transport: Transport | None = None
    # The server object, if nothing in the code runs it.
    never_run: str | None = None


def find_start(tree: SourceTree, entry: str, folder: str | None = None) -> ProgramStart:
    declared = next((each for each in declared_starts(tree) if each.entry == entry), None)
    start_in = _working_folder(tree, entry) if folder is None else PurePosixPath(folder)
    file = str(PurePosixPath(entry).relative_to(start_in))
    command = "python" if runtime_of(entry) == "python" else "npx tsx" if entry.endswith("ts") else "node"
    start = ProgramStart(start_in, f"{command} {_quoted(file)}", file, transport=transport_in(tree.program_code(entry)))
    if declared:
        start = replace(start, env=declared.env)
    if runtime_of(entry) == "python":
        start = _for_python(tree, entry, start, declared)
    if declared and declared.arguments and not declared.launcher and not _names_authors_server(tree, declared):
        named = transport_in(" ".join(f"transport='{word.rpartition('=')[2]}'" for word in declared.arguments))
        shown = f"{start.shown} {shlex.join(declared.arguments)}"
        start = replace(start, arguments=declared.arguments, shown=shown, transport=named or start.transport)
    return start


def _names_authors_server(tree: SourceTree, declared: Declared) -> bool:
    """Return whether a client's arguments lead to its author's computer. It is then given Viva's server instead."""
    is_client = roles_in(tree.program_code(declared.entry)) == {"client"}
    return is_client and any(_ABSOLUTE_PATH.match(word) for word in declared.arguments)


def _working_folder(tree: SourceTree, entry: str) -> PurePosixPath:
    """Return the folder from which most of the paths in the code lead to a file, or else the project's own."""
    usual = project_folder(tree, entry) or PurePosixPath()
    if re.search(r"__file__|__dirname|import\.meta", tree.program_code(entry)):
        return usual
    # A bare word may be a folder's name by chance.
    paths = [literal for literal in tree.literals(entry) if re.search(r"\w\.\w+$|\w/", literal)]
    imported = set(tree.reached_from(entry))
    known = {*tree.files, *sources_of_outputs(tree)} | {str(PurePosixPath(name).parent) for name in tree.files}
    known -= imported | {re.sub(r"ts$", "js", name) for name in imported}

    def fit(folder: PurePosixPath) -> tuple[int, bool]:
        return sum(join(folder, path) in known for path in paths), folder == usual

    return max(PurePosixPath(entry).parents, key=fit)


def _for_python(tree: SourceTree, entry: str, start: ProgramStart, declared: Declared | None) -> ProgramStart:
    path, code = PurePosixPath(entry), tree.code(entry)
    root, *other_roots = _import_roots(tree, entry, is_imported=bool(declared and declared.function))
    module = ".".join(path.relative_to(root).with_suffix("").parts).removesuffix(".__init__")
    imported = replace(start, python_path=[root, *other_roots])
    is_script = "__main__" in code or path.stem == "__main__"
    server = _SERVER_OBJECT.search(code)

    if server and declared and declared.launcher:
        return _as_object(imported, module, server[1], declared.launcher)
    if declared and declared.function and not is_script:
        calling = ["-c", _IMPORT_AND_CALL, f"{module}:{declared.function}"]
        shown = f'python -c "import {module}; {module}.{declared.function}()"'
        return replace(imported, shown=shown, python_arguments=calling)
    if not is_script and "client" not in roles_in(code) and not _RUNS_SOMETHING.search(code):
        if (app := _WEB_APP.search(code)) and _SERVES_APP.search(tree.program_code(entry)):
            serving = ["-m", "uvicorn", f"{module}:{app[1]}", "--port", "0"]
            return replace(imported, shown=f"uvicorn {module}:{app[1]}", python_arguments=serving, transport="http")
        if server and not any(starts_serving(line) for line in code.splitlines() if server[1] in line):
            launcher = "fastmcp" if re.search(r"(from|import) fastmcp", code) else "mcp"
            return replace(_as_object(imported, module, server[1], launcher), never_run=server[1])
    if root == path.parent:
        return replace(start, python_path=other_roots)
    module = module.removesuffix(".__main__")
    return replace(imported, shown=f"python -m {_quoted(module)}", python_arguments=["-m", module])


def _as_object(start: ProgramStart, module: str, name: str, launcher: str) -> ProgramStart:
    target = start.file if name in ("mcp", "server", "app") else f"{start.file}:{name}"
    calling = ["-c", _IMPORT_AND_CALL, f"{module}:{name}.run"]
    return replace(start, shown=f"{launcher} run {_quoted(target)}", python_arguments=calling, transport="stdio")


def _import_roots(tree: SourceTree, entry: str, *, is_imported: bool) -> list[PurePosixPath]:
    """Return the folders that the program imports from. The entry is a module of the first."""
    above = list(PurePosixPath(entry).parents)
    imports = [each for name in tree.reached_from(entry) for each in tree.imports(name)]
    roots = {each.root for each in imports if each.root and (each.root in above or each.root.name == "src")}
    dots = max(map(len, re.findall(r"(?m)^[ \t]*from[ \t]+(\.+)", tree.code(entry))), default=0)
    dots = max(dots, is_imported and str(above[0] / "__init__.py") in tree.files)
    while dots and dots < len(above) - 1 and str(above[dots] / "__init__.py") in tree.files:
        dots += 1
    needed = [folder for at, folder in enumerate(above) if folder in roots or (dots and at == dots)]
    first = needed[-1] if needed else above[0]
    return [first, *sorted(roots - {first})]


def _quoted(word: str) -> str:
    return f'"{word}"' if " " in word else word
