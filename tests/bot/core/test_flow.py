"""The one way through: answering in time, applying once, and keeping the old state."""

import asyncio
import json
import sqlite3
import threading
from contextlib import closing, contextmanager, suppress

import pytest
from discord import InteractionResponseType

from bot.core import exchange
from bot.core.cards import render
from bot.core.cards.card import Box, Form, to
from bot.games import CATALOGUE
from bot.store import files, schema
from bot.store.errors import StorageError
from rules.errors import RuleError


@contextmanager
def locked(table, seconds):
    """Another program holds the database for a while."""
    with closing(sqlite3.connect(table.file, isolation_level=None)) as intruder:
        intruder.execute("BEGIN IMMEDIATE")
        release = asyncio.get_running_loop().call_later(seconds, intruder.rollback)
        yield
        release.cancel()


@pytest.fixture
def quick_defer(monkeypatch):
    monkeypatch.setattr(exchange, "DEFER_AFTER", 0.05)


async def test_a_roll_waits_out_a_locked_file(table, player, dice):
    dice.load(8)
    with locked(table, seconds=4):
        roll = await player.run("/roll 1")
    callbacks = [sent.json for sent in table.env.http_requests if sent.path.endswith("/callback")]
    assert callbacks[-1] == {"type": InteractionResponseType.deferred_channel_message.value}
    assert "SUCCESS" in roll.public
    assert table.query("SELECT count(*) FROM history WHERE topic = 'roll'") == [(1,)]


async def test_a_file_locked_for_good_is_reported(table, player, monkeypatch, caplog):
    monkeypatch.setattr(files, "BUSY_PATIENCE", 0.1)
    with locked(table, seconds=60):
        await table.refuses(player.run("/roll 1"), "locked")
    caplog.clear()


async def test_a_secret_stays_private_after_a_public_deferral(table, gm, dice, quick_defer):
    await gm.run("/character create Villain traits:wits 1")
    dice.load(8)
    with locked(table, seconds=0.3):
        roll = await gm.run("/roll wits")
    assert not roll.public
    assert "Villain" in roll.private


async def test_a_gain_is_posted_after_a_private_deferral(table, player, quick_defer):
    with locked(table, seconds=0.3):
        assert "Wits 3 → 4" in (await player.run("/character set wits 4")).public


async def test_a_slow_click_still_updates_its_card(table, gm, player, quick_defer):
    job = await player.run("/dirtywork activity:theft target:guard")
    with locked(table, seconds=0.3):
        assert (await gm.click(job, "Veto")).result.deferred
    assert "vetoed" in job


async def test_an_interaction_delivered_twice_applies_once(table, player):
    spent, before = await player.run("/mania spend 1"), table.stored()
    await table.redeliver_last()
    await table.restart()
    await table.redeliver_last()
    assert table.stored() == before
    assert len(spent.messages) == 1


async def test_the_old_state_is_kept_for_undo(table, player):
    await player.run("/mania spend 2")
    [(kind, body)] = table.query(
        "SELECT kind, body FROM undo WHERE action = 3 AND kind = 'character'"
    )
    assert (kind, json.loads(body)["sheet"]["mania"]) == ("character", 12)


async def test_a_button_is_stale_in_another_campaign(table, gm, player):
    job = await player.run("/dirtywork activity:theft target:guard")
    await gm.run("/campaign release")
    await gm.run("/campaign create Second")
    await table.refuses(gm.click(job, "Approve"), "out of date")


async def test_a_migration_keeps_the_documents_and_leaves_no_copy(table, player, monkeypatch):
    before = table.query("SELECT * FROM documents")
    monkeypatch.setattr(schema, "MIGRATIONS", (*schema.MIGRATIONS, "CREATE TABLE later (x);"))
    await table.restart()
    assert "Vesna" in await player.run("/character show")
    assert table.query("SELECT * FROM later") == []
    assert table.query("SELECT count(DISTINCT action) FROM undo") == [(1,)]
    assert table.query("SELECT * FROM documents") == before
    assert all(file.name.startswith(table.file.name) for file in table.data_dir.iterdir())


async def test_a_failed_migration_changes_nothing(table, player, monkeypatch, caplog):
    monkeypatch.setattr(schema, "MIGRATIONS", (*schema.MIGRATIONS, "DELETE FROM history; oops;"))
    await table.restart()
    await table.refuses(player.run("/character show"), "cannot read or write")
    caplog.clear()


async def test_a_file_from_a_newer_igor_is_left_alone(table, player, caplog):
    await table.restart()
    table.query("PRAGMA user_version = 999")
    before = table.file.read_bytes()
    await table.refuses(player.run("/roll 1"), "newer Igor")
    assert table.file.read_bytes() == before
    caplog.clear()


async def test_idle_files_are_closed_but_never_one_in_use(tmp_path, monkeypatch):
    monkeypatch.setattr(files, "OPEN_FILES", 2)
    store = files.Store(tmp_path, CATALOGUE)
    async with store.transaction(1, write=True) as busy:
        for guild in range(2, 6):
            async with store.transaction(guild, write=True):
                pass
        await busy.execute("INSERT INTO campaigns DEFAULT VALUES")
    assert {path.name for path in tmp_path.glob("*-wal")} == {"1.db-wal", "5.db-wal"}
    await store.close()


async def test_a_reused_connection_keeps_nothing_of_its_last_file(tmp_path, monkeypatch):
    async def add_campaign(guild):
        async with store.transaction(guild, write=True) as db:
            pragmas = "SELECT * FROM pragma_foreign_keys, pragma_synchronous, pragma_journal_mode"
            assert await db.execute_fetchall(pragmas) == [(1, 2, "wal")]
            assert await db.execute_fetchall("PRAGMA fullfsync") == [(1,)]
            return (await db.execute("INSERT INTO campaigns VALUES (NULL)")).lastrowid

    monkeypatch.setattr(files, "OPEN_FILES", 1)
    store, threads = files.Store(tmp_path, CATALOGUE), set(threading.enumerate())
    store.path(9).write_text("not a database")
    for round_ in 1, 2, 3:
        assert [await add_campaign(guild) for guild in (1, 2, 3)] == [round_ * 2 - 1] * 3
        with pytest.raises(StorageError, match="damaged"):
            await add_campaign(9)
        # Refused before its first trip, so its file was never opened.
        with suppress(LookupError):
            async with store.transaction(1, write=True):
                raise LookupError
        assert await asyncio.gather(*map(add_campaign, (1, 2, 3))) == [round_ * 2] * 3
    await store.close()
    assert not list(tmp_path.glob("*-wal"))
    for thread in set(threading.enumerate()) - threads:
        if not thread.name.startswith("asyncio"):
            thread.join(5)
            assert not thread.is_alive()


async def test_text_too_long_for_a_form_is_refused_rather_than_cut():
    form = Form("Edit", to("any"), [Box("traits", "Traits", "x" * 4001)])
    with pytest.raises(RuleError, match="4,000 characters in one box"):
        render.modal(form, campaign=1)
