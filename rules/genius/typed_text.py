"""The pieces that typed traits are made of."""

import re

from rules import limits, names, values

_DOT = f"[{values.FULL_DOTS}{values.EMPTY_DOTS}]"
# A run of digits or dots is tried only whole, which keeps a search through one linear.
AMOUNT = rf"[+-]?(?<!\d)\d++|(?<!{_DOT}){_DOT}++|default"
_ITEM = re.compile(r'(?:"[^"]*"|\([^()]*\)|[^,;])+')


def items(text: str) -> list[str]:
    """The entries of a list, parted by lines, or by commas outside quotes and brackets."""
    found = (item.strip() for line in names.plain_lines(text) for item in _ITEM.findall(line))
    entries = list(filter(None, found))
    limits.ENTRIES.check(len(entries))
    return entries


def quoted(label: str) -> str:
    """The label in a form that `items` reads back whole."""
    return f'"{label}"' if re.search(r"[,;\d]", label) else label


def rating(amount: str, old: int, what: str) -> int:
    """An amount with a sign is added to the old rating."""
    return values.number(amount, what) + (old if amount[0] in "+-" else 0)
