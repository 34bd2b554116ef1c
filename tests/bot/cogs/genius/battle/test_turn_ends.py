import pytest

from tests.bot.cogs.genius.battle.test_attacks import pick
from tests.dice import hits


@pytest.fixture
async def board(table, gm, player, dice):
    """Turn 1, in the order Vesna, Ogre."""
    await gm.run("/battle start")
    dice.load(10, 1)
    await player.click(table.board, "Join")
    await gm.run("/battle add Ogre initiative:0 attack:6")
    await gm.click(table.board, "Begin")
    return table.board


async def test_an_actions_card_ends_that_turn_and_no_other(table, gm, player, other, board, dice):
    dice.load(2)
    attack = await player.run("/battle attack Ogre")
    await gm.run("/damage 1 kind:bashing target:Ogre")
    await table.refuses(other.click(attack, "End turn"), "not yours")
    await player.click(attack, "End turn")
    assert "Turn 1: Ogre is up" in board
    await table.refuses(gm.click(attack, "End turn"), "out of date")
    await gm.click(board, "Next")
    await table.refuses(player.click(attack, "End turn"), "out of date")


async def test_what_takes_no_turn_does_not_offer_to_end_one(gm, player, board, dice):
    assert not (await player.run("/battle do brace")).buttons
    dice.load(2)
    assert not (await gm.run("/battle attack Vesna character:Ogre")).buttons


async def test_one_undo_takes_back_an_attack_and_its_turns_end(gm, player, board, dice):
    preview = await pick(player, board, "Attack", "Ogre")
    dice.load(10, 2)
    await player.click(preview, "Attack and end turn")
    assert "Ogre · hurt" in board
    assert "Ogre is up" in board
    await gm.confirm("/undo")
    assert "Ogre · unhurt" in board
    assert "Dr. Vesna Halloran is up" in board


async def test_the_blow_that_breaks_an_aim_or_a_brace_says_so(gm, player, board, dice):
    await player.run("/battle do brace")
    await player.click(await player.run("/battle do aim"), "End turn")
    dice.load(*hits(0, of=6 - 3 - 2))
    said = await gm.run("/battle attack Vesna")
    assert "is no longer aiming.\nDr. Vesna Halloran is no longer braced." in said.public


@pytest.mark.parametrize(("line", "faces"), [("do dodge", []), ("attack Ogre", [2])])
async def test_another_action_says_that_it_loses_an_aim(gm, player, board, dice, line, faces):
    await player.click(await player.run("/battle do aim"), "End turn")
    await gm.click(board, "Next")
    dice.load(*faces)
    assert "Their aim is lost" in (await player.run(f"/battle {line}")).public


async def test_ticks_alone_count_a_conditions_turns(table, gm, player, dice):
    await gm.run("/battle start")
    dice.load(10, 1)
    await player.run("/battle join")
    await gm.run("/battle add Ogre initiative:0")
    for side in "allies", "enemies":
        await gm.run(f"/battle minions {side} name:The {side} count:1 prowess:0")
    await gm.run("/condition add Dazed lasts:1 turn target:Ogre")
    await player.run("/condition add Poisoned dice:-2 lasts:2 turns")
    for ended in "Ogre\nCondition ended: Dazed", "Halloran\nCondition ended: Poisoned":
        dice.load(2, 2)
        assert ended in (await gm.run("/battle tick")).public
    assert "Poisoned" not in await player.run("/character show")


async def test_the_boards_button_asks_which_minions_in_private(table, gm, player, other):
    await player.run("/beholden add Interns number:2 prowess:1")
    await gm.run("/battle start")
    assert "Bring minions" not in table.board.buttons
    await gm.run("/battle minions enemies name:Robots count:3 prowess:1")
    which = await player.click(table.board, "Bring minions")
    assert (which.public, which.buttons) == ("", ["The Night Shift", "Interns"])
    assert "5 × Interns join the line" in (await player.click(which, "Interns")).public
