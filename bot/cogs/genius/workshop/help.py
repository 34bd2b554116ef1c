from bot.core.help import Rule, Usage

RULES = (
    Rule(
        name="Variables",
        text=(
            "A wonder is designed with variables. Drawbacks raise its Core Modifier, and "
            "improvements lower it. Every figure here is a Default, from two fan-made wonder "
            "builders and the Transgression wiki, and can be typed over, as in fragile +2."
        ),
        commands=["wonder design", "wonder add", "wonder set", "wonder use"],
        rulings=[
            "A wonder has a Core Modifier only once it has variables, even none.",
            "Mania Cost is paid by the user, within their limit for a turn.",
            "Limited Uses go by the maker's Inspiration. Identical wonders share one count.",
            "An attack is one use, even a burst. A gizmo in analysis is a use too.",
            "While uses are spent, only the GM changes how many there are.",
            "Charge-up and Slow Reload are shown, but Igor does not enforce them.",
            "Pill Form needs no surgery. Melee and Autofire exclude each other.",
            "Analysis never tells a wonder's variables.",
        ],
        defaults=[
            "The Core Modifier is the Size's plus the variables', and joins the roll to use it.",
            "Size 0 is -2, 1 is -1, 2-3 is 0, 4-5 is +1, 6-11 is +2, 12-29 is +3, and more is +4.",
            "Durability is 0 at Size 0, 1 to Size 2, 2 to 8, 3 to 15, 4 to 25, and then 5.",
            "Structure is Size + Durability. Fragile makes Durability 0.",
            "Resilient adds 3 Havoc dice a step.",
            "Grafted, Integral and Internalized exclude each other.",
            "So do Pill Form and Limited Uses.",
            "What each rank can do, and each Axiom's usual key Skill, are as the designer shows.",
        ],
        examples=["/wonder set wonder:Raygun variables:fragile, mania cost 1"],
        words="core modifier, drawbacks, durability, structure",
    ),
    Rule(
        name="Building",
        text=(
            "One roll builds a wonder or a capacitor, at +1 in a favored Axiom. A dramatic "
            "failure makes an orphan of a wonder, and blows a capacitor up. An ordinary wonder "
            "has a fault."
        ),
        commands=["wonder build", "wonder design", "capacitor build"],
        rulings=[
            "The builder needs the primary Axiom at the wonder's rank, and room to bind its Mania.",
            "An Axiom's own variables need it as the primary or a support Axiom.",
            "The ablest group of beholden helps. Kitbashing and haste go into the modifier.",
            "A player may take a penalty as the modifier. Only the GM gives a bonus.",
            "A build that succeeds leaves one fault, for the GM to name or waive.",
        ],
        defaults=[
            (
                "The pool is Inspiration + Intelligence + the key Skill + Laboratory Equipment + "
                "Beholden Ability - the wonder's rank."
            ),
            "The key Skill is the Axiom's usual one. `/wonder build` takes Science if better.",
            "Concealed takes Metaptropi 2 to build, and Normal-Looking Metaptropi 1.",
        ],
        settings=["build_pool"],
        words="crafting, workshop, lab, laboratory, kitbash",
    ),
    Rule(
        name="Projects",
        text="Building takes time, by the wonder's Size. Artificers take one step less.",
        commands=["wonder build", "wonder design", "wonder list"],
        rulings=[
            "A project's days pass with the campaign's. A builder has one project at a time.",
            "When they are done its owner is pinged to roll. A failure wastes them.",
            "Without a project the roll is made at once, and the card says how long it took.",
            (
                "During a project, only the GM can add that wonder, or a concealed one, by "
                "editing the sheet."
            ),
        ],
        defaults=[
            (
                "Size 0-5 takes a day. Each 5 more make it a week, a month, a year, a decade, a "
                "century and a millennium. A step below a day is an hour."
            ),
        ],
        settings=["build_days"],
        examples=["/wonder build name:Brass Butler axiom:automata rank:1 size:6 project:True"],
        words="build time, how long to build",
    ),
)

USAGE = (
    Usage(
        "wonder design",
        ["/wonder design name:Freeze Ray"],
        words="invent, blueprint, draft, new wonder, make a wonder",
    ),
    Usage(
        "wonder build",
        ["/wonder build name:Clockwork Cat axiom:automata rank:1"],
        words="build a robot",
    ),
)
