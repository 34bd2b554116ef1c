async def test_the_books_tables_fill_in_a_name(table, player):
    await table.gm.run("/campaign rules encumbrance value:on")
    await player.run("/gear add Great Axe")
    await player.run("/gear add flak jacket")
    await player.run("/gear add Betsy weapon:shotgun")
    await player.run("/gear add Stake weapon:none")
    await player.run("/gear add Rope")
    listed = await player.run("/gear list")
    assert "Great Axe · Size 4 · 5L weaponry 9again 2H" in listed
    assert "flak jacket · Size 3 · armor 2/3 bulletproof defense -1 · worn" in listed
    assert "Betsy · Size 2 · 4L firearms 9again strength 3" in listed
    assert "Stake · Size 1\nRope · Size 1" in listed
    assert "Load 9.5" in listed


async def test_setting_figures_is_a_gain_and_bad_ones_change_nothing(table, player):
    await player.run("/gear add Coat")
    said = await player.run("/gear set Coat armor:1/2 defense -1 rename:Long coat")
    assert "1/2 defense -1" in said.public
    sheet = await player.run("/character show")
    assert "Armor 1/2" in sheet
    assert "Defense 2" in sheet
    await table.refuses(player.run("/gear set Long weapon:3X"), "such as 2B")
    await table.refuses(player.run("/gear set Long"), "Say what to change")
    await player.run("/gear wear Long how:carried")
    assert "Armor" not in await player.run("/character show")


async def test_a_sheets_own_armor_survives_the_form_and_the_file(table, player):
    assert "1/2" in (await player.run("/character set armor 1/2, wits 4")).public
    await player.submit(await player.run("/character edit"))
    assert b"armor: 1/2\n" in (await (await player.run("/character export")).file())[1]
    await player.run("/character set armor 2")
    assert "Armor 2" in await player.run("/character show")


async def test_a_file_needs_only_the_books_name(table, player):
    text = "name: Ada\ngear:\n- {name: Vest, armor: kevlar}\n- {name: Betsy, weapon: Rifle}"
    await player.run("/character import", file=("ada.yaml", text.encode()))
    listed = await player.run("/gear list character:Ada")
    assert "Vest · Size 2 · armor 1/2 bulletproof · worn" in listed
    assert "Betsy · Size 3 · 5L firearms" in listed


async def test_the_tables_are_suggested_and_a_label_may_be_sent_back(table, player):
    [label] = await player.suggestions("gear add", "name", "kev")
    assert label == "Kevlar vest → 1/2 bulletproof"
    await player.run("/gear add", name=label)
    assert "Kevlar vest · Size 2" in await player.run("/gear list")
    assert await player.suggestions("gear add", "weapon", "2 lethal thrown") == ["2L athletics"]
