from tests.bot.model.move import GM, PLAYER, Move, Press
from tests.bot.model.picks import alike


def recent_entry(draw):
    return alike(max(1, draw.state.entries - draw.random.randrange(8)))


def reversal(step):
    return [-sum(step.earlier[action] for action in step.after.undone - step.before.undone)]


PICKS = [recent_entry]
MOVES = [
    Move("/undo", by=GM, weight=2),
    Move("/undo", by=PLAYER, weight=2),
    Move("/undo entry:{recent_entry}", by=GM, weight=3),
    Move("/undo entry:{recent_entry}", by=PLAYER, weight=2),
    Press("undo.confirm", mania=reversal),
    Press("undo.ask_all"),
    Press("undo.confirm_all", mania=reversal),
]
