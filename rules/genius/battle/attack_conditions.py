"""What conditions and holds do to an attack, and what an attack does to them.

An attack calls `require_free`, builds its pool with `modified`, and ends with `afterwards`. A
target that `is_helpless` takes the pool as damage, with no roll. `knock_out` and `holds.take` are
for the attacks that lead to them.
"""

from dataclasses import dataclass

from rules.errors import RuleError
from rules.genius.battle import groups, holds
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


def require_free(fight: Battlefield, attacker: Fighter, style: AttackStyle) -> None:
    name = attacker.row.name
    if attacker.under(KnownCondition.IMMOBILIZED):
        raise RuleError(f"{name} is immobilized, and cannot attack.")
    if (style.all_out or style.charge) and attacker.row.attacks_met:
        raise RuleError(f"{name} has used their Defense this turn, so cannot give it up now.")

    grappling = holds.opponents(fight, attacker)
    if grappling and (style.shooting or style.all_out or style.charge):
        raise RuleError(f"{name} is grappling, and cannot shoot, charge or attack all-out.")
    if grappling and style.grapple:
        raise RuleError(f"{name} is grappling already. /battle do has the grapple's moves.")


def aimed(pool: Pool, attacker: Fighter, style: AttackStyle) -> Pool:
    aim = attacker.under(KnownCondition.AIMING)
    return pool.plus("aim", aim.rating) if aim and style.ranged else pool


def modified(pool: Pool, attacker: Fighter, target: Fighter, style: AttackStyle) -> Pool:
    """With the attacker's aim, and the target's posture and Defense."""
    pool = aimed(pool, attacker, style)
    if target.under(KnownCondition.PRONE):
        from_afar = style.ranged and not style.point_blank
        pool = pool.plus("prone target", -PRONE_DICE if from_afar else PRONE_DICE)
    if not is_defended(attacker, target, style):
        return pool
    return pool.plus(
        "Dodge" if target.under(KnownCondition.DODGING) else "Defense", -target.defense
    )


def is_defended(attacker: Fighter, target: Fighter, style: AttackStyle) -> bool:
    """Whether the target's Defense meets this attack, however little of it is left."""
    return style.meets_defense and target.can_defend and not holds.between(attacker, target)


def afterwards(battle: Battle, attacker: Fighter, target: Fighter, style: AttackStyle) -> Battle:
    """The battle once the attack is made, hit or miss. Call it before the damage is applied."""
    own = condition.without(attacker.row.conditions, KnownCondition.AIMING)
    if style.all_out or style.charge:
        own = condition.adding(own, Condition.of(KnownCondition.EXPOSED, "this turn"))
    battle = battle.with_row(attacker.row.id, conditions=own, action=ATTACK if battle.turn else "")
    if not is_defended(attacker, target, style):
        return battle
    return battle.with_row(
        target.row.id,
        attacks_met=target.row.attacks_met + 1,
        conditions=condition.without(
            target.row.conditions, *broken_stances(attacker, target, style)
        ),
    )


def broken_stances(
    attacker: Fighter, target: Fighter, style: AttackStyle
) -> tuple[KnownCondition, ...]:
    """Those of the target's that this attack brings to an end."""
    met = is_defended(attacker, target, style)
    return tuple(
        one for one in (KnownCondition.AIMING, KnownCondition.BRACED) if met and target.under(one)
    )


def knock_out(battle: Battle, target: int, turns: int) -> Battle:
    """Of a row of several, only the one who was hit."""
    battle = groups.split(battle, target)
    row = battle.row(target)
    out = Condition.of(KnownCondition.KNOCKED_OUT, "turns").but(
        turns=turns, under_way=battle.is_up(row)
    )
    others = condition.without(row.conditions, KnownCondition.AIMING, KnownCondition.DODGING)
    return battle.with_row(row.id, conditions=condition.adding(others, out))
