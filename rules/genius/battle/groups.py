"""Groups of foes or minions, which share a turn.

Members who are alike share a row. One who is wounded, held or given a condition keeps that row and
its name, and the others move to a new row below it. So a name goes on meaning the same member.
"""

from rules.genius import limits
from rules.genius.battle import naming
from rules.genius.battle.combatants import Battle, Row
from rules.genius.track import Damage


def split(battle: Battle, id_: int, keep: int = 1) -> Battle:
    """Leave `keep` members in the row. With the order full, it goes on as one."""
    row = battle.row(id_)
    if row.count <= keep or len(battle.rows) >= limits.ROWS.most:
        return battle
    others = _fresh(row, battle.rows_made + 1, row.count - keep).but(fallen=row.fallen)
    return _inserted(battle.with_row(id_, count=keep, fallen=0), row, others)


def recount(battle: Battle, row: Row, standing: int) -> Battle:
    """Set how many of a group stand. The fallen get up before anyone new is added."""
    members = battle.members(row)
    change = standing - sum(member.count for member in members)
    for member in reversed(members):
        step = max(-member.count, min(change, member.fallen))
        count, change = member.count + step, change - step
        damage = member.damage if count else Damage()
        battle = battle.with_row(member.id, count=count, fallen=member.fallen - step, damage=damage)
    if not change:
        return battle
    last = battle.row(members[-1].id)
    if (last.damage.total or last.conditions) and len(battle.rows) < limits.ROWS.most:
        return _inserted(
            battle, last, _fresh(last, battle.rows_made + 1, change).but(conditions=())
        )
    return battle.with_row(last.id, count=last.count + change)


def gather_fallen(battle: Battle) -> Battle:
    """Merge each group's fallen into one row, so that a long fight does not fill the order."""
    rows: dict[tuple[int, int], Row] = {}
    for row in battle.rows:
        key = row.group_id, row.id if row.count else 0
        rows[key] = rows[key].but(fallen=rows[key].fallen + row.fallen) if key in rows else row
    return battle.but(rows=tuple(rows.values()))


def _fresh(row: Row, id_: int, count: int) -> Row:
    return row.but(
        id=id_,
        group=row.group_id,
        count=count,
        fallen=0,
        damage=Damage(),
        attacks_met=0,
        holding=None,
    )


def _inserted(battle: Battle, above: Row, new: Row) -> Battle:
    """Put a new row of a group below another, numbered after the members who have names."""
    named = sum(member.fallen + min(member.count, 1) for member in battle.members(above))
    battle, new = naming.named(battle, new, above.group_name, after=named)
    place = [row.id for row in battle.rows].index(above.id) + 1
    return battle.but(rows=(*battle.rows[:place], new, *battle.rows[place:]), rows_made=new.id)
