from bot.core.help import Rule, Usage

RULES = (
    Rule(
        name="Installing a wonder",
        text=(
            "Putting a wonder into a body takes an hour of surgery. The installer rolls "
            "Inspiration + Intelligence + Medicine + Laboratory Equipment, with Academics in "
            "place of Medicine for a formulation.\n"
            "**In a hurry:** use Wits in place of Intelligence, at −2 for a minute or −4 for "
            "a turn.\n"
            "**Modifiers:** −5 on yourself, or −2 if you have Automata; +1 if your own "
            "beholden operate; −1 for each wonder already in the body.\n"
            "**Failure:** the wonder is inside but does not work, and the patient gains a "
            "fault.\n"
            "**Dramatic failure:** the patient dies, and the wonder is orphaned.\n"
            "Installing is a level 7 transgression, or level 5 if it is foolhardy."
        ),
        commands=["wonder install"],
        rulings=[
            (
                "If you operate on yourself with Automata, the −2 replaces the −5. You then count "
                "as unconscious, unless you give `conscious`."
            ),
            (
                "Beholden who operate have no Inspiration, and use their master's laboratory. "
                "Give their dots with `attribute` and `skill`."
            ),
            "The −1 applies for every other wonder in the body, whether it works or not.",
            (
                "Whoever orders the operation commits the transgression. With a chance die, it is "
                "always foolhardy."
            ),
            (
                "Another player must accept before their character operates or is operated on. "
                "The patient confirms the operation. The GM answers for an NPC, whose pool and "
                "Health no player sees."
            ),
            "An operation of one turn takes the installer's action in a battle.",
            (
                "A wonder that you install in someone else moves to their sheet, but still binds "
                "its maker's Mania. That Mania is freed if the wonder is orphaned, destroyed or "
                "taken off the sheet, or the patient's character is deleted."
            ),
        ],
    ),
    Rule(
        name="Removing a wonder",
        text=(
            "A badly installed wonder can be removed, with the same roll as installing it.\n"
            "**Exceptional success:** it starts to work instead.\n"
            "**Failure:** it stays inside.\n"
            "**Dramatic failure:** the patient dies, and the wonder is orphaned."
        ),
        commands=["wonder extract"],
        rulings=[
            (
                "Removing a wonder is not a transgression. The patient keeps the fault from the "
                "failed installation."
            ),
            "A working wonder is removed with the same roll, and comes out on any success.",
            "An implant that binds another genius's Mania goes back to them when it comes out.",
        ],
    ),
    Rule(
        name="Recovery from surgery",
        text=(
            "Surgery deals the wonder's rank in lethal damage, or only 1 on an exceptional "
            "success. That is doubled if the patient is conscious. The rest of their Health "
            "boxes then fill with bashing."
        ),
        commands=["wonder install", "wonder extract"],
        rulings=[
            (
                "This damage follows every operation except a dramatic failure. The bashing is "
                "never doubled."
            ),
            (
                "With every box full, the patient rolls Stamina to stay conscious as usual, even "
                "after an anaesthetic."
            ),
        ],
    ),
)

USAGE = (
    Usage(
        "wonder install",
        ["/wonder install wonder:Second Heart"],
        words=(
            "implant, surgery, graft, cybernetics, operation, bionic, prosthetic, augment, "
            "cyborg, transplant"
        ),
    ),
    Usage(
        "wonder extract",
        ["/wonder extract wonder:Second Heart"],
        words="uninstall, take out an implant, remove an implant",
    ),
)
