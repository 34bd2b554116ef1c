"""A form closes when it is sent, so a refusal hands back what was in it."""

from discord import Interaction

from bot.core.cards.card import Card, Field
from bot.core.cards.text import escape
from bot.core.click import Click


def with_typed_text(card: Card, interaction: Interaction) -> Card:
    click = Click.of(interaction)
    typed = "\n".join(filter(None, click.typed.values())) if click else ""
    return card.but(fields=[*card.fields, Field("What you typed", escape(typed))])
