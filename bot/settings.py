from pathlib import Path
from typing import Annotated, Literal

from pydantic import BeforeValidator, Field, SecretStr, ValidationInfo, field_validator
from pydantic_settings import BaseSettings, NoDecode, SettingsConfigDict


class Settings(BaseSettings):
    """From the environment, or else from `.env` in the current folder."""

    model_config = SettingsConfigDict(
        env_prefix="IGOR_",
        env_file=".env",
        env_file_encoding="utf-8-sig",
        env_ignore_empty=True,
        extra="ignore",
        str_strip_whitespace=True,
    )

    token: SecretStr = Field(SecretStr(""), validation_alias="DISCORD_TOKEN")
    data_dir: Path = Path("data")
    log_level: Annotated[
        Literal["DEBUG", "INFO", "WARNING", "ERROR"], BeforeValidator(str.upper)
    ] = "INFO"
    shard_count: Annotated[int, Field(ge=1)] | None = None
    shard_ids: Annotated[list[int] | None, NoDecode] = None

    @field_validator("shard_ids", mode="before")
    @classmethod
    def _listed(cls, typed: str | None) -> list[str] | None:
        return typed.replace(",", " ").split() if typed else None

    @field_validator("shard_ids")
    @classmethod
    def _among_the_shards(cls, ids: list[int] | None, info: ValidationInfo) -> list[int] | None:
        if ids and not set(ids) <= set(range(info.data.get("shard_count") or 0)):
            raise ValueError("each must be from 0 to one less than IGOR_SHARD_COUNT")
        return sorted(set(ids)) if ids else None
