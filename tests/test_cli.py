"""The `igor` command. Logging in and connecting are replaced, so nothing reaches Discord."""

import asyncio
import logging
import os
import re
import signal
from pathlib import Path

import discord
import pytest

from bot import cli
from bot.app import create_bot
from bot.core.client import Igor
from bot.hosting import run


@pytest.fixture(autouse=True)
def bare_folder(tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    monkeypatch.delenv("DISCORD_TOKEN", raising=False)
    monkeypatch.setattr(discord.utils, "setup_logging", lambda level: None)

    async def login(bot, token):
        if token != "good":
            raise discord.LoginFailure
        await bot._async_setup_hook()
        bot._connection.application_id = 42

    monkeypatch.setattr(Igor, "login", login)


def exit_message(*arguments):
    with pytest.raises(SystemExit) as stop:
        cli.main(arguments)
    return stop.value.code


def test_the_version_is_the_changelogs_newest(capsys):
    changelog = (Path(__file__).parents[1] / "CHANGELOG.md").read_text(encoding="utf-8")
    newest = re.findall(r"^## (\d.*)", changelog, re.MULTILINE)[0]
    assert exit_message("--version") == 0
    assert capsys.readouterr().out == f"Igor {newest}\n"


def test_a_missing_token_gets_instructions():
    assert "DISCORD_TOKEN is not set" in exit_message("run")


def test_a_rejected_token_gets_instructions_and_is_not_echoed(tmp_path):
    (tmp_path / ".env").write_text("DISCORD_TOKEN=hunter2\r\n", encoding="utf-8-sig")
    message = exit_message("run")
    assert "Discord rejected the token" in message
    assert "hunter2" not in message


def test_a_wrong_setting_is_named(monkeypatch):
    monkeypatch.setenv("IGOR_LOG_LEVEL", "loud")
    assert "IGOR_LOG_LEVEL" in exit_message("run")


def test_the_demo_says_how_to_install_its_extra(monkeypatch):
    monkeypatch.setattr(run, "DEMO_MODULES", ("no_such_module",))
    assert ".[demo]" in exit_message("demo")


@pytest.mark.parametrize("stop", [signal.SIGINT, signal.SIGTERM])
def test_it_logs_its_invite_link_and_stops_cleanly(stop, tmp_path, monkeypatch, caplog):
    async def connect(bot):
        async with bot.store.transaction(1, write=True):
            pass
        os.kill(os.getpid(), stop)
        await asyncio.sleep(60)

    monkeypatch.setattr(Igor, "connect", connect)
    caplog.set_level(logging.INFO)
    bot = create_bot(tmp_path)
    run.run_until_signalled(run.serve(bot, "good"))
    assert "client_id=42&scope=bot+applications.commands&permissions=274877959168" in caplog.text
    assert bot.is_closed()
    assert [path.name for path in tmp_path.iterdir()] == ["1.db"]
