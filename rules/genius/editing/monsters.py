"""What a monster's stat block has that a person's sheet does not: a kind, and natural attacks."""

import re
from collections.abc import Iterator

from rules import names
from rules.errors import RuleError
from rules.genius.arms import spelling
from rules.genius.arms.weapons import BODY_PARTS, WEAPONS, read_weapon
from rules.genius.sheet import gear
from rules.genius.traits import Kind
from rules.reading.vocabulary import Fact, ListEntry, Unread, Value

_ATTACK = re.compile(
    r"""(?:and\s)?(?P<name>[^\W\d_]++(?:[ '’-][^\W\d_]++){0,2}+)[\s:|(–—-]{1,20}+
    (?P<damage>\+?\d{1,2}\s?\(?(?:bashing|lethal|aggravated|agg|[bla]))\b
    (?P<extras>(?:[\s,)]{1,4}+(?:[89][\s-]?again|piercing\s\d\d?|thrown|ranged|knockout|brawl)\b){0,4})
    (?:[\s|,()]{1,20}+(?:(?:dice\s)?pool:?\s)?(?P<pool>\d\d?)(?:\sdice)?\b)?
    [\s|,;.)]*+""",
    re.IGNORECASE | re.VERBOSE,
)
_KINDS = {kind.value: kind for kind in Kind if not kind.is_human} | dict.fromkeys(
    ("animal", "beast", "monster"), Kind.CREATURE
)
_KIND = re.compile(
    r"(?i)(?:(?:type|species)[\s:]+|(?P<title>[^(),:]{1,60})[(,] ?)?"
    rf"(?P<kind>{'|'.join(_KINDS)})[).]?"
)


def attacks(text: str, *, any_name: bool = False) -> list[Fact]:
    """Read `Bite 2L, Tentacle 3B`, all of it or none.

    Unless the sheet calls them attacks, only a part of the body is sure to be one.
    """
    facts: list[Fact] = []
    at = 0
    while at < len(text):
        found = _ATTACK.match(text, at)
        if not (found and (entry := _attack(found, any_name=any_name))):
            return []
        facts.append(entry)
        if found["pool"]:
            facts.append(Unread(f"Note on {found['name']}: dice pool {found['pool']}"))
        at = found.end()
    return facts


def _attack(found: re.Match[str], *, any_name: bool) -> ListEntry | None:
    name, figures = found["name"], f"{found['damage']} {found['extras']}".lower()
    is_bodily = bool(BODY_PARTS.search(name))
    try:
        if any_name and spelling.exactly(name, WEAPONS):
            return ListEntry(
                ("gear",), {"name": name, "weapon": str(read_weapon(f"{name} {figures}"))}
            )
        if not (is_bodily or (any_name and not gear.suggestions(name))):
            return None
        has_skill = re.search("thrown|ranged", figures)
        weapon = read_weapon(figures if has_skill else f"{figures} brawl")
    except RuleError:
        return None
    guess = "" if is_bodily else f"{name} is read as a natural attack, with {weapon.skill.title()}."
    return ListEntry(("gear",), {"name": name, "size": 0, "weapon": str(weapon)}, guess)


def leftover(text: str, is_heading: bool) -> Iterator[Fact]:
    """Read what means nothing else. Below the heading, a kind may well be someone else's."""
    if is_heading and (found := _KIND.fullmatch(text)):
        if found["title"]:
            yield Unread(found["title"].strip())
        kind = _KINDS[names.key(found["kind"])]
        yield Value(("kind",), kind, f"The kind is taken from the heading: {kind}.")
    else:
        yield from attacks(text)
