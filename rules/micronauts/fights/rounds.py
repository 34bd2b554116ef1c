"""A round of everything that is being fought in a channel, and how fights end."""

from typing import ClassVar, Self

from rules import names
from rules.dice import Dice
from rules.errors import RuleError
from rules.micronauts.fights import clash
from rules.micronauts.fights.clash import Clash, Help
from rules.micronauts.fights.fight import Arena, Duel
from rules.micronauts.wounds import wounds
from rules.micronauts.wounds.wounds import Hurt
from rules.model import Result, Topic


class Round(Result):
    TOPIC: ClassVar = Topic.BATTLE

    number: int
    cast: dict[int, str]
    roll: Clash
    hurts: tuple[Hurt, ...]

    def faces(self) -> list[tuple[int, int]]:
        return self.roll.faces()


class BattleRound(Round):
    TAG: ClassVar = "micronauts.battle_round"

    @property
    def verdict(self) -> str:
        foes, left = len(self.roll.clash.opposition), len(self.roll.clash.remaining)
        return f"{names.count(foes - left, 'foe')} down, {left} left" if left else "victory"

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
    NOTABLE: ClassVar = True
    TOPIC: ClassVar = Topic.BATTLE

    outcome: str
    detail: str = ""
    players_won: bool | None = None

    def summary(self) -> str:
        return self.outcome


def play(arena: Arena, dice: Dice) -> tuple[Arena, list[Round]]:
    fight = arena.fight
    if fight.waiting:
        who = names.listing(map(arena.name, fight.waiting), "and")
        raise RuleError(f"The round waits for {who} to choose Grit. The GM may choose for them.")
    if not fight.party and not fight.duels:
        raise RuleError("Nobody has joined the battle yet. Press Join, or use /micro join.")
    rounds: list[Round] = []
    # The round is simultaneous: someone whom the extras fell has still interfered.
    helps = arena.helps()
    if not all(map(arena.is_out, fight.party)):
        arena, battle = _battle(arena, dice)
        rounds.append(battle)
    for duel in fight.duels:
        if not any(map(arena.is_out, duel.pair)):
            arena, fought = _duel(arena, duel, helps, dice)
            rounds.append(fought)
    return arena.but(round=fight.round + 1, interference={}).without(), rounds


def conclude(arena: Arena) -> tuple[Arena, list[Ended]]:
    """Close the duels in which someone is out, and the battle if the whole party is."""
    fight, out = arena.fight, arena.rules.ladder.statuses[-1]
    endings = []
    if fight.party and all(map(arena.is_out, fight.party)):
        detail = f"Everyone in the battle is {out}. Nobody dies unless the GM says so."
        endings.append(Ended(outcome="The extras win the battle", detail=detail, players_won=False))
        arena = arena.but(foes=()).without()
    for duel in fight.duels:
        if any(map(arena.is_out, duel.pair)):
            winner, loser = duel.pair if arena.is_out(duel.rival) else duel.pair[::-1]
            endings.append(
                Ended(
                    outcome=f"{arena.name(winner)} wins the duel",
                    detail=f"{arena.name(loser)} is {out}.",
                    players_won=not arena.cast[winner].hidden,
                )
            )
            arena = arena.without(loser)
    return arena, endings


def _battle(arena: Arena, dice: Dice) -> tuple[Arena, BattleRound]:
    fight = arena.fight
    roll = clash.battle(list(map(arena.combatant, fight.party)), fight.foes, arena.rules, dice)
    arena, hurts = wounds.inflict(arena, roll.resisted)
    cast = {id_: arena.name(id_) for id_ in fight.party}
    foes = tuple(sorted((die.sides for die in roll.clash.remaining), reverse=True))
    return arena.but(foes=foes), BattleRound(number=fight.round, cast=cast, roll=roll, hurts=hurts)


def _duel(arena: Arena, duel: Duel, helps: list[Help], dice: Dice) -> tuple[Arena, DuelRound]:
    hero, rival = map(arena.combatant, duel.pair)
    helps = [one for one in helps if one.duellist in duel.pair]
    roll = clash.duel(hero, rival, helps, arena.rules, dice)
    arena, hurts = wounds.inflict(arena, roll.resisted)
    return arena, DuelRound(
        number=arena.fight.round,
        cast={id_: arena.name(id_) for id_ in (*duel.pair, *(one.helper for one in helps))},
        roll=roll,
        hurts=hurts,
        hero=duel.hero,
        rival=duel.rival,
        villain=arena.cast[duel.rival].hidden,
    )
