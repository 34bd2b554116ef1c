"""Battles and their minions get ids, and what a character has spent moves to the character."""

from collections import defaultdict

from migrations.step import Campaign, Json, Rewrite, Step
from migrations.v2 import things
from migrations.v2.things import Finder


def _upgrade(campaign: Campaign) -> None:
    find = things.finder(campaign, things.troops)
    turns: dict[int, dict[str, int]] = defaultdict(dict)
    for channel, battle in campaign.each("battle"):
        serial = battle["serial"] = campaign.thing_id("battle", channel)
        turn, secondary = battle["turn"], battle["secondary"]
        _number(secondary, find)
        ids = {group["name"]: group["id"] for group in secondary["groups"]}
        stamp = f"{serial}.{turn}.{0 if turn else secondary['ticks']}"
        # One who left and came back is in both, and the row that is in play is the later.
        for row in (*battle["departed"], *battle["rows"]):
            row["minions"] = ids.get(row["minions"])
            if moved := row.pop("mania_moved"):
                turns[row["character"]][stamp] = moved
    last = {}
    for id_, action in campaign.each("last action"):
        last[id_] = action["spent"]
        campaign.delete("last action", id_)
    for id_, character in campaign.each("character"):
        character["spending"] = {"last": last.get(id_, 0), "turns": turns[id_]}


def _number(secondary: Json, find: Finder) -> None:
    for id_, group in enumerate(secondary["groups"], start=1):
        group |= {"id": id_, "troop": find(group["character"], group.pop("sheet_name"))}


def _number_past(secondary: Json) -> None:
    """Today's sheets cannot say which troop a name meant then."""
    _number(secondary, lambda character, name: None)


STEP = Step(
    _upgrade,
    results=[
        Rewrite(["genius.battle.ended"], lambda result: _number_past(result["secondary"])),
        Rewrite(
            ["genius.battle.tick", "genius.battle.redeployed"],
            lambda result: _number_past(result["after"]),
        ),
    ],
    game="genius",
)
