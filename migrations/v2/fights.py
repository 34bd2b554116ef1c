"""Deleted personas leave the Micronauts' fights, with whatever depended on their being there."""

from collections.abc import Set

from migrations.step import Campaign, Json, Step


def _upgrade(campaign: Campaign) -> None:
    present = {id_ for id_, _ in campaign.each("character")}
    for channel, fight in campaign.each("micronauts.fight"):
        aside = map(int, (*fight["interference"], *fight["waiting"]))
        if not present >= {*fight["party"], *_duellists(fight["duels"]), *aside}:
            fight.update(_among(fight, present))
            if not (fight["foes"] or fight["duels"] or fight["waiting"]):
                campaign.delete("micronauts.fight", channel)


def _among(fight: Json, present: Set[int]) -> Json:
    party = [id_ for id_ in fight["party"] if id_ in present]
    duels = [duel for duel in fight["duels"] if _duellists([duel]) <= present]
    fighting = {*party, *_duellists(duels)}
    return {
        "party": party,
        "duels": duels,
        "wards": {
            id_: ward for id_, ward in fight["wards"].items() if {int(id_), ward} <= set(party)
        },
        "interference": {
            id_: one
            for id_, one in fight["interference"].items()
            if int(id_) in present and one["duellist"] in _duellists(duels)
        },
        "tactics": {id_: one for id_, one in fight["tactics"].items() if int(id_) in fighting},
        "waiting": {id_: one for id_, one in fight["waiting"].items() if int(id_) in present},
    }


def _duellists(duels: list[Json]) -> set[int]:
    return {duel[side] for duel in duels for side in ("hero", "rival")}


STEP = Step(_upgrade, game="micronauts")
