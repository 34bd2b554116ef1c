import pytest

from tests.bot.cogs.genius.wonders.test_paying import sheet
from tests.dice import hits

MAGNET = "/wonder build Magnet axiom:epikrato rank:2 kitbash:minute"


@pytest.mark.parametrize(("time", "lost"), [("minute", 2), ("turn", 4)])
async def test_it_rolls_wits_costs_its_rank_and_lasts_the_scene(lab, gm, other, dice, time, lost):
    dice.load(*hits(1, 12 - lost))
    built = await other.run(MAGNET.replace("minute", time))
    assert "Wits +3" in built
    assert f"kitbash −{lost}" in built
    assert (sheet(lab)["mania"], len(sheet(lab)["wonders"])) == (10, 1)
    await lab.restart()
    assert "Magnet was only kitbashed" in (await gm.run("/next scene")).public
    assert not sheet(lab)["wonders"]
    await gm.confirm("/undo")
    assert "kitbashed" in await other.run("/wonder list")


async def test_a_failure_still_costs_and_the_setting_counts(lab, gm, other, dice):
    await gm.run("/campaign rules kitbash value:5, 6")
    dice.load(*hits(0, 7))
    assert "fails to kitbash" in await other.run(MAGNET)
    assert (sheet(lab)["mania"], sheet(lab)["wonders"]) == (10, [])


async def test_a_capacitor_takes_its_mania_with_it_whoever_has_it(lab, gm, other, dice):
    dice.load(*hits(1, 9))
    await other.run("/capacitor build Jar size:1 kitbash:turn")
    await other.run("/capacitor charge Jar amount:3")
    assert sheet(lab)["mania"] == 8
    await other.confirm("/capacitor give Jar to:Tobias")
    assert "Jar was only kitbashed, and is gone, with 3 Mania" in await gm.run("/next day")
    assert [one["name"] for one in sheet(lab, "Tobias")["capacitors"]] == ["Leyden Flask"]


async def test_no_edit_or_import_makes_it_last(lab, gm, other, dice):
    dice.load(*hits(1, 10))
    await other.run(MAGNET)
    await other.run("/wonder set Magnet name:Lodestone")
    name, file = await (await other.run("/character export")).file()
    asked = await other.run("/character import", file=(name, file.replace(b"Optics", b"Lenses")))
    await other.click(asked, "Confirm")
    await gm.run("/next chapter")
    assert not sheet(lab)["wonders"]


async def test_refusals(lab, gm, other, dice):
    await lab.refuses(other.run(f"{MAGNET} project:yes"), "made on the spot")
    await gm.run("/battle start")
    dice.load(5)
    await other.run("/battle join")
    await gm.run("/battle next")
    await lab.refuses(other.run(MAGNET), "too long in a battle")
    await other.run("/character set mania 1")
    await lab.refuses(other.run(MAGNET.replace("minute", "turn")), "has 1 Mania")
