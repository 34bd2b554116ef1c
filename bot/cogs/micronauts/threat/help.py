from bot.core.help import Rule, Usage

RULES = (
    Rule(
        "Threat",
        (
            "Threat measures how dangerous a pool is. In a code such as `T6 (10-6)`, `T6` is "
            "the basic threat and `(10-6)` is the challenge.\n"
            "Players with more basic threat should win if their challenge is at least equal. "
            "If their challenge is lower, the fight can go either way.\n"
            "An opponent with more basic threat takes time to beat if its challenge is lower, "
            "and is very hard to beat if its challenge is higher."
        ),
        ("micro threat", "micro forecast"),
        rulings=[
            (
                "The forecast is not in the book. Igor plays the fight many times, with nobody "
                "changing tactics, and with Grit spent as soon as it helps."
            ),
            (
                "A forecast plays up to 4,000 fights, fewer when they are large or long, and "
                "states its margin of error. One of over 100 rounds counts as not won."
            ),
            "`party` is those in the battle here or, outside one, every player's persona.",
        ],
        defaults=[
            (
                "The book's formula was not available. Basic threat is the number of dice. "
                "Challenge is the largest die, then the average size rounded up. So `D10 + 3D6 + "
                "2D4` is `T6 (10-6)`."
            ),
            "Challenges are compared by their averages, then by their largest dice.",
            (
                "Igor gives no verdict if the basic threats are equal, or if the opponent has "
                "more basic threat and an equal challenge."
            ),
        ],
        words="t6, threat code",
    ),
)

USAGE = (
    Usage(
        "micro threat",
        ["/micro threat pool:party versus:12d6"],
        words=(
            "difficulty, balance, challenge, fair, how many extras, how strong, how dangerous, "
            "power level, too hard"
        ),
    ),
    Usage(
        "micro forecast",
        ["/micro forecast enemies:12d6"],
        words="odds, chances, probability, simulate, how hard, win, survive, can we win, lose",
    ),
)
