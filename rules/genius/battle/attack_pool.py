"""An attack's pool: first what the attacker brings to it, then what the target takes off."""

from dataclasses import dataclass, replace

from rules import limits
from rules.errors import RuleError
from rules.genius.acting import attempt, lookup, sheet_pools, weapon_pools
from rules.genius.acting.attempt import Attempt
from rules.genius.acting.wonder_use import WonderUse
from rules.genius.arms.weapons import ATTRIBUTE_FOR, Weapon
from rules.genius.battle import ammunition, attack_conditions, holds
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
from rules.genius.conditions.condition import KnownCondition
from rules.genius.dice.pools import Part, Pool
from rules.genius.dice.terms import Notation
from rules.genius.explosion import Blast
from rules.genius.limits import BLOWS
from rules.genius.sheet import equipped, possessions
from rules.genius.sheet.actor import Actor
from rules.genius.sheet.equipped import UNARMED, Wielded
from rules.genius.track import Wound
from rules.genius.traits import Attribute, Skill

_HINDERED = (KnownCondition.IMMOBILIZED, KnownCondition.DISARMED)


@dataclass(frozen=True)
class PreparedAttack:
    """An attack as far as the attacker decides it."""

    attacker: Fighter
    options: AttackOptions
    wielded: Wielded | None
    """None for a bare pool, and for attack dice with no weapon."""
    pool: Pool
    skill: Skill | None
    kind: Wound
    style: AttackStyle
    attempt: Attempt
    others: tuple["PreparedAttack", ...] = ()
    """The same attack by other rows of the group, each with its own wounds and conditions."""

    @property
    def each(self) -> list["PreparedAttack"]:
        """One for each attacker, in the order in which they roll."""
        own = self.options.count - sum(other.options.count for other in self.others)
        return [self] * own + [one for other in self.others for one in other.each]

    @property
    def source(self) -> str:
        """A weapon's name may hold a vulnerability, as that of a Lightning Gun does."""
        name = self.wielded.name if self.wielded else ""
        return self.options.source or (f"{name} fire" if self.weapon and self.weapon.fire else name)

    @property
    def blast(self) -> Blast | None:
        if not (self.weapon and self.weapon.blast):
            return None
        return Blast.of(replace(self.weapon, wound=self.kind, name=""), self.source)

    @property
    def is_concealed(self) -> bool:
        wielded, use = None if self.style.grapple else self.wielded, self.attempt.wonder
        return bool(wielded and wielded.concealed) or bool(use and use.wonder.concealed)

    @property
    def weapon(self) -> Weapon | None:
        return self.wielded.weapon if self.wielded else None

    @property
    def may_knock_out(self) -> bool:
        return self.options.at is Spot.HEAD or bool(self.weapon and self.weapon.knockout)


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
    fight: Battlefield, attacker: Fighter, options: AttackOptions, targets: int = 1
) -> PreparedAttack:
    """It rolls and stores nothing, but refuses all that the attack itself would."""
    BLOWS.check(max(options.count, targets))
    prepared, others = _prepare_row(fight, attacker, options, targets), []
    wanted = options.count - max(attacker.standing, 1)
    for member in comrades(fight, attacker) if wanted > 0 else ():
        if count := min(wanted, member.standing):
            others.append(_prepare_row(fight, member, replace(options, count=count), targets))
            wanted -= count
    if wanted > 0:
        raise RuleError(
            f"{fight.group_name(attacker.row)} has {options.count - wanted:,} standing and free to "
            f"act, so {options.count} cannot attack."
        )
    return replace(prepared, others=tuple(others))


def comrades(fight: Battlefield, attacker: Fighter) -> list[Fighter]:
    """Return the other rows of their group that are free to join in an attack.

    A row of several may have attacked with only some of them.
    """
    return [
        one
        for one in fight.members(attacker.row)
        if one.row.id != attacker.row.id and one.can_act and not one.row.other_action
        if one.row.count > 1 or not one.row.action
        if not (holds.involve(fight.battle, one.row) or one.under(*_HINDERED))
    ]


def group_size(fight: Battlefield, attacker: Fighter) -> int:
    """Return how many can make one attack together."""
    standing = sum(one.standing for one in (attacker, *comrades(fight, attacker)))
    return max(1, min(standing, BLOWS.most))


def _prepare_row(
    fight: Battlefield, attacker: Fighter, options: AttackOptions, targets: int
) -> PreparedAttack:
    options, device = _with_named_tool(attacker, options)
    typed, wielded = options.notation or Notation(), _weapon_for(attacker, options)
    actor, is_blast = attacker.actor, bool(wielded and wielded.weapon.blast)
    if is_blast:
        _check_blast(options)
    else:
        _check_numbers(options, targets)
    if wielded:
        equipped.require_kept(actor.name, wielded, actor.conditions)
    pool = _own_pool(attacker, replace(typed, device=True) if device else typed, wielded, options)
    skill = _skill(pool, wielded, options)
    style = _approach(skill, options)
    style = replace(style, meets_defense=False) if is_blast else style
    _check_choices(options, wielded, style)
    attack_conditions.require_free(fight, attacker, style)
    wonder = WonderUse.as_weapon(wielded, actor)
    if device:
        if wonder:
            raise lookup.two_tools(wonder.wonder.name, device.wonder.name)
        wonder, pool = device, device.added_to(pool)
    begun = attempt.begin(actor, mania=typed.mania, willpower=typed.willpower, wonder=wonder)
    if wielded:
        ammunition.require_rounds(fight, attacker, wielded, options.move)
    pool = _with_choices(pool, options, 1 if is_blast else targets)
    limits.DICE.check(pool.size)
    unarmed = Wound.BASHING if skill is Skill.BRAWL else Wound.LETHAL
    kind = options.kind or typed.wound or (wielded.weapon.wound if wielded else unarmed)
    return PreparedAttack(attacker, options, wielded, pool, skill, kind, style, begun)


def against(prepared: PreparedAttack, target: Fighter) -> AttackPool:
    attacker, style = prepared.attacker, prepared.style
    if prepared.weapon and prepared.weapon.blast:
        # It is aimed at a spot, so nothing about any victim changes the roll.
        aimed = attack_conditions.aimed(prepared.pool, attacker, style)
        return AttackPool(aimed, aimed, prepared.kind, unopposed=False)
    own = attack_conditions.modified(
        prepared.pool, attacker, target, replace(style, meets_defense=False)
    )
    pool = attack_conditions.modified(prepared.pool, attacker, target, style)
    if prepared.skill is Skill.BRAWL and attack_conditions.is_defended(attacker, target, style):
        pool = pool.plus("kept at a distance", -_reach(target))
    if style.grapple:
        return AttackPool(own, pool, prepared.kind, target.is_helpless)
    armor, piercing = target.actor.armor, prepared.weapon.piercing if prepared.weapon else 0
    rating = armor.ballistic if style.shooting else armor.general
    pool = pool.plus("armor", -rating).plus("piercing", min(piercing, rating))
    blunted = style.shooting and prepared.kind is Wound.LETHAL and armor.stops_bullet(piercing)
    return AttackPool(own, pool, Wound.BASHING if blunted else prepared.kind, target.is_helpless)


def open_defenses(opposed: AttackPool, target: Fighter) -> tuple[Part, ...]:
    """Return what a player's character takes off the pool, but for any concealed armor."""
    if target.owner is None or target.genius is None:
        return ()
    is_concealed = any(
        held.wonder.concealed and held.wonder.armor
        for held in possessions.wonders(target.genius).values()
    )
    theirs = (part for part in opposed.pool.parts[len(opposed.own.parts) :] if part.dice < 0)
    return tuple(part for part in theirs if not (is_concealed and part.label == "armor"))


def _reach(target: Fighter) -> int:
    """A spear's +1 to Defense wears down with the rest, so it is worth one attack fewer met."""
    if not any(one.weapon.reach for one in target.actor.weapons):
        return 0
    fresher = target.row.but(attacks_met=target.row.attacks_met - 1)
    return replace(target, row=fresher).defense - target.defense


def _check_blast(options: AttackOptions) -> None:
    if options.move or options.at:
        raise RuleError("A blast is aimed at a spot, in the ordinary way. Leave out move and at.")
    if options.count > 1:
        raise RuleError("A blast has one attacker. Leave out count, and repeat it.")


def _check_numbers(options: AttackOptions, targets: int) -> None:
    if targets > options.most_targets:
        raise RuleError(
            f"That is {targets} targets. A medium burst has up to three, a long burst or a "
            "blast more, and any other attack one."
        )
    if options.count > 1 and targets > 1:
        raise RuleError("A burst has one attacker. Leave out count, or name only one target.")
    if options.count > 1 and options.move is Move.GRAPPLE:
        raise RuleError("A row grapples one at a time. Leave out count, and repeat it.")


def _with_named_tool(
    attacker: Fighter, options: AttackOptions
) -> tuple[AttackOptions, WonderUse | None]:
    """A weapon that the pool names counts as the weapon. Any other wonder is returned."""
    sheet = attacker.actor.trait_sheet
    if not (options.notation and sheet):
        return options, None
    notation, named = lookup.looked_up(options.notation, sheet)
    if named is None:
        return options, None
    if isinstance(named, lookup.Device):
        if not (notation.terms or options.weapon):
            # Alone, it would be mistaken for the weapon.
            equipped.find_weapon(sheet, named.name)
        return replace(options, notation=notation), WonderUse(named.held, sheet)
    if options.weapon and options.weapon.id != named.id:
        raise lookup.two_tools(options.weapon.name, named.name)
    return replace(options, notation=notation, weapon=named, typed=""), None


def _weapon_for(attacker: Fighter, options: AttackOptions) -> Wielded | None:
    if options.move is Move.GRAPPLE and options.weapon not in (None, UNARMED):
        raise RuleError("A grapple is made with bare hands. Leave out the weapon.")
    if options.is_bare_pool:
        return None
    if options.move is Move.GRAPPLE:
        return UNARMED
    return options.weapon or attacker.usual_weapon


def _own_pool(
    attacker: Fighter, typed: Notation, wielded: Wielded | None, options: AttackOptions
) -> Pool:
    if typed.is_sum:
        raise RuleError("An attack is a pool of d10s, such as 6 or strength+brawl+1.")
    actor = attacker.actor
    if stats := attacker.plain_stats:
        return _pool_without_traits(actor, stats.attack, typed, wielded, options)
    if wielded:
        return weapon_pools.pool(actor, wielded, typed)
    return sheet_pools.build(typed, actor, is_action=True)


def _pool_without_traits(
    actor: Actor, dice: int | None, typed: Notation, wielded: Wielded | None, options: AttackOptions
) -> Pool:
    pool = sheet_pools.build(typed, None, why_no_sheet=f"{actor.name} has none: give a number.")
    if not options.is_bare_pool:
        if dice is None:
            raise RuleError(f"Give {actor.name}'s pool, such as 6, or add them with attack dice.")
        pool = pool.but(parts=(*Pool.of("attack", dice).parts, *pool.parts))
    if wielded:
        pool = weapon_pools.armed(pool, wielded, actor)
    # Their dice stand for the usual traits, which a condition may name.
    skill = _skill(pool, wielded, options)
    traits = (ATTRIBUTE_FOR[skill], skill) if skill else (Attribute.STRENGTH,)
    return actor.modified(pool.but(traits=traits))


def _skill(pool: Pool, wielded: Wielded | None, options: AttackOptions) -> Skill | None:
    """What kind of attack it is. For a bare number, only a range or a burst can tell."""
    if options.ranged or Skill.FIREARMS in pool.traits:
        return Skill.FIREARMS
    if named := next((skill for skill in ATTRIBUTE_FOR if skill in pool.traits), None):
        return named
    if wielded:
        return wielded.weapon.skill
    if options.move is Move.GRAPPLE:
        return Skill.BRAWL
    if options.move in BURST_TARGETS or options.distance not in {None, Distance.CLOSE}:
        return Skill.ATHLETICS if options.ranged is False else Skill.FIREARMS
    return None


def _approach(skill: Skill | None, options: AttackOptions) -> AttackStyle:
    shooting, close = skill is Skill.FIREARMS, options.distance is Distance.CLOSE
    return AttackStyle(
        ranged=shooting or skill is Skill.ATHLETICS,
        meets_defense=not shooting or close or options.ranged is False,
        shooting=shooting,
        point_blank=close,
        all_out=options.move is Move.ALL_OUT,
        charge=options.move is Move.CHARGE,
        grapple=options.move is Move.GRAPPLE,
    )


def _check_choices(options: AttackOptions, wielded: Wielded | None, style: AttackStyle) -> None:
    if style.ranged:
        if style.all_out:
            raise RuleError(
                "An all-out attack is made with Brawl or Weaponry, not from a distance."
            )
        if style.charge:
            raise RuleError("A charge ends in a close attack, not a shot or a throw.")
        if style.grapple:
            raise RuleError("A grapple is made with Brawl, not from a distance.")
    if style.grapple and options.at:
        raise RuleError("A grapple cannot specify a target. Leave out at.")
    if options.move in BURST_TARGETS:
        if not style.shooting:
            raise RuleError("A burst takes a firearm.")
        if wielded and not wielded.weapon.autofire:
            raise RuleError("That weapon has no autofire, so it cannot fire a burst.")
    if options.distance not in {None, Distance.CLOSE} and not style.ranged:
        raise RuleError(f"Only a shot or a throw has {options.distance} range. Leave out range.")


def _with_choices(pool: Pool, options: AttackOptions, targets: int) -> Pool:
    if options.move:
        pool = pool.plus(options.move.value, MOVE_DICE.get(options.move, 0))
    if targets > 1:
        pool = pool.plus(f"{targets} targets", -targets)
    if options.at:
        pool = pool.plus(f"at the {options.at}", SPOT_DICE[options.at])
    if options.distance:
        pool = pool.plus(f"{options.distance} range", RANGE_DICE.get(options.distance, 0))
    if options.cover:
        pool = pool.plus(f"{options.cover} covered", COVER_DICE[options.cover])
    return pool.plus("", options.modifier)
