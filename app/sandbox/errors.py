"""The error that the sandbox raises."""

from app.language import Text
from app.messages import say


class SandboxError(Exception):
    """Something could not be run. `message` gives the cause and the fix; `detail` is a tool's own words."""

    def __init__(self, code: str, message: Text, detail: str = "") -> None:
        super().__init__(code, message, detail)
        self.code = code
        self.message = message
        self.detail = detail

    def __str__(self) -> str:
        return f"{self.message.en}\n{self.detail}".strip()


def ended() -> SandboxError:
    return SandboxError("ended", say("The sandbox has already ended."))
