from bot.core.help import Rule, Usage

RULES = (
    Rule(
        name="Damage",
        text=(
            "Health is Size + Stamina. Worse wounds sit to the left. On a full track, each "
            "bashing or lethal point worsens the lightest wound one step, and an aggravated "
            "point pushes the lightest off. A wound in the last three boxes costs 1, 2 or 3 "
            "dice and as much Speed. Damage from a source that you are vulnerable to is "
            "aggravated."
        ),
        commands=["damage"],
        rulings=[
            (
                "Wound penalties apply to attacks and to pools with an Attribute or Skill. They "
                "skip a `/roll` of bare numbers, dirty work, degeneration, unmada, Havoc and "
                "staying conscious."
            ),
            "A vulnerability applies when it is among the words of the damage's `source`.",
            "The dead cannot act, and whatever they had begun or owed is dropped.",
            "The unconscious and the dying can still roll, and the card says how they are.",
        ],
        words="health, hp, hit points, wounds, wound penalty, bashing, lethal, aggravated",
    ),
    Rule(
        name="Consciousness, dying and death",
        text=(
            "With a full track that ends in bashing, roll Stamina to stay conscious. Full "
            "with no bashing is dying, and all aggravated is dead."
        ),
        commands=["damage", "heal"],
        defaults=[
            (
                "Igor rolls Stamina when the damage lands, and again as each turn of a battle "
                "begins. Healing a box wakes the unconscious."
            ),
            (
                "What becomes of the dying is the GM's to say: Igor adds no damage by itself. "
                "Only the GM can heal the dead."
            ),
        ],
        examples=["/damage amount:7 kind:bashing"],
        words="dead, killed, unconscious, knocked out, bleeding out",
    ),
    Rule(
        name="Healing",
        text=(
            "Rest heals the rightmost wound first: bashing in 15 minutes, lethal in 2 days "
            "and aggravated in a week."
        ),
        commands=["heal", "next day"],
        defaults=[
            (
                "Spare rest counts toward the next lethal or aggravated wound, until a fresh one "
                "is taken."
            )
        ],
        examples=["/heal rest:2 days"],
    ),
)

USAGE = (
    Usage(
        "damage",
        ["/damage amount:2 kind:lethal"],
        words="take damage, hurt, injure, mark wounds, got shot, got hit",
    ),
    Usage(
        "heal",
        ["/heal amount:2", "/heal rest:8 hours"],
        words="rest, sleep, recover, cure, first aid, medic, revive, heal everyone",
    ),
)
