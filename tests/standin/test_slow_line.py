"""Requests that go at once, on a line where each takes a while."""

from tests.standin.people import Person
from tests.standin.test_play import answered
from tests.standin.waiting import until


async def test_the_board_goes_with_the_reply_and_never_back(stand_in, connect):
    api, gm = stand_in.api, Person(stand_in, stand_in.world.add_guild())
    await connect()
    await answered(gm.run("/campaign create Glass Harbor"), "A new campaign")
    [board] = (await answered(gm.run("/battle start"), "Battle")).messages

    api.delay = 1
    added = await gm.run("/battle add Ogre initiative:3")
    await until(lambda: api.waiting == 2 or added.messages)
    assert not added.messages
    await until(lambda: "Ogre" in str(board.body))

    api.delay = 0.05
    api.served.clear()
    for number in range(8):
        await gm.run(f"/battle add Thug {number} initiative:3")
    await until(lambda: str(board.body["embeds"]).count("Thug") == 8)
    edits = [one for one in api.served if one.path.endswith(str(board.id))]
    thugs = [str(one.body["embeds"]).count("Thug") for one in edits]
    assert thugs == sorted(set(thugs))
