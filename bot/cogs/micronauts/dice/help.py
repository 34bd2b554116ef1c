from bot.core.help import Rule, Usage
from rules.micronauts.persona.traits import Trait

RULES = (
    Rule(
        "Task Roll",
        "Roll all the dice in the pool, and the highest one is your result.",
        ("micro task",),
        rulings=[
            "If there is a target number, a result that equals or beats it succeeds.",
        ],
        words="succeed, success",
    ),
    Rule(
        "Pool Roll",
        (
            "In a Pool Roll, the lead pool tries to remove the dice of an opposing pool. The "
            "book's section on it was not available, so the whole method below is Igor's."
        ),
        ("micro contest",),
        defaults=[
            (
                "Each lead die has as many pips to spend as it rolled. Removing an opposing die "
                "costs as many pips as that die rolled. Lead dice with pips left at the end "
                "survive."
            ),
            (
                "The opposing dice are taken from the highest roll down, the one with more sides "
                "first on a tie. Each is removed by the lead die with the fewest pips that can "
                "pay for it, the one with fewer sides on a tie."
            ),
            (
                "For example, 9, 5, 2 against 6, 4, 3, 3 leaves one 3. The 9 removes the 6 and a "
                "3, and the 5 removes the 4."
            ),
            (
                "With `pool_roll` set to `single`, each lead die removes at most one die. Igor "
                "starts with `spread`, because with `single` a hero alone could never wound a "
                "duellist who has one more die, and the book says that such opponents can be "
                "beaten in time."
            ),
        ],
        settings=("pool_roll",),
        words="pips, dice cancel, remove dice",
    ),
    Rule(
        "Boosts",
        (
            "A boost combines dice, in games that use boosts. A player can combine only their "
            "own dice."
        ),
        ("micro contest", "micro round"),
        defaults=[
            (
                "Boosts start off. When they are on, two of a persona's lead dice can add up "
                "their leftover pips to remove a die that remains after a Pool Roll. Both are "
                "used up. Igor starts with the highest remaining die, and uses the lowest pair "
                "that is enough."
            ),
            "With `pool_roll` set to `single`, only dice that have removed nothing can boost.",
        ],
        settings=("boosts",),
        examples=["/campaign rules setting:boosts value:on"],
        words="combine dice",
    ),
)

USAGE = (
    Usage(
        "micro task",
        ["/micro task pool:agility+duel", "/micro task pool:technical # Open the hatch target:6"],
        words="dice, skill check, test, target number, check, difficulty of a task",
    ),
    Usage(
        "micro contest",
        ["/micro contest lead:strength+duel opposition:4d6"],
        words=(
            "opposed, versus, vs, arm wrestling, race, chase, compete, struggle, against, pvp, "
            "roll against another persona, tug of war"
        ),
    ),
    Usage(
        "roll",
        ["/roll pool:agility+duel", "/roll pool:2d6"],
        names=list(Trait),
        tip="In Micronauts, a pool with traits is a Task Roll.",
    ),
    Usage("call", ["/call pool:agility # The floor gives way"]),
)
