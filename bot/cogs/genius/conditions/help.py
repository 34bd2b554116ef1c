from bot.core.help import Rule, Usage

RULES = (
    Rule(
        name="Conditions",
        text=(
            "A condition is a passing state, such as being prone.\n"
            "**Prone:** close attacks on you get +2, and ranged ones −2.\n"
            "**Immobilized:** you have no Defense.\n"
            "**Helpless:** an attack on you is not rolled. Its damage is its pool minus your "
            "armor."
        ),
        commands=["condition add", "condition remove"],
        rulings=[
            (
                "Igor applies prone, immobilized, surprised, stunned (you lose your next action), "
                "helpless, knocked out, disarmed and exposed (no Defense). You can name any other "
                "condition, and have it add or remove dice."
            ),
            (
                "A condition's dice apply to the same rolls as wound penalties. If you limit it "
                "to a trait, they apply to rolls of that trait, including unmada checks and "
                "staying conscious."
            ),
            (
                "A condition that lasts 3 turns ends after 3 of the character's turns, not "
                "counting one in progress. It ends sooner if they leave the battle or it is over. "
                "If no battle starts, it ends with the scene."
            ),
            (
                "A condition that lasts a scene, day or chapter ends when that does. A time of up "
                "to two hours is the scene, and one of up to a day is the day."
            ),
            (
                "A player can give their own character a condition. If they add a bonus or remove "
                "a condition early, everyone is told."
            ),
            (
                "Adding the same name again replaces a condition. Editing or importing a sheet "
                "does not change it."
            ),
            (
                "Igor skips the turn of anyone with no action. What an action or attack caused "
                "ends with the battle."
            ),
            "Players see the names of a visible foe's conditions, but not the dice.",
        ],
        words="stunned, prone, helpless, tilts, knocked down, knockdown, dazed, list of conditions",
    ),
    Rule(
        name="Effects",
        text=(
            "What a wonder or a condition does is a list of effects, with commas between them.\n"
            "**At once:** `heal 2`, `damage 2 lethal`, `cure Poisoned`, `repair 3`.\n"
            "**While it lasts:** `strength +2`, `size -1`, `speed +10`, `defense +1`, "
            "`initiative +2`, `armor 3`, `dice +2 to stealth`, `stunned`, `condition Enthralled`.\n"
            "**Again and again:** `damage 2 lethal a turn`, `heal 1 a day`.\n"
            "A wonder's amounts can be `successes` or `rank`."
        ),
        commands=["condition add"],
        rulings=[
            (
                "Healing closes the worst wounds first, of the kind given or lighter. With no "
                "kind, that is lethal. Armor does not stop an effect's damage."
            ),
            (
                "Health, Defense, Speed, initiative, load and a weapon's Strength follow a changed "
                "trait. The sheet's dots, experience prices, Willpower and Mania do not. No "
                "Attribute or Size goes under 1."
            ),
            "When Health shrinks, the wounds that no longer fit are dealt again.",
            (
                "What happens each turn does so as its bearer's turn begins. Outside a battle it "
                "waits in /party. What happens each day stops once its bearer is dying."
            ),
            "An effect's armor counts like worn armor, so only the best rating applies.",
        ],
        defaults=["A wonder's healing costs 1 Mania a wound, as far as the turn's limit allows."],
        settings=["healing_mania"],
        examples=["/condition add name:Bleeding does:damage 1 lethal a turn"],
        words=(
            "damage over time, regeneration, shrink, grow, boost a trait, ongoing damage, damage "
            "each turn, heal each turn, temporary boost, strength boost"
        ),
    ),
    Rule(
        name="Dodge, aim, brace, drop and stand",
        text=(
            "Besides attacking, you can defend yourself, take aim or get down.\n"
            "**Dodge** doubles your Defense, which then drops by 1 for each attack. It takes "
            "your action, and you can declare it at any time before you act. With Brawling "
            "Dodge or Weaponry Dodge, use Defense + that Skill if it is more.\n"
            "**Aim** adds 1 to your next ranged attack for each turn spent, up to 3. You lose "
            "it if you take another action or use your Defense.\n"
            "**Brace** spends a Willpower for +2 Defense against one attack. You can spend "
            "one point a turn.\n"
            "**Dropping** prone or **standing** up takes your action."
        ),
        commands=["battle do"],
        rulings=[
            "You can drop prone before your turn, as you can dodge. Your turn is then skipped.",
            "Bracing takes no action, and lasts until your Defense is used against an attack.",
            "The GM can have anyone act out of turn.",
            "A group of foes dodges, aims or drops together.",
        ],
        words=(
            "block, parry, defend, evade, get up, duck, full defense, total defense, lie down, "
            "take aim, stand up, hit the deck, hit the dirt, stand back up, dive, out of the "
            "way, sidestep"
        ),
    ),
    Rule(
        name="Grappling",
        text=(
            "To get a hold, roll Strength + Brawl minus the target's Defense. After that, "
            "either of you can roll Strength + Brawl minus the other's Strength. One success "
            "lets you break free, deal bashing damage, immobilize, take down or disarm.\n"
            "Someone who is immobilized can only try to break free, and needs more successes "
            "than the holder rolled.\n"
            "Grapplers cannot dodge, shoot or attack all-out, and have no Defense against "
            "each other. Against several holders, subtract the highest Strength, and 1 for "
            "each other holder."
        ),
        commands=["battle attack", "battle do"],
        rulings=[
            (
                "Breaking free ends every hold that you are in. So does going down, or leaving "
                "the battle."
            ),
            "Grapplers cannot charge or aim.",
            (
                "Disarming takes the weapon that they last used, unless it is installed in their "
                "body. They get it back when the condition is removed or the battle ends."
            ),
            (
                "A foe in a group gets its own row on the board when it is wounded, has a "
                "condition or is in a hold. The group still acts in one turn."
            ),
        ],
        defaults=[
            (
                "Someone without a sheet rolls their attack dice in place of any pool, and uses "
                "half of them, rounded up, as any one trait. If they have no attack dice, they "
                "use a minion's."
            ),
        ],
        settings=["minion_stats"],
        examples=["/battle attack target:Thug move:grapple"],
        words=(
            "wrestle, grab, pin, restrain, disarm, break free, tie up, tackle, choke, strangle, "
            "headlock, hold, escape a hold, clinch, subdue, grapple, take a weapon away, hold "
            "down"
        ),
    ),
    Rule(
        name="Surprise",
        text=(
            "Anyone who is ambushed rolls Wits + Composure, at +2 with Danger Sense. If they "
            "fail, they have no action and no Defense in the first turn."
        ),
        commands=["battle surprise"],
        rulings=[
            "A group of foes makes one roll for all of them.",
        ],
        words=(
            "ambush, sneak attack, get the drop on, off guard, unaware, flat-footed, sucker punch"
        ),
    ),
)

USAGE = (
    Usage(
        "condition add",
        ["/condition add name:prone", "/condition add name:Poisoned dice:-2 lasts:scene"],
        words=(
            "poison, buff, debuff, status effect, blind, bleeding, drunk, sick, temporary bonus, "
            "temporary penalty, penalty for a scene, penalty for a day, minus dice, curse, "
            "frightened, paralyzed, penalty until the end of the day, dice for a scene, apply a "
            "status, disease, drugs, alcohol, fatigue, fear"
        ),
    ),
    Usage(
        "condition remove",
        ["/condition remove name:Poisoned"],
        words=(
            "clear a condition, wake up, cure poison, no longer, get rid of, wear off, remove "
            "stunned, remove poisoned"
        ),
    ),
    Usage("battle do", ["/battle do action:dodge"]),
    Usage("battle surprise", ["/battle surprise side:enemies"]),
)
