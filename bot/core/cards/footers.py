"""The line under a card, which says when it happened and which entry of the history it is."""

import re

from rules.campaign import Campaign
from rules.clock import Titles, heading

_WHEN = r"chapter \d+(?: “.*”)?, scene \d+(?: “.*”)?"


def footer(campaign: str, titles: Titles, chapter: int, scene: int, entry: int | None) -> str:
    return f"{campaign} · {heading(titles, chapter, scene)}" + (f" · #{entry}" if entry else "")


def entry_in(text: str, campaign: Campaign) -> int | None:
    """The entry that a card's footer names, if the card is of this campaign."""
    found = re.fullmatch(rf"{re.escape(campaign.name)} · {_WHEN} · #(\d+)", text)
    return int(found[1]) if found else None
