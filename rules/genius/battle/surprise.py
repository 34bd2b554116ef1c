"""An ambush: who on one side notices it in time."""

from collections.abc import Iterator
from typing import ClassVar, Self

from rules import names
from rules.consequences import Record
from rules.dice import Dice
from rules.errors import RuleError
from rules.genius.battle import hiding
from rules.genius.battle.battlefield import Battlefield, Fighter
from rules.genius.battle.secondary import BattleResult, Side
from rules.genius.conditions import condition
from rules.genius.conditions.condition import Condition, KnownCondition
from rules.genius.dice import pools
from rules.genius.dice.pools import Pool, Throw
from rules.genius.merits import Merit
from rules.genius.traits import Attribute
from rules.model import Frozen

DANGER_SENSE = 2


class Reaction(Frozen):
    name: str
    hidden: bool
    surprised: bool
    throw: Throw | None


class Ambushed(BattleResult):
    TAG: ClassVar = "genius.battle.ambushed"

    side: Side
    reactions: tuple[Reaction, ...]

    def summary(self) -> str:
        caught = names.listing((one.name for one in self.reactions if one.surprised), "and")
        return f"The {self.side} are ambushed. Surprised: {caught or 'nobody'}"

    def for_players(self) -> Self:
        seen = (one.but(throw=None) if one.hidden else one for one in self.reactions)
        return self.but(reactions=tuple(seen))


def ambush(fight: Battlefield, side: Side, dice: Dice) -> tuple[Battlefield, list[Record]]:
    """One roll for each row. Rolling again replaces what the last ambush of that side did."""
    if fight.battle.turn > 1:
        raise RuleError("Surprise is for the first turn. Later, use /condition add name:surprised.")
    ambushed = [one for one in fight.fighters if one.row.side is side and one.standing]
    if not ambushed:
        raise RuleError(f"Nobody among the {side} is standing in the main battle.")
    rolled = [(one, pools.roll(_pool(one), dice)) for one in ambushed]
    battle = fight.battle
    for one, throw in rolled:
        own = condition.without(one.row.conditions, KnownCondition.SURPRISED)
        if not throw.successes:
            own = (*own, Condition.of(KnownCondition.SURPRISED, "this turn"))
        battle = battle.with_row(one.row.id, conditions=own)
    return fight.now(battle), list(_tell(side, rolled))


def _pool(fighter: Fighter) -> Pool:
    pool = fighter.actor.pool(Attribute.WITS, Attribute.COMPOSURE)
    if fighter.actor.merit(Merit.DANGER_SENSE):
        return pool.plus("Danger Sense", DANGER_SENSE)
    return pool


def _tell(side: Side, rolled: list[tuple[Fighter, Throw]]) -> Iterator[Record]:
    for cast, audience in hiding.apart(rolled):
        reactions = tuple(
            Reaction(
                name=one.row.name,
                hidden=one.owner is None,
                surprised=not throw.successes,
                throw=throw,
            )
            for one, throw in cast
        )
        yield Record(Ambushed(side=side, reactions=reactions, audience=audience))
