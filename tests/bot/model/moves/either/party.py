from tests.bot.model.move import GM, PLAYER, Move, Press, Reference

MOVES = [
    Move("/call 2d6", by=GM, weight=0.5),
    Move("/call 2d6 secret:{gm|blind}", by=GM, weight=0.5),
    Press("call.roll"),
    Press("call.rest", by=GM),
    Move("/party", by=GM),
    Move("/party", by=PLAYER, weight=0.5),
    Move("/campaign rules remind_after value:{0|24}", by=GM, weight=0.5),
    Press("party.choose"),
    Press("party.nudge"),
    Press("party.ask_drop"),
    Press("party.drop"),
]
LOOKS = ["/party"]
REFERENCES = [
    Reference("call", "awaiting.*", "character"),
    Reference("call", "opponent", "character"),
    Reference("confidence", "character", "character"),
]
