"""What conditions and holds do to an attack, and what an attack does to them.

An attack calls `require_free`, builds its pool with `modified`, and ends with `afterwards`. A
target that `is_helpless` takes the pool as damage, with no roll. `knock_out` and `holds.take` are
for the attacks that lead to them.
"""

from dataclasses import dataclass

from rules.errors import RuleError
from rules.genius.battle import holds, initiative
from rules.genius.battle.battlefield import Battlefield, Fighter
from rules.genius.battle.combatants import Battle
from rules.genius.conditions import condition
from rules.genius.conditions.condition import Condition, KnownCondition
from rules.genius.dice.pools import Pool
from rules.genius.sheet.actor import ATTACK

PRONE_DICE = 2


@dataclass(frozen=True)
class AttackStyle:
    """As much of an attack as conditions care about."""

    ranged: bool = False
    """Shot or thrown."""
    meets_defense: bool = True
    """False for a shot from beyond close range."""
    shooting: bool = False
    point_blank: bool = False
    """Ranged, but from within two yards."""
    all_out: bool = False
    charge: bool = False
    grapple: bool = False


def require_free(fight: Battlefield, attacker: Fighter, approach: AttackStyle) -> None:
    name = attacker.row.name
    if attacker.under(KnownCondition.IMMOBILIZED):
        raise RuleError(f"{name} is immobilized, and cannot attack.")
    if (approach.all_out or approach.charge) and attacker.row.attacks_met:
        raise RuleError(f"{name} has used their Defense this turn, so cannot give it up now.")

    grappling = holds.opponents(fight, attacker)
    if grappling and (approach.shooting or approach.all_out or approach.charge):
        raise RuleError(f"{name} is grappling, and cannot shoot, charge or attack all-out.")
    if grappling and approach.grapple:
        raise RuleError(f"{name} is grappling already. /battle do has the grapple's moves.")


def modified(pool: Pool, attacker: Fighter, target: Fighter, approach: AttackStyle) -> Pool:
    """With the attacker's aim, and the target's posture and Defense."""
    if approach.ranged and (aim := attacker.under(KnownCondition.AIMING)):
        pool = pool.plus("aim", aim.rating)
    if target.under(KnownCondition.PRONE):
        from_afar = approach.ranged and not approach.point_blank
        pool = pool.plus("prone target", -PRONE_DICE if from_afar else PRONE_DICE)
    if not is_defended(attacker, target, approach):
        return pool
    return pool.plus(
        "Dodge" if target.under(KnownCondition.DODGING) else "Defense", -target.defense
    )


def is_defended(attacker: Fighter, target: Fighter, approach: AttackStyle) -> bool:
    """Whether the target's Defense meets this attack, however little of it is left."""
    return approach.meets_defense and target.can_defend and not holds.between(attacker, target)


def afterwards(battle: Battle, attacker: Fighter, target: Fighter, approach: AttackStyle) -> Battle:
    """The battle once the attack is made, hit or miss. Call it before the damage is applied."""
    own = condition.without(attacker.row.conditions, KnownCondition.AIMING)
    if approach.all_out or approach.charge:
        own = condition.adding(own, Condition.of(KnownCondition.EXPOSED, "this turn"))
    battle = battle.with_row(attacker.row.id, conditions=own, action=ATTACK if battle.turn else "")
    if not is_defended(attacker, target, approach):
        return battle
    return battle.with_row(
        target.row.id,
        attacks_met=target.row.attacks_met + 1,
        conditions=condition.without(
            target.row.conditions, *broken_stances(attacker, target, approach)
        ),
    )


def broken_stances(
    attacker: Fighter, target: Fighter, approach: AttackStyle
) -> tuple[KnownCondition, ...]:
    """Those of the target's that this attack brings to an end."""
    met = is_defended(attacker, target, approach)
    return tuple(
        one for one in (KnownCondition.AIMING, KnownCondition.BRACED) if met and target.under(one)
    )


def knock_out(battle: Battle, target: int, turns: int) -> Battle:
    """Of a row of several, only the one who was hit."""
    battle, row = initiative.single_out(battle, target, hurt=True)
    out = Condition.of(KnownCondition.KNOCKED_OUT, "turns").but(
        turns=turns, under_way=battle.up == row.id
    )
    others = condition.without(row.conditions, KnownCondition.AIMING, KnownCondition.DODGING)
    return battle.with_row(row.id, conditions=condition.adding(others, out))
