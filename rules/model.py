"""The three kinds of model: plain values, stored documents and the results of actions."""

from collections.abc import Callable, Iterable, Mapping, Sequence
from dataclasses import dataclass
from enum import IntEnum, StrEnum
from typing import Annotated, Any, ClassVar, Generic, Self, TypeVar

from pydantic import Field

from rules import limits, personal
from rules.clock import Clock, Here
from rules.frozen import Frozen as Frozen  # noqa: PLC0414
from rules.personal import Contains, NoteLink
from rules.secrecy import EVERYONE, GMS, Audience

Name = Annotated[str, Field(min_length=1, max_length=limits.NAME.most)]
Key = tuple[str, int]
"""A document's kind and id."""
CHARACTER = "character"
LOWEST_CHANNEL_ID = 2**22


class Document(Frozen):
    """A piece of a campaign's state. Saving one with id 0 gives it the next id of its kind."""

    KIND: ClassVar[str]
    BY_CHANNEL: ClassVar[bool] = False
    """Whether its id is that of the channel it belongs to."""
    LINKED_TO: ClassVar[bool] = False
    """Whether other documents can link to it."""

    id: int = 0
    revision: int = 0

    @property
    def key(self) -> Key:
        return self.KIND, self.id

    @property
    def is_stranded(self) -> bool:
        """Whether it has no channel: that was deleted, or it came in a campaign file."""
        return self.BY_CHANNEL and self.id < LOWEST_CHANNEL_ID

    @property
    def is_waiting(self) -> bool:
        """Whether someone has yet to act on it. The store keeps an index of those that are."""
        return False

    @classmethod
    def is_personal(cls) -> bool:
        """Whether its id is a person's. It holds their preferences, which play never builds on."""
        return Contains.OWNER in cls.__pydantic_fields__["id"].metadata

    def unique_name(self) -> str | None:
        """A name that no other document of its kind may have."""
        return None

    def figures(self, character: Any, clock: Clock) -> Mapping[str, int | bool | str]:
        """What it holds for that character besides their sheet, for the preview of an undo."""
        return {}

    def gm_figures(self) -> Mapping[str, Mapping[str, int | bool | str]]:
        """Likewise for those who have no sheet, by name. Only a GM's preview lists these."""
        return {}

    def aliases(self) -> Iterable[Key]:
        """The keys by which other documents link to it."""
        return [self.key]

    def needs(self) -> list[Key]:
        """The documents without which it means nothing."""
        return character_keys(personal.held(self, Contains.CHARACTER).values())

    def links(self) -> Iterable[Key]:
        """Every document that it refers to. It is asked to follow when one of them changes."""
        return self.needs()

    def after_linked_change(self, change: "DocumentChange[Any]") -> Self | None:
        """Return the updated document after a linked one changes, or None to delete it."""
        return None if any(map(change.ends, self.needs())) else self

    def affected_characters(self) -> Iterable[int]:
        """The characters, among those it links to, whose sheets cannot be read without it."""
        return ()

    def applied_to(self, character: Any, here: Here) -> Any:
        """One of those characters, with what this document means for them."""
        raise NotImplementedError

    @classmethod
    def personal_data(cls, own: Self | None) -> dict[str, Any]:
        """What a person's download holds of the document whose id is their user id."""
        return {}

    def numbered(self, next_id: Callable[[], int]) -> Self:
        """With an id for each thing in it that has none yet."""
        return self


D = TypeVar("D", bound=Document)
L = TypeVar("L", bound=Document)


@dataclass(frozen=True)
class DocumentChange(Generic[D]):
    """A change to one document, and what lies within its reach."""

    before: D | None
    after: D | None
    linked: Sequence[Document] = ()
    """All that links to it, but for sheets: `OnLinkedSheets` reaches those."""
    alongside: Sequence[D] = ()
    """The others of its kind that changed with it, as they now are."""
    player_informed: bool = False
    """Whether this action has told the character's player anything about them."""

    def linked_of(self, model: type[L]) -> list[L]:
        return [document for document in self.linked if isinstance(document, model)]

    def ends(self, key: Key) -> bool:
        """Whether the change is that document's deletion."""
        return self.after is None and self.before is not None and self.before.key == key

    def remaining(self, characters: Iterable[int]) -> tuple[int, ...]:
        return tuple(id_ for id_ in characters if self.unless_gone(id_))

    def unless_gone(self, character: int | None) -> int | None:
        return None if character and self.ends((CHARACTER, character)) else character


def character_keys(ids: Iterable[int | None]) -> list[Key]:
    return [(CHARACTER, id_) for id_ in ids if id_]


class Topic(StrEnum):
    """What the history can be filtered by in any game. A game may have more of its own."""

    ROLL = "roll"
    BATTLE = "battle"
    HEALTH = "health"
    POINTS = "points"
    SHEET = "sheet"
    NOTE = "note"
    CAMPAIGN = "campaign"


class Weight(IntEnum):
    """How much an entry matters to the story. A recap that is too long drops the lightest."""

    BOOKKEEPING = -1
    ROUTINE = 0
    MINOR = 1
    MAJOR = 2
    DEATH = 3


class StoryPart(Frozen):
    """A result, or a part of one, that a recap may tell. `rules.story` finds the parts itself."""

    WEIGHT: ClassVar[Weight] = Weight.MAJOR
    """Its weight when it is retold."""

    def retold(self) -> str:
        """Return a line of plain text if a table would retell this, and otherwise nothing."""
        return ""

    def change_to(self, name: str) -> str:
        """Return a line if it changed that character, who is in its entry."""
        return ""


class Result(StoryPart):
    """What an action did, with all that its card needs. The history stores it under its TAG."""

    TAG: ClassVar[str]
    TOPIC: ClassVar[str]
    NOTABLE: ClassVar[bool] = False
    """Whether a recap always retells it, by its summary."""
    CHANGES_SHEET: ClassVar[bool] = False
    """Whether its summary tells of a change to a sheet, though its topic does not say so."""

    note: str = ""
    """Free text that the user typed. It is stored apart and stays out of the summary."""
    remarks: tuple[str, ...] = ()
    """What its card should point out, such as that the actor had acted already."""
    audience: Audience = Field(default=GMS, exclude=True)
    """Who may see it. The players among them see only `for_players`."""

    def summary(self) -> str:
        """One line of plain text, fit for everyone who may see the entry."""
        raise NotImplementedError

    def retold(self) -> str:
        return self.summary() if self.NOTABLE else ""

    def change_to(self, name: str) -> str:
        is_change = self.CHANGES_SHEET or self.TOPIC in {Topic.HEALTH, Topic.POINTS, Topic.SHEET}
        return self.summary() if is_change else ""

    @property
    def base_weight(self) -> Weight:
        """Its weight when none of it is retold."""
        return Weight.ROUTINE

    def note_link(self) -> NoteLink:
        """Override this where the note may repeat an earlier entry's, or be repeated later."""
        return NoteLink()

    def faces(self) -> list[tuple[int, int]]:
        """The sides and face of each die for statistics, but for those of `Game.count_dice`."""
        return []

    def for_players(self) -> Self:
        """Return this result without what the table may not know."""
        return self

    def for_reader(self) -> Self:
        """Return it as its audience's reader may know it, such as with their concealed wonder."""
        return self.for_players()

    def seen_by(self, *, is_gm: bool, is_reader: bool) -> Self:
        """Return as much of this result as one member of its audience may know."""
        if is_gm:
            return self
        return self.for_reader() if is_reader else self.for_players()


class PublicResult(Result):
    """A result that is for the whole table, unless its rule says otherwise."""

    audience: Audience = Field(default=EVERYONE, exclude=True)


class Change(Frozen):
    """One value, before and after."""

    label: str
    before: str
    after: str
    gain: bool = False
    is_entry: bool = False
    """A whole entry of a list comes or goes. The other value is then `none` or `no`."""

    @property
    def subject(self) -> str:
        """The entry that came or went, or else the thing or group that it is a part of."""
        head, _, entry = self.label.partition(": ")
        return entry if self.is_entry and entry and ": " not in entry else head

    def __str__(self) -> str:
        return f"{self.label} {self.before} → {self.after}"


def changed(label: str, before: object, after: object) -> tuple[Change, ...]:
    """The change, or nothing if there is none."""
    return () if before == after else (Change(label=label, before=str(before), after=str(after)),)
