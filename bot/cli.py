"""The `igor` command."""

import argparse
import importlib.util
import logging
import sys
from collections.abc import Sequence

import aiohttp
import discord
from pydantic import ValidationError

from bot.app import create_bot
from bot.serve import run_until_signalled, serve
from bot.settings import Settings

GET_A_TOKEN = """\
  1. Open https://discord.com/developers/applications and pick or create an application.
  2. On its Bot page, press Reset Token and copy the token.
  3. Put DISCORD_TOKEN=<the token> in a file called .env in this folder, or in the environment.
To try Igor without a token, run: igor demo"""

INSTALL_THE_DEMO = """\
The demo needs Igor's extra 'demo'. In a clone of Igor, run:
  pip install ".[demo]"
or just: make demo"""
DEMO_MODULES = ("simcord", "markdown_it", "linkify_it", "regex", "PIL")


def main(arguments: Sequence[str] | None = None) -> None:
    parser = argparse.ArgumentParser(prog="igor", description="A referee for your Discord table.")
    commands = parser.add_subparsers(required=True, metavar="COMMAND")
    commands.add_parser("run", help="connect to Discord and serve").set_defaults(handle=run)
    offline = commands.add_parser("demo", help="try Igor in a browser, with no Discord account")
    offline.add_argument("--no-browser", action="store_true", help="only print the address")
    offline.set_defaults(handle=demo)
    options = parser.parse_args(arguments)
    # Igor never joins a voice channel, so the libraries for that are not missed.
    discord.VoiceClient.warn_nacl = discord.VoiceClient.warn_dave = False
    options.handle(options)


def run(_: argparse.Namespace) -> None:
    settings = _settings()
    if not (token := settings.token.get_secret_value().strip()):
        sys.exit(f"Igor needs a Discord bot token, and DISCORD_TOKEN is not set.\n{GET_A_TOKEN}")
    try:
        settings.data_dir.mkdir(mode=0o700, parents=True, exist_ok=True)
    except OSError as error:
        sys.exit(f"Igor cannot make its data folder ({error}). Set IGOR_DATA_DIR to another.")
    discord.utils.setup_logging(level=logging.INFO)
    # discord.py's debug lines hold whole messages and interaction tokens, so only ours go lower.
    logging.getLogger().setLevel(max(logging.INFO, getattr(logging, settings.log_level)))
    logging.getLogger("bot").setLevel(settings.log_level)
    try:
        run_until_signalled(serve(create_bot(settings.data_dir), token))
    except discord.LoginFailure:
        sys.exit(f"Discord rejected the token in DISCORD_TOKEN. Get a new one:\n{GET_A_TOKEN}")
    except (aiohttp.ClientError, discord.HTTPException, discord.GatewayNotFound) as error:
        sys.exit(f"Igor could not reach Discord ({error}). Check the network and try again.")


def demo(options: argparse.Namespace) -> None:
    if not all(map(importlib.util.find_spec, DEMO_MODULES)):
        sys.exit(INSTALL_THE_DEMO)
    from bot.demo.server import serve_demo  # noqa: PLC0415

    run_until_signalled(serve_demo(open_browser=not options.no_browser))


def _settings() -> Settings:
    try:
        return Settings()
    except ValidationError as invalid:
        problems = (f"IGOR_{str(e['loc'][0]).upper()}: {e['msg']}" for e in invalid.errors())
        sys.exit("\n".join(["A setting is wrong.", *problems]))
    except UnicodeDecodeError:
        sys.exit("The file .env is not UTF-8 text. Save it as UTF-8.")
