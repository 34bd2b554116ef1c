from tests.bot.model import accounts
from tests.bot.model.move import Move, Press


def capacitor(draw):
    return draw.on_shelf("capacitor", "capacitors")


def charge_lost(step):
    """What was in the things that are gone."""
    left = step.after.ids("capacitors")
    gone = (one for _, _, one in step.before.things() if one["id"] not in left)
    return [-sum(one.get("mania", 0) for one in gone)]


def arrives_charged(step):
    return [step.picks["amount"]]


PICKS = [capacitor]
MOVES = [
    Move("/capacitor add {label} size:2 mania:{amount} character:{me}", mania=arrives_charged),
    Move("/capacitor build {label} size:1 character:{me}"),
    Move("/capacitor charge {capacitor} amount:{amount} character:{me}"),
    Move("/capacitor draw {capacitor} amount:{amount} character:{me}"),
    Move("/capacitor give {capacitor} to:{other} character:{me}", weight=2),
    Press("capacitor.give"),
    Move("/capacitor havoc {capacitor} character:{me}", mania=lambda step: [-1]),
    Move("/capacitor power {capacitor} amount:{amount} character:{me}", mania=accounts.spent),
    Move("/capacitor remove {capacitor} character:{me}", mania=charge_lost, weight=0.5),
    Press("inventory.remove", mania=charge_lost),
]
LOOKS = ["/capacitor list character:{me}"]
