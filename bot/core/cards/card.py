"""What a reply holds. `render` turns it into Discord's embeds and components."""

from collections.abc import Sequence
from dataclasses import dataclass, field, replace
from enum import IntEnum
from typing import Any, Self, TypeVar

from discord import ButtonStyle

from rules.model import Document, Key

D = TypeVar("D", bound=Document)

MENU_SIZE = 25
"""The most options that Discord allows in a menu."""


class Tone(IntEnum):
    """The colour of a card's edge. The title always says the same in words."""

    PLAIN = 0x7E8AA2
    WAITING = 0x5865F2
    GOOD = 0x3BA55D
    SUPERB = 0xF1C40F
    BAD = 0xE67E22
    DIRE = 0xED4245


@dataclass(frozen=True)
class Address:
    """What a button, menu or form points at: a handler, and a document at one revision."""

    action: str
    id: int = 0
    revision: int = 0
    argument: str = ""

    def custom_id(self, campaign: int) -> str:
        return f"{self.action}:{campaign}:{self.id}:{self.revision}:{self.argument}"

    def carrying(self, *payload: object) -> Self:
        return replace(self, argument=",".join("" if one is None else str(one) for one in payload))


def to(action: str, document: Document | None = None, *payload: object) -> Address:
    """Its handler gets the payload back as typed parameters. Only the last may hold a comma."""
    id_, revision = (document.id, document.revision) if document else (0, 0)
    return Address(action, id_, revision).carrying(*payload)


@dataclass(frozen=True)
class Button:
    label: str
    address: Address
    style: ButtonStyle = ButtonStyle.secondary
    disabled: bool = False
    for_gm: bool = False
    """It is left off a card that only a player can see."""


@dataclass(frozen=True)
class Option:
    label: str
    value: str
    description: str = ""
    chosen: bool = False


@dataclass(frozen=True)
class Menu:
    placeholder: str
    address: Address
    options: Sequence[Option]
    several: bool = False


@dataclass(frozen=True)
class Field:
    name: str
    text: str
    inline: bool = False


@dataclass(frozen=True)
class Ping:
    """A call for whoever must act next. No other mention notifies anyone."""

    users: Sequence[int]
    text: str
    roles: Sequence[int] = ()
    misses_gms: bool = False
    """It is for the GMs, and some of them cannot be mentioned."""


@dataclass(frozen=True)
class Card:
    """`lines` and the fields' texts are markdown, so users' words go in through `escape`.

    Everything else is plain text. Empty lines and empty fields are left out.
    """

    title: str
    lines: Sequence[str] = ()
    who: str = ""
    tone: Tone = Tone.PLAIN
    fields: Sequence[Field] = ()
    footer: str = ""
    controls: Sequence[Button | Menu] = ()
    files: dict[str, bytes] = field(default_factory=dict)
    private: bool | None = None
    """None leaves it to `Exchange.private`. A result's card follows its audience."""
    ping: Ping | None = None
    portrait: str = ""
    """The address of a small picture, which Discord fetches."""
    shows: Key | None = None
    """The pending document whose card this is. Once posted in the open, it is kept current."""
    below: Sequence["Card"] = ()
    """Cards that share its message. Only the reply path sets this."""

    def but(self, **changes: Any) -> Self:
        return replace(self, **changes)

    def with_controls(self, *controls: Button | Menu | None) -> Self:
        return self.but(controls=(*self.controls, *filter(None, controls)))

    def without_gm_buttons(self) -> Self:
        kept = [one for one in self.controls if not (isinstance(one, Button) and one.for_gm)]
        return self.but(controls=kept)


@dataclass(frozen=True)
class Box:
    """One input of a form: text, or a menu if it has options."""

    key: str
    label: str
    text: str = ""
    hint: str = ""
    long: bool = False
    required: bool = False
    options: Sequence[Option] = ()


@dataclass(frozen=True)
class Form:
    title: str
    address: Address
    boxes: Sequence[Box]


class Saved(tuple[Document, ...]):
    """The documents that were stored with a result."""

    def of(self, model: type[D]) -> D | None:
        return next((one for one in reversed(self) if isinstance(one, model)), None)
