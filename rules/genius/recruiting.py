"""Winning a new beholden by showing off a wonder."""

from collections.abc import Sequence
from dataclasses import dataclass
from typing import Annotated, Any, ClassVar, Literal, Self

from rules import names
from rules.consequences import Delete, Record, Update
from rules.dice import Dice
from rules.errors import RuleError
from rules.genius import limits
from rules.genius.acting import attempt, points
from rules.genius.beholden import beholden
from rules.genius.dice import pools
from rules.genius.dice.pools import Outcome, Throw
from rules.genius.house_rules import GeniusRules
from rules.genius.sheet.actor import SheetActor
from rules.genius.sheet.genius import Genius
from rules.genius.sheet.sheet import Beholden
from rules.genius.topics import GeniusTopic
from rules.genius.traits import Attribute, Kind
from rules.model import Change, DocumentChange, Name, Result, changed
from rules.pending import Pending
from rules.personal import Contains

FIRST_GROUP = "The Recruits"
"""The name of the group that a first recruit starts, unless another is given."""

Reaction = Literal["recoils", "is unmoved", "wavers", "joins", "resists"]
_REACTIONS: dict[Outcome, Reaction] = {
    Outcome.DRAMATIC_FAILURE: "recoils",
    Outcome.FAILURE: "is unmoved",
    Outcome.SUCCESS: "wavers",
    Outcome.EXCEPTIONAL: "joins",
}


@dataclass(frozen=True)
class Prospect:
    name: str
    resolve: int
    willpower: int


class Candidate(Pending):
    """Someone who joins unless the GM says that they spend Willpower, or who has recoiled."""

    KIND: ClassVar = "recruit"
    CAN_TURN_SECRET: ClassVar = True

    character: Annotated[int, Contains.CHARACTER]
    name: Name
    group: int | None = None
    """The one that they would join, if the genius had any."""
    new_group: Name = FIRST_GROUP
    """Otherwise, the name of the one that they would start."""
    recoiled_at: int | None = None
    """The Inspiration that has to be passed before another try."""

    @property
    def is_waiting(self) -> bool:
        return self.recoiled_at is None

    def label(self, cast: Sequence[Genius]) -> str:
        return f"whether {self.name} joins"

    def cancel(self, cast: Sequence[Genius]) -> list[Update]:
        """They spend a Willpower, and resist."""
        return [Delete(self), Record(describe(self, cast[0], "resists"))]

    def after_linked_change(self, change: DocumentChange[Any]) -> Self | None:
        if isinstance(genius := change.after, Genius):
            outgrown = self.recoiled_at is not None and genius.sheet.inspiration > self.recoiled_at
            if outgrown or (self.group and not beholden.get(genius, self.group)):
                return None
        return super().after_linked_change(change)


class Recruited(Result):
    TAG: ClassVar = "genius.beholden.recruit"
    TOPIC: ClassVar = GeniusTopic.DIRTY_WORK

    name: str
    recruit: str
    group: str
    answer: Reaction
    throw: Throw | None = None
    changes: tuple[Change, ...] = ()

    def retold(self) -> str:
        return self.summary() if self.answer == "joins" else ""

    def summary(self) -> str:
        if self.answer == "joins":
            return f"{self.name} wins {self.recruit} for {self.group}"
        return f"{self.name} tries to recruit {self.recruit}, who {self.answer}"


def recruit(
    actor: SheetActor,
    prospect: Prospect,
    group_name: str | None,
    modifier: int,
    earlier: Sequence[Candidate],
    dice: Dice,
) -> Record:
    genius, rules, cost = actor.genius, actor.rules, prospect.willpower
    candidate = Candidate(character=genius.id, name=names.checked(prospect.name))
    if genius.sheet.beholden:
        group = beholden.find(genius, group_name)
        limits.MINIONS.check(group.head_count(rules) + 1)
        candidate = candidate.but(group=group.id)
    elif group_name:
        candidate = candidate.but(new_group=names.checked(group_name))
    remarks = attempt.check_able(actor)
    _check(genius, candidate.name, earlier)
    # The demonstration takes longer than a turn.
    paid = points.pay(points.another_turn(genius), rules, mania=cost, limit=cost)
    pool = actor.pool("inspiration", Attribute.PRESENCE)
    throw = pools.roll(pool.plus("Resolve", -prospect.resolve).plus("modifier", modifier), dice)
    result = describe(candidate, genius, _REACTIONS[throw.outcome])
    result = result.but(throw=throw, changes=points.costs(genius, paid), remarks=remarks)
    match result.answer:
        case "joins":
            return _join(candidate, paid, result, rules)
        case "wavers":
            return Record(result, paid, candidate)
        case "recoils":
            recoiled = candidate.but(group=None, recoiled_at=genius.sheet.inspiration)
            return Record(result, paid, recoiled)
    return Record(result, paid)


def describe(candidate: Candidate, genius: Genius, answer: Reaction = "wavers") -> Recruited:
    group = _group_for(candidate, genius)
    return Recruited(
        name=genius.public_name,
        recruit=candidate.name,
        group=group.name if group else candidate.new_group,
        answer=answer,
        audience=candidate.audience([genius]),
    )


def admit(candidate: Candidate, genius: Genius, rules: GeniusRules) -> list[Update]:
    """Have them join, since the GM says that they spend no Willpower."""
    result = describe(candidate, genius, "joins")
    return [Delete(candidate), _join(candidate, genius, result, rules)]


def _check(genius: Genius, name: str, earlier: Sequence[Candidate]) -> None:
    if genius.sheet.kind is not Kind.GENIUS:
        raise RuleError(f"{genius.name} has no Inspiration. Only a genius can win beholden.")
    for one in earlier:
        if names.squash(one.name) != names.squash(name):
            continue
        if one.is_waiting:
            raise RuleError(f"The GM has yet to say whether {one.name} joins. See /party.")
        raise RuleError(
            f"{one.name} has recoiled from {genius.name}, who cannot try again until their "
            "Inspiration rises."
        )
    limits.RECRUITS.check(len(earlier) + 1)


def _group_for(candidate: Candidate, genius: Genius) -> Beholden | None:
    """Return the group that they would join. Another recruit may have started one meanwhile."""
    if candidate.group:
        return beholden.still(genius, candidate.group)
    return next(iter(genius.sheet.beholden), None)


def _join(candidate: Candidate, genius: Genius, result: Recruited, rules: GeniusRules) -> Record:
    if group := _group_for(candidate, genius):
        heads = group.head_count(rules)
        after = beholden.replace(genius, group, group.but(heads=heads + 1))
        changes = changed("Heads", heads, heads + 1)
    else:
        after = beholden.add(genius, Beholden(name=candidate.new_group, number=1, heads=1))
        changes = (*changed("Number", 0, 1), *changed("Heads", 0, 1))
    return Record(result.but(changes=(*result.changes, *changes)), after)
