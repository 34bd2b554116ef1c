"""A ledger knows its groups by id. The costs of a group that has gone wait for the next one."""

from collections.abc import Iterable
from functools import cache

from migrations.step import Campaign, Json, Step
from migrations.v2 import departed, things
from rules import names

_LABEL = "Beholden: "


def _upgrade(campaign: Campaign) -> None:
    find, dead = things.finder(campaign, things.groups), departed.dead(campaign)
    former_names = cache(lambda: _former_names(campaign))
    for id_, ledger in campaign.each("dirty work ledger"):
        uses, owed = ledger["uses"], [] if id_ in dead else ledger["owed"]
        ledger |= {"uses": {}, "owed": [], "unclaimed": []}
        for key in dict.fromkeys([*uses, *owed]):
            used, owes = uses.get(key, 0), key in owed
            if group := find(id_, key):
                ledger["uses"][str(group)] = used
                if owes:
                    ledger["owed"].append(group)
            elif owes or (used and id_ not in dead and (id_, key) not in former_names()):
                ledger["unclaimed"].append({"group": key, "used": used, "owed": owes})


def _former_names(campaign: Campaign) -> set[tuple[int | None, str]]:
    """By character, the keys whose uses were copied to another name, and so are counted there.

    Version 1 did that whenever one edit took groups off a sheet and added others, pair by pair.
    """
    former: set[tuple[int | None, str]] = set()
    for entry in campaign.entries("sheet.changed"):
        went, came = (_groups(entry.result["changes"], side) for side in ("before", "after"))
        former -= {(entry.character, key) for key in came}
        former |= {(entry.character, key) for key in went[: len(came)]}
    return former


def _groups(changes: Iterable[Json], side: str) -> list[str]:
    """A group that comes or goes is one change, which describes it whole on one side."""
    return [
        names.key(change["label"].removeprefix(_LABEL))
        for change in changes
        if change["label"].startswith(_LABEL) and change[side].startswith("Number ")
    ]


STEP = Step(_upgrade, game="genius")
