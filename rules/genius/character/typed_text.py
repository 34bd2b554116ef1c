"""The pieces that typed traits are made of."""

import re
from collections.abc import Iterator

from rules import names, values

AMOUNT = rf"[+-]?\d+|[{values.FULL_DOTS}{values.EMPTY_DOTS}]+|default"
_ITEM = re.compile(r'(?:"[^"]*"|\([^()]*\)|[^,;])+')


def items(text: str) -> Iterator[str]:
    """The entries of a list, parted by lines, or by commas outside quotes and brackets."""
    for line in text.splitlines():
        yield from filter(None, map(str.strip, _ITEM.findall(names.plain(line))))


def quoted(label: str) -> str:
    """The label in a form that `items` reads back whole."""
    return f'"{label}"' if re.search(r"[,;\d]", label) else label


def rating(amount: str, old: int, what: str) -> int:
    """An amount with a sign is added to the old rating."""
    return values.number(amount, what) + (old if amount[0] in "+-" else 0)
