"""A length of time as people type it, in minutes."""

import re

from rules import names
from rules.errors import RuleError

DAY = 24 * 60
_MINUTES_IN = {
    "minutes": 1,
    "mins": 1,
    "hours": 60,
    "hrs": 60,
    "days": DAY,
    "weeks": 7 * DAY,
    "months": 30 * DAY,
}
_SAID_AS = {
    re.compile(r"^(?:for )?(?:the |all |a full |a good )?(?=day|week|hour|month)"): "1 ",
    re.compile(r"^(?:over|(?:1|a|one|the|all|a full|a good) )?night(?:'s \w+)?"): "8 hours",
    re.compile(r"half an hour"): "30 minutes",
    re.compile(r"^for "): "",
}
_SPAN = re.compile(r"[\s,]*(?:and )?(\d{1,6}(?:\.\d+)?|an? |one )\s*([a-z]+)")


def minutes_in(text: str) -> int:
    """Reads a span such as `45 min`, `a week` or `2d 6h`."""
    rest, total = names.key(text), 0.0
    for words, usual in _SAID_AS.items():
        rest = words.sub(usual, rest)
    while span := _SPAN.match(rest):
        unit = next((n for word, n in _MINUTES_IN.items() if word.startswith(span[2])), None)
        if unit is None:
            break
        total += unit * (float(span[1]) if span[1][0].isdigit() else 1)
        rest = rest[span.end() :]
    if rest or total < 1:
        raise RuleError(f"Igor cannot read '{text}' as a time. Try 45 minutes, 2 days or 1 week.")
    return int(total)


def span(minutes: int) -> str:
    parts = {"day": minutes // DAY, "hour": minutes % DAY // 60, "minute": minutes % 60}
    return ", ".join(names.count(amount, unit) for unit, amount in parts.items() if amount)
