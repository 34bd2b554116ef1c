"""Genius: dice, points, Obligation and dirty work."""

from bot.help.rule import Rule

GM_GUIDE = (
    "`/campaign create` in the channel where you will play. Its threads come with it.",
    "Have the players make characters. Any that you make are hidden, unless you name a `player`.",
    (
        "When a player sends beholden out, their card waits for your **Approve**, **Adjust** or "
        "**Veto**."
    ),
    (
        "For a fight: `/battle start`, `/battle add` for foes, `/battle minions` for armies, then "
        "**Begin** and **Next** on the board."
    ),
    "Move time on with `/next scene`, `/next day` and `/next chapter`.",
    "`/undo` takes back any mistake, and `/campaign rules` lists what you can change.",
)
PLAYER_GUIDE = (
    "`/character create` guides you through a sheet. `/character import` reads one from a file.",
    (
        "`/roll int+science` builds the pool from your sheet. Add `wp`, `mania 2`, `9again` or "
        "`rote`. `/odds` shows the chances first."
    ),
    "`/beholden add` your servants, then send them out with `/dirtywork`.",
    (
        "In a fight press **Join** on the board. On your turn pick from **Attack**, then press "
        "**Next**."
    ),
    "`/character show` is your sheet, and `/history show` all that has happened.",
)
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
    Rule(
        name="Willpower",
        text=(
            "A point buys three dice, once a roll, and can lift a chance die to a real pool. "
            "The most you hold is Resolve + Composure."
        ),
        commands=["roll", "willpower spend", "willpower gain"],
    ),
    Rule(
        name="Mania",
        text=(
            "A point adds a die to a Mental Attribute or to using a device. Directors can "
            "also boost Social Attributes, and Navigators Physical ones. Inspiration sets how "
            "much you hold, and spend in a turn."
        ),
        commands=["roll", "mania spend", "mania gain"],
        rulings=[
            (
                "Mania is accepted on a pool of bare numbers, one with an Attribute that the "
                "genius can boost, or one marked `device`."
            ),
            (
                "In a battle the per-turn limit covers all that a character spends or moves "
                "until the next turn begins. Outside one, each command is a turn."
            ),
        ],
        defaults=[
            (
                "The most Mania held and spent in a turn at each Inspiration, and the Mania "
                "regained each day."
            )
        ],
        settings=["mania_max", "mania_per_turn", "daily_mania"],
    ),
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
    ),
    Rule(
        name="Beholden",
        text="A group of a genius's servants has dots of Number, Prowess and Ability.",
        commands=["beholden add", "beholden show", "beholden set"],
        rulings=[
            "Dots limit uses; heads decide ratios and Number Rank.",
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
