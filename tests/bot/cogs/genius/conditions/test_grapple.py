import pytest

from tests.bot.cogs.genius.conditions.test_manoeuvres import taps
from tests.dice import hits


@pytest.fixture
async def pinned(table, gm, player, dice, board):
    """The Ogre has immobilized Vesna with one success. It is turn 2, and she is up."""
    dice.load(*hits(1, of=3))
    await gm.run("/battle attack Vesna move:grapple")
    for _ in range(3):
        await gm.click(board, "Next")
    dice.load(*hits(1, of=3))
    count, said = await taps(table, gm, "immobilize")
    assert count == 2
    assert "needs 2 successes" in said
    await gm.click(board, "Next")
    assert "immobilized, held by Ogre" in board
    return board


async def test_the_immobilized_can_only_break_free(table, player, dice, pinned):
    await table.restart()
    await table.refuses(player.run("/battle attack Ogre"), "is immobilized")
    dice.load(*hits(2, of=4))
    freed = await player.run("/battle do break free willpower:yes")
    assert "Breaks free" in freed
    assert "Pool Strength 2, Brawl +2, Willpower +3 = 7 dice\nAfter their Strength 4 dice" in freed
    assert "↳" not in pinned


@pytest.mark.parametrize("line", ["/damage 11 kind:lethal target:Ogre", "/battle remove Ogre"])
async def test_a_hold_ends_when_the_holder_falls_or_leaves(gm, pinned, line):
    assert "immobilized" in (await gm.run(line)).public
    assert "↳" not in pinned
    await gm.confirm("/undo")
    assert "immobilized, held by Ogre" in pinned


async def test_a_hold_ends_when_its_victim_falls_by_any_road(gm, pinned):
    assert "the hold" in (await gm.run("/damage 9 kind:lethal character:Vesna")).public
    assert "↳" not in pinned


async def test_slipping_a_hold_by_hand_is_a_gain(player, pinned):
    assert "Their player made this change" in (await player.run("/condition remove held")).public
    assert "↳" not in pinned


async def test_the_disarmed_lose_the_weapon_until_they_pick_it_up(table, gm, player, dice, board):
    await player.run("/gear add Sword")
    dice.load(*hits(1, of=3))
    await gm.run("/battle attack Vesna move:grapple")
    for _ in range(3):
        await gm.click(board, "Next")
    dice.load(*hits(1, of=3))
    await gm.run("/battle do disarm")
    await table.refuses(player.run("/battle attack Ogre weapon:Sword"), "is disarmed")
    dice.load(*hits(0, of=4))
    assert "Sword" not in await player.run("/battle attack Ogre")
    await player.run("/condition remove disarmed")
    dice.load(*hits(0, of=4))
    assert "Sword" in await player.run("/battle attack Ogre weapon:Sword")


@pytest.mark.parametrize("line", ["/roll sword", "/roll raygun", "/wonder use Raygun pool:3"])
async def test_no_roll_uses_a_weapon_that_was_lost(table, gm, player, line):
    await player.run("/gear add Sword")
    await player.run("/wonder add Raygun axiom:katastrofi rank:1 weapon:2B firearms")
    await gm.run("/condition add disarmed character:Vesna")
    await table.refuses(player.run(line), "is disarmed")
