from bot.core.help import Usage

USAGE = (
    Usage(
        "history show",
        ["/history show", "/history show kind:roll chapter:1", "/history show search:ferryman"],
        words=(
            "log, past rolls, last roll, journal, audit, old rolls, find, search the log, "
            "earlier roll, previous, who did that, who rolled, when did, all rolls by one "
            "player, filter"
        ),
        who="Anyone. You see only what was not kept secret from you.",
    ),
    Usage(
        "history stats",
        ["/history stats"],
        words=(
            "statistics, dice stats, luck, fair dice, rigged, random, average, unlucky, lucky, "
            "how many tens"
        ),
    ),
    Usage(
        "history export",
        ["/history export", "/history export format:markdown"],
        words="spreadsheet, csv, transcript, export the log",
    ),
)
