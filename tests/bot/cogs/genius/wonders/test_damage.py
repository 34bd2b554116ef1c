import pytest

from tests.bot.cogs.genius.wonders.test_paying import wonder
from tests.dice import hits

CANNON = "/wonder add Cannon axiom:katastrofi rank:1 size:3 weapon:2L firearms armor:2"


@pytest.fixture(autouse=True)
async def _cannon(lab, other):
    """It has Durability 2 and Structure 5."""
    await other.run(CANNON)


@pytest.mark.parametrize(("amount", "lost", "pool"), [(2, 0, 7), (4, 2, 7), (5, 3, 6), (6, 4, 6)])
async def test_damage_beyond_durability_comes_off_structure(lab, other, dice, amount, lost, pool):
    await other.run(f"/damage {amount} item:Cannon")
    assert wonder(lab, "Cannon")["damage"] == lost
    dice.load(*hits(1, pool))
    assert ("damaged −1" in await other.run("/roll cannon")) == (pool == 6)


async def test_a_broken_wonder_does_nothing_until_it_is_repaired(lab, gm, player, other, dice):
    hit = await gm.run("/damage 50 item:Cannon character:Vesna")
    assert "It is broken" in hit.public
    assert (wonder(lab, "Cannon")["damage"], lab.pinged()) == (5, [other.id])
    for line in "/wonder use Cannon", "/roll cannon":
        await lab.refuses(other.run(line), "is broken")
    shown = await other.run("/character show")
    assert "Armor 2" not in shown
    assert "Mania bound in wonders 1 of 16" in shown
    assert "Use" not in (await other.run("/wonder list wonder:Cannon")).buttons

    await lab.refuses(player.click(hit, "Repair"), "is not yours")
    # Intelligence 4, and no Crafts.
    dice.load(8)
    first = await other.click(hit, "Repair")
    assert "Structure 0 → 1" in first.public
    await other.run("/character set crafts 3")
    dice.load(*hits(6, 7))
    done = await other.click(first, "Repair")
    assert (wonder(lab, "Cannon")["damage"], done.buttons) == (0, [])
    await lab.refuses(other.click(first, "Repair"), "needs no repair")


async def test_any_damage_breaks_a_fragile_one_and_switches_it_off(lab, other):
    await other.run("/wonder set Cannon variables:fragile, mania cost 1")
    await other.run("/wonder use Cannon")
    assert "It is broken" in await other.run("/damage 1 item:Cannon")
    assert not wonder(lab, "Cannon")["is_on"]


async def test_damage_is_a_sheet_key_and_mending_by_edit_is_announced(lab, other):
    await other.run("/damage 5 item:Cannon")
    _, file = await (await other.run("/character export")).file()
    assert b"damage: 3" in file
    assert "Damage 3 → 0" in (await other.run("/wonder set Cannon damage:0")).public


async def test_a_concealed_wonders_damage_is_private(lab, gm, other):
    await other.run("/wonder set Cannon concealed:yes")
    assert not (await other.run("/damage 5 item:Cannon")).public
    assert "Cannon" not in (await gm.run("/damage 3 item:Cannon character:Vesna")).public


async def test_refusals(lab, gm, player, other, dice):
    await lab.refuses(other.run("/damage 3"), "kind")
    await lab.refuses(other.run("/damage item:Cannon hazard:bonfire"), "give an amount")
    await lab.refuses(other.run("/damage 3 item:Teapot"), "Teapot")
    await lab.refuses(player.run("/damage 3 item:Cannon character:Vesna"), "is not yours")
    hit = await other.run("/damage 3 item:Cannon")
    await gm.run("/battle start")
    dice.load(5)
    await other.run("/battle join")
    await gm.run("/battle next")
    await lab.refuses(other.click(hit, "Repair"), "too long for a battle")
