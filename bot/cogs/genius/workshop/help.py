from bot.core.help import Rule, Usage

RULES = (
    Rule(
        name="Variables",
        text=(
            "Variables are the drawbacks and improvements in a wonder's design. Drawbacks "
            "raise its Core Modifier, and improvements lower it.\n"
            "Every figure here is Igor's default, from two fan-made wonder builders and the "
            "Transgression wiki. To use another, type it after the name: `fragile +2`."
        ),
        commands=["wonder design", "wonder add", "wonder set", "wonder use"],
        rulings=[
            (
                "A wonder entered without `variables` has no Core Modifier. With "
                "`variables:none`, it has the modifier for its Size."
            ),
            (
                "The number of Limited Uses comes from the maker's Inspiration. Identical wonders "
                "share their uses."
            ),
            (
                "Each attack spends one use, even a burst. So does using the wonder as a gizmo in "
                "analysis."
            ),
            "Until a wonder is reloaded, only the GM can change its number of uses.",
            "Pill Form needs no surgery.",
            "A wonder cannot have both Melee and Autofire.",
            "Analysis never reveals a wonder's variables.",
        ],
        defaults=[
            (
                "The Core Modifier is the modifier for Size plus those of the variables. It is "
                "added to each roll that uses the wonder."
            ),
            (
                "The modifier for Size is −2 at Size 0, −1 at 1, 0 at 2-3, +1 at 4-5, +2 at 6-11, "
                "+3 at 12-29 and +4 above."
            ),
            (
                "Durability is 0 at Size 0, 1 at 1-2, 2 at 3-8, 3 at 9-15, 4 at 16-25 and 5 "
                "above. Fragile makes it 0. Structure is Size + Durability."
            ),
            (
                "A normal-looking graft gets no bonus for Grafted, nor a wonder of one use for "
                "Slow Reload."
            ),
            "Each step of Resilient adds 3 dice to Havoc checks.",
            (
                "A wonder can have only one of Grafted, Integral and Internalized, and cannot "
                "have both Pill Form and Limited Uses."
            ),
            (
                "What each rank can do, and each Axiom's usual key Skill, are as `/wonder design` "
                "shows them."
            ),
        ],
        examples=["/wonder set wonder:Raygun variables:fragile, mania cost 1"],
        words=(
            "core modifier, drawbacks, durability, structure, size of a wonder, wonder size, "
            "options of a wonder, pill form"
        ),
    ),
    Rule(
        name="Paying for a wonder",
        text=(
            "A Mania Cost switches a wonder on for the scene, and later uses in it are free. "
            "Limited Uses are paid for when they are loaded. Charge-up and Slow Reload make you "
            "wait.\n"
            "The wonder's card has **Switch off**, **Reload** and **Charge**."
        ),
        commands=["wonder use", "wonder list"],
        rulings=[
            "Whoever uses the wonder pays its Mania Cost, within their limit for a turn.",
            "A new wonder starts loaded. Changing its variables switches it off.",
            "Reloading loads as many uses as you can pay for, with no limit for a turn.",
            "Limited Uses with a Mania Cost `a use` are paid for as they are used, and load free.",
            (
                "Charging takes that turn's action, and the charge keeps until it is used. Slow "
                "Reload starts by itself. A short wait ends with the battle, and the GM can end "
                "any."
            ),
            (
                "Each attack, `/wonder use`, `/roll` that names it, or `/analyze` with it is one "
                "use. A mortal cannot use `/roll`, which rolls no Havoc."
            ),
            (
                "An edit or import does not reload it. Until it is reloaded, removing it is "
                "announced, or if it is concealed, takes the GM."
            ),
        ],
        defaults=[
            "A Mania Cost is paid once a scene. `mania cost 2 a use` is paid every time.",
            "Armor with a Mania Cost or Limited Uses protects only while it is on.",
            (
                "Each Limited Use costs the Mania Cost to load, and at least 1. That takes a "
                "minute a use, so it cannot be done in a battle."
            ),
            (
                "Charge-up and Slow Reload are counted in a battle's turns, of 3 seconds each. "
                "Outside one, the card states the time. An hour or more lasts until the next day."
            ),
            "A Mania Cost may be negative, but the price never is.",
        ],
        examples=["/wonder set wonder:Raygun variables:mania cost 2 a use"],
        words=(
            "switch off, switch on, charge-up, slow reload, limited uses, force field, "
            "deactivate, power down, turn a wonder off, mania cost, cooldown, charges, recharge "
            "a wonder, reload a wonder, turn a wonder on, out of uses"
        ),
    ),
    Rule(
        name="Kitbashing",
        text=(
            "A genius can throw a wonder or a capacitor together in a minute, or in a turn. It "
            "costs Mania, and falls apart when the scene ends."
        ),
        commands=["wonder build", "capacitor build"],
        rulings=[
            "The Mania is spent even if the roll fails, within your limit for a turn.",
            "A kitbashed wonder binds Mania while it lasts, like any other.",
            "In a battle there is only time for `kitbash:turn`, which takes your action.",
        ],
        defaults=[
            "Wits replaces Intelligence, at −2 for a minute's work or −4 for a turn's.",
            "It costs Mania equal to its rank, or 1 for a capacitor.",
            "Mania left in a kitbashed capacitor is lost with it.",
        ],
        settings=["kitbash"],
        examples=["/wonder build name:Grapnel axiom:epikrato rank:1 kitbash:minute"],
        words=(
            "kitbash, improvise, jury-rig, macgyver, improvise a wonder, build in a fight, throw "
            "together, cobble, makeshift, build quickly, on the spot, scrap parts, temporary "
            "wonder, emergency invention, crisis, slap together, whip up"
        ),
    ),
    Rule(
        name="Building",
        text=(
            "You roll to build a wonder or a capacitor. A wonder in a favored Axiom is at +1, "
            "and an ordinary wonder has a fault. On a dramatic failure, a wonder becomes an "
            "orphan, and a capacitor explodes."
        ),
        commands=["wonder build", "wonder design", "capacitor build"],
        rulings=[
            (
                "You need as many dots in the primary Axiom as the wonder's rank, and enough "
                "unbound Mania to bind it."
            ),
            (
                "A variable that belongs to an Axiom needs that Axiom as the wonder's primary or "
                "support."
            ),
            "Your group of beholden with the highest Ability helps.",
            "Use `modifier` for haste. A player can give a penalty, but only the GM a bonus.",
            "A successful build leaves one fault, which the GM names or waives.",
            "Your catalyst's Axiom is always favored.",
        ],
        defaults=[
            (
                "Building takes one roll: Inspiration + Intelligence + the key Skill + Laboratory "
                "Equipment + Beholden Ability − the wonder's rank."
            ),
            "The key Skill is the usual one for the Axiom, or Science if that is better.",
            (
                "To build a Concealed wonder you need Metaptropi 2, and for a Normal-Looking one "
                "Metaptropi 1."
            ),
        ],
        settings=["build_pool"],
        words="crafting, workshop, lab, laboratory, key skill, tools, materials, prototype",
    ),
    Rule(
        name="Projects",
        text=(
            "Building a wonder takes time, and a project spends that time in play. Artificers "
            "take one step less on the scale of times."
        ),
        commands=["wonder build", "wonder design", "wonder list"],
        rulings=[
            "A project's days pass with `/next day`. You can have one project at a time.",
            "When its days have passed, Igor pings you to roll. If you fail, that time is lost.",
            "Without a project you roll at once, and the card says how long the work took.",
            (
                "During a project, only the GM can add that wonder, or a concealed one, by "
                "editing the sheet."
            ),
            (
                "The roll uses your sheet as it is when the days have passed. The GM can set "
                "`days` for one project."
            ),
        ],
        defaults=[
            (
                "A wonder of Size 0-5 takes a day. Each 5 more Size is a step up: a week, a "
                "month, a year, a decade, a century, a millennium. The step below a day is an "
                "hour."
            ),
        ],
        settings=["build_days"],
        examples=["/wonder build name:Brass Butler axiom:automata rank:1 size:6 project:True"],
        words="build time, how long to build, speed up building, days to build, build faster",
    ),
)

USAGE = (
    Usage(
        "wonder design",
        ["/wonder design name:Freeze Ray"],
        words=(
            "invent, blueprint, draft, new wonder, make a wonder, make a ray gun, make a gadget, "
            "make a weapon, invent a device, time machine, laser, create a wonder"
        ),
    ),
    Usage(
        "wonder build",
        ["/wonder build name:Clockwork Cat axiom:automata rank:1"],
        words="build a robot, craft, construct, build a wonder, build a time machine",
    ),
)
