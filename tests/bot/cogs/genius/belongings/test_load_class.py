import pytest

from tests.dice import hits


@pytest.fixture(autouse=True)
async def encumbrance(lab, gm):
    await gm.run("/campaign rules encumbrance value:on")


@pytest.mark.parametrize(
    ("line", "faces"),
    [
        ("/wonder build Lung axiom:exelixi rank:1 size:3", hits(1, 12)),
        ("/capacitor build Jar size:3", hits(1, 12)),
        ("/wonder add Lung axiom:exelixi rank:1 size:3", []),
        ("/gear add Anvil size:3", []),
        ("/character set merit strong back 0", []),
    ],
)
async def test_any_change_of_class_is_said_once(player, dice, line, faces):
    dice.load(*faces)
    assert (await player.run(line)).public.count("Now Encumbered") == 1


async def test_a_loan_says_what_it_does_to_the_borrower(player):
    assert "Now Encumbered" in (await player.run("/wonder lend hounds to:Vesna")).public
    assert "Now Unencumbered" in (await player.run("/wonder lend hounds")).public


async def test_a_concealed_wonders_weight_is_told_in_private(player):
    said = await player.run("/wonder add Lung axiom:exelixi rank:1 size:3 concealed:yes")
    assert "Now Encumbered" in said.private
    assert not said.public
