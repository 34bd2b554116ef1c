from tests.bot.model.move import GM, PLAYER, Move, Press, Reference
from tests.bot.model.picks import played

MOVES = [
    Move("/damage 7 kind:lethal character:{me}", among=played, weight=0.5),
    Move("/aid {stranger} care:{first aid|hospital} character:{me}", among=played, weight=2),
    Press("dying.aid", by=PLAYER),
    Press("dying.minute", by=GM),
    Press("dying.stabilize", by=GM),
]
REFERENCES = [Reference("dying", "character", "character")]
