"""A trip to SQLite's thread costs more than most statements, so they are counted."""

import asyncio
import sqlite3
from contextlib import closing

import aiosqlite
import pytest

from bot.store import connection, rows
from bot.store.errors import StorageError
from tests.crowds import DEATH, many_geniuses
from tests.wire import GM, PLAYER, Wire

GUILD = 1000


@pytest.fixture
def trips(monkeypatch):
    """Gives how many trips some work makes."""
    made, execute = [], aiosqlite.Connection._execute

    def counted(db, *arguments, **options):
        made.append(None)
        return execute(db, *arguments, **options)

    async def during(work):
        made.clear()
        await work
        return len(made)

    monkeypatch.setattr(aiosqlite.Connection, "_execute", counted)
    return during


@pytest.fixture
async def wire(tmp_path):
    wire = await Wire.open(tmp_path)
    await wire.furnish(GUILD)
    yield wire
    await wire.bot.close()


@pytest.mark.parametrize("pool", ["int+science", "5", "int+science mania 1"])
async def test_a_roll_in_a_file_in_use_makes_only_the_commit(wire, trips, pool):
    assert await trips(wire.run(GUILD, PLAYER, f"/roll {pool}")) == 1


async def test_a_file_that_has_lain_idle_is_not_read_on_the_event_loop(wire, trips, monkeypatch):
    monkeypatch.setattr(connection, "WARM_FOR", 0)
    await wire.run(GUILD, PLAYER, "/roll 5")
    assert await trips(wire.run(GUILD, PLAYER, "/roll 5")) == 2


async def test_a_file_in_use_that_another_program_holds_is_waited_for(wire):
    with closing(sqlite3.connect(wire.bot.store.path(GUILD))) as other:
        other.execute("BEGIN IMMEDIATE")
        roll = wire.start(GUILD, PLAYER, "/roll 5")
        await asyncio.sleep(0.01)
        assert not roll.said
    await roll.task
    assert "scene 1 \\u00b7 #3" in roll.text


async def test_opening_a_file_and_the_look_for_deleted_channels_make_none_of_their_own(
    table, player, dice, trips
):
    await table.restart()
    dice.load(8)
    assert await trips(player.run("/roll 1")) == 2


async def test_an_attack_makes_as_many_whatever_the_cast(table, gm, player, dice, trips):
    async def attack_among(extras):
        for number in extras:
            await gm.run(f"/character create Extra{number} traits:wits 2")
            dice.load(number)
            await gm.run(f"/battle join character:Extra{number}")
        dice.load(8)
        return await trips(player.run("/battle attack Ogre pool:1"))

    await gm.run("/battle start")
    dice.load(10, 9)
    await player.run("/battle join")
    await gm.run("/battle add Ogre initiative:0 health:30")
    await gm.run("/battle next")
    dice.load(8)
    assert await trips(player.run("/roll 1")) == 1
    # Two for the attack, and the rest to redraw the board after the reply.
    assert await attack_among([1]) == await attack_among(range(2, 7)) <= 7


@pytest.mark.parametrize("line", ["/next day", "/campaign rules daily_mania value:2", DEATH])
async def test_many_sheets_come_and_go_in_batches(wire, trips, line):
    await many_geniuses(wire, 2 * GUILD, 100)
    assert await trips(wire.run(2 * GUILD, GM, line)) <= 20


async def test_the_roster_parses_no_sheet(wire):
    with closing(sqlite3.connect(wire.bot.store.path(GUILD))) as db:
        parsed = []
        db.create_function("json_valid", 1, parsed.append, deterministic=True)
        assert db.execute(rows._ROSTER, [1, 0]).fetchall() == [
            (1, "Dr. Vesna Halloran", PLAYER, None)
        ]
    assert not parsed


@pytest.mark.parametrize("read_first", [False, True])
async def test_a_queued_statement_that_fails_takes_the_rest_with_it(wire, read_first):
    async def write():
        async with wire.bot.store.transaction(GUILD, write=True) as db:
            db.queue("DELETE FROM history")
            db.queue("INSERT INTO bindings VALUES (1, 404)")
            if read_first:
                with pytest.raises(sqlite3.IntegrityError):
                    await db.execute_fetchall("SELECT 1")

    with pytest.raises(StorageError):
        await write()
    async with wire.bot.store.transaction(GUILD, write=False) as db:
        assert await db.execute_fetchall("SELECT count(*) FROM history") == [(2,)]


async def test_what_a_refused_command_queued_is_dropped(wire):
    async def refused():
        async with wire.bot.store.transaction(GUILD, write=True) as db:
            db.queue("DELETE FROM history")
            raise LookupError

    with pytest.raises(LookupError):
        await refused()
    async with wire.bot.store.transaction(GUILD, write=False) as db:
        assert await db.execute_fetchall("SELECT count(*) FROM history") == [(2,)]
