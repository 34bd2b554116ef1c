from tests.bot.model.move import GM, Move, Press, Reference


def introduced(state):
    return [id_ for id_, one in state.characters.items() if one["known_as"]]


MOVES = [
    Move("/roll {perception|init|2x wits [Look]|wits vs 2} character:{me}"),
    Move("/roll 2x wits secret:{gm|blind} character:{me}"),
    Move("/roll wits secret:gm character:{me}", by=GM, among=introduced),
    Press("roll.peek", by=GM),
    Press("roll.reveal", by=GM, reveals=True),
    Move("/roll wits versus:resolve character:{me} opponent:{stranger}", weight=0.5),
    Press("contest.roll", by="stranger"),
    Press("contest.call_off"),
    Move("/extended start 2 target:3 versus:wits character:{me} opponent:{stranger}", weight=0.5),
    Press("extended.roll"),
    Move("/call wits who:{me} versus:wits opponent:{stranger}", by=GM, weight=0.3),
]
REFERENCES = [
    Reference(kind, field, "character")
    for kind in ("contest", "extended action")
    for field in ("character", "opponent")
]
