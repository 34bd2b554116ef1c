from bot.core.help import Rule, Usage

RULES = (
    Rule(
        name="Willpower",
        text=(
            "Spend a point of Willpower to add 3 dice to a roll. You can spend one point a "
            "roll, and it can turn a chance die into a real pool. Your maximum is Resolve + "
            "Composure."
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
        rulings=[
            "The player claims the Willpower where everyone can see, and the GM can undo it.",
        ],
        examples=["/willpower gain source:virtue"],
        words=(
            "indulge, deadly sins, pride, wrath, envy, greed, lust, sloth, gluttony, charity, "
            "faith, fortitude, hope, justice, prudence, temperance"
        ),
    ),
    Rule(
        name="Mania",
        text=(
            "Mania is the energy that a genius spends on mad science. Each point adds a die "
            "to a roll with a Mental Attribute, or to using a device. Directors can also "
            "boost Social Attributes, and Navigators Physical ones.\n"
            "Your Inspiration sets how much Mania you can hold, and how much you can spend in "
            "a turn."
        ),
        commands=["roll", "mania spend", "mania gain"],
        rulings=[
            (
                "You can add Mania to a pool that is only numbers, that has an Attribute you can "
                "boost, or that has the word `device`."
            ),
            (
                "In a battle, all the Mania that you spend or move counts toward your limit until "
                "the next turn begins. Outside a battle, each command is a new turn."
            ),
            "Full Mania or Willpower stays full when its maximum rises.",
        ],
        defaults=[
            (
                "The Mania that you can hold and spend in a turn at each Inspiration, and the "
                "Mania that you regain each day, are Igor's figures."
            ),
        ],
        settings=["mania_max", "mania_per_turn", "daily_mania"],
        examples=["/roll pool:int+science mania 2"],
        words=(
            "mana, energy, inspiration, use mania on a roll, boost, mania come back, mania per "
            "turn, mania limit, what is mania for"
        ),
    ),
    Rule(
        name="Ranting, editing and Deep Inspiration",
        text=(
            "A genius has special ways to regain Mania.\n"
            "**Ranting** at a restrained captive gives Inspiration + Presence, once a day, "
            "and calls for an unmada check.\n"
            "**Editing** is for a genius who is unmada. Destroying something valued gives "
            "Inspiration + Resolve, once a day, and is a level 6 transgression."
        ),
        commands=["mania gain"],
        defaults=[
            "Igor announces Deep Inspiration, and the GM decides how much Mania it gives.",
        ],
        examples=["/mania gain source:rant"],
        words="monologue, gloat, speech, villain monologue",
    ),
)

USAGE = (
    Usage(
        "mania spend",
        ["/mania spend amount:2 reason:Powering the door"],
        words="lose mania, lose a point of mania",
    ),
    Usage(
        "mania gain",
        ["/mania gain amount:2", "/mania gain source:rant"],
        words="regain mania, recover mania, refill mania, out of mania, add mania",
    ),
    Usage(
        "mania transfer",
        ["/mania transfer amount:1 to:Tobias"],
        words="give mania, share mania, give mania to a friend, lend mania",
    ),
    Usage(
        "mania channel",
        ["/mania channel amount:1 device:The old radio"],
        words="shut down a wonder, power a device",
    ),
    Usage("willpower spend", ["/willpower spend amount:1 reason:Resisting the serum"]),
    Usage(
        "willpower gain",
        ["/willpower gain amount:1", "/willpower gain source:vice"],
        words=(
            "regain willpower, recover willpower, refill willpower, get willpower back, add "
            "willpower, out of willpower, no willpower left"
        ),
    ),
)
