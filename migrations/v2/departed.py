"""What referred to a deleted character goes, or lets go of them. The dead owe nothing."""

from collections.abc import Collection, Mapping

from migrations.step import Campaign, Step

# By kind, the fields that hold a character without whom the document means nothing.
_POSSESSIONS = {
    "casualties": ["character"],
    "dirty work ledger": ["id"],
    "import": ["id"],
    "last action": ["id"],
    "mania drawn": ["character"],
    "mania habits": ["id"],
    "micronauts.injuries": ["id"],
    "rampage": ["character"],
    "seat": ["character"],
    "study": ["analyst"],
}
_UNDERTAKINGS = {
    "deep inspiration": ["id"],
    "degeneration check": ["character"],
    "extended action": ["character"],
    "job": ["character"],
    "operation": ["id", "patient", "installer"],
    "teamwork": ["character"],
    "unmada check": ["character"],
}


def dead(campaign: Campaign) -> set[int]:
    return {
        id_
        for id_, character in campaign.each("character")
        if character["game"] == "genius"
        and (sheet := character["sheet"])["damage"]["aggravated"]
        >= sheet["size"] + sheet["attributes"]["stamina"]
    }


def _upgrade(campaign: Campaign) -> None:
    present = {id_ for id_, _ in campaign.each("character")}
    _keep_only(campaign, _POSSESSIONS, present)
    _keep_only(campaign, _UNDERTAKINGS, present - dead(campaign))
    _let_go(campaign, present)


def _keep_only(campaign: Campaign, needs: Mapping[str, list[str]], able: Collection[int]) -> None:
    for kind, fields in needs.items():
        for id_, body in campaign.each(kind):
            needed = (id_ if field == "id" else body[field] for field in fields)
            if any(character and character not in able for character in needed):
                campaign.delete(kind, id_)


def _let_go(campaign: Campaign, present: Collection[int]) -> None:
    def unless_gone(character: int | None) -> int | None:
        return character if character in present else None

    for _, roll in campaign.each("secret roll"):
        roll["character"] = unless_gone(roll["character"])
    for _, team in campaign.each("teamwork"):
        for helper in team["helpers"]:
            helper["character"] = unless_gone(helper["character"])
    for _, battle in campaign.each("battle"):
        battle["departed"] = [row for row in battle["departed"] if row["character"] in present]
        for one in (*battle["rows"], *battle["secondary"]["groups"]):
            one["character"] = unless_gone(one["character"])
    for _, blast in campaign.each("blast"):
        blast["struck"] = list(filter(unless_gone, blast["struck"]))
    for id_, offer in campaign.each("rest offer"):
        offer["characters"] = list(filter(unless_gone, offer["characters"]))
        if not offer["characters"]:
            campaign.delete("rest offer", id_)


STEP = Step(_upgrade)
