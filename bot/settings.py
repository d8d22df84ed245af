"""What a host can set, in the environment or in a `.env` file in the working folder."""

from pathlib import Path
from typing import Annotated, Literal

from platformdirs import user_data_path
from pydantic import AfterValidator, BeforeValidator, Field, HttpUrl, SecretStr, ValidationError
from pydantic_settings import BaseSettings, SettingsConfigDict

from engine.core.errors import Refusal


class Settings(BaseSettings):
    model_config = SettingsConfigDict(
        env_file=".env",
        env_file_encoding="utf-8-sig",
        env_ignore_empty=True,
        extra="ignore",
        frozen=True,
    )

    token: SecretStr | None = Field(default=None, alias="DISCORD_TOKEN")
    data: Annotated[Path, AfterValidator(Path.expanduser)] = Field(
        default_factory=lambda: user_data_path("ponytable", appauthor=False), alias="PONYTABLE_DATA"
    )
    api: HttpUrl | None = Field(default=None, alias="PONYTABLE_API")
    """Where Discord's REST API is, for a host with a proxy in front of it."""
    log: Annotated[Literal["debug", "info", "warning", "error"], BeforeValidator(str.lower)] = Field(
        default="info", alias="PONYTABLE_LOG"
    )


def load_settings() -> Settings:
    try:
        return Settings()
    except ValidationError as error:
        # The value is never quoted, and the error is not chained: either could hold the token.
        fault = error.errors()[0]
        raise Refusal(f"{fault['loc'][0]} is not usable: {fault['msg']}.") from None
    except UnicodeDecodeError:
        raise Refusal(".env is not UTF-8 text. Save it again as UTF-8.") from None
    except OSError as error:
        raise Refusal(f".env cannot be read: {error.strerror}.") from None
