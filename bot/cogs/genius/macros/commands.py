"""/macro"""

from collections.abc import Iterable
from dataclasses import replace

from discord.app_commands import Namespace, Transform
from discord.ext.commands import GroupCog

from bot.cogs.genius.dice import typed_pools
from bot.cogs.genius.dice.suggestions import OwnPool
from bot.cogs.genius.dice.typed_pools import macros_of
from bot.cogs.genius.macros import cards
from bot.core import suggest
from bot.core.answers import Answer, InPlace
from bot.core.cards import notices
from bot.core.click import Click
from bot.core.options import NewName
from bot.core.table import AnyTable
from bot.core.tables import ANY_GAME
from rules.genius.acting import rolls
from rules.genius.macros import Macros


async def _macro_names(table: AnyTable, _: Namespace) -> Iterable[str]:
    return (await macros_of(table)).pools


MacroName = Transform[str, suggest.from_table(_macro_names)]


class MacroCommands(GroupCog, name="macro", description="Your saved pools in this campaign"):
    @ANY_GAME.command(private=True)
    async def save(self, table: AnyTable, name: NewName, pool: OwnPool) -> Answer:
        """Save a pool under a name. It follows your sheet as that changes

        Args:
            name: A word of your own, to use alone or inside a pool
            pool: Anything that /roll takes
        """
        roller, rival = await typed_pools.sides(table, pool)
        rolls.dice_of(roller, rival, typed_pools.rules_of(table))
        macros = await table.save((await macros_of(table)).saving(name, pool, roller.genius))
        saved = macros.find(name)
        return cards.saved(saved, macros.pools[saved])

    @ANY_GAME.command("list", write=False, private=True)
    async def list_(self, table: AnyTable) -> Answer:
        """List your macros"""
        macros = await macros_of(table)
        return cards.listed(macros, 1)

    @ANY_GAME.control(cards.PAGE, write=False, private=True)
    async def turn_page(self, table: AnyTable, click: Click, page: int) -> Answer:
        macros = await macros_of(table)
        return InPlace(cards.listed(macros, page))

    @ANY_GAME.command(write=False, private=True)
    async def delete(self, table: AnyTable, name: MacroName) -> Answer:
        """Delete one of your macros

        Args:
            name: Its name
        """
        macros = await macros_of(table)
        return cards.confirm_delete(macros, macros.find(name))

    @ANY_GAME.control(cards.DELETE, private=True)
    async def confirm_delete(self, table: AnyTable, click: Click, index: int) -> Answer:
        macros = await table.clicked(Macros, replace(click, id=table.user))
        name = list(macros.pools)[index]
        await table.save(macros.without(name))
        return InPlace(notices.note("Macro deleted", f"{name} is gone."))
