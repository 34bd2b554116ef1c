"""Adding and editing characters: the history and the announcement of gains, in one place."""

from collections.abc import AsyncIterator, Callable
from typing import Any, Literal

from bot.cogs.sheets import cards, hooks
from bot.core.cards.card import Card
from bot.core.table import Table
from bot.store.history import Audience
from rules import character as characters
from rules import names
from rules.character import Character, Seat, SheetChanged
from rules.errors import RuleError
from rules.model import Change


def owner_of_new(table: Table[Any, Any], player: int | None) -> int | None:
    """A GM's new character is hidden, unless they name a player for it."""
    if player not in {None, table.user}:
        table.require_gm("make a character for someone else")
    return player if table.is_gm else table.user


async def add(table: Table[Any, Any], name: str, sheet: Any, owner: int | None) -> Character[Any]:
    name = characters.free_name(name, await table.roster())
    characters.check_room(len(await table.documents.roster()), for_gm=table.is_gm)
    new = table.game.character(name=name, owner=owner, game=table.game.system, sheet=sheet)
    character = await table.save(new)
    seat = Seat(id=owner or table.user, character=character.id)
    await table.record(SheetChanged(name=name, how="created"), seat, about=character)
    return character


def arrival(table: Table[Any, Any], character: Character[Any]) -> Card | None:
    if character.hidden or not table.house_rules.announce_edits:
        return None
    return cards.sheet_changed(SheetChanged(name=character.name, how="created")).but(private=False)


async def sheet_card(table: Table[Any, Any], character: Character[Any], page: int = 1) -> Card:
    return cards.sheet(await hooks.pages(character.sheet, table, character), character, page)


def differences(
    table: Table[Any, Any], before: Character[Any], after: Character[Any]
) -> tuple[Change, ...]:
    # Names are public, so a new one is announced like a gain.
    renamed = Change(label="Name", before=before.name, after=after.name, gain=True)
    return (renamed,) * (before.name != after.name) + table.game.compare(before.sheet, after.sheet)


async def edit(
    table: Table[Any, Any],
    before: Character[Any],
    after: Character[Any],
    how: Literal["edited", "imported"] = "edited",
    *,
    announce: bool = True,
) -> list[Card]:
    """Store an edit. Returns a private card, a public one or both, and then any aftermath."""
    if names.key(after.name) != names.key(before.name):
        others = [entry for entry in await table.roster() if entry.id != before.id]
        characters.free_name(after.name, others)
    changes = differences(table, before, after)
    if not changes:
        raise RuleError(f"{before.name}'s sheet already says that.")
    announce = announce and table.house_rules.announce_edits and not before.hidden
    was, now = (one.but(sheet=hooks.in_plain_sight(one.sheet)) for one in (before, after))
    gains = tuple(change for change in differences(table, was, now) if change.gain and announce)
    result = SheetChanged(name=after.name, how=how, changes=changes)
    private = gains != changes
    await hooks.edited(after.sheet, table, before)
    await table.record(result, after, about=before, audience=Audience(private, before.owner))
    own = cards.sheet_changed(result).but(private=True)
    public = cards.sheet_changed(result.but(changes=gains)).but(private=False)
    return (
        [own] * private + [public] * bool(gains) + await hooks.aftermath(after.sheet, table, before)
    )


async def rework_all(table: Table[Any, Any], rework: Callable[[Any], Any]) -> tuple[Change, ...]:
    """Change every sheet in the campaign. Only the players' characters are reported."""
    reported: list[Change] = []

    async def reworked() -> AsyncIterator[Character[Any]]:
        async for character in table.documents.each(table.game.character):
            if (sheet := rework(character.sheet)) != character.sheet:
                changes = () if character.hidden else table.game.compare(character.sheet, sheet)
                reported.extend(one.but(label=f"{character.name}: {one.label}") for one in changes)
                yield character.but(sheet=sheet)

    await table.documents.save_each(reworked())
    return tuple(reported)


async def guide_card(table: Table[Any, Any], id_: int) -> Card:
    character = await table.character_by_id(id_)
    [preview, *_] = await hooks.pages(character.sheet, table, character)
    return cards.guide(preview, character, table.game)
