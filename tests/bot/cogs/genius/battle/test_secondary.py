import pytest

from tests.dice import hits


@pytest.fixture
async def board(table, gm, player):
    await gm.run("/battle start")
    await player.run("/battle bring")
    await gm.run("/battle minions side:allies name:Hounds count:12 prowess:1")
    return await gm.run("/battle minions side:enemies name:Robots count:2 prowess:0")


async def test_reinforcements_are_of_one_kind(table, gm, board):
    line = "/battle minions side:enemies name:robots count:4 prowess:"
    await table.refuses(gm.run(line + "3"), "a different group")
    await table.refuses(gm.run(line + "0 health:20"), "other statistics")
    assert "6 on the line" in await gm.run(line + "0")


async def test_a_tide_shift_with_mixed_prowess(table, gm, board, dice):
    assert "Allies: 20 on the line" in board
    assert "Allies: 20 on the line, rank 4" in await gm.run("/battle show")
    dice.load(*hits(1, of=4), *hits(1, of=1), *hits(2, of=4), *hits(0, of=2), 1, 2, 2, 9, 1)
    tick = await gm.run("/battle tick")
    assert "TIDE SHIFT for the allies, 3 to 0" in tick
    assert "1 × The Night Shift and 2 × Hounds" in tick
    assert "Prowess 1: 8 (not used)" in tick
    await table.refuses(gm.click(board, "Tick"), "out of date")
    assert "11 on the line, 1 through" in await gm.run("/battle return Hounds count:1")


async def test_a_turns_tick_leaves_the_sides_to_the_new_board(table, gm, player, dice):
    await gm.run("/battle start")
    dice.load(5)
    await player.run("/battle join")
    for side in "allies", "enemies":
        await gm.run(f"/battle minions {side} name:The {side} count:1 prowess:1")
    await gm.run("/battle next")
    dice.load(2, 2, 2, 2)
    said = await gm.run("/battle next")
    assert "Tick 1" in said.public
    assert not said.messages[0].embeds[0].fields
    assert "Allies: 1 on the line" in table.board
