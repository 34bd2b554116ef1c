from bot.core.help import Rule

RULES = (
    Rule(
        name="Unmada checks",
        text=(
            "Ranting or drawing too much Mania calls for an unmada check. Causing one is a level "
            "8 transgression."
        ),
        commands=["capacitor draw", "mania gain"],
        rulings=["Wounds do not count against it."],
        defaults=[
            "The pool is Inspiration.",
            "Igor applies no consequence itself. The GM has a button that marks the genius unmada.",
        ],
        settings=["unmada_pool"],
        words="madness, go mad, crazy, illuminated",
    ),
)
