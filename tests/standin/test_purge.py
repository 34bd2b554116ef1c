"""`igor purge` deletes nothing that shows a sign of life, in its file or to Discord."""

from tests.standin.api import GUILDS_A_PAGE
from tests.standin.people import Person
from tests.standin.waiting import until
from tests.standin.world import APPLICATION


async def test_it_deletes_only_servers_that_are_gone_now(stand_in, igor, tmp_path):
    for _ in range(GUILDS_A_PAGE):
        stand_in.world.add_guild()
    gone, *kept = (stand_in.world.add_guild() for _ in range(5))
    back, unavailable, denied, botless = kept
    gone.has_igor = unavailable.is_available = False
    denied.is_called_unknown = True
    botless.install_only_commands()
    data = tmp_path / "data"
    data.mkdir()
    for guild in gone, *kept:
        (data / f"{guild.id}.db").touch()
        (data / f"{guild.id}.left").touch()

    purge = await igor("purge", "--yes")
    assert await purge.exit_code() == 0
    assert {int(file.stem) for file in data.glob("*.db")} == {guild.id for guild in kept}
    assert purge.log.count("removed Igor by") == 1
    assert f"Server {back.id} has added Igor again" in purge.log
    assert f"Server {denied.id} has added Igor again" in purge.log
    assert f"Server {unavailable.id} is unavailable" in purge.log
    assert f"Server {botless.id} still has Igor's commands" in purge.log


async def test_a_server_with_the_commands_and_no_bot(stand_in, connect, igor, tmp_path):
    guild = stand_in.world.add_guild()
    guild.install_only_commands()
    gm, file = Person(stand_in, guild), tmp_path / "data" / f"{guild.id}.db"
    marker = file.with_suffix(".left")
    running = await connect()
    assert "adds Igor's commands without its bot" in running.log

    created = await (await gm.run("/campaign create Glass Harbor")).showing("half installed")
    assert f"client_id={APPLICATION}&scope=bot" in created.text
    assert f"guild_id={guild.id}" in created.text
    assert [message.is_private for message in created.messages] == [False, True]
    roll = await (await gm.run("/roll 3")).showing("3 dice")
    await (await gm.run("/battle start")).showing("Battle")
    await (await gm.run("/battle add Ogre initiative:3")).showing("bot is not in this server")
    await (await gm.run("/campaign export")).file()

    # A new session makes Igor go through its files, as a restart does.
    await stand_in.gateway.sessions[0].invalidate()
    await until(lambda: f"Server {guild.id} has data here" in running.log and marker.exists())
    # Even if Discord denied all knowledge of it.
    guild.has_only_commands = False
    purge = await igor("purge", "--yes")
    assert await purge.exit_code() == 0
    assert "played in the last 30 days" in purge.log
    assert file.exists()

    await gm.suggestions("roll", "pool", "3")
    await until(lambda: not marker.exists())
    assert len(roll.messages) == 1
