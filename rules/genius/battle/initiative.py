"""The order of a battle.

Each row remembers whether it has acted, and the next to act is the first that has not. So however
the order changes, nobody is skipped and nobody goes twice.
"""

from collections import defaultdict
from collections.abc import Iterator, Sequence
from functools import partial
from typing import Any

from rules.consequences import Update, WithLinks
from rules.dice import Dice
from rules.errors import RuleError
from rules.genius.battle import groups, naming
from rules.genius.battle.battlefield import Battlefield, Fighter
from rules.genius.battle.combatants import Battle, Phase, Row
from rules.genius.conditions.condition import trait_changes
from rules.genius.house_rules import GeniusRules
from rules.genius.sheet.genius import Genius
from rules.model import DocumentChange

# After this many tied roll-offs, whoever was there first stays ahead.
_ROLL_OFFS = 5


def enter(battle: Battle, row: Row, dice: Dice) -> tuple[Battle, Row]:
    """Roll for a new row and give it its place."""
    row = row.but(id=battle.rows_made + 1, score=dice(10) + row.modifier)
    battle, row = naming.named(battle, row, row.name)
    for earlier in battle.departed:
        if row.sheet_id and earlier.sheet_id == row.sheet_id:
            row = row.but(phase=earlier.phase)
    return _placed(battle.but(rows_made=row.id), [row], dice), row


def set_score(battle: Battle, row: Row, score: int, dice: Dice) -> Battle:
    battle = battle.with_group(row, score=score)
    others = tuple(other for other in battle.rows if other.group_id != row.group_id)
    return _placed(battle.but(rows=others), battle.members(row), dice)


def follow(change: DocumentChange[Any], rules: GeniusRules, dice: Dice) -> Iterator[Update]:
    """Move a row up or down the order when its conditions change its initiative."""
    before, after, battles = change.before, change.after, []
    if isinstance(after, Battle):
        is_changed = any(row.boost or trait_changes(row.conditions) for row in after.rows)
        battles = [after] if is_changed else []
    elif isinstance(after, Genius) and before and before.conditions != after.conditions:
        battles = change.linked_of(Battle)
    for battle in battles:
        yield WithLinks(battle.key, partial(_reordered, rules, dice))


def _reordered(
    rules: GeniusRules, dice: Dice, battle: Battle, linked: Sequence[Any]
) -> Iterator[Battle]:
    """A group acts together, so it moves only as far as all of its members do."""
    fight, boosts = Battlefield.among(battle, linked, rules), defaultdict(list)
    for one in fight.fighters:
        if one.row.count:
            boosts[one.row.group_id].append((one.actor.initiative_change, one.row))
    for members in boosts.values():
        boost, row = min(members, key=lambda member: abs(member[0]))
        if step := boost - row.boost:
            battle = battle.with_group(row, boost=boost, modifier=row.modifier + step)
            battle = set_score(battle, row, row.score + step, dice)
    if battle is not fight.battle:
        yield battle


def leave(battle: Battle, row: Row) -> Battle:
    others = tuple(other for other in battle.rows if other.id != row.id)
    if battle.up == row.id:
        heir = next((one.id for one in battle.members(row) if one.id != row.id), None)
        battle, row = battle.but(up=heir), row.but(phase=Phase.ACTED)
    departed = (*battle.departed, row) if row.sheet_id else battle.departed
    return battle.but(rows=others, departed=departed)


def finish(battle: Battle) -> Battle:
    """Whoever is up has acted."""
    return _up_becomes(battle, Phase.ACTED)


def delay(fight: Battlefield) -> Battle:
    battle = fight.battle
    if battle.up is None:
        raise RuleError("Nobody is up, so nobody can delay.")
    others = (one.row for one in _yet_to_act(fight) if not battle.is_up(one.row))
    if all(row.phase is Phase.DELAYING or row.hidden for row in others):
        raise RuleError("Nobody is left to wait for this turn. Act now, or press Next.")
    return _up_becomes(battle, Phase.DELAYING)


def lurk(battle: Battle) -> Battle:
    """Whoever is up is hidden, so they delay without a sign."""
    return _up_becomes(battle, Phase.DELAYING)


def step_in(battle: Battle, row: Row) -> Battle:
    """A delayer goes as soon as whoever is up has finished."""
    if row.phase is not Phase.DELAYING or battle.is_up(row):
        raise RuleError(f"{row.name} is not delaying.")
    return battle.with_group(row, phase=Phase.STEPPING_IN)


def move_below(battle: Battle, row: Row, other: int | None) -> Battle:
    """A delayer keeps the place where they act: just after that row, if it is a lower one.

    A hidden row's score would give it away, so they go after the last row that can be seen.
    """
    order = [one.id for one in battle.rows]
    passed = battle.rows[order.index(row.id) : order.index(other) + 1] if other in order else ()
    seen = [one for one in passed if one.group_id != row.group_id and not one.hidden]
    if not seen:
        return battle
    above = battle.members(seen[-1])[-1]
    rows = [one for one in battle.rows if one.group_id != row.group_id]
    place = rows.index(above) + 1
    rows[place:place] = (one.but(score=above.score) for one in battle.members(row))
    return battle.but(rows=tuple(rows))


def call_next(fight: Battlefield) -> Battle:
    """If nobody is up, call the next. Nobody is up afterwards only if everyone has acted."""
    battle, waiting = fight.battle, _yet_to_act(fight)
    if battle.up is not None or not battle.turn or not waiting:
        return battle
    return battle.but(up=min(waiting, key=lambda one: list(Phase).index(one.row.phase)).row.id)


def new_turn(battle: Battle) -> Battle:
    return groups.gather_fallen(refreshed(battle)).but(turn=battle.turn + 1, up=None)


def refreshed(battle: Battle) -> Battle:
    """Everyone has their action and their Defense for the turn back."""
    rows = (
        row.but(
            phase=Phase.DELAYING if row.is_lurking and not row.action else Phase.WAITING,
            attacks_met=0,
            action="",
            conditions=tuple(one for one in row.conditions if not one.is_this_turns_stance),
        )
        for row in battle.rows
    )
    return battle.but(rows=tuple(rows), departed=())


def _up_becomes(battle: Battle, phase: Phase) -> Battle:
    if battle.up is None:
        return battle
    return battle.with_group(battle.row(battle.up), phase=phase).but(up=None)


def _yet_to_act(fight: Battlefield) -> list[Fighter]:
    waiting = (row for row in fight.battle.rows if row.phase is not Phase.ACTED)
    return [one for one in map(fight.fighter, waiting) if one.standing and not one.row.is_lurking]


def _placed(battle: Battle, group: list[Row], dice: Dice) -> Battle:
    rows = battle.rows
    firsts = (i for i, one in enumerate(rows) if not i or rows[i - 1].group_id != one.group_id)
    place = next((i for i in firsts if _beats(group[0], rows[i], dice)), len(rows))
    return battle.but(rows=(*rows[:place], *group, *rows[place:]))


def _beats(row: Row, other: Row, dice: Dice) -> bool:
    """The higher score, then the higher modifier, then a roll-off."""
    ours, theirs = (row.score, row.modifier), (other.score, other.modifier)
    for _ in range(_ROLL_OFFS):
        if ours != theirs:
            break
        ours, theirs = (dice(10), 0), (dice(10), 0)
    return ours > theirs
