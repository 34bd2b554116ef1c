from bot.core.help import Rule, Usage

RULES = (
    Rule(
        name="Recruiting",
        text=(
            "To win a new beholden, show them a wonder. Pay Mania equal to their Willpower, "
            "and roll Inspiration + Presence against their Resolve.\n"
            "**Modifiers:** −3 if they orphaned a wonder by handling it, −1 if they only "
            "looked, −1 for a minute or two of talk, +1 for over an hour, and +3 for a great "
            "adventure together.\n"
            "On a success they join you unless they spend a Willpower, and on an exceptional "
            "success they cannot resist. After a failure you can try again. After a dramatic "
            "failure you must first raise your Inspiration."
        ),
        commands=["beholden recruit"],
        rulings=[
            "Their Resolve is subtracted from your pool.",
            "Your limit on Mania in a turn does not apply to this cost.",
            "The GM decides whether they spend the Willpower. Only the GM can add a bonus.",
            "A recruit adds one to a group's head count, but no dot of Number.",
            "A genius's first recruit starts a group of Number 1.",
        ],
    ),
)

USAGE = (
    Usage(
        "beholden recruit",
        ["/beholden recruit name:Ada resolve:2 willpower:4"],
        words="hire, convert, hire an assistant, hire a henchman, more beholden",
        tip="For the `modifier`, see `/help topic:Recruiting`.",
    ),
)
