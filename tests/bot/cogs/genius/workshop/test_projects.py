import pytest

from tests.dice import hits
from tests.rules.genius.lab import TOBIAS_FILE

LUNG = "/wonder build Lung axiom:exelixi rank:1 size:6 project:yes"


async def test_a_project_takes_its_days_and_pings_its_builder(lab, gm, player, dice):
    assert "takes a week" in (await player.run(LUNG)).public
    await lab.refuses(player.run(LUNG.replace("Lung", "Gill")), "one at a time")
    await lab.refuses(player.run("/wonder build Lung axiom:exelixi rank:1"), "being built")
    await gm.run("/next day")
    await gm.run("/next chapter")
    listed = await player.run("/wonder list")
    assert "6 days left of 7" in listed
    assert "Roll" not in listed.buttons
    assert player.id not in lab.pinged()

    await gm.run("/next day count:30")
    await gm.confirm("/undo")
    assert "6 days left of 7" in await player.run("/wonder list")
    done = await gm.run("/next day count:6")
    assert "work on Lung is done" in done.public
    assert lab.pinged().count(player.id) == 2
    assert "Lung" not in await gm.run("/next day")
    assert "Roll to build Lung" in await gm.run("/party")

    dice.load(*hits(1, 15))
    assert "Time a week" in (await player.click(done, "Roll with Willpower")).public
    await lab.refuses(player.click(done, "Roll"), "out of date")
    assert "Project" not in await player.run("/wonder list")


async def test_several_that_end_together_all_reach_their_builders(lab, gm, player, other, dice):
    third = lab.join("Nia")
    await third.run("/character create Ada traits:exelixi 1")
    await player.run(f"{LUNG} concealed:yes")
    await other.run("/wonder build Magnet axiom:epikrato rank:1 project:yes")
    await third.run("/wonder build Salve axiom:exelixi rank:1 project:yes")
    done = await gm.run("/next day count:7")
    assert {player.id, other.id, third.id} <= set(lab.pinged())
    assert "Lung" not in done
    dice.load(*hits(1, 12))
    rolled = await player.click(done, "Roll: Tobias Okonkwo-Reyes")
    assert "builds Lung" in rolled.private
    assert not rolled.public


async def test_turning_the_page_keeps_every_builders_button(lab, gm, player, dice):
    for number in range(6):
        await player.run(f"/character create Ada{number} traits:exelixi 1")
        await player.run("/wonder build Salve axiom:exelixi rank:1 project:yes")
    done = await gm.run("/next day")
    offered = done.buttons
    await player.click(done, "Page ▶")
    assert "page 2 of 2" in done.public
    assert done.buttons == offered
    dice.load(8)
    assert "Ada5 fails to build Salve" in await player.click(done, "Roll: Ada5")


async def test_no_edit_skips_the_days(lab, gm, player):
    await lab.refuses(player.run(f"{LUNG} days:0"), "Only a GM")
    await player.run(LUNG)
    await lab.refuses(player.run("/wonder add lung axiom:exelixi rank:1"), "still being built")
    await lab.refuses(player.run("/wonder set goggles name:Lung"), "still being built")
    hidden = "/wonder add Gill axiom:exelixi rank:1 concealed:yes"
    await lab.refuses(player.run(hidden), "while a project is under way")
    with_lung = TOBIAS_FILE.replace(b"Aether Goggles", b"Lung")
    await lab.refuses(player.run("/character import", file=("t.yaml", with_lung)), "being built")

    question = await player.click(await player.run("/wonder list"), "Abandon the project")
    assert "gives up work on Lung" in (await player.click(question, "Confirm")).public
    assert "Lung" not in await gm.run("/next day count:7")
    assert "Roll" in (await gm.run(f"{LUNG} days:0 character:Tobias")).buttons


async def test_the_catalysts_axiom_is_favored_on_a_sheet_that_lists_none(lab, other, dice):
    dice.load(*hits(0, 14))
    said = await other.run("/wonder build Magnet axiom:epikrato rank:1")
    assert "rank −1, favored Axiom +1 = 14 dice" in said
    assert "Epikrato 2★" in await other.run("/character show")


@pytest.mark.parametrize(
    ("axiom", "skill", "size"), [("exelixi", "Medicine +4", 12), ("automata", "Science +3", 11)]
)
async def test_the_key_skill_is_the_usual_one_unless_science_is_better(
    lab, player, dice, axiom, skill, size
):
    dice.load(*hits(0, size))
    assert skill in await player.run(f"/wonder build Toy axiom:{axiom} rank:1")


async def test_a_secret_project_shows_no_sign(lab, gm, player, dice):
    assert not (await gm.run(f"{LUNG} secret:yes character:Tobias")).public
    for line in "/wonder list", "/party", "/history show", "/character show":
        assert "Lung" not in await player.run(line)
    assert "A project begins" in await player.run(LUNG.replace("Lung", "Gill"))
    dice.load(*hits(1, 12))
    assert "builds Lung" in await player.run("/wonder build Lung axiom:exelixi rank:1")

    done = await gm.run("/next day count:7")
    assert "Gill is done" in done.public
    assert "Lung" not in done.public
    assert "to build Lung" not in await player.run("/party")
    assert "roll to build Lung" in (await gm.run("/party")).private


async def test_a_knocked_out_genius_neither_builds_nor_uses(lab, gm, player):
    await gm.run("/subject add Crate kind:mane")
    ready = await gm.run(f"{LUNG} days:0 character:Tobias")
    await gm.run("/condition add knocked out character:Tobias")
    for line in (
        "/wonder build Gill axiom:exelixi rank:1",
        "/capacitor build Jar size:1",
        "/wonder use goggles",
        "/wonder install Second Heart",
        "/analyze Crate",
        "/wonder lend goggles to:Vesna",
        "/capacitor give flask to:Vesna",
    ):
        await lab.refuses(player.run(line), "is knocked out")
    await lab.refuses(player.click(ready, "Roll"), "is knocked out")
    damaged = await player.run("/damage 2 item:goggles")
    await lab.refuses(player.click(damaged, "Repair"), "is knocked out")
