"""No two rows have one name, yet the numbers that tell them apart count no hidden row."""

from rules import names
from rules.genius.battle.combatants import Battle, Row


def named(battle: Battle, row: Row, wanted: str) -> tuple[Battle, Row]:
    """The row with that name or a numbered one, and the battle, where a hidden row has made way."""
    others = [other for other in battle.rows if other.id != row.id]
    name = names.numbered(
        wanted, [other.name for other in others if row.hidden or not other.hidden]
    )
    for other in others:
        if names.key(other.name) == names.key(name):
            taken = [one.name for one in others]
            battle = battle.with_row(other.id, name=names.numbered(other.stem or other.name, taken))
    return battle, row.but(name=name, stem=wanted)


def rename(battle: Battle, id_: int, wanted: str) -> Battle:
    battle, row = named(battle, battle.row(id_), wanted)
    return battle.with_row(id_, name=row.name, stem=row.stem)
