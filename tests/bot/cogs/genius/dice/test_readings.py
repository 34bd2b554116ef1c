from tests.bot.table import Said
from tests.dice import hits
from tests.examples import VESNA_FILE


async def test_two_readings_get_a_button_each_and_one_roll(table, player, dice):
    asked = await table.refuses(player.run("/roll 5d10+2 # the *safe*"), "two readings")
    assert asked.buttons == ["Pool: 5+2", "Sum: 5d10+2"]
    await table.restart()
    dice.load(1, 2, 3, 4, 5, *[1] * 5)
    roll = await player.click(asked, "Sum: 5d10+2")
    assert "Total: 17\n“the *safe*”" in roll.public
    assert not asked.buttons
    assert "Total: 7" in await player.click(roll, "Roll again")


async def test_two_presses_at_once_roll_once(table, player, dice):
    asked = await player.run("/roll 1 8 wp")
    message, button = asked.control("8-again")
    dice.load(*hits(0, of=4))
    await table.at_once(*(player.actor.click(message, custom_id=button) for _ in range(2)))
    assert "3/4" in await player.run("/character show")


async def test_a_reading_keeps_the_other_options(table, gm, player, dice):
    await player.run("/character import tobias.yaml")
    asked = await player.run("/roll int+comp versus:1 8 secret:gm character:Vesna")
    asked = await player.click(asked, "Add 8")
    dice.load(*hits(2, of=6), *hits(1, of=9))
    roll = await player.click(asked, "Computer")
    assert "WIN, 2 to 1" in roll.private
    assert "Vesna" in roll.public
    assert "WIN" not in roll.public


async def test_readings_need_no_campaign(server, player, dice):
    asked = await player.run("/roll 2 to pick the Lock")
    dice.load(8, 2)
    assert "“to pick the Lock”" in (await player.click(asked, "2, with a comment")).public
    assert "two readings" in Said(await player.actor.user.slash("roll", pool="5d10+2"))
    assert not [row for row in server.stored() if "history_words" not in row]


async def test_other_commands_offer_readings_too(table, player, dice):
    asked = await player.run("/extended start 2 9 target:5 rolls:3")
    dice.load(8, 2)
    assert "1 of 5" in (await player.click(asked, "9-again")).public
    await player.run("/macro save zap pool:dex+firearms")
    dice.load(*hits(0, of=5))
    assert "9-again" in (await player.click(await player.run("/roll zap 9"), "9-again")).public
    await table.refuses(player.run("/teamwork 3x 5"), "Only /roll")


async def test_repeats_are_one_card_and_one_entry(table, player, dice):
    dice.load(8, 2, 2, 2, 8, 8, *[2] * 6)
    roll = await player.run("/roll 3x 2 [guards]")
    assert "3 rolls, with successes 1, 0, 2\n“guards”\n1. SUCCESS (1) 8 2" in roll.public
    assert len(roll.messages) == 1
    assert "successes 0, 0, 0\n“guards”" in await player.click(roll, "Roll again")


async def test_vs_is_versus(table, gm, player, dice):
    await player.run("/character import tobias.yaml")
    dice.load(*hits(1, of=5), *hits(0, of=2), *hits(0, of=7))
    roll = await player.run("/roll manip+persuasion vs 2 character:Vesna")
    assert "WIN, 1 to 0" in roll.public
    assert "TIE" in await player.click(roll, "Roll again")
    await table.refuses(player.run("/roll 3 vs 2 versus:4"), "Keep one")


async def test_weapons_and_specialties_by_name(table, player, dice):
    gear = b"gear: [{name: Heavy Pistol, size: 1, weapon: heavy pistol}]"
    replace = await player.run("/character import", file=("vesna.yaml", VESNA_FILE + gear))
    await player.click(replace, "Confirm")
    await player.run("/character set strength 3, firearms.AK-47")
    dice.load(*hits(0, of=6), *hits(0, of=9), *hits(0, of=12), 4)
    assert "AK-47 specialty +1 = 6 dice" in await player.run("/roll dex+firearms.ak-47")
    assert "Pistol +3 = 9 dice" in await player.run("/roll heavy pistol wp -2")
    action = await player.run("/extended start dex+firearms.ak-47 target:5")
    assert "AK-47" in await player.click(action, action.buttons[0])
    assert "Total: 9" in await player.run("/roll init")
    assert "9 dice" in await player.run("/odds heavy pistol wp -2")
    assert "heavy pistol → 8 dice" in await player.suggestions("roll", "pool", "hea")


async def test_an_attack_takes_the_same_notation(table, gm, player, dice):
    await player.run("/character set strength 3, firearms.AK-47")
    for name in ("Knife", "Heavy Pistol"):
        await player.run(f"/gear add {name}")
    await gm.run("/battle start")
    dice.load(1, 1, *hits(0, of=7), *hits(0, of=6))
    await player.run("/battle join")
    await gm.run("/battle add Ogre initiative:0")
    assert "Heavy Pistol" in await player.run("/battle attack Ogre pool:heavy pistol -1")
    asked = await player.run("/battle attack Ogre pool:dex+firearms.ak-47 9")
    assert "AK-47" in (await player.click(asked, "9-again")).public
