from tests.bot.model.move import GM, PLAYER, Move, Press

MOVES = [
    Move("/note add {Ferry|Lighthouse} title:Clue", by=PLAYER),
    Move("/note add {Ferry|Lighthouse} secret:yes", by=PLAYER, weight=0.5),
    Move("/note list", by=PLAYER, weight=0.5),
    Press("note.open"),
    Press("note.ask_edit"),
    Press("note.edit", typed={"text": "{Tide|Fog}"}),
    Press("note.ask_delete"),
    Press("note.delete"),
    Move("/note add {Mayor~Bishop} title:{Plot~Scheme} secret:yes", by=GM),
    Press("note.reveal"),
]
LOOKS = ["/note list", "/note list search:{mayor|ferry}"]
