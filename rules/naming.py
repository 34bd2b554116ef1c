"""Reading whom an option names: `Vesna`, `Vesna, Tobias`, `Thug x3`, `all Thug` or `all`.

The caller supplies the candidates, under only the names that the person typing may know.
"""

import re
from collections import Counter
from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from typing import Generic, TypeVar

from rules import limits, names
from rules.errors import RuleError

T = TypeVar("T")

ALL = "all"
_EVERYONE = re.compile(r"all|every(?:one|body)|(?:the |all )?(?:whole )?(?:party|players|pcs)")
_ALL_OF = re.compile(r"(?:all|both|every)(?: of)? (?P<name>.+)", re.IGNORECASE)
_AND = re.compile(r"(?:^| )(?:and|&) ", re.IGNORECASE)
_FIRST = re.compile(r"(?<=\w{3}) #?1$")
_NUMBERS = ("one", "two", "three", "four", "five", "six", "seven", "eight", "nine", "ten")
_COUNT_FIRST = re.compile(
    rf"(?P<count>[0-9]{{1,4}}|{'|'.join(_NUMBERS)})(?: ?[x×]| of)? (?P<name>\w{{3}}.*)",
    re.IGNORECASE | re.ASCII,
)
_SELF = re.compile(r"(?i)(^|, ?| and | & )(?:me|myself|self)(?=$|,| and | & )")
_COUNTED = re.compile(r"(?P<name>.+?) ?[x×*] ?(?P<count>[0-9]{1,4})", re.IGNORECASE)


@dataclass(frozen=True, eq=False)
class Candidate(Generic[T]):
    """Someone or something that can be named, such as a character or a row of a battle."""

    value: T
    name: str
    other_name: str = ""
    """For a GM: the true name behind an alias, or the other way round."""
    count: int = 1
    """How many members it has, if it is a group."""
    in_party: bool = False
    is_member: bool = False
    """It is part of a group that is a candidate too, and that wins where both fit."""


@dataclass(frozen=True)
class Chosen(Generic[T]):
    value: T
    count: int
    """How many of its members are meant."""


def one(typed: str, candidates: Sequence[Candidate[T]], what: str = "character") -> T:
    """Return the one that the text names. A group's name means one of its members."""
    fitting = _matching(typed, candidates)
    if not fitting and _is_list(typed, candidates):
        raise RuleError(f"Name only one {what} here.")
    return _only(fitting, typed, candidates, what).value


def several(
    typed: str, candidates: Sequence[Candidate[T]], what: str = "character"
) -> list[Chosen[T]]:
    """Return all that a list names, each once and in the order typed."""
    counts = Counter[Candidate[T]]()
    for entry in _entries(typed, candidates):
        for candidate, count in _read_entry(entry, candidates, what):
            counts[candidate] += count
    if not counts:
        raise RuleError(f"Name at least one {what}.")
    return [Chosen(found.value, min(count, found.count)) for found, count in counts.items()]


def means_party(typed: str, candidates: Sequence[Candidate[T]]) -> bool:
    """Whether the text is `all` or such as `everyone`, and nobody is really called that."""
    return bool(_EVERYONE.fullmatch(names.key(typed))) and not _is_name(typed, candidates)


def has_self(typed: str) -> bool:
    """Whether an entry of the list is such as `me`."""
    return bool(_SELF.search(typed))


def with_self(typed: str, name: str) -> str:
    """Return the list with that name in place of `me`."""
    return _SELF.sub(lambda found: found[1] + name, typed)


def fits(entry: str, candidates: Sequence[Candidate[T]]) -> bool:
    """Whether one entry of a list, with or without its count, fits any of the candidates."""
    readings = entry, _FIRST.sub("", _split_count(entry)[0])
    return means_party(entry, candidates) or any(_matching(one, candidates) for one in readings)


def completions(typed: str, candidates: Sequence[Candidate[T]]) -> list[str]:
    """Return the list typed so far, with each name that could finish its last entry."""
    earlier, _, last = typed.rpartition(",")
    listed = set(map(names.key, earlier.split(",")))
    unlisted = [found.name for found in candidates if names.key(found.name) not in listed]
    if earlier and (whole := names.containing(typed, (one for one in unlisted if "," in one))):
        return whole
    fitting = names.containing(last, unlisted)
    return [f"{earlier}, {name}" for name in fitting] if earlier else fitting


def names_in(typed: str) -> list[str]:
    """Return what may be names in a list, with and without their counts."""
    entries = [typed, *typed.split(",")]
    entries += [part for entry in entries[1:] for part in _AND.split(entry) if part != entry]
    bare = (_FIRST.sub("", _split_count(names.plain(entry))[0]) for entry in entries)
    return [*entries, *bare]


def _entries(typed: str, candidates: Sequence[Candidate[T]]) -> Iterator[str]:
    """Split a list at its commas and at "and", but not where they are part of a name."""
    text = names.plain_within(typed, limits.NAMES_TEXT)
    parts = [part for part in text.split(",") if part.strip()]
    limits.NAMED.check(len(parts))
    with_commas = {names.squash(name) for name, _ in _by_name(candidates) if "," in name}
    while parts:
        taken = len(parts) if with_commas else 1
        while taken > 1 and with_commas.isdisjoint(_possible_names(",".join(parts[:taken]))):
            taken -= 1
        entry, parts = ",".join(parts[:taken]).strip(), parts[taken:]
        joined = [one for one in _AND.split(entry) if one]
        limits.NAMED.check(len(joined))
        yield from [entry] if joined == [entry] or fits(entry, candidates) else joined


def _possible_names(entry: str) -> set[str]:
    return {names.squash(entry), names.squash(_split_count(entry.strip())[0])}


def _split_count(entry: str) -> tuple[str, int | None]:
    """Return an entry's name and count. The count of `all Thug` is None."""
    if whole := _ALL_OF.fullmatch(entry):
        return whole["name"], None
    if counted := _COUNTED.fullmatch(entry) or _COUNT_FIRST.fullmatch(entry):
        count = counted["count"].lower()
        return counted["name"], _NUMBERS.index(count) + 1 if count in _NUMBERS else int(count)
    return entry, 1


def _read_entry(
    entry: str, candidates: Sequence[Candidate[T]], what: str
) -> list[tuple[Candidate[T], int]]:
    if means_party(entry, candidates):
        if party := [(found, found.count) for found in candidates if found.in_party]:
            return party
        raise RuleError("No player has a character yet.")
    fitting = _matching(entry, candidates)
    name, count = (entry, 1) if fitting else _split_count(entry)
    found = _only(fitting or _matching(name, candidates), name, candidates, what)
    if name == entry and names.is_plural_of(name, found.name):
        count = None
    if count == 0:
        raise RuleError(f"'{entry}' names nobody. Give a count of 1 or more.")
    if count and count > found.count:
        raise RuleError(f"'{entry}' is too many: {found.name} counts only {found.count}.")
    return [(found, count or found.count)]


def _is_list(typed: str, candidates: Sequence[Candidate[T]]) -> bool:
    try:
        return sum(chosen.count for chosen in several(typed, candidates)) > 1
    except RuleError:
        return False


def _only(
    found: Sequence[Candidate[T]], typed: str, candidates: Sequence[Candidate[T]], what: str
) -> Candidate[T]:
    """Return the one candidate that the text was found to fit, or refuse."""
    if not found and _FIRST.search(typed):
        # A group's first member has no number.
        found = _matching(_FIRST.sub("", typed), candidates)
    if len(found) != 1:
        known = (candidate.name for candidate in candidates)
        raise names.unclear(typed, what, [candidate.name for candidate in found], known)
    return found[0]


def _matching(typed: str, candidates: Sequence[Candidate[T]]) -> list[Candidate[T]]:
    """Return the best fits. A whole name comes before anyone's other name."""
    whole = names.key(typed)
    if exact := [found for found in candidates if names.key(found.name) == whole]:
        return exact
    fitting = names.loosely(typed, _by_name(candidates), lambda pair: pair[0])
    found = list(dict.fromkeys(candidate for _, candidate in fitting))
    return [candidate for candidate in found if not candidate.is_member] or found


def _is_name(typed: str, candidates: Sequence[Candidate[T]]) -> bool:
    return any(names.key(name) == names.key(typed) for name, _ in _by_name(candidates))


def _by_name(candidates: Sequence[Candidate[T]]) -> list[tuple[str, Candidate[T]]]:
    return [(name, one) for one in candidates for name in (one.name, one.other_name) if name]
