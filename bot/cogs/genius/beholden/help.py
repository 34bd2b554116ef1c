from bot.core.help import Rule, Usage

RULES = (
    Rule(
        name="Beholden",
        text=(
            "Beholden are a genius's servants. Each group has dots of Number (its size), "
            "Prowess (for dirty work and fighting) and Ability (for laboratory work)."
        ),
        commands=["beholden add", "beholden show", "beholden set"],
        rulings=[
            (
                "A group has both dots of Number and a head count. The dots limit its jobs in a "
                "chapter. The head count decides who is outnumbered, and its Number Rank in a "
                "battle."
            ),
            "Changing Number changes the head count to match, unless you give `heads` too.",
            (
                "If you remove a group or delete a character, your next one takes over the uses "
                "that it spent and any dot that it still had to lose."
            ),
            "After a dramatic failure, a group cannot fight until you choose which dot it loses.",
            (
                "Losing a dot of Number cuts the head count to the usual one for the new rating, "
                "or by one if it is already that low. The last head stays until Number is 0, and "
                "then the group is gone."
            ),
        ],
        defaults=[
            (
                "A group of Number 1 to 5 has 1, 5, 11, 29 or 49 heads: the most for that Number "
                "Rank in the book's battle table."
            ),
        ],
        settings=["heads_by_number"],
        words=(
            "henchmen, servants, followers, lackeys, assistants, retainers, igors, goons, "
            "hirelings, sidekick, companion, staff, prowess, ability, interns, what can beholden "
            "do"
        ),
    ),
    Rule(
        name="Summary execution",
        text=(
            "After failed dirty work, you can kill one of your beholden as an example. You "
            "lose a dot of Number for good, and it is a transgression of level 4 or worse.\n"
            "For the rest of the chapter, failures give no penalty. You also roll Presence + "
            "Intimidation before each job, and each success adds a die."
        ),
        commands=["beholden execute"],
        rulings=[
            "You can do it once a chapter, and only after a failure in that chapter.",
            "It does not allow more jobs if a dramatic failure has ended them for the chapter.",
            (
                "Presence + Intimidation is rolled again for each job, with any penalty for "
                "wounds or for having no Intimidation. The odds that Igor shows include it."
            ),
        ],
    ),
)

USAGE = (
    Usage("beholden add", ["/beholden add name:The Interns number:2 prowess:1"]),
    Usage("beholden set", ["/beholden set group:The Night Shift prowess:3"]),
    Usage(
        "beholden show",
        ["/beholden show"],
        words="uses left, how many beholden, how many beholden do i have",
    ),
    Usage(
        "beholden remove",
        ["/beholden remove group:The Night Shift"],
        words="fire a beholden, dismiss",
    ),
    Usage(
        "beholden execute",
        ["/beholden execute group:The Night Shift"],
        words="kill a minion, kill a beholden, punish a beholden, make an example",
    ),
    Usage("beholden overrule", ["/beholden overrule group:The Night Shift uses:0 character:Vesna"]),
)
