"""The whole party: who is in it, and `character:all`, which does one thing to each of them."""

from collections.abc import Callable, Iterable, Sequence
from typing import Any, TypeVar

from bot.core.cards.card import Card, Field, Ping
from bot.core.cards.text import escape
from bot.core.table import Table
from rules import character as characters
from rules import names
from rules.character import Character, Listed
from rules.consequences import Update
from rules.errors import RuleError

C = TypeVar("C", bound=Character[Any])

ALL = "all"

Deed = Callable[[C], Iterable[Update]]


async def party(table: Table[Any, Any]) -> list[Listed]:
    """Every player's character."""
    return await table.documents.roster(only_players=True)


async def is_meant(table: Table[Any, Any], typed: str | None) -> bool:
    """Whether a typed name means the whole party. A character who is really called All wins."""
    if typed is None or names.key(typed) != ALL:
        return False
    roster = await table.roster()
    if characters.namesake(typed, roster):
        return False
    if not table.is_gm and names.matches(typed, characters.labelled(roster)):
        return False
    table.require_gm("do that to the whole party")
    return True


async def do(table: Table[C, Any], typed: str | None, title: str, deed: Deed[C]) -> list[Card]:
    """Carry out a rule for the character that an option names, or for `all` under this title."""
    if await is_meant(table, typed):
        return await do_to_each(table, [one.id for one in await party(table)], title, deed)
    return await table.apply(deed(await table.character(typed)))


async def do_to_each(
    table: Table[C, Any], ids: Sequence[int], title: str, deed: Deed[C]
) -> list[Card]:
    """One card for all, and another for what is private. Whom the rule refuses is left out."""
    shown: list[tuple[str, Card]] = []
    refusals: list[str] = []
    for id_ in ids:
        character = await table.character_by_id(id_)
        try:
            effects = list(deed(character))
        except RuleError as refusal:
            refusals.append(str(refusal))
        else:
            shown += ((character.name, card) for card in await table.apply(effects))
    if len(refusals) == len(ids):
        raise refused_for_all(refusals)
    public = [(name, card) for name, card in shown if not card.private]
    groups = public, [(name, card) for name, card in shown if card.private]
    first, *others = [together(title, group).but(footer=table.footer) for group in groups if group]
    return [first.but(fields=[*first.fields, left_out(refusals)]), *others]


def together(title: str, shown: Sequence[tuple[str, Card]]) -> Card:
    """Cards by their characters' names, as one. What their buttons were for waits in /party."""
    cards = [card for _, card in shown]
    called = [user for card in cards if card.ping for user in card.ping.users]
    fields = [as_field(name, card) for name, card in shown]
    if len(cards) > 1 and len({card.title for card in cards}) == 1:
        fields = [Field(name, one.text) for (name, _), one in zip(shown, fields, strict=True)]
    return Card(
        title=title,
        tone=cards[0].tone,
        fields=fields,
        private=cards[0].private,
        ping=Ping(called, "") if called else None,
    )


def as_field(name: str, card: Card) -> Field:
    lines = filter(None, [*card.lines, *(field.text for field in card.fields)])
    joint = " · " if ":" in card.title else ": "
    return Field(f"{name}{joint}{card.title}", "\n".join(lines) or escape(card.title))


def left_out(refusals: Iterable[str]) -> Field:
    return Field("Left out", "\n".join(map(escape, dict.fromkeys(refusals))))


def refused_for_all(refusals: Sequence[str]) -> RuleError:
    first_few = list(dict.fromkeys(refusals))[:3]
    return RuleError(" ".join(first_few) or "No player has a character yet.")
