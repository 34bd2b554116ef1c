"""Each game's help, by the name of its system."""

from collections.abc import Sequence
from dataclasses import dataclass

from bot.cogs.genius import guides
from bot.cogs.genius.analysis import help as genius_analysis
from bot.cogs.genius.battle import help as genius_battle
from bot.cogs.genius.beholden import help as genius_beholden
from bot.cogs.genius.belongings import help as genius_belongings
from bot.cogs.genius.capacitors import help as genius_capacitors
from bot.cogs.genius.character import help as genius_character
from bot.cogs.genius.dice import help as genius_dice
from bot.cogs.genius.dirty_work import help as genius_dirty_work
from bot.cogs.genius.efforts import help as genius_efforts
from bot.cogs.genius.health import help as genius_health
from bot.cogs.genius.obligation import help as genius_obligation
from bot.cogs.genius.points import help as genius_points
from bot.cogs.genius.surgery import help as genius_surgery
from bot.cogs.genius.unmada import help as genius_unmada
from bot.cogs.genius.wonders import help as genius_wonders
from bot.cogs.micronauts import guides as micronauts
from bot.cogs.micronauts.dice import help as micronauts_dice
from bot.cogs.micronauts.fights import help as micronauts_fights
from bot.cogs.micronauts.persona import help as micronauts_persona
from bot.cogs.micronauts.threat import help as micronauts_threat
from bot.cogs.micronauts.wounds import help as micronauts_wounds
from bot.core.help import Rule


@dataclass(frozen=True)
class Book:
    gm_guide: Sequence[str]
    player_guide: Sequence[str]
    rules: Sequence[Rule]


BOOKS = {
    "genius": Book(
        guides.GM_GUIDE,
        guides.PLAYER_GUIDE,
        (
            *genius_dice.RULES,
            *genius_efforts.RULES,
            *genius_points.RULES,
            *genius_obligation.RULES,
            *genius_beholden.RULES,
            *genius_dirty_work.RULES,
            *genius_health.RULES,
            *genius_battle.RULES,
            *genius_wonders.RULES,
            *genius_analysis.RULES,
            *genius_surgery.RULES,
            *genius_capacitors.RULES,
            *genius_unmada.RULES,
            *genius_belongings.RULES,
            *genius_character.RULES,
        ),
    ),
    "micronauts": Book(
        micronauts.GM_GUIDE,
        micronauts.PLAYER_GUIDE,
        (
            *micronauts_persona.RULES,
            *micronauts_dice.RULES,
            *micronauts_fights.RULES,
            *micronauts_wounds.RULES,
            *micronauts_threat.RULES,
        ),
    ),
}
