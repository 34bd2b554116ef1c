"""Runs effects on an actor, whether they come from a wonder, a condition or a hazard."""

from collections.abc import Iterator, Mapping
from dataclasses import dataclass, field
from typing import ClassVar, Self

from rules import names, secrecy
from rules.consequences import Record, Update, WithLinks
from rules.dice import Dice
from rules.genius.conditions.condition import Condition, Exposure, healable
from rules.genius.dice import pools
from rules.genius.dice.pools import Throw
from rules.genius.effects.effect import Timing
from rules.genius.effects.effects import Effects
from rules.genius.effects.kinds import Harm
from rules.genius.sheet import injury, inventory
from rules.genius.sheet.actor import Actor, SheetActor, State, state_of, veiled
from rules.genius.sheet.genius import Genius
from rules.genius.sheet.injury import HealthResult, Injury
from rules.genius.track import Damage, Track, Wound
from rules.model import StoryPart


class Impact(StoryPart):
    """What some effects did to one actor."""

    name: str
    hidden: bool
    state: State
    before: Track | None = None
    after: Track | None = None
    """Both are None if their Health is as it was."""
    injuries: tuple[Injury, ...] = ()
    healed: int = 0
    unpaid: bool = False
    """More wounds would have closed, had there been Mania for them."""
    cured: tuple[str, ...] = ()
    repaired: int = 0
    condition: Condition | None = None
    resistance: Throw | None = None
    """Their roll against a hazard."""
    spared: dict[str, int] = {}
    """The points of a hazard's damage that they did not take, by the reason."""
    escaped: bool = False

    @classmethod
    def between(cls, before: Actor, after: Actor) -> Self:
        impact = cls(name=before.name, hidden=before.owner is None, state=after.state)
        if before.track == after.track:
            return impact
        return impact.but(before=before.track, after=after.track)

    def for_players(self) -> Self:
        if not self.hidden:
            return self
        return self.but(
            before=None,
            after=None,
            state=veiled(self.state),
            injuries=tuple(one.for_players() for one in self.injuries),
            condition=self.condition and self.condition.veiled(),
            resistance=None,
            spared={},
        )

    def retold(self) -> str:
        is_saved = self.healed and self.before and self.before.is_dying and self.state != "dying"
        return f"{self.name} is out of danger" if is_saved else ""

    def change_to(self, name: str) -> str:
        """Any injury tells of itself."""
        return str(self) if name == self.name and self.events and not self.injuries else ""

    @property
    def events(self) -> list[str]:
        """Each follows their name in a sentence."""
        return [
            *(f"takes {one.amount} {one.kind_taken}" for one in self.injuries),
            *([f"heals {names.count(self.healed, 'wound')}"] if self.healed else ()),
            *(f"is cured of {name}" for name in self.cured),
            *([f"has {self.repaired} Structure repaired"] if self.repaired else ()),
            *(["lets go"] if self.escaped else ()),
            *([f"is under {self.condition.name}"] if self.condition else ()),
        ]

    def __str__(self) -> str:
        return f"{self.name} {names.listing(self.events, 'and') or 'is unchanged'}"


class Befell(HealthResult):
    """Effects that have no card of their own to be on, such as another turn of burning."""

    TAG: ClassVar = "genius.effects"

    cause: str
    impacts: tuple[Impact, ...]
    paid: int = 0
    """The Mania that healing took."""

    def summary(self) -> str:
        return f"{names.capitalised(self.cause)}: {'; '.join(map(str, self.impacts))}"

    def for_players(self) -> Self:
        return self.but(impacts=tuple(one.for_players() for one in self.impacts))


@dataclass
class Affected:
    """An actor while effects are run on them. It is their `Bearer`."""

    actor: Actor
    source: str
    """What deals any damage, which they may be vulnerable to."""
    dice: Dice
    affordable: int | None = None
    """The most wounds that can be paid for, if healing has a price."""
    _before: Actor = field(init=False)
    _impact: Impact = field(init=False)

    def __post_init__(self) -> None:
        self._before, self._impact = self.actor, Impact.between(self.actor, self.actor)

    @property
    def impact(self) -> Impact:
        change = Impact.between(self._before, self.actor)
        return self._impact.but(state=change.state, before=change.before, after=change.after)

    def run(self, effects: Effects, timing: Timing) -> None:
        for effect in effects.timed(timing):
            if not self.actor.is_gone:
                effect.apply(self)

    def recur(self, one: Condition, timing: Timing) -> None:
        """Run what one of their conditions does each turn or each day."""
        now = next((had for had in self.actor.conditions if had.key == one.key), None)
        if now and now.exposure and not self.actor.is_gone:
            self._endure(now, now.exposure, timing)
        elif now:
            self.run(now.does, timing)

    def _endure(self, one: Condition, exposure: Exposure, timing: Timing) -> None:
        if exposure.escape and not self.actor.is_down and self.resist(exposure.escape):
            self.actor = self.actor.without_condition(one)
            self._impact = self._impact.but(escaped=True)
            return
        self.source, had = exposure.source, self.actor.track.damage.total
        reason = "armor" if timing is Timing.EACH_TURN else ""
        for harm in (effect for effect in one.does.timed(timing) if isinstance(effect, Harm)):
            spared = {reason: exposure.spared if exposure.grace else 0}
            self.hurt_less(harm.amount.value, harm.kind, spared)
        dealt = self.actor.track.damage.total - had
        held = None if exposure.held is None else exposure.held + dealt
        after = exposure.but(grace=max(0, exposure.grace - 1), held=held)
        if after != exposure:
            self.actor = self.actor.with_condition(one.but(exposure=after))

    def resist(self, *traits: str) -> int:
        """Roll those traits against a hazard, and return the successes."""
        throw = pools.roll(self.actor.pool(*traits), self.dice)
        self._impact = self._impact.but(resistance=throw)
        return throw.successes

    def hurt_less(self, amount: int, kind: Wound, spared: Mapping[str, int]) -> None:
        """Deal what is left of the damage. Each reason that has a name goes on the card."""
        named = {}
        for why, points in spared.items():
            if why and (stopped := min(points, amount)):
                named[why] = stopped
            amount = max(0, amount - points)
        self._impact = self._impact.but(spared=named)
        if amount:
            self.hurt(amount, kind)

    def hurt(self, amount: int, kind: Wound) -> None:
        self.actor, harm = injury.hurt(self.actor, amount, kind, self.source, self.dice)
        earlier = self._impact.injuries
        if earlier and earlier[-1].kind is kind:
            harm = harm.added_to(earlier[-1])
            earlier = earlier[:-1]
        self._impact = self._impact.but(injuries=(*earlier, harm))

    def heal(self, amount: int, worst: Wound) -> None:
        track, kinds = self.actor.track, list(Wound)
        wounds = healable(track, self.actor.conditions)
        treated = [one for one in wounds if kinds.index(one) <= kinds.index(worst)]
        wanted = treated[:amount]
        paid_for = wanted[: self.affordable]
        for wound in paid_for:
            track = track.healed(1, wound)
        if self.affordable is not None:
            self.affordable -= len(paid_for)
        if paid_for:
            self.actor = self.actor.with_damage(track.damage)
        healed = self._impact.healed + len(paid_for)
        self._impact = self._impact.but(healed=healed, unpaid=paid_for != wanted)

    def cure(self, name: str) -> None:
        for one in self.actor.conditions:
            if one.is_called(name):
                self.actor = self.actor.without_condition(one)
                self._impact = self._impact.but(cured=(*self._impact.cured, one.name))

    def repair(self, points: int) -> None:
        """Mend their wonders, the most damaged first."""
        if not isinstance(self.actor, SheetActor):
            return
        genius, left = self.actor.genius, points
        for wonder in sorted(genius.sheet.wonders, key=lambda one: -one.damage):
            if mended := min(left, wonder.damage):
                after = wonder.but(damage=wonder.damage - mended)
                genius, left = inventory.replace(genius, wonder, after), left - mended
        self.actor = self.actor.with_sheet(genius)
        self._impact = self._impact.but(repaired=self._impact.repaired + points - left)

    def put_under(self, new: Condition) -> None:
        self.actor = self.actor.with_condition(new)
        if (track := self.actor.track).damage.total > track.health:
            self.actor = self.actor.with_damage(track.refitted().damage)
        self._impact = self._impact.but(condition=new.as_shown())


def fit_wounds(genius: Genius) -> Iterator[Update]:
    """Deal again the wounds that a changed Health has no room for. The dead stay dead."""
    if _fitted(genius) is not genius:
        yield WithLinks(genius.key, _refit)


def _refit(genius: Genius, _: object) -> Iterator[Update]:
    after = _fitted(genius)
    if genius.is_dead and genius.sheet.damage.total <= genius.track.health:
        yield after
    elif after is not genius:
        impact = Impact(
            name=genius.public_name, hidden=genius.hidden, state=state_of(after), after=after.track
        )
        cause = "Health has shrunk, and the wounds that no longer fit are dealt again"
        yield Record(Befell(cause=cause, impacts=(impact,), audience=secrecy.about(genius)), after)


def _fitted(genius: Genius) -> Genius:
    if (track := genius.track).damage.total > track.health:
        genius = genius.having(damage=track.refitted().damage)
    if genius.is_dead and any(one.does.touch_health for one in genius.conditions):
        kept = tuple(one for one in genius.conditions if not one.does.touch_health)
        return genius.but(conditions=kept).having(damage=Damage(aggravated=genius.sheet.health))
    return genius
