"""Orphaning a wonder, its digging out, and what a death does to wonders."""

from collections.abc import Iterable

from discord import Interaction
from discord.ext.commands import Cog

from bot.cogs.genius.table import TABLES, GeniusTable, audience
from bot.cogs.genius.wonders import cards as wonder_cards
from bot.cogs.genius.wonders import orphan_cards as cards
from bot.cogs.genius.wonders.reach import OwnWonder, follow_wonders
from bot.core.cards.card import Card
from bot.core.click import Click
from bot.core.exchange import reply, update
from bot.core.handlers import command, control
from bot.core.options import OwnCharacter
from rules.errors import RuleError
from rules.genius.battle.combatants import Battle
from rules.genius.belongings import inventory
from rules.genius.belongings.items import Wonder
from rules.genius.character.sheet import Genius
from rules.genius.health.injury import Injury
from rules.genius.wonders import orphans


class Orphaning(Cog):
    @command(private=True)
    async def orphan(
        self, interaction: Interaction, wonder: OwnWonder, character: OwnCharacter | None = None
    ) -> None:
        """Make a wonder an orphan, or roll a turn of an orphan digging out of the body

        Args:
            wonder: Which
            character: Whose (default: your current character)
        """
        async with TABLES.as_player(interaction) as table:
            genius = await table.character(character)
            found = inventory.find(genius, Wonder, wonder)
            if found.orphan:
                shown = await _dig_by_hand(table, genius, [found])
                # Discord shows everyone the options behind a public answer.
                shown = [shown[0].but(private=True)] * found.concealed + shown
            else:
                shown = [cards.confirm_orphan(genius, found)]
        await reply(interaction, *shown)

    @control(cards.ORPHAN)
    async def confirm_orphan(self, interaction: Interaction, click: Click) -> None:
        async with TABLES.as_player(interaction) as table:
            before = await table.clicked_character(click)
            wonder = before.sheet.wonders[int(click.argument)]
            genius, result = orphans.orphan(before, wonder)
            genius = await table.save(genius)
            readers = audience(table, genius, concealed=wonder.concealed)
            await table.record(result, about=genius, audience=readers)
            await follow_wonders(table, before, genius)
        await update(interaction, cards.with_digging(wonder_cards.happened(result), genius))

    @control(cards.DIG)
    async def dig(self, interaction: Interaction, click: Click) -> None:
        async with TABLES.as_player(interaction) as table:
            genius = await table.clicked_character(click)
            shown = await _dig_by_hand(table, genius, diggers(genius))
        await reply(interaction, *shown)


def diggers(genius: Genius) -> list[Wonder]:
    return [wonder for wonder in genius.sheet.wonders if wonder.is_digging]


async def dig(
    table: GeniusTable, genius: Genius, wonders: Iterable[Wonder]
) -> tuple[Genius, list[Card]]:
    """One turn for each of these orphans. Returns the host as stored."""
    shown = []
    for wonder in wonders:
        genius, result = orphans.dig(genius, wonder, table.dice)
        await table.record(result, genius, about=genius)
        shown.append(cards.dug(result).but(private=genius.hidden))
        shown += await mourn_if_killed(table, genius, result.injury)
        genius = await table.documents.get(Genius, genius.id) or genius
    return genius, shown


async def mourn_if_killed(
    table: GeniusTable, victim: Genius | None, harm: Injury | None
) -> list[Card]:
    """Call this once any harm is recorded. `victim` is None for someone without a sheet."""
    return await mourn(table, victim) if victim and harm and harm.state == "dead" else []


async def mourn(table: GeniusTable, dead: Genius) -> list[Card]:
    """Bring a recorded death to every wonder that it touches. Returns what the caller may see."""
    shown = []
    async for holder in table.documents.each(Genius):
        after, result = orphans.bereave(holder, dead, table.dice)
        if not result.legacies:
            continue
        after = await table.save(after)
        await follow_wonders(table, holder, after)
        # Whose wonder it was would tell of a hidden maker's death.
        private = holder.hidden or dead.hidden or not result.for_players().legacies
        readers = audience(table, holder, concealed=private)
        await table.record(result, about=holder, audience=readers)
        if table.is_gm or not private:
            card = cards.bereaved(result if private else result.for_players())
            shown.append(cards.with_digging(card, after).but(private=private))
    return shown


async def _dig_by_hand(table: GeniusTable, genius: Genius, wonders: list[Wonder]) -> list[Card]:
    for battle in await table.documents.all(Battle):
        under_way = battle.turn and battle.is_running(table.channel, table.clock)
        in_it = any(row.sheet_id == genius.id for row in battle.rows)
        if under_way and in_it and wonders[0].is_digging:
            raise RuleError(f"{genius.name} is in a battle, where it digs by itself each turn.")
    genius, (*earlier, last) = await dig(table, genius, wonders)
    return [*earlier, cards.with_digging(last.but(controls=()), genius)]
