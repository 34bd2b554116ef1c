"""What an attack did, and how much of that players may see."""

from typing import Annotated, ClassVar, Self

from pydantic import Field

from rules import names
from rules.genius.battle.attack_options import Move, Spot
from rules.genius.battle.secondary import BattleResult
from rules.genius.conditions.condition import KnownCondition
from rules.genius.dice.pools import Part, Pool, Throw
from rules.genius.sheet.injury import Injury
from rules.model import Change, Frozen


class AttackRoll(Frozen):
    """One attacker's blow at one target."""

    target: str
    target_hidden: bool
    throw: Throw | None
    """None against the helpless."""
    own: Pool | None = None
    """The attacker's part of the pool, where players may not see the target's."""
    defenses: tuple[Part, ...] = ()
    """What a player's character took off the pool, which shows even if the attacker's does not."""
    unrolled: Pool | None = None
    """The pool that a helpless target took as damage."""
    injury: Injury | None = None
    blunted: bool = False
    """Bulletproof armor made it bashing."""
    held: bool = False
    knockout: Throw | None = None
    """The target's Stamina roll against being knocked out."""
    out_for: int = 0
    broken: tuple[KnownCondition, ...] = ()
    """The target's stances that ended by meeting it."""

    @property
    def pool(self) -> Pool | None:
        return self.throw.pool if self.throw else self.unrolled

    def veiled(self, *, attacker_hidden: bool) -> Self:
        """Return it without the GM's figures, and if the attacker's are secret, without those."""
        if not (attacker_hidden or self.target_hidden):
            return self
        throw = self.throw
        return self.but(
            throw=throw and throw.unitemised(),
            unrolled=self.unrolled and self.unrolled.unitemised(),
            own=None if attacker_hidden else self.own,
            injury=self.injury and self.injury.for_players(),
            blunted=self.blunted and not self.target_hidden,
            knockout=None if self.target_hidden else self.knockout,
        )


class AttackResult(BattleResult):
    TAG: ClassVar = "genius.battle.attack"

    attacker: str
    attacker_hidden: bool
    weapon: str = ""
    concealed: bool = False
    """The weapon is a concealed wonder, so only its user and the GMs see what it added and cost."""
    waits: str = ""
    """The time that the wonder takes to charge or reload."""
    move: Move | None = None
    at: Spot | None = None
    strikes: Annotated[tuple[AttackRoll, ...], Field(min_length=1)]
    sprayed: int = 1
    """How many people it was aimed at."""
    unspent: int = 0
    """Those of a row who held back, as the target was down."""
    costs: tuple[Change, ...]
    out_of_turn: bool
    lost_aim: bool = False

    @property
    def targets(self) -> str:
        return names.listing(dict.fromkeys(strike.target for strike in self.strikes), "and")

    @property
    def damage(self) -> int:
        return sum(strike.injury.amount for strike in self.strikes if strike.injury)

    def summary(self) -> str:
        if self.move is Move.GRAPPLE:
            verb = "takes hold of" if self.strikes[0].held else "fails to grapple"
            return f"{self.attacker} {verb} {self.targets}"
        outcome = f"hits for {self.damage}" if self.damage else "misses"
        return f"{self.attacker} attacks {self.targets} and {outcome}"

    def for_players(self) -> Self:
        return self._veiled(hidden=self.attacker_hidden or self.concealed)

    def for_reader(self) -> Self:
        return self._veiled(hidden=self.attacker_hidden)

    def _veiled(self, *, hidden: bool) -> Self:
        return self.but(
            strikes=tuple(strike.veiled(attacker_hidden=hidden) for strike in self.strikes),
            weapon="" if hidden else self.weapon,
            waits="" if hidden else self.waits,
            costs=() if hidden else self.costs,
            concealed=self.concealed and not hidden,
        )
