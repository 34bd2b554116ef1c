from bot.core.help import Rule, Usage

RULES = (
    Rule(
        name="Encumbrance",
        text=(
            "With this optional rule, carrying too much slows and weakens you. Add up the "
            "Sizes of what you carry.\n"
            "**Over your Size:** −2 Speed.\n"
            "**Over Size + Strength:** −4 Speed, and −1 to Physical Attributes.\n"
            "**Over Size + Strength + Stamina:** −6 Speed, and −2 to Physical Attributes.\n"
            "No Attribute falls below 1. Things that are worn to be used count half, and "
            "ordinary clothes not at all. Strong Back adds 2 to your Size for this."
        ),
        commands=["gear add", "gear wear", "gear list", "gear remove"],
        rulings=[
            (
                "Where the book's table and its text disagree, Igor follows the text. A load "
                "exactly at a limit is not over it."
            ),
            "Half Sizes are not rounded.",
            "An installed wonder, a formulation or an orphan weighs nothing.",
            (
                "The penalty to Attributes affects pools, Defense and initiative, but not Health "
                "or the roll to stay conscious. Speed loses only the amount listed, and stops at "
                "0."
            ),
            (
                "A capacitor that another player gives you is not carried until you pick it up "
                "with `/gear wear`."
            ),
            "A borrowed wonder counts toward the borrower's load.",
            "Igor announces any change in how encumbered you are.",
            (
                "Over twice Size + Strength + Stamina, your sheet says that you cannot move. Igor "
                "does not enforce that."
            ),
        ],
        settings=["encumbrance"],
        examples=["/gear list"],
        words=(
            "weight, carry, load, heavy, too much stuff, overloaded, burdened, carrying "
            "capacity, weighed down"
        ),
    ),
)

USAGE = (
    Usage(
        "gear add",
        ["/gear add name:Shotgun", "/gear add name:Toolbox size:2"],
        words=(
            "add an item, add a weapon, loot, trade items, give an item, buy an item, buy a gun, "
            "new gear, get a weapon, pick up an item, pick up a weapon, custom weapon, give a "
            "weapon to another player, starting equipment"
        ),
    ),
    Usage("gear set", ["/gear set name:Heavy pistol weapon:3L firearms 9again"]),
    Usage(
        "gear wear",
        ["/gear wear name:Heavy pistol how:left behind"],
        words=(
            "equip, unequip, put on, take off, stow, wear armor, equip armor, equip a weapon, "
            "wear a vest"
        ),
    ),
    Usage(
        "gear remove",
        ["/gear remove name:Heavy pistol"],
        words="drop an item, sell, throw away an item, lose an item",
    ),
    Usage(
        "gear list",
        ["/gear list"],
        words=(
            "inventory, items, equipment, backpack, belongings, bag, pockets, carrying, possessions"
        ),
    ),
)
