from tests.dice import hits


async def test_a_fall_and_its_derangement(table, gm, player, dice):
    await player.run("/transgression 6 deed:Kidnapping")
    await table.restart()
    sheet = await player.run("/character show")
    assert "A level 6 check: Kidnapping" in sheet
    check = await player.click(sheet, "Pending check")
    dice.load(*hits(0, of=3 + 6))
    await player.click(check, "Roll degeneration")
    assert "Obligation 7 → 6" in check.public
    await table.refuses(player.click(check, "Name derangement"), "Only a GM")
    await gm.submit(await gm.click(check, "Name derangement"), {"derangement": "Paranoia"})
    sheet = await player.run("/character show")
    assert "Pending" not in sheet
    assert "Paranoia" in await player.click(sheet, "Page ▶")


async def test_the_gm_changes_the_level_or_waives_the_check(table, gm, player):
    check = await player.run("/transgression 4")
    await gm.submit(await gm.click(check, "Change level"), {"level": "2"})
    assert "2 dice" in check
    await gm.click(check, "Waive")
    assert "waives" in check
    assert "Pending" not in await player.run("/character show")


async def test_a_slight_transgression_needs_no_check(table, player):
    slight = await player.run("/transgression 8")
    assert "no check" in slight
    assert slight.buttons == []
