"""An attack in the main battle, from the first blow to any Havoc."""

from collections import Counter
from collections.abc import Sequence

from rules.clock import Clock
from rules.consequences import Record
from rules.dice import Dice
from rules.errors import RuleError
from rules.genius.acting import wonder_use
from rules.genius.battle import (
    ammunition,
    attack_conditions,
    attack_pool,
    blasts,
    groups,
    hiding,
    holds,
)
from rules.genius.battle.attack_options import AttackOptions
from rules.genius.battle.attack_pool import PreparedAttack
from rules.genius.battle.attack_result import AttackResult, AttackRoll
from rules.genius.battle.battlefield import Battlefield, Fighter
from rules.genius.battle.combatants import LastAttack, Phase
from rules.genius.battle.targets import hurt
from rules.genius.conditions.condition import KnownCondition
from rules.genius.dice import pools
from rules.genius.dice.notation import without_points
from rules.genius.sheet import injury
from rules.genius.sheet.actor import veiled
from rules.model import Change


def resolve(
    fight: Battlefield,
    attacker: Fighter,
    targets: Sequence[Fighter],
    options: AttackOptions,
    clock: Clock,
    dice: Dice,
) -> list[Record]:
    """The attack, and then any Havoc that it calls for."""
    check_targets(targets)
    out_of_turn = fight.battle.is_out_of_turn(attacker.row)
    if attacker.row.is_lurking:
        fight = fight.now(fight.battle.with_group(attacker.row, phase=Phase.ACTED))
    fight = fight.now(hiding.reveal(fight.battle, attacker.row))
    attacker = fight.again(attacker)
    prepared = attack_pool.prepare(fight, attacker, options, len(targets))
    require_other(prepared, targets)
    after, costs = _begun(fight, prepared)
    if blast := prepared.blast:
        after, landed = blasts.land(after, prepared, targets, blast, dice)
        # After a miss it is stored, for the GM to name any victims.
        stray = [] if landed.throw.successes else [blast]
        landed = landed.but(costs=costs, out_of_turn=out_of_turn)
        stored = after.battle, *after.changed_since(fight), *stray
        return prepared.attempt.finish(landed, *stored, clock=clock, dice=dice)
    strikes = []
    for id_, times in Counter(target.row.id for target in targets).items():
        after, rolls = _attack_row(after, prepared, id_, times, dice)
        strikes += rolls
    wielded, use = None if prepared.style.grapple else prepared.wielded, prepared.attempt.wonder
    concealed = prepared.is_concealed
    audience = hiding.audience(attacker, *targets)
    result = AttackResult(
        attacker=fight.group_name(attacker.row) if prepared.others else attacker.row.name,
        attacker_hidden=attacker.owner is None,
        weapon=wielded.name if wielded else "",
        concealed=concealed,
        waits=wonder_use.waits(use.wonder) if use else "",
        move=options.move,
        at=options.at,
        strikes=tuple(strikes),
        sprayed=len(targets),
        unspent=max(0, options.count - len(strikes)),
        costs=costs,
        out_of_turn=out_of_turn,
        lost_aim=bool(attacker.under(KnownCondition.AIMING)) and not prepared.style.ranged,
        note=options.notation.comment if options.notation else "",
        audience=audience.with_reader(attacker.owner) if concealed else audience,
    )
    changed = after.changed_since(fight)
    return prepared.attempt.finish(result, after.battle, *changed, clock=clock, dice=dice)


def require_other(prepared: PreparedAttack, targets: Sequence[Fighter]) -> None:
    """Only a blast can catch its own attacker."""
    row = prepared.attacker.row
    if any(target.row.id == row.id for target in targets) and not prepared.blast:
        raise RuleError(f"{row.name} cannot be both attacker and target.")


def check_targets(targets: Sequence[Fighter]) -> None:
    """A row may be among a burst's targets once for each of its members."""
    times = Counter(target.row.id for target in targets)
    for target in targets:
        name = target.row.name
        injury.require_hurtable(target.actor)
        if times[target.row.id] > target.row.count:
            raise RuleError(f"{name} is listed too often. A burst has one roll for each person.")


def _attack_row(
    fight: Battlefield, prepared: PreparedAttack, id_: int, times: int, dice: Dice
) -> tuple[Battlefield, list[AttackRoll]]:
    """Roll against a row. A burst takes `times` members in turn; a group moves on as each falls."""
    first, rows_before = fight.fighter(fight.battle.row(id_)), fight.battle.rows_made
    target, rolls = first, []
    for one in prepared.each * times:
        if times > 1:
            fight = fight.now(groups.split(fight.battle, target.row.id))
        fight, roll = _strike(fight, one, fight.again(target), dice)
        rolls.append(roll)
        if times > 1 or _is_finished(first, fight.again(target)):
            # The rest of the row have been split off below, unless the order is full.
            below = [row for row in fight.battle.members(first.row) if row.id > rows_before]
            last = fight.fighter(below[-1]) if below else fight.again(first)
            if _is_finished(first, last):
                break
            target = last
    return fight, rolls


def _is_finished(before: Fighter, now: Fighter) -> bool:
    """Whether those who are attacking together have no more to do."""
    if now.actor.is_gone:
        return True
    felled = before.standing > 0 and not now.standing
    return felled or (now.is_helpless and not before.is_helpless)


def _begun(fight: Battlefield, prepared: PreparedAttack) -> tuple[Battlefield, tuple[Change, ...]]:
    """Pay for the attack, and remember it for next time. Return what it has cost."""
    attacker, paid = prepared.attacker, prepared.attempt.paid
    remembered = attacker.row.last_attack if prepared.style.grapple else _last_attack(prepared)
    if paid and remembered.weapon not in {None, paid.last_weapon}:
        paid = paid.but(last_weapon=remembered.weapon)
    battle = fight.battle.with_row(attacker.row.id, last_attack=remembered)
    fight = fight.now(battle, paid) if paid else fight.now(battle)
    if not prepared.wielded:
        return fight, prepared.attempt.costs
    move = prepared.options.move
    fight, spent = ammunition.spend(fight, fight.again(attacker), prepared.wielded, move)
    return fight, (*prepared.attempt.costs, *spent)


def _last_attack(prepared: PreparedAttack) -> LastAttack:
    options, last = prepared.options, prepared.attacker.row.last_attack
    if not (options.notation and options.is_bare_pool):
        return LastAttack(weapon=prepared.wielded.id if prepared.wielded else None)
    # The spelling has its macros written out, and none of its labels, which are people's words.
    pool = without_points(options.notation.spelling) or last.pool
    return last.but(pool=pool, kind=options.kind, ranged=options.ranged)


def _strike(
    fight: Battlefield, prepared: PreparedAttack, target: Fighter, dice: Dice
) -> tuple[Battlefield, AttackRoll]:
    opposed, attacker, id_ = attack_pool.against(prepared, target), prepared.attacker, target.row.id
    throw = None if opposed.unopposed else pools.roll(opposed.pool, dice)
    amount = throw.successes if throw else max(0, opposed.pool.size)
    strike = AttackRoll(
        target=target.row.name,
        target_hidden=target.owner is None,
        throw=throw,
        own=opposed.own if target.owner is None and attacker.owner is not None else None,
        defenses=attack_pool.open_defenses(opposed, target),
        unrolled=None if throw else opposed.pool,
        broken=attack_conditions.broken_stances(attacker, target, prepared.style),
    )
    battle = attack_conditions.afterwards(fight.battle, attacker, target, prepared.style)
    if prepared.style.grapple:
        held = bool(amount or opposed.unopposed)
        battle = holds.take(battle, attacker.row.id, id_) if held else battle
        return fight.now(battle), strike.but(held=held)
    if not amount:
        return fight.now(battle), strike
    fight = fight.now(battle)
    fight, harm = hurt(fight, fight.again(target), amount, opposed.kind, prepared.source, dice)
    battle = fight.battle
    strike = strike.but(injury=harm, blunted=opposed.kind is not prepared.kind)
    if threatens_knockout(prepared, target, amount) and veiled(harm.state) != "down":
        stamina = pools.roll(target.actor.endurance, dice)
        strike = strike.but(knockout=stamina, out_for=0 if stamina.successes else amount)
        battle = battle if stamina.successes else attack_conditions.knock_out(battle, id_, amount)
    return fight.now(battle), strike


def threatens_knockout(prepared: PreparedAttack, target: Fighter, amount: int) -> bool:
    return prepared.may_knock_out and not target.is_helpless and amount >= target.actor.size
