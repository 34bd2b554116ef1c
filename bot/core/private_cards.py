"""Remembers how to reach recent private cards, so that a click on one is free to answer anew.

Only the interaction that posted a private card can change it, unless a click spends its one
first response on doing so.
"""

from collections import OrderedDict
from datetime import timedelta
from typing import Any

from discord import Interaction, Message, Webhook

_REMEMBERED = 1_000
_TOKEN_LIFE = timedelta(minutes=10)
"""Discord allows 15, counted from the interaction, whose card may have come late."""


class PrivateCards:
    """The latest that have buttons, in memory only."""

    def __init__(self) -> None:
        self._posters: OrderedDict[int, Webhook] = OrderedDict()

    @staticmethod
    def of(interaction: Interaction[Any]) -> "PrivateCards":
        cards: PrivateCards = interaction.client.private_cards
        return cards

    def remember(self, message: int, interaction: Interaction) -> None:
        self._posters[message] = interaction.followup
        if len(self._posters) > _REMEMBERED:
            self._posters.popitem(last=False)

    def poster_of(self, clicked: Message, click: Interaction) -> Webhook | None:
        """None if Igor has restarted since, or the poster's token may have run out."""
        is_fresh = click.created_at - clicked.created_at < _TOKEN_LIFE
        return self._posters.get(clicked.id) if is_fresh else None
