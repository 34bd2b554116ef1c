"""An attack with a blast: one roll to land it, and then a roll for each who is caught."""

from collections import Counter
from collections.abc import Sequence
from typing import ClassVar, Self

from rules import names
from rules.consequences import Record
from rules.dice import Dice
from rules.errors import RuleError
from rules.genius import explosion
from rules.genius.battle import attack_conditions, attack_pool, groups, hiding
from rules.genius.battle.attack_pool import PreparedAttack
from rules.genius.battle.battlefield import Battlefield, Fighter
from rules.genius.battle.secondary import BattleResult
from rules.genius.battle.targets import Target
from rules.genius.dice import pools
from rules.genius.dice.pools import Throw
from rules.genius.explosion import Blast, Scorched
from rules.model import Change


class BlastResult(BattleResult):
    TAG: ClassVar = "genius.battle.blast"

    attacker: str
    attacker_hidden: bool
    weapon: str
    concealed: bool
    throw: Throw
    victims: tuple[Scorched, ...]
    unseen: tuple[Scorched, ...] = ()
    """The victims whom players do not know to be there."""
    costs: tuple[Change, ...] = ()
    out_of_turn: bool = False

    def summary(self) -> str:
        if not self.throw.successes:
            return f"{self.attacker}'s blast goes wide"
        caught = names.listing(dict.fromkeys(one.name for one in self.victims), "and")
        return f"{self.attacker}'s blast " + (f"catches {caught}" if caught else "lands")

    def for_players(self) -> Self:
        return self._veiled(hidden=self.attacker_hidden or self.concealed)

    def for_reader(self) -> Self:
        return self._veiled(hidden=self.attacker_hidden)

    def _veiled(self, *, hidden: bool) -> Self:
        seen = self.but(victims=tuple(one.for_players() for one in self.victims), unseen=())
        if not hidden:
            return seen
        throw = self.throw.unitemised()
        return seen.but(throw=throw, weapon="", costs=(), concealed=False)


def land(
    fight: Battlefield, prepared: PreparedAttack, aimed: Sequence[Fighter], blast: Blast, dice: Dice
) -> tuple[Battlefield, BlastResult]:
    """Roll to land it, and if it does, for everyone whom it was aimed among."""
    attacker = prepared.attacker
    throw = pools.roll(attack_pool.against(prepared, aimed[0]).pool, dice)
    battle = attack_conditions.afterwards(fight.battle, attacker, aimed[0], prepared.style)
    caught = aimed if throw.successes else []
    fight, seen, unseen = _catch_all(fight.now(battle), caught, blast, dice)
    audience = hiding.audience(attacker, *(one for one in caught if not one.row.hidden))
    return fight, BlastResult(
        attacker=attacker.row.name,
        attacker_hidden=attacker.owner is None,
        weapon=prepared.wielded.name if prepared.wielded else "",
        concealed=prepared.is_concealed,
        throw=throw,
        victims=tuple(seen),
        unseen=tuple(unseen),
        note=prepared.options.notation.comment if prepared.options.notation else "",
        audience=audience.with_reader(attacker.owner) if prepared.is_concealed else audience,
    )


def _catch_all(
    fight: Battlefield, victims: Sequence[Fighter], blast: Blast, dice: Dice
) -> tuple[Battlefield, list[Scorched], list[Scorched]]:
    """Return the battle, what befell those in sight, and what befell the hidden."""
    seen: list[Scorched] = []
    unseen: list[Scorched] = []
    for id_, members in Counter(one.row.id for one in victims).items():
        current = id_
        for _ in range(members):
            # Each is split off first, so that even the unhurt are not caught twice.
            battle = groups.split(fight.battle, current)
            has_split, fight = battle.rows_made > fight.battle.rows_made, fight.now(battle)
            victim = fight.fighter(battle.row(current))
            after, result = explosion.scorch(victim.actor, blast, dice)
            fight = fight.with_documents(Target.of_row(fight, victim).updated(after))
            (unseen if victim.row.hidden else seen).append(result)
            current = battle.rows_made if has_split else current
    return fight, seen, unseen


def catch(target: Target, blast: Blast, dice: Dice) -> Record:
    """Roll for one victim who was named outside an attack."""
    actor, sheet = target.actor, target.actor.character
    if sheet and sheet.id in blast.struck:
        raise RuleError(f"{actor.name} was already hit by this explosion.")
    after, result = explosion.scorch(actor, blast, dice)
    # A secret explosion is still no secret from those whom it hurts.
    audience = target.audience.only(actor.owner) if blast.secret else target.audience
    return Record(result.but(audience=audience.telling(actor.owner)), *target.updated(after))
