"""Wounds: taking them, and staying conscious."""

import re
from typing import ClassVar, Self, TypeVar

from rules import names, secrecy
from rules.dice import Dice
from rules.errors import RuleError
from rules.genius.dice import pools
from rules.genius.dice.pools import Throw
from rules.genius.sheet.actor import Actor, SheetActor, State, veiled
from rules.genius.sheet.genius import Genius
from rules.genius.track import Track, Wound
from rules.model import Result, StoryPart, Topic, Weight

A = TypeVar("A", bound=Actor)


class Injury(StoryPart):
    """Damage to one body, of a character or of anyone else in a battle."""

    WEIGHT: ClassVar = Weight.DEATH

    name: str
    hidden: bool
    amount: int
    kind: Wound
    vulnerable_to: str = ""
    before: Track | None
    after: Track | None
    state: State
    consciousness: Throw | None = None

    def for_players(self) -> Self:
        if not self.hidden:
            return self
        return self.but(
            before=None, after=None, consciousness=None, vulnerable_to="", state=veiled(self.state)
        )

    def added_to(self, earlier: "Injury | None") -> Self:
        """Return the two as one injury, from before the first to after the second."""
        if earlier is None:
            return self
        return self.but(amount=earlier.amount + self.amount, before=earlier.before)

    @property
    def kind_taken(self) -> Wound:
        return Wound.AGGRAVATED if self.vulnerable_to else self.kind

    def retold(self) -> str:
        fate = {"dead": "dies", "dying": "is dying"}.get(self.state)
        return f"{self.name} {fate}" if fate else ""

    def change_to(self, name: str) -> str:
        return str(self) if self.amount and name == self.name else ""

    def __str__(self) -> str:
        return f"{self.name} takes {self.amount} {self.kind_taken} and is {self.state}"


class HealthResult(Result):
    TOPIC: ClassVar = Topic.HEALTH


class Damaged(HealthResult):
    TAG: ClassVar = "genius.damage"

    injury: Injury

    def summary(self) -> str:
        return str(self.injury)

    def for_players(self) -> Self:
        return self.but(injury=self.injury.for_players())


class Reeled(HealthResult):
    """A roll to stay conscious for another turn."""

    TAG: ClassVar = "genius.consciousness"

    name: str
    throw: Throw

    def summary(self) -> str:
        return f"{self.name} {'stays conscious' if self.throw.successes else 'passes out'}"


def is_reeling(actor: Actor) -> bool:
    """Whether they must roll to stay conscious."""
    return actor.track.is_full and actor.state == "hurt"


def require_hurtable(actor: Actor) -> None:
    if actor.state == "dead" and actor.owner:
        raise RuleError(f"{actor.name} is already dead.")
    if actor.is_gone:
        raise RuleError(f"{actor.name} is down already. Pick another target.")


def hurt(actor: A, amount: int, kind: Wound, source: str, dice: Dice) -> tuple[A, Injury]:
    require_hurtable(actor)
    weakness = vulnerability(actor, source)
    track = actor.track.wounded(amount, Wound.AGGRAVATED if weakness else kind)
    after, throw = actor.with_damage(track.damage), None
    if amount and isinstance(after, SheetActor) and is_reeling(after):
        genius, reeled = stay_conscious(after, dice)
        after, throw = after.with_sheet(genius), reeled.throw
    injury = Injury(
        name=actor.name,
        hidden=actor.owner is None,
        amount=amount,
        kind=kind,
        vulnerable_to=weakness,
        before=actor.track,
        after=track,
        state=after.state,
        consciousness=throw,
    )
    return after, injury


def vulnerability(actor: Actor, source: str) -> str:
    """The one that makes damage from this source aggravated, if any."""
    return next((one for one in actor.vulnerabilities if _mentions(source, one)), "")


def stay_conscious(actor: SheetActor, dice: Dice) -> tuple[Genius, Reeled]:
    throw = pools.roll(actor.endurance, dice)
    after = actor.genius.having(unconscious=not throw.successes)
    return after, Reeled(name=actor.name, throw=throw, audience=secrecy.about(after))


def _mentions(source: str, vulnerability: str) -> bool:
    """Whether the source has the vulnerability among its words, as "Lightning gun" does."""
    words = _words(source)
    return bool(words) and f" {_words(vulnerability)} " in f" {words} "


def _words(text: str) -> str:
    return " ".join(re.findall(r"\w+", names.key(text)))
