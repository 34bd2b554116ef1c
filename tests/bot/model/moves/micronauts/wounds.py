from tests.bot.model.move import GM, Move, Reference

MOVES = [
    Move("/micro task agility character:{me}"),
    Move("/micro set {me} status:Wounded", by=GM),
    Move("/micro heal", by=GM),
]
REFERENCES = [Reference("micronauts.injuries", "id", "character")]
