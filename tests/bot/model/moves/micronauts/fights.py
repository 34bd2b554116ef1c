from tests.bot.model.move import GM, Move, Press, Reference
from tests.bot.model.state import values_at

FIGHT = "micronauts.fight"


def party(state):
    return values_at(state.all(FIGHT), "*.party.*")


def comrade(draw):
    return draw.character("comrade", (id_ for id_ in party(draw.state) if id_ != draw.picks["me"]))


def duellist(draw):
    return draw.character("duellist", values_at(draw.state.all(FIGHT), "*.duels.*.hero"))


PICKS = [comrade, duellist]
MOVES = [
    Move("/micro battle {4d8|9d8 dog soldiers}", by=GM, weight=2),
    Move("/micro duel {me} villain:{other}", by=GM, shows="me other"),
    Move("/micro join character:{me}", shows="me", weight=3),
    Move("/micro protect {comrade} character:{me}", among=party),
    Move("/micro interfere {duellist} character:{me}", shows="me"),
    Move("/micro leave character:{me}", among=party),
    Move("/micro round", by=GM, weight=3),
    Press("micro.grit"),
    Move("/micro end", by=GM, weight=0.3),
    Press("micro.end", by=GM),
]
LOOKS = ["/micro show", "/micro threat party"]
REFERENCES = [
    Reference(FIGHT, "party.*", "character"),
    Reference(FIGHT, "wards.@", "character"),
    Reference(FIGHT, "wards.*", "character"),
    Reference(FIGHT, "duels.*.hero", "character"),
    Reference(FIGHT, "duels.*.rival", "character"),
    Reference(FIGHT, "interference.@", "character"),
    Reference(FIGHT, "interference.*.duellist", "character"),
    Reference(FIGHT, "tactics.@", "character"),
    Reference(FIGHT, "waiting.@", "character"),
]
