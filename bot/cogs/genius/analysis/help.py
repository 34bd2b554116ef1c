from bot.core.help import Rule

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
            "These are posted openly, unless the GM does them in secret or for a hidden character.",
            "A concealed wonder is never named as one in the open.",
            "A field lasts for its scene.",
        ],
    ),
    Rule(
        name="Analysis",
        text=(
            "A minute's study rolls Inspiration + Wits. A success tells what the subject is: a "
            "wonder's rank, Axioms and whether it is an orphan, whether a Larva is transgressive, "
            "a capacitor's Mania, a band of Inspiration or Acedia, and the Mania in its last "
            "action. An exceptional success adds faults, a known creator, Axioms at work, a "
            "mane's idea, catalyst, foundation, highest Axiom or Void, unmada, and Mania held. A "
            "failure bars the subject for the scene, and a dramatic failure misleads.\n"
            "An Apokalypsi gizmo adds its rank. No touch is -2, one turn -2, a unique phenomenon "
            "-3, a common one +1, one's own foundation +2, and partial cover -1 to -3."
        ),
        commands=["analyze", "subject add", "subject set", "subject remove"],
        rulings=[
            "It is rolled blind: the player sees findings, never the pool, dice or outcome.",
            (
                "A dramatic failure gives false findings in the shape of a success. They stay the "
                "same for that subject and scene, whoever is fooled."
            ),
            (
                "A second look repeats the findings, with Mania brought up to date. Only a larger "
                "pool rolls anew, keeping the better result. A lie stays a lie."
            ),
            "A player's character is a known creator of what they hold. The GM says who else is.",
            "The Axioms at work on a character include those of their installed wonders.",
        ],
    ),
)
