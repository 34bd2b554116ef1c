"""The unmada check, and the scene's tally of Mania drawn that calls for one."""

from typing import Annotated, ClassVar

from rules import secrecy
from rules.consequences import Record
from rules.dice import Dice
from rules.errors import RuleError
from rules.genius import obligation
from rules.genius.dice import pools
from rules.genius.dice.pools import Pool, Throw
from rules.genius.house_rules import GeniusRules
from rules.genius.sheet.actor import Modifier, SheetActor
from rules.genius.sheet.genius import Genius
from rules.genius.sheet.lifetimes import InScene, Undertaking
from rules.genius.topics import GeniusTopic
from rules.model import Result
from rules.personal import Contains

TRANSGRESSION = 8


class Drawn(InScene):
    """The Mania that a character has taken from capacitors and from other people."""

    KIND: ClassVar = "mania drawn"

    character: Annotated[int, Contains.CHARACTER]
    amount: int = 0


class UnmadaCheck(Undertaking):
    """It stays after a failed roll, until the GM has ruled on it."""

    KIND: ClassVar = "unmada check"

    character: Annotated[int, Contains.CHARACTER]
    penalty: int
    cause: str
    throw: Throw | None = None


class UnmadaResult(Result):
    TOPIC: ClassVar = GeniusTopic.OBLIGATION

    name: str


class Called(UnmadaResult):
    TAG: ClassVar = "genius.unmada.called"

    cause: str
    pool: Pool

    def summary(self) -> str:
        return f"{self.name} owes an unmada check"


class Checked(UnmadaResult):
    TAG: ClassVar = "genius.unmada.checked"

    throw: Throw

    def summary(self) -> str:
        return f"{self.name}'s unmada check: {self.throw.outcome}"


class Ruled(UnmadaResult):
    TAG: ClassVar = "genius.unmada.ruled"

    unmada: bool

    def summary(self) -> str:
        return f"{self.name} is now unmada" if self.unmada else f"The GM lets {self.name} off"


def take_in(
    genius: Genius, drawn: Drawn, amount: int, rules: GeniusRules
) -> tuple[Drawn, UnmadaCheck | None]:
    """Each draw that ends beyond the safe limit is checked, against all the excess so far."""
    total, safe = drawn.amount + amount, genius.sheet.turn_limit(rules)
    cause = f"{total} Mania drawn this scene, where {safe} is safe"
    check = UnmadaCheck(character=genius.id, penalty=safe - total, cause=cause)
    return drawn.but(amount=total), check if total > safe else None


def call(check: UnmadaCheck, genius: Genius, rules: GeniusRules) -> Called:
    traits = rules.unmada_pool.split(" + ")
    pool = SheetActor.of(genius, rules).pool(*traits, ignoring=[Modifier.WOUNDS])
    pool = pool.plus("excess Mania", check.penalty)
    return Called(name=genius.name, cause=check.cause, pool=pool, audience=secrecy.about(genius))


def describe(check: UnmadaCheck, genius: Genius, rules: GeniusRules) -> Called | Checked:
    """Where a pending check stands."""
    if check.throw:
        return Checked(name=genius.name, throw=check.throw, audience=secrecy.about(genius))
    return call(check, genius, rules)


def call_for(check: UnmadaCheck, genius: Genius, rules: GeniusRules) -> list[Record]:
    deed = obligation.transgress(genius, TRANSGRESSION, "Causing an unmada check", rules)
    # For most geniuses it is above their Obligation, and not worth a card of its own.
    return [
        Record(call(check, genius, rules), check),
        Record(deed.result, *deed.changed, quiet=not deed.changed),
    ]


def roll(
    check: UnmadaCheck, genius: Genius, rules: GeniusRules, dice: Dice
) -> tuple[UnmadaCheck | None, Checked]:
    if check.throw:
        raise RuleError("That check has been rolled. The GM decides what happens next.")
    throw = pools.roll(call(check, genius, rules).pool, dice)
    pending = None if throw.successes else check.but(throw=throw)
    return pending, Checked(name=genius.name, throw=throw, audience=secrecy.about(genius))


def rule_on(genius: Genius, *, unmada: bool) -> tuple[Genius, Ruled]:
    after = genius.having(unmada=True) if unmada else genius
    return after, Ruled(name=genius.name, unmada=unmada, audience=secrecy.about(genius))
