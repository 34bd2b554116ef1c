from bot.core.help import Rule
from rules.genius.arms.armor import ARMORS
from rules.genius.arms.weapons import WEAPONS

RULES = (
    Rule(
        name="Attacks",
        text=(
            "Roll Strength + Brawl unarmed, Strength + Weaponry in melee, Dexterity + Athletics to "
            "throw, or Dexterity + Firearms to shoot, plus the weapon's dice, less Defense and "
            "armor. Each success is one damage. A shot meets Defense only within two yards. "
            "Defense drops by 1 for each attack that it has met in the turn. The helpless take "
            "the pool, less armor, with no roll."
        ),
        commands=["battle attack"],
        rulings=[
            (
                "With neither pool nor weapon, a character uses the weapon that they last used, "
                "else their only one, else their fists. A typed pool with Brawl does bashing."
            ),
            "Acting out of turn is noted, not refused. A `modifier` is shown like a typed number.",
            (
                "Attackers from one row of the board roll in turn, so Defense drops between them, "
                "and stop when the target is down."
            ),
            (
                "In a group of foes, one member is hit at a time and no damage carries over. "
                "Anyone without a sheet is down when their track is full."
            ),
            "A weapon's name counts as the source of its damage, for vulnerabilities.",
        ],
        defaults=[
            (
                "Someone without a sheet rolls their attack dice plus the weapon's, has half of "
                "their attack dice, rounded up, as Strength and Stamina, and is Size 5."
            )
        ],
        words="defense, defence, melee, unarmed, brawl, martial arts",
    ),
    Rule(
        name="Special attacks, range and cover",
        text=(
            "An all-out attack is +2, and it or a charge gives up Defense for the turn. Bursts "
            "are +1, +2 and +3; with several targets each gets a roll, at −1 for every target. "
            "A specified target is −1 to −5, medium range −2, long range −4, and cover −1 to −3. "
            "A hit to the head for the target's Size or more knocks them out for as many turns, "
            "unless they make a Stamina roll."
        ),
        commands=["battle attack"],
        rulings=[
            "An all-out attack or a charge is refused once Defense has met an attack that turn.",
            "Willpower or Mania spent on a burst helps each of its rolls.",
            "A knockout weapon, such as a sap, need not be aimed at the head.",
            "What else a specified target does is the GM's to say.",
        ],
        examples=[
            "/battle attack target:Thug weapon:unarmed move:all-out",
            "/battle attack target:Thug weapon:Heavy pistol at:head cover:partly",
        ],
        words=(
            "autofire, burst, headshot, called shot, all-out, charge, distance, full auto, take "
            "cover"
        ),
    ),
    Rule(
        name="Weapons and armor",
        text=(
            "Too little Strength for a weapon is −1, and a melee weapon needs its Size. Armor is "
            "rated general/ballistic, and ballistic meets Firearms. Bulletproof armor turns a "
            "shot's lethal damage into bashing. Piercing ignores that much armor, and keeps the "
            "damage lethal if it is more than the bulletproof armor's ballistic rating."
        ),
        commands=["gear add", "gear set", "gear wear"],
        rulings=[
            "A weapon counts while it is carried, and armor while it is worn or in the body.",
            "A spear's +1 Defense applies while it is carried, against any attack with Brawl.",
        ],
        defaults=[
            (
                "Armor does not stack: the best rating of each kind counts, and all the penalties "
                "to Defense and Speed. Its Strength has no effect."
            ),
            "The shotgun's 9-again, and the Sizes of the book's armor.",
        ],
        examples=[
            "/gear add name:Shotgun",
            "/gear add name:Kevlar vest",
            "/battle attack target:Thug weapon:Heavy pistol",
        ],
        words=(
            "guns, firearms, pistol, rifle, shotgun, sword, knife, armour, kevlar, vest, "
            "bullets, ammo, grenade"
        ),
        names=[*WEAPONS, *ARMORS],
    ),
)
