from bot.core.help import Rule, Usage

RULES = (
    Rule(
        name="Initiative",
        text=(
            "Initiative decides the order in which everyone acts. Roll a d10 and add "
            "Dexterity + Composure. A tie goes to the higher modifier, then to a roll-off.\n"
            "If you delay your action, your score moves to where you acted, and stays there."
        ),
        commands=[
            "battle join",
            "battle add",
            "battle next",
            "battle delay",
            "battle act",
            "battle set",
        ],
        rulings=[
            "The board shows the 15 rows around the current turn.",
            (
                "A battle whose channel is deleted limits nobody's Mania. If there are several, "
                "`/battle end` asks which, and `/battle show` or `/campaign use` moves the first."
            ),
        ],
        defaults=[
            (
                "The next to act is whoever has the highest score and has not acted this turn. So "
                "a latecomer acts in the turn that they join. Anyone who is down is skipped."
            ),
            (
                "If you delay and then step in, you act after whoever is acting now. If you never "
                "step in, you act last. You take the score of the one before you, and come just "
                "after them."
            ),
        ],
        words=(
            "turn order, init, who goes first, order of play, who acts first, tie, turns, "
            "actions, instant action, reflexive action, group initiative"
        ),
    ),
    Rule(
        name="Foes, hidden foes and aliases",
        text="The GM decides a foe's statistics, and what the players know about it.",
        commands=["battle add", "battle join", "battle set", "heal"],
        rulings=[
            (
                "A hidden foe is revealed when it attacks. Until then it is never up: when its "
                "place comes it counts as delaying, and acts when the GM likes."
            ),
            (
                "A copy of a character sheet has that sheet's traits, weapons and armor, but no "
                "Willpower or Mania. It starts unhurt, and is down when all its Health boxes are "
                "full."
            ),
            (
                "Igor remembers a campaign's last 200 quick foes. A stat that you type replaces "
                "the remembered one."
            ),
            (
                "A sheet that is already in the battle joins again as a copy, with its own row "
                "and initiative. A copy keeps the Health, Defense and armor that the sheet had "
                "then."
            ),
            (
                "For an NPC's own sheet, an alias is an introduction. A hidden NPC is introduced "
                "when revealed."
            ),
            "Raising a group's `count` gets its fallen up before any are added.",
            (
                "With 100 rows in the order, a group's members are hurt one after another, and a "
                "condition goes only to a whole row."
            ),
        ],
        defaults=[
            (
                "If you heal a group of foes and none of those standing is hurt, one of the "
                "fallen gets up. Before the healing, all its boxes count as lethal wounds, or as "
                "the kind that you heal."
            ),
        ],
        examples=["/battle add name:Sniper initiative:6 attack:5 weapon:rifle hidden:True"],
        words="disguise, invisible, hide an enemy, hidden attacker, lurking, hide a foe's health",
    ),
    Rule(
        name="The secondary battle",
        text=(
            "While the characters fight the main battle, their minions fight a secondary one. "
            "It is rolled once a turn, and Igor calls that roll a tick.\n"
            "Each side rolls its Number Rank + Prowess. Number Rank is 1 for one minion, 2 "
            "for 2-5, 3 for 6-11, 4 for 12-29, 5 for 30-49, 6 for 50-99 and 7 for more.\n"
            "A tie is a stalemate. Otherwise some of the winners push through into the main "
            "battle. If they win by five or more, all of them break through."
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
                "A side is never weakened by winning. Its Number Rank and Prowess come from all "
                "its minions who are still fighting, in either battle, and a push never takes the "
                "last of them off the line. So the dice end the battle only by a breakthrough."
            ),
            (
                "With `battle_line` set to `thins`, only those on the line count, and a side can "
                "push until it has nobody there."
            ),
            "Minions with Prowess 0 count toward Number Rank, but add no Prowess dice.",
            (
                "As many minions push through as the winner's Number Rank or the winner's own "
                "successes, whichever is lower."
            ),
            (
                "If one side has nobody left on the line, the ticks stop. The GM then sends "
                "minions back to it, lets the other side join the main battle, or has them "
                "withdraw."
            ),
            (
                "Beholden who fall are not taken off a sheet automatically. When the battle ends, "
                "the GM chooses whether to apply the losses."
            ),
            (
                "The forecast is exact while no minion falls or leaves. With `thins`, it is from "
                "4,000 simulated battles."
            ),
            "Without a main battle, each tick counts as a turn for conditions.",
        ],
        settings=["battle_line", "battle_push"],
        words="mass combat, war, how do minion fights work",
    ),
    Rule(
        name="Mixed Prowess",
        text=(
            "A side whose minions differ in Prowess uses only its best Prowess roll. It rolls "
            "Number Rank once and each Prowess separately, and adds the best of those to the "
            "first roll. Each kind of minion is equally likely to push through."
        ),
        commands=["battle tick"],
        rulings=[
            "Each different Prowess rating is rolled once, however many ratings the side has.",
            "The kind of each minion that pushes through is picked separately, at random.",
        ],
    ),
    Rule(
        name="Minions in the main battle",
        text=(
            "Minions who reach the main battle roll initiative. If others of their kind are "
            "already there, they can share that score instead."
        ),
        commands=["battle attack", "battle return"],
        rulings=[
            "A player controls their own character's minions.",
            (
                "An orphan fights for nobody. It leaves the line, and in the main battle the GM "
                "runs it. The GM can bring an orphan, or a dead genius's beholden, to a battle."
            ),
        ],
        defaults=[
            (
                "A minion's attack dice, Health, Defense, armor and initiative are Igor's "
                "figures. You can give any group its own."
            ),
            (
                "A foe from `/battle add` has a minion's Health, Defense and armor, unless you "
                "give others."
            ),
        ],
        settings=["shared_initiative", "minion_stats"],
        examples=["/battle bring group:The Night Shift count:2 main:True"],
    ),
    Rule(
        name="The size of a fight",
        text=(
            "The book advises keeping the main battle small. The party can bring as many "
            "fighting servants as its highest Presence. The foes should number from half to "
            "double the characters."
        ),
        commands=["battle next", "battle add", "battle bring"],
        rulings=[
            (
                "Igor tells the GM privately when a battle is outside these limits, but never "
                "refuses it."
            ),
            (
                "Only those in the main battle are counted. There is no advice about servants "
                "while both sides have minions in a secondary battle."
            ),
        ],
        examples=["/battle add name:Guard initiative:3 attack:4 count:3"],
        words="balance, how many enemies",
    ),
    Rule(
        name="Prepared encounters",
        text=(
            "The GM can put a fight together in private, size it up against the party, and start "
            "it as often as they like. Give `/battle add`, `join` or `minions` an `encounter`."
        ),
        commands=["battle add", "battle show", "battle forecast", "battle start"],
        rulings=[
            (
                "Sizing up assumes that everyone makes their usual attack on a random foe each "
                "turn, and is down when their Health track is full. The usual attack is with the "
                "weapon that they last used, or else their best."
            ),
            (
                "It tries the whole party, or the players' characters that the encounter lists, "
                "in up to 2,000 fights. Nobody dodges, heals, flees or spends Willpower, so a "
                "clever party does better."
            ),
            "If it has no allied minions, the party's beholden stand in for them.",
            "Its sheets join as they are on the day. One that is dead or deleted is left out.",
        ],
        examples=["/battle add name:Thug initiative:3 attack:4 count:3 encounter:The docks"],
        words=(
            "prepare a fight, prep, plan a fight, save a fight, difficulty, too hard, size up, "
            "encounter builder, too deadly, too easy, in advance, ahead of time, beforehand, "
            "tpk, challenge rating, reuse an encounter, prepare next week's fight, build an "
            "encounter, kill the party, will this kill my players, save enemies for later"
        ),
    ),
)

USAGE = (
    Usage(
        "battle",
        ["/battle start", "/battle join", "/battle attack target:Thug"],
        words="combat, fight, encounter, fighting",
    ),
    Usage(
        "battle start",
        ["/battle start"],
        words="start a fight, start combat, begin combat, boss fight, kick off combat",
        tip=(
            "Add foes with `/battle add`. When the players have pressed **Join**, press **Begin**."
        ),
    ),
    Usage(
        "battle show",
        ["/battle show"],
        words=(
            "board, tracker, whose turn, who is next, initiative list, lost the board, enemy "
            "health, enemy hp, who has to act, pause a fight"
        ),
    ),
    Usage(
        "battle set",
        ["/battle set target:Thug score:12"],
        words=(
            "reveal a foe, change initiative, reorder initiative, rename a foe, change a foe's "
            "health, edit a foe, switch sides, reroll initiative"
        ),
    ),
    Usage(
        "battle remove",
        ["/battle remove target:Thug"],
        words=(
            "flee, run away, escape, leave the fight, remove an enemy, kill an npc, leave "
            "combat, surrender, remove a dead enemy, off the tracker, retreat, withdraw"
        ),
    ),
    Usage(
        "battle join",
        ["/battle join"],
        words=(
            "roll initiative, join the fight, enter combat, get into the fight, jump into the "
            "fight, add a character to the fight, add myself to initiative"
        ),
    ),
    Usage(
        "battle add",
        ["/battle add name:Guard initiative:3 attack:4 weapon:knife count:3"],
        words=(
            "add an enemy, monster, npc, foe, opponent, mook, bad guy, goblins, thugs, madd, "
            "summon, spawn, zombies, robots, guards, more enemies, arrive, cultists, soldiers, "
            "gang, add to the fight, add a foe to initiative, quick npc, npc ally in a fight, "
            "enemy stats, group of mooks"
        ),
    ),
    Usage(
        "battle next",
        ["/battle next"],
        words=(
            "end turn, next turn, pass, skip, done, round, enemy turn, finish my turn, turn "
            "over, next player, skip an absent player's turn"
        ),
        who="Whoever is up, or the GM. Only the GM begins the fight.",
    ),
    Usage(
        "battle delay",
        ["/battle delay"],
        words=(
            "wait, hold action, ready, ready an action, hold my turn, act later, go last, "
            "postpone, held action"
        ),
    ),
    Usage("battle act", ["/battle act"], words="step in, interrupt"),
    Usage(
        "battle attack",
        [
            "/battle attack target:Thug",
            "/battle attack target:Thug weapon:Heavy pistol range:medium pool:wp",
        ],
        words=(
            "shoot, punch, kick, stab, strike, slash, smash, attack roll, to hit, npc attack, "
            "enemy attack, hit someone, hit a foe, throw a knife, open fire, fire a gun, "
            "fistfight, swing, attack a foe"
        ),
        tip="You can also pick a target from the board's **Attack** menu.",
    ),
    Usage(
        "battle minions",
        ["/battle minions side:enemies name:Killer Robots count:20 prowess:2"],
        words="army, horde, troops, minions",
    ),
    Usage(
        "battle bring",
        ["/battle bring group:The Night Shift"],
        words="reinforcements, beholden fight, bring into the fight",
    ),
    Usage("battle tick", ["/battle tick"]),
    Usage("battle return", ["/battle return minions:The Night Shift"]),
    Usage(
        "battle forecast",
        ["/battle forecast allies:11 at 4 enemies:12 at 1, 8 at 3"],
        words="who will win, simulate",
    ),
    Usage(
        "battle end",
        ["/battle end"],
        words=(
            "end the fight, end combat, stop the fight, we won, victory, fight over, wrap up the "
            "fight, clear the initiative"
        ),
    ),
)
