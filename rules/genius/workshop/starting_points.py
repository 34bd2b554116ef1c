"""Common wonders that the designer offers, to be typed over. They are defaults, not the book's."""

from typing import NamedTuple

from rules.genius.sheet import typed_options
from rules.genius.sheet.genius import Genius
from rules.genius.sheet.wonder import Wonder
from rules.genius.traits import Axiom
from rules.genius.variables import table, variable
from rules.genius.variables.variable import Variable
from rules.genius.workshop import ranks


class StartingPoint(NamedTuple):
    name: str
    axiom: Axiom
    rank: int
    """The least."""
    does: str = ""
    pool: str = ""
    against: str = ""
    lasts: str = ""
    weapon: str = ""
    costs_mania: bool = False


_MIND, _BODY = "resolve+inspiration", "stamina+resolve"
ALL = (
    StartingPoint("Goggles", Axiom.APOKALYPSI, 1, "dice +rank to investigation"),
    StartingPoint("Scanner", Axiom.APOKALYPSI, 2, pool="wits+computer"),
    StartingPoint("Mind reader", Axiom.APOKALYPSI, 2, pool="wits+academics", against=_MIND),
    StartingPoint(
        "Paralyser", Axiom.EPIKRATO, 2, "immobilized", "wits+science", _BODY, "successes turns"
    ),
    StartingPoint(
        "Mind control", Axiom.EPIKRATO, 3, "condition Controlled", "manipulation+science", _MIND
    ),
    StartingPoint("Healer", Axiom.EXELIXI, 1, "heal successes", "int+medicine"),
    StartingPoint("Mender", Axiom.EXELIXI, 1, "repair successes", "int+crafts"),
    StartingPoint("Serum", Axiom.EXELIXI, 3, "strength +2"),
    StartingPoint("Regenerator", Axiom.EXELIXI, 4, "heal successes aggravated", "int+medicine"),
    StartingPoint("Ray gun", Axiom.KATASTROFI, 1, weapon="{damage} firearms"),
    StartingPoint("Bomb", Axiom.KATASTROFI, 1, weapon="{damage} athletics blast 3"),
    StartingPoint("Disguise", Axiom.METAPTROPI, 1, "dice +rank to stealth and subterfuge"),
    StartingPoint("Shrink ray", Axiom.METAPTROPI, 3, "size -2, strength -1", "wits+science", _BODY),
    StartingPoint("Force field", Axiom.PROSTASIA, 1, "armor {armor}", costs_mania=True),
    StartingPoint("Speed boots", Axiom.SKAFOI, 1, "speed +10"),
    StartingPoint("Jetpack", Axiom.SKAFOI, 2, "speed +20, condition Flying"),
)


def of(axiom: Axiom) -> list[StartingPoint]:
    return [one for one in ALL if one.axiom is axiom]


def applied(point: StartingPoint, wonder: Wonder, holder: Genius) -> Wonder:
    """Return the wonder with that effect or weapon in place of any that it had."""
    rank = max(wonder.rank, point.rank)
    wound = ranks.KATASTROFI_WOUNDS[min(rank, max(ranks.KATASTROFI_WOUNDS))]
    wonder = wonder.but(axiom=point.axiom, rank=rank)
    if point.costs_mania and not wonder.mania_cost:
        cost = Variable.of(table.MANIA_COST)
        wonder = wonder.redesigned(variable.together([*(wonder.variables or ()), cost]))
    return typed_options.altered_wonder(
        wonder,
        holder,
        does=point.does.format(armor=rank + ranks.ARMOR_OVER_RANK),
        pool=point.pool,
        against=point.against,
        lasts=point.lasts,
        weapon=point.weapon.format(damage=f"{rank + 1}{wound[0]}") or "none",
        armor="none",
    )


def followed_by(wonder: Wonder, holder: Genius) -> StartingPoint | None:
    """Return the one that the wonder was given, if nothing of it has been typed over."""
    return next((one for one in of(wonder.axiom) if applied(one, wonder, holder) == wonder), None)
