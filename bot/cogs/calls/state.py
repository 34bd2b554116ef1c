"""A call as it stands, and rolling for those whom it names."""

from collections.abc import Collection, Sequence
from typing import Any

from bot.cogs.calls import cards
from bot.cogs.calls.cards import Rolls
from bot.core import everyone, places
from bot.core.cards.card import Card
from bot.core.plugin import CalledRolls
from bot.core.secret_options import RollSecrecy
from bot.core.table import AnyTable
from bot.store import history
from bot.store.history import Viewer
from rules.calls import Call
from rules.character import Character, Listed
from rules.contests import Rival
from rules.errors import RuleError

AnyRival = Rival[Any] | None


def rules_of(table: AnyTable) -> CalledRolls:
    if table.plugin.calls is None:
        raise RuleError(f"{table.game.title} does not support /call.")
    return table.plugin.calls


async def rival_of(table: AnyTable, call: Call) -> AnyRival:
    if not call.versus:
        return None
    opponent = call.opponent and await table.documents.get(table.game.character, call.opponent)
    return Rival(call.versus, opponent or None, call.foe)


def sift(
    table: AnyTable, cast: Sequence[Character[Any]], pool: str, rival: AnyRival
) -> tuple[list[Character[Any]], list[RuleError]]:
    """Those who can roll the pool, and why the others cannot. It throws no real dice."""
    able, refusals = [], []
    for character in cast:
        try:
            rules_of(table).roll(character, pool, rival, table.house_rules, lambda sides: 1)
        except RuleError as refusal:
            refusals.append(refusal)
        else:
            able.append(character)
    return able, refusals


async def roll(
    table: AnyTable,
    character: Character[Any],
    pool: str,
    rival: AnyRival,
    secret: RollSecrecy | None,
) -> Card:
    record = rules_of(table).roll(character, pool, rival, table.house_rules, table.dice)
    result = record.result
    if secret:
        reader = None if secret == "blind" else character.owner
        result = result.but(audience=result.audience.only(reader))
    return await table.record(result, *record.changed)


async def seen_by(table: AnyTable, call: Call, viewer: Viewer) -> tuple[str, Rolls]:
    """The call's comment, and its rolls."""
    viewer = Viewer(viewer.user, viewer.is_gm, [*viewer.channels, call.visible_in])
    numbers = [call.entry, *(one.entry for one in call.responses)]
    entries = await history.numbered(table.db, table.campaign.id, viewer, numbers)
    shown = {number: table.plugins.card_for(one.result) for number, one in entries.items()}
    note = entries[call.entry].result.note if call.entry in entries else ""
    return note, [(one.name, shown.get(one.entry)) for one in call.responses]


async def awaited(table: AnyTable, call: Call) -> list[Listed]:
    return [one for one in await everyone.party(table) if one.id in call.awaiting]


async def card_seen_from(table: AnyTable, call: Call, channels: Collection[int]) -> Card:
    """Return the call's card, with only the rolls that were made openly in those channels."""
    note, rolls = await seen_by(table, call, Viewer.anyone(channels))
    waiting_for = [one.name for one in await awaited(table, call)]
    return cards.live(call, note, rolls, waiting_for, rules_of(table).boosts).but(shows=call.key)


async def live_card(call: Call, cast: object, table: AnyTable) -> Card:
    """Return a card that is fit for any channel in sight of where the call began."""
    guild = table.interaction.guild
    return await card_seen_from(table, call, places.channels_open_to_all(guild) if guild else ())
