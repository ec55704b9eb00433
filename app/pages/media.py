"""Bytes from the database, served so that a player can seek."""

import hashlib
import tempfile

from fastapi.responses import FileResponse
from starlette.types import Receive, Scope, Send


class MediaResponse(FileResponse):
    """Serves bytes from a temporary file, because Starlette answers range requests only for files."""

    def __init__(self, data: bytes, media_type: str) -> None:
        super().__init__("", media_type=media_type, headers={"etag": f'"{hashlib.sha256(data).hexdigest()}"'})
        self._data = data

    async def __call__(self, scope: Scope, receive: Receive, send: Send) -> None:
        with tempfile.NamedTemporaryFile() as file:
            file.write(self._data)
            file.flush()
            self.path = file.name
            await super().__call__(scope, receive, send)
