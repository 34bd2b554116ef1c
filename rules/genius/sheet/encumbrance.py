"""The optional rule for how much a character can carry."""

from collections.abc import Iterator
from dataclasses import dataclass
from typing import ClassVar, NamedTuple

from rules import memo, secrecy
from rules.campaign import Campaign
from rules.consequences import OnEverySheet, Record
from rules.genius.house_rules import GeniusRules
from rules.genius.merits import Merit
from rules.genius.sheet.genius import Genius
from rules.genius.sheet.items import Item
from rules.genius.sheet.wonder import Wonder
from rules.genius.traits import Attribute
from rules.model import Result, Topic

STRONG_BACK = 2


class Burden(NamedTuple):
    name: str
    attributes: int
    move: int


BURDENS = (
    Burden("Unencumbered", 0, 0),
    Burden("Encumbered", 0, -2),
    Burden("Heavily Encumbered", -1, -4),
    Burden("Extremely Encumbered", -2, -6),
)


@dataclass(frozen=True)
class Load:
    carried: float
    steps: tuple[int, int, int]
    """The most that can be carried under each burden but the last."""

    @property
    def burden(self) -> Burden:
        return BURDENS[sum(self.carried > step for step in self.steps)]

    @property
    def most(self) -> int:
        return 2 * self.steps[-1]

    @property
    def immobile(self) -> bool:
        return self.carried > self.most


@memo.of_latest
def load(genius: Genius) -> Load:
    sheet = genius.current
    size = sheet.body_size + (STRONG_BACK if sheet.merit(Merit.STRONG_BACK) else 0)
    strength, stamina = sheet.attributes[Attribute.STRENGTH], sheet.attributes[Attribute.STAMINA]
    weight = sum(item.bulk for item in carried(genius))
    return Load(weight, (size, size + strength, size + strength + stamina))


def carried(genius: Genius) -> list[Item]:
    """All that weighs on them, their own or borrowed."""
    borrowed = (held.wonder.as_borrowed() for held in genius.derived.borrowed)
    return [item for item in (*genius.sheet.items, *borrowed) if item.bulk]


def burden(genius: Genius, rules: GeniusRules) -> Burden:
    return load(genius).burden if rules.encumbrance else BURDENS[0]


def would_burden(genius: Genius, item: Item, rules: GeniusRules) -> bool:
    """Whether taking the item would slow them down, or stop them."""
    was = load(genius)
    now = Load(was.carried + item.bulk, was.steps)
    return rules.encumbrance and (was.burden, was.immobile) != (now.burden, now.immobile)


def announce_change(
    before: Genius, after: Genius, old_rules: GeniusRules, rules: GeniusRules
) -> Iterator[Record]:
    """Tell of a new load class: privately, if something concealed has caused it."""
    was, now = burden(before, old_rules), burden(after, rules)
    if was == now:
        return
    hidden = [
        sum(one.bulk for one in carried(genius) if isinstance(one, Wonder) and one.concealed)
        for genius in (before, after)
    ]
    audience = secrecy.about(after, concealed=hidden[0] != hidden[1]).telling(after.owner)
    weight = load(after).carried
    yield Record(
        Burdened(
            name=after.public_name,
            before=was.name,
            after=now.name,
            carried=weight,
            audience=audience,
        )
    )


def announce_rule(before: Campaign, after: Campaign) -> Iterator[OnEverySheet]:
    """Tell everyone whose load class changes when the rule is turned on or off."""
    if before.house_rules != after.house_rules:
        old, new = (GeniusRules.model_validate(one.house_rules) for one in (before, after))
        if old.encumbrance != new.encumbrance:
            yield OnEverySheet(lambda genius: announce_change(genius, genius, old, new))


class Burdened(Result):
    TAG: ClassVar = "genius.load"
    TOPIC: ClassVar = Topic.SHEET

    name: str
    before: str
    after: str
    carried: float

    def summary(self) -> str:
        return f"{self.name} is now {self.after}"
