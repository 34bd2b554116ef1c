"""`igor check`, `igor backup`, `igor restore` and `igor purge`."""

import os
import stat
import sys
from collections.abc import Callable, Iterable
from pathlib import Path

from bot.games import CATALOGUE
from bot.hosting.departures import confirmed, report_kept
from bot.hosting.settings import application_id, load_settings, token_fault
from bot.store import backups, departures, upkeep
from bot.store.errors import StorageError
from bot.store.folder import REPLACED_KEPT, databases, guild_of


def check() -> None:
    settings = load_settings()
    token, folder, problems = settings.token.get_secret_value(), settings.data_dir, []
    if not application_id(token):
        problems.append(token_fault(token))
    if os.name == "posix" and folder.exists() and folder.stat().st_mode & 0o077:
        problems.append(f"Other users can open {folder}. Run: chmod 700 {folder}")
    files = databases(folder)
    problems += _failures(files, _check_access)
    problems += _failures(files, lambda file: upkeep.check(file, CATALOGUE))
    print(f"Checked the settings and {len(files)} database(s) in {folder}.")
    _exit_with(problems)


def backup(folder: Path) -> None:
    data_dir = load_settings().data_dir
    if not (files := databases(data_dir)):
        sys.exit(f"There are no databases in {data_dir}. Is IGOR_DATA_DIR right?")
    if folder.resolve().is_relative_to(data_dir.resolve()):
        sys.exit(
            "That is the data folder itself, or inside it, where nothing may outlive an erasure. "
            "Name a folder elsewhere."
        )
    problems = _failures(files, lambda file: backups.back_up(file, folder, CATALOGUE))
    print(f"Copied {len(files) - len(problems)} of {len(files)} database(s) to {folder}.")
    _exit_with(problems)


def restore(source: Path) -> None:
    data_dir = load_settings().data_dir
    files = [source] if source.is_file() else databases(source)
    if not files or not guild_of(files[0]):
        sys.exit(f"{source} holds no backup: its files are named <server id>.db.")

    def restore_one(file: Path) -> None:
        if kept := backups.restore(file, data_dir, CATALOGUE):
            print(f"The file that it replaced is kept for {REPLACED_KEPT.days} days as {kept}.")

    problems = _failures(files, restore_one)
    print(f"Restored {len(files) - len(problems)} of {len(files)} database(s) to {data_dir}.")
    _exit_with(problems)


def purge(*, ask_first: bool) -> None:
    settings = load_settings()
    data_dir = settings.data_dir
    if not (gone := confirmed(settings)):
        print("No server with data here is known to have removed Igor.")
        return
    for departure in gone:
        print(f"Server {departure.guild} removed Igor by {departure.noticed:%Y-%m-%d}.")
    if ask_first and not _agrees("Delete their data for good?"):
        sys.exit("Nothing was deleted. To delete without being asked, add --yes.")
    # Igor may be running, and the question may have waited for hours.
    still_gone = set(gone) & set(departures.noted(data_dir))
    for departure in gone:
        if departure in still_gone:
            departures.purge(data_dir, departure.guild)
        else:
            report_kept(departure.guild, "has just come back")
    print(f"Deleted the data of {len(still_gone)} server(s).")


def _agrees(question: str) -> bool:
    return sys.stdin.isatty() and input(f"{question} [y/N] ") == "y"


def _check_access(file: Path) -> None:
    """Root can read anything, so this goes by what the folder's owner could do."""
    status, owner = file.stat(), file.parent.stat().st_uid
    if owner not in {0, status.st_uid}:
        raise StorageError(f"It is another user's. Run: chown {owner} {file}*")
    if not status.st_mode & stat.S_IWUSR:
        raise StorageError(f"It is read-only. Run: chmod 600 {file}")


def _failures(files: Iterable[Path], job: Callable[[Path], None]) -> list[str]:
    """One bad file does not stop the rest."""
    problems = []
    for file in files:
        try:
            job(file)
        except StorageError as error:
            problems.append(f"{file}: {error.for_host}")
        except OSError as error:
            problems.append(f"{file}: {error}")
    return problems


def _exit_with(problems: list[str]) -> None:
    if problems:
        sys.exit("\n".join(problems))
