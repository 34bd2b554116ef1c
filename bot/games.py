"""The one list of games, and the features that they share."""

from bot.cogs import clock, notes, party, recap
from bot.cogs.calls import commands as calls
from bot.cogs.campaign import commands as campaign
from bot.cogs.genius import plugin as genius
from bot.cogs.help import commands as help_
from bot.cogs.history import commands as history
from bot.cogs.micronauts import plugin as micronauts
from bot.cogs.privacy import commands as privacy
from bot.cogs.rolls import commands as rolls
from bot.cogs.sheets import controls as sheets
from bot.cogs.undo import commands as undo
from bot.core.plugin import Plugins

GAMES = (genius.PLUGIN, micronauts.PLUGIN)
"""A new campaign plays the first, unless its GM says otherwise."""
SHARED = [
    module.FEATURE
    for module in (
        campaign,
        clock,
        party,
        rolls,
        calls,
        notes,
        recap,
        history,
        sheets,
        undo,
        privacy,
        help_,
    )
]

PLUGINS = Plugins(SHARED, GAMES)
CATALOGUE = PLUGINS.catalogue
