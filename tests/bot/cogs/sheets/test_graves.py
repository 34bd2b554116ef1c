import pytest


@pytest.fixture
async def dead(table, gm, player):
    await player.run("/character create Ada traits:stamina 1")
    await gm.run("/damage 6 kind:aggravated character:Ada")
    table.files["ada.yaml"] = b"name: Ada\ninspiration: 1"
    return table


@pytest.mark.parametrize("road", ["delete", "give", "set name Corpse"])
async def test_the_gm_is_asked_before_the_dead_come_back(dead, gm, player, road):
    reply = await player.run(f"/character {road}")
    if not road.startswith("set"):
        await player.click(reply, "Confirm")
    asked = await player.run("/character import ada.yaml")
    assert "Back from the dead?" in asked.public
    assert "Ada" not in await player.run("/character list")
    assert "return from the dead" in await gm.run("/party")
    await dead.refuses(player.click(asked, "Approve"), "GM")
    await gm.click(asked, "Approve")
    assert "Ada" in await player.run("/character show")
    await player.click(await player.run("/character delete"), "Confirm")
    assert "A new character" in await player.run("/character import ada.yaml")


async def test_the_gm_can_say_no(dead, gm, player, other):
    await player.click(await player.run("/character delete"), "Confirm")
    asked = await player.run("/character create ada traits:wits 2")
    await dead.refuses(other.click(asked, "Call it off"), "not yours")
    assert "Stays dead" in await gm.click(asked, "Call it off")
    assert "ada" not in await player.run("/character list")


async def test_the_dead_earn_no_experience(dead, gm):
    assert "Ada is dead" in await gm.run("/xp award 3")
    assert "0 unspent" in await gm.run("/xp log character:Ada")
    assert "3 unspent" in await gm.run("/xp log character:Vesna")
