from tests.bot.model.move import GM, Move, Press, Reference

MOVES = [
    Move("/xp award {3|20|-2} character:{me}", by=GM),
    Move("/xp spend {crafts +1|fame +1|beholden ability +1} character:{me}"),
    Press("xp.buy"),
    Move("/xp spend crafts -1 character:{me}", weight=0.4),
    Press("xp.refund", by=GM),
    Press("xp.drop_refund"),
    Move("/character set xp {0|9} character:{me}", weight=0.5),
    Move("/character set willpower 0, notes {poison~arson} character:{me}", weight=0.5),
    Move("/willpower gain source:{virtue|vice} character:{me}", weight=0.5),
]
LOOKS = ["/xp log character:{me}", "/character check character:{me}"]
REFERENCES = [
    Reference("experience quote", "id", "character"),
    Reference("experience refund", "id", "character"),
]
