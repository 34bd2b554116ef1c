from bot.core.help import Rule, Usage

RULES = (
    Rule(
        name="Extended actions",
        text=(
            "An extended action is a long task that takes several rolls. Their successes add "
            "up, and must reach a target before the rolls run out."
        ),
        commands=["extended start", "extended list"],
        defaults=[
            "A dramatic failure ends the action.",
            "Willpower and Mania are paid for each roll that they help.",
        ],
        words="over time, crack a safe, takes hours, multi step",
    ),
    Rule(
        name="Races and chases",
        text=(
            "A race is an extended action against an opponent. Both sides add up their "
            "successes, and the first to reach the target wins."
        ),
        commands=["extended start"],
        defaults=[
            (
                "Both sides roll before a race is judged. If both have reached the target, the "
                "higher total wins, and equal totals are a dead heat."
            ),
            "A dramatic failure loses a race.",
        ],
        examples=["/extended start pool:stamina+athletics # Down the pier target:8 versus:5"],
        words=(
            "chase, race, pursuit, pursue, run away, car chase, foot chase, follow, flee, "
            "fleeing, outrun, catch, getaway, tail, hunt, run from the police, run from"
        ),
    ),
    Rule(
        name="Teamwork",
        text="Each helper rolls, and each of their successes adds a die to the leader's roll.",
        commands=["teamwork"],
        defaults=[
            "A helper's dramatic failure neither adds dice nor takes any away.",
        ],
    ),
)

USAGE = (
    Usage(
        "extended start",
        ["/extended start pool:int+academics # Decode the journal target:10 rolls:5"],
        words="long task, research, several rolls, multiple rolls, accumulate, progress, clock",
    ),
    Usage(
        "extended list", ["/extended list"], words="resume an extended action, continue a long task"
    ),
    Usage(
        "teamwork",
        ["/teamwork pool:int+science # Repair the reactor"],
        words=(
            "assist, help someone, aid, cooperate, together, help action, help a friend, help "
            "another player, work together, chip in, pitch in, combine efforts, collaborate, "
            "support, lend a hand, two people on one roll, roll together, team up, pool our "
            "efforts"
        ),
    ),
)
