"""Conditions in a few words, for the board, the sheet and the party."""

from collections.abc import Iterator

from rules import names
from rules.genius.battle.combatants import Battlefield, Fighter
from rules.genius.character.sheet import Genius
from rules.genius.conditions import holds


def on_board(fight: Battlefield, fighter: Fighter) -> Iterator[str]:
    """Names and turns left, but no dice and no hidden row: those are not for the table."""
    yield from (one.brief for one in fighter.conditions)
    for other in holds.opponents(fight, fighter):
        if other.row.id == fighter.row.holding and not other.row.hidden:
            yield f"holding {other.row.name}"
    if holders := [one.row.name for one in holds.holders(fight, fighter) if not one.row.hidden]:
        yield f"held by {names.listing(holders, 'and')}"


def on_sheet(genius: Genius) -> list[str]:
    """Their own, and those of their row in any battle that is running."""
    return [str(one) for one in (*genius.conditions, *genius.ties.conditions)]
