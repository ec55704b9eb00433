"""Decides which of a project's files to run, and on which runtime."""

import re
from pathlib import PurePosixPath

from app.language import Text
from app.livecheck.project.declarations import declared_starts, project_folder, sources_of_outputs
from app.livecheck.project.dependencies import declared_python_runtime, read_dependencies
from app.livecheck.project.files import BadProgram
from app.livecheck.project.source_tree import RUNTIME_OF, SourceTree, runtime_of
from app.livecheck.project.traits import (
    Role,
    connects_only_by_url,
    python_sdk_in,
    roles_in,
    starts_serving,
    transport_in,
)
from app.livecheck.project.unsupported import refuse_other_language
from app.messages import say

RUNTIMES = ("python", "python-v1", "node")
SDK_NAMES = {"python": "mcp 2.x", "python-v1": "mcp 1.x"}
# The files that are read closely, in a project that has more.
MAX_CANDIDATES = 60

_NO_PROGRAM = re.compile(r"(^|/)(tests?|__tests__)/|(^|/)test(_[^/]*|\.\w+)$|[._-](test|spec|d|config)\.\w+$|(^|/)\.")


def choose_runtime(tree: SourceTree, entry: str, chosen: str | None) -> str:
    usual = runtime_of(entry)
    if chosen and chosen not in RUNTIMES:
        raise BadProgram(
            say("There is no runtime called '%(name)s'. Choose from %(known)s.", name=chosen, known=", ".join(RUNTIMES))
        )
    if not usual:
        refuse_other_language([entry])
        raise BadProgram(
            say(
                "The suffix of %(name)s names no language that Viva runs. Use one of %(known)s or .zip.",
                name=entry,
                known=" ".join(RUNTIME_OF),
            )
        )
    if chosen and not chosen.startswith(usual):
        raise BadProgram(
            say(
                "%(name)s does not run on %(runtime)s. Choose %(usual)s, or correct the suffix.",
                name=entry,
                runtime=chosen,
                usual=usual,
            )
        )
    return chosen or (needed_sdk(tree, entry)[0] if usual == "python" else usual)


def needed_sdk(tree: SourceTree, entry: str) -> tuple[str, Text | None]:
    """Return the runtime for a Python program, and the reason, unless either generation of the SDK would do."""
    dependencies = read_dependencies(tree.files, entry)
    if runtime := declared_python_runtime(dependencies):
        files = ", ".join(dependencies.files)
        return runtime, say("It runs on %(sdk)s, as declared in %(files)s.", sdk=SDK_NAMES[runtime], files=files)
    # The programs of one project share one environment.
    folder = project_folder(tree, entry)
    siblings = [name for name in tree.names if name.endswith(".py") and project_folder(tree, name) == folder]
    if sign := python_sdk_in(tree.program_code(entry)) or python_sdk_in("\n".join(map(tree.code, siblings))):
        runtime, name = sign
        return runtime, say("It runs on %(sdk)s, because the code uses `%(name)s`.", sdk=SDK_NAMES[runtime], name=name)
    return "python", None


class EntryFinder:
    """Ranks a project's source files by how likely each is to start its server, or its client."""

    def __init__(self, tree: SourceTree) -> None:
        self._tree = tree
        self._declared = list(dict.fromkeys(start.entry for start in declared_starts(tree)))
        # What was built from a source may be out of date, so the source is what runs.
        built = sources_of_outputs(tree)
        names = [name for name in tree.names if name not in built]
        names = [name for name in names if name in self._declared or not name.endswith("__init__.py")]
        names.sort(key=lambda name: (name not in self._declared, bool(_NO_PROGRAM.search(name)), name.count("/")))
        self._candidates = names[:MAX_CANDIDATES]
        self._own_roles = {name: roles_in(tree.code(name)) for name in tree.names}
        self._roles = {name: self._roles_of(name) for name in self._candidates}
        clients = [name for name in self._candidates if self._roles[name] == {"client"}]
        self._named_by_clients = {path.rpartition("/")[2] for name in clients for path in tree.literals(name)}

    def programs(self, role: Role) -> list[str]:
        """Return the files that clearly start a program of this role, the likeliest first."""
        fitting = [name for name in self._candidates if self._roles[name] == {role}]
        fitting = [name for name in fitting if not _NO_PROGRAM.search(name)]
        programs: list[str] = []
        for name in sorted(fitting, key=lambda name: self._rank(name, role)):
            is_part = any(name in self._tree.reached_from(program) for program in programs)
            is_part |= not self._own_roles[name] and not set(programs).isdisjoint(self._tree.reached_from(name))
            if not (is_part or (programs and self._is_inert(name, role))):
                programs.append(name)
        return programs

    def entry(self, role: Role, runtime: str | None = None) -> str:
        """Return the file to run. Code too broken to show its role is judged by its name."""
        names = [name for name in self._candidates if (runtime or "").startswith(runtime_of(name) or "")]
        ranked = sorted(names or self._candidates, key=lambda name: self._rank(name, role))
        if ranked and role in self._roles[ranked[0]]:
            return ranked[0]
        if not any(self._roles.values()):
            refuse_other_language(self._tree.files)
        if not ranked or (len(ranked) > 1 and self._rank(ranked[0], role) == self._rank(ranked[1], role)):
            raise no_entry(role)
        return ranked[0]

    def _roles_of(self, name: str) -> set[Role]:
        """A file's own role, or else that of what it imports. A server seldom imports a client."""
        if own := self._own_roles[name]:
            return own
        imported = {role for each in self._tree.reached_from(name) for role in self._own_roles[each]}
        if len(imported) > 1:
            return {"client"}
        return imported or roles_in(self._tree.program_code(name))

    def _is_inert(self, name: str, role: Role) -> bool:
        """Return whether running this file would only define things."""
        code = self._tree.code(name)
        if runtime_of(name) == "python":
            return not (re.search(r"(?m)__main__|^([\w.]+\(|(for|while|with) )", code) or name.endswith("__main__.py"))
        return role == "server" and not starts_serving(self._tree.program_code(name))

    def _rank(self, name: str, role: Role) -> tuple[int, ...]:
        tree, path = self._tree, PurePosixPath(name)
        other = "client" if role == "server" else "server"
        usual = [role, "__main__", "main", "index", "app"]
        fits, code = role in self._roles[name], tree.program_code(name)
        importers = [each for each in self._candidates if each != name and name in tree.reached_from(each)]
        is_node_part = runtime_of(name) == "node" and any(
            self._roles[each] == {role} and not _NO_PROGRAM.search(each) for each in importers
        )
        return (
            self._roles[name] == {other} or (not fits and other in path.stem and role not in path.stem),
            not (fits or role in path.stem) and any(role in roles for roles in self._roles.values()),
            bool(_NO_PROGRAM.search(name)),
            name not in self._declared,
            role == "server" and not starts_serving(code),
            self._is_inert(name, role) or is_node_part,
            not fits,
            self._roles[name] == {role, other},
            transport_in(code) == "http" if role == "server" else connects_only_by_url(code),
            role == "server" and path.name not in self._named_by_clients,
            self._declared.index(name) if name in self._declared else 0,
            len(path.parts),
            usual.index(path.stem) if path.stem in usual else len(usual) + (role not in path.stem.lower()),
        )


def no_entry(role: Role) -> BadProgram:
    return BadProgram(
        say(
            "It is not clear which file to run. Name the one that starts the program %(role)s.py, "
            "%(role)s.mjs or %(role)s.ts.",
            role=role,
        )
    )
