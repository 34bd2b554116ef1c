from bot.core.help import Usage

USAGE = (
    Usage(
        "party",
        ["/party"],
        words="gm screen, overview, dashboard, pending, waiting, to do, lost card",
        tip=(
            "The GM sees everyone's figures. A player sees their own, and how the others are doing."
        ),
    ),
)
