from tests.bot.model.move import GM, Move

MOVES = [Move("/next scene", by=GM), Move("/next chapter", by=GM)]
