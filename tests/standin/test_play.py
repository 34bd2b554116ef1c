"""`igor run` over real sockets. Starting it is slow, so each test is a story in several acts."""

import sqlite3
from contextlib import closing, contextmanager

from discord import InteractionResponseType as Callback

from tests.examples import SHEETS
from tests.standin.api import FIRST_RESPONSE_SECONDS, UPLINK, RefusalError, rate_limit
from tests.standin.people import Person
from tests.standin.waiting import until
from tests.standin.world import APPLICATION, USER_INSTALL

VESNA = "vesna.yaml", (SHEETS / "vesna.yaml").read_bytes()


async def answered(action, phrase):
    return await (await action).showing(phrase)


@contextmanager
def locked(file):
    with closing(sqlite3.connect(file, isolation_level=None, timeout=60)) as db:
        db.execute("BEGIN IMMEDIATE")
        yield


def count_rolls(file):
    with closing(sqlite3.connect(file)) as db:
        return db.execute("SELECT count(*) FROM history WHERE topic = 'roll'").fetchone()[0]


def repeat_the_last_entry(file, times):
    with closing(sqlite3.connect(file, timeout=60)) as db, db:
        db.execute("CREATE TEMP TABLE last AS SELECT * FROM history ORDER BY number DESC LIMIT 1")
        for _ in range(times):
            db.execute("UPDATE last SET number = number + 1")
            db.execute("INSERT INTO history SELECT * FROM last")


def installable_by_users(stand_in):
    commands = stand_in.world.commands
    return {one["name"] for one in commands if int(USER_INSTALL) in one["integration_types"]}


async def test_an_evening_from_a_new_application_to_sigterm(stand_in, connect, tmp_path):
    guild = stand_in.world.add_guild()
    gm, player = Person(stand_in, guild), Person(stand_in, guild)
    file = tmp_path / "data" / f"{guild.id}.db"
    igor = await connect()
    assert f"client_id={APPLICATION}&" in igor.log
    assert "User Install is off" in igor.log
    assert installable_by_users(stand_in) == set()
    assert stand_in.gateway.sessions[0].identity["intents"] == 1
    await answered(gm.run("/roll 7"), "7 dice")

    await make_a_character(gm, player)
    await roll_and_press_buttons(gm, player)
    await play_where_igor_cannot_see(gm, player, guild)
    await end_a_turn_slowly(gm, player, file)
    await export_a_megabyte(player, file)

    with locked(file):
        last = await player.run("/roll 2")
        await last.first_response()
        igor.terminate()
        await until(lambda: "Stopping" in igor.log)
    await last.showing("2 dice")
    assert await igor.exit_code() == 0
    assert await until(lambda: stand_in.gateway.sessions[0].close_code) == 1000
    assert not list(file.parent.glob("*-wal"))
    assert "ERROR" not in igor.log


async def make_a_character(gm, player):
    await answered(gm.run("/campaign create Glass Harbor"), "A new campaign")
    await answered(player.run("/character import", file=VESNA), "A new character")
    form = await player.run("/character edit")
    await answered(player.submit(form, Attributes="wits 4"), "Wits 3 → 4")
    _, sheet = await (await player.run("/character export")).file()
    assert b"wits: 4" in sheet


async def roll_and_press_buttons(gm, player):
    label = "int+science → 8 dice"
    assert label in await player.suggestions("roll", "pool", "int+sc")
    roll = await answered(player.run(f"/roll {label} 9again"), "8 dice, 9-again")
    await answered(player.click(roll, "Roll again"), "8 dice, 9-again")
    job = await answered(player.run("/dirtywork activity:theft target:guard"), "awaits the GM")
    assert [id_ for message in job.messages for id_ in message.notified] == [gm.id]
    await answered(gm.click(job, "Veto"), "vetoed")
    assert "vetoed" in job.text
    history = await answered(player.run("/history show"), "#1")
    for _ in range(2):
        await answered(player.choose(history, "Open an entry", "1"), "A new campaign")
    _, chart = await (await player.run("/odds 9")).file()
    assert chart.startswith(b"\x89PNG")


async def play_where_igor_cannot_see(gm, player, guild):
    await answered(gm.run("/campaign use Glass", channel=guild.cellar), "allow View Channel")
    await answered(player.run("/roll 3 # in the cellar", at=guild.cellar), "3 dice")
    _, history = await (await player.run("/history export")).file()
    assert b"in the cellar" in history


async def end_a_turn_slowly(gm, player, file):
    await answered(gm.run("/battle start"), "Battle")
    await answered(player.run("/battle join"), "Vesna")
    await answered(gm.run("/battle next"), "is up")
    with locked(file):
        turn = await gm.run("/battle next")
        assert (await turn.first_response())["type"] == Callback.deferred_channel_message.value
    assert await until(lambda: [id_ for one in turn.messages for id_ in one.notified]) == [
        player.id
    ]


async def export_a_megabyte(player, file):
    await answered(player.run(f"/roll 1 # {'long ' * 90}"), "1 die")
    repeat_the_last_entry(file, 1500)
    export = await player.run("/history export")
    _, history = await export.file()
    assert len(history) > UPLINK * FIRST_RESPONSE_SECONDS
    assert all(message.is_private for message in export.messages)


async def test_two_shards_in_bad_weather(stand_in, connect, tmp_path):
    world, gateway = stand_in.world, stand_in.gateway
    world.shard_count = 2
    world.application["integration_types_config"][USER_INSTALL] = {}
    guilds = [world.add_guild(shard) for shard in (0, 1)]
    gms = [Person(stand_in, guild) for guild in guilds]
    files = [tmp_path / "data" / f"{guild.id}.db" for guild in guilds]
    igor = await connect()
    assert installable_by_users(stand_in) == {"roll", "odds"}
    assert [gateway.sessions[shard].identity["shard"] for shard in (0, 1)] == [[0, 2], [1, 2]]
    for gm in gms:
        await answered(gm.run("/campaign create Glass Harbor"), "A new campaign")

    gateway.sessions[0].drop()
    missed = await gms[0].run("/roll 2")
    await answered(gms[1].run("/roll 3"), "3 dice")
    await missed.showing("2 dice")
    assert await until(lambda: gateway.sessions[0].resumes) == 1
    assert gateway.sessions[1].resumes == 0

    for failure in rate_limit(0.1), RefusalError(503, 0, "Service Unavailable"):
        stand_in.api.failures.append(("/callback", failure))
        assert len((await answered(gms[0].run("/roll 4"), "4 dice")).messages) == 1
    assert list(map(count_rolls, files)) == [3, 1]

    await until(lambda: "Igor is ready in 2 servers" in igor.log)
    await come_and_go(gateway, guilds[1], gms[1], files[1].with_suffix(".left"))

    await gateway.sessions[0].socket.close(code=4004)
    assert await igor.exit_code() == 1
    assert "Discord rejected the token" in igor.log


async def come_and_go(gateway, guild, gm, marker):
    """The marker is what puts a server on the list that `igor purge` starts from."""
    await gateway.begin_outage(guild)
    await answered(gm.run("/roll 5"), "5 dice")
    assert not marker.exists()
    await gateway.end_outage(guild)

    await gateway.remove_igor(guild)
    await until(marker.exists)
    await gateway.add_igor_during_outage(guild)
    await gateway.end_outage(guild)
    await until(lambda: not marker.exists())

    await gateway.remove_igor(guild)
    await until(marker.exists)
    await gateway.add_igor_during_outage(guild)
    await gateway.session_of(guild.id).invalidate()
    await until(lambda: not marker.exists())
    await gateway.end_outage(guild)
    await answered(gm.run("/campaign show"), "Glass Harbor")
