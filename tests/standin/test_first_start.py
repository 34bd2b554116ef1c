"""Whatever keeps Igor off Discord is named, with the fix."""

import gc

import discord
import pytest

from bot.app import create_bot
from bot.hosting.diagnosis import exiting_with_the_cause
from bot.hosting.run import serve
from tests.standin.api import RefusalError, invalid_form
from tests.standin.world import APPLICATION, TOKEN, USER_INSTALL


@pytest.fixture
def last_words(stand_in, tmp_path, monkeypatch):
    """Serves in this process, which is quicker, and gives the message that it exits with."""
    monkeypatch.setattr(discord.http.Route, "BASE", f"{stand_in.url}/api/v10")
    monkeypatch.setattr(gc, "freeze", lambda: None)

    async def start():
        with pytest.raises(SystemExit) as stop, exiting_with_the_cause():
            # With no shard count, the gateway's address is the one that the stand-in gives.
            await serve(create_bot(tmp_path, shard_count=None), TOKEN)
        return stop.value.code

    return start


async def test_a_wrong_token(igor):
    process = await igor("run", token="hunter2")
    assert await process.exit_code() == 1
    assert "Discord rejected the token" in process.log
    assert "Reset Token" in process.log
    assert "hunter2" not in process.log


@pytest.mark.parametrize(
    ("code", "words"),
    [
        (4004, "Reset Token"),
        (4010, "rejected Igor's shard numbers"),
        (4011, "IGOR_SHARD_COUNT"),
        (4012, "version of its gateway"),
        (4013, "does not know the intents"),
        (4014, "restricts an intent"),
    ],
)
async def test_the_gateway_hangs_up(stand_in, last_words, code, words):
    stand_in.gateway.refusal = code
    assert words in await last_words()


@pytest.mark.parametrize(
    ("path", "refusal", "words"),
    [
        ("/commands", invalid_form("Too grand"), "Too grand"),
        (
            "/commands",
            RefusalError(400, 30032, "Maximum number of commands"),
            "refused Igor's commands",
        ),
        ("/commands", RefusalError(401, 0, "Unauthorized"), "rejected the token"),
        ("/users/@me", RefusalError(503, 0, "Unavailable"), "Discord is having trouble"),
        ("/gateway/bot", RefusalError(503, 0, "Unavailable"), "Discord is having trouble"),
    ],
)
async def test_a_request_is_refused(stand_in, last_words, path, refusal, words):
    stand_in.api.failures.append((path, refusal))
    said = await last_words()
    assert words in said
    assert "network" not in said


@pytest.mark.parametrize(
    ("setting", "words", "page"),
    [
        ({"interactions_endpoint_url": "https://example.invalid"}, "Endpoint URL", "information"),
        ({"integration_types_config": {USER_INSTALL: {}}}, "Guild Install is off", "installation"),
    ],
)
async def test_a_portal_setting_leaves_igor_deaf(stand_in, last_words, setting, words, page):
    stand_in.world.application |= setting
    said = await last_words()
    assert words in said
    assert said.endswith(f"/applications/{APPLICATION}/{page}")


async def test_a_portal_setting_spoils_the_invite(stand_in, last_words, caplog):
    stand_in.world.application["bot_require_code_grant"] = True
    stand_in.gateway.refusal = 4004
    await last_words()
    assert "turn off Requires OAuth2 Code Grant" in caplog.text
