import pytest

from rules import limits
from tests.dice import hits
from tests.rules.genius.lab import TOBIAS_FILE

ORPHANED_HEART = "/wonder set Second Heart installed:yes orphan:yes character:Tobias"
BEREAVEMENT = 8, 2, 2
"""The goggles survive their maker, and the hounds do not."""


async def test_building(lab, player, dice):
    dice.load(*hits(2, 14))
    said = await player.run("/wonder build Lung axiom:exelixi rank:2 skill:medicine willpower:yes")
    assert "Building: SUCCESS (2)" in said.public
    assert "Most Mania 5 → 3\nMania 4 → 3\nWillpower 4 → 3" in said.public


async def test_a_loan(lab, player, other, dice):
    assert "at −1 to use it" in (await player.run("/wonder lend goggles to:Vesna")).public
    await player.run("/wonder set goggles name:Spyglass")
    assert "lent to Dr. Vesna" in await player.run("/wonder list")
    borrowed = await other.run("/wonder list")
    assert "Spyglass · from Tobias" in borrowed
    assert "cats" not in borrowed
    await lab.refuses(player.run("/wonder use spyglass"), "out on loan")
    dice.load(*hits(1, 5))
    used = await other.run("/wonder use spyglass pool:dex+firearms mania 1")
    assert "another's wonder −1 = 5 dice\nMania 12 → 11" in used.public
    assert "takes Spyglass back" in await player.run("/wonder lend spyglass")
    await lab.refuses(other.run("/wonder use spyglass"), "no wonder")


async def test_a_mortal_sets_off_havoc_and_a_creature_does_not(lab, gm, player, dice):
    assert "Havoc" not in await player.run("/wonder use goggles user:creature")
    await player.run("/wonder lend goggles user:mortal")
    dice.load(*hits(1, 3), 8)
    said = await player.run("/wonder use goggles pool:4")
    assert "Aether Goggles gains a fault" in said.public
    await lab.refuses(player.click(said, "Name the fault"), "Only a GM")
    named = await gm.submit(await gm.click(said, "Name the fault"), {"fault": "Fogs up"})
    assert not named.public
    assert "Hums near cats; Fogs up" in await player.run("/wonder list")


async def test_a_rampage_ends_with_mania_or_the_scene(lab, gm, player, other, dice):
    await player.run("/wonder set goggles rank:3")
    dice.load(5)
    amok = await player.run("/wonder havoc goggles handling:rough")
    await lab.refuses(player.run("/wonder use goggles"), "runs amok")
    assert "1 more will shut it down" in (half := await player.click(amok, "Shut down"))
    await lab.refuses(player.click(amok, "Shut down"), "out of date")
    assert "Mania 12 → 11" in await other.click(half, "Shut down")
    dice.load(5)
    amok = await player.run("/wonder havoc goggles")
    assert "Shut down Aether Goggles" in (await player.run("/wonder list")).buttons
    await gm.run("/next scene")
    await lab.refuses(player.click(amok, "Shut down"), "scene is over")
    assert "in use" in await player.run("/wonder use goggles")


async def test_a_hidden_maker_stays_hidden(lab, gm, player, dice):
    await gm.run("/character create Moreau traits:inspiration 4")
    await gm.run("/wonder add Cane axiom:katastrofi rank:2 faults:Bites")
    lent = await gm.run("/wonder lend Cane to:Tobias")
    assert "is lent Cane" in lent.public
    assert "Moreau" not in lent.public
    dice.load(8, 2)
    said = [await player.run(line) for line in ("/wonder use cane user:mortal", "/wonder list")]
    said += [await player.run(f"/history show entry:{number}") for number in range(1, 10)]
    assert "Havoc: SUCCESS" in said[0]
    assert "Pool" not in said[0]
    assert not any(word in one for one in said for word in ("Moreau", "Bites", "Inspiration 4"))


async def test_an_orphan_digs_on_command(lab, gm, player, dice):
    await gm.run("/wonder set Second Heart installed:yes character:Tobias")
    await lab.refuses(player.run("/wonder remove Second Heart"), "Only a GM")
    orphaned = await player.confirm("/wonder orphan Second Heart")
    dice.load(2, 2)
    assert "takes 1 bashing" in (await player.click(orphaned, "Dig for a turn")).public
    dice.load(8, 2, *hits(3, 10))
    freed = await player.run("/wonder orphan Second Heart")
    assert "takes 3 lethal" in freed.public
    assert not freed.buttons


async def test_an_orphan_digs_each_turn_of_a_battle_and_can_kill(lab, gm, player, dice):
    await gm.run(ORPHANED_HEART)
    await player.run("/damage 7 kind:aggravated")
    await gm.run("/battle start")
    dice.load(5)
    await player.run("/battle join")
    dice.load(8, 2, *hits(2, 10), *BEREAVEMENT)
    said = await gm.run("/battle next")
    assert "RIPS FREE" in said.public
    assert "Brass Hounds is destroyed" in said.public


@pytest.mark.parametrize(
    "line",
    [
        "/damage 8 kind:aggravated character:Tobias",
        "/damage 8 kind:aggravated target:Tobias",
        "/character set aggravated 8 character:Tobias",
        "/battle attack Tobias pool:8 ranged:yes source:lightning character:Golem",
    ],
)
async def test_any_death_reaches_the_wonders(lab, gm, player, dice, line):
    await gm.run("/wonder set Second Heart installed:yes character:Tobias")
    await gm.run("/battle start")
    dice.load(5, 9)
    await player.run("/battle join")
    await gm.run("/battle add Golem initiative:9")
    dice.load(*hits(8, 8) * ("attack" in line), *BEREAVEMENT)
    said = await gm.run(line)
    assert "Second Heart starts to dig out" in said.public
    assert "Brass Hounds" not in await player.run("/wonder list")


async def test_a_hidden_death_tells_the_killer_nothing_of_wonders(lab, gm, player, dice):
    await gm.run("/character create Moreau traits:genius, aggravated 5")
    await gm.run("/wonder add Cane axiom:katastrofi rank:1")
    await gm.run("/battle start")
    dice.load(5, 9)
    await gm.run("/battle join")
    await player.run("/battle join")
    dice.load(8, 8)
    said = await player.run("/battle attack Moreau pool:1 ranged:yes kind:aggravated")
    assert "is down" in said.public
    assert "Cane" not in said
    assert "orphan" in await gm.run("/wonder list")


async def test_automata_fight_and_fall(lab, gm, player, dice):
    await gm.run("/battle start")
    assert await player.suggestions("battle bring", "group") == ["Brass Hounds"]
    dice.load(5)
    assert "2 × Brass Hounds" in await player.run("/battle bring main:yes")
    await gm.run("/damage 7 kind:lethal target:Brass")
    form = await gm.click(await gm.confirm("/battle end"), "Losses: Brass Hounds")
    assert "Count 2 → 1" in await gm.submit(form)
    assert "5 of 12" in await player.run("/wonder list")


async def test_a_loan_does_not_pass_to_an_unrelated_wonder(lab, player, other):
    await player.run("/wonder lend goggles to:Vesna")
    ring = b"wonders:\n  - {name: Poison Ring, axiom: exelixi, rank: 1, concealed: true}\n"
    lines = TOBIAS_FILE.replace(b"wonders:\n", ring).splitlines()
    data = b"\n".join(line for line in lines if b"Goggles" not in line)
    await player.click(await player.run("/character import", file=("t.yaml", data)), "Confirm")
    assert "Borrowed" not in await other.run("/wonder list")


async def test_a_loan_ends_when_the_wonder_is_remade_for_a_body(lab, player, other):
    await player.run("/wonder lend goggles to:Vesna")
    await player.run("/wonder set goggles form:grafted")
    assert "Borrowed" not in await other.run("/wonder list")


async def test_a_battle_left_behind_does_not_stop_the_digging(lab, gm, player, dice):
    thread = lab.thread(lab.channel)
    await gm.run("/battle start", at=thread)
    dice.load(5)
    await player.run("/battle join", at=thread)
    await gm.run("/battle next", at=thread)
    await gm.run(ORPHANED_HEART)
    await lab.refuses(player.run("/wonder orphan Second Heart"), "in a battle")
    await gm.run("/next scene")
    dice.load(2, 2)
    assert "takes 1 bashing" in await player.run("/wonder orphan Second Heart")


async def test_the_longest_name_fits_its_buttons(lab, gm, player, dice):
    name = "Ü:,*" + "w" * (limits.NAME.most - 4)
    await player.run("/wonder set goggles", name=name)
    dice.load(8)
    form = await gm.click(await player.run("/wonder havoc Ü"), "Name the fault")
    assert "Fogs up" in await gm.submit(form, {"fault": "Fogs up"})
    dice.load(2)
    await player.run("/wonder havoc Ü")
    assert (await player.run("/wonder list")).buttons[-1].startswith("Shut down Ü")
