from bot.core.help import Rule

RULES = (
    Rule(
        name="Initiative",
        text=(
            "Roll a d10 and add Dexterity + Composure. Ties go to the higher modifier, then "
            "to a roll-off. A delayer's score moves to where they acted, and stays there."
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
                "A delayer acts after the current actor once they step in, or else when everyone "
                "else has. They take that actor's score and the place below."
            ),
        ],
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
                "Healing a row in which nobody is hurt gets one of its fallen up, from a track "
                "full of lethal wounds, or of the kind that is healed."
            )
        ],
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
    ),
)
