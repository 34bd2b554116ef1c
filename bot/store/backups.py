"""Backing up and restoring. A file is only ever replaced by a copy that has passed the check."""

import os
import shutil
import sqlite3
from collections.abc import Iterator
from contextlib import closing, contextmanager, suppress
from pathlib import Path

from bot.store import alarms, errors, folder, offline, upkeep
from bot.store.errors import StorageError
from rules.catalogue import Catalogue


def back_up(live: Path, destination: Path, catalogue: Catalogue) -> None:
    """A consistent copy, however busy the file is."""
    target = destination / live.name
    destination.mkdir(mode=0o700, parents=True, exist_ok=True)
    folder.remove_scratch(target)
    with _checked_copy(live, target, catalogue) as copy:
        if not _has_had_a_campaign(copy) and _has_had_a_campaign(target):
            raise StorageError(
                f"It has never had a campaign, but {target} has: the real file may have been lost. "
                "Restore that backup, or delete it if it is no longer wanted."
            )
        folder.put_in_place(copy, target)


def restore(backup: Path, data_dir: Path, catalogue: Catalogue) -> Path | None:
    """Returns where the file that it replaced is kept, if there was one."""
    live, kept = data_dir / f"{folder.guild_of(backup)}.db", None
    if live.exists() and _is_open(live):
        raise StorageError("Igor has this server's file open. Stop Igor first.")
    _make_folder(data_dir)
    with _checked_copy(backup, live, catalogue) as copy:
        _give_to_folders_owner(copy, data_dir)
        if alarms.is_needed(copy):
            _give_to_folders_owner(alarms.set_off(live), data_dir)
        if live.exists():
            kept = _keep_aside(live)
        folder.put_in_place(copy, live)
    return kept


@contextmanager
def _checked_copy(source: Path, target: Path, catalogue: Catalogue) -> Iterator[Path]:
    with folder.draft_of(target) as draft:
        # A restore that root was killed in must leave nothing that Igor cannot remove.
        _give_to_folders_owner(draft.parent, target.parent)
        with offline.snapshot(source) as db, closing(sqlite3.connect(draft)) as copy:
            db.backup(copy)
            # So that the copy is one file, even while it is being read.
            copy.execute("PRAGMA journal_mode = DELETE")
        upkeep.check(draft, catalogue)
        yield draft


def _keep_aside(live: Path) -> Path:
    """Copied rather than moved, so that a kill never leaves the server without a file."""
    kept = folder.new_name_for_replaced(live)
    for old, new in [(live, kept), (folder.log_of(live), folder.log_of(kept))]:
        if old.exists():
            new.touch(mode=0o600)
            shutil.copyfile(old, new)
            _give_to_folders_owner(new, live.parent)
    return kept


def _make_folder(path: Path) -> None:
    if not path.exists():
        _make_folder(path.parent)
        path.mkdir(mode=0o700)
        _give_to_folders_owner(path, path.parent)


def _give_to_folders_owner(path: Path, parent: Path) -> None:
    """What root makes would otherwise be shut to the user that Igor runs as."""
    if os.name == "posix" and os.geteuid() == 0:
        owner = parent.stat()
        # Some network disks deny this even to root, and then its files are not root's anyway.
        with suppress(PermissionError):
            os.chown(path, owner.st_uid, owner.st_gid, follow_symlinks=False)


def _has_had_a_campaign(file: Path) -> bool:
    """False too for a file that is missing or cannot be read."""
    with suppress(StorageError), offline.snapshot(file) as db:
        return bool(db.execute("SELECT 1 FROM sqlite_sequence WHERE name = 'campaigns'").fetchone())
    return False


def _is_open(file: Path) -> bool:
    try:
        with closing(sqlite3.connect(file, timeout=0)) as db:
            db.executescript("PRAGMA locking_mode = EXCLUSIVE; BEGIN EXCLUSIVE; ROLLBACK;")
    except sqlite3.Error as error:
        return errors.primary_code(error) == sqlite3.SQLITE_BUSY
    return False
