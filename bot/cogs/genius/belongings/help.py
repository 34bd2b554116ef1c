from bot.core.help import Rule

RULES = (
    Rule(
        name="Encumbrance",
        text=(
            "An optional rule. Carrying more than one's Size costs 2 Speed. More than Size + "
            "Strength costs 4, and a dot of each Physical Attribute. More than Size + Strength + "
            "Stamina costs 6, and two dots. No Attribute falls below 1. What is worn to be used "
            "counts half, ordinary clothes nothing, and Strong Back adds 2 to Size."
        ),
        commands=["gear add", "gear wear", "gear list", "gear remove"],
        rulings=[
            "The prose wins over a garbled table row. A load at a limit is in the lighter class.",
            "Halves are kept. A wonder in the body, a formulation or an orphan weighs nothing.",
            (
                "The lost dots reach pools, Defense and initiative, but not Health or the roll to "
                "stay conscious. Speed takes the total given, down to 0."
            ),
            "A capacitor from another player is not carried until its new owner says so.",
            "A borrowed wonder weighs on its borrower. Any change of class is announced.",
            "Beyond twice Size + Strength + Stamina the sheet says cannot move, as advice.",
        ],
        settings=["encumbrance"],
    ),
)
