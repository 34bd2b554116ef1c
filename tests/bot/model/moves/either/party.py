from tests.bot.model.move import GM, Move, Press, Reference

MOVES = [
    Move("/call 2d6", by=GM, weight=0.5),
    Move("/call 2d6 secret:{gm|blind}", by=GM, weight=0.5),
    Press("call.roll"),
    Press("call.rest", by=GM),
]
LOOKS = ["/party"]
REFERENCES = [
    Reference("call", "awaiting.*", "character"),
    Reference("call", "opponent", "character"),
    Reference("confidence", "character", "character"),
]
