"""What a wonder does: in plain words, and as a form."""

from bot.core.cards.card import Address, Box, Form
from bot.core.cards.text import escape, labelled
from rules.genius.sheet.wonder import Wonder

ASK_EFFECT = "wonder.ask_effect"
SAVE_EFFECT = "wonder.effect"


def lines(wonder: Wonder) -> list[str]:
    said = [
        f"*{escape(wonder.about)}*" if wonder.about else "",
        labelled("Effect", escape(wonder.terms) if wonder.has_effect else ""),
        labelled("Rolls", wonder.pool.in_words if wonder.pool else ""),
    ]
    return list(filter(None, said))


def form(wonder: Wonder, address: Address) -> Form:
    does = "Such as heal successes, or strength +2, armor 3, or condition Enthralled."
    against = "resolve+composure is rolled against it. -resolve or -defense comes off the pool."
    lasts = "Such as 3 turns, successes turns or day. Leave it empty for the scene."
    return Form(
        f"What {wonder.name} does",
        address,
        [
            Box("does", "Does", str(wonder.does), does, long=True),
            Box("pool", "Pool", str(wonder.pool or ""), "Such as int+medicine. Empty: no roll."),
            Box("against", "Against", str(wonder.against or ""), against),
            Box("lasts", "Lasts", str(wonder.lasts or ""), lasts),
            Box("about", "About", wonder.about, "What it is, in your own words.", long=True),
        ],
    )
