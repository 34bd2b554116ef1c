from bot.core.help import Rule, Usage

RULES = (
    Rule(
        name="Dirty work",
        text=(
            "Dirty work is a job that you send your beholden to do. They roll their Prowess, "
            "with modifiers for the target, the activity, who is outnumbered and the "
            "circumstances. You can add up to a turn's Mania.\n"
            "Each job spends a use, and a group has as many uses in a chapter as its "
            "Number.\n"
            "**Exceptional success:** no use is spent, and the failure penalty is cleared.\n"
            "**Failure:** −1 to jobs for the rest of the chapter.\n"
            "**Dramatic failure:** you lose a dot of Number or Prowess for good, and do no "
            "more dirty work this chapter."
        ),
        commands=["dirtywork", "beholden overrule"],
        rulings=[
            (
                "Each group has its own uses. The failure penalty, and the ban on jobs after a "
                "dramatic failure, apply to all of a genius's groups."
            ),
            (
                "The modifier for outnumbering is that of the highest ratio fully reached: 3 "
                "against 2 is +1, but 7 against 5 is nothing. If you leave out `opposition`, "
                "there is no such modifier."
            ),
            (
                "The GM decides how hard the target is. The book's own example puts the police at "
                "−2, though one beat cop is 0."
            ),
            "Each point of Mania adds one die.",
            "Igor works out the pool and the uses left again when you roll.",
            (
                "With `dirty_work_approval` off, a job still waits for the GM if its target has "
                "no rating yet, or if it would kill or capture a genius with at least your "
                "Inspiration."
            ),
            "A job that is not dangerous needs no roll, but still spends a use.",
            "You need a use left to try any job. An exceptional success gives it back.",
            (
                "A dramatic failure also counts as a failure. That group cannot work until you "
                "choose which dot it loses, even in a later chapter."
            ),
            (
                "After a secret job, your jobs are secret for the rest of the chapter, since their "
                "totals would give it away. `secret:false` shows them to the table."
            ),
            (
                "If a player changes an approved job's modifiers, the GM approves it again. "
                "Players see a target's rating and the GM's modifier only as one total."
            ),
            (
                "A job to kill or capture a genius with at least your Inspiration must be "
                "approved twice."
            ),
            "After a secret job, other cards still show your true Mania and dots.",
        ],
        settings=["dirty_work_approval"],
        words="beholden failed, failed job",
    ),
)

USAGE = (
    Usage(
        "dirtywork",
        ["/dirtywork activity:theft target:guard goal:Lift the centrifuge"],
        words=(
            "job, mission, steal, heist, spy, kidnap, assassinate, sabotage, send beholden, send "
            "minions, order beholden, rob, burgle, surveillance, errand, blackmail, beholden do "
            "something, send beholden to fetch, get parts, send assistants, beholden do my "
            "shopping"
        ),
        tip="The GM approves the job, and then you press **Roll**.",
    ),
)
