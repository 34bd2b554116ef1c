"""A channel's battle."""

from typing import ClassVar

from rules import limits, names
from rules.errors import RuleError
from rules.genius.house_rules import GeniusRules
from rules.genius.secondary import BattleResult, Minions, Secondary, Side
from rules.genius.sheet import Beholden, Genius
from rules.model import Document


class Battle(Document):
    """The id is the channel's."""

    KIND: ClassVar = "battle"

    secondary: Secondary = Secondary()


class Began(BattleResult):
    TAG: ClassVar = "genius.battle.began"

    def summary(self) -> str:
        return "A battle began"


class Ended(BattleResult):
    TAG: ClassVar = "genius.battle.ended"

    secondary: Secondary

    def summary(self) -> str:
        return f"The battle ended after {names.count(self.secondary.ticks, 'tick')}"


def beholden_as_minions(
    battle: Secondary,
    genius: Genius,
    group: Beholden,
    side: Side,
    count: int | None,
    rules: GeniusRules,
) -> Minions:
    """Some of a sheet's group, by default all that are not in this battle yet."""
    brought = next(
        (g for g in battle.groups if (g.character, g.sheet_name) == (genius.id, group.key)), None
    )
    at_home = group.head_count(rules) - (brought.heads if brought else 0)
    if at_home <= 0:
        raise RuleError(f"All of {group.name} are in this battle already.")
    if count and count > at_home:
        raise RuleError(f"{group.name} have only {at_home} heads to bring.")
    return Minions(
        name=brought.name if brought else _free_name(group.name, battle),
        side=side,
        prowess=group.prowess,
        line=count or at_home,
        character=genius.id,
        sheet_name=group.key,
    )


def _free_name(name: str, battle: Secondary) -> str:
    """Two geniuses may both call their beholden Interns."""
    taken = {names.key(group.name) for group in battle.groups}
    numbered = (f"{name[: limits.NAME.most - 3]} {n}" for n in range(2, len(taken) + 2))
    return next(free for free in (name, *numbered) if names.key(free) not in taken)
