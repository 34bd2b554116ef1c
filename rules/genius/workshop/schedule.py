"""How long a wonder takes to build."""

from bisect import bisect_left

from rules import names
from rules.genius.house_rules import GeniusRules
from rules.genius.sheet.genius import Genius

LARGEST_SIZES = (5, 10, 15, 20, 25, 30)
"""The top of each step of `build_days` but the last."""
SPANS = {
    0: "an hour",
    1: "a day",
    7: "a week",
    30: "a month",
    365: "a year",
    3650: "a decade",
    36_500: "a century",
    365_000: "a millennium",
}


def days(genius: Genius, size: int, rules: GeniusRules) -> int:
    """Artificers take one step less. Below the first step that is an hour, which is no days."""
    step = bisect_left(LARGEST_SIZES, size)
    if "artificer" in names.key(genius.sheet.foundation):
        step -= 1
    return rules.build_days[step] if step >= 0 else 0


def span(length: int) -> str:
    return SPANS.get(length) or names.count(length, "day")
