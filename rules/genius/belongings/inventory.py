"""Finding, adding and changing the wonders, capacitors and gear on a sheet."""

import re
from collections.abc import Callable, Sequence
from typing import Any, ClassVar, Self, TypeVar

from rules import names, secrecy, values
from rules.errors import RuleError
from rules.genius import limits
from rules.genius.arms.armor import armor_or_none
from rules.genius.arms.weapons import weapon_or_none
from rules.genius.belongings.items import UNNAMED_FAULT, Capacitor, Gear, Item
from rules.genius.belongings.wonder import Wonder
from rules.genius.character import typed_text
from rules.genius.character.genius import Genius
from rules.genius.character.traits import Axiom
from rules.genius.house_rules import GeniusRules
from rules.genius.topics import GeniusTopic
from rules.genius.variables import spelling
from rules.model import Change, Result

T = TypeVar("T", bound=Item)

ARMS_READERS: dict[str, Callable[[str], object]] = {
    "weapon": weapon_or_none,
    "armor": armor_or_none,
}
_SHELVES: dict[type[Item], str] = {Wonder: "wonders", Capacitor: "capacitors", Gear: "gear"}
_LIMITS = {Wonder: limits.WONDERS, Capacitor: limits.CAPACITORS, Gear: limits.GEAR}


class WonderResult(Result):
    TOPIC: ClassVar = GeniusTopic.WONDERS

    name: str


class Happened(WonderResult):
    """Something that befell a wonder or capacitor, and takes only a sentence to tell."""

    TAG: ClassVar = "genius.wonder.happened"

    title: str
    event: str
    changes: tuple[Change, ...] = ()
    cover: str = ""
    """What players are told instead, where the event would name a hidden character."""

    def summary(self) -> str:
        return self.event

    def for_players(self) -> Self:
        return self.but(name="", event=self.cover, cover="") if self.cover else self


def happened(
    genius: Genius, title: str, event: str, *changes: Change, concealed: bool = False
) -> Happened:
    audience = secrecy.about(genius, concealed=concealed)
    return Happened(name=genius.name, title=title, event=event, changes=changes, audience=audience)


def between(result: Happened, actor: Genius, other: Genius, cover: str) -> Happened:
    """The result of a deed that touches a second character, whose player always hears of it."""
    audience = secrecy.reaching(actor, other, concealed=result.audience.private)
    return result.but(audience=audience, cover=cover if actor.hidden and not other.hidden else "")


def shelf(genius: Genius, kind: type[T]) -> Sequence[T]:
    items: Sequence[T] = getattr(genius.sheet, _SHELVES[kind])
    return items


def find(genius: Genius, kind: type[T], typed: str) -> T:
    what = kind.__name__.lower()
    if not (items := shelf(genius, kind)):
        raise RuleError(f"{genius.name} has no {_SHELVES[kind]}. See /{what} add.")
    return names.find(typed, items, what, lambda item: item.name)


def get(genius: Genius, kind: type[T], id_: int | None) -> T | None:
    return next((item for item in shelf(genius, kind) if item.id == id_), None)


def still(genius: Genius, kind: type[T], id_: int) -> T:
    """The item that a card was made for."""
    if item := get(genius, kind, id_):
        return item
    raise RuleError(f"That {kind.__name__.lower()} is no longer on the sheet.")


def add(genius: Genius, item: Item) -> Genius:
    items = (*shelf(genius, type(item)), item)
    _LIMITS[type(item)].check(len(items))
    return _restocked(genius, type(item), items)


def replace(genius: Genius, old: T, new: T | None) -> Genius:
    items = (new if item.key == old.key else item for item in shelf(genius, type(old)))
    return _restocked(genius, type(old), tuple(filter(None, items)))


def bind(before: Genius, after: Genius, rules: GeniusRules) -> Genius:
    """Mania that no longer fits has gone into the wonders."""
    if after.bound_mania(rules) <= before.bound_mania(rules):
        return after
    return after.having(mania=min(after.sheet.mania, after.most_mania(rules)))


def with_fault(faults: tuple[str, ...]) -> tuple[str, ...]:
    """A roll is never refused after the fact, so a full list stays as it is."""
    return (*faults, UNNAMED_FAULT)[: limits.FAULTS.most]


def name_fault(
    genius: Genius, wonder: Wonder | None, fault: str, vulnerability: str
) -> tuple[Genius, Happened]:
    """Name a fault that the dice gave to a wonder, or else to the genius."""
    sheet, fault = genius.sheet, names.checked(fault)
    faults = list((wonder or sheet).faults)
    if UNNAMED_FAULT not in faults:
        raise RuleError("That fault has its name already, or was waived.")
    faults[faults.index(UNNAMED_FAULT)] = fault
    if wonder:
        after = replace(genius, wonder, wonder.but(faults=tuple(faults)))
    else:
        sheet = sheet.but(faults=tuple(faults))
        if weakness := names.tidy(vulnerability):
            sheet = sheet.but(vulnerabilities=(*sheet.vulnerabilities, names.checked(weakness)))
            fault += f" (vulnerable to {weakness})"
        after = genius.but(sheet=values.validated(sheet))
    event = f"The fault in {(wonder or genius).name} is: {fault}"
    return after, happened(genius, "A fault", event, concealed=True)


def waive_fault(genius: Genius, wonder: Wonder) -> tuple[Genius, Happened]:
    faults = list(wonder.faults)
    if UNNAMED_FAULT not in faults:
        raise RuleError("That fault has been named or waived already.")
    faults.remove(UNNAMED_FAULT)
    event = f"The GM waives the fault in {wonder.name}"
    after = replace(genius, wonder, wonder.but(faults=tuple(faults)))
    return after, happened(genius, "No fault", event, concealed=True)


def read_labels(text: str) -> tuple[str, ...]:
    """A list with commas between. The word none is an empty one."""
    entries = [] if names.key(text) == "none" else typed_text.items(text)
    return tuple(names.checked(entry.strip('"')) for entry in entries)


def read_support(text: str) -> dict[Axiom, int]:
    """Reads Axioms with their dots, such as `exelixi 1, skafoi 2`."""
    support: dict[Axiom, int] = {}
    for entry in read_labels(text):
        if not (parts := re.fullmatch(r"([a-z]+)[\s:=-]*(.*)", entry, re.IGNORECASE)):
            raise RuleError(f"Igor cannot read '{entry}'. Give Axioms as exelixi 1, skafoi 2.")
        axiom = names.find(parts[1], Axiom, "Axiom", names.title)
        if axiom in support:
            raise RuleError(f"{axiom.title()} is given twice. Keep one.")
        support[axiom] = values.number(parts[2] or "1", axiom.title())
    return support


def altered(wonder: Wonder, holder: Genius, variables: str | None = None, **options: Any) -> Wonder:
    """The wonder with whichever of a command's options were filled in. New armor is put on."""
    if variables is not None:
        wonder = wonder.redesigned(spelling.read(variables))
    readers = {"name": names.checked, "maker": names.checked, "faults": read_labels}
    given = filled_in(options, support=read_support, **readers, **ARMS_READERS)
    if given.get("armor") and not wonder.armor and wonder.carried:
        given["worn"] = True
    wonder = wonder.but(**given)
    if names.key(wonder.maker) in {names.key(holder.name), "none"}:
        wonder = wonder.but(maker="", maker_inspiration=None)
    wonder = values.validated(wonder)
    for key in "form", "concealed":
        if key in given and given[key] != getattr(wonder, key):
            state = wonder.form if key == "form" else key
            raise RuleError(f"{wonder.name}'s variables make it {state}. Change those instead.")
    return wonder


def filled_in(options: dict[str, Any], **readers: Callable[[str], object]) -> dict[str, Any]:
    """The options that were given, with typed text turned into values by its reader."""
    given = ((key, value) for key, value in options.items() if value is not None)
    return {key: readers[key](value) if key in readers else value for key, value in given}


def _restocked(genius: Genius, kind: type[Item], items: tuple[Item, ...]) -> Genius:
    return genius.but(sheet=values.validated(genius.sheet.but(**{_SHELVES[kind]: items})))
