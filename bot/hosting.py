"""What each subcommand of `igor` does."""

import base64
import importlib.util
import logging
import os
import sys
from collections.abc import Callable, Iterable
from pathlib import Path

import aiohttp
import discord
from pydantic import ValidationError

from bot.app import create_bot
from bot.serve import invite_link, run_until_signalled, serve
from bot.settings import Settings
from bot.store import upkeep
from bot.store.errors import StorageError

GET_A_TOKEN = """\
  1. Open https://discord.com/developers/applications and pick or create an application.
  2. On its Bot page, press Reset Token and copy the token.
  3. Put DISCORD_TOKEN=<the token> in a file called .env in this folder, or in the environment.
To try Igor without a token, run: igor demo"""
NO_TOKEN = f"Igor needs a Discord bot token, and DISCORD_TOKEN is not set.\n{GET_A_TOKEN}"
NOT_A_TOKEN = f"DISCORD_TOKEN does not look like a bot's token. Get one:\n{GET_A_TOKEN}"

INSTALL_THE_DEMO = """\
The demo needs Igor's extra 'demo'. In a clone of Igor, run:
  pip install ".[demo]"
or just: make demo"""
DEMO_MODULES = ("simcord", "markdown_it", "linkify_it", "regex", "PIL")

# Igor never joins a voice channel, so the libraries for that are not missed.
discord.VoiceClient.warn_nacl = discord.VoiceClient.warn_dave = False


def run() -> None:
    settings = _settings()
    if not (token := settings.token.get_secret_value()):
        sys.exit(NO_TOKEN)
    if not token.isascii() or not token.isprintable():
        sys.exit(NOT_A_TOKEN)
    try:
        upkeep.make_private(settings.data_dir)
    except OSError as error:
        sys.exit(f"Igor cannot use its data folder ({error}). Set IGOR_DATA_DIR to another.")
    discord.utils.setup_logging(level=logging.INFO)
    # discord.py's debug lines hold whole messages and interaction tokens, so only ours go lower.
    logging.getLogger().setLevel(max(logging.INFO, getattr(logging, settings.log_level)))
    logging.getLogger("bot").setLevel(settings.log_level)
    shards = settings.shard_count, settings.shard_ids
    try:
        run_until_signalled(serve(create_bot(settings.data_dir, None, *shards), token))
    except discord.LoginFailure:
        sys.exit(f"Discord rejected the token in DISCORD_TOKEN. Get a new one:\n{GET_A_TOKEN}")
    except (aiohttp.ClientError, discord.HTTPException, discord.GatewayNotFound) as error:
        sys.exit(f"Igor could not reach Discord ({error}). Check the network and try again.")


def demo(no_browser: bool) -> None:
    if not all(map(importlib.util.find_spec, DEMO_MODULES)):
        sys.exit(INSTALL_THE_DEMO)
    from bot.demo.server import serve_demo  # noqa: PLC0415

    run_until_signalled(serve_demo(open_browser=not no_browser))


def invite() -> None:
    token = _settings().token.get_secret_value()
    if not (application := _application_id(token)):
        sys.exit(NOT_A_TOKEN if token else NO_TOKEN)
    print(invite_link(application))


def check() -> None:
    settings = _settings()
    token, folder, problems = settings.token.get_secret_value(), settings.data_dir, []
    if not _application_id(token):
        problems.append(
            (NOT_A_TOKEN if token else NO_TOKEN).partition("\n")[0].removesuffix(" Get one:")
        )
    if os.name == "posix" and folder.exists() and folder.stat().st_mode & 0o077:
        problems.append(f"Other users can open {folder}. Run: chmod 700 {folder}")
    files = upkeep.databases(folder)
    problems += _failures(files, upkeep.check)
    print(f"Checked the settings and {len(files)} database(s) in {folder}.")
    _exit_with(problems)


def backup(folder: Path) -> None:
    data_dir = _settings().data_dir
    if not (files := upkeep.databases(data_dir)):
        sys.exit(f"There are no databases in {data_dir}. Is IGOR_DATA_DIR right?")
    if folder.resolve() == data_dir.resolve():
        sys.exit("That is the data folder itself. Name another.")
    problems = _failures(files, lambda file: upkeep.copy(file, folder / file.name))
    print(f"Copied {len(files) - len(problems)} of {len(files)} database(s) to {folder}.")
    _exit_with(problems)


def restore(source: Path) -> None:
    data_dir = _settings().data_dir
    files = [source] if source.is_file() else upkeep.databases(source)
    if not files or not upkeep.guild_of(files[0]):
        sys.exit(f"{source} holds no backup: its files are named <server id>.db.")
    problems = _failures(files, lambda file: upkeep.restore(file, data_dir))
    print(f"Restored {len(files) - len(problems)} of {len(files)} database(s) to {data_dir}.")
    _exit_with(problems)


def purge(yes: bool) -> None:
    data_dir = _settings().data_dir
    if not (gone := upkeep.departed(data_dir)):
        print("No server with data here has removed Igor.")
        return
    print("\n".join(f"Server {guild} removed Igor by {day}." for guild, day in gone.items()))
    if not yes and not (sys.stdin.isatty() and input("Delete their data for good? [y/N] ") == "y"):
        sys.exit("Nothing was deleted. To delete without being asked, add --yes.")
    for guild in gone:
        upkeep.purge(data_dir, guild)
    print(f"Deleted the data of {len(gone)} server(s).")


def _settings() -> Settings:
    try:
        return Settings()
    except ValidationError as invalid:
        problems = (f"IGOR_{str(e['loc'][0]).upper()}: {e['msg']}" for e in invalid.errors())
        sys.exit("\n".join(["A setting is wrong.", *problems]))
    except UnicodeDecodeError:
        sys.exit("The file .env is not UTF-8 text. Save it as UTF-8.")


def _application_id(token: str) -> int | None:
    """A token starts with its bot's id, in base64."""
    try:
        return int(base64.b64decode(token.partition(".")[0] + "=="))
    except ValueError:
        return None


def _failures(files: Iterable[Path], job: Callable[[Path], None]) -> list[str]:
    """One bad file does not stop the rest."""
    problems = []
    for file in files:
        try:
            job(file)
        except (StorageError, OSError) as error:
            problems.append(f"{file}: {error.__cause__ or error}")
    return problems


def _exit_with(problems: list[str]) -> None:
    if problems:
        sys.exit("\n".join(problems))
