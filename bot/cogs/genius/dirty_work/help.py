from bot.core.help import Rule, Usage

RULES = (
    Rule(
        name="Dirty work",
        text=(
            "Beholden roll their Prowess, changed by the target, the numbers on each side, "
            "the activity and the circumstances, plus up to a turn's Mania. A group has its "
            "Number in uses each chapter. Each failure costs a die for the chapter. An "
            "exceptional success is free and clears that penalty. A dramatic failure costs a "
            "dot for good, and ends the chapter's dirty work."
        ),
        commands=["dirtywork", "beholden overrule"],
        rulings=[
            (
                "Uses are counted for each group. The failure penalty and the lock-out belong to "
                "the genius."
            ),
            (
                "The highest ratio of heads reached counts, exactly: 3 against 2 is +1, and 7 "
                "against 5 is nothing. With no `opposition` there is no modifier."
            ),
            (
                "The GM picks the target's tier. The book's own example puts the police at −2, "
                "though one beat cop is 0."
            ),
            (
                "A point of Mania is one die. The pool and the uses left are worked out again at "
                "the roll."
            ),
            (
                "With approval off, a job still waits for the GM if its target has no rating "
                "yet, or if it would kill or capture an equal genius."
            ),
            (
                "A job that is not dangerous spends a use. An exceptional success needs a use to "
                "be free, and gives it back."
            ),
            (
                "A dramatic failure also counts as a failure. Its group cannot work until the "
                "lost dot is chosen, even in a later chapter."
            ),
        ],
        settings=["dirty_work_approval"],
    ),
)

USAGE = (
    Usage(
        "dirtywork",
        ["/dirtywork activity:theft target:guard goal:Lift the centrifuge"],
        words=(
            "job, mission, steal, heist, spy, kidnap, assassinate, sabotage, send beholden, "
            "send minions"
        ),
        tip="The GM approves the job, and then you press **Roll**.",
    ),
)
