import pytest

from tests.bot.table import Said
from tests.dice import hits


async def test_odds_spend_and_throw_nothing(table, player):
    before = table.stored()
    odds = await player.run("/odds int+science.optics 9again mania 1")
    assert "Odds: 97.2% to succeed" in odds.private
    assert "2.8% failure" in odds
    assert "Average 3.75" in odds
    assert "One more die: 98.0% to succeed" in odds
    assert "Willpower: 99.0% to succeed" in odds
    assert (await odds.file())[1].startswith(b"\x89PNG")
    contest = await player.run("/odds 1 noagain versus:1 noagain post:yes")
    assert "21.0% win · 58.0% tie · 21.0% loss" in contest.public
    assert "10.0% dramatic failure" in await player.run("/odds chance")
    assert "Average 8.00" in Said(await player.actor.user.slash("odds", pool="2d6+1"))
    await table.refuses(player.run("/odds 5000"), "100 dice")
    assert table.stored() == before


async def test_the_odds_of_a_hidden_character_are_never_posted(table, gm):
    await gm.run("/character create Villain traits:wits 5")
    assert not (await gm.run("/odds wits post:yes")).public


async def test_a_battle_forecast(table, gm, player):
    await table.refuses(gm.run("/battle forecast"), "minions on both sides")
    await table.refuses(gm.run("/battle forecast allies:lots"), "heads and Prowess")
    await gm.run("/battle start")
    await player.run("/battle bring")
    forecast = (await gm.run("/battle forecast enemies:12 at 1, 8 at 3")).private
    for part in ("% stalemate", "the allies break through", "simulated battles", "Night Shift"):
        assert part in forecast
    await table.refuses(player.run("/battle forecast"), "Only a GM")


async def test_macros_follow_the_sheet_and_work_inside_pools(table, player, other, dice):
    await player.run("/macro save Ray Gun pool:dex+firearms 9again # zap")
    await player.run("/macro save volley pool:ray gun + 2")
    await player.run("/character set firearms 3")
    dice.load(*hits(0, of=6), *hits(0, of=7))
    assert "“zap”" in await player.run("/roll ray gun")
    assert "7 dice, 9-again" in await player.run("/roll Volley-1 # mine")
    await table.refuses(player.run("/roll 9-volley"), "cannot be subtracted")
    await table.refuses(other.run("/roll volley"), "no trait called")
    assert await player.suggestions("macro delete", "name", "vo") == ["volley"]
    await player.confirm("/macro delete volley")
    listed = await player.run("/macro list")
    assert ("ray gun = dex+firearms" in listed, "volley" in listed) == (True, False)


@pytest.mark.parametrize(
    ("options", "cause"),
    [
        ("wits pool:3", "means something"),
        ("rote pool:3", "means something"),
        ("dice pool:3", "means something"),
        ("a+b pool:3", "means something"),
        ("zap pool:dex+fierarms", "Did you mean Firearms"),
    ],
)
async def test_bad_macros(table, player, options, cause):
    await table.refuses(player.run(f"/macro save {options}"), cause)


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
        ("+ Lethal", "takes 1 lethal", "1 lethal"),
        ("Heal 1", "Heals 1 wound", "unhurt"),
    ]:
        assert posted in (await player.click(sheet, label)).public
        assert shown in sheet.private


async def test_a_macro_works_in_an_attack(table, gm, player, dice):
    await player.run("/macro save zap pool:dex+firearms")
    await gm.run("/battle start")
    dice.load(1, 1, *hits(0, of=5))
    await player.run("/battle join")
    await gm.run("/battle add Ogre initiative:0")
    assert "MISS" in await player.run("/battle attack Ogre pool:zap")


async def test_a_roll_from_a_user_install_stores_nothing(server, player, dice):
    def as_a_user_app(event, payload):
        payload["authorizing_integration_owners"] = {"1": str(player.id)}

    server.env.backend.subscribers.insert(0, as_a_user_app)
    dice.load(8, 2)
    assert "FAILURE" in await player.click(await player.run("/roll 1"), "Roll again")
    assert not server.file.exists()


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
        await table.refuses(again.submit(await again.click(team, "Help")), "already have a part")
    await table.refuses(other.click(team, "Roll"), "not yours")
    dice.load(*hits(1, of=9 + 3 + 3))
    assert "teamwork +3" in await player.click(team, "Roll")
