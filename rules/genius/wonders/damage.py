"""Damage to a wonder's Structure, and its repair."""

from typing import ClassVar

from rules import secrecy
from rules.clock import Clock
from rules.consequences import Record
from rules.dice import Dice
from rules.errors import RuleError
from rules.genius.acting import attempt
from rules.genius.acting.attempt import Takes
from rules.genius.dice import pools
from rules.genius.dice.pools import Throw
from rules.genius.sheet import inventory, possessions
from rules.genius.sheet.actor import SheetActor
from rules.genius.sheet.genius import Genius, Held
from rules.genius.sheet.inventory import WonderResult
from rules.genius.sheet.wonder import Wonder
from rules.genius.traits import Attribute, Skill
from rules.model import Change, changed


class StructureChanged(WonderResult):
    """A wonder has taken `amount` damage, or if there is a throw, been worked on."""

    TAG: ClassVar = "genius.wonder.structure"

    wonder: str
    wonder_id: int
    amount: int = 0
    durability: int = 0
    throw: Throw | None = None
    changes: tuple[Change, ...]
    is_damaged: bool
    is_broken: bool
    penalty: int

    def summary(self) -> str:
        if self.throw:
            return f"{self.name} works on repairing {self.wonder}: {self.throw.outcome}"
        return f"{self.wonder} takes {self.amount} damage{', and breaks' if self.is_broken else ''}"


def deal(owner: Genius, wonder: Wonder, amount: int) -> Record:
    """Take what exceeds its Durability off its Structure."""
    if wonder.automaton:
        raise RuleError(f"{wonder.name} has a sheet, and is hurt as itself. Name it as character.")
    # A wonder of Size 0 has no Structure, and takes one point to break.
    most = max(1, wonder.structure)
    if wonder.damage >= most:
        raise RuleError(f"{wonder.name} has no Structure left to lose.")
    after = wonder.but(damage=min(most, wonder.damage + max(0, amount - wonder.durability)))
    after = after.but(is_on=after.is_on and not after.is_broken)
    result = _result(owner, wonder, after).but(amount=amount, durability=wonder.durability)
    return Record(result, inventory.replace(owner, wonder, after))


def repair(actor: SheetActor, held: Held, clock: Clock, dice: Dice) -> list[Record]:
    """Make one roll of a repair. Each success restores a point of Structure at once."""
    genius, wonder = actor.genius, held.wonder
    begun = attempt.begin(actor, Takes.ABILITY)
    possessions.require_in_hand(genius, wonder)
    possessions.require_calm(held)
    if not wonder.damage:
        raise RuleError(f"{wonder.name} needs no repair.")
    if genius.derived.turns:
        raise RuleError("A repair takes too long for a battle. Wait until it ends.")
    throw = pools.roll(actor.pool(Attribute.INTELLIGENCE, Skill.CRAFTS), dice)
    lost = min(wonder.damage, max(1, wonder.structure))
    after = wonder.but(damage=max(0, lost - throw.successes))
    owner = (begun.paid or genius) if held.owner.id == genius.id else held.owner
    result = _result(genius, wonder, after).but(throw=throw)
    return begun.finish(result, inventory.replace(owner, wonder, after), clock=clock, dice=dice)


def _result(genius: Genius, before: Wonder, after: Wonder) -> StructureChanged:
    return StructureChanged(
        name=genius.public_name,
        wonder=after.name,
        wonder_id=after.id,
        changes=changed("Structure", before.structure_left, after.structure_left),
        is_damaged=bool(after.damage),
        is_broken=after.is_broken,
        penalty=after.damage_penalty,
        audience=secrecy.about(genius, concealed=after.concealed).telling(genius.owner),
    )
