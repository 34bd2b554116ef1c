from tests.bot.model.move import GM, Move
from tests.bot.model.moves.genius.battle import fighters

MOVES = [
    Move("/gear add {Sword|Small SMG|Sap|Flak jacket} character:{me}", weight=2),
    Move("/gear set {gear} weapon:{2L|none|rifle} armor:{none|1/2} character:{me}"),
    Move("/battle add {battle} Thugs initiative:3 count:3 attack:4 weapon:knife", by=GM),
    Move(
        "/battle attack {row} move:{all-out|grapple|short burst} character:{me}",
        shows="me",
        among=fighters,
    ),
    Move("/battle attack {row} at:{head|limb} pool:wp character:{me}", shows="me", among=fighters),
]
