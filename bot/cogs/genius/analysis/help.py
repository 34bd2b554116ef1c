from bot.core.help import Rule, Usage

RULES = (
    Rule(
        name="What a genius notices",
        text=(
            "A genius notices some mad science without a roll: a wonder being built, Mania "
            "going into a wonder, capacitor or other object, and Deep Inspiration. They also "
            "sense an unmada field, as low (Inspiration 1-3), medium (4-6) or high (7 or "
            "more)."
        ),
        commands=["subject field", "subject list", "mania channel"],
        rulings=[
            (
                "Igor posts these for everyone, unless the GM does them in secret or for a hidden "
                "character."
            ),
            "Igor never says in public that a concealed wonder is a wonder.",
            "An unmada field lasts until the scene ends.",
        ],
        examples=["/subject list"],
        words="sense, detect",
    ),
    Rule(
        name="Analysis",
        text=(
            "A genius can study something for a minute to learn what it is. Roll Inspiration "
            "+ Wits.\n"
            "**Success:** you learn what it is, and the Mania spent in its last action. You "
            "also learn a wonder's rank and Axioms and whether it is an orphan, whether a "
            "Larva is transgressive, a capacitor's Mania, or whether Inspiration or Acedia is "
            "low, medium or high.\n"
            "**Exceptional success:** you also learn a wonder's faults and its creator, if "
            "you know them; the Axioms affecting it; the idea behind a mane; a genius's "
            "catalyst, foundation and highest Axiom, and whether they are unmada; a "
            "Clockstopper's highest Void; and the Mania that it holds.\n"
            "**Failure:** you cannot try again this scene.\n"
            "**Dramatic failure:** your findings are false.\n"
            "**Modifiers:** + the rank of an Apokalypsi gizmo, −2 without touching it, −2 in "
            "a single turn, −3 if it is unique, +1 if it is common, +2 for a member of your "
            "foundation, and −1 to −3 if it is partly hidden."
        ),
        commands=["analyze", "subject add", "subject set", "subject remove"],
        rulings=[
            (
                "Only the GM sees the roll. The player sees the findings, but not the pool, the "
                "dice or the outcome."
            ),
            (
                "False findings look just like a success. Everyone who is fooled by that subject "
                "in that scene gets the same ones."
            ),
            (
                "Studying it again in the same scene repeats the findings, with its Mania brought "
                "up to date. You roll again only if your pool is larger, and keep the better "
                "result. False findings stay false."
            ),
            (
                "If a player's character made a wonder and still has it, they count as a creator "
                "whom you know. For any other wonder, the GM decides with `creator_known`."
            ),
            (
                "Anyone with a sheet whom you can name can be studied, and is what their sheet's "
                "kind says. A mortal, a beholden or a creature is nothing wondrous."
            ),
            (
                "What no sheet holds, such as Acedia (otherwise 1) or cover, comes from a subject "
                "that the GM has linked to that character."
            ),
            "The Axioms affecting a character include those of the wonders installed in them.",
            (
                "False findings still get the Axiom of an obvious weapon or armor right, and end "
                "with the scene."
            ),
        ],
        words="acedia, larva",
    ),
)

USAGE = (
    Usage(
        "analyze",
        ["/analyze subject:The humming crate"],
        words=(
            "analyse, examine, inspect, identify, scan, study, investigate, figure out, what is "
            "this, is he a genius, reverse engineer, appraise, artifact, what does it do"
        ),
    ),
    Usage(
        "subject add",
        ["/subject add name:The brass egg kind:wonder axiom:katastrofi rank:3"],
        words="clue, mystery, something for players to examine, prop",
        tip="**Post its name** tells the players that it is there.",
    ),
    Usage("subject set", ["/subject set name:The humming crate cover:1"]),
    Usage("subject list", ["/subject list"]),
    Usage("subject remove", ["/subject remove name:The humming crate"]),
    Usage("subject field", ["/subject field inspiration:5"]),
)
