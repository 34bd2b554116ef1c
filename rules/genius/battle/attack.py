"""An attack in the main battle, from the first blow to any Havoc."""

from collections import Counter
from collections.abc import Sequence

from rules.clock import Clock
from rules.consequences import Record
from rules.dice import Dice
from rules.errors import RuleError
from rules.genius.acting import weapon_pools, wonder_use
from rules.genius.battle import attack_conditions, attack_pool, hiding, holds, initiative
from rules.genius.battle.attack_options import AttackOptions
from rules.genius.battle.attack_pool import PreparedAttack
from rules.genius.battle.attack_result import AttackResult, AttackRoll
from rules.genius.battle.battlefield import Battlefield, Fighter
from rules.genius.battle.combatants import Habit
from rules.genius.battle.wounding import hurt
from rules.genius.conditions.condition import KnownCondition
from rules.genius.dice import pools
from rules.genius.dice.notation import without_points
from rules.genius.sheet import injury
from rules.genius.sheet.actor import veiled


def resolve(
    fight: Battlefield,
    attacker: Fighter,
    targets: Sequence[Fighter],
    blow: AttackOptions,
    clock: Clock,
    dice: Dice,
) -> list[Record]:
    """The attack, and then any Havoc that it calls for."""
    check_targets(attacker, targets)
    fight = fight.now(hiding.reveal(fight.battle, attacker.row))
    attacker = fight.again(attacker)
    swing = attack_pool.prepare(fight, attacker, blow, len(targets))
    after, strikes = _begun(fight, swing), []
    for place, target in enumerate(targets):
        for _ in range(blow.count):
            now = after.again(target)
            if _is_finished(target, now):
                break
            after, strike = _strike(after, swing, now, dice)
            strikes.append(strike)
        if any(later.row.id == target.row.id for later in targets[place + 1 :]):
            after = _next_member(after, target)
    result = AttackResult(
        attacker=attacker.row.name,
        attacker_hidden=attacker.owner is None,
        weapon=_weapon_name(swing),
        waits=_waits(swing),
        move=blow.move,
        at=blow.at,
        strikes=tuple(strikes),
        sprayed=len(targets),
        unspent=max(0, blow.count - len(strikes)),
        costs=swing.attempt.costs,
        out_of_turn=fight.battle.up not in {None, attacker.row.id},
        lost_aim=bool(attacker.under(KnownCondition.AIMING)) and not swing.approach.ranged,
        note=blow.notation.comment if blow.notation else "",
        audience=hiding.audience(attacker, *targets),
    )
    changed = after.changed_since(fight)
    return swing.attempt.finish(result, after.battle, *changed, clock=clock, dice=dice)


def check_targets(attacker: Fighter, targets: Sequence[Fighter]) -> None:
    """A row may be among a burst's targets once for each of its members."""
    times = Counter(target.row.id for target in targets)
    for target in targets:
        name = target.row.name
        if attacker.row.id == target.row.id:
            raise RuleError(f"{name} cannot be both attacker and target.")
        injury.require_hurtable(target.actor)
        if times[target.row.id] > target.row.count:
            raise RuleError(f"{name} is listed too often. A burst has one roll for each person.")


def _is_finished(before: Fighter, now: Fighter) -> bool:
    """Whether those who are attacking together have no more to do."""
    if now.actor.state in {"down", "dead"}:
        return True
    felled = before.standing > 0 and not now.standing
    return felled or (now.is_helpless and not before.is_helpless)


def _begun(fight: Battlefield, swing: PreparedAttack) -> Battlefield:
    """The attacker has paid, and will be offered the same attack next time."""
    attacker, paid = swing.attacker, swing.attempt.paid
    habit = attacker.row.last_attack if swing.approach.grapple else _habit(swing)
    if paid and habit.weapon not in {None, paid.last_weapon}:
        paid = paid.but(last_weapon=habit.weapon)
    battle = fight.battle.with_row(attacker.row.id, last_attack=habit)
    return fight.now(battle, paid) if paid else fight.now(battle)


def _habit(swing: PreparedAttack) -> Habit:
    blow, last = swing.blow, swing.attacker.row.last_attack
    if not (blow.notation and blow.is_bare_pool):
        return Habit(weapon=swing.wielded.id if swing.wielded else None)
    # The spelling has its macros written out, and none of its labels, which are people's words.
    pool = without_points(blow.notation.spelling) or last.pool
    return last.but(pool=pool, kind=blow.kind, ranged=blow.ranged)


def _strike(
    fight: Battlefield, swing: PreparedAttack, target: Fighter, dice: Dice
) -> tuple[Battlefield, AttackRoll]:
    aimed, attacker, id_ = attack_pool.against(swing, target), swing.attacker, target.row.id
    throw = None if aimed.unopposed else pools.roll(aimed.pool, dice)
    amount = throw.successes if throw else max(0, aimed.pool.size)
    strike = AttackRoll(
        target=target.row.name,
        target_hidden=target.owner is None,
        throw=throw,
        own=aimed.own if target.owner is None and attacker.owner is not None else None,
        unrolled=None if throw else aimed.pool,
        broken=attack_conditions.broken_stances(attacker, target, swing.approach),
    )
    battle = attack_conditions.afterwards(fight.battle, attacker, target, swing.approach)
    if swing.approach.grapple:
        held = bool(amount or aimed.unopposed)
        battle = holds.take(battle, attacker.row.id, id_) if held else battle
        return fight.now(battle), strike.but(held=held)
    if not amount:
        return fight.now(battle), strike
    battle, sheets, harm = hurt(battle, target, amount, aimed.kind, swing.source, dice)
    strike = strike.but(injury=harm, blunted=aimed.kind is not swing.kind)
    if threatens_knockout(swing, target, amount) and veiled(harm.state) != "down":
        stamina = pools.roll(target.actor.endurance, dice)
        strike = strike.but(knockout=stamina, out_for=0 if stamina.successes else amount)
        battle = battle if stamina.successes else attack_conditions.knock_out(battle, id_, amount)
    return fight.now(battle, *sheets), strike


def threatens_knockout(swing: PreparedAttack, target: Fighter, amount: int) -> bool:
    return swing.may_knock_out and not target.is_helpless and amount >= target.actor.size


def _next_member(fight: Battlefield, target: Fighter) -> Battlefield:
    """A burst moves on to another member of the row, so one that it has wounded steps out."""
    row = fight.battle.row(target.row.id)
    if not row.damage.total:
        return fight.now(fight.battle.with_row(row.id, attacks_met=0))
    return fight.now(initiative.single_out(fight.battle, row.id, hurt=True)[0])


def _weapon_name(swing: PreparedAttack) -> str:
    if swing.wielded is None or swing.approach.grapple:
        return ""
    return weapon_pools.CONCEALED if swing.wielded.concealed else swing.wielded.name


def _waits(swing: PreparedAttack) -> str:
    use = swing.attempt.wonder
    return wonder_use.waits(use.wonder) if use and not use.wonder.concealed else ""
