from tests.bot.model.move import GM, Move

MOVES = [
    Move("/damage hazard:{fall 6|fire 1|electricity 1|poison 1|thirst} character:{me}"),
    Move("/damage hazard:{torch|explosion 1} target:all {row}", by=GM, weight=0.5),
]
