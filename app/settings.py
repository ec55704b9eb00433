"""Settings, read from VIVA_* environment variables. docs/settings.md describes each."""

import re
from pathlib import Path

import platformdirs
from pydantic import Field, SecretStr, field_validator
from pydantic_settings import BaseSettings, SettingsConfigDict


class Settings(BaseSettings):
    # A wrong value may hold a password.
    model_config = SettingsConfigDict(env_prefix="VIVA_", env_ignore_empty=True, frozen=True, hide_input_in_errors=True)

    data_dir: Path = platformdirs.user_data_path("viva")
    cache_dir: Path = platformdirs.user_cache_path("viva")
    database_url: SecretStr | None = None
    public_url: str | None = Field(default=None, pattern=r"^https?://[^/\s]+/?$")
    no_sandbox: bool = False
    members_install_packages: bool = False
    warm_sandboxes: int = Field(default=4, ge=0)
    workbench_seats: int = Field(default=10, ge=1)
    workbench_idle_minutes: float = Field(default=30, gt=0)

    # Each is a name on Hugging Face or a folder.
    speech_model: str = "openai/whisper-small"
    grading_model: str = "MoritzLaurer/mDeBERTa-v3-base-xnli-multilingual-nli-2mil7"

    anthropic_api_key: SecretStr | None = None
    anthropic_base_url: str | None = None
    claude_model: str = "claude-sonnet-5-6"
    claude_daily_cap_usd: float = Field(default=1.0, ge=0)

    @property
    def uses_language_model(self) -> bool:
        """Whether answers go to Claude, or to a model that is named along with its server and needs no key."""
        is_named = "claude_model" in self.model_fields_set
        return self.anthropic_api_key is not None or (self.anthropic_base_url is not None and is_named)

    @property
    def language_model_host(self) -> str:
        """Where answers are sent, without any password or path that the address holds."""
        if self.anthropic_base_url is None:
            return "Anthropic"
        return re.split("[/?#]", self.anthropic_base_url.split("://", 1)[-1])[0].rpartition("@")[2]

    @property
    def language_model_is_on_this_machine(self) -> bool:
        return bool(re.fullmatch(r"(localhost|127(\.\d+){3}|\[::1\])(:\d+)?", self.language_model_host))

    def may_install_packages(self, *, is_owner: bool) -> bool:
        return is_owner or self.members_install_packages

    def without_language_model(self) -> "Settings":
        """The same settings, with which no answer is sent anywhere."""
        return self.model_copy(update={"anthropic_api_key": None, "anthropic_base_url": None})

    @field_validator("database_url")
    @classmethod
    def _is_postgres(cls, url: SecretStr | None) -> SecretStr | None:
        shape = r"postgres(ql)?(\+psycopg)?://([^@/]*@)?(\[[^]]*\]|[^@:/]*)(:\d+)?(/.*)?"
        if url and not re.fullmatch(shape, url.get_secret_value()):
            raise ValueError("it must be like postgresql://user:password@host/database, with any @ or / as %40 or %2F")
        return url
