"""/condition"""

import re
from collections.abc import Callable, Iterable
from functools import partial

from discord import Interaction
from discord.app_commands import Namespace, Range, Transform
from discord.ext.commands import GroupCog

from bot.cogs.genius.battle import state
from bot.cogs.genius.battle.state import OwnCombatant
from bot.cogs.genius.table import TABLES, GeniusTable
from bot.core import everyone, suggest
from bot.core.answers import Answer
from bot.core.cards.card import Card
from bot.core.options import OwnOrAll
from bot.core.suggest import Suggested
from rules import limits, names
from rules.consequences import Record
from rules.genius.battle import bearers
from rules.genius.battle.bearers import Bearer
from rules.genius.battle.combatants import Battle
from rules.genius.conditions import spelling
from rules.genius.limits import CONDITION_DICE
from rules.genius.sheet.genius import Genius


async def _known(_: Interaction, typed: str) -> Iterable[str]:
    return suggest.containing(typed, spelling.OFFERED)


async def _spans(_: Interaction, typed: str) -> Iterable[str]:
    if number := re.match(r"\d{1,3}", typed):
        return [names.count(int(number[0]), "turn")]
    return suggest.containing(typed, ["1 turn", "2 turns", "3 turns", "scene", "day", "chapter"])


async def _traits(_: Interaction, typed: str) -> Iterable[str]:
    earlier, comma, last = typed.rpartition(",")
    start = f"{earlier}, " if comma else ""
    return (start + trait for trait in suggest.containing(last, spelling.TOUCHABLE))


async def _borne(table: GeniusTable, options: Namespace) -> Iterable[str]:
    bearer = await _bearer(table, options.character, options.target)
    return (one.name for one in bearer.conditions)


NewCondition = Transform[str, Suggested(_known, limits.NAME.most)]
BorneCondition = Transform[str, suggest.from_table(_borne, TABLES)]
Span = Transform[str, Suggested(_spans)]
Traits = Transform[str, Suggested(_traits)]
Dice = Range[int, -CONDITION_DICE.most, CONDITION_DICE.most]


class ConditionCommands(GroupCog, name="condition", description="Prone, stunned, or your own"):
    @TABLES.command()
    async def add(
        self,
        table: GeniusTable,
        name: NewCondition,
        dice: Dice = 0,
        lasts: Span | None = None,
        to: Traits | None = None,
        character: OwnOrAll | None = None,
        target: OwnCombatant | None = None,
    ) -> Answer:
        """Give someone a condition: one that Igor knows, or any name with some dice

        Args:
            name: Such as prone, stunned, helpless or Poisoned
            dice: The dice that it adds or takes, such as -2
            lasts: 3 turns, scene, day or chapter (default: until removed)
            to: What it affects, such as dexterity, physical or defense (default: every action)
            character: Which character. A GM can type all (default: your current one)
            target: Instead of a character: someone in this channel's battle
        """
        new = spelling.read(name, dice, lasts or "", to or "")
        deed = partial(bearers.add, new=new, clock=table.clock, by_gm=table.is_gm)
        return await _do(table, character, target, f"Everyone has a condition: {new.name}", deed)

    @TABLES.command()
    async def remove(
        self,
        table: GeniusTable,
        name: BorneCondition,
        character: OwnOrAll | None = None,
        target: OwnCombatant | None = None,
    ) -> Answer:
        """End a condition early, or let go of a grapple

        Args:
            name: Its name
            character: Which character. A GM can type all (default: your current one)
            target: Instead of a character: someone in this channel's battle
        """
        deed = partial(bearers.remove, typed=name, by_gm=table.is_gm)
        return await _do(table, character, target, "Everyone is rid of a condition", deed)


async def _bearer(table: GeniusTable, character: str | None, target: str | None) -> Bearer:
    if target:
        return Bearer.of_row(*await state.load_target(table, target, character))
    genius = await table.character(character)
    return Bearer.of_sheet(genius, await table.documents.get(Battle, table.channel))


async def _do(
    table: GeniusTable,
    character: str | None,
    target: str | None,
    title_for_all: str,
    deed: Callable[[Bearer], Record],
) -> list[Card | None]:
    if not target and await everyone.is_several(table, character):
        return [*await _do_to_all(table, character, title_for_all, deed)]
    return [*await table.apply([deed(await _bearer(table, character, target))])]


async def _do_to_all(
    table: GeniusTable, typed: str | None, title: str, deed: Callable[[Bearer], Record]
) -> list[Card]:
    battle = await table.documents.get(Battle, table.channel)

    def to_one(genius: Genius) -> list[Record]:
        """Each finds the battle as the one before left it."""
        nonlocal battle
        told = deed(Bearer.of_sheet(genius, battle))
        battle = next((one for one in told.changed if isinstance(one, Battle)), battle)
        return [told]

    return await everyone.do(table, typed, title, to_one)
