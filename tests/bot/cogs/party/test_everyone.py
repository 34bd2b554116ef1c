import json


def sheets(server):
    rows = server.query("SELECT body FROM documents WHERE kind = 'character' ORDER BY id")
    return [json.loads(body)["sheet"] for (body,) in rows]


async def test_all_is_one_action_with_one_card_and_one_undo(lab, gm, player):
    await gm.run("/character create Moriarty")
    before = sheets(lab)
    said = await gm.run("/damage 2 kind:bashing character:all")
    assert len(said.messages) == 1
    assert said.public.count("⬜ 2 bashing") == 2
    assert said.public.count("Vesna") == 1
    assert [sheet["damage"]["bashing"] for sheet in sheets(lab)] == [2, 2, 0]
    await gm.confirm("/undo")
    assert sheets(lab) == before
    await lab.refuses(player.run("/damage 1 kind:lethal character:all"), "Only a GM")
    assert "all" in await gm.suggestions("heal", "character")
    assert "all" not in await player.suggestions("heal", "character")


async def test_whom_it_does_not_fit_is_left_out(lab, gm):
    await lab.refuses(gm.run("/heal 1 character:all"), "no wounds to heal")
    await gm.run("/damage 1 kind:lethal character:Vesna")
    await gm.run("/character create Ada traits:wits 1 player:Pat")
    await gm.run("/damage 20 kind:aggravated character:Ada")
    said = await gm.run("/heal 1 character:ALL")
    assert "Heals 1 wound" in said
    assert "Left out\nTobias Okonkwo-Reyes has no wounds to heal.\nAda is dead" in said
    assert "Mania 12 → 13" in await gm.run("/mania gain 1 character:all")
    await lab.refuses(gm.run("/mania gain source:rant character:all"), "give an amount")


async def test_a_character_who_is_called_all_wins(lab, gm, other):
    await other.run("/character create Allison traits:wits 2")
    assert "Allison\nTakes 1" in await other.run("/damage 1 kind:lethal character:all")
    await other.run("/character create All traits:wits 2")
    await gm.run("/damage 1 kind:lethal character:all")
    assert [sheet["damage"]["lethal"] for sheet in sheets(lab)] == [0, 0, 1, 1]


async def test_several_days_are_the_same_as_each_in_turn(lab, gm):
    await gm.run("/campaign rules daily_mania value:1")
    await gm.run("/damage 1 kind:aggravated character:all")
    await gm.run("/damage 2 kind:lethal character:all")
    await gm.run("/damage 1 kind:bashing character:Vesna")
    await gm.run("/mania spend 3 character:Vesna")
    before = sheets(lab)
    days = await gm.run("/next day count:5")
    assert "5 days pass" in days
    assert "1. Rest for 5 days" in (await gm.run("/party")).buttons
    rested = await gm.click(days, "Rest for 5 days")
    assert len(rested.messages) == 1
    at_once = sheets(lab)
    await gm.confirm("/undo")
    await gm.confirm("/undo")
    assert sheets(lab) == before
    for _ in range(5):
        last = await gm.run("/next day")
        await gm.click(last, "Rest for the day")
    assert sheets(lab) == at_once != before
    assert "day 6, scene 2" in days
    assert "day 6, scene 6" in last


async def test_only_the_latest_days_rest_is_listed(lab, gm):
    await gm.run("/damage 1 kind:aggravated character:all")
    await gm.run("/next day")
    await gm.run("/next day count:2")
    assert (await gm.run("/party")).buttons == ["1. Rest for 2 days", "Nudge", "Drop"]
