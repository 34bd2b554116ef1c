from bot.core.help import Rule

RULES = (
    Rule(
        name="Beholden",
        text="A group of a genius's servants has dots of Number, Prowess and Ability.",
        commands=["beholden add", "beholden show", "beholden set"],
        rulings=[
            "Dots limit uses; heads decide ratios and Number Rank.",
            "A new Number moves the heads into its band, unless they are given too.",
            "Uses and dots owed pass from a removed group, or a deleted character, to the next.",
            "A group that owes a dot does not fight until it has been chosen.",
            (
                "A lost dot of Number takes the heads down to the lower dot's default, or by one "
                "if they are no higher than that. One head remains while a dot does. At Number "
                "0 the group is gone."
            ),
        ],
        defaults=["The heads for each dot of Number are the top of each band in the battle table."],
        settings=["heads_by_number"],
    ),
    Rule(
        name="Summary execution",
        text=(
            "After a failure, killing one of your beholden costs a dot of Number for good. "
            "For the rest of the chapter there is no failure penalty, and successes on "
            "Presence + Intimidation are extra dice for each job. It is a transgression of "
            "Obligation 4 or worse."
        ),
        commands=["beholden execute"],
        rulings=[
            (
                "It needs a failure in the same chapter, lifts no lock-out, and happens once a "
                "chapter."
            ),
            (
                "Intimidation is rolled afresh for each job, with the unskilled and wound "
                "penalties. Shown odds include it."
            ),
        ],
    ),
)
