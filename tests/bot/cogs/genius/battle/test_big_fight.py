"""The book's unmanageable fight: seven geniuses, eleven beholden and twenty killer robots."""

import re

import pytest

from tests.bot.table import components
from tests.dice import seeded


@pytest.fixture
def dice():
    return seeded(3)


async def test_it_is_played_to_its_end(table, gm, player):
    board, geniuses = table.board, {"Dr. Vesna Halloran": player, "The Night Shift": player}
    await gm.run("/battle start")
    await player.run("/beholden set heads:11")
    await player.run("/battle bring")
    await player.click(board, "Join")
    for number in range(6):
        geniuses[f"Genius {number}"] = person = table.join(f"Player {number}")
        await person.run(f"/character create Genius {number} traits:dex 3, wits 3, firearms 3")
        await person.click(board, "Join")
    await gm.run("/battle add Gearwright initiative:6 health:12 attack:6")
    await gm.run("/battle add Guards initiative:3 count:4 attack:5")
    await gm.run("/battle minions side:enemies name:Killer Robots count:20 prowess:3")
    await gm.click(board, "Begin")

    gm_clicks = foes_turns = steps = 0
    while target := next_target(board):
        steps += 1
        name = re.search(r"Turn \d+: (.+) is up", board.text)[1]
        person = geniuses.get(name, gm)
        pool = "" if person is gm or name == "The Night Shift" else " pool:dex+firearms+2 ranged:no"
        assert "Attack: " in await person.run(f"/battle attack {target}{pool}")
        if steps == 6:
            await table.restart()
        if steps == 12:
            table.env.backend.delete_message(table.channel.id, board.messages[0].id)
            await person.run("/battle next")
        else:
            await person.click(board, "Next")
        gm_clicks += person is gm
        foes_turns += name not in geniuses

    turn = int(re.search(r"Turn (\d+)", board.text)[1])
    ticks = table.query("SELECT actor FROM history WHERE tag = 'genius.battle.tick'")
    assert steps > 12
    assert len(ticks) == turn - 1 >= 2
    assert gm_clicks == foes_turns > 0
    recap = (await gm.confirm("/battle end")).public
    assert f"ended after {turn} turns and {turn - 1} ticks" in recap
    assert "Gearwright · down" in recap
    assert "Guards · 4 down" in recap


def next_target(board):
    """The first of the other side still standing."""
    menus = [one for one in components(board.messages[0]) if one.get("placeholder") == "Attack"]
    return menus and menus[0]["options"][0]["label"]
