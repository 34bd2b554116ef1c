"""Who made a wonder, and whose Mania it binds, become fields of the wonder.

A bond was a document, and its Mania was also counted in its maker's `bound_elsewhere`.
"""

import json
from collections import Counter, defaultdict
from collections.abc import Mapping

from migrations.step import Campaign, Json, Step
from rules import names


def _upgrade(campaign: Campaign) -> None:
    typed: dict[int, int] = {}
    called = defaultdict(list)
    for id_, character in campaign.each("character"):
        typed[id_] = character["sheet"]["bound_elsewhere"]
        called[names.key(character["name"])].append(id_)
    makers: dict[tuple[int, str], int] = {}
    freed: Counter[int] = Counter()
    for id_, bond in campaign.each("bond"):
        makers.setdefault((bond["character"], names.key(bond["wonder"])), bond["maker"])
        if bond["character"] not in typed:
            freed[bond["maker"]] += bond["mania"]
        campaign.delete("bond", id_)

    left = dict(typed)
    for host, character in campaign.each("character"):
        for wonder in character["sheet"]["wonders"]:
            fits = called.get(names.key(wonder["maker"]), [])
            if maker := makers.get((host, names.key(wonder["name"]))):
                _bind(wonder, host, maker, left)
            elif len(fits) == 1 and fits != [host]:
                wonder["made_by"] = fits[0]
    _deduct(campaign, {id_: typed[id_] - left[id_] + freed[id_] for id_ in typed})


def _bind(wonder: Json, host: int, maker: int, left: dict[int, int]) -> None:
    """`left` is what remains of each character's `bound_elsewhere`."""
    if maker not in left:
        return
    if maker != host:
        wonder["made_by"] = maker
    binds = 0 if wonder["orphan"] else wonder["rank"] * wonder["count"]
    # The figure or the rank was edited by hand, and binding it would take Mania that was free.
    if binds > left[maker]:
        return
    if maker != host:
        wonder["bound_to"] = maker
        left[maker] -= binds
    elif wonder["maker"]:
        wonder |= {"maker": "", "maker_inspiration": None}
        left[maker] -= binds


def _deduct(campaign: Campaign, amounts: Mapping[int, int]) -> None:
    def deduct(id_: int, sheet: Json) -> Json:
        return sheet | {"bound_elsewhere": max(0, sheet["bound_elsewhere"] - amounts[id_])}

    for id_, character in campaign.each("character"):
        character["sheet"] = deduct(id_, character["sheet"])
    for id_, pending in campaign.each("import"):
        pending["sheet_json"] = json.dumps(deduct(id_, json.loads(pending["sheet_json"])))


STEP = Step(_upgrade, game="genius")
