import pytest


@pytest.fixture
async def ada(table, gm, other):
    await other.run("/character create Ada traits:science 2")
    await gm.run("/xp award 10 character:Ada")
    return table


async def test_the_gm_takes_experience_back(ada, gm, other):
    assert "Loses 4" in await gm.run("/xp award -4 character:Ada")
    await ada.refuses(gm.run("/xp award -7 character:Ada"), "only 6")
    await ada.refuses(gm.run("/xp award 0 character:Ada"), "above 0")
    assert "6 unspent" in await other.run("/xp log")


async def test_a_refund_waits_for_the_gm(ada, gm, other):
    await other.click(await other.run("/xp spend science +1"), "Confirm")
    asked = await other.run("/xp spend science -1")
    assert "Refund 9 experience?" in asked.public
    assert ada.pinged() == [gm.id]
    await ada.refuses(other.click(asked, "Confirm"), "GM")
    await other.run("/mania spend 1")
    assert "1 unspent, 9 spent" in await other.run("/xp log")
    assert "Science 3 → 2 gives back 9" in await gm.click(asked, "Confirm")
    assert "10 unspent, 0 spent" in await other.run("/xp log")
    assert "Science 2 → 3" in await other.run("/xp spend science +1")


async def test_a_refund_is_of_the_dot_that_was_asked_for(ada, gm, other):
    asked = await other.run("/xp spend science -1")
    await other.run("/character set science 5")
    await ada.refuses(gm.click(asked, "Confirm"), "has changed")
    await other.click(asked, "Call it off")
    assert "refund" not in await gm.run("/party")


async def test_a_refund_is_asked_for_plainly_and_alone(ada, other):
    await ada.refuses(other.run("/xp spend science 1"), "-1 for a refund")
    await ada.refuses(other.run("/xp spend science -1, crafts +1"), "on its own")
