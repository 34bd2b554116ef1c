from bot.core.help import Rule, Usage

RULES = (
    Rule(
        "Wounds",
        (
            "The enemy's remaining dice are rolled as a wound pool, which you resist with "
            "Endurance + Armour. Each persona faces the whole pool. For each die that you "
            "fail to beat, you move one step down the status ladder."
        ),
        ("micro round",),
        defaults=[
            "You resist with a Pool Roll, which your Endurance + Armour leads.",
            "The wound pool is rolled once, so everyone faces the same numbers.",
        ],
        settings=("pool_roll",),
        words="damage, hurt, armor, armour, soak, take a hit",
    ),
    Rule(
        "Status ladder",
        (
            "The status ladder shows how hurt a persona is. You start Healthy, and wounds "
            "move you down it. Being Wounded costs you dice."
        ),
        ("micro set", "persona show"),
        defaults=[
            (
                "The ladder is Healthy, Bruised, Wounded (one die lost), Critical (two dice lost) "
                "and Out. Only Healthy and Wounded are the book's names."
            ),
            "You lose the smallest dice of your combat pool, but never the last one.",
            "A persona who is Out cannot roll. Nobody dies unless the GM says so.",
            (
                "If the GM changes the ladder and your status is no longer on it, you stay the "
                "same number of steps from the top. You are out only if you were before."
            ),
        ],
        settings=("status_ladder",),
        words=(
            "health, hp, hit points, death, dying, unconscious, knocked out, healthy, bruised, "
            "wounded, critical, out"
        ),
    ),
    Rule(
        "Grit",
        "Grit cancels wounds. Each point that you spend saves you one step down the status ladder.",
        ("micro grit",),
        rulings=[
            (
                "You choose how much to spend after seeing your wounds, and the next round waits "
                "for you. The GM can choose for you. Igor does not ask if Grit could not change "
                "your status."
            ),
            (
                "The book gives Grit to players, so a villain spends none. The GM can overrule "
                "the result."
            ),
        ],
        defaults=[
            "Plot healing restores all of your Grit.",
        ],
        words="out of grit",
    ),
    Rule(
        "First aid",
        (
            "First aid moves an injured persona one step up the status ladder. Make a Task "
            "Roll of Technical, plus Calling where it fits. The target is the number of sides "
            "on the highest die that caused the injury. You get one attempt."
        ),
        ("micro aid",),
        rulings=[
            (
                "The highest die is the one with the most sides among those that the patient "
                "failed to beat. Your roll must equal or beat that number."
            ),
            "A wound that Grit cancels completely leaves no injury.",
            "All the wounds from one round are one injury, with one attempt.",
            (
                "You treat the latest injury whose target your dice can reach. If there is none, "
                "you treat the latest whose target only the GM knows. Other injuries can still be "
                "treated later."
            ),
            (
                "A status that was set by hand leaves no injury to treat. Injuries are cleared at "
                "the best status, and an edit or import gives no second attempt."
            ),
        ],
    ),
    Rule(
        "Plot healing",
        (
            "The GM heals the personas when the story allows it, such as when they reach "
            "safety. It usually makes them Healthy again."
        ),
        ("micro heal",),
        rulings=[
            (
                "It makes every player's persona Healthy, unless the GM names one persona or a "
                "lower status."
            ),
            "It cancels wounds that are waiting for Grit, in any channel.",
            "If an edit or import restores status or Grit, everyone is told.",
        ],
        defaults=[
            "It also restores Grit.",
        ],
    ),
)

USAGE = (
    Usage(
        "micro grit",
        ["/micro grit amount:1"],
        words="reduce damage, cancel wounds, ignore damage, avoid a wound, shrug off, tough it out",
    ),
    Usage(
        "micro aid",
        ["/micro aid patient:Kessa"],
        words="medic, doctor, bandage, heal a friend, treat an injury, patch up, medkit",
    ),
    Usage(
        "micro heal",
        ["/micro heal"],
        words=(
            "rest, sleep, recover, get grit back, restore grit, heal the party, heal everyone, "
            "full health"
        ),
    ),
    Usage(
        "micro set",
        ["/micro set character:Kessa status:Wounded"],
        words="override, fudge, add more enemies, reinforcements, change enemy dice, change status",
    ),
)
