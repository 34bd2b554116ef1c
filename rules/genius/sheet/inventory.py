"""Finding, adding and changing the wonders, capacitors and gear on a sheet."""

from collections.abc import Sequence
from typing import ClassVar, Self, TypeVar

from rules import names, secrecy, values
from rules.errors import RuleError
from rules.genius import limits
from rules.genius.house_rules import GeniusRules
from rules.genius.sheet.genius import Genius
from rules.genius.sheet.items import Capacitor, Gear, Item
from rules.genius.sheet.wonder import Wonder
from rules.genius.topics import GeniusTopic
from rules.model import Change, Result

T = TypeVar("T", bound=Item)

_SHELVES: dict[type[Item], str] = {Wonder: "wonders", Capacitor: "capacitors", Gear: "gear"}
_LIMITS = {Wonder: limits.WONDERS, Capacitor: limits.CAPACITORS, Gear: limits.GEAR}


class WonderResult(Result):
    TOPIC: ClassVar = GeniusTopic.WONDERS

    name: str


class Happened(WonderResult):
    """Something that befell a wonder or capacitor, and takes only a sentence to tell."""

    TAG: ClassVar = "genius.wonder.happened"
    CHANGES_SHEET: ClassVar = True

    title: str
    event: str
    changes: tuple[Change, ...] = ()
    cover: str = ""
    """What players are told instead, where the event would give a hidden character away."""

    def retold(self) -> str:
        return self.event if self.title == "Orphaned" else ""

    def summary(self) -> str:
        return self.event

    def for_players(self) -> Self:
        return self.but(name="", event=self.cover, cover="") if self.cover else self


def happened(
    genius: Genius, title: str, event: str, *changes: Change, concealed: bool = False
) -> Happened:
    audience, name = secrecy.about(genius, concealed=concealed), genius.public_name
    return Happened(name=name, title=title, event=event, changes=changes, audience=audience)


def between(result: Happened, actor: Genius, other: Genius, cover: str) -> Happened:
    """Address a result to both characters' players. If just one is hidden, they read `cover`."""
    concealed = result.audience.private
    if other.hidden and not actor.hidden:
        audience = secrecy.about(actor, concealed=concealed)
    else:
        audience = secrecy.reaching(actor, other, concealed=concealed)
    return result.but(audience=audience, cover="" if actor.hidden == other.hidden else cover)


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
    """Return the item that a card was made for, or refuse if it has gone."""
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
    """Take away any Mania that no longer fits, once more of it is bound in wonders."""
    if after.bound_mania(rules) <= before.bound_mania(rules):
        return after
    return after.having(mania=min(after.sheet.mania, after.most_mania(rules)))


def _restocked(genius: Genius, kind: type[Item], items: tuple[Item, ...]) -> Genius:
    return genius.but(sheet=values.validated(genius.sheet.but(**{_SHELVES[kind]: items})))
