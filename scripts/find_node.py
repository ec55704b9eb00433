"""Print the folder of a Node.js that can bundle the browser libraries. The sandbox finds its Node the same way.

Usage: python -m scripts.find_node [--download]
Without --download, it exits 1 where Node would have to be downloaded.
"""

import os
import sys
from pathlib import Path

from app.language import Text
from app.sandbox import SandboxError
from app.sandbox.runtimes.node import find_node
from app.settings import Settings

BUNDLER_MIN_MAJOR = 18


def before_download(_: Text) -> None:
    if "--download" not in sys.argv:
        sys.exit(1)


if __name__ == "__main__":
    # Not Settings(): a wrong value in another variable must not stop set-up, or `viva doctor` could not explain it.
    cache_dir = Path(os.environ.get("VIVA_CACHE_DIR") or Settings.model_fields["cache_dir"].default)
    try:
        print(find_node(cache_dir, before_download, min_major=BUNDLER_MIN_MAJOR).parent)
    except SandboxError as error:
        sys.exit(f"{error.message.ja}\n{error}")
