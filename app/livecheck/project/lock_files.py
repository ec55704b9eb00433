"""Reads each package's version from a lock file. Addresses and digests are never read."""

import json
import re
import tomllib
from collections.abc import Iterable, Mapping
from functools import lru_cache

import yaml
from packaging.utils import canonicalize_name


def _unambiguous(versions: Iterable[tuple[str, str]]) -> dict[str, str]:
    """Keep the packages that are locked at one version. The installer chooses for the others."""
    seen: dict[str, set[str]] = {}
    for name, version in versions:
        seen.setdefault(name, set()).add(version)
    return {name: found.pop() for name, found in seen.items() if len(found) == 1}


# A check reads its project's declarations several times, and this file takes long to parse.
@lru_cache(maxsize=4)
def from_toml(text: str) -> dict[str, str]:
    """Read the lock file of uv, Poetry or PDM, or pylock.toml."""
    document = tomllib.loads(text)
    packages = document.get("package") or document.get("packages") or []
    return _unambiguous((canonicalize_name(each["name"]), each["version"]) for each in packages if "version" in each)


def _from_pipenv(text: str) -> dict[str, str]:
    packages = json.loads(text).get("default", {})
    return {canonicalize_name(name): each.get("version", "").removeprefix("==") for name, each in packages.items()}


# npm's versions are forced on it, so each reader below gives nothing for a lock file that package.json has outgrown.


def _from_npm(text: str, declared: Mapping[str, str]) -> dict[str, str]:
    packages = json.loads(text).get("packages", {})
    sections = ("dependencies", "devDependencies", "optionalDependencies", "peerDependencies")
    own = [each for place, each in packages.items() if "node_modules/" not in place]
    asked = {pair for each in own for section in sections for pair in each.get(section, {}).items()}
    if not asked >= declared.items():
        return {}
    installed = {place: each for place, each in packages.items() if "node_modules/" in place and "name" not in each}
    return _unambiguous(
        (place.rpartition("node_modules/")[2], each.get("version")) for place, each in installed.items()
    )


def _from_pnpm(text: str, declared: Mapping[str, str]) -> dict[str, str]:
    # Only the top of the file is parsed, which has the project's own packages: PyYAML is slow.
    document = yaml.safe_load(text.partition("\npackages:")[0][:100_000])
    projects = document.get("importers", {"": document}).values()
    sections = [project.get(section) or {} for project in projects for section in ("dependencies", "devDependencies")]
    return _unambiguous(
        (name, each["version"].partition("(")[0])
        for section in sections
        for name, each in section.items()
        if isinstance(each, dict) and isinstance(name, str) and each["specifier"] == declared.get(name)
    )


def _from_yarn(text: str, declared: Mapping[str, str]) -> dict[str, str]:
    entries = re.findall(r'(?m)^(\S.*):\n +version:? "?([^"\s]+)', text)
    versions = {key.strip(' "').replace("@npm:", "@"): version for keys, version in entries for key in keys.split(",")}
    return {name: versions[key] for name, asked in declared.items() if (key := f"{name}@{asked}") in versions}


PYTHON = dict.fromkeys(("uv.lock", "poetry.lock", "pdm.lock", "pylock.toml"), from_toml) | {
    "Pipfile.lock": _from_pipenv
}
NODE = {
    "npm-shrinkwrap.json": _from_npm,
    "package-lock.json": _from_npm,
    "pnpm-lock.yaml": _from_pnpm,
    "yarn.lock": _from_yarn,
}
