"""Every group, wonder, capacitor and piece of gear gets an id."""

from collections import defaultdict
from collections.abc import Callable, Iterable

from migrations.step import Campaign, Json, Step
from rules import names

Finder = Callable[[int | None, str], int | None]
"""From a character and a name, the id of the one thing that fits. None if none or several do."""


def finder(campaign: Campaign, among: Callable[[Json], Iterable[Json]]) -> Finder:
    """`among` picks the things of a sheet that the name could have meant."""
    ids: dict[tuple[int | None, str], list[int]] = defaultdict(list)
    for id_, character in campaign.each("character"):
        for thing in among(character["sheet"]):
            ids[id_, names.key(thing["name"])].append(thing["id"])

    def find(character: int | None, name: str) -> int | None:
        fits = ids.get((character, names.key(name)), [])
        return fits[0] if len(fits) == 1 else None

    return find


def groups(sheet: Json) -> list[Json]:
    return list(sheet["beholden"])


def troops(sheet: Json) -> list[Json]:
    machines = (one for one in sheet["wonders"] if one["combat"] and not one["orphan"])
    return [*sheet["beholden"], *machines]


def _upgrade(campaign: Campaign) -> None:
    for id_, character in campaign.each("character"):
        for shelf in "beholden", "wonders", "capacitors", "gear":
            for thing in character["sheet"][shelf]:
                thing["id"] = campaign.thing_id(id_, shelf, thing["name"])


STEP = Step(_upgrade, game="genius")
