"""A file for the browser to save."""

import re
from urllib.parse import quote

from fastapi import Response

from app.resources import STATIC


def inline_styles(*names: str) -> str:
    """Return these style sheets of static/css as one text, for a page that is saved as a file."""
    return "\n".join((STATIC / "css" / f"{name}.css").read_text(encoding="utf-8") for name in names)


def download(data: bytes, name: str, media_type: str) -> Response:
    """Return `data` as a download. `name` may be a user's text, and is made safe."""
    safe = quote(re.sub(r'[\\/:*?"<>|\x00-\x1f]', "_", name))
    return Response(
        data, media_type=media_type, headers={"Content-Disposition": f"attachment; filename*=UTF-8''{safe}"}
    )
