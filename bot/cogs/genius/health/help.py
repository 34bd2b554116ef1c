from bot.core.help import Rule, Usage
from rules.genius.battle.hazards import NAMED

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
        words=(
            "health, hp, hit points, wounds, wound penalty, bashing, lethal, aggravated, health "
            "track, health boxes, agg, vulnerability, weakness, nonlethal, size"
        ),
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
            (
                "Someone who is unconscious, dying, stunned or knocked out can make a plain roll, "
                "but takes no action unless the GM gives the command."
            ),
            (
                "If you delete a dead character, making or importing one of that name waits for "
                "the GM."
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
        words=(
            "dead, killed, unconscious, knocked out, bleeding out, died, my character died, "
            "resurrect, revive, pass out, faint, coma, incapacitated, ko, death save, zero "
            "health, unkill, kill my character"
        ),
    ),
    Rule(
        name="Hazards",
        text=(
            "**Fall:** 1 bashing for each 3 yards, less armor and up to 3 successes on "
            "Dexterity + Athletics. From 30 yards, 10 lethal\n"
            "**Fire:** lethal each turn. Armor stops its rating for that many turns\n"
            "**Electricity:** bashing each turn, until a Strength roll lets go\n"
            "**Poison:** lethal, unless Stamina + Resolve rolls more successes than that\n"
            "**Thirst and hunger:** their wounds do not heal until they end\n"
            "Geniuses suffer these like anyone else. Igor has no rule for other dangers, such as "
            "drowning, acid or a crash: give `/damage` an amount."
        ),
        commands=["damage", "condition remove"],
        rulings=[
            "A hazard is its own `source`, so a vulnerability to it makes its damage aggravated.",
            "What goes on is a condition. Removing it puts a fire out, or ends thirst or hunger.",
            "No armor stops electricity. Someone who is down cannot let go, or break a fall.",
            "The GM's `/heal` with an amount can close even wounds of thirst and hunger.",
            (
                "An explosion deals its rating in lethal, plus the successes on that many dice, "
                "less general armor."
            ),
        ],
        defaults=[
            (
                "Thirst deals 1 bashing a day after Stamina days, and hunger after Stamina + "
                "Resolve days."
            ),
            "The book adds a fire's size and heat. A torch, bonfire and inferno have heat 1.",
        ],
        examples=["/damage hazard:fall 12", "/damage hazard:bonfire"],
        words=(
            "falling, fall damage, fire, fire damage, on fire, burning, electrocution, shock, "
            "poison, toxin, thirst, hunger, starvation, environment, flames, burn, smoke, "
            "drowning, suffocate, acid, car crash, electric shock, electrocute, lightning, fall, "
            "cliff, roof, window, height, venom, gas, starve, dehydration, cold, radiation, "
            "trap, burning building, down the stairs, pushed off, live wire, no food, no water"
        ),
        names=list(NAMED),
    ),
    Rule(
        name="Healing",
        text=(
            "Rest heals one wound at a time, the lightest first. A bashing wound takes 15 "
            "minutes, a lethal one 2 days and an aggravated one a week."
        ),
        commands=["heal", "next day"],
        rulings=[
            "`/heal` with an amount closes the lightest wounds first, unless you give a `kind`.",
        ],
        defaults=[
            (
                "Rest that is left over counts toward the next lethal or aggravated wound. It is "
                "lost if you take a new one."
            ),
        ],
        examples=["/heal rest:2 days"],
        words="how long to heal, healing time, how fast wounds heal, natural healing",
    ),
)

USAGE = (
    Usage(
        "damage",
        ["/damage amount:2 kind:lethal"],
        words=(
            "take damage, hurt, injure, mark wounds, got shot, got hit, lose health, take "
            "bashing, take lethal, take aggravated, apply damage, deal damage"
        ),
    ),
    Usage(
        "heal",
        ["/heal amount:2", "/heal rest:8 hours"],
        words=(
            "rest, sleep, recover, cure, heal everyone, recover health, remove damage, remove "
            "wounds, healing potion, short rest, long rest, nap, bed rest, full health"
        ),
    ),
)
