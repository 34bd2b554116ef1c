from bot.core.help import Rule

RULES = (
    Rule(
        name="Life span",
        text="A genius lives as long as anyone, and 20 years more for each dot of Exelixi.",
        commands=["character show"],
    ),
)
