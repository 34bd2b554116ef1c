"""One of a wonder's variables, and which can go together."""

import re
from collections.abc import Iterable, Sequence
from dataclasses import dataclass

from rules import names
from rules.errors import RuleError
from rules.genius import limits
from rules.genius.variables.table import (
    EXCLUSIVE,
    KNOWN,
    LIMITED_USES,
    MANIA_COST,
    NO_RELOAD,
    KnownVariable,
)

EACH_USE = re.compile(r"\b(?:a|per|each|every) (?:use|shot|time)\b", re.IGNORECASE)


@dataclass(frozen=True)
class Variable:
    name: str
    modifier: int
    amount: int = 1
    """Its steps or points, or the number of its grade."""
    remark: str = ""

    @classmethod
    def of(cls, known: KnownVariable, amount: int | None = None) -> "Variable":
        """With the table's modifier. Unless told, one step of it."""
        amount = amount or known.a_step
        return cls(known.name, known.modifier_at(amount), amount)

    @property
    def known(self) -> KnownVariable | None:
        return KNOWN.get(self.name)

    @property
    def label(self) -> str:
        known, words = self.known, [self.name]
        if known and known.grades:
            words.append(f"({known.grades[self.amount - 1][0]})")
        elif known and known.most > 1:
            words.append(str(self.amount))
        if self.remark:
            words.append(f"({self.remark})")
        return " ".join(words)

    @property
    def is_usual(self) -> bool:
        """Whether its modifier is the table's."""
        return self.known is not None and self.known.modifier_at(self.amount) == self.modifier

    @property
    def is_each_use(self) -> bool:
        """Whether it is a Mania Cost that is paid every time."""
        return self.name == MANIA_COST.name and bool(EACH_USE.search(self.remark))

    def __str__(self) -> str:
        """As it is typed. The modifier is left out where it is the table's."""
        return self.label if self.is_usual else f"{self.label} {self.modifier:+}"


def amount(variables: Iterable[Variable] | None, known: KnownVariable) -> int:
    """How much of that one they hold: 0 if it is not among them."""
    return next((one.amount for one in variables or () if one.name == known.name), 0)


def together(variables: Sequence[Variable]) -> tuple[Variable, ...]:
    """The variables, if one wonder can have them all."""
    limits.VARIABLES.check(len(variables))
    keys = [names.key(one.name) for one in variables]
    if twin := next((one for one in variables if keys.count(names.key(one.name)) > 1), None):
        raise RuleError(f"{twin.name} is given twice. Keep one.")
    for rivals in EXCLUSIVE:
        had = [known.name for known in rivals if amount(variables, known)]
        if len(had) > 1:
            raise RuleError(f"{names.listing(had, 'and')} exclude each other. Keep one.")
    if amount(variables, NO_RELOAD) and not amount(variables, LIMITED_USES):
        raise RuleError("No Reload is for a wonder with Limited Uses. Add that, or drop it.")
    return tuple(variables)
