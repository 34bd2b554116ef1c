"""No two rows have one name, yet the numbers that tell them apart count no hidden row."""

from collections.abc import Iterable

from rules import names
from rules.genius.battle.combatants import Battle, Row


def named(battle: Battle, row: Row, wanted: str, *, after: int = 0) -> tuple[Battle, Row]:
    """Return the row with that name or a numbered one, and the battle, where a hidden row made way.

    The first `after` numbers are skipped.
    """
    others = [other for other in battle.rows if other.id != row.id]
    taken = [other.name for other in others if row.hidden or not other.hidden]
    skipped = [wanted, *(f"{wanted} {number}" for number in range(2, after + 1))] if after else []
    name = names.numbered(wanted, [*taken, *skipped])
    for other in others:
        if names.key(other.name) == names.key(name):
            taken = [one.name for one in others]
            battle = battle.with_row(other.id, name=names.numbered(other.group_name, taken))
    return battle, row.but(name=name, stem=wanted)


def rename(battle: Battle, rows: Iterable[Row], wanted: str) -> Battle:
    for id_ in (row.id for row in rows):
        battle, row = named(battle, battle.row(id_), wanted)
        battle = battle.with_row(id_, name=row.name, stem=row.stem)
    return battle
