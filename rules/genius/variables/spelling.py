"""Variables are typed, and stored, as one line: `fragile, mania cost 2, Runs on tea +1`."""

import re
from collections.abc import Iterator
from dataclasses import replace
from functools import lru_cache
from typing import Annotated

from pydantic import PlainSerializer, PlainValidator

from rules import names
from rules.errors import RuleError, UnclearNameError, as_invalid
from rules.genius import limits
from rules.genius.variables.table import KNOWN, MANIA_COST, NO_RELOAD, KnownVariable
from rules.genius.variables.variable import EACH_USE, Variable, together

_ENTRY = re.compile(r"(?:\([^()]*\)|[^,;])+")
_BALANCED = re.compile(r"[^()]*(?:\([^()]*\)[^()]*)*")
_MODIFIER = re.compile(r"(?:\( ?([+±-] ?\d{1,9}) ?\)|([+±] ?\d{1,9})| (- ?\d{1,9}|0))$")
_NO_RELOAD = re.compile(
    r"(?:can(?: ?not|'t) be reloaded|no[ -]?reload(?:ing)?|(?:not |non-?|un)reloadable)\b",
    re.IGNORECASE,
)
_AMOUNT = re.compile(
    r"[ :=(-]*x?(\d{1,9})(?: ?(?:points?|steps?|ranks?|levels?|dots?|mania|armou?r))?\)?",
    re.IGNORECASE,
)
_NEGATIVE_COST = re.compile(r"(mania[ _-]?cost[ :=]+\(?)-(?=[1-9])", re.IGNORECASE)
_COSTS = re.compile(r"^(?:costs? )?(\d{1,9}) mania\b(?: cost\b)?(?!.*[+-]\d)", re.IGNORECASE)
_REMARK = re.compile(r" ?[:(] ?([^\W\d_].*)")
# Words that people put around a name, as in In Pill Form, Basilisk Effect and Charge-up Time.
_PADDING = re.compile(
    r"^(?:in|is|has|with) | (?:effects?|form|variable)(?=$| ?[:(])", re.IGNORECASE
)
_BEFORE_GRADE = re.compile(r"^[ :]*(?:time|period)\b(?: of\b)?|^ of\b", re.IGNORECASE)
_BEFORE_AMOUNT = re.compile(r"^[ :(]*(?:rank|level|step)s?(?= ?\d)", re.IGNORECASE)
_OTHER_SPELLINGS = {"Internalised": "Internalized"}
_HEADS = [
    (
        re.compile("[ _-]?".join(re.split("[ -]", spelling)) + r"(?![^\W\d_])", re.IGNORECASE),
        KNOWN[_OTHER_SPELLINGS.get(spelling, spelling)],
    )
    for spelling in sorted([*KNOWN, *_OTHER_SPELLINGS], key=len, reverse=True)
]


@lru_cache(maxsize=512)
def read(text: str) -> tuple[Variable, ...]:
    """The word none is a wonder that was designed with no variables."""
    limits.VARIABLES_TEXT.check(len(text))
    lines = filter(None, (line.rstrip().removesuffix(",") for line in text.split("\n")))
    text = names.plain_within(",".join(lines), limits.VARIABLES_TEXT).strip(" ,.")
    if names.key(text) == "none":
        return ()
    if not _BALANCED.fullmatch(text):
        raise RuleError("A bracket among those variables has no partner, or is inside another.")
    if not (entries := list(_entries(text))):
        raise RuleError(
            "Separate variables with commas, as in fragile, mania cost 2. Or type none."
        )
    limits.VARIABLES.check(len(entries))
    variables = together([_variable(entry) for entry in entries])
    limits.VARIABLES_TEXT.check(len(write(variables)))
    return variables


def write(variables: tuple[Variable, ...]) -> str:
    return ", ".join(map(str, variables)) or "none"


def _entries(text: str) -> Iterator[str]:
    for entry in filter(None, map(str.strip, _ENTRY.findall(text))):
        if names.squash(entry).startswith("limiteduses") and _NO_RELOAD.search(entry):
            yield from _without_reloading(entry)
        else:
            yield NO_RELOAD.name if _NO_RELOAD.fullmatch(entry) else _as_a_cost(entry)


def _as_a_cost(entry: str) -> str:
    """Turn `costs 2 mania` into the variable's name and amount."""
    return _COSTS.sub(r"mania cost \1", entry)


def _without_reloading(entry: str) -> Iterator[str]:
    """Limited Uses that cannot be reloaded are two variables. A typed modifier is for both."""
    body, modifier = _parted(entry)
    uses = _NO_RELOAD.sub("", body)
    yield uses if modifier is None else f"{uses} {modifier - NO_RELOAD.modifier:+}"
    yield NO_RELOAD.name


def _parted(entry: str) -> tuple[str, int | None]:
    """An entry's words, and the modifier at its end."""
    if not (found := _MODIFIER.search(entry)):
        return entry, None
    modifier = int(re.sub("[ ±]", "", "".join(found.groups(""))))
    limits.VARIABLE_MODIFIER.check(abs(modifier))
    return entry[: found.start()].strip(" :"), modifier


def _variable(entry: str) -> Variable:
    if sign := _NEGATIVE_COST.match(entry):
        body, modifier = _parted(sign[1] + entry[sign.end() :])
        cost = _variable(body)
        modifier = -cost.modifier if modifier is None else modifier
        return replace(cost, amount=-cost.amount, modifier=modifier)
    body, modifier = _parted(entry)
    if found := _listed(body, modifier):
        return found
    # With a modifier, any other name is a variable of one's own, and is stored as that.
    if modifier is not None:
        return Variable(names.checked(body), modifier)
    for count in (1, 2):
        if found := _listed(_PADDING.sub("", body, count), None):
            return found
    if len(fitting := names.matches(body, KNOWN)) == 1:
        return Variable.of(KNOWN[fitting[0]])
    raise RuleError(
        f"Igor does not know the variable '{body[:40]}'.{names.hint(body, KNOWN)} "
        "Give one of your own with its modifier, as in Runs on tea +1."
    )


def _listed(body: str, modifier: int | None) -> Variable | None:
    """Return the variable of Igor's table that the words name, if they name one."""
    for pattern, known in _HEADS:
        if (head := pattern.match(body)) and (found := _known(known, body[head.end() :], modifier)):
            return found
    return None


def _known(known: KnownVariable, rest: str, modifier: int | None) -> Variable | None:
    """None if the rest makes another name of it, as Heavy Recoil does of Heavy."""
    amount, remark = None, ""
    if known.grades:
        amount, remark = _grade_and_remark(known, _BEFORE_GRADE.sub("", rest))
    else:
        if known.most > 1:
            rest = _BEFORE_AMOUNT.sub("", rest)
        if counted := _AMOUNT.match(rest):
            amount, rest = int(counted[1]), rest[counted.end() :]
        if known is MANIA_COST and EACH_USE.match(rest.lstrip()):
            rest = f":{rest}"
        if remarked := _REMARK.fullmatch(rest):
            remark = names.checked(re.sub("[()]", " ", remarked[1]))
        elif rest and not counted:
            return None
        elif rest or (counted and amount not in known.amounts):
            raise _misread(known)
    if amount is None and modifier is not None and len(known.amounts) > 1:
        worth = [one for one in known.amounts if known.modifier_at(one) == modifier]
        amount = max(worth, default=0)
    if amount is not None and amount not in known.amounts:
        raise _misread(known)
    variable = replace(Variable.of(known, amount), remark=remark)
    return variable if modifier is None else replace(variable, modifier=modifier)


def _grade_and_remark(known: KnownVariable, typed: str) -> tuple[int | None, str]:
    """Read such as `(1 hour, automatic)`. The grade is None if nothing is typed."""
    if not any(map(str.isalnum, typed)):
        return None, ""
    if grade := _grade(known, typed):
        return grade, ""
    parts = [part.strip(" :") for part in re.split("[,;()]", typed) if any(map(str.isalnum, part))]
    limits.VARIABLES.check(len(parts))
    grades = [grade for part in parts if (grade := _grade(known, part))]
    remarks = [part for part in parts if not _grade(known, part)]
    # A remark with a number in it may be the rest of the time, as in 1 hour, 30 minutes.
    if len(grades) != 1 or re.search(r"\d", "".join(remarks)):
        offered = (grade[0] for grade in known.grades)
        raise UnclearNameError(str(_misread(known)), typed.strip(" ()"), offered)
    return grades[0], names.checked(", ".join(remarks)) if remarks else ""


def _grade(known: KnownVariable, typed: str) -> int:
    """A bare number could be a time or a modifier, so it has to fit a spelling whole."""
    spellings = {name: number for number, grade in enumerate(known.grades, 1) for name in grade}
    if names.squash(typed).isdecimal():
        return spellings.get(names.squash(typed), 0)
    fitting = {spellings[name] for name in names.matches(typed, spellings)}
    return fitting.pop() if len(fitting) == 1 else 0


def _misread(known: KnownVariable) -> RuleError:
    if known.grades:
        grades = names.listing(grade[0] for grade in known.grades)
        return RuleError(f"After {known.name}, type {grades}.")
    if known.most > 1:
        return RuleError(f"After {known.name}, type a number from 1 to {known.most}, with no sign.")
    return RuleError(f"{known.name} takes no number. To change its modifier, give that a sign.")


def _validate(given: object) -> tuple[Variable, ...]:
    """A sheet file may give them as a list."""
    text = ", ".join(map(str, given)) or "none" if isinstance(given, list | tuple) else str(given)
    with as_invalid():
        return read(text)


Variables = Annotated[tuple[Variable, ...], PlainValidator(_validate), PlainSerializer(write)]
