"""Wounds on a sheet: taking them, and staying conscious."""

import re
from typing import ClassVar, Literal, Self

from rules import names, secrecy
from rules.consequences import Record
from rules.dice import Dice
from rules.errors import RuleError
from rules.genius.dice import pools
from rules.genius.dice.pools import Pool, Throw
from rules.genius.sheet import modifiers
from rules.genius.sheet.genius import Genius
from rules.genius.sheet.sheet import Sheet
from rules.genius.track import Track, Wound
from rules.genius.traits import Attribute
from rules.model import Frozen, Result, Topic

State = Literal["unhurt", "hurt", "down", "unconscious", "dying", "dead"]


class Injury(Frozen):
    """Damage to one body, of a character or of anyone else in a battle."""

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

    @property
    def kind_taken(self) -> Wound:
        return Wound.AGGRAVATED if self.vulnerable_to else self.kind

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


def state_of(sheet: Sheet) -> State:
    track = sheet.track
    if track.is_dead or track.is_dying:
        return "dead" if track.is_dead else "dying"
    if sheet.unconscious:
        return "unconscious"
    return "hurt" if sheet.damage.total else "unhurt"


def veiled(state: State) -> State:
    """All that players learn of the GM's combatants."""
    return state if state in {"unhurt", "hurt"} else "down"


def require_able(genius: Genius) -> None:
    if veiled(state := state_of(genius.sheet)) == "down":
        raise RuleError(f"{genius.name} is {state}, and cannot do that.")


def is_reeling(sheet: Sheet) -> bool:
    return sheet.track.is_full and state_of(sheet) == "hurt"


def hurt(
    genius: Genius, amount: int, kind: Wound, source: str, dice: Dice
) -> tuple[Genius, Injury]:
    sheet = genius.sheet
    if sheet.track.is_dead:
        raise RuleError(f"{genius.name} is already dead.")
    weakness = vulnerability(sheet, source)
    track = sheet.track.wounded(amount, Wound.AGGRAVATED if weakness else kind)
    only_bruises = track.damage.serious == sheet.damage.serious
    after = genius.having(damage=track.damage, rested=sheet.rested if only_bruises else 0)
    throw = None
    if amount and is_reeling(after.sheet):
        after, reeled = stay_conscious(after, dice)
        throw = reeled.throw
    injury = Injury(
        name=genius.name,
        hidden=genius.hidden,
        amount=amount,
        kind=kind,
        vulnerable_to=weakness,
        before=sheet.track,
        after=track,
        state=state_of(after.sheet),
        consciousness=throw,
    )
    return after, injury


def vulnerability(sheet: Sheet, source: str) -> str:
    """The one that makes damage from this source aggravated, if any."""
    return next((one for one in sheet.vulnerabilities if _mentions(source, one)), "")


def wound(genius: Genius, amount: int, kind: Wound, source: str, dice: Dice) -> Record:
    after, harm = hurt(genius, amount, kind, source, dice)
    return Record(
        Damaged(injury=harm, note=names.tidy(source), audience=secrecy.about(genius)), after
    )


def stay_conscious(genius: Genius, dice: Dice) -> tuple[Genius, Reeled]:
    throw = pools.roll(wakefulness(genius), dice)
    after = genius.having(unconscious=not throw.successes)
    return after, Reeled(name=genius.name, throw=throw, audience=secrecy.about(genius))


def wakefulness(genius: Genius) -> Pool:
    """The pool to stay conscious. Wounds do not count against it."""
    pool = Pool.of("Stamina", genius.sheet.attributes[Attribute.STAMINA])
    return modifiers.under(
        pool.but(traits=(Attribute.STAMINA,)), genius.conditions, is_action=False
    )


def _mentions(source: str, vulnerability: str) -> bool:
    """Whether the source has the vulnerability among its words, as "Lightning gun" does."""
    words = _words(source)
    return bool(words) and f" {_words(vulnerability)} " in f" {words} "


def _words(text: str) -> str:
    return " ".join(re.findall(r"\w+", names.key(text)))
