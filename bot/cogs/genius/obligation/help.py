from bot.core.help import Rule, Usage

RULES = (
    Rule(
        name="Obligation and degeneration",
        text=(
            "A transgression at or below your Obligation calls for a check, with no "
            "Willpower. With no success you lose a dot and roll the new rating; no success on "
            "that brings a derangement."
        ),
        commands=["transgression"],
        rulings=[
            (
                "A transgression leaves a pending check. Its player or the GM rolls it, and the "
                "GM can change its level or waive it."
            )
        ],
        defaults=["The dice in the check are borrowed from Morality."],
        settings=["degeneration_dice"],
        words="morality, humanity, integrity, derangement, insanity, sanity",
    ),
)

USAGE = (
    Usage(
        "transgression",
        ["/transgression level:7 deed:Stole the centrifuge"],
        words="sin, crime, murder",
    ),
)
