"""Task Rolls and bare Pool Rolls."""

from collections.abc import Iterable
from typing import ClassVar

from rules import limits, names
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

    @property
    def verdict(self) -> str:
        if left := len(self.roll.remaining):
            return names.count(left, "opposing die remains", "opposing dice remain")
        return "the lead clears the opposition"

    def summary(self) -> str:
        return f"{self.lead.name} Pool Roll: {self.verdict}".strip()

    def faces(self) -> list[tuple[int, int]]:
        return pool_roll.faces(self.roll.lead, self.roll.opposition)

    def note_link(self) -> NoteLink:
        return NoteLink(gives=self.roll)


def no_dice(persona: Persona, wanted: Iterable[str]) -> RuleError:
    lacking = names.listing(trait.title() for trait in wanted)
    return RuleError(f"{persona.name} has no dice in {lacking}. Add some with /persona set.")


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
    return BuiltPool(name=persona.name, parts=tuple(parts), pool=pool)


def require_standing(persona: Persona, rules: MicronautsRules) -> None:
    ladder = rules.ladder
    if ladder.rung(persona.sheet.status) == ladder.out:
        raise RuleError(
            f"{persona.name} is {ladder.statuses[-1]}, and rolls nothing until they are healed."
        )


def task(roller: Roller, target: int | None, rules: MicronautsRules, dice: Dice) -> TaskRolled:
    typed, persona = roller
    built = _ready(roller, rules)
    thrown = tuple(pool_roll.throw(built.pool, dice))
    return TaskRolled(
        built=built, dice=thrown, target=target, note=typed.note, audience=about(persona)
    )


def contest(lead: Roller, opposition: Roller, rules: MicronautsRules, dice: Dice) -> Contested:
    (typed, leader), (opposing, opponent) = lead, opposition
    if opposing.traits and opponent is None:
        raise RuleError("The opposition has traits, so name whose with the opponent option.")
    own, other = _ready(lead, rules), _ready(opposition, rules)
    thrown = pool_roll.throw(own.pool, dice), pool_roll.throw(other.pool, dice)
    return Contested(
        lead=own,
        opposition=other,
        roll=pool_roll.resolve(*thrown, rules),
        note=typed.note or opposing.note,
        audience=about(leader, opponent),
    )


def attempt(
    typed: Attempt,
    persona: Persona | None,
    opponent: Persona | None,
    rules: MicronautsRules,
    dice: Dice,
) -> TaskRolled | Contested:
    if typed.opposition:
        return contest((typed.lead, persona), (typed.opposition, opponent), rules, dice)
    if opponent:
        raise RuleError("An opponent needs a pool of their own. Give their traits as versus.")
    return task((typed.lead, persona), typed.target, rules, dice)


def _ready(roller: Roller, rules: MicronautsRules) -> BuiltPool:
    typed, persona = roller
    if persona:
        require_standing(persona, rules)
    return build(typed, persona)
