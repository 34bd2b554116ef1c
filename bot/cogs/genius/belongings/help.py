from bot.core.help import Rule, Usage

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
            (
                "Where the book's table and its text disagree, Igor follows the text. A load "
                "exactly at a limit is in the lighter class."
            ),
            (
                "Half Sizes are not rounded. A wonder in the body, a formulation or an orphan "
                "weighs nothing."
            ),
            (
                "The lost dots apply to pools, Defense and initiative, but not Health or the roll "
                "to stay conscious. Speed takes the total given, down to 0."
            ),
            "A capacitor from another player is not carried until its new owner says so.",
            "A borrowed wonder weighs on its borrower. Any change of class is announced.",
            "Beyond twice Size + Strength + Stamina the sheet says cannot move, as advice.",
        ],
        settings=["encumbrance"],
        examples=["/gear list"],
        words="weight, carry, load, heavy",
    ),
)

USAGE = (
    Usage(
        "gear add",
        ["/gear add name:Shotgun", "/gear add name:Toolbox size:2"],
        words="add an item, add a weapon, pick up, loot",
    ),
    Usage("gear set", ["/gear set name:Heavy pistol weapon:3L firearms 9again"]),
    Usage(
        "gear wear",
        ["/gear wear name:Heavy pistol how:left behind"],
        words="equip, unequip, put on, take off, stow",
    ),
    Usage("gear remove", ["/gear remove name:Heavy pistol"], words="drop an item, sell"),
    Usage("gear list", ["/gear list"], words="inventory, items, equipment, backpack, belongings"),
)
