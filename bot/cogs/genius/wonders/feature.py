from bot.cogs.genius.wonders import cards, commands, orphan_cards, waits
from bot.cogs.genius.wonders.help import RULES, USAGE
from bot.core.plugin import Feature
from bot.core.waiting import shown_by
from rules.genius.acting.havoc import Rampage

FEATURE = Feature(
    cogs=[commands.WonderCommands],
    documents=[Rampage],
    cards=[
        cards.happened,
        cards.used,
        cards.havoc,
        orphan_cards.dug,
        orphan_cards.bereaved,
    ],
    next_steps=[cards.with_reload, cards.after_havoc, orphan_cards.after_death],
    waits=[waits.faults, shown_by(waits.amok)],
    rules=RULES,
    usage=USAGE,
)
