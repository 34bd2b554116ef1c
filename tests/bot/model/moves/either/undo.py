from tests.bot.model.move import GM, PLAYER, Move, Press


def reversal(step):
    [action] = step.after.undone - step.before.undone
    return [-step.earlier[action]]


MOVES = [
    Move("/undo", by=GM, weight=4),
    Move("/undo", by=PLAYER, weight=3),
    Press("undo.confirm", mania=reversal),
]
