from bot.core.help import Rule, Usage

RULES = (
    Rule(
        name="Recruiting",
        text=(
            "A genius shows off a wonder, pays Mania equal to the target's Willpower, and rolls "
            "Inspiration + Presence against their Resolve. It is -3 if their handling orphaned a "
            "wonder, -1 if they only looked, -1 for a minute or two of talk, +1 for over an hour, "
            "and +3 for a great adventure shared.\n"
            "On a success they become beholden unless they spend a Willpower, and on an "
            "exceptional one regardless. A failure can be tried again. After a dramatic failure "
            "that waits until Inspiration rises."
        ),
        commands=["beholden recruit"],
        rulings=[
            "Their Resolve is taken off the pool. The limit on Mania in a turn does not apply.",
            "The GM says whether they spend the Willpower, and gives any bonus.",
            "A recruit adds one head to a group, and no dot.",
        ],
    ),
)

USAGE = (
    Usage(
        "beholden recruit",
        ["/beholden recruit name:Ada resolve:2 willpower:4"],
        words="hire, convert",
        tip="For the `modifier`, see `/help topic:Recruiting`.",
    ),
)
