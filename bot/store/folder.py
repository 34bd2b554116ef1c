"""What the data folder holds beside the databases. Each name starts with its guild's id."""

import os
import shutil
import stat
import sys
import tempfile
import time
from collections.abc import Iterator
from contextlib import contextmanager, suppress
from datetime import timedelta
from pathlib import Path

from bot.store import errors

REPLACED_KEPT = timedelta(days=7)

_STRAYS = ("import-*", "[0-9]*.incoming*", "[0-9]*.partial*", "[0-9]*.schema-*.bak*")
"""What earlier versions of Igor left behind, which may hold what people have since erased."""


def guild_of(file: Path) -> int | None:
    stem = file.name.partition(".")[0]
    return int(stem) if stem.isdecimal() else None


def databases(folder: Path) -> list[Path]:
    return sorted(filter(guild_of, folder.glob("*.db")))


def log_of(database: Path) -> Path:
    return database.with_name(f"{database.name}-wal")


def side_files(database: Path) -> list[Path]:
    """SQLite's log and its index."""
    return [database.with_name(database.name + suffix) for suffix in ("-wal", "-shm")]


def inspect(database: Path) -> int | None:
    """Its permissions, or None if it is missing.

    An emptied file is refused. SQLite would take it for new, and delete its log.
    """
    try:
        found = database.stat()
    except FileNotFoundError:
        return None
    if not found.st_size:
        raise errors.damaged("it is empty")
    return stat.S_IMODE(found.st_mode)


def share_mode(database: Path, mode: int) -> None:
    """Side files made while a database was read-only would stay so after its `chmod`."""
    for file in side_files(database):
        with suppress(FileNotFoundError, PermissionError):
            file.chmod(mode)


def scratch_for(database: Path) -> tempfile.TemporaryDirectory[str]:
    """A private folder beside the database. If a kill leaves it behind, `sweep` finds it."""
    return tempfile.TemporaryDirectory(
        dir=database.parent, prefix=f"{database.stem}.scratch-", ignore_cleanup_errors=True
    )


@contextmanager
def draft_of(database: Path) -> Iterator[Path]:
    """An empty private file, for `put_in_place` once it is whole."""
    with scratch_for(database) as scratch:
        draft = Path(scratch) / "draft"
        draft.touch(mode=0o600)
        yield draft


def put_in_place(draft: Path, database: Path) -> None:
    """In one step that survives a power cut. Another file's log must not be applied to it."""
    with draft.open("rb+") as file:
        _flush(file.fileno())
    remove(*side_files(database))
    draft.replace(database)
    sync(database.parent)


def new_name_for_replaced(database: Path) -> Path:
    return database.with_suffix(f".replaced-{time.time_ns()}")


def remove_scratch(database: Path) -> None:
    remove(*database.parent.glob(f"{database.stem}.scratch-*"))


def remove_copies(database: Path) -> None:
    """All else in the folder that may hold the guild's records."""
    remove_scratch(database)
    remove(*database.parent.glob(f"{database.stem}.replaced-*"))
    _remove_strays(database.parent)


def sweep(folder: Path) -> None:
    """Remove what a kill left behind, and what a restore replaced long enough ago."""
    remove(*folder.glob("[0-9]*.scratch-*"))
    _remove_strays(folder)
    for file in folder.glob("[0-9]*.replaced-[0-9]*"):
        replaced_at = file.name.split("-")[1].partition(".")[0]
        if replaced_at.isdecimal() and (
            time.time() - int(replaced_at) / 1e9 > REPLACED_KEPT.total_seconds()
        ):
            remove(file)


def remove(*paths: Path) -> None:
    for path in paths:
        with suppress(FileNotFoundError):
            if path.is_dir():
                shutil.rmtree(path)
            else:
                path.unlink()


def sync(folder: Path) -> None:
    """Make the folder's list of names durable."""
    if os.name == "posix":
        descriptor = os.open(folder, os.O_RDONLY)
        try:
            _flush(descriptor)
        finally:
            os.close(descriptor)


def _flush(descriptor: int) -> None:
    os.fsync(descriptor)
    if sys.platform == "darwin":
        import fcntl  # noqa: PLC0415

        # Its fsync stops at the drive's cache. Some network disks can do no more than that.
        with suppress(OSError):
            fcntl.fcntl(descriptor, fcntl.F_FULLFSYNC)


def _remove_strays(folder: Path) -> None:
    for stray in [path for pattern in _STRAYS for path in folder.glob(pattern)]:
        # The host may keep things of their own here, under a name like these.
        if not stray.name.startswith("import-") or _is_staging(stray):
            remove(stray)


def _is_staging(path: Path) -> bool:
    return path.is_dir() and all(file.name.startswith("staged") for file in path.iterdir())
