from bot.core.help import Rule

RULES = (
    Rule(
        name="Making a genius",
        text=(
            "Attributes have a free dot each, then 5, 4 and 3 across Mental, Physical and Social "
            "in any order, and one more Mental dot. Skills get 11, 7 and 4, with three "
            "specialties. Merits get 7. A fifth dot costs two. Inspiration is 1 and Obligation 7. "
            "Three Axioms are favored: the catalyst's, one of the foundation's and a free one. "
            "Three dots go in those. Any other Axiom cannot pass Inspiration."
        ),
        commands=["character create", "character check"],
        rulings=[
            (
                "The check is advice, and never refuses a sheet. It leaves out what `/xp spend` "
                "has bought. It also notes unmet prerequisites, and a wonder of your own that "
                "your Axioms could not have built."
            ),
            "Sources differ on the Artificers, so Automata, Prostasia or Katastrofi will do.",
        ],
        defaults=[
            "Each dot of a group's Number, Prowess and Ability counts as a Merit dot.",
            "Inspiration above 1 is noted for the GM, and not priced.",
        ],
    ),
    Rule(
        name="Merits",
        text=(
            "Giant adds 1 to Size, and Small-Framed takes 1. Fast Reflexes adds its dots to "
            "initiative, and Fleet of Foot to Speed. Iron Stamina lessens wound penalties by its "
            "dots. With Quick Healer a wound heals in 8 minutes, 1 day or 4 days. The sheet marks "
            "each Merit that Igor applies; the others are left to the table."
        ),
        commands=["character set", "character show"],
        rulings=[
            (
                "A Giant's Size is at least 6, and a Small-Framed character's at most 4, so a "
                "sheet that already allows for the Merit gains nothing twice."
            ),
            "Dots beyond the most that a Merit can have add nothing.",
            (
                "When Health shrinks under wounds, those that no longer fit are dealt again by "
                "the track's rules, after a **Confirm**."
            ),
        ],
    ),
    Rule(
        name="Life span",
        text="A genius lives as long as anyone, and 20 years more for each dot of Exelixi.",
        commands=["character show"],
    ),
)
