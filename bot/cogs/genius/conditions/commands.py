"""/condition"""

import re
from collections.abc import Iterable

from discord import Interaction
from discord.app_commands import Namespace, Range, Transform
from discord.ext.commands import GroupCog

from bot.cogs.genius import targets
from bot.cogs.genius.conditions import cards, recurring
from bot.cogs.genius.conditions.help import RULES, USAGE
from bot.cogs.genius.table import TABLES, GeniusTable
from bot.cogs.genius.targets import OwnTargets
from bot.core import suggest
from bot.core.answers import Answer
from bot.core.options import OwnOrAll
from bot.core.plugin import Feature
from bot.core.suggest import Suggested
from rules import limits, names
from rules.genius.battle import conditions
from rules.genius.conditions import spelling
from rules.genius.effects.kinds import TOUCHABLE
from rules.genius.limits import CONDITION_DICE, EFFECT_TEXT


async def _spans(_: Interaction, typed: str) -> Iterable[str]:
    if number := re.match(r"\d{1,3}", typed):
        return [names.count(int(number[0]), "turn")]
    return suggest.containing(typed, ["1 turn", "2 turns", "3 turns", "scene", "day", "chapter"])


async def _traits(_: Interaction, typed: str) -> Iterable[str]:
    earlier, comma, last = typed.rpartition(",")
    start = f"{earlier}, " if comma else ""
    return (start + trait for trait in suggest.containing(last, TOUCHABLE))


async def _borne(table: GeniusTable, options: Namespace) -> Iterable[str]:
    target = await targets.own(table, options.character, options.target)
    return (one.name for one in conditions.removable(target))


NewCondition = Transform[str, suggest.among(spelling.OFFERED, limits.NAME.most)]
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
        target: OwnTargets | None = None,
        does: Range[str, 1, EFFECT_TEXT.most] | None = None,
    ) -> Answer:
        """Give someone a condition: one that Igor knows, or any name with dice or effects

        Args:
            name: Such as prone, stunned, helpless or Poisoned
            dice: The dice that it adds or takes, such as -2
            lasts: 3 turns, scene, day or chapter (default: until removed)
            to: What it affects, such as dexterity, physical or defense (default: every action)
            character: Which character. A GM can type all (default: your current one)
            target: Instead of a character: a foe or a list, such as Thug x3 or all Thug
            does: Its effects, such as strength +2, armor 3 or damage 1 lethal a turn
        """
        new = spelling.read(name, dice, lasts or "", to or "", does or "")
        return await targets.apply_to_own(
            table,
            character,
            target,
            f"Everyone has a condition: {new.name}",
            lambda one: [conditions.add(one, new, table.clock)],
            together=not new.does.touch_health,
        )

    @TABLES.command()
    async def remove(
        self,
        table: GeniusTable,
        name: BorneCondition,
        character: OwnOrAll | None = None,
        target: OwnTargets | None = None,
    ) -> Answer:
        """End a condition early, or let go of a grapple

        Args:
            name: Its name
            character: Which character. A GM can type all (default: your current one)
            target: Instead of a character: a foe or a list, such as Thug x3 or all Thug
        """
        return await targets.apply_to_own(
            table,
            character,
            target,
            "Everyone is rid of a condition",
            lambda one: [conditions.remove(one, name)],
            together=True,
        )


FEATURE = Feature(
    cogs=[ConditionCommands, recurring.RecurringControls],
    cards=[cards.changed, cards.lapsed, cards.befell, cards.acted, cards.ambushed],
    next_steps=[recurring.with_buttons],
    waits=[recurring.waits],
    rules=RULES,
    usage=USAGE,
)
