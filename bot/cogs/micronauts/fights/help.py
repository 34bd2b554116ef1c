from bot.core.help import Rule, Usage

RULES = (
    Rule(
        "Combat pool",
        (
            "Your combat pool is the dice that you roll in a fight.\n"
            "**Melee:** Strength + Duel, plus Weapon if yours is a melee weapon.\n"
            "**Shooting:** Precision + Blast, plus Weapon if yours is a blast weapon. "
            "One-on-one, you can use Duel in place of Blast.\n"
            "Add Agility on the ground, Fly in the air or Pilot in space. You can add Fate "
            "and Calling where they fit."
        ),
        ("micro join", "micro set"),
        rulings=[
            (
                "You start on the ground, in melee or shooting to suit your weapon. If you change "
                "that, your choice stays until you change it again."
            ),
            (
                "You can use Precision + Duel only in a duel. It never adds Weapon, because it "
                "has neither Strength nor Blast."
            ),
            (
                "The GM decides whether a fight allows Fate and Calling. Each player then chooses "
                "whether to add them."
            ),
        ],
        examples=["/micro join stance:ranged terrain:air"],
        words=(
            "guns, weapons, shoot, sword, melee, ranged, flying, fate, calling, lasers, blaster, "
            "spaceship, which dice, dice in a fight, dogfight, space, air"
        ),
    ),
    Rule(
        "Basic battle",
        (
            "A basic battle is a fight against extras, who are one die each. All the players' "
            "dice together lead a Pool Roll against them, and the players win if they remove "
            "every die.\n"
            "Any enemy dice that remain are rolled again to wound the players. Only those "
            "dice fight in the next round."
        ),
        ("micro battle", "micro join", "micro round", "micro leave", "micro show"),
        rulings=[
            (
                "The extras win when every persona in the battle is at the bottom of the status "
                "ladder."
            ),
            (
                "A persona can be in one fight at a time, and can join or leave a battle between "
                "rounds."
            ),
            "The GM's own personas cannot join a basic battle, because everyone sees its dice.",
            "Named extras with the same die share a name.",
        ],
        words="extras",
    ),
    Rule(
        "Duel",
        (
            "A duel is a fight between two personas, never extras. They make a Pool Roll, "
            "which the player leads.\n"
            "If any of the opponent's dice remain, they are rolled again to wound the hero. "
            "If none remain, the hero's surviving dice are rolled to wound the opponent. Each "
            "round starts with full pools, minus any dice lost to injuries."
        ),
        ("micro duel", "micro round", "micro end"),
        rulings=[
            "If the hero removes every opposing die but has no die left, nobody is wounded.",
            "A duel ends when a duellist reaches the bottom of the status ladder.",
            (
                "Duels can run alongside a basic battle, and **Round** rolls them all. A persona "
                "who starts a duel leaves the battle."
            ),
            (
                "Players see only a villain's name and status. Only the GM sees the villain's "
                "traits, dice, threat and forecast, and the first aid target for a wound that the "
                "villain dealt."
            ),
        ],
    ),
    Rule(
        "Interference",
        (
            "Other players can interfere in a duel by adding dice to one side. They add their "
            "Strength + Duel, or their Blast + Precision. Nobody can interfere once duelling "
            "immunity has been asserted."
        ),
        ("micro interfere", "micro immunity", "micro leave"),
        rulings=[
            (
                "Interference lasts one round, and can help either side. The added dice can "
                "wound, like the duellist's own."
            ),
            (
                "If you interfere from a basic battle, you cannot attack or protect there that "
                "round, but its enemies can still wound you."
            ),
            (
                "A duellist's player or the GM can assert immunity, which also cancels any "
                "interference already declared. Only the GM can lift it."
            ),
        ],
    ),
    Rule(
        "Protectors",
        (
            "A protector adds their Duel and Armour dice to another persona's defense. In "
            "return, they fight with only their two highest dice."
        ),
        ("micro protect",),
        rulings=[
            "The two highest dice are those with the most sides.",
            (
                "The protector's dice are added to the other persona's roll against wounds. The "
                "protector must still roll against wounds too."
            ),
            (
                "You can protect one persona, and have one protector. Both must be in the basic "
                "battle, and protection stops while either is Out."
            ),
        ],
    ),
    Rule(
        "The One Rule",
        "Whatever makes the best drama comes before any other rule.",
        ("micro set", "micro end"),
        rulings=[
            (
                "The GM can change a status, Grit, the enemy pool or the bonus dice allowed, and "
                "can end any fight. The history records that they did."
            ),
        ],
    ),
)

USAGE = (
    Usage(
        "micro battle",
        ["/micro battle enemies:8d6+2d8"],
        words=(
            "fight, combat, start a fight, start combat, encounter, mooks, minions, enemies, "
            "soldiers, squad, army, troops, horde, guards, ambush, add enemies"
        ),
    ),
    Usage(
        "micro duel",
        ["/micro duel hero:Kessa villain:Warden"],
        words=(
            "boss, villain, one on one, dual, 1v1, challenge someone, nemesis, single combat, "
            "one versus one, start a duel"
        ),
    ),
    Usage(
        "micro round",
        ["/micro round"],
        words=(
            "attack, next turn, initiative, next round, roll to hit, whose turn, resolve, "
            "advance the fight, roll the fight, next exchange"
        ),
    ),
    Usage("micro show", ["/micro show"], words="board, tracker"),
    Usage(
        "micro end",
        ["/micro end"],
        words=(
            "end the fight, stop the fight, end a duel, done fighting, fight over, call off the "
            "battle, we won"
        ),
    ),
    Usage(
        "micro join",
        ["/micro join", "/micro join stance:ranged terrain:air"],
        words=(
            "stance, terrain, join the fight, switch stance, tactics, change to melee, change to "
            "ranged"
        ),
    ),
    Usage(
        "micro leave",
        ["/micro leave"],
        words=(
            "flee, run away, retreat, escape, give up, surrender, withdraw, back out, exit the "
            "fight"
        ),
    ),
    Usage(
        "micro protect",
        ["/micro protect ward:Brakk"],
        words="bodyguard, guard, defend, shield, take the hit for someone, cover, defend a friend",
    ),
    Usage(
        "micro interfere",
        ["/micro interfere side:Brakk"],
        words=(
            "assist, help someone, help a friend in a duel, join a duel, intervene, step in, "
            "gang up, butt into a duel"
        ),
    ),
    Usage(
        "micro immunity",
        ["/micro immunity"],
        words="stop others joining a duel, no interference, keep others out of a duel",
    ),
)
