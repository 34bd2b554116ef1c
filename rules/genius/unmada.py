"""The unmada check, and the scene's tally of Mania drawn that calls for one."""

from collections.abc import Sequence
from typing import Annotated, ClassVar

from rules.consequences import Delete, Record, Update
from rules.dice import Dice
from rules.errors import RuleError
from rules.genius import obligation
from rules.genius.dice import pools
from rules.genius.dice.pools import Pool, Throw
from rules.genius.house_rules import GeniusRules
from rules.genius.sheet.actor import Modifier, SheetActor
from rules.genius.sheet.genius import Genius
from rules.genius.sheet.scene_state import InScene
from rules.genius.topics import GeniusTopic
from rules.model import Result
from rules.pending import Pending
from rules.personal import Contains

TRANSGRESSION = 8


class Drawn(InScene):
    """The Mania that a character has taken from capacitors and from other people."""

    KIND: ClassVar = "mania drawn"

    character: Annotated[int, Contains.CHARACTER]
    amount: int = 0


class UnmadaCheck(Pending):
    """It stays after a failed roll, until the GM has ruled on it."""

    KIND: ClassVar = "unmada check"
    CAN_TURN_SECRET: ClassVar = True

    character: Annotated[int, Contains.CHARACTER]
    penalty: int
    cause: str
    throw: Throw | None = None

    def waits_for(self) -> Sequence[int]:
        return [] if self.throw else [self.character]

    def label(self, cast: Sequence[Genius]) -> str:
        return "failed unmada check to rule on" if self.throw else "unmada check"

    def cancel(self, cast: Sequence[Genius]) -> list[Update]:
        """The GM lets it pass."""
        passed = Ruled(name=cast[0].public_name, unmada=False, audience=self.audience(cast))
        return [Delete(self), Record(passed)]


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

    def retold(self) -> str:
        return self.summary() if self.unmada else ""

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
    return Called(
        name=genius.public_name, cause=check.cause, pool=pool, audience=check.audience([genius])
    )


def describe(check: UnmadaCheck, genius: Genius, rules: GeniusRules) -> Called | Checked:
    """Where a pending check stands."""
    if check.throw:
        return Checked(
            name=genius.public_name, throw=check.throw, audience=check.audience([genius])
        )
    return call(check, genius, rules)


def call_for(check: UnmadaCheck, genius: Genius, rules: GeniusRules) -> list[Record]:
    deed = obligation.transgress(genius, TRANSGRESSION, "Causing an unmada check", rules)
    # For most geniuses it is above their Obligation, and not worth a card of its own.
    return [
        Record(call(check, genius, rules), check),
        Record(deed.result, *deed.changed, quiet=not deed.changed),
    ]


def roll(check: UnmadaCheck, genius: Genius, rules: GeniusRules, dice: Dice) -> list[Update]:
    if check.throw:
        raise RuleError("That check has been rolled. The GM decides what happens next.")
    throw = pools.roll(call(check, genius, rules).pool, dice)
    rolled = check.but(throw=throw)
    result = describe(rolled, genius, rules)
    return [Delete(check), Record(result)] if throw.successes else [Record(result, rolled)]


def make_unmada(check: UnmadaCheck, genius: Genius) -> list[Update]:
    result = Ruled(name=genius.public_name, unmada=True, audience=check.audience([genius]))
    return [Delete(check), Record(result, genius.having(unmada=True))]
