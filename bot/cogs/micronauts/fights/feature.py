from bot.cogs.micronauts.fights import cards, controls, waits
from bot.cogs.micronauts.fights.help import RULES, USAGE
from bot.core.plugin import Feature
from rules.micronauts.fights.fight import Fight

FEATURE = Feature(
    cogs=[controls.BoardControls],
    documents=[Fight],
    cards=[
        cards.battle_round,
        cards.duel_round,
        cards.grit_chosen,
        cards.ended,
        cards.declared,
        cards.overruled,
    ],
    waits=[waits.next_move],
    rules=RULES,
    usage=USAGE,
)
