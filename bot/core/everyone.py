"""The party, and doing one thing to each character in a list such as `character:all`."""

from collections.abc import Callable, Iterable, Sequence
from dataclasses import dataclass, field
from typing import Any, TypeVar

from bot.core.cards.card import Card, Field, Ping
from bot.core.cards.text import escape
from bot.core.table import AnyTable, Table
from rules import names, naming
from rules.character import Character, Listed
from rules.consequences import Update
from rules.errors import RuleError

C = TypeVar("C", bound=Character[Any])

Rule = Callable[[C], Iterable[Update]]


async def party(table: AnyTable) -> list[Listed]:
    """Return the players' characters who have not retired."""
    return [one for one in await table.documents.roster(only_players=True) if one.in_party]


async def named(table: AnyTable, typed: str) -> list[Listed]:
    """Return the characters that a `character` option lists. Only a GM can type `all`."""
    typed, candidates = await table.spelt_out(typed), await table.candidates()
    if not table.is_gm and naming.means_party(typed, candidates):
        if names.matches(typed, candidates, lambda one: one.name):
            return [naming.one(typed, candidates)]
        table.require_gm("do that to the whole party")
    return [chosen.value for chosen in naming.several(typed, candidates)]


async def is_several(table: AnyTable, typed: str | None) -> bool:
    """Whether a `character` option is `all` or a list, and not a single name."""
    if typed is None:
        return False
    return len(await named(table, typed)) > 1 or await _is_party(table, typed)


async def _is_party(table: AnyTable, typed: str) -> bool:
    return table.is_gm and naming.means_party(typed, await table.candidates())


async def do(table: Table[C, Any], typed: str | None, title: str, rule: Rule[C]) -> list[Card]:
    """Apply a rule to each character that an option names. The title is for `all`."""
    if typed is None:
        return await table.apply(rule(await table.character()))
    ids = [one.id for one in await named(table, typed)]
    if await _is_party(table, typed):
        return await do_to_each(table, ids, title, rule)
    if len(ids) > 1:
        return await do_to_each(table, ids, "", rule)
    return await table.apply(rule(await table.character_by_id(ids[0])))


async def do_to_each(
    table: Table[C, Any], ids: Sequence[int], title: str, rule: Rule[C]
) -> list[Card]:
    """One card for all, and another for what is private. Whom the rule refuses is left out."""
    outcomes = Outcomes()
    for id_ in ids:
        character = await table.character_by_id(id_)
        try:
            updates = list(rule(character))
        except RuleError as refusal:
            outcomes.refuse(str(refusal), of_npc=character.hidden)
        else:
            outcomes.add(character.public_name, await table.apply(updates))
    return outcomes.merged(table, title)


@dataclass
class Outcomes:
    """What came of one rule for each of several people."""

    shown: list[tuple[str, Card]] = field(default_factory=list)
    refusals: list[str] = field(default_factory=list)
    npc_refusals: list[str] = field(default_factory=list)

    def add(self, name: str, cards: Iterable[Card]) -> None:
        self.shown += ((name, card) for card in cards)

    def refuse(self, reason: str, *, of_npc: bool) -> None:
        (self.npc_refusals if of_npc else self.refusals).append(reason)

    def merged(self, table: AnyTable, title: str) -> list[Card]:
        if not self.shown:
            raise refused_for_all([*self.refusals, *self.npc_refusals])
        public = [(name, card) for name, card in self.shown if not card.private]
        groups = public, [(name, card) for name, card in self.shown if card.private]
        first, *others = [together(title, one).but(footer=table.footer) for one in groups if one]
        if self.npc_refusals:
            others.append(
                Card(title="For the GM", fields=[left_out(self.npc_refusals)], private=True)
            )
        return [first.but(fields=[*first.fields, left_out(self.refusals)]), *others]


def together(title: str, shown: Sequence[tuple[str, Card]]) -> Card:
    """Cards by their characters' names, as one. What their buttons were for waits in /party."""
    cards = [card for _, card in shown]
    if len(cards) == 1 and not title:
        return cards[0]
    called = [user for card in cards if card.ping for user in card.ping.users]
    fields = [as_field(name, card) for name, card in shown]
    if len(cards) > 1 and len({card.title for card in cards}) == 1:
        fields = [Field(name, one.text) for (name, _), one in zip(shown, fields, strict=True)]
        title = title or cards[0].title
    title = title or names.listing(dict.fromkeys(name for name, _ in shown), "and")
    return Card(
        title=title,
        tone=cards[0].tone,
        fields=fields,
        private=cards[0].private,
        ping=Ping(called, "") if called else None,
    )


def as_field(name: str, card: Card) -> Field:
    lines = filter(None, [*card.lines, *(one.text for one in card.fields)])
    joint = " · " if ":" in card.title else ": "
    return Field(f"{name}{joint}{card.title}", "\n".join(lines) or escape(card.title))


def left_out(refusals: Iterable[str]) -> Field:
    return Field("Left out", "\n".join(map(escape, dict.fromkeys(refusals))))


def refused_for_all(refusals: Sequence[str]) -> RuleError:
    first_few = list(dict.fromkeys(refusals))[:3]
    return RuleError(" ".join(first_few) or "No player has a character yet.")
