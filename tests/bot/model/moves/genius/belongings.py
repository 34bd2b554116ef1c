from tests.bot.model.move import Move


def gear(draw):
    return draw.on_shelf("gear", "gear")


PICKS = [gear]
MOVES = [
    Move("/gear add {label} size:{1|6} character:{me}"),
    Move("/gear wear {wonder} how:{worn|carried|left behind} character:{me}"),
    Move("/gear remove {gear} character:{me}"),
]
LOOKS = ["/gear list character:{me}"]
