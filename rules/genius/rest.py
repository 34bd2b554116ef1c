"""The rest that a new day offers."""

from collections.abc import Iterable, Sequence
from typing import Annotated, Any, ClassVar, Self

from pydantic import Field

from rules import durations, limits
from rules.campaign import Campaign
from rules.consequences import Record
from rules.genius.house_rules import GeniusRules
from rules.genius.sheet import healing
from rules.genius.sheet.actor import SheetActor
from rules.genius.sheet.genius import Genius
from rules.model import DocumentChange, Key, character_keys
from rules.pending import Pending


class RestOffer(Pending):
    """Natural healing for the days that have passed, for the characters who have not had it yet."""

    KIND: ClassVar = "rest offer"
    HOLDS_UP_PLAY: ClassVar = False

    characters: tuple[int, ...]
    days: Annotated[int, Field(ge=1, le=limits.DAYS.most)] = 1
    today: int | None = None
    """The day on which it was made, until that ends. Its button outlasts that, unlisted."""

    @property
    def is_waiting(self) -> bool:
        return self.today is not None

    @property
    def has_card(self) -> bool:
        return True

    @property
    def span(self) -> str:
        return f"{self.days} days" if self.days > 1 else "the day"

    def waits_for(self) -> Sequence[int]:
        return self.characters

    def label(self, cast: Sequence[Genius]) -> str:
        return f"rest for {self.span}"

    def links(self) -> Iterable[Key]:
        due = character_keys(self.characters)
        return [*due, Campaign.ALIAS] if self.is_waiting else due

    def after_linked_change(self, change: DocumentChange[Any]) -> Self | None:
        if isinstance(change.after, Campaign) and change.after.clock.day != self.today:
            return self.but(today=None)
        due = change.remaining(self.characters)
        return self.but(characters=due) if due else None


def take(offer: RestOffer, rules: GeniusRules, genius: Genius) -> list[Record]:
    rested, result = healing.rest(SheetActor.of(genius, rules), offer.days * durations.DAY)
    return [Record(result, rested.genius)]
