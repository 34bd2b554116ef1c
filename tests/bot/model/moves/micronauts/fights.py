from tests.bot.model.move import GM, Move, Press, Reference

FIGHT = "micronauts.fight"

MOVES = [
    Move("/micro battle {4|9}d8", by=GM, weight=2),
    Move("/micro duel {me} villain:{other}", by=GM, shows="me other"),
    Move("/micro join character:{me}", shows="me", weight=3),
    Move("/micro protect {other} character:{me}", shows="me other"),
    Move("/micro interfere {other} character:{me}", shows="me other"),
    Move("/micro leave character:{me}"),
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
