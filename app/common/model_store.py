"""Fetch a pretrained model once, convert it, and keep the result in the cache."""

import errno
import fnmatch
import hashlib
import io
import logging
import re
import shutil
from collections.abc import Callable, Mapping
from dataclasses import dataclass, field
from pathlib import Path
from typing import Any
from urllib.parse import urlsplit

from filelock import FileLock

logger = logging.getLogger(__name__)

OnProgress = Callable[[float], None]

_HUB_NAME = re.compile(r"\w[\w.-]*/[\w.-]+")


class ModelUnavailable(Exception):
    """A model could not be downloaded, converted or loaded."""

    def __init__(self, source: str, cause: object) -> None:
        super().__init__(f"The model {source} is not available: {cause}")


@dataclass(frozen=True)
class Recipe:
    """How to turn a model's published files into the folder that an engine loads."""

    name: str  # Part of the cache key: change it whenever `convert` starts to write something else.
    files: tuple[str, ...]  # Names. Glob patterns work too, but only with a hub that lists a model's files.
    convert: Callable[[Path, Path], None]  # Reads the first folder and fills the second.
    revisions: Mapping[str, str] = field(default_factory=dict, hash=False)  # The tested commit, by the model's name.


def is_ready(source: str, cache_dir: Path, recipe: Recipe) -> bool:
    """Whether `prepare` would return at once."""
    return _target(source, cache_dir, recipe).is_dir()


def prepare(source: str, cache_dir: Path, recipe: Recipe, on_progress: OnProgress | None = None) -> Path:
    """The converted form of `source`, which is a name on Hugging Face or a folder.

    `on_progress` is given the fraction downloaded. Once the model is ready, the network is never used.
    """
    target = _target(source, cache_dir, recipe)
    if target.is_dir():
        return target
    try:
        target.parent.mkdir(parents=True, exist_ok=True)
        with FileLock(f"{target}.lock"):
            if not target.is_dir():
                _build(source, target, recipe, on_progress or (lambda _: None))
    except Exception as error:  # The hub, the disk and each converter fail in ways of their own.
        raise ModelUnavailable(source, _explain(error, recipe, cache_dir)) from error
    return target


def _target(source: str, cache_dir: Path, recipe: Recipe) -> Path:
    identity = source
    folder = Path(source).expanduser()
    if folder.is_dir():  # New weights in the same folder are a new model.
        stats = [file.stat() for pattern in recipe.files for file in sorted(folder.glob(pattern))]
        identity = repr((folder.resolve(), [(stat.st_size, stat.st_mtime_ns) for stat in stats]))
    digest = hashlib.sha256(identity.encode()).hexdigest()[:12]
    return cache_dir / "models" / f"{folder.name}-{recipe.name}-{digest}"


def _build(source: str, target: Path, recipe: Recipe, on_progress: OnProgress) -> None:
    downloads, draft = Path(f"{target}.download"), Path(f"{target}.draft")
    published = Path(source).expanduser()
    if not published.is_dir():
        if not _HUB_NAME.fullmatch(source):
            raise ValueError("it is neither a folder nor a name on Hugging Face (owner/model)")
        _download(source, recipe, downloads, on_progress)
        published = downloads
    shutil.rmtree(draft, ignore_errors=True)
    draft.mkdir()
    recipe.convert(published, draft)
    draft.rename(target)
    shutil.rmtree(downloads, ignore_errors=True)


def _download(name: str, recipe: Recipe, folder: Path, on_progress: OnProgress) -> None:
    """Fetch the recorded revision, or the newest where there is none or the hub does not serve it."""
    from huggingface_hub.errors import EntryNotFoundError, HfHubHTTPError

    on_progress(0.0)
    if revision := recipe.revisions.get(name):
        try:
            return _download_at(name, revision, recipe.files, folder, on_progress)
        except (HfHubHTTPError, EntryNotFoundError):
            logger.warning("The hub did not serve %s at revision %s, so its newest is tried", name, revision)
    return _download_at(name, None, recipe.files, folder, on_progress)


def _download_at(
    name: str, revision: str | None, patterns: tuple[str, ...], folder: Path, on_progress: OnProgress
) -> None:
    # Imported here: they are slow to load, and needed once in a model's life.
    from huggingface_hub import constants, get_hf_file_metadata, hf_hub_download, hf_hub_url, list_repo_files
    from tqdm.auto import tqdm

    constants.HF_HUB_DISABLE_TELEMETRY = True
    fetched = 0

    class SilentBar(tqdm):  # type: ignore[type-arg]
        def __init__(self, *args: Any, **options: Any) -> None:
            options.update(file=io.StringIO(), disable=False)
            super().__init__(*args, **options)

    class FileBar(SilentBar):
        def update(self, n: float | None = 1) -> None:
            super().update(n)
            on_progress(min((fetched + self.n) / max(total, 1), 1.0))

    files = list(patterns)
    if re.search(r"[*?[]", "".join(patterns)):
        listed = list_repo_files(name, revision=revision, token=False)
        files = [file for pattern in patterns for file in fnmatch.filter(listed, pattern)]
    sizes = {
        file: get_hf_file_metadata(hf_hub_url(name, file, revision=revision), token=False).size or 0 for file in files
    }
    total = sum(sizes.values())
    for file, size in sizes.items():
        hf_hub_download(name, file, revision=revision, local_dir=folder, token=False, tqdm_class=FileBar)
        fetched += size
    on_progress(1.0)


def _explain(error: Exception, recipe: Recipe, cache_dir: Path) -> str:
    """The cause of a failure, with the way out where one is known."""
    from huggingface_hub import constants
    from huggingface_hub.errors import (  # type: ignore[attr-defined]
        HfHubHTTPError,
        HTTPError,
        LocalEntryNotFoundError,
        OfflineModeIsEnabled,
    )

    hub = urlsplit(constants.ENDPOINT).hostname
    if isinstance(error, OSError) and error.errno in {errno.ENOSPC, errno.EDQUOT}:
        return f"the disk that holds {cache_dir} is full. Free some space, or name another folder in VIVA_CACHE_DIR."
    if isinstance(error, OfflineModeIsEnabled):
        cause = "HF_HUB_OFFLINE forbids the download. Unset it"
    elif isinstance(error, HfHubHTTPError):
        status, file = error.response.status_code, error.response.url.path.rpartition("/")[2]
        is_passing = status == 429 or status >= 500
        advice = "Try again later" if is_passing else "Check the model's name, and that it is public and has that file"
        cause = f"{hub} answered {status} for {file}. {advice}"
    elif isinstance(error, HTTPError | LocalEntryNotFoundError):
        cause = f"the download from {hub} failed ({error}). Check the connection and any proxy, then try again"
    else:
        return str(error)
    return (
        f"{cause}. You can also name a mirror in HF_ENDPOINT, or put {', '.join(recipe.files)} in a folder "
        "and set that folder as the model."
    )
