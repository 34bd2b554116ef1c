"""Adding a condition by hand, and removing one."""

from typing import ClassVar, Self

from rules import names
from rules.clock import Clock
from rules.consequences import Record
from rules.errors import RuleError
from rules.genius import limits
from rules.genius.battle import holds
from rules.genius.battle.combatants import Phase
from rules.genius.battle.targets import Target
from rules.genius.conditions.condition import BURNING, Condition, Conditions, KnownCondition
from rules.genius.effects.effect import Timing
from rules.genius.effects.known import known_as
from rules.model import Result, Topic

GRAPPLE = Condition(name="grappling")
"""Stands for all of someone's holds, so that they can be removed by name."""
_GRAPPLE_WORDS = {"grapple", "grappled", "held", "hold", "holding"}
_FOR_REAL_FLAMES = "Flames that hurt each turn come from /damage with hazard:fire 3."


class ConditionChanged(Result):
    TAG: ClassVar = "genius.condition.changed"
    TOPIC: ClassVar = Topic.HEALTH

    name: str
    hidden: bool
    before: Condition | None
    after: Condition | None
    gain: bool
    """A player has bettered their own lot."""

    def summary(self) -> str:
        if self.after:
            said = f"{self.name} has a condition: {self.after.name}"
        else:
            said = f"{self.name} is rid of a condition: {self.before and self.before.name}"
        return f"{said} (a gain)" if self.gain else said

    def for_players(self) -> Self:
        if not self.hidden:
            return self
        before, after = (one and one.veiled() for one in (self.before, self.after))
        return self.but(before=before, after=after)


def removable(target: Target) -> Conditions:
    """Return their conditions, but for those of a battle in another channel."""
    battle, row, sheet = target.battle, target.row, target.sheet
    if battle and row:
        had = target.actor.conditions
        return (*had, GRAPPLE) if holds.involve(battle, row) else had
    return sheet.conditions if sheet else ()


def add(target: Target, new: Condition, clock: Clock) -> Record:
    """Add a condition in place of any of the same name, which may be a way to shed that one."""
    actor = target.actor
    if actor.state == "dead":
        raise RuleError(f"{actor.name} is dead, and cannot do that.")
    new = with_start(new, target, clock)
    old = next((one for one in removable(target) if one.key == new.key), None)
    if old == new:
        raise RuleError(f"{actor.name} already has that condition: {old}.")
    after = actor.with_condition(new)
    limits.CONDITIONS.check(len((after.character or after).conditions))
    is_better = any(one.helps for one in new.does) or (old is not None and old.is_burden)
    result = _result(target, old, new, is_better=is_better)
    # The table may not learn what a condition of the GM's character does, nor that it is idle.
    if new.key in BURNING and not (new.does and actor.owner):
        result = result.but(remarks=(_FOR_REAL_FLAMES,))
    return Record(result, *target.updated(after))


def remove(target: Target, typed: str) -> Record:
    old, battle, row = _find(target, typed), target.battle, target.row
    if old is GRAPPLE and battle and row:
        was_held = any(other.holding == row.id for other in battle.rows)
        return Record(_result(target, old, None, is_better=was_held), holds.release(battle, row.id))
    changed = target.updated(target.actor.without_condition(old))
    return Record(_result(target, old, None, is_better=old.is_burden), *changed)


def with_start(new: Condition, target: Target, clock: Clock) -> Condition:
    """Note when it began. Out of battle no turns pass, so the scene's end ends those too."""
    battle, row, sheet = target.battle, target.row, target.sheet
    if battle and row and battle.is_up(row) and Timing.EACH_TURN in new.does.timings:
        new = new.but(last_turn=battle.turn_stamp)
    if not new.is_counted_in_turns:
        return new if new.lasts == "until removed" else new.but(since=clock)
    if not (row or (sheet and sheet.derived.turns)):
        return new.but(since=clock)
    if new.lasts == "this turn":
        return new
    is_up = battle.is_up(row) if battle and row else bool(sheet and sheet.derived.is_up)
    if new.has(KnownCondition.STUNNED) and row:
        # It costs the next action that they still have, which may be this turn's.
        spent_early = bool(row.other_action) and row.phase is not Phase.ACTED
        return new.but(under_way=spent_early or (is_up and bool(row.action)))
    return new.but(under_way=is_up)


def _find(target: Target, typed: str) -> Condition:
    name, had = target.actor.name, {one.key: one for one in removable(target)}
    if names.key(typed) not in had and GRAPPLE.key in had and names.key(typed) in _GRAPPLE_WORDS:
        return GRAPPLE
    typed = known_as(typed) or typed
    if by_status := [one for one in had.values() if one.is_called(typed)]:
        return had.get(names.key(typed), by_status[0])
    anywhere = (one.name for one in target.actor.conditions)
    if not names.matches(typed, had) and names.matches(typed, anywhere):
        raise RuleError("That condition belongs to a battle. Remove it in that battle's channel.")
    if not had:
        raise RuleError(f"{name} has no conditions.")
    return names.find(typed, had.values(), f"condition on {name}", lambda one: one.name)


def _result(
    target: Target, before: Condition | None, after: Condition | None, *, is_better: bool
) -> ConditionChanged:
    return ConditionChanged(
        name=target.actor.name,
        hidden=target.actor.owner is None,
        before=before and before.as_shown(),
        after=after and after.as_shown(),
        gain=is_better and not target.actor.by_gm,
        audience=target.audience,
    )
