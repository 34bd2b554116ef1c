from bot.core.help import Rule

RULES = (
    Rule(
        name="Extended actions",
        text="Successes add up over several rolls toward a target, within a set number of rolls.",
        commands=["extended start", "extended list"],
        defaults=[
            "A dramatic failure ends the action. Each roll pays for its own Willpower and Mania."
        ],
    ),
    Rule(
        name="Teamwork",
        text="Each helper rolls, and their successes are extra dice for the leader's roll.",
        commands=["teamwork"],
        defaults=["A helper's dramatic failure adds nothing, and takes nothing away."],
    ),
)
