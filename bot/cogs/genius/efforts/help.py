from bot.core.help import Rule, Usage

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

USAGE = (
    Usage(
        "extended start",
        ["/extended start pool:int+academics # Decode the journal target:10 rolls:5"],
        words="long task, research",
    ),
    Usage("extended list", ["/extended list"]),
    Usage(
        "teamwork",
        ["/teamwork pool:int+science # Repair the reactor"],
        words="assist, help someone, aid, cooperate, together",
    ),
)
