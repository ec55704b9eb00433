"""Gives a program the runtime that has the packages it declares."""

import re
from collections.abc import Callable, Collection, Mapping
from dataclasses import replace
from pathlib import Path

from packaging.requirements import Requirement

from app.language import Text
from app.messages import say
from app.sandbox.errors import SandboxError
from app.sandbox.runtimes.cache import Progress, cached_within_limit
from app.sandbox.runtimes.dependencies import Dependencies
from app.sandbox.runtimes.installers import Installation, installed_in
from app.sandbox.runtimes.prepare import PACKAGES, Runtime, prepare_runtime

MAX_PACKAGES = 300
MAX_ATTEMPTS = 20

# What a program gets by importing it, undeclared. For any other import, the package's name would be a guess.
_WELL_KNOWN = {
    "pip": (*(PACKAGES["python"].keys() - {"pytest"}), "openai", "ollama"),
    "npm": (*PACKAGES["node"], "@anthropic-ai/sdk", "openai", "@google/genai", "ollama"),
}
# Early 1.x SDKs allow any pydantic 2, and import a private name that 2.14 removed. A declared version still wins.
_SUITS_OLD_SDKS = {"pydantic": "2.13.4"}
_NAMES_SHOWN = 8
_BLAMED = re.compile(r"you require ([\w.-]+)|(?:found for |resource '|404 +')(@?[^@\s']+)@")
_ELSEWHERE = re.compile(r"EALLOW[A-Z]+|URL dependenc")
_LASTING = re.compile(rf"{_ELSEWHERE.pattern}|No solution found|code (E404|ETARGET|EOVERRIDE|EINVALID|EUNSUPPORTED)")
_OWN_COMPUTER = "viva check --no-sandbox -- COMMAND"

Attempt = Callable[[Mapping[str, str], Mapping[str, str]], None]


def prepare_project_runtime(
    name: str,
    dependencies: Dependencies,
    cache_dir: Path,
    progress: Progress | None = None,
    *,
    may_install: bool = True,
    confined: bool = True,
) -> Runtime:
    """Return a runtime with the program's packages: the standard one called `name` if that will do, else its own.

    Its `notes` say where it differs from the declaration. Raises SandboxError, with the package's name and the way
    forward, if the code imports a package that cannot be had. A declared version of the SDK wins over `name`.
    Nothing is installed for a program that will not be `confined`.
    """
    if refused := [package for package in dependencies.refused if dependencies.is_imported(package)]:
        raise not_from_index(refused)
    runtime = prepare_runtime(name, cache_dir, progress)
    has = installed_in(runtime.folder, dependencies.installer)
    needed = [*dependencies.wanted, *_undeclared(dependencies)]
    if lacking := [package for package in needed if not is_met(dependencies, package, has)]:
        absent = [package for package in lacking if package not in has and dependencies.is_imported(package)]
        if absent and not may_install:
            raise not_allowed(absent)
        if absent and not confined:
            raise needs_sandbox(absent)
        try:
            if may_install and confined:
                runtime = _own_runtime(runtime, dependencies, lacking, cache_dir, progress or (lambda _: None))
                has = dict(runtime.packages)
        except SandboxError as error:
            # Offline, the standard runtime still gives a verdict if it has all that the code imports.
            if absent or error.code != "offline":
                raise
    return replace(runtime, packages=has, notes=_notes(dependencies, has))


def _undeclared(dependencies: Dependencies) -> list[str]:
    known = set(_WELL_KNOWN[dependencies.installer]) - dependencies.wanted.keys()
    return sorted(filter(dependencies.is_imported, known))


def is_met(dependencies: Dependencies, package: str, has: Mapping[str, str]) -> bool:
    # Nearly every tutorial asks for mcp[cli], which adds only the `mcp` command.
    has_extras = f"{package}{dependencies.wanted.get(package, '')}".replace("mcp[cli]", "").count("[") > 0
    return package in has and not has_extras and dependencies.allows(package, has[package])


def _own_runtime(
    standard: Runtime, dependencies: Dependencies, lacking: list[str], cache_dir: Path, progress: Progress
) -> Runtime:
    undeclared = _undeclared(dependencies)

    def build(folder: Path) -> None:
        refuse_if_many(dependencies)
        progress(say("Installing %(names)s (once only)…", names=_listed(lacking)))
        installation = Installation(folder, cache_dir, progress)

        def with_uv(wanted: Mapping[str, str], locked: Mapping[str, str]) -> None:
            wanted = dict.fromkeys(undeclared, "") | dict(wanted)
            if standard.name == "python-v1" and dependencies.allows("mcp", standard.packages["mcp"]):
                asked = Requirement("mcp" + wanted.get("mcp", ""))
                asked.specifier &= "<2"
                wanted["mcp"] = str(asked).removeprefix("mcp")
            suited = _SUITS_OLD_SDKS if standard.name == "python-v1" else {}
            installation.install_wheels(wanted, {**standard.packages, **suited, **locked})

        def with_npm(wanted: Mapping[str, str], locked: Mapping[str, str]) -> None:
            # Viva starts TypeScript with its own tsx, which an old lock file's esbuild would break.
            locked = {name: version for name, version in locked.items() if not re.match(r"tsx$|@?esbuild\b", name)}
            wanted = {name: standard.packages[name] if name == "tsx" else wanted[name] for name in wanted}
            installation.install_npm(wanted, locked)
            # Only now: an old SDK brings the zod that it works with, and the author's code imports that one.
            if missing := sorted(set(undeclared) - installed_in(folder, "npm").keys()):
                installation.install_npm(wanted | {name: standard.packages.get(name, "") for name in missing}, locked)

        _install_what_can_be(dependencies, installation, with_uv if dependencies.installer == "pip" else with_npm)
        installation.finish()

    proof = "bin/node" if standard.name == "node" else "bin/python"
    recipe = (dependencies.wanted, dependencies.locked, undeclared, standard.folder.name, _SUITS_OLD_SDKS)
    folder = cached_within_limit(cache_dir, recipe, build, proof=proof)
    has = installed_in(folder, dependencies.installer)
    # It may have been built without a package, for code that did not import it.
    if needed := [name for name in dependencies.wanted if name not in has and dependencies.is_imported(name)]:
        folder = cached_within_limit(cache_dir, (recipe, needed), build, proof=proof)
        has = installed_in(folder, dependencies.installer)
    return Runtime(standard.name, folder, (folder / proof).resolve(), has)


def _install_what_can_be(dependencies: Dependencies, installation: Installation, attempt: Attempt) -> None:
    """Call `attempt` with the declaration, and after each failure with less of it.

    Declarations are often frozen on another system or Python. So a version that cannot be had gives way to another,
    and a package that the code does not import is left out.
    """
    wanted, locked = dict(dependencies.wanted), dependencies.locked
    for attempts_left in reversed(range(MAX_ATTEMPTS)):
        try:
            return attempt(wanted, locked)
        except SandboxError as error:
            if error.code not in ("runtime-failed", "packages-too-large"):
                raise
            if error.code == "runtime-failed" and not _LASTING.search(error.detail):
                raise explained(error, list(wanted)) from error  # less would be cached, though all may work later
            suspects = [name for name in _blamed(error) if name in wanted] if attempts_left > 1 else []
            less = _with_less(dependencies, wanted, suspects)
            if error.code == "packages-too-large":
                if less == wanted:
                    raise
                installation.start_again()
            elif locked and dependencies.installer == "npm":
                less, locked = wanted, {}
            elif less == wanted or not attempts_left:
                raise explained(error, list(wanted)) from error
            wanted = less
    return None


def _with_less(dependencies: Dependencies, wanted: dict[str, str], suspects: list[str]) -> dict[str, str]:
    """Loosen one suspect's version, else drop a suspect. With no suspect, keep only what the code imports."""
    for name in sorted(suspects, key=lambda name: (name == "mcp", dependencies.is_imported(name))):
        extras = re.sub(r"(?<=\]).*|^[^[].*", "", wanted[name])
        is_old_sdk = name == "mcp" and re.search(r"<2|[=~]=[01]\.", wanted[name])
        if (loose := extras + ("<2" if is_old_sdk else "")) != wanted[name] and ":" not in wanted[name]:
            return wanted | {name: loose}
    unused = [name for name in suspects or wanted if not dependencies.is_imported(name)]
    return {name: versions for name, versions in wanted.items() if name not in unused}


def _blamed(error: SandboxError) -> list[str]:
    return list(dict.fromkeys("".join(found) for found in _BLAMED.findall(error.detail)))


def refuse_if_many(dependencies: Dependencies) -> None:
    if len(dependencies.wanted) > MAX_PACKAGES:
        message = say(
            "Over %(most)s packages are declared. Declare only those that the program uses.", most=MAX_PACKAGES
        )
        raise SandboxError("too-many-packages", message)


def explained(error: SandboxError, asked: list[str]) -> SandboxError:
    """Word an installer's failure, with the packages that it blames, or else those that it was asked for."""
    packages = _blamed(error) or asked
    if _ELSEWHERE.search(error.detail):
        return not_from_index(packages, error.detail)
    if re.search(r"not found in the package registry|E404", error.detail):
        reason = say("The package index that Viva uses has no package of that name.")
    elif "wheels" in error.detail:
        reason = say("It has no ready-built wheel for this system and Python, and Viva builds nothing from source.")
    elif _LASTING.search(error.detail):
        reason = say("No version that fits was found.")
    else:
        reason = say("The installer failed, which may not happen a second time.")
    message = say(
        "Viva could not install %(names)s. %(reason)s If the program runs on your own computer, check it there with "
        "`%(command)s`.",
        names=_listed(packages),
        reason=reason,
        command=_OWN_COMPUTER,
    )
    return SandboxError("package-unavailable", message, error.detail)


def not_from_index(packages: Collection[str], detail: str = "") -> SandboxError:
    message = say(
        "Viva does not install %(names)s: it, or a package that it needs, comes from an address, a git repository or "
        "a path. Declare a published version, or check the program on your own computer with `%(command)s`.",
        names=_listed(packages),
        command=_OWN_COMPUTER,
    )
    return SandboxError("package-refused", message, detail)


def not_allowed(packages: Collection[str]) -> SandboxError:
    message = say(
        "%(names)s would have to be installed, and on this Viva only its owner may install packages. Ask the owner to "
        "set VIVA_MEMBERS_INSTALL_PACKAGES=1, or use Viva on your own computer.",
        names=_listed(packages),
    )
    return SandboxError("packages-not-allowed", message)


def needs_sandbox(packages: Collection[str]) -> SandboxError:
    message = say(
        "%(names)s would have to be installed, and Viva installs packages only for its sandbox. In your own terminal, "
        "install into the project's .venv or node_modules, then run `viva check --no-sandbox FOLDER`.",
        names=_listed(packages),
    )
    return SandboxError("packages-need-sandbox", message)


def _notes(dependencies: Dependencies, has: Mapping[str, str]) -> tuple[Text, ...]:
    left_out = [name for name in dependencies.wanted if name not in has]
    changed = [f"{name} {has[name]}" for name in dependencies.wanted if dependencies.excludes(name, has.get(name))]
    notes = []
    if names := _listed(dependencies.unreadable):
        notes.append(
            say(
                "Viva could not read this part of the declared packages, and went on without it: %(names)s", names=names
            )
        )
    if names := _listed(dependencies.refused):
        notes.append(
            say(
                "Viva refuses packages from an address, a git repository or a path, and ran without %(names)s.",
                names=names,
            )
        )
    if names := _listed(left_out):
        notes.append(say("Viva could not install %(names)s, and ran the program without.", names=names))
    if names := _listed(changed):
        notes.append(say("Viva could not install the declared version, and used %(names)s.", names=names))
    return tuple(notes)


def _listed(names: Collection[str]) -> str:
    return ", ".join(list(names)[:_NAMES_SHOWN]) + (", …" if len(names) > _NAMES_SHOWN else "")
