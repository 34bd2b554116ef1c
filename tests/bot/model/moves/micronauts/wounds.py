from tests.bot.model.move import GM, Move, Press, Reference

MOVES = [
    Move("/micro task agility character:{me}"),
    Move("/micro set {me} status:Wounded", by=GM),
    Move("/micro heal", by=GM),
    Move("/roll agility vs 4 secret:gm character:{me}", weight=0.5),
    Move("/roll agility vs agility character:{me} opponent:{stranger}", weight=0.5),
    Press("contest.roll", by="stranger"),
    Press("micro.heal", by=GM),
]
REFERENCES = [
    Reference("micronauts.injuries", "id", "character"),
    Reference("micronauts.contest", "character", "character"),
    Reference("micronauts.contest", "opponent", "character"),
    Reference("micronauts.secret_roll", "character", "character"),
]
