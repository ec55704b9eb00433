"""The packages that a program asks for, as names and versions, and which of them its code needs."""

import re
from typing import Literal, Self

from packaging.requirements import Requirement
from packaging.utils import canonicalize_name
from packaging.version import VERSION_PATTERN
from pydantic import BaseModel, ConfigDict, model_validator

Installer = Literal["pip", "npm"]

_NAME = {
    "pip": re.compile(r"[a-z0-9]([a-z0-9-]{0,200}[a-z0-9])?"),
    "npm": re.compile(r"(@[A-Za-z0-9][\w.-]{0,100}/)?[A-Za-z0-9][\w.-]{0,200}", re.ASCII),
}
_EXACT = {
    "pip": re.compile(VERSION_PATTERN, re.VERBOSE | re.IGNORECASE),
    "npm": re.compile(r"\d+\.\d+\.\d+([-+][\w.+-]+)?", re.ASCII),
}
# With no ':', '/' or leading '.', npm can read it only as a range or a tag. It reads `x.tgz` as a file.
_ARCHIVE = re.compile(r"\.(tgz|tar|tar.gz)\s*$", re.IGNORECASE)
_NPM_RANGE = re.compile(rf"(?!\s*\.)(?!.*{_ARCHIVE.pattern})[\w .*^~<>=|+-]{{0,200}}", re.ASCII | re.IGNORECASE)
_PIP_RANGE = re.compile(r"(\[[\w.,-]+\])?([<>=!~][\w.,*<>=!~+]{0,200})?", re.ASCII)
# Well-known packages whose module cannot be told from their name.
_MODULES = {
    "beautifulsoup4": "bs4",
    "pillow": "pil",
    "scikit-learn": "sklearn",
    "opencv-python": "cv2",
    "pymupdf": "fitz",
}


def is_from_index(installer: Installer, name: str, versions: str) -> bool:
    """Return whether an installer can only read this as a package of its index: no address, path or option."""
    if installer == "npm" and (alias := re.fullmatch(r"npm:(@?[^@]+)@?(.*)", versions)):
        is_plain = ":" not in alias[2] and not _ARCHIVE.search(alias[1])
        return bool(_NAME["npm"].fullmatch(name)) and is_plain and is_from_index("npm", *alias.groups())
    shape = _NPM_RANGE if installer == "npm" else _PIP_RANGE
    return bool(_NAME[installer].fullmatch(name) and shape.fullmatch(versions))


def is_exact(installer: Installer, name: str, version: str) -> bool:
    asked = version if installer == "npm" else ""  # to npm, `1.0.0-a.tgz` is a file
    return is_from_index(installer, name, asked) and version.isascii() and bool(_EXACT[installer].fullmatch(version))


class Dependencies(BaseModel):
    """What a program declares and imports. Nothing but checked names and versions ever reaches an installer."""

    model_config = ConfigDict(frozen=True)

    installer: Installer = "pip"
    # By name: `[cli]>=1.2` for pip, `^1.2.0` for npm, or nothing for any version.
    wanted: dict[str, str] = {}
    # The versions in the lock file, at any depth.
    locked: dict[str, str] = {}
    # Those that are declared by an address, a git repository or a path.
    refused: tuple[str, ...] = ()
    # Files, or lines of them, that could not be read.
    unreadable: tuple[str, ...] = ()
    # The modules (pip) or packages (npm) that the code imports from outside the project.
    imports: tuple[str, ...] = ()
    # The files that all this was read from.
    files: tuple[str, ...] = ()

    @model_validator(mode="after")
    def _has_only_names_and_versions(self) -> Self:
        are_wanted_plain = all(is_from_index(self.installer, *each) for each in self.wanted.items())
        if not (are_wanted_plain and all(is_exact(self.installer, *each) for each in self.locked.items())):
            raise ValueError("a dependency must be a package's name and its versions")
        return self

    def is_imported(self, package: str) -> bool:
        if self.installer == "npm":
            return package in self.imports
        bare = re.sub(r"^python-|^py-?|-(python|py|binary|sdk|client)$", "", package)
        names = {package, bare, _MODULES.get(package)}
        if package.startswith(("google-", "azure-")):  # each vendor's packages share one module
            names.add(package.partition("-")[0])
        return any(canonicalize_name(module) in names for module in self.imports)

    def allows(self, package: str, version: str) -> bool:
        """Return whether this version surely fits the declaration and the lock file."""
        if package in self.locked:
            return self.locked[package] == version
        versions = self.wanted.get(package, "")
        if self.installer == "pip":
            return Requirement(package + versions).specifier.contains(version, prereleases=True)
        # Only the ranges that `npm install` writes are known here. For any other, npm is asked.
        if caret := re.fullmatch(r"\^([1-9]\d*)\.(\d+)\.(\d+)", versions):
            least, given = [*map(int, caret.groups())], [*map(int, re.findall(r"\d+", version))]
            return given[0] == least[0] and given >= least
        return versions in ("", "*", "latest", version, version.partition(".")[0])

    def excludes(self, package: str, version: str | None) -> bool:
        """Return whether this version surely does not fit."""
        if version is None or package == "tsx" or self.allows(package, version):
            return False
        is_known_range = re.fullmatch(r"(\^[1-9]|\d)\d*\.\d+\.\d+", self.wanted.get(package, ""))
        return self.installer == "pip" or package in self.locked or bool(is_known_range)
