from bot.core.help import Rule, Usage

RULES = (
    Rule(
        name="Conditions",
        text=(
            "Close attacks on someone prone get +2, and ranged ones −2. The immobilized have no "
            "Defense. An attack on the helpless needs no roll: its pool less armor is the damage."
        ),
        commands=["condition add", "condition remove"],
        rulings=[
            (
                "Igor knows prone, immobilized, surprised, stunned (loses the next action), "
                "helpless, knocked out, disarmed and exposed (no Defense). Any other condition "
                "is a name, and may add or take dice."
            ),
            (
                "A condition on every action applies wherever wound penalties do. One that names "
                "a trait also applies to unmada checks and staying conscious."
            ),
            (
                "A condition of 3 turns ends when its bearer has finished 3 turns, not counting "
                "one under way, or when they leave the battle or it ends. If no battle comes, it "
                "ends with the scene. Other conditions end with their scene, day or chapter."
            ),
            (
                "A player may add a condition to their own character. Taking a bonus, or removing "
                "a condition early, is announced to the table."
            ),
        ],
        words="stunned, prone, helpless, tilts",
    ),
    Rule(
        name="Dodge, aim, brace, drop and stand",
        text=(
            "A dodge takes the action and may be declared at any time before it. Defense is "
            "doubled, then drops by 1 for each attack. With Brawling Dodge or Weaponry Dodge it "
            "is Defense + that Skill, if that is more. Each turn spent aiming adds 1 to the next "
            "ranged attack, up to 3; any other action, or using Defense, loses it. To brace is "
            "to spend Willpower, one point a turn, for +2 Defense against one attack. Dropping "
            "prone or standing takes the action."
        ),
        commands=["battle do"],
        rulings=[
            "Like a dodge, dropping may come before one's turn. That turn is then passed over.",
            "A brace lasts until an attack meets the Defense. It takes no action.",
            (
                "A GM may have anyone act out of turn. A group of foes on one row dodges, aims or "
                "drops as one."
            ),
        ],
        words="block, parry, defend, evade, get up",
    ),
    Rule(
        name="Grappling",
        text=(
            "A hold is Strength + Brawl less Defense. Then either side rolls Strength + Brawl less "
            "the other's Strength, and one success breaks free or makes one manoeuvre: bashing "
            "damage, immobilize, take down or disarm. The immobilized can only try to break free, "
            "and need more successes than the holder had. Grapplers cannot dodge, shoot or attack "
            "all-out, and meet no Defense from each other. Against several holders, take the "
            "highest Strength, and −1 for each of the others."
        ),
        commands=["battle attack", "battle do"],
        rulings=[
            "Breaking free ends all of one's holds. So does falling, or leaving the battle.",
            "Grapplers cannot charge or aim.",
            (
                "Disarming takes the weapon last used, unless it is in the body. It is back when "
                "the condition is removed or the battle ends."
            ),
            (
                "When one of a group of foes holds, is held or is knocked out, they get their own "
                "row on the board."
            ),
        ],
        defaults=[
            (
                "Someone without a sheet rolls their attack dice for any pool of traits, and has "
                "half of them, rounded up, for one trait. With no attack dice, they have a "
                "minion's."
            )
        ],
        settings=["minion_stats"],
        examples=["/battle attack target:Thug move:grapple"],
        words="wrestle, grab, pin, restrain, disarm, break free",
    ),
    Rule(
        name="Surprise",
        text=(
            "Those who are ambushed roll Wits + Composure, +2 with Danger Sense. Whoever fails "
            "has no action and no Defense in the first turn."
        ),
        commands=["battle surprise"],
        rulings=["A group of foes on one row of the board rolls once."],
        words="ambush, sneak attack",
    ),
)

USAGE = (
    Usage(
        "condition add",
        ["/condition add name:prone", "/condition add name:Poisoned dice:-2 lasts:scene"],
        words="poison, buff, debuff, status effect, blind",
    ),
    Usage("condition remove", ["/condition remove name:Poisoned"], words="clear a condition"),
    Usage("battle do", ["/battle do action:dodge"]),
    Usage("battle surprise", ["/battle surprise side:enemies"]),
)
