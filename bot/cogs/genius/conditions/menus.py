"""The board's menu of actions other than attacks."""

from collections.abc import Sequence

from bot.core.cards.card import Button, Card, Menu, Option, Tone, to
from rules.genius.battle.action_types import IN_A_GRAPPLE, Action
from rules.genius.battle.battlefield import Battlefield, Fighter
from rules.genius.battle.combatants import Battle
from rules.genius.sheet.equipped import Wielded

DO = "battle.do"
DO_AS = "battle.do_as"
RELOAD = "battle.reload"
MOST_BUTTONS = 25

_HINTS = {
    Action.DODGE: "Get out of the way. Any time before your action",
    Action.AIM: "A die a turn for your next shot, up to three",
    Action.BRACE: "Spend Willpower against one blow. Any time",
    Action.DROP: "Hit the ground. Any time before your action",
    Action.STAND: "Get back on your feet",
    Action.RELOAD: "Fill a gun again",
    Action.BREAK_FREE: "Grapple: end the hold",
    Action.DAMAGE: "Grapple: bashing, one a success",
    Action.IMMOBILIZE: "Grapple: they can only try to break free",
    Action.TAKE_DOWN: "Grapple: both hit the ground",
    Action.DISARM: "Grapple: they lose their weapon",
}


def actions(fight: Battlefield) -> Menu:
    """Anyone may pick at any time, so it stays good for the whole turn."""
    grapple = any(one.row.holding for one in fight.in_sight)
    options = [
        Option(action.capitalize(), action, hint)
        for action, hint in _HINTS.items()
        if grapple or action not in IN_A_GRAPPLE
        if fight.rules.ammunition or action is not Action.RELOAD
    ]
    return Menu("Dodge, aim and more", to(DO, None, stamp(fight.battle)), options)


def reload_button(battle: Battle, fighter: Fighter, gun: Wielded) -> Button:
    """It is good for the whole battle, since the shot that empties a gun spends the action."""
    return Button("Reload", to(RELOAD, None, battle.serial, fighter.row.id, gun.id))


def stamp(battle: Battle) -> str:
    return f"{battle.serial}.{battle.turn}"


def who(battle: Battle, action: Action, able: Sequence[Fighter]) -> Card:
    rest = "For the rest, use `/battle do` with `character`." if len(able) > MOST_BUTTONS else ""
    buttons = (
        Button(one.row.name, to(DO_AS, None, stamp(battle), one.row.id, action))
        for one in able[:MOST_BUTTONS]
    )
    return Card(
        title=f"Who is to {action}?",
        tone=Tone.WAITING,
        lines=[rest],
        controls=list(buttons),
        private=True,
    )
