"""Giant and Small-Framed now change Health. Nobody dies of that, or comes back to life."""

import re

from migrations.step import Campaign, Json, Step
from rules import names

_GIANT_SIZE = 6
_SMALL_SIZE = 4


def _upgrade(campaign: Campaign) -> None:
    for _, character in campaign.each("character"):
        _refit(character["sheet"])


def _refit(sheet: Json) -> None:
    damage, stamina = sheet["damage"], sheet["attributes"]["stamina"]
    was, health = sheet["size"] + stamina, _size(sheet) + stamina
    if damage["aggravated"] >= was:
        damage["aggravated"] = health
    elif health < was and sum(damage.values()) >= health:
        # The boxes that go are the first ones, with their wounds, so the track ends as it did.
        lost = was - health
        for kind in ("aggravated", "lethal", "bashing"):
            gone = min(lost, damage[kind])
            damage[kind] -= gone
            lost -= gone


def _size(sheet: Json) -> int:
    had = {_bare(name) for name, dots in sheet["merits"].items() if dots}
    size: int = sheet["size"]
    giant, small = "giant" in had, "smallframed" in had
    if giant == small:
        return size
    return max(size, _GIANT_SIZE) if giant else min(size, _SMALL_SIZE)


def _bare(merit: str) -> str:
    """Its letters, without what it is for."""
    return names.squash(re.split(r"[(\[:]| - ", names.plain(merit))[0])


STEP = Step(_upgrade, game="genius")
