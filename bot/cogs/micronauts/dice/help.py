from bot.core.help import Rule, Usage
from rules.micronauts.persona.traits import Trait

RULES = (
    Rule(
        "Task Roll",
        "Throw the pool. The highest face is the result.",
        ("micro task",),
        rulings=("With a target, a result that reaches it succeeds.",),
    ),
    Rule(
        "Pool Roll",
        "A lead pool is thrown against an opposing pool, and tries to remove its dice. The "
        "book's section on how was not available, so the whole method is Igor's.",
        ("micro contest",),
        defaults=(
            (
                "Opposing dice are taken from the highest face down, the larger die first on a "
                "tie. Each is removed by the lead die with the fewest pips left that covers its "
                "face, the smaller die on a tie, which loses that many pips. Lead dice with pips "
                "left survive."
            ),
            (
                "So 9, 5, 2 against 6, 4, 3, 3 leaves one 3: the 9 removes the 6 and a 3, and the "
                "5 removes the 4."
            ),
            (
                "With `pool_roll` set to `single`, a lead die removes one die at most. Igor starts "
                "with `spread` because under `single` an unaided hero cannot wound a duellist with "
                "one die more, and the book has such opponents beaten in time."
            ),
        ),
        settings=("pool_roll",),
    ),
    Rule(
        "Boosts",
        "Where a table uses boosts, a player can combine only their own dice into one.",
        ("micro contest", "micro round"),
        defaults=(
            (
                "Boosts are off. When they are on, each die that remains after a Pool Roll, "
                "highest first, falls to the cheapest two lead dice of one persona whose leftover "
                "pips cover it together. Both are used up."
            ),
            "Under `single`, only dice that have removed nothing can boost.",
        ),
        settings=("boosts",),
        examples=["/campaign rules setting:boosts value:on"],
        words="combine dice",
    ),
)

USAGE = (
    Usage(
        "micro task",
        ["/micro task pool:agility+duel", "/micro task pool:technical # Open the hatch target:6"],
        words="dice, skill check, test",
    ),
    Usage(
        "micro contest",
        ["/micro contest lead:strength+duel opposition:4d6"],
        words="opposed, versus, vs",
    ),
    Usage(
        "roll",
        ["/roll pool:agility+duel", "/roll pool:2d6"],
        names=list(Trait),
        tip="In Micronauts, a pool with traits is a Task Roll.",
    ),
    Usage("call", ["/call pool:agility # The floor gives way"]),
)
