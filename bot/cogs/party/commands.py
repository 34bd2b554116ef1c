"""/party"""

from discord.ext.commands import Cog

from bot.cogs.party import cards
from bot.cogs.party.cards import NumberedWait
from bot.core import boards, everyone, waiting
from bot.core.answers import Answer, InPlace
from bot.core.cards.card import Card, Field
from bot.core.cards.notices import Page
from bot.core.click import Click
from bot.core.table import AnyTable
from bot.core.tables import ANY_GAME
from rules.errors import RuleError

A_PAGE = 10
"""Characters, and then as many things that are waiting."""


class PartyCommands(Cog):
    @ANY_GAME.command(write=False, private=True)
    async def party(self, table: AnyTable) -> Answer:
        """Show the party, and everything that is waiting for someone"""
        return await _party(table, 1)

    @ANY_GAME.control(cards.PAGE, write=False, private=True)
    async def turn_page(self, table: AnyTable, click: Click, page: int) -> Answer:
        return InPlace(await _party(table, page))

    @ANY_GAME.control(cards.OPEN, write=False)
    async def open_(self, table: AnyTable, click: Click, part: int, kind: str) -> Answer:
        document = await table.documents.at((kind, click.id))
        waits = await waiting.of(table, document) if document and document.is_waiting else []
        wait = next((one for one in waits if one.part == part and one.concerns(table)), None)
        if document is None or wait is None:
            raise RuleError("That is no longer waiting for you. /party shows what is.")
        if wait.card:
            card = await wait.live_card(table)
            # Nobody can tell whether this channel could see where it began.
            return card.but(private=True) if wait.gate is None else card
        return boards.post if document.id == table.channel else cards.fight_elsewhere(document)


async def left_over(table: AnyTable) -> Card | None:
    """For the caller alone, since some of it may be secret."""
    await table.settle()
    waits = await _in_order(table)
    return cards.left_over(waits[:A_PAGE], len(waits)) if waits else None


async def _party(table: AnyTable, number: int) -> Card:
    listed, waits = await everyone.party(table), await _in_order(table)
    listed.sort(key=lambda one: table.user not in one.players)
    page = Page.of(range(max(len(listed), len(waits))), number, A_PAGE)
    stretch = slice((page.number - 1) * A_PAGE, page.number * A_PAGE)
    shown = await table.documents.several(table.game.character, [c.id for c in listed[stretch]])
    members = [Field(one.name, table.plugin.glance(table, one)) for one in shown.values()]
    buttons = [
        cards.button(numbered, urgent=numbered.wait.is_on_caller(table))
        for numbered in waits[stretch]
        if numbered.wait.concerns(table)
    ]
    return cards.party(members, waits[stretch], buttons, page)


async def _in_order(table: AnyTable) -> list[NumberedWait]:
    """What waits on the caller comes first."""
    known = await waiting.known(table)
    known.sort(key=lambda one: (not one[1].is_on_caller(table), cards.on_whom(one[1])))
    return [
        NumberedWait(number, document, wait) for number, (document, wait) in enumerate(known, 1)
    ]
