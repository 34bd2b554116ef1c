"""Closing wounds, by an amount or by rest."""

from collections.abc import Iterator
from typing import ClassVar

from rules import names, secrecy
from rules.consequences import Update, WithLinks
from rules.errors import RuleError
from rules.genius.durations import DAY
from rules.genius.house_rules import GeniusRules
from rules.genius.merits import Merit
from rules.genius.sheet.actor import state_of
from rules.genius.sheet.genius import Genius
from rules.genius.sheet.injury import HealthResult
from rules.genius.sheet.sheet import Sheet
from rules.genius.track import Track, Wound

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


def is_convalescent(sheet: Sheet) -> bool:
    """The dying are not: whether they last the night is the GM's to say."""
    return bool(sheet.damage.total) and state_of(sheet) in {"hurt", "unconscious"}


def healed_track(name: str, track: Track, amount: int, kind: Wound | None) -> Track:
    after = track.healed(amount, kind)
    if after == track:
        wounds = f"{kind} wounds" if kind else "wounds"
        raise RuleError(f"{name} has no {wounds} to heal.")
    return after


def heal(
    genius: Genius, amount: int, kind: Wound | None, rules: GeniusRules
) -> tuple[Genius, Healed]:
    sheet = genius.sheet
    after = healed_track(genius.name, sheet.track, amount, kind)
    only_bruises = after.damage.serious == sheet.damage.serious
    return _mended(genius, after, sheet.rested if only_bruises else 0, rules)


def rest(genius: Genius, minutes: int, rules: GeniusRules) -> tuple[Genius, Healed]:
    """The rightmost wound heals first. Time left over counts toward the next serious one."""
    track, saved = genius.sheet.track, genius.sheet.rested
    if track.is_dead:
        raise RuleError(f"{genius.name} is dead.")
    if not track.damage.total:
        raise RuleError(f"{genius.name} has no wounds to heal.")
    takes = QUICK_HEALING if genius.sheet.merit(Merit.QUICK_HEALER) else MINUTES_TO_HEAL
    left, needed = minutes, 0
    for wound in filter(None, reversed(track.boxes)):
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
        track = track.healed(1)
    after, result = _mended(genius, track, saved if track.damage.total else 0, rules)
    if after == genius:
        raise RuleError(f"That is too short a rest: a bashing wound takes {needed} minutes.")
    return after, result.but(rested=minutes, still_needed=needed)


def _mended(genius: Genius, track: Track, rested: int, rules: GeniusRules) -> tuple[Genius, Healed]:
    """Healing is a gain, and is announced as any other is."""
    sheet = genius.sheet
    still_out = sheet.unconscious and track.is_full
    after = genius.having(damage=track.damage, rested=rested, unconscious=still_out)
    audience = secrecy.about(genius, concealed=not rules.announce_edits)
    return after, Healed(name=genius.name, before=sheet.track, after=track, audience=audience)


def end_stability(before: Genius | None, after: Genius) -> Iterator[Update]:
    """A character stops being stable when they are hurt again, or are no longer dying."""

    def unstable(genius: Genius, _: object) -> Iterator[Update]:
        yield genius.having(stable=False)

    old, new = (before or after).sheet, after.sheet
    is_worse = old.stable and new.damage.aggravated > old.damage.aggravated
    if new.stable and (is_worse or not new.track.is_dying or new.track.is_dead):
        yield WithLinks(after.key, unstable)
