from bot.core.help import Rule

RULES = (
    Rule(
        name="Willpower",
        text=(
            "A point buys three dice, once a roll, and can lift a chance die to a real pool. "
            "The most you hold is Resolve + Composure."
        ),
        commands=["roll", "willpower spend", "willpower gain"],
    ),
    Rule(
        name="Virtue and Vice",
        text=(
            "Living up to your Virtue restores all Willpower, once a chapter. Giving in to your "
            "Vice restores one point, once a scene. The sheet has a button for each."
        ),
        commands=["willpower gain", "character show"],
        rulings=["The player claims it in the open, and the GM can undo it."],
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
        name="Ranting, editing and Deep Inspiration",
        text=(
            "Once a day, ranting at a captive regains Inspiration + Presence in Mania and calls "
            "for an unmada check. Once a day, an unmada can edit, destroying something valued "
            "for Inspiration + Resolve: a level 6 transgression."
        ),
        commands=["mania gain"],
        defaults=["Deep Inspiration is announced, and the GM gives the amount."],
    ),
)
