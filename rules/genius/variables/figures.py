"""What a wonder's Size and variables make of it. All are Defaults."""

from collections.abc import Mapping
from dataclasses import replace

from rules.genius.arms.armor import Armor
from rules.genius.arms.weapons import Weapon
from rules.genius.traits import Skill
from rules.genius.variables import table
from rules.genius.variables.variable import Variable, amount

MODIFIER_BY_SIZE = {0: -2, 1: -1, 2: 0, 4: +1, 6: +2, 12: +3, 30: +4}
DURABILITY_BY_SIZE = {0: 0, 1: 1, 3: 2, 9: 3, 16: 4, 26: 5}
"""Both hold from each Size up."""


def size_modifier(size: int) -> int:
    return _at(size, MODIFIER_BY_SIZE)


def modifiers(variables: tuple[Variable, ...]) -> list[int]:
    """Return what each adds to the Core Modifier. A drawback that another cancels adds nothing."""
    cancelled = {
        table.GRAFTED.name: amount(variables, table.NORMAL_LOOKING),
        table.SLOW_RELOAD.name: amount(variables, table.LIMITED_USES) == table.ONE_USE,
    }
    return [0 if cancelled.get(one.name) and one.is_usual else one.modifier for one in variables]


def durability(size: int, variables: tuple[Variable, ...]) -> int:
    return 0 if amount(variables, table.FRAGILE) else _at(size, DURABILITY_BY_SIZE)


def weapon(typed: Weapon, variables: tuple[Variable, ...]) -> Weapon:
    built = replace(typed, piercing=max(typed.piercing, amount(variables, table.PIERCING)))
    if amount(variables, table.AUTOFIRE):
        built = replace(built, autofire=True, skill=Skill.FIREARMS)
    if amount(variables, table.MELEE) and typed.skill is not Skill.BRAWL:
        built = replace(built, skill=Skill.WEAPONRY, autofire=False, yards=())
    return typed if built == typed else replace(built, name="")


def armor(typed: Armor, variables: tuple[Variable, ...]) -> Armor:
    built = replace(typed, bulletproof=True) if amount(variables, table.BULLETPROOF) else typed
    if not amount(variables, table.HEAVY):
        return built
    return replace(
        built, speed=built.speed + table.HEAVY_SPEED, defense=built.defense + table.HEAVY_DEFENSE
    )


def _at(size: int, by_size: Mapping[int, int]) -> int:
    return by_size[max(least for least in by_size if least <= size)]
