"""A call as it stands, and rolling for those whom it names."""

from collections.abc import Sequence
from typing import Any

from bot.cogs.calls import cards
from bot.cogs.calls.cards import Rolls
from bot.core import everyone
from bot.core.cards.card import Card
from bot.core.plugin import CalledRolls
from bot.core.table import AnyTable
from bot.core.waiting import Wait
from bot.store import history
from bot.store.history import Viewer
from rules.calls import Call
from rules.character import Character, Listed
from rules.errors import RuleError
from rules.secrecy import EVERYONE


def rules_of(table: AnyTable) -> CalledRolls:
    if table.plugin.calls is None:
        raise RuleError(f"{table.game.title} does not support /call.")
    return table.plugin.calls


def sift(
    table: AnyTable, cast: Sequence[Character[Any]], pool: str
) -> tuple[list[Character[Any]], list[RuleError]]:
    """Those who can roll the pool, and why the others cannot. It throws no real dice."""
    able, refusals = [], []
    for character in cast:
        try:
            rules_of(table).roll(character, pool, table.house_rules, lambda sides: 1)
        except RuleError as refusal:
            refusals.append(refusal)
        else:
            able.append(character)
    return able, refusals


async def roll(
    table: AnyTable, character: Character[Any], pool: str, *, secret: bool, blind: bool
) -> Card:
    told = rules_of(table).roll(character, pool, table.house_rules, table.dice)
    result = told.result
    if secret or blind:
        result = result.but(audience=result.audience.only(None if blind else character.owner))
    return await table.record(result, *told.changed)


async def seen_by(table: AnyTable, call: Call, viewer: Viewer) -> tuple[str, Rolls]:
    """The call's comment, and its rolls."""
    viewer = Viewer(viewer.user, viewer.is_gm, [*viewer.channels, call.gate])
    numbers = [call.entry, *(one.entry for one in call.responses)]
    entries = await history.numbered(table.db, table.campaign.id, viewer, numbers)
    shown = {number: table.plugins.card_for(one.result) for number, one in entries.items()}
    note = entries[call.entry].result.note if call.entry in entries else ""
    return note, [(one.name, shown.get(one.entry)) for one in call.responses]


async def awaited(table: AnyTable, call: Call) -> list[Listed]:
    return [one for one in await everyone.party(table) if one.id in call.awaiting]


async def live_card(table: AnyTable, call: Call) -> Card:
    """It holds only what everyone in the channel may see."""
    note, rolls = await seen_by(table, call, Viewer.anyone(table.open_channels))
    waiting_for = [one.name for one in await awaited(table, call)]
    return cards.live(call, note, rolls, waiting_for, rules_of(table).boosts)


async def waits(call: Call, table: AnyTable) -> list[Wait]:
    if not (cast := await awaited(table, call)):
        return []
    card = await live_card(table, call)
    return [Wait(f"call for {call.pool}", lambda: card, EVERYONE, on=cast, gate=call.gate)]
