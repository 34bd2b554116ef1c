from bot.core.help import Usage

USAGE = (
    Usage(
        "history show",
        ["/history show", "/history show kind:roll chapter:1", "/history show search:ferryman"],
        words="log, past rolls, last roll, what happened, journal, audit, old rolls, find",
        who="Anyone. You see only what was not kept secret from you.",
    ),
    Usage(
        "history stats",
        ["/history stats"],
        words="statistics, dice stats, luck, fair dice, rigged, random, average",
    ),
    Usage(
        "history export",
        ["/history export", "/history export format:markdown"],
        words="spreadsheet, csv, transcript, export the log",
    ),
)
