from tests.bot.model.move import Move

MOVES = [
    Move("/roll {perception|init|2x wits [Look]|wits vs 2} character:{me}"),
    Move("/roll 2x wits secret:{gm|blind} character:{me}"),
]
