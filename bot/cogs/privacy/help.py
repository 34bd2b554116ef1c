from bot.core.help import Usage

USAGE = (
    Usage(
        "privacy",
        ["/privacy"],
        words="my data, delete my data, erase, forget me, gdpr, stop direct messages, stop dms",
    ),
)
