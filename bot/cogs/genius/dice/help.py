from bot.core.help import Rule, Usage
from rules.genius.traits import Attribute, Skill

RULES = (
    Rule(
        name="Dice pools",
        text=(
            "A pool is the number of d10s that you roll. Each 8, 9 or 10 is a success, and "
            "five successes are an exceptional success.\n"
            "Each 10 rolls an extra die. With 9-again so does a 9, and with 8-again an 8 or "
            "9. With no-again nothing does.\n"
            "A specialty adds 1 die. A Skill with no dots costs 3 dice if it is Mental, and "
            "otherwise 1."
        ),
        commands=["roll", "odds"],
        examples=["/roll pool:int+science.optics", "/roll pool:6 9again"],
        words=(
            "successes, 10 again, 9 again, 8 again, exploding, critical, crit, exceptional "
            "success, specialty, unskilled, untrained, reroll tens, how many dice do i get, "
            "specialization, what counts as a hit, target number, difficulty, no dots in a "
            "skill, how many successes, five successes, skill i don't have, missing skill, tens, "
            "nine again, eight again, reroll nines, add a specialty die, penalty for no skill"
        ),
    ),
    Rule(
        name="Chance die",
        text=(
            "With a pool of 0 or less, you roll one chance die. Only a 10 succeeds. A 1 on "
            "its first throw is a dramatic failure, and no other roll can fail dramatically."
        ),
        commands=["roll"],
        rulings=[
            (
                "On a rote action, a chance die that shows 2 to 9 is rerolled. A 1 on the reroll "
                "is an ordinary failure."
            ),
        ],
        examples=["/roll pool:chance"],
        words=(
            "botch, fumble, dramatic failure, critical failure, zero dice, negative pool, no "
            "dice, rolled a 1, one die, critical fail, crit fail"
        ),
    ),
    Rule(
        name="Rote actions",
        text=(
            "On a rote action, you reroll each failed die once. A reroll can earn extra dice, "
            "as a 10 does, but extra dice are never rerolled."
        ),
        commands=["roll"],
        examples=["/roll pool:6 rote"],
        words="reroll",
    ),
    Rule(
        name="Contested rolls",
        text="Both sides roll, and the one with more successes wins. A tie has no winner.",
        commands=["roll", "odds"],
        rulings=[
            (
                "A contest with another player waits for them or the GM. Either side can call it "
                "off, and it cannot be secret."
            ),
            (
                "A pool that you name for someone else can have Attributes, Skills, Axioms, "
                "Inspiration, Obligation and a modifier. It spends none of their points."
            ),
            "In a `/call` with `versus`, each roll is a contest of its own.",
            "Against an NPC, `/odds` gives a player the chance to beat pools of 2 to 12 dice.",
        ],
        examples=["/roll pool:manipulation+persuasion versus:5"],
        words=(
            "opposed, versus, vs, resisted, against, contest, resist, compete, opposed check, "
            "pvp, roll off, roll against a player, roll against an npc, arm wrestle"
        ),
    ),
)

USAGE = (
    Usage(
        "roll",
        [
            "/roll pool:7",
            "/roll pool:int+science 9again # Fix the reactor",
            "/roll pool:dex+firearms-2 wp",
            "/roll pool:2d6+1",
        ],
        words=(
            "dice, d10, skill check, test, perception, modifier, bonus, penalty, d20, roll "
            "twice, several rolls, persuade, sneak, lockpicking, notice, r, saving throw, "
            "advantage, disadvantage, coin flip, d6, d100, percentile, difficulty, roll 3 times, "
            "repeat a roll, roll again, seduce, hack, social, climb, roll in dms, roll without a "
            "character, stealth, attribute plus skill, intimidate, lie, bluff, jump, search a "
            "room, spot, listen, add a weapon to a roll, roll several times, comment, label a "
            "roll, roll a skill, situational modifier, sneak past a guard, circumstance, syntax, "
            "abbreviations, interrogate, swim, lift, feat of strength, break a door, darkness"
        ),
        names=[*Attribute, *Skill],
        tip=(
            "Igor takes the dice from your sheet, with any penalty for wounds or a missing Skill. "
            "Add `wp`, `mania 2`, `9again` or `rote` to a pool."
        ),
    ),
    Usage(
        "call",
        ["/call pool:wits+composure # A floorboard creaks", "/call pool:wits+empathy secret:blind"],
    ),
)
