"""Who may see a result. The rule that makes it decides, and everything that shows it reads this."""

from dataclasses import dataclass, field, replace
from typing import NamedTuple, Protocol


class Somebody(Protocol):
    """A character, with or without their sheet."""

    @property
    def id(self) -> int: ...
    @property
    def owner(self) -> int | None: ...
    @property
    def shared_with(self) -> int | None: ...


class Share(NamedTuple):
    character: int
    owner: int | None
    second: int


@dataclass(frozen=True)
class Audience:
    """Everyone who can see the channel, or if private, the GMs and at most one reader.

    Whoever shares a character that it is about sees and hears what that character's player does.
    """

    private: bool = False
    reader: int | None = None
    """The player who sees `Result.for_reader`, in private or beside the public card."""
    characters: tuple[int, ...] = ()
    """Whom it is about, the actor first."""
    notify: int | None = None
    """A player who has to hear of it, though they did not ask."""
    shares: tuple[Share, ...] = field(default=(), compare=False)

    @property
    def notified(self) -> tuple[int, ...]:
        others = (share.second for share in self.shares if share.owner == self.notify)
        return (self.notify, *others) if self.notify else ()

    @property
    def readers(self) -> tuple[int, ...]:
        """The reader, and whoever shares the actor with them."""
        of_actor = (share for share in self.shares if share.character in self.characters[:1])
        others = (share.second for share in of_actor if share.owner == self.reader)
        return (self.reader, *others) if self.reader else ()

    def includes(self, user: int, *, is_gm: bool) -> bool:
        return is_gm or not self.private or user in self.readers

    def only(self, reader: int | None = None) -> "Audience":
        """The GMs, and perhaps one other person."""
        return replace(self, private=True, reader=reader)

    def with_reader(self, player: int | None) -> "Audience":
        """Let this player see more of the result than the other players do."""
        return replace(self, reader=player)

    def telling(self, player: int | None) -> "Audience":
        return replace(self, notify=player)


EVERYONE = Audience()
GMS = Audience(private=True)


def openly(*cast: Somebody | None) -> Audience:
    """For what the table sees even of a hidden character, through `Result.for_players`."""
    return Audience(
        characters=tuple(dict.fromkeys(one.id for one in cast if one)),
        shares=tuple(
            Share(one.id, one.owner, one.shared_with) for one in cast if one and one.shared_with
        ),
    )


def about(*cast: Somebody | None, concealed: bool = False) -> Audience:
    """The table; if concealed, only the first one's player; if any is hidden, only the GMs."""
    owners = [one.owner for one in cast if one]
    if None in owners:
        return openly(*cast).only()
    return openly(*cast).only(*owners[:1]) if concealed else openly(*cast)


def reaching(actor: Somebody, other: Somebody, *, concealed: bool = False) -> Audience:
    """For a deed done to another, whose player hears of it even if the actor is hidden."""
    if actor.owner is None and other.owner is not None:
        return openly(other).telling(other.owner)
    return about(actor, other, concealed=concealed).telling(other.owner)
