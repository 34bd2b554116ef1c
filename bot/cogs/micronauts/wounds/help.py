from bot.core.help import Rule, Usage

RULES = (
    Rule(
        "Wounds",
        "Each persona meets the whole wound pool with their own Endurance and Armour. Every die "
        "that they fail to beat is a step down the status ladder.",
        ("micro round",),
        defaults=(
            (
                "Resisting is a Pool Roll that Endurance-Armour leads. The wound pool is thrown "
                "once, so everyone meets the same faces."
            ),
        ),
        settings=("pool_roll",),
        words="damage, hurt, armor, armour, soak",
    ),
    Rule(
        "Status ladder",
        "Personas start Healthy and move down a ladder as they are hurt. Being Wounded costs dice.",
        ("micro set", "persona show"),
        defaults=(
            (
                "The ladder is Healthy, Bruised, Wounded (one die lost), Critical (two) and Out. "
                "Only Healthy and Wounded are the book's names."
            ),
            "The dice lost are the smallest of the combat pool, but never its last one.",
            "A persona who is Out rolls nothing. Nobody dies unless the GM says so.",
            (
                "If the ladder is changed, a persona whose status has left it keeps their number "
                "of steps from the top, and is out only if they were before."
            ),
        ),
        settings=("status_ladder",),
        words="health, hp, hit points, death, dying, unconscious, knocked out",
    ),
    Rule(
        "Grit",
        "A player can cancel steps down the ladder with Grit, at a point for each step.",
        ("micro grit",),
        rulings=(
            (
                "The owner chooses after seeing the wounds, and the next round waits. The GM can "
                "choose for them. Igor does not ask when Grit could not change the status."
            ),
            "The book gives this to players, so a villain spends none. The GM can overrule.",
        ),
        defaults=("Plot healing brings Grit back to the sheet's value.",),
    ),
    Rule(
        "First aid",
        "An injury is rated by the sides of the highest die that dealt it. One Task Roll of "
        "Technical, with Calling where that fits, is allowed against that number, and success "
        "lifts the patient one status.",
        ("micro aid",),
        rulings=(
            (
                "The die is the largest by size that got through, and the roll must reach it. A "
                "wound that Grit cancels wholly leaves no injury."
            ),
            "Each round's wounds are one injury with one attempt.",
            (
                "A medic treats the latest injury that their dice can reach, or else the latest "
                "whose target only the GM knows. The other injuries keep their attempts."
            ),
        ),
    ),
    Rule(
        "Plot healing",
        "The GM declares healing when the story allows it, as on reaching safety. It usually "
        "makes personas Healthy again.",
        ("micro heal",),
        rulings=("It covers every player's persona, unless the GM names one or a lesser status.",),
        defaults=("It restores Grit too.",),
    ),
)

USAGE = (
    Usage("micro grit", ["/micro grit amount:1"]),
    Usage("micro aid", ["/micro aid patient:Kessa"], words="medic, doctor, bandage, heal a friend"),
    Usage("micro heal", ["/micro heal"], words="rest, sleep, recover"),
    Usage(
        "micro set",
        ["/micro set character:Kessa status:Wounded"],
        words="override, fudge, add more enemies, reinforcements",
    ),
)
