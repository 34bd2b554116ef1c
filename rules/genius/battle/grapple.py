"""What either side of a hold can try: to break free, or one manoeuvre."""

from rules import names
from rules.dice import Dice
from rules.errors import RuleError
from rules.genius.battle import hiding, holds, targets
from rules.genius.battle.action_types import Acted, Action, Done, Intent
from rules.genius.battle.battlefield import Battlefield, Fighter
from rules.genius.conditions.condition import Condition, KnownCondition
from rules.genius.dice import pools
from rules.genius.dice.pools import Pool
from rules.genius.track import Wound
from rules.genius.traits import Attribute, Skill


def attempt(fight: Battlefield, actor: Fighter, intent: Intent, dice: Dice) -> Done:
    """Like an attack, it gives away whoever was hidden."""
    action = intent.action
    other, resisting = _opposition(fight, actor, intent)
    mark = _mark(actor, other, action)
    own = actor.actor.pool(Attribute.STRENGTH, Skill.BRAWL)
    own = own.boosted(willpower=int(intent.willpower)).plus("", intent.modifier)
    throw = pools.roll(_resisted(own, resisting), dice)
    against_the_gm = any(one.owner is None for one in resisting)
    fight = fight.now(hiding.reveal(hiding.reveal(fight.battle, actor.row), other.row))
    actor, other = fight.again(actor), fight.again(other)
    pin = actor.under(KnownCondition.IMMOBILIZED)
    needed = pin.rating + 1 if pin else 1
    result = Acted(
        name=actor.row.name,
        action=action,
        outcome=_failure(action, other, needed),
        veiled=against_the_gm or actor.owner is None,
        own=own if against_the_gm and actor.owner else None,
        succeeded=throw.successes >= needed,
        throw=throw,
        audience=hiding.audience(actor, other),
    )
    if not result.succeeded:
        return Done(fight, result)
    whom = other.row.name
    match action:
        case Action.BREAK_FREE:
            fight, outcome = fight.now(holds.release(fight.battle, actor.row.id)), "breaks free"
        case Action.DAMAGE:
            fight, harm = targets.hurt(fight, other, throw.successes, Wound.BASHING, "", dice)
            result = result.but(injury=harm)
            outcome = f"crushes {whom} for {harm.amount}"
        case Action.IMMOBILIZE:
            fight = fight.putting(other, mark.but(rating=throw.successes))
            escape = names.count(throw.successes + 1, "success", "successes")
            outcome = f"immobilizes {whom}, who needs {escape} to break free"
        case Action.TAKE_DOWN:
            for one in actor, other:
                fight = fight if one.under(KnownCondition.PRONE) else fight.putting(one, mark)
            outcome = f"takes {whom} down, and both are prone"
        case _:
            fight, outcome = fight.putting(other, mark), f"disarms {whom}"
    return Done(fight, result.but(outcome=outcome))


def _opposition(
    fight: Battlefield, actor: Fighter, intent: Intent
) -> tuple[Fighter, list[Fighter]]:
    """Whom it is aimed at, and all who resist it: several holders do so together."""
    everyone, holders = holds.opponents(fight, actor), holds.holders(fight, actor)
    other = intent.target or (everyone[0] if actor.row.holding else max(holders, key=_strength))
    if not holds.between(actor, other):
        raise RuleError(f"{actor.row.name} is not grappling with {other.row.name}.")
    if intent.action is Action.BREAK_FREE:
        return other, everyone
    return other, holders if other.row.holding == actor.row.id else [other]


def _mark(actor: Fighter, other: Fighter, action: Action) -> Condition:
    """The condition that it would leave. One that would change nothing is refused."""
    if action is Action.DISARM:
        return _disarming(other)
    if action is Action.IMMOBILIZE:
        if other.under(KnownCondition.IMMOBILIZED):
            raise RuleError(f"{other.row.name} is immobilized already.")
        return Condition.of(KnownCondition.IMMOBILIZED).but(by=actor.row.id)
    if (
        action is Action.TAKE_DOWN
        and actor.under(KnownCondition.PRONE)
        and other.under(KnownCondition.PRONE)
    ):
        raise RuleError(f"{actor.row.name} and {other.row.name} are both prone already.")
    return Condition.of(KnownCondition.PRONE)


def _disarming(other: Fighter) -> Condition:
    """It takes the weapon that they would use. Igor may know of none, where pools are typed."""
    held = [one for one in other.actor.weapons if one.can_be_taken]
    so_far, usual = other.under(KnownCondition.DISARMED), other.usual_weapon
    if so_far and not held:
        raise RuleError(f"{other.row.name} is disarmed already.")
    disarmed = so_far or Condition.of(KnownCondition.DISARMED)
    if not held or other.plain_stats:
        return disarmed
    taken = usual if usual and usual in held else held[0]
    return disarmed.but(lost=(*disarmed.lost, taken.id))


def _resisted(pool: Pool, resisting: list[Fighter]) -> Pool:
    pool = pool.plus("their Strength", -max(map(_strength, resisting)))
    return pool.plus("other holders", 1 - len(resisting))


def _strength(fighter: Fighter) -> int:
    return fighter.actor.attribute(Attribute.STRENGTH)


def _failure(action: Action, other: Fighter, needed: int) -> str:
    name = other.row.name
    match action:
        case Action.BREAK_FREE if needed > 1:
            return f"fails to break free, which takes {needed} successes"
        case Action.BREAK_FREE:
            return "fails to break free"
        case Action.TAKE_DOWN:
            return f"fails to take {name} down"
    return f"fails to {action} {name}"
