"""What follows a change. The core asks before every commit, so that no command has to remember."""

from collections.abc import Callable, Iterable, Iterator, Sequence
from dataclasses import dataclass
from typing import Any

from rules.character import Character
from rules.model import Document, DocumentChange, Key, Result


class Record:
    """A result, and the documents that it changed. A quiet one gets no card."""

    def __init__(self, result: Result, *changed: Document | None, quiet: bool = False) -> None:
        self.result = result
        self.changed = [document for document in changed if document]
        self.quiet = quiet


@dataclass(frozen=True)
class Delete:
    document: Document


@dataclass(frozen=True)
class OnLinkedSheets:
    """A step for each sheet that links to the changed one. They can be too many to hold at once."""

    step: Callable[[Any], Iterable["Update"]]


class OnEverySheet(OnLinkedSheets):
    """A step for each sheet in the campaign."""


@dataclass(frozen=True)
class WithLinks:
    """A step for a document as it is by then, if it is still there, and all that it links to."""

    key: Key
    step: Callable[[Any, Sequence[Any]], Iterable["Update"]]


Update = Document | Record | Delete | OnLinkedSheets | WithLinks
"""A bare document is saved without a word."""


def update_linked(change: DocumentChange[Any]) -> Iterator[Update]:
    """What follows in any game: whatever links to the document keeps up with it."""

    def follow(document: Document) -> Iterator[Update]:
        followed = document.after_linked_change(change)
        if followed != document:
            yield followed or Delete(document)

    for document in change.linked:
        yield from follow(document)
    if change.after is None and isinstance(change.before, Character):
        yield OnLinkedSheets(follow)
