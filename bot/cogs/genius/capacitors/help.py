from bot.core.help import Rule, Usage

RULES = (
    Rule(
        name="Capacitors",
        text=(
            "A capacitor is a device that stores Mania. It holds 3 at Size 0, 6 at Size 1, 10 "
            "at 2-3, 15 at 4-5, 20 at 6-11, 25 at 12-29, and any amount from 30.\n"
            "You build one with Science. Other kinds use other Skills: a codex Academics, a "
            "compressor Crafts, a catabolizer Medicine and a compounder Computer. On a "
            "dramatic failure it explodes, and everyone involved takes a die of lethal damage "
            "for each point that it could hold.\n"
            "It binds no Mania, has no faults, and keeps working after its maker dies. Havoc "
            "drains one point from it, with no roll."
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
            (
                "With less than Computer 4, you can build a compounder only if the GM runs the "
                "command for you."
            ),
            (
                "An explosion is rolled separately for each victim: at once for the builder, and "
                "for others when the GM names them."
            ),
            "For a capacitor of Size 30 or more, the GM decides the explosion's dice.",
        ],
        words="battery, store mania, accumulator",
    ),
    Rule(
        name="Moving Mania",
        text=(
            "You can move Mania into or out of a capacitor as fast as you can spend it. Two "
            "people can also pass Mania by talking, up to their combined Inspiration each "
            "turn.\n"
            "In one scene, you can safely take in as much as you can spend in a turn. Beyond "
            "that you make an unmada check, at −1 for each extra point."
        ),
        commands=["capacitor charge", "capacitor draw", "mania transfer", "mania channel"],
        rulings=[
            (
                "Each draw that leaves you over the safe amount needs a check. Its penalty counts "
                "all the extra points so far in the scene."
            ),
            (
                "Igor refuses to move more Mania than there is room for, so none is ever created "
                "or lost."
            ),
            "If your Mania would give another player an unmada check, they must accept it first.",
            "In a battle, Mania passed by talking counts toward the giver's limit for the turn.",
            "A capacitor that you left behind cannot be charged, drawn from or run as a generator.",
            (
                "Channeling Mania into your own capacitor charges it. Channeling it into a wonder "
                "that is running amok counts toward shutting it down."
            ),
            (
                "An offer of Mania that waits to be accepted can be called off, and a new one "
                "replaces it."
            ),
        ],
    ),
    Rule(
        name="Generators",
        text=(
            "With Automata 1, you can run a capacitor as a generator. It powers ordinary "
            "machines safely, for ten times as long as Mania usually does. The usual time "
            "ranges from a day for a room's lights to 10 minutes for computers or heavy "
            "machinery."
        ),
        commands=["capacitor power"],
        rulings=[
            (
                "Those times are for each point of Mania. To power anything else, give its usual "
                "time as `duration`."
            ),
            (
                "This Mania does not count toward your limit for the turn, or the safe amount for "
                "the scene."
            ),
        ],
        words="power the lab, electrical power, power supply",
    ),
)

USAGE = (
    Usage("capacitor add", ["/capacitor add name:Spare Cell size:1"]),
    Usage("capacitor build", ["/capacitor build name:Spare Cell size:1"]),
    Usage(
        "capacitor charge",
        ["/capacitor charge capacitor:Leyden Jar amount:2"],
        words="recharge, charge a battery, fill a capacitor, put mania in, top up",
    ),
    Usage(
        "capacitor draw",
        ["/capacitor draw capacitor:Leyden Jar amount:2"],
        words="drain, take mania out, withdraw, tap, discharge",
    ),
    Usage("capacitor give", ["/capacitor give capacitor:Leyden Jar to:Tobias"]),
    Usage("capacitor havoc", ["/capacitor havoc capacitor:Leyden Jar"]),
    Usage("capacitor power", ["/capacitor power capacitor:Leyden Jar load:lights"]),
    Usage("capacitor list", ["/capacitor list"]),
    Usage("capacitor remove", ["/capacitor remove capacitor:Leyden Jar"]),
)
