from bot.core.help import Rule
from rules.genius.arms.armor import ARMORS
from rules.genius.arms.weapons import WEAPONS

RULES = (
    Rule(
        name="Attacks",
        text=(
            "To attack, roll your pool plus the weapon's dice, minus the target's Defense and "
            "armor. Each success deals one damage.\n"
            "**Unarmed:** Strength + Brawl\n"
            "**Melee:** Strength + Weaponry\n"
            "**Thrown:** Dexterity + Athletics\n"
            "**Shooting:** Dexterity + Firearms\n"
            "Defense counts against a shot only within two yards. It drops by 1 after each "
            "attack that it is used against in a turn. An attack on a helpless target is not "
            "rolled: the damage is the pool minus armor."
        ),
        commands=["battle attack"],
        rulings=[
            (
                "If you give no pool or weapon, you use your last weapon, your only weapon, or "
                "your fists, in that order."
            ),
            "A pool with Brawl and no weapon deals bashing damage.",
            "You can attack out of turn, and the card says that you did.",
            "A `modifier` is shown on the card like any number that you type in a pool.",
            (
                "When several foes of one group attack together, they roll one after another, so "
                "Defense drops between them. They stop when the target is down."
            ),
            (
                "An attack on a group of foes hits one of them, and extra damage does not carry "
                "over to the next. Anyone without a sheet is down when all their Health boxes are "
                "full."
            ),
            "For vulnerabilities, the weapon's name is the source of the damage.",
            (
                "Any other pool with no weapon deals lethal, unless you give `kind` or dice such "
                "as `+2B`. It is ranged with Firearms or `ranged:true`."
            ),
            (
                "An attack or a wonder takes your action, so you cannot dodge after it. A second "
                "attack is rolled, with a note."
            ),
        ],
        defaults=[
            (
                "Someone without a sheet rolls their attack dice plus their weapon's. Their "
                "Strength and Stamina are half their attack dice, rounded up, and their Size is "
                "5."
            ),
        ],
        words=(
            "defense, defence, melee, unarmed, brawl, martial arts, how damage is calculated, "
            "throwing, coup de grace, killing blow, second attack, multiattack"
        ),
    ),
    Rule(
        name="Special attacks, range and cover",
        text=(
            "How you attack, and from where, adds or removes dice.\n"
            "**All-out attack:** +2, but no Defense this turn\n"
            "**Charge:** no Defense this turn\n"
            "**Short, medium or long burst:** +1, +2 or +3. With several targets, roll for "
            "each, at −1 per target\n"
            "**A body part:** −1 to −5\n"
            "**Medium or long range:** −2 or −4\n"
            "**Cover:** −1 to −3\n"
            "A hit to the head that deals the target's Size or more knocks them out, unless "
            "they succeed on a Stamina roll. They are out for a turn per point of damage."
        ),
        commands=["battle attack"],
        rulings=[
            "You cannot attack all-out or charge if you have already used your Defense this turn.",
            "Willpower or Mania spent on a burst adds to each of its rolls.",
            "A knockout weapon, such as a sap, does not have to be aimed at the head.",
            "The GM decides any other effect of hitting a body part.",
            (
                "From the board, a burst can have six targets, and 20 of a group can attack "
                "together. An all-out attack needs Brawl or Weaponry."
            ),
        ],
        examples=[
            "/battle attack target:Thug weapon:unarmed move:all-out",
            "/battle attack target:Thug weapon:Heavy pistol at:head cover:partly",
        ],
        words=(
            "autofire, burst, headshot, called shot, all-out, charge, distance, full auto, take "
            "cover, spray, long range, behind a wall, barricade, head, leg, arm, body part, "
            "point blank, three round burst, several targets, scope, far away"
        ),
    ),
    Rule(
        name="Weapons and armor",
        text=(
            "A weapon adds dice to an attack, and armor takes dice away. If you lack the "
            "Strength for a weapon, you are at −1. A melee weapon needs Strength equal to its "
            "Size.\n"
            "Armor has two ratings, such as 1/2. The second, ballistic, applies against "
            "Firearms, and the first against everything else. Bulletproof armor turns a "
            "shot's lethal damage into bashing.\n"
            "Piercing ignores that many points of armor. If it is more than bulletproof "
            "armor's ballistic rating, the damage stays lethal."
        ),
        commands=["gear add", "gear set", "gear wear"],
        rulings=[
            (
                "You can use a weapon while you carry it. Armor protects you while it is worn, or "
                "installed in your body."
            ),
            "While you carry a spear, you have +1 Defense against any attack with Brawl.",
            "A wonder is your weapon or armor only while it works and is not lent out.",
        ],
        defaults=[
            (
                "Armor does not stack. Your best general and best ballistic ratings apply, along "
                "with every penalty to Defense and Speed."
            ),
            "The Strength listed for armor has no effect.",
            "The shotgun's 9-again, and the Sizes of the book's armor, are Igor's figures.",
        ],
        examples=[
            "/gear add name:Shotgun",
            "/gear add name:Kevlar vest",
            "/battle attack target:Thug weapon:Heavy pistol",
        ],
        words=(
            "guns, firearms, pistol, rifle, shotgun, sword, knife, armour, kevlar, vest, dual "
            "wield, bulletproof, piercing, two weapons, weapon damage, axe, bow, revolver, smg, "
            "list of weapons, weapon table, weapon stats, machine gun, shield, helmet, taser, "
            "flamethrower, bite, claws, natural weapons, soak"
        ),
        names=[*WEAPONS, *ARMORS],
    ),
)
