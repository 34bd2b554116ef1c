"""The check of requests can fail, and sees every way that the tests make one."""

import os
import re
import subprocess
import sys
from pathlib import Path

import pytest

from tests.openapi.description import Description
from tests.openapi.plugin import VARIABLE

pytestmark = pytest.mark.skipif(not os.environ.get(VARIABLE), reason=f"{VARIABLE} is not set")

CALLBACK = "/interactions/1/token/callback"
WRONG_TESTS = """
import aiohttp, discord, pytest
from tests.bot.conftest import *
from tests.standin.conftest import *
from tests.wire import GM, Wire

@pytest.fixture(autouse=True)
def impossible_colour(monkeypatch):
    monkeypatch.setattr(discord.Embed, "to_dict", lambda embed: {"title": "x", "color": -1})

async def test_simcord(server):
    await server.gm.run("/privacy")

async def test_sink(tmp_path):
    wire = await Wire.open(tmp_path)
    wire.join(1)
    await wire.run(1, GM, "/privacy")
    await wire.bot.store.close()

async def test_stand_in(stand_in):
    async with aiohttp.ClientSession() as session:
        await session.get(f"{stand_in.url}/api/v10/laboratories")
"""


@pytest.fixture(scope="module")
def description():
    return Description(Path(os.environ[VARIABLE]))


def message(**data):
    return {"type": 4, "data": data}


@pytest.mark.parametrize(
    ("request_", "fault"),
    [
        (("POST", CALLBACK, [], message(allowed_mentions={"users": [7, 7]})), "non-unique"),
        (("POST", CALLBACK, [], message(content="x" * 2001)), "longer than 2000"),
        (("POST", CALLBACK, ["hurry"], message()), "no parameter hurry"),
        (("PUT", "/applications/1/commands", [], [{"name": "x" * 33}]), "longer than 32"),
        (("GET", CALLBACK, [], None), "no such route"),
        (("POST", "/channels/table/messages", [], {}), "no such route"),
    ],
)
def test_a_violation_is_named(description, request_, fault):
    assert fault in "\n".join(description.violations(*request_))


def test_a_sound_request_passes(description):
    sound = message(content="<@7>", allowed_mentions={"users": [7]})
    assert description.violations("POST", CALLBACK, ["with_response"], sound) == []


def test_a_violation_fails_the_test_that_made_it(tmp_path, pytestconfig):
    (tmp_path / "test_wrong.py").write_text(WRONG_TESTS)
    command = [sys.executable, "-m", "pytest", "-p", "tests.conftest", "-c", pytestconfig.inipath]
    run = subprocess.run(
        [*command, tmp_path], cwd=pytestconfig.rootpath, capture_output=True, text=True, check=False
    )
    assert re.search(r"3 passed, .*3 errors", run.stdout), run.stdout
    assert run.stdout.count("data.embeds.0.color: -1 is less than") >= 2, run.stdout
    assert "GET /laboratories: Discord has no such route" in run.stdout
