"""The envelope around any game's sheet, and who a typed name means."""

from collections import Counter
from collections.abc import Iterable, Sequence
from typing import Annotated, Any, ClassVar, Generic, Literal, NamedTuple, Self, TypeVar

from pydantic import Field, ValidationInfo, field_serializer, field_validator

from rules import limits, names, naming
from rules.errors import RuleError
from rules.model import CHARACTER, Change, Document, Frozen, Key, Name, Result, Topic
from rules.naming import Candidate
from rules.personal import ERASED_USER, Contains

S = TypeVar("S", bound=Frozen)


class Character(Document, Generic[S]):
    KIND: ClassVar = CHARACTER
    LINKED_TO: ClassVar = True

    name: Name
    owner: Annotated[int | None, Contains.OWNER]
    """The player's user id. None makes it the GM's character, hidden from players."""
    shared_with: Annotated[int | None, Contains.USER] = None
    """A second player, who may do all that the owner can but give, delete or share."""
    known_as: Annotated[str, Field(max_length=limits.NAME.most)] = ""
    """The name under which the GM has introduced one of their own characters to the players."""
    is_companion: bool = False
    """Played beside their player's own character, as an automaton is, and not of the party."""
    true_name: str = Field(default="", exclude=True)
    """Set only by `as_known`, while `name` holds the name that players know."""
    game: str
    sheet: S

    @field_validator("shared_with")
    @classmethod
    def _still_somebody(cls, user: int | None, info: ValidationInfo) -> int | None:
        return user if info.data.get("owner") and user != ERASED_USER else None

    @field_serializer("name")
    def _stored_name(self, name: str) -> str:
        return self.true_name or name

    def as_known(self) -> Self:
        """Return them under their public name, so that no message can give the true one away.

        Saving the copy keeps the true name.
        """
        if self.public_name == self.name:
            return self
        return self.but(name=self.public_name, true_name=self.name)

    @property
    def hidden(self) -> bool:
        """Whether the sheet is the GM's."""
        return self.owner is None

    @property
    def retired(self) -> bool:
        """A game lets characters retire by giving its sheet this field."""
        return getattr(self.sheet, "retired", False)

    @property
    def exported(self) -> S:
        """The sheet as a file of its own should hold it."""
        return self.sheet

    @property
    def public_name(self) -> str:
        """The name that results and cards use."""
        return (self.hidden and self.known_as) or self.name

    @property
    def players(self) -> tuple[int, ...]:
        """Everyone but the GMs who acts for them."""
        return tuple(filter(None, (self.owner, self.shared_with)))

    def aliases(self) -> Iterable[Key]:
        return [self.key, player_key(self.owner)] if self.owner else [self.key]

    def unique_name(self) -> str:
        return unique_name(self)

    def require_active(self) -> None:
        """Refuse if they can do nothing any more."""


class Listed(NamedTuple):
    """A character without its sheet."""

    id: int
    name: str
    owner: int | None
    shared_with: int | None = None
    known_as: str = ""
    retired: bool = False
    is_companion: bool = False

    @property
    def in_party(self) -> bool:
        return self.owner is not None and not (self.retired or self.is_companion)

    @property
    def players(self) -> tuple[int, ...]:
        return tuple(filter(None, (self.owner, self.shared_with)))


class Seat(Document):
    """Someone's current character. The id is their user id."""

    KIND: ClassVar = "seat"

    id: Annotated[int, Contains.OWNER] = 0
    character: Annotated[int, Contains.CHARACTER]


class SheetChanged(Result):
    TAG: ClassVar = "sheet.changed"
    TOPIC: ClassVar = Topic.SHEET

    name: str
    how: Literal["created", "imported", "edited", "deleted"]
    changes: tuple[Change, ...] = ()
    story: str = ""
    """What a table would retell of it."""

    def retold(self) -> str:
        return f"{self.name} joins the story" if self.how == "created" else self.story

    def summary(self) -> str:
        # A thing is named once, however many of its parts changed.
        subjects = list(dict.fromkeys(change.subject for change in self.changes))
        shown = names.listing(subjects[:3], "and")
        more = f" (and {len(subjects) - 3} more)" if len(subjects) > 3 else ""
        return f"{self.name} was {self.how}" + (f": {shown}{more}" if shown else "")


class Given(Result):
    TAG: ClassVar = "sheet.given"
    TOPIC: ClassVar = Topic.SHEET

    name: str
    owner: Annotated[int | None, Contains.USER]

    def summary(self) -> str:
        return f"{self.name} was given to {'another player' if self.owner else 'the GM'}"


def player_key(user: int) -> Key:
    """A document that links to this follows every character of that person's."""
    return "player", user


def unique_name(character: Character[Any] | Listed) -> str:
    """A player may reuse the name of a hidden character."""
    return f"{character.owner is None} {names.key(character.name)}"


def labelled(roster: Iterable[Listed]) -> dict[str, Listed]:
    """Each character by name. A player may reuse a hidden character's, so twins get their ids."""
    roster = list(roster)
    uses = Counter(names.key(entry.name) for entry in roster)
    return {
        entry.name if uses[names.key(entry.name)] == 1 else f"{entry.name} (#{entry.id})": entry
        for entry in roster
    }


def known_to_players(roster: Iterable[Listed]) -> list[Listed]:
    """Return the players' characters, and the introduced NPCs under their public names."""
    return [
        entry if entry.owner else Listed(entry.id, entry.known_as, None, known_as=entry.known_as)
        for entry in roster
        if entry.owner or entry.known_as
    ]


def candidates(roster: Iterable[Listed]) -> list[Candidate[Listed]]:
    return [
        Candidate(entry, label, other_name=entry.known_as, in_party=entry.in_party)
        for label, entry in labelled(roster).items()
    ]


def find(typed: str, roster: Iterable[Listed]) -> Listed:
    return naming.one(typed, candidates(roster))


def called(name: str, roster: Sequence[Listed]) -> Listed | None:
    """The character with just that name, if there is one. Twins are refused, as for `find`."""
    known = (*labelled(roster), *(entry.name for entry in roster))
    return find(name, roster) if names.key(name) in map(names.key, known) else None


def namesake(name: str, roster: Iterable[Listed]) -> Listed | None:
    return next((entry for entry in roster if names.key(entry.name) == names.key(name)), None)


def free_name(name: str, roster: Sequence[Listed]) -> str:
    """The name, tidied, if none of these characters has it."""
    name = names.checked(name)
    if twin := namesake(name, roster):
        raise RuleError(f"There is already a character called {twin.name}. Pick another name.")
    return name


def check_room(characters: int, *, for_gm: bool) -> None:
    """A player is not given the limit, which would tell them how many characters are hidden."""
    if for_gm:
        limits.CHARACTERS.check(characters + 1)
    elif characters >= limits.CHARACTERS.most:
        raise RuleError("This campaign cannot take another character now. Ask the GM.")
