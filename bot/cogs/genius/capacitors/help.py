from bot.core.help import Rule, Usage

RULES = (
    Rule(
        name="Capacitors",
        text=(
            "A capacitor stores Mania: 3 at Size 0, 6 at 1, 10 at 2-3, 15 at 4-5, 20 at 6-11, 25 "
            "at 12-29, and any amount from 30. Science builds one, Academics a codex, Crafts a "
            "compressor, Medicine a catabolizer and Computer a compounder. It binds no Mania, has "
            "no faults, outlives its maker, and loses a point to Havoc with no roll. A dramatic "
            "failure in building rolls its capacity in lethal dice against all involved."
        ),
        commands=[
            "capacitor add",
            "capacitor build",
            "capacitor list",
            "capacitor give",
            "capacitor havoc",
            "capacitor remove",
        ],
        rulings=[
            "With less than Computer 4, only the GM can have you build a compounder.",
            "Each victim is rolled separately: the builder at once, others as the GM names them.",
            "From Size 30 the GM gives the explosion's dice.",
        ],
        words="battery, store mania",
    ),
    Rule(
        name="Moving Mania",
        text=(
            "A genius moves a turn's limit of Mania into or out of a capacitor each turn. Talking "
            "passes Mania between two people, up to their summed Inspiration a turn. Taking in "
            "more than one turn's limit in a scene calls for an unmada check, at a penalty of "
            "the excess."
        ),
        commands=["capacitor charge", "capacitor draw", "mania transfer", "mania channel"],
        rulings=[
            "Every draw that ends beyond the limit is checked, against all the excess so far.",
            "A move that would overfill either end is refused, so Mania is never made or lost.",
            "Mania that would bring another player a check waits for them to accept it.",
            "In a battle, Mania passed by talking counts toward the giver's turn.",
            "A capacitor that was left behind cannot be charged, drawn on or run as a generator.",
            "Channeling charges your own capacitor, or counts toward shutting down a wonder.",
        ],
    ),
    Rule(
        name="Generators",
        text=(
            "With Automata 1, a capacitor powers ordinary things safely, for ten times as long as "
            "Mania usually does. The usual time runs from a day for a room's lights to 10 minutes "
            "for computers or heavy machinery."
        ),
        commands=["capacitor power"],
        rulings=[
            "Those times are for each point of Mania. For any other load, give a `duration`.",
            "The Mania counts toward neither the turn's limit nor the scene's.",
        ],
    ),
)

USAGE = (
    Usage("capacitor add", ["/capacitor add name:Spare Cell size:1"]),
    Usage("capacitor build", ["/capacitor build name:Spare Cell size:1"]),
    Usage(
        "capacitor charge", ["/capacitor charge capacitor:Leyden Jar amount:2"], words="recharge"
    ),
    Usage("capacitor draw", ["/capacitor draw capacitor:Leyden Jar amount:2"], words="drain"),
    Usage("capacitor give", ["/capacitor give capacitor:Leyden Jar to:Tobias"]),
    Usage("capacitor havoc", ["/capacitor havoc capacitor:Leyden Jar"]),
    Usage("capacitor power", ["/capacitor power capacitor:Leyden Jar load:lights"]),
    Usage("capacitor list", ["/capacitor list"]),
    Usage("capacitor remove", ["/capacitor remove capacitor:Leyden Jar"]),
)
