from tests.bot.model.move import GM, Move
from tests.bot.model.moves.genius.battle import fighters


def armed(state):
    return [
        id_ for id_ in fighters(state) if any(one["weapon"] for one in state.shelf(id_, "gear"))
    ]


MOVES = [
    Move("/gear add {Dynamite|Concussion grenade|Crossbow} count:2 character:{me}", weight=2),
    Move("/campaign rules ammunition value:on", by=GM, weight=0.5),
    Move("/battle attack all {row} weapon:{gear} character:{me}", shows="me", among=armed),
    Move("/battle do reload character:{me}", shows="me", among=armed, weight=0.5),
]
