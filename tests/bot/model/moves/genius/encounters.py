from tests.bot.model.move import GM, Move, Press
from tests.bot.model.moves.genius.battle import the_gms


def encounter(draw):
    return draw.named("encounter", lambda state: state.all("encounter").values())


PICKS = [encounter]
MOVES = [
    Move("/battle add Ogre initiative:3 count:2 attack:4 encounter:{Docks~Vault}", by=GM),
    Move("/battle join character:{me} hidden:yes encounter:{Docks~Vault}", by=GM, among=the_gms),
    Move("/battle start encounter:{encounter}", by=GM),
    Press("encounter.start", by=GM),
]
