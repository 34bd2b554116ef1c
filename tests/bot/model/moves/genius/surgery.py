from tests.bot.model.move import GM, PLAYER, Move, Press, Reference
from tests.bot.model.picks import played
from tests.dice import HIT, MISS


def implant(draw):
    def listing(state):
        return [
            one for one in state.shelf(draw.picks["me"], "wonders") if one["form"] != "ordinary"
        ]

    return draw.named("implant", listing)


PICKS = [implant]
MOVES = [
    Move("/wonder install {implant} character:{me}"),
    Move("/wonder install {implant} patient:{other} character:{me}", weight=2),
    Move("/wonder install {implant} patient:{stranger} character:{me}", by=PLAYER, among=played),
    Move("/wonder install {implant} installer:{other} character:{me}"),
    Press("surgery.accept", by="stranger"),
    Press("surgery.operate", faces=(HIT, MISS)),
    Move("/wonder set {implant} installed:{yes|no} character:{me}", by=GM),
]
REFERENCES = [
    Reference("operation", "id", "character"),
    Reference("operation", "patient", "character"),
    Reference("operation", "installer", "character"),
    Reference("operation", "awaiting.*", "character"),
    Reference("operation", "wonder", "wonders"),
]
