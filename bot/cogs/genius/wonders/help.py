from bot.core.help import Rule, Usage
from rules.genius.traits import Axiom

RULES = (
    Rule(
        name="Wonders",
        text=(
            "A wonder is a device of mad science. It has a rank, a primary Axiom, any support "
            "Axioms, a Size and faults.\n"
            "Some wonders go into a body: they are internalized, grafted, or a formulation, "
            "which is only an idea. Automata that can fight have Prowess equal to their rank."
        ),
        commands=["wonder add", "wonder set", "wonder list", "wonder remove", "battle bring"],
        rulings=[
            (
                "A wonder that goes into a body does nothing until it is installed. Only the GM "
                "can put one in or take it out without surgery."
            ),
            "If you have several identical wonders, each binds Mania. An orphan binds none.",
            (
                "If binding Mania lowers your maximum below what you have, you lose the extra. "
                "Freeing it raises the maximum, but gives no points back."
            ),
            (
                "Everyone is told when you add a wonder, but not its faults. They are also told "
                "when it loses a fault or stops being an orphan. None of this is announced for a "
                "concealed wonder."
            ),
            "You can use a wonder without carrying it, since it may be a vehicle or fill a room.",
            (
                "Of a roll or an attack with a concealed wonder, the table sees only the dice and "
                "the damage."
            ),
            "Only you and the GM see a wonder's faults, unless you post your sheet.",
            "If an edit would bind more Mania than you have, Igor asks you to **Confirm**.",
        ],
        defaults=[
            "A wonder binds Mania equal to its rank, which lowers its maker's maximum.",
            "A wonder is Size 1 unless you give a Size.",
        ],
        settings=["bound_mania"],
        words=(
            "invention, gadget, device, machine, axiom, faults, bound mania, automaton, death "
            "ray, magic, spells, powers, wonder flaws, mad science, how do wonders work, wonder "
            "ranks, how many wonders can i have"
        ),
        names=[*Axiom],
    ),
    Rule(
        name="What a wonder does",
        text=(
            "Give a wonder its effects once, and Igor applies them each time it is used.\n"
            "With a **pool**, using it is a roll, and a failure does nothing but cost. "
            "**Against** is what resists: the target rolls it, and you need more successes, or "
            "with a minus sign it comes off your pool.\n"
            "What lasts becomes a condition, until its time is up or the wonder is switched off."
        ),
        commands=["wonder effect", "wonder use"],
        rulings=[
            "In a battle, using a wonder takes your action. Nobody resists their own wonder.",
            (
                "One roll serves for several targets. Each rolls their own resistance, and if it "
                "comes off the pool, the highest does. A tie fails."
            ),
            (
                "What only helps lands on another player's character at once, and they can "
                "refuse it, though its cost stays spent. Outside a battle, anything else waits "
                "for them or the GM to accept."
            ),
            "A wonder's condition also ends if the wonder is broken, orphaned or removed.",
            "Of the GM's characters, players see the outcome, and no trait or pool.",
            "Whoever used a wonder pays for any healing that it goes on doing.",
            "Using a wonder on someone again replaces its condition.",
        ],
        defaults=[
            (
                "The designer's starting points are Igor's own, but for the scanners' pools. Type "
                "your book's figures over them."
            ),
        ],
        examples=["/wonder effect wonder:Raygun does:stunned pool:dex+science against:-defense"],
        words=(
            "healing ray, mind control, jetpack, force field, shrink ray, serum, scanner, "
            "teleporter, wonder boosts strength, wonder heals, invisibility, flight, freeze ray, "
            "stun ray, wonder powers, wonder gives armor, wonder gives a bonus, illusion, "
            "shapeshift, mutation, time travel, transform"
        ),
    ),
    Rule(
        name="Other people's wonders",
        text=(
            "Using someone else's wonder costs one die for each of its ranks. There is no "
            "penalty for the maker's own beholden, or for a genius who has at least the "
            "maker's Inspiration and the wonder's Axioms. Another genius's beholden have the "
            "same penalty as that genius.\n"
            "A mortal also causes a Havoc check each turn, but other creatures do not. The "
            "Universalist Merit removes the penalty."
        ),
        commands=["wonder lend", "wonder return", "wonder use"],
        rulings=[
            (
                "To avoid the penalty, you need each Axiom at the level that the wonder needs. "
                "For the primary Axiom, that is the wonder's rank."
            ),
            (
                "Universalist covers a list of Axioms, or all of them. It applies if it covers "
                "the wonder's primary Axiom."
            ),
            "A sheet's kind says whose hands these are. A beholden's master is whoever lent it.",
            "A lent wonder stays on the lender's sheet, and still binds their Mania.",
            "The borrower carries it. The lender cannot use it, and gets it back as it was.",
            (
                "A loan ends if the wonder is orphaned, destroyed, taken off the sheet or changed "
                "to go into a body, or if either character is deleted."
            ),
            "A borrower sees only its weapon, armor, Core Modifier, cost and penalty.",
            (
                "Lending a concealed wonder pings nobody. A player is not told which hidden NPC "
                "lent them a wonder, or gave them a capacitor or Mania."
            ),
        ],
        defaults=[
            "If the maker's Inspiration is not known, it counts as the wonder's rank.",
        ],
        words="stolen wonder, enemy's wonder, unfamiliar",
    ),
    Rule(
        name="Damaged wonders",
        text=(
            "Damage beyond a wonder's Durability comes off its Structure. With more Structure "
            "lost than its Durability, it is at −1.\n"
            "**Repair**, on its card, is an extended Intelligence + Crafts roll. Each success "
            "restores a point of Structure."
        ),
        commands=["damage", "wonder list", "wonder set"],
        rulings=[
            "At 0 Structure a wonder is broken. It does nothing, and still binds Mania.",
            "Each press of **Repair** is one roll, which counts at once. A battle is too short.",
            "Identical wonders share their Structure.",
        ],
        defaults=["Any damage breaks a Fragile wonder."],
        examples=["/damage amount:3 item:Raygun"],
        words=(
            "repair, broken, mend, smash, damage a wonder, repair a wonder, fix a wonder, wonder "
            "got shot, broken wonder, wonder health, structure"
        ),
    ),
    Rule(
        name="An automaton's sheet",
        text=(
            "**Give it a sheet**, on the card of a wonder of Automata, makes it a character. It "
            "then rolls, fights and is hurt as itself."
        ),
        commands=["wonder list", "character set"],
        rulings=[
            "Its maker's player plays it, and sets its traits. It is not one of the party.",
            "It passes to the GM when its wonder is orphaned or leaves its maker's sheet.",
            "When it dies, its wonder is broken. A full repair brings it back, unhurt.",
            "If you delete its sheet, the wonder stays.",
        ],
        words=(
            "robot butler, companion, pet, robot, drone, golem, android, clockwork, play my "
            "robot, robot stats, robot sheet"
        ),
    ),
    Rule(
        name="Havoc",
        text=(
            "Havoc is what can go wrong when a mortal handles a wonder. Roll its maker's "
            "Inspiration minus its rank.\n"
            "**Modifiers:** −1 for rough handling, +1 for incidental contact, −3 for "
            "scientific analysis, and + Laboratory Equipment in its own laboratory.\n"
            "**Exceptional success:** no harm.\n"
            "**Success:** it gains a fault.\n"
            "**Failure:** it runs amok as an orphan for the scene. Mania equal to its rank "
            "shuts it down.\n"
            "**Dramatic failure:** roll its rank. On a success it is an orphan for good, and "
            "otherwise it is destroyed."
        ),
        commands=["wonder havoc", "wonder use"],
        rulings=[
            "Wound penalties do not apply to the roll.",
            "A wonder inside a body is safe from Havoc.",
            "Several geniuses can pay the Mania to shut a wonder down, over several turns.",
            (
                "If you have several identical wonders, only one is lost or runs amok, but a new "
                "fault applies to them all."
            ),
        ],
        words=(
            "malfunction, mortals, amok, break a wonder, normal person, mundane, ordinary "
            "people, touch a wonder, haywire, cop, civilian, bystander, mortal picks up a wonder"
        ),
    ),
    Rule(
        name="Orphans",
        text=(
            "An orphan is a wonder that has broken free of its maker.\n"
            "One inside a body rolls its rank each turn to dig out. A failure deals 1 "
            "bashing. On a success it rips free, for ten dice of lethal damage, plus its Size "
            "if it was grafted. An orphaned formulation instead subtracts its rank from rolls "
            "with a Mental Attribute.\n"
            "When a genius dies, wonders in their body dig out, and formulations die. Each of "
            "their other wonders rolls its rank: on a success it is an orphan, and otherwise "
            "it is destroyed."
        ),
        commands=["wonder orphan"],
        rulings=[
            "Dice of damage are rolled as a pool, and each success deals one damage.",
            (
                "In a battle, Igor rolls for a digging orphan at the start of each turn. Outside "
                "one, use `/wonder orphan` for each turn."
            ),
            "When their maker dies, identical wonders make one roll for all of them.",
            (
                "A maker's death also affects their wonders on other sheets, even if the maker "
                "was renamed."
            ),
            (
                "Igor links a wonder to its maker's sheet when you add it. If the maker has no "
                "sheet, only their name is kept."
            ),
        ],
        words="rogue wonder, feral, rebel, escaped wonder, runaway, wonders when i die, maker dies",
    ),
)

USAGE = (
    Usage(
        "wonder add",
        ["/wonder add name:Jetpack axiom:skafoi rank:2 size:2"],
        words="existing wonder, starting wonders",
    ),
    Usage(
        "wonder set",
        ["/wonder set wonder:Raygun faults:Hums near cats"],
        words="edit a wonder, fix a fault, upgrade a wonder, maintenance",
    ),
    Usage(
        "wonder effect",
        ["/wonder effect wonder:Raygun does:heal successes pool:int+medicine"],
        words="what my wonder does, give a wonder a power",
    ),
    Usage(
        "wonder list",
        ["/wonder list", "/wonder list wonder:Raygun"],
        words="my wonders, show my wonders, wonder details",
    ),
    Usage(
        "wonder remove",
        ["/wonder remove wonder:Raygun"],
        words=(
            "dismantle, scrap, destroy a wonder, take a wonder apart, disassemble, free bound mania"
        ),
    ),
    Usage(
        "wonder lend",
        ["/wonder lend wonder:Raygun to:Tobias"],
        words=(
            "loan, borrow, give a wonder, borrow a wonder, give a wonder to a friend, share a "
            "wonder"
        ),
    ),
    Usage("wonder return", ["/wonder return wonder:Aether Goggles"]),
    Usage(
        "wonder use",
        ["/wonder use wonder:Raygun pool:dex+firearms"],
        words="activate, use a wonder on someone, fire a wonder, zap, trigger, fire a raygun",
    ),
    Usage("wonder havoc", ["/wonder havoc wonder:Raygun handling:rough"]),
    Usage("wonder orphan", ["/wonder orphan wonder:Raygun"]),
)
