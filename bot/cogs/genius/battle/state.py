"""Loading a channel's fight, storing a change to it, and showing what came of that."""

from collections.abc import Iterable
from dataclasses import dataclass, field, replace
from functools import partial
from typing import Literal

from discord import Interaction
from discord.app_commands import Namespace, Transform

from bot.cogs.genius.battle import board as board_cards
from bot.cogs.genius.conditions import menus
from bot.cogs.genius.table import TABLES, GeniusTable
from bot.core import boards, suggest
from bot.core.answers import Answer
from bot.core.cards import notices
from bot.core.cards.card import Card, Ping
from bot.core.click import Click, StaleError
from bot.core.exchange import reply
from bot.store.documents import Documents
from rules.campaign import Campaign
from rules.errors import RuleError
from rules.genius.battle import advice, turns
from rules.genius.battle.battlefield import Battlefield, Fighter
from rules.genius.battle.combatants import Battle
from rules.genius.battle.secondary import Tick
from rules.genius.battle.turns import Advance
from rules.genius.house_rules import GeniusRules
from rules.genius.sheet.genius import Genius
from rules.model import Result

SideName = Literal["allies", "enemies"]


@dataclass
class FollowUp:
    """What a change set off: perhaps a tick and a new turn, perhaps someone's cue to act."""

    fight: Battlefield
    cards: list[Card] = field(default_factory=list)
    new_turn: bool = False
    ping: Ping | None = None
    aside: Card | None = None
    """For a GM, when a hidden row's place has come."""

    def after(
        self, *first: Card | None, last: Card | None = None, new_board: bool = False
    ) -> Answer:
        """With no card of its own, the board is the answer."""

        async def show(interaction: Interaction) -> None:
            board = None
            if self.new_turn or new_board:
                board = partial(boards.post, interaction, self.ping)
            elif self.ping or not any(first):
                board = partial(boards.redraw, interaction, self.ping)
            await reply(interaction, *first, *self.cards, board, last, self.aside)

        return show


async def load(table: GeniusTable, click: Click | None = None) -> Battlefield:
    battle = await (
        table.clicked(Battle, click) if click else table.documents.get(Battle, table.channel)
    )
    if battle:
        fight = await _with_cast(table.documents, battle, table.house_rules)
        return replace(fight, for_gm=table.is_gm)
    remedy = "The GM starts one with /battle start."
    if await stranded(table):
        remedy = "One has lost its channel: /battle show brings it here, and /battle end ends it."
    raise RuleError(f"There is no battle in this channel. {remedy}")


class NotInBattleError(RuleError):
    """The caller has nobody in the order. The refusal has Join."""


async def load_turn(table: GeniusTable, stamp: str) -> Battlefield:
    """For a control that lasts through any change within the turn of that stamp."""
    fight = await load(table)
    if menus.stamp(fight.battle) != stamp:
        raise StaleError
    return fight


async def load_if_any(table: GeniusTable) -> Battlefield | None:
    return await load(table) if await table.documents.get(Battle, table.channel) else None


async def stranded(table: GeniusTable) -> list[Battle]:
    """For a GM in a channel with no battle: the battles that have no channel."""
    if not table.is_gm or await table.documents.get(Battle, table.channel):
        return []
    return [one for one in await table.documents.all(Battle) if one.is_stranded]


async def store(table: GeniusTable, before: Battlefield, after: Battlefield) -> FollowUp:
    """Save a change to the battle, and go on from it."""
    return await carry_out(table, turns.go_on(before, after, table.clock, table.dice))


async def record(table: GeniusTable, before: Battlefield, after: Battle, result: Result) -> Answer:
    """Record a change to the battle, go on from it, and answer with its card."""
    card = await table.record(result)
    return (await store(table, before, before.now(after))).after(card)


async def arrive(
    table: GeniusTable, before: Battlefield, after: Battlefield, *cards: Card
) -> Answer:
    """Save the battle with its newcomers, and answer with their cards and any advice."""
    follow_up = await store(table, before, after)
    return follow_up.after(*cards, advice_for(table, before, follow_up.fight))


async def carry_out(table: GeniusTable, advance: Advance) -> FollowUp:
    fight = advance.fight.now(await table.save(advance.fight.battle))
    cards = [
        # The new board shows both sides, so a tick need not.
        card.but(fields=()) if isinstance(event.result, Tick) else card
        for event in advance.events
        for card in await table.apply([event])
    ]
    await table.apply(advance.sheets)
    ping = _ping_for(table, fight, fight.up) if advance.called and fight.up else None
    aside = board_cards.hidden_turn(fight, advance.lurkers)
    return FollowUp(fight, cards, advance.new_turn, ping, aside)


def advice_for(table: GeniusTable, before: Battlefield, after: Battlefield) -> Card | None:
    tips = advice.fresh(before, after) if table.is_gm else []
    return notices.note("Advice for the GM", *tips) if tips else None


def clicked_row(fighters: Iterable[Fighter], row: int) -> Fighter:
    """Return the one that a control names, if they are still among these."""
    for one in fighters:
        if one.row.id == row:
            return one
    raise StaleError


def require_control(table: GeniusTable, fighter: Fighter) -> None:
    if fighter.row.hidden and not table.is_gm:
        raise RuleError("The battle is waiting for the GM.")
    if not table.is_gm and table.user not in fighter.players:
        raise RuleError(f"{fighter.row.name} is not yours. Ask their player or the GM.")


def _ping_for(table: GeniusTable, fight: Battlefield, up: Fighter) -> Ping | None:
    """Whoever has just acted needs no telling."""
    if table.user in up.players or (up.owner is None and table.is_gm):
        return None
    call = f"{fight.group_name(up.row)} is up."
    return Ping(up.players, call) if up.players else table.ping_gms(call)


async def _with_cast(documents: Documents, battle: Battle, rules: GeniusRules) -> Battlefield:
    fight = Battlefield(battle, await documents.several(Genius, battle.cast), rules)
    return await with_payers(documents, fight)


async def with_payers(documents: Documents, fight: Battlefield) -> Battlefield:
    """Add the sheets of those who pay for healing that goes on."""
    if not (absent := fight.payers - fight.cast.keys()):
        return fight
    return fight.now(fight.battle, *(await documents.several(Genius, absent)).values())


async def draw_board(documents: Documents, campaign: Campaign, channel: int) -> Card | None:
    battle, rules = await documents.get(Battle, channel), GeniusRules(**campaign.house_rules)
    return board_cards.board(await _with_cast(documents, battle, rules)) if battle else None


async def _everyone(table: GeniusTable, _: Namespace) -> Iterable[str]:
    return (one.row.name for one in (await load(table)).known)


async def _own(table: GeniusTable, _: Namespace) -> Iterable[str]:
    fighters = (await load(table)).known
    return (one.row.name for one in fighters if table.is_gm or table.user in one.players)


Combatant = Transform[str, suggest.from_table(_everyone, TABLES)]
OwnCombatant = Transform[str, suggest.from_table(_own, TABLES)]
