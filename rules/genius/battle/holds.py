"""Who has hold of whom."""

from rules.genius.battle import initiative
from rules.genius.battle.battlefield import Battlefield, Fighter
from rules.genius.battle.combatants import Battle, Phase, Row
from rules.genius.conditions import condition
from rules.genius.conditions.condition import KnownCondition


def take(battle: Battle, holder: int, victim: int) -> Battle:
    """A hold is between two people, so each steps out of any row of several."""
    battle, one = initiative.single_out(battle, holder, hurt=False)
    if one.id != holder and battle.up == holder:
        battle = battle.with_row(one.id, phase=Phase.ACTED)
    battle, other = initiative.single_out(battle, victim, hurt=True)
    grabbed = condition.without(other.conditions, KnownCondition.AIMING, KnownCondition.DODGING)
    return battle.with_row(one.id, holding=other.id).with_row(other.id, conditions=grabbed)


def holders(fight: Battlefield, victim: Fighter) -> list[Fighter]:
    return [fight.fighter(row) for row in fight.battle.rows if row.holding == victim.row.id]


def opponents(fight: Battlefield, fighter: Fighter) -> list[Fighter]:
    """Whomever they hold, then whoever holds them."""
    held = [fight.fighter(row) for row in fight.battle.rows if row.id == fighter.row.holding]
    return [*held, *holders(fight, fighter)]


def between(one: Fighter, other: Fighter) -> bool:
    return one.row.holding == other.row.id or other.row.holding == one.row.id


def involve(battle: Battle, row: Row) -> bool:
    return row.holding is not None or any(other.holding == row.id for other in battle.rows)


def any_in(battle: Battle) -> bool:
    """Or anything that one has kept up."""
    return any(row.holding or any(one.by for one in row.conditions) for row in battle.rows)


def release(battle: Battle, id_: int) -> Battle:
    """End every hold that this row has, or is in."""
    rows = (row.but(holding=None) if id_ in {row.id, row.holding} else row for row in battle.rows)
    return loosened(battle.but(rows=tuple(rows)))


def loosened(battle: Battle) -> Battle:
    """Without the conditions that were kept up by a hold which has ended."""
    pairs = {frozenset((row.id, row.holding)) for row in battle.rows if row.holding}
    for row in battle.rows:
        kept = tuple(one for one in row.conditions if not one.by or {row.id, one.by} in pairs)
        if kept != row.conditions:
            battle = battle.with_row(row.id, conditions=kept)
    return battle
