from tests.bot.model.move import GM, Move

MOVES = [
    Move("/next scene", by=GM),
    Move("/next chapter", by=GM),
    Move("/next {scene|chapter} title:{Docks|Tide}", by=GM, weight=0.5),
]
