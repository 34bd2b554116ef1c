"""Outside a battle, a condition that does something each turn waits to be told that one passed."""

from functools import partial
from zlib import crc32

from discord import ButtonStyle
from discord.ext.commands import Cog

from bot.cogs.genius.battle import state
from bot.cogs.genius.table import TABLES, GeniusTable, as_actor
from bot.core.answers import Answer
from bot.core.cards.card import Address, Button, Card, Saved, Tone
from bot.core.cards.text import escape
from bot.core.click import Click, StaleError
from bot.core.waiting import Wait
from rules import secrecy
from rules.genius.acting.affecting import Befell
from rules.genius.battle import conditions, recurrences
from rules.genius.battle.battlefield import Battlefield
from rules.genius.battle.combatants import Battle
from rules.genius.battle.targets import Target
from rules.genius.conditions.condition import Condition
from rules.genius.sheet.genius import Genius

ANOTHER_TURN = "condition.turn"
END_IT = "condition.end"


class RecurringControls(Cog):
    @TABLES.control(ANOTHER_TURN)
    async def another_turn(self, table: GeniusTable, click: Click, part: int, last: str) -> Answer:
        genius, one = await _clicked(table, click, part)
        if last != (one.last_turn or "-"):
            raise StaleError
        sheets = Battlefield(Battle(), {genius.id: genius}, table.house_rules, table.is_gm)
        sheets = await state.with_payers(table.documents, sheets)
        cards = await table.apply(recurrences.another_turn(sheets, genius.id, one, table.dice))
        now = await table.character_by_id(genius.id)
        for left in recurrences.waiting(now):
            if left.key == one.key:
                cards[0] = cards[0].but(controls=buttons(genius.id, left))
        return cards

    @TABLES.control(END_IT)
    async def end_it(self, table: GeniusTable, click: Click, part: int) -> Answer:
        genius, one = await _clicked(table, click, part)
        target = Target.of_sheet(as_actor(table, genius))
        return await table.apply([conditions.remove(target, one.name)])


async def waits(genius: Genius, _: GeniusTable) -> list[Wait]:
    return [
        Wait(
            what=f"another turn of {one.name}",
            card=partial(_card, genius, one),
            audience=secrecy.about(genius),
            whose=genius,
            part=_part(one),
        )
        for one in recurrences.waiting(genius)
    ]


def with_buttons(result: Befell, card: Card, saved: Saved) -> Card:
    """For what has just begun outside a battle, such as burning."""
    genius, new = saved.of(Genius), result.impacts[0].condition
    if not (genius and new):
        return card
    begun = (one for one in recurrences.waiting(genius) if one.key == new.key)
    return card.with_controls(*(button for one in begun for button in buttons(genius.id, one)))


def buttons(character: int, one: Condition) -> list[Button]:
    turn = Address(ANOTHER_TURN, character).carrying(_part(one), one.last_turn or "-")
    return [
        Button("Another turn", turn, ButtonStyle.primary),
        Button("End it", Address(END_IT, character).carrying(_part(one))),
    ]


def _card(genius: Genius, one: Condition) -> Card:
    return Card(
        title=one.name,
        who=genius.name,
        tone=Tone.WAITING,
        lines=[escape(str(one)), "No battle is counting turns, so say when one passes."],
        controls=buttons(genius.id, one),
    )


async def _clicked(table: GeniusTable, click: Click, part: int) -> tuple[Genius, Condition]:
    genius = await table.character_by_id(click.id)
    for one in recurrences.waiting(genius):
        if _part(one) == part:
            return genius, one
    raise StaleError


def _part(one: Condition) -> int:
    """Its name may be too long for a button's id."""
    return crc32(one.key.encode())
