"""The order of a battle.

Each row remembers whether it has acted, and the next to act is the first that has not. So however
the order changes, nobody is skipped and nobody goes twice.
"""

from rules.dice import Dice
from rules.errors import RuleError
from rules.genius import limits
from rules.genius.battle import naming
from rules.genius.battle.battlefield import Battlefield, Fighter
from rules.genius.battle.combatants import Battle, Phase, Row
from rules.genius.track import Damage

# After this many tied roll-offs, whoever was there first stays ahead.
_ROLL_OFFS = 5


def enter(battle: Battle, row: Row, dice: Dice) -> tuple[Battle, Row]:
    """Roll for a new row and give it its place."""
    row = row.but(id=battle.rows_made + 1, score=dice(10) + row.modifier)
    battle, row = naming.named(battle, row, row.name)
    for earlier in battle.departed:
        if row.sheet_id and earlier.sheet_id == row.sheet_id:
            row = row.but(phase=earlier.phase)
    return _placed(battle.but(rows_made=row.id), row, dice), row


def set_score(battle: Battle, row: Row, score: int, dice: Dice) -> Battle:
    others = tuple(other for other in battle.rows if other.id != row.id)
    return _placed(battle.but(rows=others), row.but(score=score), dice)


def leave(battle: Battle, row: Row) -> Battle:
    others = tuple(other for other in battle.rows if other.id != row.id)
    if battle.up == row.id:
        battle, row = battle.but(up=None), row.but(phase=Phase.ACTED)
    departed = (*battle.departed, row) if row.sheet_id else battle.departed
    return battle.but(rows=others, departed=departed)


def single_out(battle: Battle, id_: int, *, hurt: bool) -> tuple[Battle, Row]:
    """Give one member of a row the place below it: the one being hit, or someone unhurt.

    With the order full, the row goes on as one.
    """
    row = battle.row(id_)
    if row.count < 2 or len(battle.rows) >= limits.ROWS.most:
        return battle, row
    one = row.but(id=battle.rows_made + 1, count=1, fallen=0)
    battle, one = naming.named(battle, one, row.stem or row.name)
    rows = battle.rows
    rest = row.but(count=row.count - 1)
    if hurt:
        rest = rest.but(damage=Damage(), attacks_met=0)
    else:
        one = one.but(damage=Damage(), attacks_met=0)
    place = rows.index(row)
    return battle.but(rows=(*rows[:place], rest, one, *rows[place + 1 :]), rows_made=one.id), one


def finish(battle: Battle) -> Battle:
    """Whoever is up has acted."""
    return battle.with_row(battle.up or 0, phase=Phase.ACTED).but(up=None)


def delay(fight: Battlefield) -> Battle:
    battle = fight.battle
    if battle.up is None:
        raise RuleError("Nobody is up, so nobody can delay.")
    known = {one.row.id for one in fight.known} - {battle.up}
    others = (one.row for one in _yet_to_act(fight) if one.row.id in known)
    if all(row.phase is Phase.DELAYING for row in others):
        raise RuleError("Nobody is left to wait for this turn. Act now, or press Next.")
    return battle.with_row(battle.up, phase=Phase.DELAYING).but(up=None)


def step_in(battle: Battle, row: Row) -> Battle:
    """A delayer goes as soon as whoever is up has finished."""
    if row.phase is not Phase.DELAYING or battle.up == row.id:
        raise RuleError(f"{row.name} is not delaying.")
    return battle.with_row(row.id, phase=Phase.STEPPING_IN)


def move_below(battle: Battle, row: Row, other: int | None) -> Battle:
    """A delayer keeps the place where they act: just after that row, if it is a lower one.

    A hidden row's score would give it away, so they go after the last row that can be seen.
    """
    rows, order = list(battle.rows), [one.id for one in battle.rows]
    start = order.index(row.id)
    passed = range(start + 1, order.index(other) + 1) if other in order else ()
    seen = [place for place in passed if row.hidden or not rows[place].hidden]
    if not seen:
        return battle
    rows.insert(seen[-1] + 1, row.but(score=rows[seen[-1]].score))
    del rows[start]
    return battle.but(rows=tuple(rows))


def call_next(fight: Battlefield) -> Battle:
    """If nobody is up, call the next. Nobody is up afterwards only if everyone has acted."""
    battle, waiting = fight.battle, _yet_to_act(fight)
    if battle.up is not None or not battle.turn or not waiting:
        return battle
    return battle.but(up=min(waiting, key=lambda one: list(Phase).index(one.row.phase)).row.id)


def new_turn(battle: Battle) -> Battle:
    return refreshed(battle).but(turn=battle.turn + 1, up=None)


def refreshed(battle: Battle) -> Battle:
    """Everyone has their action and their Defense for the turn back."""
    rows = (
        row.but(
            phase=Phase.WAITING,
            attacks_met=0,
            action="",
            conditions=tuple(one for one in row.conditions if not one.is_this_turns_stance),
        )
        for row in battle.rows
    )
    return battle.but(rows=tuple(rows), departed=())


def _yet_to_act(fight: Battlefield) -> list[Fighter]:
    return [one for one in fight.fighters if one.standing and one.row.phase is not Phase.ACTED]


def _placed(battle: Battle, row: Row, dice: Dice) -> Battle:
    rows = battle.rows
    place = next((i for i, other in enumerate(rows) if _beats(row, other, dice)), len(rows))
    return battle.but(rows=(*rows[:place], row, *rows[place:]))


def _beats(row: Row, other: Row, dice: Dice) -> bool:
    """The higher score, then the higher modifier, then a roll-off."""
    ours, theirs = (row.score, row.modifier), (other.score, other.modifier)
    for _ in range(_ROLL_OFFS):
        if ours != theirs:
            break
        ours, theirs = (dice(10), 0), (dice(10), 0)
    return ours > theirs
