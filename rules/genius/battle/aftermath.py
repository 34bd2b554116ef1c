"""A battle's end: the recap, and what the beholden and automata lost."""

from collections.abc import Sequence
from typing import Annotated, ClassVar, Self

from rules import names, secrecy
from rules.consequences import Delete, Record, Update
from rules.errors import RuleError
from rules.genius.battle import automata
from rules.genius.battle.battlefield import Battlefield
from rules.genius.battle.combatants import Survivor
from rules.genius.battle.secondary import BattleResult, Secondary
from rules.genius.beholden import beholden
from rules.genius.house_rules import GeniusRules
from rules.genius.sheet import inventory
from rules.genius.sheet.genius import Genius
from rules.genius.sheet.sheet import Beholden
from rules.genius.sheet.wonder import Wonder
from rules.model import Change, DocumentChange, changed
from rules.pending import Pending
from rules.personal import Contains


class Ended(BattleResult):
    TAG: ClassVar = "genius.battle.ended"

    turns: int
    rows: tuple[Survivor, ...]
    secondary: Secondary

    def summary(self) -> str:
        spans = {"turn": self.turns, "tick": self.secondary.ticks}
        lasted = " and ".join(names.count(count, span) for span, count in spans.items() if count)
        return f"The battle ended after {lasted}" if lasted else "The battle ended"

    def retold(self) -> str:
        stayed = [row for row in self.rows if not (row.left and row.standing)]
        standing = [names.times(row.name, row.standing) for row in stayed if row.standing]
        # A character is never counted among a row's fallen.
        down = [names.times(r.name, r.fallen) for r in self.rows if r.fallen or not r.standing]
        lists = {"Standing": standing, "Down": down}
        sentences = (f"{how}: {names.listing(who, 'and')}" for how, who in lists.items() if who)
        return ". ".join([self.summary(), *sentences])

    def for_players(self) -> Self:
        rows = (row.for_players() for row in self.rows if not row.unseen)
        return self.but(rows=tuple(rows), secondary=self.secondary.for_players())


class Casualties(Pending):
    """Losses that the GM has been offered, and has not applied to the sheet."""

    KIND: ClassVar = "casualties"

    character: Annotated[int, Contains.CHARACTER]
    troop: int
    group: str
    """Its name when the battle ended."""
    fallen: int

    def label(self, cast: Sequence[Genius]) -> str:
        return f"losses of {self.group}"

    def after_linked_change(self, change: DocumentChange[Genius]) -> Self | None:
        return self if automata.get_troop(change.after, self.troop) else None


class LossesTaken(BattleResult):
    TAG: ClassVar = "genius.battle.losses"
    CHANGES_SHEET: ClassVar = True

    name: str
    group: str
    changes: tuple[Change, ...]

    def summary(self) -> str:
        return f"{self.group} count their losses: {', '.join(map(str, self.changes)) or 'none'}"


def end(fight: Battlefield) -> tuple[list[Casualties], Ended]:
    """Return the losses to offer and the recap. The book leaves the routed's fate to the GM."""
    battle = fight.battle
    offers = [
        Casualties(character=genius.id, troop=own.id, group=own.name, fallen=group.fallen)
        for group in battle.secondary.groups
        if (genius := fight.cast.get(group.character or 0)) and group.fallen + group.withdrawn
        if (own := automata.get_troop(genius, group.troop))
    ]
    rows = (*fight.survivors, *battle.removed)
    return offers, Ended(turns=battle.turns_played, rows=rows, secondary=battle.secondary)


def accept(
    offer: Casualties, genius: Genius, heads_lost: int, dots: int | None, rules: GeniusRules
) -> list[Update]:
    if machines := inventory.get(genius, Wonder, offer.troop):
        after, result = scrap(genius, machines, heads_lost)
    else:
        group = beholden.still(genius, offer.troop)
        after, result = take_losses(genius, group, heads_lost, dots, rules)
    return [Delete(offer), Record(result.but(audience=secrecy.about(genius)), after)]


def dots_for(group: Beholden, heads_lost: int, rules: GeniusRules) -> int:
    """Return the dots of Number that the survivors would fill, up to what the group has."""
    if not heads_lost:
        return group.number
    left = group.head_count(rules) - heads_lost
    if left <= 0:
        return 0
    bands = enumerate(rules.heads_by_number[: group.number], start=1)
    return next((dots for dots, most in bands if left <= most), group.number)


def take_losses(
    genius: Genius, group: Beholden, heads_lost: int, dots: int | None, rules: GeniusRules
) -> tuple[Genius, LossesTaken]:
    heads = group.head_count(rules)
    if not 0 <= heads_lost <= heads:
        raise RuleError(f"{group.name} can lose 0 to {heads} heads.")
    dots = dots_for(group, heads_lost, rules) if dots is None else dots
    if not 0 <= dots <= group.number:
        raise RuleError(f"{group.name} can keep 0 to {group.number} dots of Number.")
    left = group.but(number=dots, heads=heads - heads_lost) if dots and heads > heads_lost else None
    changes = (
        *changed("Number", group.number, dots if left else 0),
        *changed("Heads", heads, heads - heads_lost if left else 0),
    )
    result = LossesTaken(name=genius.name, group=group.name, changes=changes)
    return beholden.replace(genius, group, left), result


def scrap(genius: Genius, machines: Wonder, lost: int) -> tuple[Genius, LossesTaken]:
    if not 0 <= lost <= machines.count:
        raise RuleError(f"{machines.name} can lose 0 to {machines.count} of their number.")
    left = machines.count - lost
    changes = changed("Count", machines.count, left)
    after = inventory.replace(genius, machines, machines.but(count=left) if left else None)
    return after, LossesTaken(name=genius.name, group=machines.name, changes=changes)
