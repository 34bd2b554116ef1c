"""A direct message about a secret, and its button, over real sockets."""

import pytest

from tests.examples import SHEETS
from tests.standin.inboxes import ApiWithInboxes, press
from tests.standin.people import Person
from tests.standin.server import StandIn
from tests.standin.waiting import until

SECRET = "/dirtywork surveillance target:guard secret:yes"


@pytest.fixture
async def stand_in():
    server = StandIn()
    server.api = ApiWithInboxes(server.world)
    async with server.listening():
        yield server
    assert not server.api.deprecated


async def test_stopping_direct_messages_across_shards_and_a_restart(stand_in, connect):
    stand_in.world.shard_count = 2
    guild = stand_in.world.add_guild(shard=1)
    gm, player = Person(stand_in, guild), Person(stand_in, guild)
    igor = await connect()
    offered = {one["name"] for one in stand_in.world.commands if 1 in one["contexts"]}
    assert offered == {"roll", "odds", "help", "privacy"}
    await (await gm.run("/campaign create Glass Harbor")).showing("A new campaign")
    sheet = "vesna.yaml", (SHEETS / "vesna.yaml").read_bytes()
    await (await player.run("/character import", file=sheet)).showing("A new character")

    await player.run(SECRET)
    [message] = await until(lambda: stand_in.api.messages_to(gm))
    link = f"https://discord.com/channels/{guild.id}/{guild.table.id}"
    assert message.body["content"].endswith(link)
    stopped = await press(stand_in, message, "Stop these")
    await stopped.showing("Direct messages are off")
    assert message.body["content"].endswith(link)

    igor.terminate()
    assert await igor.exit_code() == 0
    stand_in.gateway.sessions.clear()
    await connect()
    await (await player.run(SECRET)).showing("could not send the GM a direct message")
    assert stand_in.api.messages_to(gm) == [message]

    allowed = await press(stand_in, stopped.messages[0], "Allow direct messages")
    await allowed.showing("Direct messages are on")
    await player.run(SECRET)
    await until(lambda: len(stand_in.api.messages_to(gm)) == 2)
