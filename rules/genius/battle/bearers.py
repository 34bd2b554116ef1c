"""Adding a condition by hand and removing one, on a sheet or on a row without one."""

from dataclasses import dataclass
from typing import ClassVar, Self

from rules import names, secrecy
from rules.clock import Clock
from rules.consequences import Record
from rules.errors import RuleError
from rules.genius import limits
from rules.genius.battle import hiding, holds
from rules.genius.battle.battlefield import Battlefield, Fighter
from rules.genius.battle.combatants import Battle, Phase, Row
from rules.genius.conditions import spelling
from rules.genius.conditions.condition import Condition, Conditions, KnownCondition
from rules.genius.sheet.genius import Genius
from rules.model import Result, Topic
from rules.secrecy import Audience

GRAPPLE = Condition(name="grappling")
"""Stands for all of someone's holds, so that they can be removed by name."""
_GRAPPLE_WORDS = {"grapple", "grappled", "held", "hold", "holding"}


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


@dataclass(frozen=True)
class Bearer:
    """A sheet, a row of the battle in this channel, or both."""

    name: str
    audience: Audience
    hidden: bool
    genius: Genius | None
    battle: Battle | None = None
    row: Row | None = None

    @classmethod
    def of_sheet(cls, genius: Genius, battle: Battle | None = None) -> Self:
        rows = battle.rows if battle else ()
        row = next((row for row in rows if row.sheet_id == genius.id), None)
        return cls(genius.name, secrecy.about(genius), genius.hidden, genius, battle, row)

    @classmethod
    def of_row(cls, fight: Battlefield, one: Fighter) -> Self:
        audience = hiding.audience(one)
        return cls(
            one.row.name, audience, one.owner is None, one.actor.character, fight.battle, one.row
        )

    @property
    def on_sheet(self) -> Conditions:
        return self.genius.conditions if self.genius else ()

    @property
    def on_row(self) -> Conditions:
        return self.row.conditions if self.row else ()

    @property
    def conditions(self) -> Conditions:
        had = (*self.on_sheet, *self.on_row)
        grappling = self.battle and self.row and holds.involve(self.battle, self.row)
        return (*had, GRAPPLE) if grappling else had

    @property
    def is_fighting(self) -> bool:
        return bool(self.row or (self.genius and self.genius.derived.turns))

    @property
    def is_up(self) -> bool:
        if self.battle and self.row:
            return self.battle.up == self.row.id
        return bool(self.genius and self.genius.derived.is_up)

    def changed(self, on_sheet: Conditions, on_row: Conditions) -> list[Genius | Battle]:
        """The documents that differ once these are their conditions."""
        documents: list[Genius | Battle] = []
        if self.genius and on_sheet != self.on_sheet:
            documents.append(self.genius.but(conditions=on_sheet))
        if self.battle and self.row and on_row != self.on_row:
            documents.append(self.battle.with_row(self.row.id, conditions=on_row))
        return documents


def add(bearer: Bearer, new: Condition, clock: Clock, *, by_gm: bool) -> Record:
    """It takes the place of any of the same name, which may be a way of shedding that one."""
    if bearer.genius:
        bearer.genius.require_active()
    new = _begun(new, bearer, clock)
    on_sheet, on_row = _less(bearer.on_sheet, new), _less(bearer.on_row, new)
    old = next((one for one in (*bearer.on_sheet, *bearer.on_row) if one.key == new.key), None)
    if old == new:
        raise RuleError(f"{bearer.name} already has that condition: {old}.")
    if bearer.genius:
        on_sheet = (*on_sheet, new)
    else:
        on_row = (*on_row, new)
    limits.CONDITIONS.check(len(on_sheet if bearer.genius else on_row))
    gain = not by_gm and (new.dice > 0 or (old is not None and old.is_burden))
    return Record(_result(bearer, old, new, gain=gain), *bearer.changed(on_sheet, on_row))


def remove(bearer: Bearer, typed: str, *, by_gm: bool) -> Record:
    old, battle, row = _find(bearer, typed), bearer.battle, bearer.row
    if old is GRAPPLE and battle and row:
        was_held = any(other.holding == row.id for other in battle.rows)
        result = _result(bearer, old, None, gain=was_held and not by_gm)
        return Record(result, holds.release(battle, row.id))
    changed = bearer.changed(_less(bearer.on_sheet, old), _less(bearer.on_row, old))
    return Record(_result(bearer, old, None, gain=old.is_burden and not by_gm), *changed)


def _begun(new: Condition, bearer: Bearer, clock: Clock) -> Condition:
    """Out of battle no turns pass, so there the scene's end is the end of those too."""
    if not new.is_counted_in_turns:
        return new if new.lasts == "until removed" else new.but(since=clock)
    if not bearer.is_fighting:
        return new.but(since=clock)
    if new.lasts == "this turn":
        return new
    if new.known is KnownCondition.STUNNED and (row := bearer.row):
        # It costs the next action that they still have, which may be this turn's.
        spent_early = bool(row.other_action) and row.phase is not Phase.ACTED
        return new.but(under_way=spent_early or (bearer.is_up and bool(row.action)))
    return new.but(under_way=bearer.is_up)


def _find(bearer: Bearer, typed: str) -> Condition:
    had = {one.key: one for one in bearer.conditions}
    if names.key(typed) not in had and GRAPPLE.key in had and names.key(typed) in _GRAPPLE_WORDS:
        return GRAPPLE
    typed = spelling.known_as(typed) or typed
    elsewhere = bearer.genius.derived.conditions if bearer.genius and not bearer.row else ()
    if not names.matches(typed, had) and names.matches(typed, (one.name for one in elsewhere)):
        raise RuleError("That condition belongs to a battle. Remove it in that battle's channel.")
    if not had:
        raise RuleError(f"{bearer.name} has no conditions.")
    return names.find(typed, had.values(), f"condition on {bearer.name}", lambda one: one.name)


def _less(conditions: Conditions, gone: Condition) -> Conditions:
    return tuple(one for one in conditions if one.key != gone.key)


def _result(
    bearer: Bearer, before: Condition | None, after: Condition | None, *, gain: bool
) -> ConditionChanged:
    return ConditionChanged(
        name=bearer.name,
        hidden=bearer.hidden,
        before=before,
        after=after,
        gain=gain,
        audience=bearer.audience,
    )
