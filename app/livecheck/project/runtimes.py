"""Gives a program its runtime: one with the packages that it declares, or its own .venv or node_modules."""

import shutil
import tempfile
from collections.abc import Callable, Iterator
from contextlib import contextmanager
from pathlib import Path, PurePosixPath

from app.language import Text
from app.livecheck.project.description import dependencies_of
from app.livecheck.project.program import Program
from app.sandbox import Runtime, prepare_project_runtime, prepare_runtime


@contextmanager
def runtime_for(
    program: Program,
    environment: Path | None,
    cache_dir: Path,
    progress: Callable[[Text], None],
    *,
    may_install: bool,
    confined: bool,
) -> Iterator[Runtime]:
    """Prepare the program's runtime. `environment` is the user's own, which no sandbox may be given."""
    if environment is None:
        declared = dependencies_of(program)
        yield prepare_project_runtime(
            program.runtime, declared, cache_dir, progress, may_install=may_install, confined=confined
        )
    elif program.runtime == "node":
        with _own_node(environment, prepare_runtime("node", cache_dir, progress)) as runtime:
            yield runtime
    else:
        yield Runtime(program.runtime, environment, environment / "bin/python", {})


def find_environment(location: Path, program: Program) -> Path | None:
    """Return the nearest environment at or above the program's entry, in the project at `location`."""
    for folder in (location / each for each in PurePosixPath(program.entry).parents):
        if program.runtime == "node":
            found = [folder / "node_modules"] if (folder / "node_modules").is_dir() else []
        else:
            marks = [*sorted(folder.glob("*/pyvenv.cfg")), *sorted(folder.glob("*/conda-meta"))]
            # One that was made on Windows or copied from elsewhere has no interpreter that runs here.
            found = [mark.parent for mark in marks if (mark.parent / "bin/python").exists()]
        if found:
            return min(found, key=lambda path: path.name != ".venv")
    return None


@contextmanager
def _own_node(modules: Path, standard: Runtime) -> Iterator[Runtime]:
    """Link the user's Node and packages into a runtime. Of Viva's it has only tsx, to start TypeScript unbuilt."""
    with tempfile.TemporaryDirectory(prefix="viva-own-") as temporary:
        folder, node = Path(temporary), Path(shutil.which("node") or standard.interpreter)
        packages = {"tsx": standard.folder / "node_modules/tsx"} | {path.name: path for path in modules.iterdir()}
        links = {"bin/node": node} | {f"node_modules/{name}": path for name, path in packages.items()}
        for name, target in links.items():
            (folder / name).parent.mkdir(exist_ok=True)
            (folder / name).symlink_to(target)
        yield Runtime("node", folder, node, {})
