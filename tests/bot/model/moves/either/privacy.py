from tests.bot.model.move import PLAYER, Move, Press

MOVES = [Move("/privacy", by=PLAYER, weight=0.5), Press("privacy.messages")]
