"""An extended action remembers where it began. Where that is not certain, it goes on privately."""

from collections.abc import Hashable

from migrations.step import Campaign, Json, Step


def _upgrade(campaign: Campaign) -> None:
    gates: dict[Hashable, set[int]] = {
        _likeness(action["character"], action["goal"], action): set()
        for _, action in campaign.each("extended action")
    }
    if not gates:
        return
    for entry in campaign.entries("genius.extended"):
        likeness = _likeness(entry.character, entry.note, entry.result)
        if likeness in gates and len(entry.result["scores"]) == 1:
            gates[likeness].add(entry.gate)
    for _, action in campaign.each("extended action"):
        found = gates[_likeness(action["character"], action["goal"], action)]
        action["gate"] = min(found) if len(found) == 1 else 0


def _likeness(character: int | None, goal: str, progress: Json) -> Hashable:
    """All that an action has in common with the entry of its first roll."""
    return character, goal, progress["target"], progress["limit"], *progress["scores"][:1]


STEP = Step(_upgrade, game="genius")
