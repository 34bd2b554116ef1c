import re


async def test_threat(table, gm, player):
    assert "T6 (10-6)" in await player.run("/micro threat D10+D6+D6+D6+D4+D4")
    assert "T3 (10-8)" in await gm.run("/micro threat Brakk")
    assert "T9 (12-9)" in await player.run("/micro threat party")
    assert "Brakk" in await player.run("/micro forecast enemies:2d6")
    said = await gm.run("/micro threat party versus:12d6")
    assert "winnable, but slowly" in said.private
    assert "T9 (12-9)" in said
    assert "no verdict" in await player.run("/micro threat versus:6d12")
    assert "anyone's fight" in await gm.run("/micro threat Kessa versus:Warden")


async def test_forecasts_throw_no_real_dice_and_change_nothing(table, gm, player):
    await gm.run("/micro battle 12d6")
    await player.run("/micro join")
    before = table.stored()
    for person, line in (player, ""), (gm, "enemies:20d6"), (gm, "villain:Warden character:Brakk"):
        said = await person.run(f"/micro forecast {line}")
        assert re.search(r"Forecast: .?\d+% to win \(±\d", said.private)
        assert not said.public
    assert "Warden" in said
    assert table.stored() == before


async def test_only_the_gm_is_offered_to_start_a_planned_battle(table, gm, player):
    assert not (await player.run("/micro forecast enemies:2d6")).buttons
    await gm.click(await gm.run("/micro forecast enemies:2d6+d8"), "Start the battle")
    assert "3 foes T3 (8-7) D8 + 2D6" in table.board
    assert not (await gm.run("/micro forecast enemies:2d6")).buttons


async def test_a_forecast_that_contradicts_the_threat_codes_says_which_to_trust(table, gm):
    hopeless = await gm.run("/micro forecast enemies:26d6")
    assert "Go by the forecast. The threat codes say “winnable, but slowly”" in hopeless
    assert "By threat" not in hopeless
    assert "By threat the players should win" in await gm.run("/micro forecast enemies:2d6")


async def test_only_the_gm_is_warned_of_a_hopeless_battle(table, gm):
    started = await gm.run("/micro battle 26d6")
    assert "The party will probably lose" in started.private
    assert "26 foes" in started.public
    assert "lose" not in started.public
    await gm.confirm("/micro end")
    assert not (await gm.run("/micro battle 6d6")).private
