"""Closing wounds, by an amount or by rest."""

from collections.abc import Iterator
from typing import ClassVar, TypeVar

from rules import names, secrecy
from rules.consequences import Update, WithLinks
from rules.durations import DAY
from rules.errors import RuleError
from rules.genius.conditions.condition import healable
from rules.genius.merits import Merit
from rules.genius.sheet.actor import Actor, SheetActor
from rules.genius.sheet.genius import Genius
from rules.genius.sheet.injury import HealthResult
from rules.genius.track import Track, Wound
from rules.secrecy import Audience

A = TypeVar("A", bound=Actor)

MINUTES_TO_HEAL = {Wound.BASHING: 15, Wound.LETHAL: 2 * DAY, Wound.AGGRAVATED: 7 * DAY}
QUICK_HEALING = {Wound.BASHING: 8, Wound.LETHAL: DAY, Wound.AGGRAVATED: 4 * DAY}


class Healed(HealthResult):
    TAG: ClassVar = "genius.healing"

    name: str
    before: Track
    after: Track
    rested: int = 0
    still_needed: int = 0
    """Minutes of rest until the next wound closes."""

    @property
    def closed(self) -> int:
        return self.before.damage.total - self.after.damage.total

    def summary(self) -> str:
        return f"{self.name} heals {names.count(self.closed, 'wound')}"

    def retold(self) -> str:
        is_saved = self.before.is_dying and not self.after.is_dying
        return f"{self.name} is out of danger" if is_saved else ""


def is_convalescent(genius: Genius) -> bool:
    wounds = healable(genius.track, genius.conditions)
    return bool(wounds) and not (genius.is_dead or genius.needs_stabilizing)


def heal(actor: A, amount: int, kind: Wound | None) -> tuple[A, Healed]:
    """Close wounds of one kind, or else the lightest. A GM can close even those held open."""
    track = actor.track
    wounds = healable(track, ()) if actor.by_gm else _require_healable(actor)
    for wound in [one for one in reversed(wounds) if kind in {None, one}][:amount]:
        track = track.healed(1, wound)
    if track == actor.track:
        those = f"{kind} wounds" if kind else "wounds"
        raise RuleError(f"{actor.name} has no {those} to heal.")
    return _with_track(actor, track)


def rest(actor: A, minutes: int) -> tuple[A, Healed]:
    """The rightmost wound heals first. Time left over counts toward the next serious one."""
    if not isinstance(actor, SheetActor):
        raise RuleError(f"{actor.name} has no sheet to count rest on. Give an amount.")
    track, saved = actor.track, actor.genius.sheet.rested
    if track.is_dead:
        raise RuleError(f"{actor.name} is dead.")
    if actor.genius.needs_stabilizing:
        raise RuleError(f"{actor.name} is dying, and rest does nothing until /aid stabilizes them.")
    if not track.damage.total:
        raise RuleError(f"{actor.name} has no wounds to heal.")
    takes = QUICK_HEALING if actor.merit(Merit.QUICK_HEALER) else MINUTES_TO_HEAL
    left, needed = minutes, 0
    for wound in reversed(_require_healable(actor)):
        if wound is Wound.BASHING:
            if left < takes[wound]:
                needed = takes[wound]
                break
            left -= takes[wound]
        else:
            cost = max(0, takes[wound] - saved)
            if left < cost:
                needed, saved = cost - left, saved + left
                break
            left, saved = left - cost, 0
        track = track.healed(1, wound)
    healed, result = _with_track(actor, track)
    genius = healed.genius.having(rested=saved if track.damage.total else 0)
    if genius == actor.genius:
        raise RuleError(f"That is too short a rest: a bashing wound takes {needed} minutes.")
    return healed.with_sheet(genius), result.but(rested=minutes, still_needed=needed)


def _require_healable(actor: Actor) -> list[Wound]:
    wounds = healable(actor.track, actor.conditions)
    if actor.track.damage.total and not wounds:
        raise RuleError(
            f"{actor.name}'s wounds are from thirst or hunger, and do not heal until that ends. "
            "End it with /condition remove."
        )
    return wounds


def audience(sheet: Genius | None, actor: Actor) -> Audience:
    """Healing is a gain, and is announced as any other to that sheet is."""
    return secrecy.about(sheet, concealed=not actor.rules.announce_edits) if sheet else secrecy.GMS


def _with_track(actor: A, track: Track) -> tuple[A, Healed]:
    result = Healed(
        name=actor.name, before=actor.track, after=track, audience=audience(actor.character, actor)
    )
    return actor.with_damage(track.damage), result


def end_stability(before: Genius | None, after: Genius) -> Iterator[Update]:
    """A character stops being stable when they are hurt again, or are no longer dying."""

    def unstable(genius: Genius, _: object) -> Iterator[Update]:
        yield genius.having(stable=False)

    old, new = (before or after).sheet, after.sheet
    is_worse = old.stable and new.damage.aggravated > old.damage.aggravated
    if new.stable and (is_worse or not after.track.is_dying):
        yield WithLinks(after.key, unstable)
