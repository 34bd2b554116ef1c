from tests.dice import hits


async def test_a_battle_forecast(table, gm, player):
    await table.refuses(gm.run("/battle forecast"), "minions on both sides")
    await table.refuses(gm.run("/battle forecast allies:lots"), "heads and Prowess")
    await gm.run("/battle start")
    await player.run("/battle bring")
    forecast = (await gm.run("/battle forecast enemies:12 at 1, 8 at 3")).private
    for part in ("% stalemate", "the allies break through", "Exact", "Night Shift"):
        assert part in forecast
    await table.refuses(player.run("/battle forecast"), "Only a GM")
    await gm.run("/campaign rules battle_line value:thins")
    hopeless = await gm.run("/battle forecast allies:2 at 1 enemies:20 at 1")
    assert "79% the allies' line empties, leaving the enemies unopposed" in hopeless
    assert (await hopeless.file())[1].startswith(b"\x89PNG")


async def test_suggestions_count_the_dice_so_far(table, player, other, dice):
    await player.run("/macro save scan pool:wits+2")
    offered = await player.suggestions("roll", "pool", "int+sc")
    assert offered == [
        "int+sc → 8 dice",
        "int+scan → 9 dice",
        "int+science → 8 dice",
        "int+science.optics → 9 dice",
    ]
    assert await other.suggestions("roll", "pool", "wits", character="Vesna") == []
    assert await other.suggestions("odds", "versus", "2-3") == ["2-3 → a chance die"]
    dice.load(*hits(0, of=9))
    assert "= 9 dice" in await player.run(f"/roll {offered[-1]}")


async def test_roll_again_follows_the_sheet_and_pays_once(table, gm, player, other, dice):
    dice.load(*hits(0, of=3 + 4))
    roll = await player.run("/roll wits # listen")
    await player.run("/character set wits 4")
    await table.refuses(other.click(roll, "Roll again"), "not yours")
    again = await player.click(roll, "Roll again")
    assert "“listen”" in again
    assert "Wits 4" in again
    dice.load(*hits(0, of=4 + 4))
    costly = await player.run("/roll 1 wp")
    assert "Willpower 3 → 2" in await player.click(costly, "Roll again")
    await table.refuses(player.click(costly, "Roll again"), "out of date")


async def test_the_sheets_buttons(table, player):
    sheet = await player.run("/character show")
    for label, posted, shown in [
        ("Mania −1", "Mania 12 → 11", "11/16"),
        ("Mania +1", "Mania 11 → 12", "12/16"),
        ("Willpower −1", "Willpower 4 → 3", "3/4"),
        ("+ Lethal", "Takes 1 lethal", "1 lethal"),
        ("Heal 1", "Heals 1 wound", "unhurt"),
    ]:
        assert posted in (await player.click(sheet, label)).public
        assert shown in sheet.private


async def test_a_roll_from_a_user_install_stores_nothing(server, player, dice):
    def as_a_user_app(event, payload):
        payload["authorizing_integration_owners"] = {"1": str(player.id)}

    server.env.backend.subscribers.insert(0, as_a_user_app)
    dice.load(8, 2)
    assert "FAILURE" in await player.click(await player.run("/roll 1"), "Roll again")
    assert not server.file.exists()
