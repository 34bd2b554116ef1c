from bot.core.help import Rule, Usage
from rules.genius.character.traits import Axiom

RULES = (
    Rule(
        name="Wonders",
        text=(
            "A wonder has a rank, a primary Axiom, perhaps support Axioms, a Size and faults. It "
            "is ordinary, or it goes into a body: internalized, grafted, or a formulation, which "
            "is only an idea. Automata that can fight have Prowess equal to their rank."
        ),
        commands=["wonder add", "wonder set", "wonder list", "wonder remove", "battle bring"],
        rulings=[
            "A wonder that goes into a body does nothing until it is installed.",
            "Each of several identical wonders binds its own Mania. An orphan binds none.",
            "Binding takes away any Mania that no longer fits. Freeing it gives none back.",
            "Adding a wonder is announced without its faults, and a concealed one not at all.",
            "Losing a fault or an orphan is announced too, unless the wonder is concealed.",
            "A wonder need not be carried to be used: it may be a vehicle, or fill a room.",
            "Only the GM puts one into a body or takes it out without surgery, by any edit.",
        ],
        defaults=[
            "A wonder binds Mania equal to its rank, which lowers its maker's maximum.",
            "A wonder is Size 1 unless it says otherwise.",
        ],
        settings=["bound_mania"],
        words=(
            "invention, gadget, device, machine, robot, axiom, faults, bound mania, automaton, "
            "death ray"
        ),
        names=[*Axiom],
    ),
    Rule(
        name="Other people's wonders",
        text=(
            "A maker's own beholden use a wonder freely. So does a genius who matches the maker's "
            "Inspiration and the wonder's Axioms. Any other genius loses a die a rank, and their "
            "beholden fare as they do. Mortals and other creatures lose a die a rank too, and a "
            "mortal sets off Havoc every turn. Universalist lifts the penalty."
        ),
        commands=["wonder lend", "wonder return", "wonder use"],
        rulings=[
            "To match is to have each Axiom at the level needed: the primary one at the rank.",
            "Universalist lists Axioms, or all, and counts where it covers the primary one.",
            "A character with Inspiration 0 is a mortal, unless said to be a creature.",
            "A lent wonder stays on the lender's sheet and binds their Mania.",
            "The borrower carries it. Its owner cannot use it, and gets it back as it was.",
            "A loan ends if the wonder is orphaned, destroyed or remade to go into a body.",
            "It also ends if the wonder leaves the sheet, or either character is deleted.",
        ],
        defaults=["A maker whose Inspiration is not given has as much as the wonder's rank."],
    ),
    Rule(
        name="Havoc",
        text=(
            "When a mortal handles a wonder, roll its maker's Inspiration less its rank: -1 if "
            "rough, +1 if incidental, -3 under scientific analysis, and plus Laboratory Equipment "
            "in its own laboratory. An exceptional success does no harm, and a success adds a "
            "fault. On a failure it is a violent orphan for the scene, unless Mania equal to its "
            "rank shuts it down. On a dramatic failure it rolls its rank: a success orphans it "
            "for good, and otherwise it is destroyed."
        ),
        commands=["wonder havoc", "wonder use"],
        rulings=[
            "Wounds do not count against it, and it cannot reach a wonder inside a body.",
            "The Mania to shut a wonder down can be paid over several turns, by several geniuses.",
            "Of several identical wonders, one is lost or runs amok. A fault goes to them all.",
        ],
        words="malfunction, mortals, amok, break a wonder",
    ),
    Rule(
        name="Orphans",
        text=(
            "An orphan inside a body rolls its rank each turn. A failure does 1 bashing; a "
            "success rips it free for ten dice of lethal, plus its Size if it was grafted. An "
            "orphaned formulation instead takes its rank from Mental Attribute rolls.\n"
            "When a genius dies, wonders in the body dig out and formulations die. Each of their "
            "other wonders rolls its rank, to survive as an orphan or be destroyed."
        ),
        commands=["wonder orphan"],
        rulings=[
            "Dice of damage are a pool, with one damage a success.",
            "It digs by itself as each turn of a battle begins, and on command outside one.",
            "At a death, identical wonders roll once together.",
            (
                "A maker's death also affects their wonders on other sheets, even after a change "
                "of name."
            ),
            (
                "Igor links a wonder to its maker when you add it. A maker with no sheet is only "
                "a name."
            ),
        ],
    ),
)

USAGE = (
    Usage("wonder add", ["/wonder add name:Jetpack axiom:skafoi rank:2 size:2"]),
    Usage(
        "wonder set",
        ["/wonder set wonder:Raygun faults:Hums near cats"],
        words="edit a wonder, repair, fix a fault",
    ),
    Usage("wonder list", ["/wonder list", "/wonder list wonder:Raygun"], words="my wonders"),
    Usage("wonder remove", ["/wonder remove wonder:Raygun"], words="dismantle"),
    Usage("wonder lend", ["/wonder lend wonder:Raygun to:Tobias"], words="loan, borrow"),
    Usage("wonder return", ["/wonder return wonder:Aether Goggles"]),
    Usage("wonder use", ["/wonder use wonder:Raygun pool:dex+firearms"], words="activate, reload"),
    Usage("wonder havoc", ["/wonder havoc wonder:Raygun handling:rough"]),
    Usage("wonder orphan", ["/wonder orphan wonder:Raygun"]),
)
