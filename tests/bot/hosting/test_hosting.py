"""Backups, checks, purging and shards, against a bot that is running."""

import base64
import os
import sqlite3
import tempfile
import time
from contextlib import closing, contextmanager
from pathlib import Path

import pytest

from bot import cli
from bot.app import create_bot
from bot.games import CATALOGUE
from bot.store import backups, schema
from bot.store.errors import StorageError
from bot.store.files import Store

TOKEN = base64.b64encode(b"123456789012345678").decode().rstrip("=") + ".secret.part"
SERVICE_USER = 65534
DAY = 24 * 60 * 60
DAMAGE = {
    "a sheet's rating": "UPDATE documents SET body = json_set(body, '$.sheet.mania', -1) "
    "WHERE kind = 'character'",
    "a blank sheet": "UPDATE documents SET body = '{}' WHERE kind = 'character'",
    "a cut sheet": "UPDATE documents SET body = substr(body, 1, 40) WHERE kind = 'character'",
    "a sheet's bytes": "UPDATE documents SET body = cast(x'ff' AS TEXT) WHERE kind = 'character'",
    "the campaign's game": "UPDATE documents SET body = json_set(body, '$.system', 'chess') "
    "WHERE kind = 'campaign'",
    "no campaign": "DELETE FROM documents WHERE kind = 'campaign'",
    "an entry": "UPDATE history SET result = '{}'",
    "a table": "DROP TABLE history",
    "no schema": "PRAGMA user_version = 0",
    "emptied": None,
}


@pytest.fixture
def igor(server, tmp_path_factory, monkeypatch, capsys):
    """Runs a subcommand, and gives what it printed with its complaint, if it had one."""
    monkeypatch.chdir(tmp_path_factory.mktemp("host"))
    monkeypatch.setenv("IGOR_DATA_DIR", str(server.data_dir))
    monkeypatch.setenv("DISCORD_TOKEN", TOKEN)

    def run(*arguments):
        try:
            cli.main(arguments)
        except SystemExit as stop:
            return f"FAILED {stop.code}"
        return capsys.readouterr().out

    return run


async def test_a_backup_made_while_running_restores(table, player, igor, caplog):
    await player.run("/mania spend 1")
    assert "Copied 1 of 1" in igor("backup", "copy")
    await player.run("/mania spend 1")
    assert "Stop Igor first" in igor("restore", "copy")

    await table.restart()
    table.file.write_bytes(b"lightning struck" * 1000)
    assert "not a database" in igor("check")
    assert "FAILED" in igor("backup", "copy")
    assert "Restored 1 of 1" in igor("restore", "copy")
    assert "11/16" in await player.run("/character show")
    assert igor("check").startswith("Checked")
    [replaced] = table.data_dir.glob("*.replaced-*")
    assert replaced.read_bytes().startswith(b"lightning")


def damage(file, kind):
    if DAMAGE[kind] is None:
        file.write_bytes(b"")
        return
    with closing(sqlite3.connect(file)) as db:
        db.executescript(DAMAGE[kind])


@pytest.mark.parametrize("kind", DAMAGE)
async def test_a_damaged_file_is_named_and_replaces_nothing(table, player, igor, caplog, kind):
    igor("backup", "copy")
    copy = Path.cwd() / "copy" / table.file.name
    good = copy.read_bytes()
    await table.restart()
    damage(table.file, kind)
    assert igor("check").startswith(f"FAILED {table.file}")
    assert igor("backup", "copy").startswith(f"FAILED {table.file}")
    assert (list(copy.parent.iterdir()), copy.read_bytes()) == ([copy], good)
    commands = (
        ["/history show"] if kind == "an entry" else ["/mania spend 1", "/character show Ves"]
    )
    for line in commands:
        assert "records are damaged" in (await player.run(line)).private
    assert "Vesna" not in caplog.text.partition("Storage failed")[2]
    caplog.clear()

    await table.restart()
    assert "Restored 1 of 1" in igor("restore", "copy")
    live = table.file.read_bytes()
    damage(copy, kind)
    assert igor("restore", "copy").startswith(f"FAILED copy/{copy.name}")
    assert table.file.read_bytes() == live
    assert "12/16" in await player.run("/character show")


async def test_a_file_emptied_while_it_is_open_is_damaged_too(table, player, igor, caplog):
    table.file.write_bytes(b"")
    assert "records are damaged" in (await player.run("/mania spend 1")).private
    assert "it is empty" in igor("check")
    caplog.clear()


async def test_a_file_made_anew_after_a_loss_replaces_no_backup(table, player, igor):
    igor("backup", "copy")
    await table.restart()
    table.file.unlink()
    assert "this channel has none" in await player.run("/character show")
    assert "may have been lost" in igor("backup", "copy")
    await table.restart()
    igor("restore", "copy")
    assert "Vesna" in await player.run("/character show")


async def test_a_file_that_awaits_its_upgrade_is_checked_inside(table, igor, monkeypatch):
    await table.restart()
    monkeypatch.setattr(schema, "MIGRATIONS", (*schema.MIGRATIONS, "CREATE TABLE later (x);"))
    before = table.file.read_bytes()
    assert igor("check").startswith("Checked")
    assert table.file.read_bytes() == before
    damage(table.file, "a blank sheet")
    assert "cannot read character 1" in igor("check")


@pytest.fixture
def service_folder():
    """A folder of the user that Igor runs as. Pytest's own are shut to other users."""
    with tempfile.TemporaryDirectory() as folder:
        if os.geteuid() == 0:
            os.chown(folder, SERVICE_USER, SERVICE_USER)
        yield Path(folder)


@contextmanager
def as_the_service():
    """Root would write to anything."""
    own = os.geteuid()
    os.seteuid(own or SERVICE_USER)
    try:
        yield
    finally:
        os.seteuid(own)


async def write_to(store):
    async with store.transaction(1, write=True) as db:
        [(number,)] = await db.execute_fetchall("INSERT INTO campaigns DEFAULT VALUES RETURNING id")
    return number


@pytest.mark.skipif(os.geteuid() != 0, reason="Only root can make files as another user")
async def test_what_root_restores_is_the_services(tmp_path, service_folder):
    schema.create(backup := tmp_path / "1.db")
    store = Store(service_folder / "data", CATALOGUE)
    for _ in ("into a new folder", "over a file"):
        backups.restore(backup, store.data_dir, CATALOGUE)
        assert {path.stat().st_uid for path in service_folder.rglob("*")} == {SERVICE_USER}
        with as_the_service():
            assert await write_to(store) == 1
            await store.close()


@pytest.mark.parametrize("refused_meanwhile", [True, False])
async def test_chmod_mends_a_read_only_file(service_folder, refused_meanwhile):
    store = Store(service_folder, CATALOGUE)
    with as_the_service():
        await write_to(store)
        await store.close()
        store.path(1).chmod(0o400)
        async with store.transaction(1, write=False) as db:
            assert await db.execute_fetchall("SELECT id FROM campaigns") == [(1,)]
        if refused_meanwhile:
            with pytest.raises(StorageError, match="read-only"):
                await write_to(store)
        store.path(1).chmod(0o600)
        assert await write_to(store) == 2
        await store.close()


async def test_backups_refuse_the_wrong_places(table, igor):
    assert "data folder itself" in igor("backup", str(table.data_dir))
    assert "inside it" in igor("backup", str(table.data_dir / "backups"))
    assert "holds no backup" in igor("restore", "nowhere")


async def test_check_names_each_problem(table, igor, monkeypatch):
    with sqlite3.connect(table.file) as db:
        db.execute("UPDATE documents SET body = '{}' WHERE kind = 'character'")
    db.close()
    table.data_dir.chmod(0o755)
    table.file.chmod(0o400)
    monkeypatch.setenv("DISCORD_TOKEN", "hunter2")
    problems = igor("check")
    for problem in ("does not look like", "chmod 700", "chmod 600", "cannot read"):
        assert problem in problems
    assert "hunter2" not in problems
    monkeypatch.setenv("IGOR_SHARD_IDS", "0, 5")
    assert "IGOR_SHARD_IDS" in igor("check")


async def test_invite(igor):
    assert "client_id=123456789012345678&" in igor("invite")


async def test_only_purge_deletes_and_only_for_guilds_that_have_gone(table, igor):
    stranger = table.data_dir / "77.db"
    stranger.touch()
    assert "No server" in igor("purge", "--yes")
    await table.restart()
    assert "Nothing was deleted" in igor("purge")
    assert stranger.exists()
    assert "Deleted the data of 1" in igor("purge", "--yes")
    assert (stranger.exists(), table.file.exists()) == (False, True)

    table.env.backend.emit("GUILD_DELETE", {"id": str(table.guild.id)})
    await table.env.settle()
    assert table.file.exists()
    for leftover in ("import-x/staged", f"{table.guild.id}.scratch-x/staged"):
        (table.data_dir / leftover).parent.mkdir()
        (table.data_dir / leftover).touch()
    table.file.with_suffix(".replaced-1").touch()
    assert str(table.guild.id) in igor("purge", "--yes")
    assert not list(table.data_dir.iterdir())


def date_the_history(file, days_ago):
    with closing(sqlite3.connect(file)) as db, db:
        db.execute("UPDATE history SET at = ?", (int(time.time() - days_ago * DAY),))


@pytest.mark.parametrize(
    ("marker", "marked_days_ago", "played_days_ago", "is_kept"),
    [
        ("removed", 0, 1, False),
        ("removed", 2, 1, True),
        ("", 0, 29, True),
        ("", 0, 31, False),
        ("", 60, 40, True),
        ("removed", 0, -1000, False),
    ],
)
async def test_purge_goes_by_when_a_server_last_played(
    table, igor, marker, marked_days_ago, played_days_ago, is_kept
):
    await table.restart()
    date_the_history(table.file, played_days_ago)
    left = table.file.with_suffix(".left")
    left.write_text(marker)
    os.utime(left, (time.time() - marked_days_ago * DAY,) * 2)
    assert ("its data is kept" in igor("purge", "--yes")) is is_kept
    assert table.file.exists() is is_kept


async def test_a_server_that_returns_while_purge_asks_is_kept(table, igor, monkeypatch):
    date_the_history(table.file, 1)
    left = table.file.with_suffix(".left")
    left.write_text("removed")

    def agree_too_late(question):
        left.unlink()
        return "y"

    monkeypatch.setattr("sys.stdin.isatty", lambda: True)
    monkeypatch.setattr("builtins.input", agree_too_late)
    assert "has just come back" in igor("purge")
    assert table.file.exists()


async def test_a_command_clears_the_marker(table, player):
    left = table.file.with_suffix(".left")
    table.env.backend.emit("GUILD_DELETE", {"id": str(table.guild.id)})
    await table.env.settle()
    assert left.exists()
    await player.run("/mania spend 1")
    assert not left.exists()


class TestShards:
    @pytest.fixture
    def simcord_bot(self, tmp_path):
        return create_bot(tmp_path / "first", shard_count=2, shard_ids=[0])

    async def test_two_processes_share_nothing(self, simcord_env, tmp_path):
        env, answered = simcord_env, []
        guilds = [env.create_guild(shard_id=shard) for shard in (0, 1)]
        seats = [(g.add_member(env.create_user("GM")), g.create_text_channel("t")) for g in guilds]
        for successor in (create_bot(tmp_path / "second", shard_count=2, shard_ids=[1]), None):
            results = [await gm.slash(at, "campaign create", name="Mine") for gm, at in seats]
            answered.append([result.acknowledged for result in results])
            await env.bot.close()
            if successor:
                await env.restart_bot(successor)
        assert answered == [[True, False], [False, True]]
        for folder, guild in zip(("first", "second"), guilds, strict=True):
            assert [file.name for file in (tmp_path / folder).iterdir()] == [f"{guild.id}.db"]
