"""Whatever keeps Igor off Discord is named, with the fix."""

import asyncio
import gc
import platform
import shutil
import ssl
import subprocess

import discord
import pytest

from bot.app import create_bot
from bot.hosting.diagnosis import exiting_with_the_cause
from bot.hosting.run import serve
from bot.store import schema
from bot.store.errors import StorageError
from tests.standin.api import RESET, RefusalError, invalid_form
from tests.standin.world import APPLICATION, GUILD_INSTALL, TOKEN, USER_INSTALL, default_install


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


@pytest.mark.parametrize("scopes", [["applications.commands"], ["applications.commands", "bot"]])
async def test_discords_own_link_may_add_no_bot(stand_in, last_words, caplog, scopes):
    stand_in.world.application["integration_types_config"][GUILD_INSTALL] = default_install(*scopes)
    stand_in.gateway.refusal = 4004
    await last_words()
    assert ("without its bot" in caplog.text) is ("bot" not in scopes)


async def test_a_lost_connection_at_the_sync_is_no_reason_to_stop(stand_in, last_words, caplog):
    # aiohttp repeats a PUT once by itself.
    stand_in.api.failures += [("/commands", RESET)] * 2
    stand_in.gateway.refusal = 4011
    assert "IGOR_SHARD_COUNT" in await last_words()
    assert "Igor will try again" in caplog.text


@pytest.mark.skipif(not shutil.which("openssl"), reason="It makes a certificate with openssl")
async def test_an_untrusted_certificate_names_the_cure(last_words, tmp_path, monkeypatch):
    pem = tmp_path / "stand-in.pem"
    make = "openssl req -x509 -newkey ec -pkeyopt ec_paramgen_curve:P-256 -nodes -subj /CN=stand-in"
    command = [*make.split(), "-keyout", pem, "-out", pem]
    await asyncio.to_thread(subprocess.run, command, check=True, capture_output=True)
    tls = ssl.SSLContext(ssl.PROTOCOL_TLS_SERVER)
    tls.load_cert_chain(pem)
    loop = asyncio.get_running_loop()
    async with await loop.create_server(asyncio.Protocol, "127.0.0.1", 0, ssl=tls) as server:
        _, port = server.sockets[0].getsockname()
        monkeypatch.setattr(discord.http.Route, "BASE", f"https://127.0.0.1:{port}/api/v10")
        for system, cure in ("Darwin", "Install Certificates.command"), ("Linux", "SSL_CERT_FILE"):
            monkeypatch.setattr(platform, "system", lambda system=system: system)
            said = await last_words()
            assert cure in said
            assert "Check the network" not in said


async def test_an_old_sqlite_is_named_without_a_traceback(last_words, monkeypatch):
    def refuse():
        raise StorageError("Igor needs a newer SQLite.")

    monkeypatch.setattr(schema, "require_sqlite", refuse)
    assert await last_words() == "Igor needs a newer SQLite."
