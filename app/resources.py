"""Where the files that travel with the code are."""

from importlib import import_module
from pathlib import Path
from types import ModuleType

_PACKAGE = Path(__file__).parent
# A wheel carries the top-level folders inside the package; a checkout has them beside it.
ROOT = _PACKAGE / "_bundled" if (_PACKAGE / "_bundled").is_dir() else _PACKAGE.parent

MIGRATIONS = ROOT / "migrations"
QUESTION_BANK = ROOT / "question_bank"
STATIC = ROOT / "static"
TEMPLATES = ROOT / "templates"


def import_all(file_name: str) -> list[ModuleType]:
    """Import the module of this name in every package that has one."""
    paths = [path for path in sorted(_PACKAGE.rglob(file_name)) if not path.is_relative_to(_PACKAGE / "_bundled")]
    return [import_module(".".join(path.relative_to(_PACKAGE.parent).with_suffix("").parts)) for path in paths]
