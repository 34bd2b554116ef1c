"""Who has hold of whom."""

from rules.genius.battle import groups
from rules.genius.battle.battlefield import Battlefield, Fighter
from rules.genius.battle.combatants import Battle, Row
from rules.genius.conditions import condition
from rules.genius.conditions.condition import KnownCondition


def take(battle: Battle, holder: int, victim: int) -> Battle:
    """Begin a hold. It is between two people, so each gets a row to themselves."""
    battle = groups.split(groups.split(battle, holder), victim)
    had = battle.row(victim).conditions
    grabbed = condition.without(had, KnownCondition.AIMING, KnownCondition.DODGING)
    return battle.with_row(holder, holding=victim).with_row(victim, conditions=grabbed)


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
