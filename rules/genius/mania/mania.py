"""Mania passed between characters, or won by ranting, editing or Deep Inspiration."""

import re
from collections.abc import Sequence
from enum import StrEnum
from typing import Annotated, ClassVar, Self

from pydantic import Field

from rules import names, secrecy
from rules.consequences import Delete, Record, Update
from rules.errors import RuleError, UnclearOptionError
from rules.genius import obligation, unmada
from rules.genius.acting import attempt, points
from rules.genius.acting.points import PointsMoved
from rules.genius.house_rules import GeniusRules
from rules.genius.sheet.actor import SheetActor
from rules.genius.sheet.genius import Genius
from rules.genius.traits import Attribute
from rules.genius.unmada import UnmadaCheck
from rules.model import Change, Document, Result, Topic, changed
from rules.pending import Pending
from rules.personal import Contains
from rules.secrecy import Audience

EDITING_TRANSGRESSION = 6


class ManiaSource(StrEnum):
    RANT = "rant"
    EDITING = "editing"
    DEEP_INSPIRATION = "Deep Inspiration"


_SPELLINGS = {
    ManiaSource.RANT: r"rant(s|ed|ing)?|monologu(e|ing)",
    ManiaSource.EDITING: r"edit(s|ed|ing)?",
    ManiaSource.DEEP_INSPIRATION: r"deep[ -]?insp\w*",
}
_ADDS = {ManiaSource.RANT: Attribute.PRESENCE, ManiaSource.EDITING: Attribute.RESOLVE}


class Flowed(Result):
    TAG: ClassVar = "genius.mania.flowed"
    TOPIC: ClassVar = Topic.POINTS

    name: str
    action: str
    changes: tuple[Change, ...] = ()
    hidden_giver: bool = False
    """Mania has come to a player from a hidden character, whose change is the first."""
    hidden_taker: bool = False
    """Mania has gone from a player to an NPC, whose change is the second."""

    def summary(self) -> str:
        return f"{self.name} {self.action}"

    def for_players(self) -> Self:
        if self.hidden_taker:
            return self.but(changes=self.changes[:1], remarks=(), hidden_taker=False)
        if not self.hidden_giver:
            return self
        return self.but(name="Someone", changes=self.changes[1:], hidden_giver=False)


class Habits(Document):
    """The day on which each once-a-day source was last used. The id is the character's."""

    KIND: ClassVar = "mania habits"

    id: Annotated[int, Contains.CHARACTER] = 0
    last_used: dict[ManiaSource, int] = {}


class Reverie(Pending):
    """Deep Inspiration that awaits the GM's amount. The id is the character's."""

    KIND: ClassVar = "deep inspiration"

    id: Annotated[int, Contains.CHARACTER] = 0
    asked: int | None

    def label(self, cast: Sequence[Genius]) -> str:
        return "Mania for Deep Inspiration"

    def audience(self, cast: Sequence[Genius]) -> Audience:
        """Only a GM can make it secret, and then it is kept from the player too."""
        audience = secrecy.about(*cast)
        return audience.only() if self.secret else audience


class ManiaOffer(Pending):
    """Mania that awaits its taker's word. The id is the giver's, who has one offer at a time."""

    KIND: ClassVar = "mania offer"

    id: Annotated[int, Contains.CHARACTER] = 0
    taker: Annotated[int, Contains.CHARACTER]
    amount: Annotated[int, Field(ge=1)]

    def waits_for(self) -> Sequence[int]:
        return [self.taker]

    def label(self, cast: Sequence[Genius]) -> str:
        return f"{self.amount} Mania to accept"

    def audience(self, cast: Sequence[Genius]) -> Audience:
        giver, taker = cast
        return secrecy.about(giver, None if taker.known_as else taker)

    def cancel(self, cast: Sequence[Genius]) -> list[Update]:
        return [Delete(self), Record(flowed(cast[0], f"keeps the {self.amount} Mania on offer"))]


def source_in(text: str) -> ManiaSource | None:
    """The source with rules of its own that the text names, as "a rant at the mayor" does."""
    key = names.key(text)
    return next((one for one, word in _SPELLINGS.items() if re.search(rf"\b({word})\b", key)), None)


def require_room(name: str, room: int, amount: int) -> None:
    if amount > room:
        fits = f"has room for only {room} more Mania" if room > 0 else "can hold no more Mania"
        less = {f"Make it {room}": ("amount", str(room))} if room > 0 else {}
        raise UnclearOptionError(f"{name} {fits}.", less)


def filled(genius: Genius, amount: int, rules: GeniusRules) -> Genius:
    held = genius.sheet.mania
    require_room(genius.name, genius.most_mania(rules) - held, amount)
    return genius.having(mania=held + amount)


def transfer_limit(giver: Genius, taker: Genius) -> int:
    return giver.sheet.inspiration + taker.sheet.inspiration


def transfer(actor: SheetActor, other: SheetActor, amount: int) -> tuple[Genius, Genius, Flowed]:
    """Return the giver's sheet, the taker's, and the result."""
    giver, taker, rules = actor.genius, other.genius, actor.rules
    if giver.id == taker.id:
        raise RuleError(f"{actor.name} cannot be both giver and taker. Name someone else.")
    remarks = (*attempt.check_able(actor), *attempt.check_able(other))
    if amount > (limit := transfer_limit(giver, taker)):
        raise RuleError(
            f"They can pass at most {limit} Mania a turn: the sum of their Inspiration."
        )
    poorer = points.pay(giver, rules, mania=amount, kept=True, limit=limit)
    richer = filled(taker, amount, rules)
    result = Flowed(
        name=actor.name,
        action=f"passes {amount} Mania to {other.name}",
        remarks=() if giver.hidden else remarks,
        changes=(
            *changed(actor.name, giver.sheet.mania, poorer.sheet.mania),
            *changed(other.name, taker.sheet.mania, richer.sheet.mania),
        ),
        hidden_giver=giver.hidden and not taker.hidden,
        hidden_taker=taker.hidden and not giver.hidden,
        audience=secrecy.about(giver) if taker.known_as else secrecy.reaching(giver, taker),
    )
    return poorer, richer, result


def offer(
    giver: SheetActor, taker: SheetActor, amount: int, visible_in: int
) -> tuple[ManiaOffer, Flowed]:
    """Make an offer, refusing now what accepting it would, unless that tells of an NPC's sheet."""
    rested = giver.with_sheet(points.another_turn(giver.genius))
    if taker.genius.hidden:
        attempt.check_able(giver)
        points.pay(rested.genius, giver.rules, mania=amount, kept=True, limit=amount)
    else:
        transfer(rested, taker, amount)
    offered = ManiaOffer(
        id=giver.genius.id, taker=taker.genius.id, amount=amount, visible_in=visible_in
    )
    action = f"offers {amount} Mania to {taker.name}"
    audience = offered.audience([giver.genius, taker.genius])
    return offered, Flowed(name=giver.name, action=action, audience=audience)


def sink(genius: Genius) -> Flowed:
    return flowed(genius, "sinks into Deep Inspiration")


def entailed(genius: Genius, source: ManiaSource, rules: GeniusRules) -> list[Record]:
    """Editing is a transgression, and a rant calls for an unmada check."""
    if source is ManiaSource.EDITING:
        return [obligation.transgress(genius, EDITING_TRANSGRESSION, "Editing", rules)]
    check = UnmadaCheck(character=genius.id, penalty=0, cause="A rant at a captive")
    return unmada.call_for(check, genius, rules)


def indulge(
    actor: SheetActor, habits: Habits, source: ManiaSource, day: int, amount: int | None
) -> tuple[Genius, Habits, PointsMoved]:
    """A rant at a captive, or an unmada's destruction of something valued. Each is once a day."""
    genius, remarks = actor.genius, attempt.check_able(actor)
    sheet, attribute = genius.sheet, _ADDS[source]
    if source is ManiaSource.EDITING and not sheet.unmada:
        raise RuleError(f"Only an unmada gains Mania by editing, and {genius.name} is not one.")
    if habits.last_used.get(source) == day:
        raise RuleError(f"{genius.name} has had today's Mania from that. It comes once a day.")
    dots = sheet.attributes[attribute]
    due = sheet.inspiration + dots
    sums = f"Inspiration {sheet.inspiration} + {attribute.title()} {dots} = {due}"
    if amount and amount > due:
        raise RuleError(f"That restores at most {sums}. Leave the amount out.")
    after, result = points.gain(genius, "mania", amount or due, "", actor.rules)
    used = habits.but(last_used=habits.last_used | {source: day})
    return after, used, result.but(working=f"{source.title()}: {sums}", remarks=remarks)


def flowed(genius: Genius, action: str, *changes: Change) -> Flowed:
    return Flowed(
        name=genius.public_name, action=action, changes=changes, audience=secrecy.about(genius)
    )
