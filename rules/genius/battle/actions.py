"""A turn's action other than an attack, and who may take one when."""

from rules.dice import Dice
from rules.errors import RuleError
from rules.genius.acting import attempt
from rules.genius.acting.attempt import Takes
from rules.genius.battle import ammunition, endings, grapple, hiding, holds
from rules.genius.battle.action_types import (
    BEFORE_ONES_TURN,
    IN_A_GRAPPLE,
    Acted,
    Action,
    Done,
    Intent,
)
from rules.genius.battle.battlefield import Battlefield, Fighter
from rules.genius.battle.combatants import Phase
from rules.genius.conditions import condition
from rules.genius.conditions.condition import Condition, KnownCondition
from rules.model import changed

MOST_AIM = 3


def do(fight: Battlefield, actor: Fighter, intent: Intent, dice: Dice) -> Done:
    action = intent.action
    if why := obstacle(fight, actor, action):
        raise RuleError(why)
    if action not in IN_A_GRAPPLE and intent != Intent(action, gun=intent.gun):
        raise RuleError(f"There is no roll to {action}. Leave out target, willpower and modifier.")
    out_of_turn = _is_out_of_turn(fight, actor, action)
    is_brace = action is Action.BRACE
    begun = attempt.begin(
        actor.actor,
        Takes.NOTHING if is_brace else Takes.ABILITY,
        willpower=int(is_brace or intent.willpower),
    )
    fight = fight.now(fight.battle, *attempt.sheets_after([begun]).values())
    if not is_brace:
        fight = _spending_the_action(fight, actor, action)
    acting = fight.again(actor)
    if action in IN_A_GRAPPLE:
        done = grapple.attempt(fight, acting, intent, dice)
    elif action is Action.RELOAD:
        done = _reload(fight, acting, intent.gun)
    else:
        done = _take_stance(fight, acting, action)
    result = done.result.but(
        changes=(*done.result.changes, *begun.costs),
        hidden=actor.owner is None,
        out_of_turn=out_of_turn,
        lost_aim=bool(
            actor.under(KnownCondition.AIMING) and not acting.under(KnownCondition.AIMING)
        ),
    )
    return Done(done.fight, result)


def obstacle(fight: Battlefield, actor: Fighter, action: Action) -> str:
    """Why they cannot do it now, if they cannot. A GM may have anyone act out of turn."""
    name, row = actor.row.name, actor.row
    if action is Action.BRACE and actor.standing:
        return _against_bracing(actor)
    if why := attempt.inability(actor.actor):
        return f"{why}, and cannot do that."
    if actor.under(KnownCondition.IMMOBILIZED) and action is not Action.BREAK_FREE:
        return f"{name} is immobilized, and can only try to break free."
    if actor.actor.action:
        return f"{name} has used this turn's action."
    if row.phase is Phase.ACTED:
        return f"{name} has had their turn, and has no action until the next."
    if _is_out_of_turn(fight, actor, action) and not fight.for_gm:
        return f"{name} is not up. Before their turn they can only dodge, brace or drop."
    return _against(fight, actor, action)


def _against_bracing(actor: Fighter) -> str:
    name = actor.row.name
    if not actor.row.sheet_id:
        return f"{name} has no sheet of their own, and so no Willpower to spend."
    if lacking := actor.under(*condition.NO_DEFENSE):
        return f"{name} is {lacking.name}, and has no Defense to add to."
    return f"{name} is braced already." if actor.under(KnownCondition.BRACED) else ""


def _against(fight: Battlefield, actor: Fighter, action: Action) -> str:
    name, aim = actor.row.name, actor.under(KnownCondition.AIMING)
    grappling = holds.involve(fight.battle, actor.row)
    match action:
        case Action.RELOAD if not fight.rules.ammunition:
            return "Ammunition is not counted here. The GM can turn on the house rule ammunition."
        case Action.RELOAD if not ammunition.gun_to_reload(fight, actor):
            return f"{name} has no gun that needs reloading."
        case Action.DODGE | Action.AIM | Action.RELOAD if grappling:
            return f"{name} is grappling, and cannot {action}."
        case Action.DODGE if lacking := actor.under(*condition.NO_DEFENSE):
            return f"{name} is {lacking.name}, and has no Defense to double."
        case Action.AIM if not fight.battle.turn:
            return "Aiming is counted in turns, and the GM has not pressed Begin."
        case Action.AIM if aim and aim.rating >= MOST_AIM:
            return f"{name}'s aim is at its best, +{MOST_AIM}. Attack, or press Next to keep it."
        case Action.DROP if actor.under(KnownCondition.PRONE):
            return f"{name} is prone already."
        case Action.STAND if not actor.under(KnownCondition.PRONE):
            return f"{name} is not prone."
    if action in IN_A_GRAPPLE and not grappling:
        return f"{name} is not grappling. Take hold first, with /battle attack move:grapple."
    return ""


def _is_out_of_turn(fight: Battlefield, actor: Fighter, action: Action) -> bool:
    return action not in BEFORE_ONES_TURN and fight.battle.is_out_of_turn(actor.row)


def _spending_the_action(fight: Battlefield, actor: Fighter, action: Action) -> Battlefield:
    """Any other action loses an aim. Until the fight begins, nobody's actions are counted."""
    own = actor.row.conditions
    return fight.now(
        fight.battle.with_row(
            actor.row.id,
            action=action.value if fight.battle.turn else "",
            conditions=own
            if action is Action.AIM
            else condition.without(own, KnownCondition.AIMING),
        )
    )


def _reload(fight: Battlefield, actor: Fighter, id_: int | None) -> Done:
    if (gun := ammunition.gun_to_reload(fight, actor, id_)) is None:
        raise RuleError("That gun is full already, or no longer in hand.")
    after, rounds = ammunition.reload(fight, actor, gun)
    result = Acted(
        name=actor.row.name,
        action=Action.RELOAD,
        outcome=f"reloads {gun.name}" if actor.owner and not gun.concealed else "reloads",
        changes=() if gun.concealed else rounds,
        audience=hiding.audience(actor),
    )
    return Done(after, result)


def _take_stance(fight: Battlefield, actor: Fighter, action: Action) -> Done:
    match action:
        case Action.DODGE:
            after = fight.putting(actor, Condition.of(KnownCondition.DODGING, "this turn"))
            outcome = "dodges for the rest of this turn"
        case Action.AIM:
            so_far = actor.under(KnownCondition.AIMING) or Condition.of(KnownCondition.AIMING)
            after = fight.putting(actor, so_far.but(rating=so_far.rating + 1))
            outcome = f"aims, for +{so_far.rating + 1} to their next ranged attack"
        case Action.BRACE:
            after = fight.putting(actor, Condition.of(KnownCondition.BRACED))
            outcome = "braces against the next attack that meets their Defense"
        case Action.DROP:
            after = fight.putting(actor, Condition.of(KnownCondition.PRONE))
            outcome = "drops prone"
        case _:
            after, _ = endings.passing(fight, actor, _standing_up)
            outcome = "stands up"
    result = Acted(
        name=actor.row.name,
        action=action,
        outcome=outcome,
        changes=changed("Defense", actor.defense, after.again(actor).defense),
        audience=hiding.audience(actor),
    )
    return Done(after, result)


def _standing_up(one: Condition) -> Condition | None:
    return one.without(KnownCondition.PRONE)
