"""A genius in play: the sheet, what is kept beside it, and their ties to other documents."""

from collections.abc import Callable, Iterable
from typing import Annotated, Any, Self

from pydantic import Field

from rules import memo
from rules.campaign import Campaign
from rules.character import Character
from rules.clock import Clock, Here
from rules.errors import RuleError
from rules.genius.conditions import condition
from rules.genius.conditions.condition import Conditions
from rules.genius.effects.effect import Timing
from rules.genius.house_rules import GeniusRules
from rules.genius.sheet.items import UNNAMED_FAULT
from rules.genius.sheet.records import Advancement, Claims, DaysCare
from rules.genius.sheet.sheet import SHELVES, Sheet
from rules.genius.sheet.wonder import Wonder
from rules.genius.track import Track
from rules.model import DocumentChange, Frozen, Key, character_keys
from rules.state_of_play import ByDifference, Latest


class Spending(Frozen):
    """What `points.pay` remembers."""

    last: Annotated[int, Latest] = 0
    """The Mania spent on their latest roll or act, which analysis can tell."""
    turns: Annotated[dict[str, int], ByDifference, Latest] = {}
    """The Mania spent or moved in a turn of a battle, by that turn's stamp."""
    willed: Annotated[tuple[str, ...], Latest] = ()
    """The stamps of the turns in which they last spent Willpower."""
    acted: Annotated[tuple[str, ...], Latest] = ()
    """The stamps of the turns whose action they last spent on anything but a battle's own moves."""


class Held(Frozen):
    """A wonder, with the character whose sheet it is on."""

    owner: "Genius"
    wonder: Wonder

    @property
    def makers_inspiration(self) -> int:
        wonder = self.wonder
        if wonder.maker:
            return wonder.maker_inspiration or wonder.rank
        return self.owner.sheet.inspiration

    @property
    def is_amok(self) -> bool:
        """Of several alike, only if all of them are."""
        return self.owner.derived.amok.count(self.wonder.id) >= self.wonder.count


class DerivedState(Frozen):
    """What other documents mean for a character. It is worked out at each read, never stored."""

    borrowed: tuple[Held, ...] = ()
    implants: tuple[Held, ...] = ()
    """The wonders on other sheets that bind their Mania."""
    amok: tuple[int, ...] = ()
    """The id of each of their wonders that is on a rampage."""
    turns: tuple[str, ...] = ()
    """The stamp of the current turn of each battle that they are in."""
    turn_numbers: dict[int, int] = {}
    """The number of that turn, by the battle's serial."""
    building: str = ""
    """The key of the name of the wonder that their project will make."""
    in_initiative: bool = False
    is_up: bool = False
    conditions: Conditions = ()
    """Those of their rows in those battles."""
    action: str = ""
    """What their row has done with this turn's action."""
    fighting: tuple[int, ...] = ()
    """The id of each of their troops that has anyone standing in a battle."""


@memo.of_latest
def _changed_sheet(sheet: Sheet, conditions: Conditions) -> Sheet:
    changes = condition.trait_changes(conditions)
    return sheet.changed_by(changes) if changes else sheet


class Genius(Character[Sheet]):
    spending: Spending = Spending()
    last_weapon: Annotated[int | None, Latest] = None
    """The id of what they last attacked with, or 0 for their fists."""
    fired: Annotated[dict[int, int], ByDifference, Latest] = {}
    """The rounds that each of their guns has fired since it was full, by its id."""
    advancement: Advancement = Advancement()
    claims: Claims = Claims()
    care: DaysCare = DaysCare()
    conditions: Conditions = ()
    """Beside the sheet, where no edit or import reaches."""
    in_use_since: dict[int, Clock] = {}
    """For each of their things that has state which ends with a scene, that scene."""
    derived: DerivedState = Field(default_factory=lambda: DerivedState(), exclude=True)  # noqa: PLW0108

    @property
    def current(self) -> Sheet:
        """The sheet with the traits that conditions have changed. Never store it."""
        return _changed_sheet(self.sheet, self.conditions) if self.conditions else self.sheet

    @property
    def track(self) -> Track:
        return self.current.track

    @property
    def is_dead(self) -> bool:
        return self.track.is_dead

    @property
    def needs_stabilizing(self) -> bool:
        return self.track.is_dying and not self.sheet.stable

    @property
    def exported(self) -> Sheet:
        """Its wounds have to fit the Health that its own dots give."""
        return self.sheet.but(damage=self.sheet.track.refitted().damage)

    @property
    def is_waiting(self) -> bool:
        """For first aid, a fault's name, or another turn of a condition outside a battle."""
        if self.needs_stabilizing:
            return True
        faults = (self.sheet.faults, *(one.faults for one in self.sheet.wonders))
        recurs = bool(condition.recurring(self.conditions, Timing.EACH_TURN))
        return (recurs or any(UNNAMED_FAULT in some for some in faults)) and not self.is_dead

    def figures(self, character: "Genius", clock: Clock) -> dict[str, str]:
        if character.id != self.id:
            return {}
        return {"Conditions": condition.listed(self.conditions)}

    def having(self, **changes: Any) -> Self:
        """With those fields of the sheet changed."""
        return self.but(sheet=self.sheet.but(**changes))

    def with_derived(self, **changes: Any) -> Self:
        return self.but(derived=self.derived.but(**changes))

    def bound_mania(self, rules: GeniusRules) -> int:
        if not rules.bound_mania:
            return 0
        own = sum(one.binds for one in self.sheet.wonders if not one.maker)
        implanted = sum(held.wonder.binds for held in self.derived.implants)
        return own + implanted + self.sheet.bound_elsewhere

    def most_mania(self, rules: GeniusRules) -> int:
        return max(0, self.sheet.mania_ceiling(rules) - self.bound_mania(rules))

    def require_active(self) -> None:
        if self.is_dead:
            raise RuleError(f"{self.name} is dead, and cannot do that.")

    def numbered(self, next_id: Callable[[], int]) -> Self:
        shelves = {name: getattr(self.sheet, name) for name in SHELVES}
        return self.having(
            **{
                name: tuple(one if one.id else one.but(id=next_id()) for one in things)
                for name, things in shelves.items()
            }
        )

    def links(self) -> Iterable[Key]:
        others = (id_ for one in self.sheet.wonders for id_ in (one.made_by, one.automaton))
        keys = [
            *character_keys({*self.affected_characters(), *others}),
            *([Campaign.ALIAS] if self.in_use_since else ()),
            *condition.links(self.conditions),
        ]
        return [key for key in dict.fromkeys(keys) if key != self.key]

    def after_linked_change(self, change: DocumentChange[Any]) -> Self:
        if change.after or not change.before:
            return self
        return self.having(
            wonders=tuple(one.without(change.before.id) for one in self.sheet.wonders)
        )

    def affected_characters(self) -> Iterable[int]:
        return {id_ for one in self.sheet.wonders for id_ in (one.borrower, one.bound_to) if id_}

    def applied_to(self, character: "Genius", here: Here) -> "Genius":
        wonders, derived = self.sheet.wonders, character.derived
        lent = (Held(owner=self, wonder=one) for one in wonders if one.borrower == character.id)
        bound = (Held(owner=self, wonder=one) for one in wonders if one.bound_to == character.id)
        return character.with_derived(
            borrowed=(*derived.borrowed, *lent), implants=(*derived.implants, *bound)
        )
