import pytest


@pytest.fixture
async def board(table, gm, player, dice):
    """Turn 1, in the order Ogre 13, Vesna, Rats 3."""
    await gm.run("/character set strength 2, brawl 2, dexterity 2, wits 2 character:Vesna")
    await gm.run("/battle start")
    dice.load(5, 9, 1)
    await player.click(table.board, "Join")
    await gm.run("/battle add Ogre initiative:4 health:11 defense:1 attack:5")
    await gm.run("/battle add Rats initiative:2 count:3 health:1")
    await gm.click(table.board, "Begin")
    return table.board
