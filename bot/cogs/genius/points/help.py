from bot.core.help import Rule, Usage

RULES = (
    Rule(
        name="Willpower",
        text=(
            "A point buys three dice, once a roll, and can lift a chance die to a real pool. "
            "The most you hold is Resolve + Composure."
        ),
        commands=["roll", "willpower spend", "willpower gain"],
        examples=["/roll pool:wits+composure wp"],
        words="wp, heroic effort",
    ),
    Rule(
        name="Virtue and Vice",
        text=(
            "Living up to your Virtue restores all Willpower, once a chapter. Giving in to your "
            "Vice restores one point, once a scene. The sheet has a button for each."
        ),
        commands=["willpower gain", "character show"],
        rulings=["The player claims it in public, and the GM can undo it."],
        examples=["/willpower gain source:virtue"],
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
        examples=["/roll pool:int+science mania 2"],
        words="mana, energy, inspiration, use mania on a roll, boost",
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
        examples=["/mania gain source:rant"],
        words="monologue, gloat",
    ),
)

USAGE = (
    Usage("mania spend", ["/mania spend amount:2 reason:Powering the door"]),
    Usage(
        "mania gain",
        ["/mania gain amount:2", "/mania gain source:rant"],
        words="regain mania, recover mania, refill mania, out of mania",
    ),
    Usage(
        "mania transfer", ["/mania transfer amount:1 to:Tobias"], words="give mania, share mania"
    ),
    Usage("mania channel", ["/mania channel amount:1 device:The old radio"], words="shut down"),
    Usage("willpower spend", ["/willpower spend amount:1 reason:Resisting the serum"]),
    Usage(
        "willpower gain",
        ["/willpower gain amount:1", "/willpower gain source:vice"],
        words="regain willpower, recover willpower, refill willpower, get willpower back",
    ),
)
