"""The `.left` markers of guilds that seem to have removed Igor, and deleting their files.

A guild can have Igor's commands without its bot. To the gateway that looks the same as having
left while Igor was not running, so a marker says whether the removal was seen.
"""

from collections.abc import Callable, Collection
from contextlib import suppress
from dataclasses import dataclass
from datetime import UTC, datetime
from pathlib import Path

from bot.store import offline
from bot.store.errors import StorageError
from bot.store.folder import databases, guild_of, remove, remove_copies

_SEEN = "removed"


@dataclass(frozen=True)
class Departure:
    guild: int
    noticed: datetime
    was_seen: bool
    """Discord announced it. Otherwise the bot was only missing from the guild at a start."""


class Markers:
    """Remembers which guilds are marked, so that clearing an unmarked one touches no file."""

    def __init__(self, folder: Path) -> None:
        self._folder = folder
        self._marked = {departure.guild for departure in noted(folder)}

    def clear(self, guild: int) -> None:
        if guild in self._marked:
            unmark(self._folder, guild)
            self._marked.remove(guild)

    def mark_removed(self, guild: int) -> None:
        if (self._folder / f"{guild}.db").exists():
            _marker(self._folder, guild).write_text(_SEEN, encoding="utf-8")
            self._marked.add(guild)

    def catch_up(self, present: Collection[int], is_ours: Callable[[int], bool]) -> list[int]:
        """Mark the guilds with a file that the bot is not in, and return the newly marked."""
        missing = []
        for guild in filter(None, map(guild_of, databases(self._folder))):
            if guild in present:
                self.clear(guild)
            elif is_ours(guild) and not _marker(self._folder, guild).exists():
                _marker(self._folder, guild).touch()
                self._marked.add(guild)
                missing.append(guild)
        return missing


def noted(folder: Path) -> list[Departure]:
    found = []
    for marker in sorted(folder.glob("*.left")):
        # A running Igor may clear it at any moment.
        with suppress(FileNotFoundError):
            if guild := guild_of(marker):
                status = marker.stat()
                noticed = datetime.fromtimestamp(status.st_mtime, UTC)
                found.append(Departure(guild, noticed, was_seen=status.st_size > 0))
    return found


def unmark(folder: Path, guild: int) -> None:
    _marker(folder, guild).unlink(missing_ok=True)


def last_played(folder: Path, guild: int) -> datetime | None:
    """The time of its newest entry, or None if it has none that can be read."""
    with suppress(StorageError), offline.snapshot(folder / f"{guild}.db") as db:
        # An imported history can claim any date.
        now = datetime.now(UTC).timestamp()
        [(at,)] = db.execute("SELECT max(at) FROM history WHERE at <= ?", (now,))
        return datetime.fromtimestamp(at, UTC) if at and at > 0 else None
    return None


def purge(folder: Path, guild: int) -> None:
    """The marker goes last, so that a purge that is cut short is offered again."""
    remove_copies(folder / f"{guild}.db")
    remove(*sorted(folder.glob(f"{guild}.*"), key=lambda file: file.suffix == ".left"))


def _marker(folder: Path, guild: int) -> Path:
    return folder / f"{guild}.left"
