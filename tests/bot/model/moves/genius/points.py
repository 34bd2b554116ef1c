from tests.bot.model import accounts
from tests.bot.model.move import GM, PLAYER, Move, Press, Reference
from tests.bot.model.picks import played


def is_dead(sheet):
    return sheet["damage"]["aggravated"] >= accounts.health(sheet)


def is_in_play(state, id_):
    sheet = state.characters[id_]["sheet"]
    return not is_dead(sheet) and not sheet.get("retired")


def a_point_each(step):
    before = step.before
    living = [id_ for id_ in before.characters if is_in_play(before, id_)]
    return [sum(1 for id_ in living if accounts.room(before, id_))]


def rant(step):
    sheet = step.before.characters[step.picks["me"]]["sheet"]
    due = sheet["inspiration"] + sheet["attributes"]["presence"]
    return [min(due, accounts.room(step.before, step.picks["me"]))]


def set_by_hand(step):
    return [step.picks["amount"] - accounts.own(step.before, step.picks["me"])]


def change_of_kind(step):
    """Mania goes with Inspiration, or stays as it was."""
    return [0, -accounts.own(step.before, step.picks["me"])]


MOVES = [
    Move(
        "/character set {kind mortal|genius|creature, speed 16} character:{me}",
        by=GM,
        mania=change_of_kind,
        weight=0.4,
    ),
    Move("/mania spend {amount} character:{me}", mania=accounts.spent),
    Move("/mania gain {amount} character:{me}", mania=accounts.gained, weight=2),
    Move("/mania gain source:rant character:{me}", mania=rant),
    Press("unmada.roll"),
    Move("/mania transfer {amount} to:{other} character:{me}"),
    Move("/mania transfer 4 to:{stranger} character:{me}", by=PLAYER, among=played),
    Press("mania.accept", by="stranger"),
    Move("/mania channel {amount} device:Toaster character:{me}", mania=accounts.spent),
    Move("/mania channel {amount} device:{capacitor} character:{me}"),
    Move("/character set mania {amount} character:{me}", mania=set_by_hand, weight=0.5),
    Move("/character set bound_elsewhere {0|2|6} character:{me}", mania=accounts.binding),
    Move("/roll int+science mania {amount} character:{me}", mania=accounts.spent),
    Move("/roll wits secret:{gm|blind} character:{me}"),
    Move("/next day", by=GM, mania=a_point_each),
]
REFERENCES = [
    Reference("mania habits", "id", "character"),
    Reference("mania drawn", "character", "character"),
    Reference("unmada check", "character", "character"),
    Reference("secret roll", "character", "character"),
]
