from tests.bot.model.move import GM, Move, Press, Reference


def wounded(state):
    return [id_ for id_, one in state.characters.items() if any(one["sheet"]["damage"].values())]


def maimed(state):
    return [id_ for id_, one in state.characters.items() if one["sheet"]["damage"]["aggravated"]]


MOVES = [
    Move("/damage {amount} kind:{bashing|lethal} character:{me}"),
    Move("/damage 20 kind:aggravated character:{me}", weight=0.6),
    Move("/damage 8 kind:lethal target:{me}, {other}", by=GM, weight=0.4),
    Move("/character set stable character:{me}", by=GM, among=wounded, weight=0.5),
    Move("/heal 20 character:{me}", among=wounded, weight=3),
    Move("/character set aggravated 0 character:{me}", by=GM, among=maimed, weight=3),
    Move("/transgression {3|5} character:{me}"),
    Press("check.roll"),
]
REFERENCES = [
    Reference("rest offer", "characters.*", "character"),
    Reference("degeneration check", "character", "character"),
]
