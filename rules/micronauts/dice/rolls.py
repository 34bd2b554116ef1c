"""Task Rolls and bare Pool Rolls."""

from collections.abc import Iterable
from dataclasses import replace
from typing import ClassVar, Self

from rules import contests, limits, names
from rules.dice import Dice
from rules.errors import RuleError
from rules.micronauts.dice import pool_roll, pools
from rules.micronauts.dice.pool_roll import Die, PoolRoll
from rules.micronauts.dice.pools import Pool, Typed
from rules.micronauts.dice.versus import Attempt
from rules.micronauts.house_rules import MicronautsRules
from rules.micronauts.persona import traits
from rules.micronauts.persona.sheet import Persona
from rules.micronauts.persona.traits import Trait
from rules.model import Frozen, Result, Topic
from rules.personal import NoteLink
from rules.secrecy import about

NO_OPPOSITION = "An opponent needs a pool of their own. Give their traits as versus."

Roller = tuple[Typed, Persona | None]
"""A pool as typed, and whose it is."""


class BuiltPool(Frozen):
    """A pool, and where it came from."""

    name: str = ""
    parts: tuple[str, ...] = ()
    pool: Pool

    def without_traits(self) -> "BuiltPool":
        return self.but(parts=())


class TaskRolled(Result):
    TAG: ClassVar = "micronauts.task"
    TOPIC: ClassVar = Topic.ROLL

    built: BuiltPool
    dice: tuple[Die, ...]
    target: int | None = None

    @property
    def value(self) -> int:
        return max(die.face for die in self.dice)

    @property
    def verdict(self) -> str:
        if self.target is None:
            return str(self.value)
        outcome = "success" if self.value >= self.target else "failure"
        return f"{outcome} ({self.value} against {self.target})"

    def summary(self) -> str:
        return f"{self.built.name} Task Roll: {self.verdict}".strip()

    def faces(self) -> list[tuple[int, int]]:
        return pool_roll.faces(self.dice)

    def note_link(self) -> NoteLink:
        return NoteLink(gives=self.dice)


class Contested(Result):
    TAG: ClassVar = "micronauts.contest"
    TOPIC: ClassVar = Topic.ROLL

    lead: BuiltPool
    opposition: BuiltPool
    roll: PoolRoll
    unseen: bool = False
    """The opposition is a villain whose traits a player may have chosen, so its dice are secret."""
    holds: bool = False
    """Some of those dice remain."""

    @property
    def is_cleared(self) -> bool:
        return not (self.holds or self.roll.remaining)

    @property
    def verdict(self) -> str:
        if self.is_cleared:
            return "the lead clears the opposition"
        if self.unseen:
            return "the opposition holds"
        return names.count(len(self.roll.remaining), "opposing die remains", "opposing dice remain")

    def for_players(self) -> Self:
        if not self.unseen:
            return self
        opposition = BuiltPool(name=self.opposition.name, pool=())
        return self.but(opposition=opposition, roll=PoolRoll(self.roll.lead, (), (), ()))

    def summary(self) -> str:
        return f"{self.lead.name} Pool Roll: {self.verdict}".strip()

    def faces(self) -> list[tuple[int, int]]:
        return pool_roll.faces(self.roll.lead, self.roll.opposition)

    def note_link(self) -> NoteLink:
        return NoteLink(gives=self.roll)


def no_dice(persona: Persona, wanted: Iterable[str]) -> RuleError:
    lacking = names.listing(trait.title() for trait in wanted)
    return RuleError(f"{persona.public_name} has no dice in {lacking}. Add some with /persona set.")


def build(typed: Typed, persona: Persona | None) -> BuiltPool:
    """Only loose dice can do without a persona."""
    if persona is None:
        return BuiltPool(pool=typed.dice)
    sheet = persona.sheet
    named = [traits.find(word, (*Trait, *sheet.other_traits)) for word in typed.traits]
    if twice := next((trait for trait in named if named.count(trait) > 1), None):
        raise RuleError(f"{twice.title()} is in that pool twice. A trait is added once.")
    pool = sheet.pool(*named) + typed.dice
    if not pool:
        raise no_dice(persona, named)
    limits.DICE.check(len(pool))
    parts = [f"{trait.title()} {str(sheet.rating(trait)) or 'none'}" for trait in named]
    if named and typed.dice:
        parts.append(pools.show(typed.dice))
    return BuiltPool(name=persona.public_name, parts=tuple(parts), pool=pool)


def require_standing(persona: Persona, rules: MicronautsRules) -> None:
    ladder = rules.ladder
    if ladder.rung(persona.sheet.status) == ladder.out:
        raise RuleError(
            f"{persona.public_name} is {ladder.statuses[-1]}, "
            "and rolls nothing until they are healed."
        )


def task(roller: Roller, target: int | None, rules: MicronautsRules, dice: Dice) -> TaskRolled:
    typed, persona = roller
    built = ready(roller, rules)
    thrown = tuple(pool_roll.throw(built.pool, dice))
    return TaskRolled(
        built=built, dice=thrown, target=target, note=typed.note, audience=about(persona)
    )


def contest(
    lead: Roller, opposition: Roller, rules: MicronautsRules, dice: Dice, *, unseen: bool = False
) -> Contested:
    """The table sees a contest against a villain who is `unseen`, without that side's dice."""
    (typed, leader), (opposing, opponent) = lead, opposition
    if opposing.traits and opponent is None:
        raise RuleError("The opposition has traits, so name whose with the opponent option.")
    contests.require_two(leader, opponent)
    own = ready(lead, rules)
    other = _unseen(opposing, opponent, rules) if opponent and unseen else ready(opposition, rules)
    thrown = pool_roll.throw(own.pool, dice), pool_roll.throw(other.pool, dice)
    roll = pool_roll.resolve(*thrown, rules)
    return Contested(
        lead=own,
        opposition=other,
        roll=roll,
        unseen=unseen,
        holds=unseen and bool(roll.remaining),
        note=typed.note or opposing.note,
        audience=about(leader, None if unseen else opponent),
    )


def _unseen(typed: Typed, villain: Persona, rules: MicronautsRules) -> BuiltPool:
    """A villain with no dice in those traits has an empty pool, which a refusal would tell."""
    name = contests.known_name(villain)
    try:
        require_standing(villain, rules)
    except RuleError:
        raise contests.cannot_roll(name) from None
    try:
        return build(typed, villain).but(name=name)
    except RuleError:
        return BuiltPool(name=name, pool=())


def asked_of_anyone(typed: Typed) -> Typed:
    """Return a pool for another's persona, if it has only the traits that every sheet has."""
    named = tuple(dict.fromkeys(str(traits.find(word, Trait)) for word in typed.traits))
    if named:
        # A pool that could outgrow the limit on dice would be refused or not by their sheet.
        limits.ASKED_TRAITS.check(len(named))
        limits.ASKED_DICE.check(len(typed.dice))
    return replace(typed, traits=named)


def attempt(
    typed: Attempt,
    persona: Persona | None,
    opponent: Persona | None,
    rules: MicronautsRules,
    dice: Dice,
    *,
    unseen: bool = False,
) -> TaskRolled | Contested:
    if typed.opposition:
        opposition = typed.opposition, opponent
        return contest((typed.lead, persona), opposition, rules, dice, unseen=unseen)
    if opponent:
        raise RuleError(NO_OPPOSITION)
    return task((typed.lead, persona), typed.target, rules, dice)


def ready(roller: Roller, rules: MicronautsRules) -> BuiltPool:
    typed, persona = roller
    if persona:
        require_standing(persona, rules)
    return build(typed, persona)
