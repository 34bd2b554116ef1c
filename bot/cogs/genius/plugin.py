"""Genius: The Transgression, as the bot sees it."""

from bot.cogs.genius import (
    blasts,
    experience,
    guides,
    macros,
    medicine,
    obligation,
    recruiting,
    unmada,
)
from bot.cogs.genius.analysis import commands as analysis
from bot.cogs.genius.battle import commands as battle
from bot.cogs.genius.battle.state import draw_board
from bot.cogs.genius.beholden import commands as beholden
from bot.cogs.genius.belongings import commands as belongings
from bot.cogs.genius.capacitors import commands as capacitors
from bot.cogs.genius.character import commands as character
from bot.cogs.genius.conditions import commands as conditions
from bot.cogs.genius.dice import commands as dice
from bot.cogs.genius.dice.calls import CALLS
from bot.cogs.genius.dice.commands import PLAIN_DICE, ROLLS
from bot.cogs.genius.dirty_work import commands as dirty_work
from bot.cogs.genius.efforts import commands as efforts
from bot.cogs.genius.health import commands as health
from bot.cogs.genius.health.rest import offer_rest
from bot.cogs.genius.odds import commands as odds
from bot.cogs.genius.points import mania as points
from bot.cogs.genius.surgery import commands as surgery
from bot.cogs.genius.wonders import commands as wonders
from bot.cogs.genius.workshop import commands as workshop
from bot.core.plugin import Plugin
from rules.genius.game import GENIUS

PLUGIN = Plugin(
    game=GENIUS,
    features=[
        dice.FEATURE,
        odds.FEATURE,
        macros.FEATURE,
        efforts.FEATURE,
        points.FEATURE,
        experience.FEATURE,
        obligation.FEATURE,
        beholden.FEATURE,
        recruiting.FEATURE,
        dirty_work.FEATURE,
        health.FEATURE,
        medicine.FEATURE,
        battle.FEATURE,
        blasts.FEATURE,
        conditions.FEATURE,
        wonders.FEATURE,
        workshop.FEATURE,
        analysis.FEATURE,
        surgery.FEATURE,
        capacitors.FEATURE,
        unmada.FEATURE,
        belongings.FEATURE,
        character.FEATURE,
    ],
    pages=character.pages,
    party_summary=character.party_summary,
    gm_guide=guides.GM_GUIDE,
    player_guide=guides.PLAYER_GUIDE,
    player_commands=guides.PLAYER_COMMANDS,
    gm_commands=guides.GM_COMMANDS,
    rolls=ROLLS,
    plain_dice=PLAIN_DICE,
    calls=CALLS,
    board=draw_board,
    before_time_passes=medicine.ask_fates,
    new_day=offer_rest,
)
