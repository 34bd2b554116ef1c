from bot.core.help import Rule, Usage

RULES = (
    Rule(
        name="Initiative",
        text=(
            "Roll a d10 and add Dexterity + Composure. Ties go to the higher modifier, then "
            "to a roll-off. If someone delays, their score moves to where they acted, and "
            "stays there."
        ),
        commands=[
            "battle join",
            "battle add",
            "battle next",
            "battle delay",
            "battle act",
            "battle set",
        ],
        defaults=[
            (
                "Next up is the highest who has not acted this turn, so a late arrival acts in "
                "the turn that they join. Those who are down are passed over."
            ),
            (
                "Someone who delays acts after the current actor once they step in, or else when "
                "everyone else has. They take that actor's score and the place below."
            ),
        ],
        words="turn order, init, who goes first",
    ),
    Rule(
        name="Foes, hidden foes and aliases",
        text=(
            "The book leaves foes' statistics, and what the players know of them, to the "
            "Storyteller."
        ),
        commands=["battle add", "battle join", "battle set", "heal"],
        rulings=[
            (
                "A hidden foe is revealed when it attacks. While it is up, players see only "
                "that the battle is waiting for the GM."
            ),
            (
                "A copy of a sheet has its traits, weapons and armor, but no Willpower or Mania. "
                "It starts unhurt, and is down when its track is full."
            ),
        ],
        defaults=[
            (
                "Healing a group of foes in which nobody standing is hurt revives one of its "
                "fallen, starting from a track full of lethal wounds, or of the kind that is "
                "healed."
            )
        ],
        examples=["/battle add name:Sniper initiative:6 attack:5 weapon:rifle hidden:True"],
        words="disguise, invisible, hide an enemy",
    ),
    Rule(
        name="The secondary battle",
        text=(
            "While the characters fight the main battle, their minions fight a secondary one, "
            "rolled once a turn. Each side rolls its Number Rank (1 for one head, 2 from 2, "
            "3 from 6, 4 from 12, 5 from 30, 6 from 50, 7 from 100) plus Prowess. A tie is a "
            "stalemate. The winner pushes some minions through to the main battle, and by "
            "five or more breaks through with all of them."
        ),
        commands=[
            "battle minions",
            "battle bring",
            "battle tick",
            "battle return",
            "battle forecast",
        ],
        rulings=[
            (
                "Number Rank comes from all of a side's heads still on the line, at each tick. "
                "Minions of Prowess 0 count as heads and add no dice."
            ),
            "A push is the lower of the winner's Number Rank and their own successes.",
            (
                "When a side has nobody on the line the ticks stop, and the GM sends minions "
                "back, lets the others join the main battle, or has them withdraw."
            ),
            (
                "A battle changes no sheet's beholden by itself. When it ends, the GM is offered "
                "the losses."
            ),
        ],
        settings=["battle_push"],
        words="mass combat, war",
    ),
    Rule(
        name="Mixed Prowess",
        text=(
            "A side of several kinds rolls its Number once and each Prowess separately, and "
            "adds only the best Prowess result. Each kind is equally likely to be the one "
            "that pushes through."
        ),
        commands=["battle tick"],
        rulings=[
            (
                "Each distinct rating is rolled once, however many there are. Each minion that "
                "pushes through is drawn separately."
            )
        ],
    ),
    Rule(
        name="Minions in the main battle",
        text=(
            "Minions who come through roll initiative, or take the score of their kind "
            "already there."
        ),
        commands=["battle attack", "battle return"],
        rulings=["A character's minions are run by their player."],
        defaults=[
            (
                "Their attack dice, Health, Defense, armor and initiative. Any group can have "
                "its own, and quick foes borrow the Health, Defense and armor."
            )
        ],
        settings=["shared_initiative", "minion_stats"],
        examples=["/battle bring group:The Night Shift count:2 main:True"],
    ),
    Rule(
        name="The size of a fight",
        text=(
            "As many fighting servants can follow the group as its highest Presence. A main "
            "battle suits from half to double the characters' number of foes."
        ),
        commands=["battle next", "battle add", "battle bring"],
        rulings=[
            "Both are private advice to the GM, and never a refusal.",
            (
                "Only those in the main battle count, and servants not at all once both sides "
                "have minions in a secondary one."
            ),
        ],
        examples=["/battle add name:Guard initiative:3 attack:4 count:3"],
        words="balance, how many enemies",
    ),
)

USAGE = (
    Usage(
        "battle",
        ["/battle start", "/battle join", "/battle attack target:Thug"],
        words="combat, fight, encounter",
    ),
    Usage(
        "battle start",
        ["/battle start"],
        words="start a fight, start combat, begin combat, boss fight",
        tip=(
            "Add foes with `/battle add`. When the players have pressed **Join**, press **Begin**."
        ),
    ),
    Usage("battle show", ["/battle show"], words="board, tracker, whose turn, who is next"),
    Usage(
        "battle set", ["/battle set target:Thug score:12"], words="reveal a foe, change initiative"
    ),
    Usage(
        "battle remove",
        ["/battle remove target:Thug"],
        words=(
            "flee, run away, escape, leave the fight, remove an enemy, kill an npc, leave combat"
        ),
    ),
    Usage("battle join", ["/battle join"], words="roll initiative, join the fight"),
    Usage(
        "battle add",
        ["/battle add name:Guard initiative:3 attack:4 weapon:knife count:3"],
        words="add an enemy, monster, npc, foe, opponent, mook, bad guy, goblins, thugs",
    ),
    Usage(
        "battle next",
        ["/battle next"],
        words="end turn, next turn, pass, skip, done, round",
        who="Whoever is up, or the GM. Only the GM begins the fight.",
    ),
    Usage("battle delay", ["/battle delay"], words="wait, hold action, ready"),
    Usage("battle act", ["/battle act"], words="step in, interrupt"),
    Usage(
        "battle attack",
        [
            "/battle attack target:Thug",
            "/battle attack target:Thug weapon:Heavy pistol range:medium pool:wp",
        ],
        words="shoot, hit, punch, kick, stab, fire, strike, throw",
        tip="You can also pick a target from the board's **Attack** menu.",
    ),
    Usage(
        "battle minions",
        ["/battle minions side:enemies name:Killer Robots count:20 prowess:2"],
        words="army, horde, troops, minions",
    ),
    Usage("battle bring", ["/battle bring group:The Night Shift"], words="reinforcements"),
    Usage("battle tick", ["/battle tick"]),
    Usage("battle return", ["/battle return minions:The Night Shift"]),
    Usage("battle forecast", ["/battle forecast allies:11 at 4 enemies:12 at 1, 8 at 3"]),
    Usage("battle end", ["/battle end"], words="end the fight, end combat, stop the fight"),
)
