import re

from tests.dice import hits

MENU = "Dodge, aim and more"
OPEN_AND_PICK = 2


async def taps(table, person, action, *answers):
    """Counts from the board to the public card: the menu, then a tap for each question asked."""
    said, count = await person.choose(table.board, MENU, action), OPEN_AND_PICK
    answers = list(answers)
    while not said.public:
        assert answers, said
        said, count = await person.click(said, answers.pop(0)), count + 1
    return count, said


async def test_dodge_and_brace_take_two_taps_before_ones_turn(table, gm, player, board):
    count, said = await taps(table, player, "dodge")
    assert count == 2
    assert "Defense 2 → 4" in said
    count, said = await taps(table, player, "brace")
    assert count == 2
    assert "Defense 4 → 6" in said
    assert "Willpower" in said
    assert "dodging, braced" in board
    await table.refuses(player.run("/roll 3 wp"), "one point a turn")
    assert "Vesna Halloran (used to dodge)" in (await gm.click(board, "Next")).public
    assert "Rats is up" in board
    await gm.click(board, "Next")
    assert "dodging" not in board


async def test_drop_stand_and_aim_take_two_taps_and_a_turn_each(table, gm, player, board):
    await table.refuses(player.choose(board, MENU, "aim"), "is not up")
    await gm.click(board, "Next")
    for action, shown in ("drop", ["prone"]), ("stand", []), ("aim", ["aiming +1"]):
        count, _ = await taps(table, player, action)
        assert count == 2
        assert re.findall("↳ (.*)", board.text) == shown
        await table.refuses(player.run("/battle do dodge"), "has used this turn's action")
        for _ in range(3):
            await gm.click(board, "Next")


async def test_a_gm_acts_for_the_foe_who_is_up_or_is_asked_who(table, gm, other, board):
    _, said = await taps(table, gm, "dodge")
    assert "Ogre" in said
    assert "Defense 1" not in said.public
    assert "Defense 1 → 2" in said.private
    await gm.click(board, "Next")
    count, said = await taps(table, gm, "drop", "Rats")
    assert count == 3
    assert "Rats\nDrop\nDrops prone" in said
    await table.refuses(other.choose(board, MENU, "dodge"), "no character in this battle")


async def test_an_ambush_costs_those_who_fail_their_first_turn(table, gm, player, dice, board):
    dice.load(*hits(0, of=5), *hits(1, of=3))
    said = await gm.run("/battle surprise enemies")
    assert "Ogre\nSURPRISED\nRats\nReady" in said.public
    assert "Vesna Halloran is up" in board
    await gm.click(board, "Next")
    assert "ended: surprised" in (await gm.click(board, "Next")).public
    assert "Turn 2: Ogre is up" in board
    await table.refuses(gm.run("/battle surprise allies"), "for the first turn")
