"""The `.due` markers, which say when a guild's next reminder is, so that no idle file is opened."""

from contextlib import suppress
from pathlib import Path

from bot.store import folder, offline, waits
from bot.store.errors import StorageError

_MARKER = ".due"


def read(data_dir: Path) -> dict[int, int]:
    """Return each marked guild's time. A marker that cannot be read is due at once."""
    due = {}
    for marker in data_dir.glob(f"*{_MARKER}"):
        if guild := folder.guild_of(marker):
            due[guild] = 0
            with suppress(OSError, ValueError):
                due[guild] = int(marker.read_bytes())
    return due


def write(data_dir: Path, guild: int, at: int | None) -> None:
    marker = data_dir / f"{guild}{_MARKER}"
    if at is None:
        marker.unlink(missing_ok=True)
        return
    is_new = not marker.exists()
    marker.write_bytes(str(at).encode())
    if is_new:
        folder.sync(data_dir)


def is_needed(database: Path) -> bool:
    """Return whether the file has a reminder to come. One of an older version has none."""
    with suppress(StorageError), offline.snapshot(database) as db:
        return db.execute(waits.NEXT_DUE).fetchone()[0] is not None
    return False


def set_off(database: Path) -> Path:
    """Have the file looked at when Igor next starts, and return its marker."""
    marker = database.with_suffix(_MARKER)
    marker.write_bytes(b"0")
    return marker
