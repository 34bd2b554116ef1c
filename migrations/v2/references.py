"""Documents that named a thing on a sheet hold its id. Without the thing, most of them go."""

from migrations.step import Campaign, Step
from migrations.v2 import things
from migrations.v2.things import Finder


def _upgrade(campaign: Campaign) -> None:
    wonders = things.finder(campaign, lambda sheet: sheet["wonders"])
    loyal = things.finder(campaign, lambda s: (one for one in s["wonders"] if not one["orphan"]))
    _resolve(campaign, "job", "group", "group", things.finder(campaign, things.groups))
    _resolve(campaign, "casualties", "group", "troop", things.finder(campaign, things.troops))
    _resolve(campaign, "operation", "wonder", "wonder", wonders)
    _resolve(campaign, "rampage", "wonder", "wonder", loyal)
    _resolve_subjects(campaign)


def _resolve(campaign: Campaign, kind: str, old: str, new: str, find: Finder) -> None:
    for id_, body in campaign.each(kind):
        # An operation is kept under the id of the character who orders it.
        body[new] = find(body.get("character", id_), body[old])
        if body[new] is None:
            campaign.delete(kind, id_)


def _resolve_subjects(campaign: Campaign) -> None:
    present = {id_ for id_, _ in campaign.each("character")}
    find = things.finder(campaign, lambda sheet: (*sheet["wonders"], *sheet["capacitors"]))
    subjects = set()
    for id_, subject in campaign.each("subject"):
        subjects.add(id_)
        character, name = subject["character"], subject["item"]
        subject["item"] = find(character, name)
        if character and (character not in present or (name and not subject["item"])):
            subject |= {"character": None, "gone": True}
    for id_, study in campaign.each("study"):
        if study["subject"] not in subjects:
            campaign.delete("study", id_)


STEP = Step(_upgrade, game="genius")
