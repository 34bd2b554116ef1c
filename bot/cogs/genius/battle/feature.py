from bot.cogs.genius.battle import (
    arrivals,
    attack_cards,
    attack_help,
    cards,
    commands,
    secondary_cards,
    waits,
)
from bot.cogs.genius.battle.help import RULES, USAGE
from bot.core.plugin import Feature
from bot.core.waiting import shown_by
from rules.genius.battle.aftermath import Casualties
from rules.genius.battle.combatants import Battle
from rules.genius.battle.encounters import Encounter
from rules.genius.battle.foes import Foe

FEATURE = Feature(
    cogs=[commands.BattleCommands],
    documents=[Battle, Encounter, Foe, Casualties],
    cards=[
        cards.announced,
        cards.entered,
        attack_cards.attacked,
        cards.ended,
        cards.losses_taken,
        secondary_cards.tick,
        secondary_cards.redeployed,
    ],
    waits=[waits.turn, shown_by(waits.losses)],
    remedies=[arrivals.join_button],
    rules=(*RULES, *attack_help.RULES),
    usage=USAGE,
)
