"""A round of everything that is being fought in a channel, and how fights end."""

from collections import Counter
from collections.abc import Iterator, Sequence
from typing import ClassVar, Self

from rules import names
from rules.consequences import Delete, Record, Update
from rules.dice import Dice
from rules.errors import RuleError
from rules.micronauts.dice.pools import largest_first
from rules.micronauts.fights import clash, extras
from rules.micronauts.fights.clash import Assist, Clash
from rules.micronauts.fights.fight import Arena, Duel, Fight
from rules.micronauts.house_rules import MicronautsRules
from rules.micronauts.persona.sheet import Persona
from rules.micronauts.wounds import wounds
from rules.micronauts.wounds.wounds import WoundResult
from rules.model import Result, Topic
from rules.secrecy import openly


class Round(Result):
    TOPIC: ClassVar = Topic.BATTLE

    number: int
    cast: dict[int, str]
    roll: Clash
    hurts: tuple[WoundResult, ...]

    def faces(self) -> list[tuple[int, int]]:
        return self.roll.faces()


class BattleRound(Round):
    TAG: ClassVar = "micronauts.battle_round"

    called: dict[int, str] = {}

    @property
    def verdict(self) -> str:
        thrown = self.roll.clash.opposition, self.roll.clash.remaining
        foes, left = (Counter(die.sides for die in dice) for dice in thrown)
        fallen = extras.counted(largest_first((foes - left).elements()), self.called)
        return f"{fallen} down, {left.total()} left" if left else "victory"

    def summary(self) -> str:
        return f"Battle, round {self.number}: {self.verdict}"


class DuelRound(Round):
    TAG: ClassVar = "micronauts.duel_round"

    hero: int
    rival: int
    villain: bool
    """The rival is the GM's."""
    masked: bool = False
    """The villain's dice have been taken out."""

    @property
    def verdict(self) -> str:
        if self.hurts:
            return str(self.hurts[0])
        resisting = next(iter(self.roll.resisted), None)
        return f"{self.cast[resisting]} resists" if resisting else "nobody is wounded"

    def summary(self) -> str:
        pair = f"{self.cast[self.hero]} against {self.cast[self.rival]}"
        return f"{pair}, round {self.number}: {self.verdict}"

    def for_players(self) -> Self:
        if not self.villain:
            return self
        hurts = tuple(
            hurt.but(steps=0, injury=None) if hurt.persona == self.rival else hurt.for_players()
            for hurt in self.hurts
        )
        return self.but(roll=self.roll.without(self.rival), hurts=hurts, masked=True)


class Ended(Result):
    TAG: ClassVar = "micronauts.ended"
    TOPIC: ClassVar = Topic.BATTLE

    outcome: str
    detail: str = ""
    players_won: bool | None = None

    def retold(self) -> str:
        return ". ".join(filter(None, [self.outcome, self.detail.removesuffix(".")]))

    def summary(self) -> str:
        return self.outcome


def play(arena: Arena, dice: Dice) -> Arena:
    fight = arena.fight
    if fight.waiting:
        who = names.listing(map(arena.name, fight.waiting), "and")
        raise RuleError(f"The round waits for {who} to choose Grit. The GM may choose for them.")
    if not fight.party and not fight.duels:
        raise RuleError("Nobody has joined the battle yet. Press Join, or use /micro join.")

    # The round is simultaneous: someone whom the extras fell has still interfered.
    assists = arena.assists()
    if not all(map(arena.is_out, fight.party)):
        arena = _battle(arena, dice)
    for duel in fight.duels:
        if not any(map(arena.is_out, duel.pair)):
            arena = _duel(arena, duel, assists, dice)
    return arena.but(round=fight.round + 1, interference={}).pruned()


def after_change(fight: Fight, cast: Sequence[Persona], rules: MicronautsRules) -> Iterator[Update]:
    """End whatever has been decided, after any change to a fight or to someone in it."""
    arena = conclude(Arena.of(fight, {one.id: one for one in cast}, rules))
    if not arena.fight.is_on:
        yield Delete(fight)
    elif arena.fight != fight:
        yield arena.fight
    yield from map(Record, arena.results)


def conclude(arena: Arena) -> Arena:
    """Close the duels in which someone is out, and the battle if the whole party is."""
    fight, out = arena.fight, arena.rules.ladder.statuses[-1]
    if fight.party and all(map(arena.is_out, fight.party)):
        detail = f"Everyone in the battle is {out}. Nobody dies unless the GM says so."
        winners = names.listing(
            dict.fromkeys(fight.called.get(d, "extras") for d in fight.foes), "and"
        )
        ending = Ended(
            outcome=f"The {winners or 'extras'} win the battle", detail=detail, players_won=False
        )
        arena = (
            arena.but(foes=()).pruned().with_result(ending, openly(*arena.personas(*fight.party)))
        )
    for duel in fight.duels:
        if any(map(arena.is_out, duel.pair)):
            hero, rival = arena.personas(*duel.pair)
            winner, loser = (hero, rival) if arena.is_out(rival.id) else (rival, hero)
            outcome, detail = (
                f"{winner.public_name} wins the duel",
                f"{loser.public_name} is {out}.",
            )
            ending = Ended(outcome=outcome, detail=detail, players_won=not winner.hidden)
            arena = arena.without(loser.id).with_result(ending, openly(hero, rival))
    return arena


def _battle(arena: Arena, dice: Dice) -> Arena:
    fight = arena.fight
    roll = clash.battle(list(map(arena.combatant, fight.party)), fight.foes, arena.rules, dice)
    arena, hurts = wounds.inflict(arena, roll.resisted)
    cast = {id_: arena.name(id_) for id_ in fight.party}
    result = BattleRound(number=fight.round, cast=cast, roll=roll, hurts=hurts, called=fight.called)
    foes = largest_first(die.sides for die in roll.clash.remaining)
    return arena.but(foes=foes).with_result(result, openly(*arena.personas(*cast)))


def _duel(arena: Arena, duel: Duel, assists: list[Assist], dice: Dice) -> Arena:
    hero, rival = map(arena.combatant, duel.pair)
    assists = [one for one in assists if one.duellist in duel.pair]
    roll = clash.duel(hero, rival, assists, arena.rules, dice)
    arena, hurts = wounds.inflict(arena, roll.resisted)
    result = DuelRound(
        number=arena.fight.round,
        cast={id_: arena.name(id_) for id_ in (*duel.pair, *(one.helper for one in assists))},
        roll=roll,
        hurts=hurts,
        hero=duel.hero,
        rival=duel.rival,
        villain=arena.cast[duel.rival].hidden,
    )
    return arena.with_result(result, openly(*arena.personas(*result.cast)))
