from bot.core.help import Rule, Usage

RULES = (
    Rule(
        name="Damage",
        text=(
            "Damage is bashing, lethal or aggravated, and each point fills a box of Health. "
            "Health is Size + Stamina, and worse wounds sit to the left.\n"
            "When every box is full, each point of bashing or lethal makes the lightest wound "
            "one step worse, and each point of aggravated pushes the lightest wound off.\n"
            "A wound in the third-last, second-last or last box costs 1, 2 or 3 dice, and as "
            "much Speed. Damage from something that you are vulnerable to is aggravated."
        ),
        commands=["damage"],
        rulings=[
            (
                "Wound penalties apply to attacks, and to pools with an Attribute or Skill. They "
                "do not apply to a `/roll` of numbers alone, dirty work, degeneration, unmada "
                "checks, Havoc or staying conscious."
            ),
            "A vulnerability applies if the damage's `source` names it.",
            (
                "A dead character cannot act, and their unfinished checks, jobs and actions are "
                "dropped."
            ),
            "An unconscious or dying character can still roll, and the card shows their state.",
        ],
        words="health, hp, hit points, wounds, wound penalty, bashing, lethal, aggravated",
    ),
    Rule(
        name="Consciousness, dying and death",
        text=(
            "When your last Health box is filled, you may pass out or die. If it holds "
            "bashing, roll Stamina to stay conscious. If it holds lethal, you are dying. If "
            "every box holds aggravated, you are dead.\n"
            "While you are dying, one lethal wound turns aggravated each minute, and rest does "
            "nothing, until first aid stabilizes you."
        ),
        commands=["damage", "aid", "heal"],
        rulings=[
            (
                "The dying wait on the GM, who says when a minute passes. `/next` first asks what "
                "became of them, so nobody dies unasked."
            ),
        ],
        defaults=[
            (
                "Igor rolls Stamina when the damage is taken, and again at the start of each turn "
                "of a battle."
            ),
            "Healing one box wakes an unconscious character.",
            "Only the GM can heal a dead character.",
        ],
        examples=["/damage amount:7 kind:bashing"],
        words="dead, killed, unconscious, knocked out, bleeding out, died, my character died",
    ),
    Rule(
        name="Healing",
        text=(
            "Rest heals one wound at a time, the lightest first. A bashing wound takes 15 "
            "minutes, a lethal one 2 days and an aggravated one a week."
        ),
        commands=["heal", "next day"],
        defaults=[
            (
                "Rest that is left over counts toward the next lethal or aggravated wound. It is "
                "lost if you take a new one."
            ),
        ],
        examples=["/heal rest:2 days"],
    ),
)

USAGE = (
    Usage(
        "damage",
        ["/damage amount:2 kind:lethal"],
        words=(
            "take damage, hurt, injure, mark wounds, got shot, got hit, lose health, falling, "
            "fire damage, take bashing, take lethal, take aggravated"
        ),
    ),
    Usage(
        "heal",
        ["/heal amount:2", "/heal rest:8 hours"],
        words=(
            "rest, sleep, recover, cure, revive, heal everyone, recover "
            "health, remove damage, remove wounds, healing potion, short "
            "rest, long rest"
        ),
    ),
)
