"""Backups, checks, purging and shards, against a bot that is running."""

import base64
import sqlite3

import pytest

from bot import cli
from bot.app import create_bot

TOKEN = base64.b64encode(b"123456789012345678").decode().rstrip("=") + ".secret.part"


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


async def test_backups_refuse_the_wrong_places(table, igor):
    assert "data folder itself" in igor("backup", str(table.data_dir))
    assert "holds no backup" in igor("restore", "nowhere")


async def test_check_names_each_problem(table, igor, monkeypatch):
    with sqlite3.connect(table.file) as db:
        db.execute("UPDATE documents SET body = '{}' WHERE kind = 'character'")
    db.close()
    table.data_dir.chmod(0o755)
    monkeypatch.setenv("DISCORD_TOKEN", "hunter2")
    problems = igor("check")
    for problem in ("does not look like", "chmod 700", "cannot read"):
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
    assert str(table.guild.id) in igor("purge", "--yes")
    assert not list(table.data_dir.iterdir())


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
