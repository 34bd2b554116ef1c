import yaml


async def only_item(player):
    _, sheet = await (await player.run("/character export")).file()
    [item] = yaml.safe_load(sheet)["gear"]
    return item


async def test_a_button_for_each_item_that_it_could_be(table, player):
    asked = await table.refuses(player.run("/gear add pistol size:2"), "Light pistol or Heavy")
    assert asked.buttons == ["Light pistol", "Heavy pistol", "A plain item"]
    await player.click(asked, "Heavy pistol")
    item = await only_item(player)
    assert (item["name"], item["size"]) == ("Heavy pistol", 2)
    assert item["weapon"].startswith("Heavy pistol 3L")


async def test_an_item_keeps_a_name_of_its_own(table, player):
    await player.click(await player.run("/gear add Dad's old vest"), "Kevlar vest")
    item = await only_item(player)
    assert (item["name"], item["size"], item["worn"]) == ("Dad's old vest", 2, True)
    assert item["armor"] == "1/2 bulletproof"


async def test_a_plain_item_has_no_stats(table, player):
    await player.click(await player.run("/gear add revolver"), "A plain item")
    item = await only_item(player)
    assert (item["name"], item.get("weapon"), item.get("armor")) == ("revolver", None, None)
