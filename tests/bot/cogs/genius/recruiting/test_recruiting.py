import pytest
import yaml

from tests.dice import hits

ADA = "/beholden recruit Ada resolve:2 willpower:5"


@pytest.mark.parametrize(("button", "heads"), [("They join", 9), ("They resist", 8)])
async def test_a_success_waits_for_the_gm(lab, gm, other, dice, button, heads):
    dice.load(*hits(1, 4))
    said = await other.run(ADA)
    assert "Inspiration 3, Presence +3, Resolve −2 = 4 dice\nMania 12 → 7" in said.public
    assert gm.id in lab.pinged()
    assert "whether Ada joins" in await gm.run("/party")
    await lab.refuses(other.run(ADA), "yet to say")
    await lab.refuses(other.click(said, button), "Only a GM")
    await gm.click(said, button)
    await lab.refuses(gm.click(said, button), "out of date")
    sheet = (await (await other.run("/character export")).file())[1].decode()
    assert f"number: 3\n  prowess: 4\n  ability: 1\n  heads: {heads}" in sheet


async def test_a_failure_can_be_tried_again_and_an_exceptional_success_is_final(lab, other, dice):
    dice.load(*hits(0, 4))
    assert "Ada is unmoved" in await other.run(ADA)
    dice.load(8, 8, 8, 10, 8)
    said = await other.run(ADA)
    assert "Mania 7 → 2\nHeads 8 → 9" in said
    assert not said.buttons
    await lab.refuses(other.run(ADA), "has 2 Mania")


async def test_a_dramatic_failure_lasts_until_inspiration_rises(lab, other, dice):
    await lab.refuses(other.run(f"{ADA} modifier:3"), "Only a GM")
    dice.load(1)
    assert "Ada recoils" in await other.run(f"{ADA} modifier:-4")
    await other.run("/character set inspiration 2")
    await other.run("/character set inspiration 3")
    await lab.refuses(other.run(ADA.lower()), "until their Inspiration rises")
    await other.run("/character set inspiration 4")
    dice.load(*hits(0, 5))
    assert "is unmoved" in await other.run(ADA)


async def test_the_first_recruit_starts_a_group_and_the_next_joins_it(lab, gm, player, dice):
    waiting = []
    for name in "Ada", "Bert":
        dice.load(*hits(1, 2))
        line = f"/beholden recruit {name} resolve:2 willpower:2 group:The Interns"
        waiting.append(await player.run(line))
    for card in waiting:
        assert "joins The Interns." in await gm.click(card, "They join")
    sheet = (await (await player.run("/character export")).file())[1].decode()
    [group] = yaml.safe_load(sheet)["beholden"]
    assert (group["name"], group["number"], group["heads"]) == ("The Interns", 1, 2)
