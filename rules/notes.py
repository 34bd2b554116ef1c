"""Notes: clues, names, handouts and the GM's plans, in any game."""

from typing import Annotated, ClassVar

from rules import limits, names
from rules.errors import RuleError
from rules.model import Document, Result, Topic
from rules.personal import Contains
from rules.secrecy import EVERYONE, GMS, Audience


class Note(Document):
    """It stays its writer's, whoever edits it.

    One entry of the history holds its `words`, and the store keeps that entry current. So whoever
    can see the entry can see the note, and nothing quotes what has been edited or deleted.
    """

    KIND: ClassVar = "note"

    writer: Annotated[int, Contains.OWNER]
    title: str = ""
    text: str = ""
    secret: bool = False
    entry: int = 0
    """The entry that wrote it, or that revealed it."""

    @property
    def words(self) -> str:
        """Its title and text, on one line."""
        return names.tidy(": ".join(filter(None, [self.title, self.text])))

    @property
    def audience(self) -> Audience:
        return GMS.only(self.writer) if self.secret else EVERYONE

    def matches(self, search: str) -> bool:
        """Whether it has every word of the search, whatever their case or accents."""
        held = [names.squash(word) for word in self.words.split()] if search else []
        return all(any(names.squash(one) in word for word in held) for one in search.split())


class NoteResult(Result):
    TOPIC: ClassVar = Topic.NOTE


class NoteWritten(NoteResult):
    TAG: ClassVar = "note.written"
    NOTABLE: ClassVar = True

    def summary(self) -> str:
        return "A note"


class NoteRevealed(NoteResult):
    TAG: ClassVar = "note.revealed"
    NOTABLE: ClassVar = True

    def summary(self) -> str:
        return "A note is revealed"


class NoteChanged(NoteResult):
    TAG: ClassVar = "note.changed"

    entry: int
    deleted: bool = False

    def summary(self) -> str:
        return f"The note in #{self.entry} was {'deleted' if self.deleted else 'edited'}"


def write(
    writer: int, title: str, text: str, *, secret: bool, has_written: int
) -> tuple[Note, NoteWritten]:
    limits.NOTES.check(has_written + 1)
    note = _worded(Note(writer=writer, secret=secret), title, text)
    return note, NoteWritten(note=note.words, audience=note.audience)


def reveal(note: Note) -> tuple[Note, NoteRevealed]:
    if not note.secret:
        raise RuleError("That note has been revealed already.")
    return note.but(secret=False), NoteRevealed(note=note.words, audience=EVERYONE)


def edit(note: Note, title: str, text: str) -> tuple[Note, NoteChanged]:
    return _worded(note, title, text), NoteChanged(entry=note.entry, audience=note.audience)


def delete(note: Note) -> NoteChanged:
    return NoteChanged(entry=note.entry, deleted=True, audience=note.audience)


def _worded(note: Note, title: str, text: str) -> Note:
    """Return the note with these words, tidied. The text keeps its lines."""
    title, text = names.tidy(title), "\n".join(map(names.tidy, text.splitlines())).strip()
    if not text:
        raise RuleError("A note needs some text.")
    limits.NOTE_TITLE.check(len(title))
    limits.NOTE_TEXT.check(len(text))
    return note.but(title=title, text=text)
