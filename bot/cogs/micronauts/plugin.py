"""Micronauts, as the bot sees it."""

from bot.cogs.micronauts import guides, persona
from bot.cogs.micronauts.dice import commands as dice
from bot.cogs.micronauts.dice.calls import CALLS
from bot.cogs.micronauts.dice.commands import ROLLS, RollCommands
from bot.cogs.micronauts.fights import commands as fights
from bot.cogs.micronauts.fights.commands import FightCommands
from bot.cogs.micronauts.fights.controls import draw_board
from bot.cogs.micronauts.fights.orders import OrderCommands
from bot.cogs.micronauts.persona import pages, party_summary
from bot.cogs.micronauts.threat import commands as threat
from bot.cogs.micronauts.threat.commands import ThreatCommands
from bot.cogs.micronauts.wounds import aftermath as wounds
from bot.cogs.micronauts.wounds.commands import WoundCommands
from bot.core.plugin import Feature, Plugin
from rules.micronauts.game import MICRONAUTS


class MicroCommands(
    ThreatCommands,
    WoundCommands,
    OrderCommands,
    FightCommands,
    RollCommands,
    name="micro",
    description="Micronauts rolls, battles and duels",
):
    """One command group, whose parts each have a file."""


PLUGIN = Plugin(
    game=MICRONAUTS,
    features=[
        persona.FEATURE,
        dice.FEATURE,
        fights.FEATURE,
        wounds.FEATURE,
        threat.FEATURE,
        Feature(cogs=[MicroCommands]),
    ],
    pages=pages,
    party_summary=party_summary,
    gm_guide=guides.GM_GUIDE,
    player_guide=guides.PLAYER_GUIDE,
    player_commands=guides.PLAYER_COMMANDS,
    gm_commands=guides.GM_COMMANDS,
    calls=CALLS,
    board=draw_board,
    rolls=ROLLS,
    stand_ins={"character": "persona", "aid": "micro aid"},
)
