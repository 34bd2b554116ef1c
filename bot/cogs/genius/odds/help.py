from bot.core.help import Usage

USAGE = (
    Usage(
        "odds",
        ["/odds pool:7 9again", "/odds pool:6 versus:4"],
        words=(
            "probability, chances, likely, percent, likelihood, how likely, expected successes, "
            "success rate, likely to succeed, stats on a dice pool"
        ),
    ),
)
