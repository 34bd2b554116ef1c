import pytest

from tests.dice import hits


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


async def test_a_macro_works_in_an_attack(table, gm, player, dice):
    await player.run("/macro save zap pool:dex+firearms")
    await gm.run("/battle start")
    dice.load(1, 1, *hits(0, of=5))
    await player.run("/battle join")
    await gm.run("/battle add Ogre initiative:0")
    assert "MISS" in await player.run("/battle attack Ogre pool:zap")
