"""A loan was a document, and is now a field of its wonder."""

import json
from collections.abc import Mapping

from migrations.step import Campaign, Json, Step
from rules import names


def _upgrade(campaign: Campaign) -> None:
    inspiration = {id_: one["sheet"]["inspiration"] for id_, one in campaign.each("character")}
    loans = {}
    for id_, loan in campaign.each("loan"):
        loans[loan["lender"], names.key(loan["wonder"])] = _as_field(loan, inspiration)
        campaign.delete("loan", id_)

    def lent(lender: int, sheet: Json) -> list[Json]:
        return [one for one in sheet["wonders"] if (lender, names.key(one["name"])) in loans]

    # Lending cleared a wonder's own `carried`, and its return would have set it.
    for id_, character in campaign.each("character"):
        for wonder in lent(id_, character["sheet"]):
            wonder |= {"carried": True, "loan": loans[id_, names.key(wonder["name"])]}
    for id_, pending in campaign.each("import"):
        sheet = json.loads(pending["sheet_json"])
        for wonder in lent(id_, sheet):
            wonder["carried"] = True
        pending["sheet_json"] = json.dumps(sheet)


def _as_field(loan: Json, inspiration: Mapping[int, int]) -> Json | None:
    borrower, hands = loan["borrower"], loan["hands"]
    if borrower not in inspiration:
        return None
    if borrower == loan["lender"]:
        return {"borrower": None, "hands": hands, "carried": False, "worn": False}
    in_person = hands == "self" or (hands != "beholden" and not inspiration[borrower])
    return {"borrower": borrower, "hands": hands, "carried": in_person, "worn": False}


STEP = Step(_upgrade, game="genius")
