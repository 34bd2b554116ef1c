"""The rules of Micronauts that Igor plays, in our own words."""

from bot.help.rule import Rule

RULES: tuple[Rule, ...] = (
    Rule(
        "Traits and species dice",
        "A trait is a handful of dice of mixed sizes, such as `D12 + D8`, and a pool is several "
        "traits put together. A species die has a small `d`, and goes into a pool once however "
        "many of its traits carry it. Add a trait that battles do not use by typing it like "
        "`other stealth D8`.",
        ("persona create", "persona set", "persona import", "persona show"),
        rulings=(
            (
                "A persona declares its species dice once. In a trait, a small `d` with no count "
                "is a species die if it matches one. Other dice are ordinary in either case."
            ),
            (
                "A trait that has a capital `D` beside a lone small `d` that matches no species "
                "die is refused, since it could mean either."
            ),
            "When a species die is changed, the traits that carried it carry the new one.",
        ),
    ),
    Rule(
        "Task Roll",
        "Throw the pool. The highest face is the result.",
        ("micro task",),
        rulings=("With a target, a result that reaches it succeeds.",),
    ),
    Rule(
        "Pool Roll",
        "A lead pool is thrown against an opposing pool, and tries to remove its dice. The "
        "book's section on how was not available, so the whole method is Igor's.",
        ("micro contest",),
        defaults=(
            (
                "Opposing dice are taken from the highest face down, the larger die first on a "
                "tie. Each is removed by the lead die with the fewest pips left that covers its "
                "face, the smaller die on a tie, which loses that many pips. Lead dice with pips "
                "left survive."
            ),
            (
                "So 9, 5, 2 against 6, 4, 3, 3 leaves one 3: the 9 removes the 6 and a 3, and the "
                "5 removes the 4."
            ),
            (
                "With `pool_roll` set to `single`, a lead die removes one die at most. Igor starts "
                "with `spread` because under `single` an unaided hero cannot wound a duellist with "
                "one die more, and the book has such opponents beaten in time."
            ),
        ),
        settings=("pool_roll",),
    ),
    Rule(
        "Boosts",
        "Where a table uses boosts, a player can combine only their own dice into one.",
        ("micro contest", "micro round"),
        defaults=(
            (
                "Boosts are off. When they are on, each die that remains after a Pool Roll, "
                "highest first, falls to the cheapest two lead dice of one persona whose leftover "
                "pips cover it together. Both are used up."
            ),
            "Under `single`, only dice that have removed nothing can boost.",
        ),
        settings=("boosts",),
    ),
    Rule(
        "Combat pool",
        "Melee rolls Strength and Duel; shooting rolls Precision and Blast, or Duel in place of "
        "Blast one-on-one. Add Agility on the ground, Fly in the air or Pilot in space. Weapon "
        "joins Strength if it is a melee weapon, and Blast if it is a blast weapon. Fate and "
        "Calling can be added where they fit.",
        ("micro join", "micro set"),
        rulings=(
            (
                "A persona starts on the ground, in the stance that suits their weapon. Their "
                "choice stands until they change it."
            ),
            (
                "Precision + Duel is offered in duels only. It has neither Strength nor Blast, so "
                "it never adds Weapon."
            ),
            "The GM allows Fate and Calling for each fight, and each player chooses to add them.",
        ),
    ),
    Rule(
        "Basic battle",
        "Against extras, each foe is one die. All the players' dice make one lead pool, and "
        "removing every foe wins. Any foes left are thrown again as the wound pool, and are all "
        "that the players face in the next round.",
        ("micro battle", "micro join", "micro round", "micro leave", "micro show"),
        rulings=(
            "The extras win when everyone in the battle is at the foot of the ladder.",
            "A persona is in one fight at a time, and may join or leave a battle between rounds.",
            "The GM's own personas stay out of basic battles, whose dice are all in the open.",
        ),
    ),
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
        "Duel",
        "Two personas, never extras, make a Pool Roll that the player leads. If opposing dice "
        "remain, they are thrown again to wound the hero. If none do, the hero's surviving dice "
        "are thrown to wound the opponent. Both pools then refill, less what injuries cost.",
        ("micro duel", "micro round", "micro end"),
        rulings=(
            "A hero who clears the pool with no die surviving wounds nobody.",
            "A duel ends when a duellist reaches the foot of the ladder.",
            (
                "Duels can run beside a basic battle, and one Round rolls them all. A persona who "
                "is called to a duel steps out of the battle."
            ),
            (
                "Players see a villain's name and status. The villain's traits, dice, threat and "
                "forecast are for the GM, as is the first aid target of a wound from those dice."
            ),
        ),
    ),
    Rule(
        "Interference",
        "Other players can add their Strength and Duel, or their Blast and Precision, to a "
        "duellist's pool, unless duelling immunity has been asserted.",
        ("micro interfere", "micro immunity", "micro leave"),
        rulings=(
            "It lasts for one round and may help either side. The added dice can go on to wound.",
            (
                "Someone who interferes from a basic battle neither attacks nor protects there "
                "that round, but still meets its wound pool."
            ),
            (
                "A duellist's owner or the GM asserts immunity, which also cancels interference "
                "already declared. Only the GM lifts it."
            ),
        ),
    ),
    Rule(
        "Protectors",
        "A protector fights with only two dice, their highest, and lends their Duel and Armour "
        "to the persona whom they guard.",
        ("micro protect",),
        rulings=(
            (
                "The two are the largest by size, and the lent dice join the ward's roll against "
                "wounds. The protector still meets the wound pool too."
            ),
            (
                "A persona protects one other and has one protector at most, both in the basic "
                "battle. Protection lapses while either is Out."
            ),
        ),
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
            "Each round's wounds are one injury with one attempt. The latest is treated first.",
            "Igor keeps the attempt if the medic's dice cannot reach a target that is known.",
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
    Rule(
        "Threat",
        "A code such as `T6 (10-6)` gives a pool's basic threat, then its challenge. Players "
        "with more basic threat should win if their challenge is no lower; if it is lower, the "
        "fight can go either way. An opponent with more basic threat takes time to beat if its "
        "challenge is lower, and is very hard to beat if it is higher.",
        ("micro threat", "micro forecast"),
        rulings=(
            (
                "The forecast is Igor's own addition. It plays these rules many times, with "
                "tactics unchanged and Grit spent as soon as it helps."
            ),
        ),
        defaults=(
            (
                "The book's formula was not available. Igor counts the dice, then gives the "
                "largest die and the mean size rounded up: `D10 + 3D6 + 2D4` is `T6 (10-6)`."
            ),
            "Challenges compare by their means, then by their largest dice.",
            "Equal basic threat gets no verdict, nor does a larger pool of equal challenge.",
        ),
    ),
    Rule(
        "The One Rule",
        "Whatever makes the best drama comes before any other rule.",
        ("micro set", "micro end"),
        rulings=(
            (
                "The GM can set a status, Grit, the enemy pool or the bonus dice allowed, and can "
                "end any fight. The history records it."
            ),
        ),
    ),
)

GM_GUIDE: tuple[str, ...] = (
    "Start with `/campaign create`, and choose the system Micronauts.",
    "Have the players make personas. What you make with `/persona create` is hidden from them.",
    "Size up a fight with `/micro forecast enemies:12d6`, then start it with `/micro battle`.",
    "When the players have joined, press **Round**. Igor asks the wounded about their Grit.",
    "Bring on a villain with `/micro duel`. Only you see the villain's dice.",
    "Overrule anything with `/micro set`, and use `/micro heal` when they reach safety.",
)

PLAYER_GUIDE: tuple[str, ...] = (
    "Make a persona with `/persona create`, or bring a file with `/persona import`.",
    "Try something with `/micro task agility+duel`. Your highest die is the result.",
    "In a battle, press **Join**. The board's menus change your stance, terrain and bonus dice.",
    "When you are wounded, choose from your **Grit** menu. Each point saves a step.",
    "Help a friend with `/micro protect`, `/micro interfere` or, afterwards, `/micro aid`.",
)
