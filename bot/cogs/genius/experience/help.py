from bot.core.help import Rule, Usage
from rules.genius.traits import Attribute, Axiom, Skill

RULES = (
    Rule(
        name="Experience",
        text=(
            "You spend experience to buy dots. A new dot costs its rating times 5 for an "
            "Attribute, 3 for a Skill and 2 for a Merit. Obligation costs its rating times 3, "
            "as Morality does. A specialty costs 3."
        ),
        commands=["xp award", "xp spend", "xp log"],
        rulings=[
            (
                "You pay for each dot in turn, so Science 2 to 4 costs 9 + 12. A Merit with a "
                "fixed rating is paid for in the same way."
            ),
            "You cannot spend more experience than you have. The dead earn none.",
            "`science -1` gives a dot back for its price, once the GM confirms.",
            (
                "If you lack a Merit's prerequisite, Igor says so beside the price, but lets you "
                "buy it."
            ),
        ],
        defaults=[
            (
                "A new dot costs its rating times 5 for a favored Axiom, 7 for any other Axiom, 8 "
                "for Inspiration, and 2 for the Number, Prowess or Ability of beholden."
            ),
        ],
        settings=["xp_costs"],
        examples=["/xp spend trait:science +1"],
        words="xp costs, prices, exp, experience points",
    ),
)

USAGE = (
    Usage(
        "xp award",
        ["/xp award amount:3 reason:The heist character:all"],
        words="give xp, grant xp, reward, award exp, beats, milestone",
    ),
    Usage(
        "xp spend",
        ["/xp spend trait:science +1", "/xp spend trait:merit fame 1"],
        names=[f"raise {trait}" for trait in (*Attribute, *Skill, *Axiom)],
        words=(
            "level up, advance, buy dots, raise a skill, improve, upgrade, learn, train, "
            "raise inspiration, advancement, buy a merit, buy a skill, buy a specialty, "
            "purchase, level, refund, respec"
        ),
        tip="Igor shows the price, and waits for **Confirm**.",
    ),
    Usage("xp log", ["/xp log"], words="how much xp, how much xp do i have"),
)
