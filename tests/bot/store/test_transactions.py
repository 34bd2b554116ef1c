"""A guild's file: locked by another program, and rolled back."""

import asyncio
import gc
import sqlite3
import weakref
from contextlib import closing

import pytest

from bot.store import files, rows, schema
from bot.store.errors import StorageError
from tests.wire import PLAYER, Wire

GUILD = 1000


@pytest.fixture
async def wire(tmp_path):
    wire = await Wire.open(tmp_path)
    await wire.furnish(GUILD)
    yield wire
    await wire.bot.close()


async def test_a_file_in_use_that_another_program_holds_is_waited_for(wire):
    with closing(sqlite3.connect(wire.bot.store.path(GUILD))) as other:
        other.execute("BEGIN IMMEDIATE")
        roll = wire.start(GUILD, PLAYER, "/roll 5")
        await asyncio.sleep(0.01)
        assert not roll.said
    await roll.task
    assert "scene 1 \\u00b7 #3" in roll.text


async def test_all_who_queue_on_a_locked_file_hear_of_it_with_the_first(wire, monkeypatch, caplog):
    monkeypatch.setattr(files, "BUSY_PATIENCE", 0.2)
    with closing(sqlite3.connect(wire.bot.store.path(GUILD))) as other:
        other.execute("BEGIN IMMEDIATE")
        first, *rest = [wire.start(GUILD, PLAYER, "/roll 5") for _ in range(4)]
        await asyncio.sleep(0.05)
        # Any of the rest that began a wait of its own would never be answered.
        monkeypatch.setattr(files, "BUSY_PATIENCE", 3600)
        await asyncio.wait_for(asyncio.gather(first.task, *(one.task for one in rest)), 20)
        assert all("locked" in roll.text for roll in (first, *rest))
        later = wire.start(GUILD, PLAYER, "/roll 5")
        await asyncio.sleep(0.05)
        assert not later.said
    await later.task
    assert "#3" in later.text
    caplog.clear()


def test_an_sqlite_without_the_functions_that_igor_uses_is_refused(monkeypatch):
    class Old(sqlite3.Connection):
        def execute(self, statement):
            return super().execute(statement.replace("iif", "unknown"))

    schema.require_sqlite()
    monkeypatch.setattr(sqlite3, "connect", Old)
    with pytest.raises(StorageError, match=r"SQLite 3\.32 or later"):
        schema.require_sqlite()


async def test_the_roster_parses_no_sheet(wire):
    with closing(sqlite3.connect(wire.bot.store.path(GUILD))) as db:
        parsed = []
        db.create_function("json_valid", 1, parsed.append, deterministic=True)
        assert db.execute(rows._ROSTER, [1, 0]).fetchall() == [
            (1, "Dr. Vesna Halloran", PLAYER, None, "", False, False)
        ]
    assert not parsed


@pytest.mark.parametrize(
    ("statement", "error"),
    [("INSERT INTO bindings VALUES (1, 404)", StorageError), ("SELECT 1", LookupError)],
)
async def test_a_transaction_that_fails_changes_nothing(wire, statement, error):
    async def write():
        async with wire.bot.store.transaction(GUILD, write=True) as db:
            await db.execute("DELETE FROM history")
            await db.execute(statement)
            raise LookupError

    with pytest.raises(error):
        await write()
    async with wire.bot.store.transaction(GUILD, write=False) as db:
        assert await db.execute_fetchall("SELECT count(*) FROM history") == [(2,)]


async def test_what_an_action_read_is_freed_without_the_garbage_collector(wire, monkeypatch):
    opened, real = weakref.WeakSet(), rows.Rows.__init__

    def noted(self, *arguments):
        real(self, *arguments)
        opened.add(self)

    monkeypatch.setattr(rows.Rows, "__init__", noted)
    gc.disable()
    try:
        await wire.run(GUILD, PLAYER, "/roll int+science wp")
        assert not opened
    finally:
        gc.enable()
