from bot.core.help import Rule

RULES = (
    Rule(
        name="Dice pools",
        text=(
            "Roll that many d10s. An 8, 9 or 10 is a success, and five successes are "
            "exceptional. Each 10 adds a die; 9-again and 8-again widen that, and no-again "
            "stops it. A specialty is +1. A Skill at 0 costs 3 dice if Mental, and otherwise "
            "1."
        ),
        commands=["roll", "odds"],
    ),
    Rule(
        name="Chance die",
        text=(
            "A pool of 0 or less is one die that succeeds only on a 10. A 1 on its first "
            "throw is a dramatic failure, which no other roll can be."
        ),
        commands=["roll"],
        rulings=[
            "A rote chance die rerolls a 2 to 9, and a 1 on the reroll is an ordinary failure."
        ],
    ),
    Rule(
        name="Rote actions",
        text=(
            "Each failed die of the first throw is thrown once more. Those rerolls can add "
            "dice, but added dice get no reroll."
        ),
        commands=["roll"],
    ),
    Rule(
        name="Contested rolls",
        text="Both sides roll, and more successes win. A tie has no winner.",
        commands=["roll", "odds"],
    ),
)
