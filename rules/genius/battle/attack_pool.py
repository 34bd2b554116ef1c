"""An attack's pool: first what the attacker brings to it, then what the target takes off."""

from dataclasses import dataclass, replace

from rules import limits
from rules.errors import RuleError
from rules.genius.acting import attempt, sheet_pools, weapon_pools
from rules.genius.acting.attempt import Attempt
from rules.genius.acting.wonder_use import WonderUse
from rules.genius.arms.weapons import ATTRIBUTE_FOR, Weapon
from rules.genius.battle import attack_conditions
from rules.genius.battle.armament import usual_weapon, with_named_weapon
from rules.genius.battle.attack_conditions import AttackStyle
from rules.genius.battle.attack_options import (
    BURST_TARGETS,
    COVER_DICE,
    MOVE_DICE,
    RANGE_DICE,
    SPOT_DICE,
    AttackOptions,
    Distance,
    Move,
    Spot,
)
from rules.genius.battle.battlefield import Battlefield, Fighter
from rules.genius.dice.pools import Pool
from rules.genius.dice.terms import Notation
from rules.genius.limits import BLOWS
from rules.genius.sheet import equipped
from rules.genius.sheet.actor import Actor, StatsActor
from rules.genius.sheet.equipped import UNARMED, Wielded
from rules.genius.track import Wound
from rules.genius.traits import Attribute, Skill


@dataclass(frozen=True)
class PreparedAttack:
    """An attack as far as the attacker decides it."""

    attacker: Fighter
    blow: AttackOptions
    wielded: Wielded | None
    """None for a bare pool, and for attack dice with no weapon."""
    pool: Pool
    skill: Skill | None
    kind: Wound
    approach: AttackStyle
    attempt: Attempt

    @property
    def source(self) -> str:
        """A weapon's name may hold a vulnerability, as that of a Lightning Gun does."""
        return self.blow.source or (self.wielded.name if self.wielded else "")

    @property
    def weapon(self) -> Weapon | None:
        return self.wielded.weapon if self.wielded else None

    @property
    def may_knock_out(self) -> bool:
        return self.blow.at is Spot.HEAD or bool(self.weapon and self.weapon.knockout)


@dataclass(frozen=True)
class AttackPool:
    """That attack as it meets one target."""

    own: Pool
    """Before Defense and armor, so it tells nothing that the board does not."""
    pool: Pool
    kind: Wound
    unopposed: bool
    """The target is helpless, so the pool is the damage and nothing is rolled."""


def prepare(
    fight: Battlefield, attacker: Fighter, blow: AttackOptions, targets: int = 1
) -> PreparedAttack:
    """It rolls and stores nothing, but refuses all that the attack itself would."""
    _check_numbers(attacker, blow, targets)
    blow = with_named_weapon(attacker, blow)
    typed, wielded = blow.notation or Notation(), _weapon_for(attacker, blow)
    actor = attacker.actor
    if wielded:
        equipped.require_kept(actor.name, wielded, actor.conditions)
    pool = _own_pool(actor, typed, wielded, blow)
    skill = _skill(pool, wielded, blow)
    approach = _approach(skill, blow)
    _check_choices(blow, wielded, approach)
    attack_conditions.require_free(fight, attacker, approach)
    wonder = WonderUse.as_weapon(wielded, actor)
    begun = attempt.begin(actor, mania=typed.mania, willpower=typed.willpower, wonder=wonder)
    pool = _with_choices(pool, blow, targets)
    limits.DICE.check(pool.size)
    unarmed = Wound.BASHING if skill is Skill.BRAWL else Wound.LETHAL
    kind = blow.kind or typed.wound or (wielded.weapon.wound if wielded else unarmed)
    return PreparedAttack(attacker, blow, wielded, pool, skill, kind, approach, begun)


def against(swing: PreparedAttack, target: Fighter) -> AttackPool:
    attacker, approach = swing.attacker, swing.approach
    own = attack_conditions.modified(
        swing.pool, attacker, target, replace(approach, meets_defense=False)
    )
    pool = attack_conditions.modified(swing.pool, attacker, target, approach)
    if swing.skill is Skill.BRAWL and attack_conditions.is_defended(attacker, target, approach):
        pool = pool.plus("kept at a distance", -_reach(target))
    if approach.grapple:
        return AttackPool(own, pool, swing.kind, target.is_helpless)
    armor, piercing = target.actor.armor, swing.weapon.piercing if swing.weapon else 0
    rating = armor.ballistic if approach.shooting else armor.general
    pool = pool.plus("armor", -rating).plus("piercing", min(piercing, rating))
    blunted = approach.shooting and swing.kind is Wound.LETHAL and armor.stops_bullet(piercing)
    return AttackPool(own, pool, Wound.BASHING if blunted else swing.kind, target.is_helpless)


def _reach(target: Fighter) -> int:
    """A spear's +1 to Defense wears down with the rest, so it is worth one attack fewer met."""
    if not any(one.weapon.reach for one in target.actor.weapons):
        return 0
    fresher = target.row.but(attacks_met=target.row.attacks_met - 1)
    return replace(target, row=fresher).defense - target.defense


def _check_numbers(attacker: Fighter, blow: AttackOptions, targets: int) -> None:
    name = attacker.row.name
    if blow.count > max(attacker.standing, 1):
        raise RuleError(
            f"{name} has {attacker.standing:,} standing, so {blow.count} cannot attack."
        )
    BLOWS.check(max(blow.count, targets))
    if targets > blow.most_targets:
        raise RuleError(
            f"That is {targets} targets. A medium burst has up to three, a long burst more, "
            "and any other attack one."
        )
    if blow.count > 1 and targets > 1:
        raise RuleError("A burst has one attacker. Leave out count, or name only one target.")
    if blow.count > 1 and blow.move is Move.GRAPPLE:
        raise RuleError("A row grapples one at a time. Leave out count, and repeat it.")


def _weapon_for(attacker: Fighter, blow: AttackOptions) -> Wielded | None:
    if blow.move is Move.GRAPPLE and blow.weapon not in (None, UNARMED):
        raise RuleError("A grapple is made with bare hands. Leave out the weapon.")
    if blow.is_bare_pool:
        return None
    if blow.move is Move.GRAPPLE:
        return UNARMED
    return blow.weapon or usual_weapon(attacker)


def _own_pool(actor: Actor, typed: Notation, wielded: Wielded | None, blow: AttackOptions) -> Pool:
    if typed.is_sum:
        raise RuleError("An attack is a pool of d10s, such as 6 or strength+brawl+1.")
    if isinstance(actor, StatsActor) and not actor.trait_sheet:
        return _pool_without_traits(actor, typed, wielded, blow)
    if wielded:
        return weapon_pools.pool(actor, wielded, typed)
    return sheet_pools.build(typed, actor, is_action=True)


def _pool_without_traits(
    actor: StatsActor, typed: Notation, wielded: Wielded | None, blow: AttackOptions
) -> Pool:
    pool = sheet_pools.build(typed, None, why_no_sheet=f"{actor.name} has none: give a number.")
    if not blow.is_bare_pool:
        if actor.stats.attack is None:
            raise RuleError(f"Give {actor.name}'s pool, such as 6, or add them with attack dice.")
        pool = pool.but(parts=(*Pool.of("attack", actor.stats.attack).parts, *pool.parts))
    if wielded:
        pool = weapon_pools.armed(pool, wielded, actor)
    # Their dice stand for the usual traits, which a condition may name.
    skill = _skill(pool, wielded, blow)
    traits = (ATTRIBUTE_FOR[skill], skill) if skill else (Attribute.STRENGTH,)
    return actor.modified(pool.but(traits=traits))


def _skill(pool: Pool, wielded: Wielded | None, blow: AttackOptions) -> Skill | None:
    """What kind of attack it is. For a bare number, only a range or a burst can tell."""
    if blow.ranged or Skill.FIREARMS in pool.traits:
        return Skill.FIREARMS
    if named := next((skill for skill in ATTRIBUTE_FOR if skill in pool.traits), None):
        return named
    if wielded:
        return wielded.weapon.skill
    if blow.move is Move.GRAPPLE:
        return Skill.BRAWL
    if blow.move in BURST_TARGETS or blow.distance not in {None, Distance.CLOSE}:
        return Skill.ATHLETICS if blow.ranged is False else Skill.FIREARMS
    return None


def _approach(skill: Skill | None, blow: AttackOptions) -> AttackStyle:
    shooting, close = skill is Skill.FIREARMS, blow.distance is Distance.CLOSE
    return AttackStyle(
        ranged=shooting or skill is Skill.ATHLETICS,
        meets_defense=not shooting or close or blow.ranged is False,
        shooting=shooting,
        point_blank=close,
        all_out=blow.move is Move.ALL_OUT,
        charge=blow.move is Move.CHARGE,
        grapple=blow.move is Move.GRAPPLE,
    )


def _check_choices(blow: AttackOptions, wielded: Wielded | None, approach: AttackStyle) -> None:
    if approach.ranged:
        if approach.all_out:
            raise RuleError(
                "An all-out attack is made with Brawl or Weaponry, not from a distance."
            )
        if approach.charge:
            raise RuleError("A charge ends in a close attack, not a shot or a throw.")
        if approach.grapple:
            raise RuleError("A grapple is made with Brawl, not from a distance.")
    if approach.grapple and blow.at:
        raise RuleError("A grapple cannot specify a target. Leave out at.")
    if blow.move in BURST_TARGETS:
        if not approach.shooting:
            raise RuleError("A burst takes a firearm.")
        if wielded and not wielded.weapon.autofire:
            raise RuleError("That weapon has no autofire, so it cannot fire a burst.")
    if blow.distance not in {None, Distance.CLOSE} and not approach.ranged:
        raise RuleError(f"Only a shot or a throw has {blow.distance} range. Leave out range.")


def _with_choices(pool: Pool, blow: AttackOptions, targets: int) -> Pool:
    if blow.move:
        pool = pool.plus(blow.move.value, MOVE_DICE.get(blow.move, 0))
    if targets > 1:
        pool = pool.plus(f"{targets} targets", -targets)
    if blow.at:
        pool = pool.plus(f"at the {blow.at}", SPOT_DICE[blow.at])
    if blow.distance:
        pool = pool.plus(f"{blow.distance} range", RANGE_DICE.get(blow.distance, 0))
    if blow.cover:
        pool = pool.plus(f"{blow.cover} covered", COVER_DICE[blow.cover])
    return pool.plus("", blow.modifier)
