"""What a step is, and what it may touch. Steps know no models: those have only today's shape."""

from collections.abc import Callable, Hashable, Iterator, Mapping, Sequence
from dataclasses import dataclass, field
from typing import Any, NamedTuple, Protocol

Json = dict[str, Any]


class Entry(NamedTuple):
    character: int | None
    gate: int
    note: str
    result: Json
    """It has been through the whole chain already, so rely on as little of it as you can."""


class Campaign(Protocol):
    """One campaign's documents, as the steps before have left them. Few are in memory at once."""

    @property
    def settings(self) -> Json:
        """The document of the kind "campaign"."""

    def each(self, kind: str) -> Iterator[tuple[int, Json]]:
        """Ids and bodies, oldest first. Changes to a body are saved when the loop moves on."""

    def delete(self, kind: str, id_: int) -> None: ...

    def thing_id(self, *identity: Hashable) -> int:
        """An id from the campaign's counter. It is the same in the state that is kept for undo."""

    def entries(self, tag: str) -> Iterator[Entry]:
        """Those not undone, oldest first. Each call reads the whole history."""


class Rewrite(NamedTuple):
    """A change, made in place, to each stored result with one of these tags."""

    tags: Sequence[str]
    change: Callable[[Json], None]
    only_with: str = ""
    """Text in the compact JSON of all that need it, which spares a long history the parsing."""


@dataclass(frozen=True)
class Step:
    documents: Callable[[Campaign], None] | None = None
    results: Sequence[Rewrite] = ()
    each: Mapping[str, Callable[[Json], None]] = field(default_factory=dict)
    """By kind, a change that needs only the document itself. These keep all of undo's state."""
    game: str | None = None
    """The only system whose campaigns' documents it is for."""
