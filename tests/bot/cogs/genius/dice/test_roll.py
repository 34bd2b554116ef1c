from tests.bot.table import Said
from tests.dice import hits


async def test_a_roll_needs_no_campaign(server, player, dice):
    dice.load(10, 3, 8, 1, 2, 4, 5, 9)
    roll = (await player.run("/roll 7")).public
    assert "SUCCESS (3)" in roll
    assert "Dice 10 3 8 1 2 4 5 · again 9" in roll
    assert "not recorded" in roll
    await server.refuses(player.run("/roll wits"), "needs a campaign")
    await server.refuses(player.run("/roll 3 secret:blind"), "needs a campaign")


async def test_direct_messages(server, player, dice):
    dice.load(*hits(1, of=5))
    assert "SUCCESS" in Said(await player.actor.user.slash("roll", pool="5"))
    assert "needs a campaign" in Said(await player.actor.user.slash("roll", pool="wits"))
    assert not list(server.data_dir.iterdir())


async def test_a_roll_shows_its_arithmetic_and_spends_its_points(table, player, dice):
    dice.load(*hits(5, of=14))
    roll = (await player.run("/roll int+science.optics wp mania 2 # the lens")).public
    assert "EXCEPTIONAL SUCCESS (5)" in roll
    assert "Intelligence 4, Science +4, Optics specialty +1, Willpower +3, Mania +2 = 14" in roll
    assert "Mania 12 → 10\nWillpower 4 → 3" in roll
    sheet = await player.run("/character show")
    assert "10/16" in sheet
    assert "3/4" in sheet


async def test_without_a_character_the_dice_are_added_and_the_card_says_so(table, other, dice):
    dice.load(*hits(0, of=4))
    assert "no points were spent" in await other.run("/roll 1 wp")


async def test_plain_dice_and_a_dramatic_failure(table, player, dice):
    dice.load(3, 6, 1)
    assert "Total: 10\nDice 2d6 (3 6) +1" in await player.run("/roll 2d6+1")
    assert "DRAMATIC FAILURE" in await player.run("/roll 2-3")


async def test_the_largest_roll_is_one_message_with_the_true_total(table, player, dice):
    dice.load(*hits(0, of=100), *hits(100, of=100), *hits(100, of=100), *hits(0, of=100))
    roll = await player.run("/roll 100 8again rote # " + "*" * 200)
    assert "(200)" in roll
    assert len(roll.messages) == 1
    assert not roll.messages[0].attachments


async def test_bad_pools_are_refused(table, player):
    await table.refuses(player.run("/roll 9999999"), "100 dice")
    await table.refuses(player.run("/roll wits+sceince wp"), "Did you mean Science?")
    await table.refuses(player.run("/roll 3 wp versus:2d6"), "one kind")
    await table.refuses(player.run("/roll 3 versus:wits"), "opponent option")
    await table.refuses(player.run("/roll 3 versus:wits opponent:Vesna"), "both sides")


async def test_contests(table, player, dice):
    for ours, theirs, verdict in [(2, 1, "WIN"), (1, 1, "TIE"), (0, 1, "LOSS")]:
        dice.load(*hits(ours, of=3), *hits(theirs, of=2))
        assert f"{verdict}, {ours} to {theirs}" in await player.run("/roll wits versus:2")


async def test_a_secret_roll_is_for_the_roller_and_the_gm(table, gm, player, other, dice):
    dice.load(9, 3)
    roll = await player.run("/roll 2 # the safe secret:gm")
    assert "SUCCESS" in roll.private
    assert "A secret roll" in roll.public
    assert not any(word in roll.public for word in ("SUCCESS", "safe", "Dice"))
    assert "safe" in await player.run("/history show")
    assert "safe" not in await other.run("/history show")
    assert "Dice 9 3" in (await gm.click(roll, "Peek")).private


async def test_a_blind_roll_is_for_the_gm_until_revealed(table, gm, player, dice):
    dice.load(9, 3, 3, 3)
    roll = await player.run("/roll 1 wp secret:blind")
    assert "SUCCESS" not in roll
    assert "success" not in await player.run("/history show")
    assert "3/4" in await player.run("/character show")
    await table.restart()
    await gm.click(roll, "Reveal")
    assert "Revealed: SUCCESS" in roll.public
    assert "success" in await player.run("/history show")


async def test_the_gms_character_rolls_in_private_and_reveals_no_traits(table, gm, player, dice):
    await gm.run("/character create Villain traits:genius, wits 2")
    dice.load(8)
    assert "Villain" not in (await gm.run("/roll 1")).text
    dice.load(*hits(0, of=3), *hits(1, of=3))
    roll = await gm.run("/roll dex character:Vesna versus:wits mania 1 opponent:Villain")
    assert not roll.public
    assert "Mania 10 → 9" in roll.private
    revealed = (await gm.click(roll, "Reveal")).public
    for shown in (revealed, (await player.run("/history show entry:6")).text):
        assert "LOSS, 0 to 1" in shown
        assert not any(word in shown for word in ("Wits", "Mania"))


async def test_mania_and_willpower(table, player):
    assert "Mania 12 → 9 of 16" in (await player.run("/mania spend 3 reason:Ray gun")).public
    await table.refuses(player.run("/mania spend 4"), "at most 3 Mania a turn")
    assert "9 → 16 of 16\n3 more did not fit" in await player.run("/mania gain 10")
    await table.refuses(player.run("/willpower gain 1"), "already full")
    assert "Willpower 4 → 0" in await player.run("/willpower spend 4")
    await table.refuses(player.run("/roll 3 wp"), "has 0 Willpower")
    assert "Willpower 0 → 1" in await player.run("/willpower gain 1 source:A night's sleep")
