"""The secondary battle, where minions fight minions while the characters have the main one."""

from collections.abc import Iterable, Mapping
from enum import StrEnum
from typing import Annotated, ClassVar, Literal, NamedTuple, Self

from pydantic import Field

from rules import names
from rules.dice import Dice, draw
from rules.errors import RuleError
from rules.genius import limits
from rules.genius.dice import pools
from rules.genius.dice.pools import Pool, Throw
from rules.genius.house_rules import GeniusRules
from rules.genius.stats import OwnStats
from rules.model import Frozen, Name, PublicResult, Topic

NUMBER_RANKS = {1: 1, 2: 2, 6: 3, 12: 4, 30: 5, 50: 6, 100: 7}
"""The fewest minions that reach each rank."""
BREAKTHROUGH_MARGIN = 5

Count = Annotated[int, Field(ge=0)]
Place = Literal["line", "through", "fallen", "withdrawn"]
TickOutcome = Literal["stalemate", "tide shift", "breakthrough"]


class Side(StrEnum):
    ALLIES = "allies"
    ENEMIES = "enemies"
    NOBODY = "nobody"
    """Orphans, which the GM runs. They never stand on the line."""

    @property
    def other(self) -> "Side":
        return Side.ENEMIES if self is Side.ALLIES else Side.ALLIES


SIDES = Side.ALLIES, Side.ENEMIES
"""The two that face each other across the line."""


class Minions(Frozen):
    """A group of one kind. Each head is in exactly one of the four counts."""

    id: int = 0
    name: Name
    side: Side
    prowess: Annotated[int, Field(ge=0, le=10)]
    line: Count
    through: Count = 0
    fallen: Count = 0
    withdrawn: Count = 0
    stats: OwnStats = OwnStats()
    character: int | None = None
    """Whose they are, if they came from a sheet."""
    troop: int | None = None
    """Which of that sheet's groups of beholden or automata."""

    @property
    def master(self) -> int | None:
        """The character whose orders they take."""
        return None if self.side is Side.NOBODY else self.character

    @property
    def heads(self) -> int:
        return self.line + self.through + self.fallen + self.withdrawn


class Strength(NamedTuple):
    """The heads that count toward a side's Number Rank, and its distinct Prowess ratings."""

    heads: int
    ratings: tuple[int, ...]

    @classmethod
    def of(cls, heads_and_prowess: Iterable[tuple[int, int]]) -> Self:
        groups = list(heads_and_prowess)
        ratings = {prowess for heads, prowess in groups if heads and prowess}
        return cls(sum(heads for heads, _ in groups), tuple(sorted(ratings)))

    @property
    def rank(self) -> int:
        return number_rank(self.heads)


class Secondary(Frozen):
    groups: tuple[Minions, ...] = ()
    ticks: int = 0

    def of(self, side: Side) -> list[Minions]:
        return [group for group in self.groups if group.side is side]

    def holding(self, side: Side) -> int:
        return sum(group.line for group in self.of(side))

    def strength(self, side: Side, rules: GeniusRules) -> Strength:
        """Return what a side rolls. Where the line holds, those in the main battle still count."""
        holds = rules.battle_line == "holds"
        return Strength.of(
            (group.line + group.through if holds else group.line, group.prowess)
            for group in self.of(side)
        )

    def free_to_push(self, side: Side, rules: GeniusRules) -> int:
        """Count those whom tide shifts can take. Where the line holds, the last one stays."""
        return self.holding(side) - (rules.battle_line == "holds")

    @property
    def contested(self) -> bool:
        return all(map(self.holding, SIDES))

    @property
    def unopposed(self) -> Side | None:
        """The side left alone on the line once the fighting has begun."""
        if self.contested or not self.ticks:
            return None
        return next(filter(self.holding, SIDES), None)

    def for_players(self) -> Self:
        public = {"stats": OwnStats(), "character": None, "troop": None}
        return self.but(groups=tuple(group.but(**public) for group in self.groups))

    def find(self, typed: str) -> Minions:
        return names.find(typed, self.groups, "group of minions", lambda group: group.name)


class SideRoll(Frozen):
    side: Side
    heads: int
    number: Throw
    prowess: tuple[Throw, ...]

    @property
    def rank(self) -> int:
        return self.number.pool.size

    @property
    def successes(self) -> int:
        return self.number.successes + max((throw.successes for throw in self.prowess), default=0)


class BattleResult(PublicResult):
    TOPIC: ClassVar = Topic.BATTLE


class LineResult(BattleResult):
    """A result that shows both sides as it left them."""

    after: Secondary

    def for_players(self) -> Self:
        return self.but(after=self.after.for_players())


class Tick(LineResult):
    TAG: ClassVar = "genius.battle.tick"

    outcome: TickOutcome
    rolls: tuple[SideRoll, SideRoll]
    winner: Side | None = None
    cap: int = 0
    """The successes, or the margin, that limited a push together with Number Rank."""
    pushed: dict[str, int] = {}

    def summary(self) -> str:
        allies, enemies = self.rolls
        winner = f" for the {self.winner}" if self.winner else ""
        score = f"{allies.successes} to {enemies.successes}"
        return f"Tick {self.after.ticks}: {self.outcome}{winner}, {score}"


class Redeployed(LineResult):
    TAG: ClassVar = "genius.battle.redeployed"

    how: Literal["join the line", "go back to the line", "join the main battle", "withdraw"]
    moved: dict[str, int]

    def summary(self) -> str:
        return f"{roll_call(self.moved)} {self.how}"


def roll_call(moved: Mapping[str, int]) -> str:
    return names.listing((f"{count:,} × {name}" for name, count in moved.items()), "and")


def number_rank(heads: int) -> int:
    return max((rank for fewest, rank in NUMBER_RANKS.items() if heads >= fewest), default=0)


def muster(battle: Secondary, new: Minions) -> tuple[Secondary, Redeployed]:
    """Add a group. Typing a group's name again reinforces it."""
    comrades = battle.of(new.side)
    limits.MINIONS.check(new.line + sum(group.heads for group in comrades))
    twin = next((g for g in battle.groups if names.key(g.name) == names.key(new.name)), None)
    if twin is None:
        limits.MINION_GROUPS.check(len(comrades) + 1)
        id_ = max((group.id for group in battle.groups), default=0) + 1
        after = battle.but(groups=(*battle.groups, new.but(id=id_)))
    elif new.character is None and new.stats not in (OwnStats(), twin.stats):
        raise RuleError(f"{twin.name} already have other statistics. Give these another name.")
    elif (twin.side, twin.prowess, twin.character) == (new.side, new.prowess, new.character):
        new = new.but(name=twin.name)
        after = move(battle, {twin.name: new.line}, None, "line")
    else:
        raise RuleError(
            f"The {twin.side} already have a different group called {twin.name}, with Prowess "
            f"{twin.prowess}. Give these another name."
        )
    return after, Redeployed(how="join the line", moved={new.name: new.line}, after=after)


def outcome_of(margin: int) -> TickOutcome:
    if margin >= BREAKTHROUGH_MARGIN:
        return "breakthrough"
    return "tide shift" if margin else "stalemate"


def push_cap(successes: int, margin: int, rules: GeniusRules) -> int:
    """Return the limit on a push, besides the winner's Number Rank."""
    return successes if rules.battle_push == "successes" else margin


def tick(battle: Secondary, rules: GeniusRules, dice: Dice) -> tuple[Secondary, Tick]:
    if not battle.contested:
        empty = names.listing((side for side in SIDES if not battle.holding(side)), "and the")
        raise RuleError(
            f"The {empty} have nobody on the line, so there is nothing to roll. Add minions "
            "with /battle minions or /battle bring, or send some back with /battle return."
        )
    allies, enemies = (_roll(side, battle.strength(side, rules), dice) for side in SIDES)
    rolls = allies, enemies
    loser, winner = sorted(rolls, key=lambda roll: roll.successes)
    margin = winner.successes - loser.successes
    after = battle.but(ticks=battle.ticks + 1)
    result = Tick(outcome=outcome_of(margin), rolls=rolls, after=after)
    if result.outcome == "breakthrough":
        pushed = on_line(battle, winner.side)
        after = move(after, on_line(battle, loser.side), "line", "withdrawn")
    elif result.outcome == "tide shift":
        cap = push_cap(winner.successes, margin, rules)
        count = min(winner.rank, cap, battle.free_to_push(winner.side, rules))
        pushed = draw_pushers(on_line(battle, winner.side), count, dice)
        result = result.but(cap=cap)
    else:
        return after, result
    after = move(after, pushed, "line", "through")
    return after, result.but(winner=winner.side, pushed=pushed, after=after)


def send_back(battle: Secondary, group: Minions, count: int) -> tuple[Secondary, Redeployed]:
    if group.side is Side.NOBODY:
        raise RuleError(f"{group.name} is an orphan, and holds the line for nobody.")
    if not 0 < count <= group.through:
        raise RuleError(f"{group.through} of {group.name} are in the main battle.")
    after = move(battle, {group.name: count}, "through", "line")
    return after, Redeployed(how="go back to the line", moved={group.name: count}, after=after)


def clear_line(battle: Secondary, *, join: bool) -> tuple[Secondary, Redeployed]:
    """Move the side that nobody opposes into the main battle, or withdraw it."""
    if battle.unopposed is None:
        raise RuleError("Neither side of the minions' battle is unopposed.")
    moved = on_line(battle, battle.unopposed)
    after = move(battle, moved, "line", "through" if join else "withdrawn")
    result = Redeployed(
        how="join the main battle" if join else "withdraw", moved=moved, after=after
    )
    return after, result


def _roll(side: Side, strength: Strength, dice: Dice) -> SideRoll:
    return SideRoll(
        side=side,
        heads=strength.heads,
        number=pools.roll(Pool.of("Number Rank", strength.rank), dice),
        prowess=tuple(pools.roll(Pool.of("Prowess", rating), dice) for rating in strength.ratings),
    )


def on_line(battle: Secondary, side: Side) -> dict[str, int]:
    return {group.name: group.line for group in battle.of(side) if group.line}


def draw_pushers(line: Mapping[str, int], count: int, dice: Dice) -> dict[str, int]:
    """Pick who pushes through. Each group with heads left is equally likely, whatever its size."""
    kinds = list(line)
    pushed: dict[str, int] = {}
    for _ in range(count):
        name = draw(kinds, dice)
        pushed[name] = pushed.get(name, 0) + 1
        if pushed[name] == line[name]:
            kinds.remove(name)
    return pushed


def move(battle: Secondary, moved: Mapping[str, int], source: Place | None, to: Place) -> Secondary:
    def shifted(group: Minions) -> Minions:
        count = moved.get(group.name, 0)
        left = {source: getattr(group, source) - count} if source else {}
        return group.but(**left, **{to: getattr(group, to) + count})

    return battle.but(groups=tuple(map(shifted, battle.groups)))


def lose(battle: Secondary, group: int | None, count: int, to: Place) -> Secondary:
    """Take heads of that group out of the main battle. For a row of no group, nothing moves."""
    moved = {one.name: count for one in battle.groups if one.id == group}
    return move(battle, moved, "through", to)
