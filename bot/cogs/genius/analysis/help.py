from bot.core.help import Rule, Usage

RULES = (
    Rule(
        name="What a genius notices",
        text=(
            "Without a roll, a genius notices a wonder being built, Mania going into a wonder, "
            "capacitor or other object, and Deep Inspiration. They also sense an unmada field: "
            "low for Inspiration 1-3, medium for 4-6 and high beyond."
        ),
        commands=["subject field", "subject list", "mania channel"],
        rulings=[
            (
                "These are posted in public, unless the GM does them in secret or for a hidden "
                "character."
            ),
            "A concealed wonder is never named as one in public.",
            "A field lasts for its scene.",
        ],
        examples=["/subject list"],
        words="sense, detect",
    ),
    Rule(
        name="Analysis",
        text=(
            "A minute's study rolls Inspiration + Wits. A success tells what the subject is: "
            "a wonder's rank, Axioms and whether it is an orphan, whether a Larva is "
            "transgressive, a capacitor's Mania, a band of Inspiration or Acedia, and the "
            "Mania in its last action. An exceptional success adds faults, a known creator, "
            "Axioms at work, a mane's idea, catalyst, foundation, highest Axiom or Void, "
            "unmada, and Mania held. After a failure you cannot study it again in that scene. "
            "A dramatic failure gives false findings.\n"
            "An Apokalypsi gizmo adds its rank. No touch is -2, one turn -2, a unique "
            "phenomenon -3, a common one +1, one's own foundation +2, and partial cover -1 to "
            "-3."
        ),
        commands=["analyze", "subject add", "subject set", "subject remove"],
        rulings=[
            (
                "Only the GM sees the roll: the player sees findings, never the pool, dice or "
                "outcome."
            ),
            (
                "A dramatic failure gives false findings in the shape of a success. They stay the "
                "same for that subject and scene, whoever is fooled."
            ),
            (
                "A second look repeats the findings, with Mania brought up to date. Only a larger "
                "pool rolls anew, keeping the better result. False findings stay false."
            ),
            "A player's character is a known creator of what they hold. The GM says who else is.",
            "The Axioms at work on a character include those of their installed wonders.",
        ],
    ),
)

USAGE = (
    Usage(
        "analyze",
        ["/analyze subject:The humming crate"],
        words="analyse, examine, inspect, identify, scan, study, investigate",
    ),
    Usage(
        "subject add",
        ["/subject add name:The brass egg kind:wonder axiom:katastrofi rank:3"],
        words="clue, mystery",
    ),
    Usage("subject set", ["/subject set name:The humming crate cover:1"]),
    Usage("subject list", ["/subject list"]),
    Usage("subject remove", ["/subject remove name:The humming crate"]),
    Usage("subject field", ["/subject field inspiration:5"]),
)
