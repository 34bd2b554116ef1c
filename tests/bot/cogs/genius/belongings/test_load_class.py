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


async def test_a_loan_says_what_it_does_to_the_borrower(gm, player):
    await player.run("/gear wear hounds how:carried")
    lent = await gm.run("/wonder lend hounds to:Vesna character:Tobias")
    assert "Now Encumbered" in lent.public
    assert "Now Unencumbered" in (await player.run("/wonder lend hounds")).public


async def test_a_player_cannot_weigh_another_down_with_a_loan(player, other):
    await player.run("/gear wear hounds how:carried")
    await player.run("/wonder lend hounds to:Vesna")
    assert "Load 0:" in await other.run("/gear list")
    assert "Now Encumbered" in await other.run("/gear wear hounds how:carried")


async def test_a_wonder_that_was_left_behind_is_lent_as_it_was(gm, other):
    await gm.run("/wonder add Tower axiom:skafoi rank:1 size:30 character:Tobias")
    await gm.run("/gear wear Tower how:left behind character:Tobias")
    await gm.run("/wonder lend Tower to:Vesna character:Tobias")
    assert "Tower" in await other.run("/wonder list")
    assert "Load 0:" in await other.run("/gear list")


async def test_turning_the_rule_on_or_off_says_whom_it_touches(gm, player):
    await player.run("/gear add Anvil size:3")
    for value, burden in ("off", "Now Unencumbered"), ("on", "Now Encumbered"):
        said = await gm.run(f"/campaign rules encumbrance value:{value}")
        assert said.public.count(burden) == 1
        assert "Tobias" in said.public
        assert "Vesna" not in said


async def test_a_concealed_wonders_weight_is_told_in_private(player):
    said = await player.run("/wonder add Lung axiom:exelixi rank:1 size:3 concealed:yes")
    assert "Now Encumbered" in said.private
    assert not said.public
