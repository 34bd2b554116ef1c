"""Each game's help, by the name of its system."""

from collections.abc import Sequence
from dataclasses import dataclass

from bot.help import genius, genius_battles, mad_science, micronauts
from bot.help.rule import Rule


@dataclass(frozen=True)
class Book:
    gm_guide: Sequence[str]
    player_guide: Sequence[str]
    rules: Sequence[Rule]


BOOKS = {
    "genius": Book(
        genius.GM_GUIDE,
        genius.PLAYER_GUIDE,
        (*genius.RULES, *genius_battles.RULES, *mad_science.RULES),
    ),
    "micronauts": Book(micronauts.GM_GUIDE, micronauts.PLAYER_GUIDE, micronauts.RULES),
}
