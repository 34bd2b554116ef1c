import pytest

from rules.errors import RuleError
from rules.micronauts.fights import extras


@pytest.mark.parametrize(
    ("typed", "shown"),
    [
        ("8d6+2d8", "2D8 + 8D6"),
        ("8 x d6 and D 8.", "D8 + 8D6"),
        ("16d6 dog soldiers", "16D6 dog soldiers"),
        ("8d6 + 2d8 guards", "2D8 + 8D6 guards"),
        ("8d6 dog soldiers and 2d10 Acroyears", "2D10 Acroyears + 8D6 dog soldiers"),
        ("4d6 cats, 4d6 dogs, d12", "8D6 cats and dogs + D12"),
        ("3d8 Mk-2 drones", "3D8 Mk-2 drones"),
    ],
)
def test_extras_are_read_and_written_back(typed, shown):
    assert extras.show(*extras.read(typed)) == shown
    assert extras.read(shown) == extras.read(typed)


@pytest.mark.parametrize("typed", ["dog soldiers", "8d6+duel", "8d6 + 2", "8d6 2", "8d6 d", "none"])
def test_a_slip_is_not_taken_for_a_name(typed):
    with pytest.raises(RuleError, match="die"):
        extras.read(typed)


async def test_their_name_follows_them_through_the_battle(table, gm, player, dice):
    await gm.click(await gm.run("/micro forecast 12d6 dog *soldiers*"), "Start the battle")
    await gm.run("/micro set enemies:3d6")
    await table.restart()
    await player.click(table.board, "Join")
    [fight] = table.documents("micronauts.fight")
    assert (fight["foes"], fight["called"]) == ([6, 6, 6], {"6": "dog *soldiers*"})
    assert "3 dog *soldiers*" in table.board
    dice.load(4, 1, 1, 1, 1, 1, 2, 2, 6, 1, *[4] * 4)
    assert "2 dog *soldiers* down, 1 left" in (await gm.click(table.board, "Round")).public
