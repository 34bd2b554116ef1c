from tests.bot.cogs.micronauts.fights.test_battles import wound_both

INJURIES = "SELECT id FROM documents WHERE kind = 'micronauts.injuries'"


async def injure_both(table, gm, player, other, dice):
    await wound_both(table, gm, player, other, dice)
    for person in player, other:
        await person.run("/micro grit 0")


async def test_a_d12_injury_does_not_block_an_earlier_d6(table, gm, player, other, dice):
    await gm.run("/micro battle d6")
    await player.run("/micro join")
    for sides in 6, 12:
        if sides == 12:
            await gm.run("/micro set enemies:d12")
        dice.load(*[1] * 6, sides, sides, *[1] * 4)
        await gm.run("/micro round")
        await player.run("/micro grit 0")
    assert "First aid needs 12, 6" in await player.run("/persona show")
    dice.load(6)
    assert "Wounded → Bruised" in await other.run("/micro aid Kessa")
    await table.refuses(other.run("/micro aid Kessa"), "a roll of 12")


async def test_a_status_set_by_hand_leaves_nothing_to_treat(table, gm, other):
    await gm.run("/micro set character:Kessa status:Wounded")
    await table.refuses(other.run("/micro aid Kessa"), "set by hand")
    assert table.query(INJURIES) == []


async def test_plot_healing_clears_wounds_waiting_elsewhere(table, gm, player, other, dice):
    await wound_both(table, gm, player, other, dice)
    assert "Steps to take 2 → 0" in await gm.run("/micro heal", at=table.thread(table.channel))
    assert "Battle: round 2" in table.board
    await table.refuses(player.run("/micro grit 0"), "no new wounds")


async def test_injuries_go_with_an_edit_that_makes_whole(table, gm, player, other, dice):
    await injure_both(table, gm, player, other, dice)
    await player.run("/persona set status healthy")
    assert len(table.query(INJURIES)) == 1
    await gm.confirm("/undo")
    assert "First aid needs 10" in await player.run("/persona show")


async def test_injuries_outlast_a_change_of_ladder(table, gm, player, other, dice):
    await injure_both(table, gm, player, other, dice)
    await gm.run("/campaign rules status_ladder value:Well 0, Sore 0, Ill 1, Gone")
    assert "First aid needs 10" in await player.run("/persona show")


async def test_nothing_names_a_persona_who_is_deleted_or_erased(table, gm, player, other, dice):
    await injure_both(table, gm, player, other, dice)
    party = "SELECT json_extract(body, '$.party') FROM documents WHERE kind = 'micronauts.fight'"
    await other.confirm("/persona delete")
    assert (table.query(INJURIES), table.query(party)) == ([(1,)], [("[1]",)])
    asked = await player.click(await player.run("/privacy"), "Erase my data")
    await player.click(asked, "Confirm")
    assert (table.query(INJURIES), table.query(party)) == ([], [("[]",)])


async def test_first_aid_by_button(table, gm, player, other, dice):
    await gm.run("/micro battle 6d6")
    await player.run("/micro join")
    dice.load(*[1] * 6, *[6] * 6, *[6] * 6, *[1] * 4)
    await gm.run("/micro round")
    # One or two points would leave her Out all the same.
    assert "Spend no Grit: Out \nSpend 3 Grit: Critical" in table.board
    await player.choose(table.board, "Grit for Kessa Vorn", 3)
    ending = await gm.confirm("/micro end")
    await other.run("/persona set technical D4")
    unable = await other.click(ending, "First aid")
    assert "Brakk's best die is a D4" in unable
    assert not unable.buttons
    first, second = [await player.click(ending, "First aid") for _ in range(2)]
    dice.load(1)
    await player.click(first, "Treat Kessa Vorn")
    assert "No injury is left to treat" in first
    await table.refuses(player.click(second, "Treat Kessa Vorn"), "out of date")
