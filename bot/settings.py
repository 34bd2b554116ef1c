from pathlib import Path
from typing import Annotated, Literal

from pydantic import BeforeValidator, Field, SecretStr
from pydantic_settings import BaseSettings, SettingsConfigDict


class Settings(BaseSettings):
    """From the environment, or else from `.env` in the current folder."""

    model_config = SettingsConfigDict(
        env_prefix="IGOR_",
        env_file=".env",
        env_file_encoding="utf-8-sig",
        env_ignore_empty=True,
        extra="ignore",
    )

    token: SecretStr = Field(SecretStr(""), validation_alias="DISCORD_TOKEN")
    data_dir: Path = Path("data")
    log_level: Annotated[
        Literal["DEBUG", "INFO", "WARNING", "ERROR"], BeforeValidator(str.upper)
    ] = "INFO"
