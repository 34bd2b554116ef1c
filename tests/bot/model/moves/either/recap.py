from tests.bot.model.move import GM, PLAYER, Move, Press

MOVES = [
    Move("/recap since:{chapter|the start}", by=PLAYER, weight=0.5),
    Move("/recap since:{chapter|the start}", by=GM, weight=0.5),
    Press("recap.post"),
    Press("recap.download"),
]
LOOKS = ["/recap", "/recap since:{scene|day|chapter}", "/recap since:the start"]
