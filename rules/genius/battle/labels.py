"""Conditions in a few words, for the board, the sheet and the party."""

from collections.abc import Iterator

from rules.genius.battle import holds
from rules.genius.battle.battlefield import Battlefield, Fighter
from rules.genius.sheet import possessions
from rules.genius.sheet.genius import Genius


def on_board(fight: Battlefield, fighter: Fighter) -> Iterator[str]:
    """Names and turns left, but no dice and no hidden row: those are not for the table."""
    yield from dict.fromkeys(one.brief for one in fighter.actor.conditions)
    if fighter.owner and fighter.row.sheet_id and fighter.genius:
        yield from shields(fighter.genius)
    others = [one.row for one in holds.opponents(fight, fighter) if not one.row.hidden]
    yield from (f"holding {row.name}" for row in others if row.id == fighter.row.holding)
    if holders := [row.name for row in others if row.holding == fighter.row.id]:
        yield f"held by {holders[0] if len(holders) == 1 else len(holders)}"


def on_sheet(genius: Genius) -> list[str]:
    """Their own, and those of their row in any battle that is running."""
    return [str(one) for one in (*genius.conditions, *genius.derived.conditions)]


def shields(genius: Genius) -> list[str]:
    """Their armor that is switched on, which leaves no condition. None of it is concealed."""
    running = possessions.switched_on(genius)
    return [f"{one.name} (on)" for one in running if one.armor and not one.concealed]
