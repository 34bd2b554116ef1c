"""A person's saved pools."""

from bot.core.cards import notices
from bot.core.cards.card import Card, Tone, to
from bot.core.cards.notices import Page
from bot.core.cards.text import escape
from rules.genius.macros import Macros

PAGE = "macro.page"
DELETE = "macro.delete"

LISTED_A_PAGE = 10


def saved(name: str, pool: str) -> Card:
    use = f"Use it alone or inside a pool, as in `/roll {name}+1`."
    return Card(title="Macro saved", tone=Tone.GOOD, lines=[_line(name, pool), use])


def listed(macros: Macros, number: int) -> Card:
    page = Page.of(sorted(macros.pools.items()), number, LISTED_A_PAGE)
    return Card(
        title=f"Your macros{page.suffix}",
        lines=[_line(*macro) for macro in page.items] or ["None yet: try `/macro save`."],
        controls=page.buttons(lambda other: to(PAGE, None, other)),
    )


def confirm_delete(macros: Macros, name: str) -> Card:
    question = Card(title="Delete this macro?", lines=[_line(name, macros.pools[name])])
    return notices.confirmation(question, to(DELETE, macros, list(macros.pools).index(name)))


def _line(name: str, pool: str) -> str:
    return f"**{escape(name)}** = {escape(pool)}"
