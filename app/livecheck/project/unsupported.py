"""Recognises programs that Viva cannot run. That is Viva's limit, so the check ends with no verdict."""

import platform
import re
import sys
from collections import Counter
from collections.abc import Collection, Iterable, Mapping
from pathlib import PurePosixPath

from app.livecheck.project.files import BadProgram
from app.livecheck.project.source_tree import SourceTree, runtime_of
from app.livecheck.report.schema import CannotCheck
from app.messages import say
from app.sandbox import Dependencies

_LANGUAGES = {
    ".go": "Go",
    ".rs": "Rust",
    ".java": "Java",
    ".kt": "Kotlin",
    ".scala": "Scala",
    ".cs": "C#",
    ".fs": "F#",
    ".rb": "Ruby",
    ".php": "PHP",
    ".swift": "Swift",
    ".dart": "Dart",
    ".ex": "Elixir",
    ".hs": "Haskell",
    ".c": "C",
    ".cpp": "C++",
}
# JavaScript that Node cannot start by itself.
_PLATFORMS = {
    "Deno": re.compile(r"""\bDeno\.\w|from ["'](npm|jsr):"""),
    "Bun": re.compile(r"""\bBun\.\w|from ["']bun[:"']"""),
    "Cloudflare Workers": re.compile(r"""from ["'](agents/mcp|cloudflare:|workers-mcp)|\bExportedHandler\b"""),
    "Next.js": re.compile(r"""from ["'](@vercel/mcp-adapter|mcp-handler|next/server)["']"""),
}
_MISSING = re.compile(
    r"No module named '(?P<python>\w+)'|Cannot find (?:package|module) '(?P<node>(?:@[\w.-]+/)?\w[\w.-]*)['/]"
)
_NOT_BUILT = re.compile(r"Could not locate the bindings file|No native build was found|Cannot find module '\S+\.node'")
# Python 3.12 lifted these rules.
_NEWER_SYNTAX = re.compile(r"SyntaxError: f-string(: unmatched '|: expecting '\}'| expression part cannot include)")
_MISMATCH = re.compile(r"cannot import name '(\w+)' from '(\w+)[\w.]*' \(\S*/site-packages/")
# A shorter name is one letter away from too many others.
_MIN_SLIP_CHARS = 4


def refuse_other_language(names: Iterable[str]) -> None:
    languages = Counter(filter(None, (_LANGUAGES.get(PurePosixPath(name).suffix.lower()) for name in names)))
    if languages:
        raise _not_run(languages.most_common(1)[0][0])


def refuse_other_platform(tree: SourceTree, entry: str) -> None:
    code = tree.program_code(entry) if runtime_of(entry) == "node" else ""
    if name := next((name for name, sign in _PLATFORMS.items() if sign.search(code)), None):
        raise _not_run(name)


def refuse_if_runtime_lacks(
    error_output: str, tree: SourceTree, packages: Collection[str], declared: Dependencies | None = None
) -> None:
    """Raise CannotCheck if this error would not have happened on the author's computer."""
    if _NOT_BUILT.search(error_output):
        raise CannotCheck(
            say(
                "A package of this program must be compiled when it is installed, and Viva runs no install scripts. "
                "Run `npm install` on your own computer, then check it there with `viva check --no-sandbox FOLDER`."
            )
        )
    if sys.version_info < (3, 12) and _NEWER_SYNTAX.search(error_output):
        raise CannotCheck(
            say(
                "An f-string here is either mistyped or needs Python 3.12, and Viva has %(version)s. Inside its "
                "braces, use the other kind of quotes and no backslash.\n%(error)s",
                version=platform.python_version(),
                error=error_output[-300:].strip(),
            )
        )
    if (mismatch := _MISMATCH.search(error_output)) and not any(mismatch[1] in tree.code(file) for file in tree.names):
        raise CannotCheck(
            say(
                "One installed package does not work with the version of `%(name)s` that Viva installed. Declare the "
                "versions that work for you, with `pip freeze > requirements.txt` or uv.lock, and check again.",
                name=mismatch[2],
            )
        )
    if not (missing := _MISSING.search(error_output)):
        return
    name = missing["python"] or missing["node"]
    own = {part for file in tree.names for part in PurePosixPath(file).with_suffix("").parts}
    known = {*own, *packages, *(sys.stdlib_module_names if missing["python"] else ())}
    if not _is_slip(name, known):
        asked_for = [*declared.wanted, *declared.refused] if declared and missing["python"] else []
        # A Python package's name need not be its module's.
        if absent := [package for package in asked_for if package not in packages]:
            raise CannotCheck(
                say(
                    "The program imports `%(name)s`, which may come from a declared package that Viva could not "
                    "install: %(names)s. Check it on your own computer with `viva check --no-sandbox FOLDER`.",
                    name=name,
                    names=", ".join(absent),
                )
            )
        raise CannotCheck(
            say(
                "The program imports `%(name)s`, which Viva does not have. If it is a package, add it to %(file)s, "
                "and Viva installs it. Then check the whole folder or a zip of it, which also brings your own files.",
                name=name,
                file="requirements.txt" if missing["python"] else "package.json",
            )
        )


def refuse_if_version_differs(import_error: str, declared: Dependencies, packages: Mapping[str, str]) -> None:
    """Raise CannotCheck if an import failed from a package that Viva has in a version that was not declared."""
    for name in declared.wanted:
        is_named = re.search(rf"""['"]({re.escape(name)}|{re.escape(name.replace("-", "_"))})['"./]""", import_error)
        if is_named and declared.excludes(name, packages.get(name)):
            raise CannotCheck(
                say(
                    "An import from `%(name)s` failed, but Viva had version %(version)s and not the one that you "
                    "declared. Check the program on your own computer with `viva check --no-sandbox FOLDER`.",
                    name=name,
                    version=packages[name],
                )
            )


def _is_slip(name: str, known: Iterable[str]) -> bool:
    """Return whether `name` is a known one, or that with one letter wrong, missing, added or swapped."""
    from rapidfuzz.distance import OSA  # only a check that has failed needs it

    most = 1 if len(name) >= _MIN_SLIP_CHARS else 0
    return any(OSA.distance(name.lower(), each.lower()) <= most for each in known)


def _not_run(language: str) -> BadProgram:
    return BadProgram(
        say(
            "This program is written for %(language)s, and Viva's sandbox runs only Python and Node.js. To check it "
            "on your own computer, give the command that starts it: `viva check --no-sandbox -- COMMAND`.",
            language=language,
        )
    )
