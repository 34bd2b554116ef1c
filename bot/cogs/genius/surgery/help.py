from bot.core.help import Rule, Usage

RULES = (
    Rule(
        name="Installing a wonder",
        text=(
            "The installer takes an hour and rolls Inspiration + Intelligence + Medicine + "
            "Laboratory Equipment, with Academics for a formulation. In a minute it is Wits and "
            "-2, in a turn Wits and -4. Operating on oneself is -5, or -2 with Automata; one's "
            "own beholden are +1; each wonder already in the body is -1.\n"
            "A failure leaves the wonder dead inside and gives the patient a fault. A dramatic "
            "failure kills them and orphans it. Installing is a level 7 transgression, or 5 if "
            "it is foolhardy."
        ),
        commands=["wonder install"],
        rulings=[
            "The -2 with Automata replaces the -5, and that patient is not conscious unless told.",
            "Beholden have no Inspiration, use their master's lab, and need their dots given.",
            "Every other wonder in the body counts, whether it works or not.",
            "Whoever orders it commits the transgression. A chance die is always foolhardy.",
            "Another player's character takes part once that player accepts. The patient confirms.",
            "Put into someone else, it moves to their sheet and still binds its maker's Mania.",
            "That Mania is freed when the wonder is orphaned, destroyed or taken off that sheet.",
            "Deleting the host frees it too.",
        ],
    ),
    Rule(
        name="Removing a wonder",
        text=(
            "A badly installed wonder comes out with the same roll. On a failure it stays, on an "
            "exceptional success it starts to work, and a dramatic failure kills as before."
        ),
        commands=["wonder extract"],
        rulings=[
            "Removing it is not a transgression, and the patient keeps the fault.",
            "A working wonder is removed by the same operation, and comes out on any success.",
        ],
    ),
    Rule(
        name="Recovery from surgery",
        text=(
            "The patient takes the wonder's rank in lethal damage, or 1 on an exceptional "
            "success, and twice that if conscious. Bashing fills the rest of the track."
        ),
        commands=["wonder install", "wonder extract"],
        rulings=[
            "It follows every operation but a dramatic failure. The bashing is not doubled.",
            "The full track calls for the usual Stamina roll, even after an anaesthetic.",
        ],
    ),
)

USAGE = (
    Usage(
        "wonder install",
        ["/wonder install wonder:Second Heart"],
        words="implant, surgery, graft, cybernetics, operation",
    ),
    Usage("wonder extract", ["/wonder extract wonder:Second Heart"], words="uninstall"),
)
