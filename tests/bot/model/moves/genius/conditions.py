from tests.bot.model.move import GM, Move, Reference
from tests.bot.model.moves.genius.battle import fighters, rows

MOVES = [
    Move(
        "/condition add {prone|stunned|Sick} dice:-1 lasts:{2 turns|scene|day} character:{me}",
        shows="me",
    ),
    Move("/condition add {helpless|Sick} lasts:{1 turn|scene|chapter} target:{row}", by=GM),
    Move(
        "/condition add Sick lasts:{2 turns|scene} character:{me} "
        "does:{stamina +2|size -2, initiative +9|damage 1 bashing a turn|heal 1 a day|armor 2}",
        shows="me",
    ),
    Move(
        "/condition add Sick does:{size +3|2 lethal a turn} lasts:1 turn target:{row}",
        by=GM,
    ),
    Move("/condition remove {prone|Sick} character:{me}", shows="me"),
    Move("/battle do {battle} {dodge|brace|drop|stand|aim} character:{me}", among=fighters),
    Move(
        "/battle attack {row} move:grapple character:{me}", shows="me", among=fighters, faces=(8,)
    ),
    Move(
        "/battle do {battle} {break free|damage|immobilize|take down|disarm} character:{me}",
        shows="me",
        among=fighters,
    ),
    Move("/battle surprise {battle} {allies|enemies}", by=GM, faces=(2,), weight=0.5),
]
REFERENCES = [
    Reference("battle", "rows.*.holding", rows),
    Reference("battle", "rows.*.conditions.*.by", rows),
]
