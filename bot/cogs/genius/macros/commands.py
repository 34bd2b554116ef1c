"""/macro"""

from collections.abc import Iterable
from dataclasses import replace
from typing import Any

from discord import Interaction
from discord.app_commands import Namespace, Transform
from discord.ext.commands import GroupCog

from bot.cogs.genius.dice import typed_pools
from bot.cogs.genius.dice.suggestions import OwnPool
from bot.cogs.genius.dice.typed_pools import macros_of
from bot.cogs.genius.macros import cards
from bot.core import suggest
from bot.core.cards import notices
from bot.core.click import Click
from bot.core.exchange import reply, update
from bot.core.handlers import command, control
from bot.core.options import NewName
from bot.core.table import Table
from bot.core.tables import ANY_GAME
from rules.genius.dice import rolls
from rules.genius.macros import Macros


async def _macro_names(table: Table[Any, Any], _: Namespace) -> Iterable[str]:
    return (await macros_of(table)).pools


MacroName = Transform[str, suggest.from_table(_macro_names)]


class MacroCommands(GroupCog, name="macro", description="Your saved pools in this campaign"):
    @command(private=True)
    async def save(self, interaction: Interaction, name: NewName, pool: OwnPool) -> None:
        """Save a pool under a name. It follows your sheet as that changes

        Args:
            name: A word of your own, to use alone or inside a pool
            pool: Anything that /roll takes
        """
        async with ANY_GAME.as_player(interaction) as table:
            roller = await typed_pools.entrant(table, pool, None)
            rolls.dice_of(roller, None, typed_pools.rules_of(table))
            sheet = roller.genius.sheet if roller.genius else None
            macros = await table.save((await macros_of(table)).saving(name, pool, sheet))
        saved = macros.find(name)
        await reply(interaction, cards.saved(saved, macros.pools[saved]))

    @command("list", private=True)
    async def list_(self, interaction: Interaction) -> None:
        """Your macros"""
        async with ANY_GAME.as_player(interaction, write=False) as table:
            macros = await macros_of(table)
        await reply(interaction, cards.listed(macros, 1))

    @control(cards.PAGE, private=True)
    async def turn_page(self, interaction: Interaction, click: Click) -> None:
        async with ANY_GAME.as_player(interaction, write=False) as table:
            macros = await macros_of(table)
        await update(interaction, cards.listed(macros, int(click.argument)))

    @command(private=True)
    async def delete(self, interaction: Interaction, name: MacroName) -> None:
        """Delete one of your macros

        Args:
            name: Which
        """
        async with ANY_GAME.as_player(interaction, write=False) as table:
            macros = await macros_of(table)
        await reply(interaction, cards.confirm_delete(macros, macros.find(name)))

    @control(cards.DELETE, private=True)
    async def confirm_delete(self, interaction: Interaction, click: Click) -> None:
        async with ANY_GAME.as_player(interaction) as table:
            macros = await table.clicked(Macros, replace(click, id=table.user))
            name = list(macros.pools)[int(click.argument)]
            await table.save(macros.without(name))
        await update(interaction, notices.note("Macro deleted", f"{name} is gone."))
