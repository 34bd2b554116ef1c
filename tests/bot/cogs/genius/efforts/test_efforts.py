from tests.dice import hits


async def test_an_extended_action_keeps_its_total(table, player, other, dice):
    dice.load(*hits(2, of=8))
    action = await player.run("/extended start int+science # The cure target:5 rolls:3")
    assert "UNDER WAY, 2 of 5" in action
    await table.restart()
    await table.refuses(other.click(action, "Roll"), "not yours")
    action = await player.choose(await player.run("/extended list"), "Bring one back", 1)
    dice.load(*hits(0, of=8), *hits(3, of=8))
    await player.click(action, "Roll")
    await player.click(action, "Roll")
    assert "COMPLETE, 5 of 5" in action
    assert "2 + 0 + 3 = 5" in action
    assert "None of yours" in await player.run("/extended list")


async def test_an_extended_action_can_end_badly(table, player, dice):
    dice.load(8, 1, 8)
    assert "OUT OF ROLLS" in await player.run("/extended start 1 target:2 rolls:1")
    assert "BOTCHED" in await player.run("/extended start chance target:2")
    assert "GIVEN UP" in await player.click(
        await player.run("/extended start 1 target:2"), "Give up"
    )


async def test_teamwork(table, gm, player, other, dice):
    await other.run("/character create Ada traits:int 2, science 1")
    team = await player.run("/teamwork int+science.optics+wp # The lens")
    form = await other.click(team, "Help")
    assert form.boxes == {"pool": "int+science"}
    dice.load(*hits(2, of=3), *hits(1, of=1))
    assert "Helps: +2 dice" in (await other.submit(form)).public
    await gm.submit(await gm.click(team, "Help"), {"pool": "1"})
    for again in (other, player):
        await table.refuses(again.submit(await again.click(team, "Help")), "already taking part")
    await table.refuses(other.click(team, "Roll"), "not yours")
    dice.load(*hits(1, of=9 + 3 + 3))
    assert "teamwork +3" in await player.click(team, "Roll")


async def begun_in_private(table, player, dice):
    thread = table.thread(table.channel, player, table.gm)
    dice.load(2)
    await player.run("/extended start 1 # The poison target:5", at=thread)
    return thread


async def test_a_goal_from_a_private_thread_stays_out_of_the_open(table, gm, player, other, dice):
    await begun_in_private(table, player, dice)
    action = await player.choose(await player.run("/extended list"), "Bring one back", 1)
    dice.load(8)
    said = [action, await player.click(action, "Roll"), await gm.confirm("/undo")]
    said += [await gm.click(said[-1], "Give up"), await gm.confirm("/undo")]
    assert "The poison" in said[-1].private
    assert not any("poison" in one.public for one in said)
    assert "poison" not in await other.run("/history show")


async def test_it_stays_so_when_an_open_death_is_undone(table, gm, player, dice):
    thread = await begun_in_private(table, player, dice)
    await player.run("/teamwork wits # The poison", at=thread)
    await player.run("/dirtywork theft target:guard goal:The poison", at=thread)
    await player.run("/damage 7 kind:aggravated")
    undone = await gm.confirm("/undo")
    assert undone.private.count("The poison") == 3
    assert "poison" not in undone.public
