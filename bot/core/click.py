"""A press of a button, a choice from a menu or a submitted form."""

import re
from collections.abc import Iterator, Mapping, Sequence
from dataclasses import dataclass
from functools import cache
from inspect import Parameter
from typing import Any

from discord import ActionRow, Interaction, Message
from discord import Button as PostedButton
from pydantic import TypeAdapter

from bot.core.cards.card import Address, Button
from rules.errors import RuleError

CUSTOM_ID = re.compile(
    r"(?P<action>[\w.]+):(?P<campaign>\d+):(?P<id>\d+):(?P<revision>\d+):(?P<argument>.*)"
)


class StaleError(RuleError):
    def __init__(self) -> None:
        super().__init__(
            "That card is out of date: it has been used, or what it shows has changed. "
            "Use the newest one, or run the command again."
        )


@dataclass(frozen=True)
class Click:
    action: str
    campaign: int
    id: int
    revision: int
    argument: str
    chosen: list[str]
    """A menu's values."""
    typed: dict[str, str]
    """A form's boxes, by key."""

    @classmethod
    def of(cls, interaction: Interaction) -> "Click | None":
        data: Mapping[str, Any] = interaction.data or {}
        if not (parts := CUSTOM_ID.fullmatch(data.get("custom_id", ""))):
            return None
        return cls(
            action=parts["action"],
            campaign=int(parts["campaign"]),
            id=int(parts["id"]),
            revision=int(parts["revision"]),
            argument=parts["argument"],
            chosen=data.get("values", []),
            typed=dict(_boxes(data)),
        )

    @property
    def address(self) -> Address:
        return Address(self.action, self.id, self.revision, self.argument)

    def payload(self, wanted: Sequence[Parameter]) -> list[Any]:
        """A blank part takes its default. One that no longer fits is from an out-of-date card."""
        parts = self.argument.split(",", len(wanted) - 1) if wanted else []
        try:
            return [
                _reader(one.annotation).validate_python(part)
                if part or one.default is one.empty
                else one.default
                for one, part in zip(wanted, parts, strict=True)
            ]
        except ValueError:
            raise StaleError from None


def buttons_on(message: Message | None) -> Iterator[Button]:
    rows = [row for row in (message.components if message else ()) if isinstance(row, ActionRow)]
    for one in (child for row in rows for child in row.children):
        if isinstance(one, PostedButton) and (parts := CUSTOM_ID.fullmatch(one.custom_id or "")):
            address = Address(
                parts["action"], int(parts["id"]), int(parts["revision"]), parts["argument"]
            )
            yield Button(one.label or "", address, one.style, one.disabled)


def _boxes(data: Mapping[str, Any]) -> Iterator[tuple[str, str]]:
    for label in data.get("components", []):
        box = label["component"]
        yield box["custom_id"], box.get("value") or "".join(box.get("values") or [])


@cache
def _reader(annotation: Any) -> TypeAdapter[Any]:
    return TypeAdapter(annotation)
