"""The options in which a weapon or armor is typed, with the book's tables as suggestions."""

from collections.abc import Callable, Iterable
from contextlib import suppress

from discord import Interaction
from discord.app_commands import Transform

from bot.core import suggest
from rules import limits
from rules.errors import RuleError
from rules.genius.arms.armor import ARMORS, read_armor
from rules.genius.arms.weapons import WEAPONS, read_weapon

_WEAPONS = [f"{name}{suggest.ASIDE}{read_weapon(name).figures}" for name in WEAPONS]
_ARMORS = [f"{name}{suggest.ASIDE}{read_armor(name)}" for name in ARMORS]


def _from_tables(
    lines: list[str], read: Callable[[str], object] | None, longest: int
) -> suggest.Suggested:
    """The lines that fit what is typed, or else how Igor reads it."""

    async def source(_: Interaction, typed: str) -> Iterable[str]:
        named = suggest.containing(typed, lines)
        if read and any(map(str.isdigit, typed)):
            with suppress(RuleError):
                return [str(read(typed))]
        return named

    figures = sorted((line.partition(suggest.ASIDE)[2] for line in lines), key=len, reverse=True)
    return suggest.Suggested(source, longest, asides="|".join(figures))


WeaponText = Transform[str, _from_tables(_WEAPONS, read_weapon, suggest.CHOICE_SIZE)]
ArmorText = Transform[str, _from_tables(_ARMORS, read_armor, suggest.CHOICE_SIZE)]
NewGearName = Transform[str, _from_tables([*_WEAPONS, *_ARMORS], None, limits.NAME.most)]
