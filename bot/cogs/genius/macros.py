"""/macro: a person's saved pools."""

from collections.abc import Iterable
from dataclasses import replace

from discord.app_commands import Namespace, Transform
from discord.ext.commands import GroupCog

from bot.cogs.genius.dice import typed_pools
from bot.cogs.genius.dice.suggestions import OwnPool
from bot.cogs.genius.dice.typed_pools import macros_of
from bot.core import suggest
from bot.core.answers import Answer, InPlace
from bot.core.cards import notices
from bot.core.cards.card import Card, Tone, to
from bot.core.cards.notices import Page
from bot.core.cards.text import escape
from bot.core.click import Click
from bot.core.help import Usage
from bot.core.options import NewName
from bot.core.plugin import Feature
from bot.core.table import AnyTable
from bot.core.tables import ANY_GAME
from rules.genius.acting import rolls
from rules.genius.macros import Macros

PAGE = "macro.page"
DELETE = "macro.delete"

LISTED_A_PAGE = 10


def _saved_card(name: str, pool: str) -> Card:
    use = f"Use it alone or inside a pool, as in `/roll {name}+1`."
    return Card(title="Macro saved", tone=Tone.GOOD, lines=[_line(name, pool), use])


def _list_card(macros: Macros, number: int) -> Card:
    page = Page.of(sorted(macros.pools.items()), number, LISTED_A_PAGE)
    return Card(
        title=f"Your macros{page.suffix}",
        lines=[_line(*macro) for macro in page.items] or ["None yet: try `/macro save`."],
        controls=page.buttons(lambda other: to(PAGE, None, other)),
    )


def _delete_question(macros: Macros, name: str) -> Card:
    question = Card(title="Delete this macro?", lines=[_line(name, macros.pools[name])])
    return notices.confirmation(question, to(DELETE, macros, list(macros.pools).index(name)))


def _line(name: str, pool: str) -> str:
    return f"**{escape(name)}** = {escape(pool)}"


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
        return _saved_card(saved, macros.pools[saved])

    @ANY_GAME.command("list", write=False, private=True)
    async def list_(self, table: AnyTable) -> Answer:
        """List your macros"""
        macros = await macros_of(table)
        return _list_card(macros, 1)

    @ANY_GAME.control(PAGE, write=False, private=True)
    async def turn_page(self, table: AnyTable, click: Click, page: int) -> Answer:
        macros = await macros_of(table)
        return InPlace(_list_card(macros, page))

    @ANY_GAME.command(write=False, private=True)
    async def delete(self, table: AnyTable, name: MacroName) -> Answer:
        """Delete one of your macros

        Args:
            name: Its name
        """
        macros = await macros_of(table)
        return _delete_question(macros, macros.find(name))

    @ANY_GAME.control(DELETE, private=True)
    async def confirm_delete(self, table: AnyTable, click: Click, index: int) -> Answer:
        macros = await table.clicked(Macros, replace(click, id=table.user))
        name = list(macros.pools)[index]
        await table.save(macros.without(name))
        return InPlace(notices.note("Macro deleted", f"{name} is gone."))


USAGE = (
    Usage(
        "macro",
        ["/macro save name:zap pool:dex+firearms 9again", "/roll pool:zap+2"],
        words="shortcut, alias, saved roll, favorite, preset, snippet, hotkey, custom roll",
    ),
    Usage(
        "macro save",
        ["/macro save name:zap pool:dex+firearms 9again", "/roll pool:zap+2"],
        tip="Roll it by its name, alone or as part of a pool.",
        words=(
            "remember a pool, save a roll, quick roll, reuse a roll, frequent roll, save a pool, "
            "new shortcut"
        ),
    ),
    Usage("macro list", ["/macro list"], words="list shortcuts, saved rolls"),
    Usage(
        "macro delete", ["/macro delete name:zap"], words="delete a shortcut, forget a saved roll"
    ),
)


FEATURE = Feature(cogs=[MacroCommands], documents=[Macros], usage=USAGE)
