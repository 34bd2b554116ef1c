"""Whose death reaches a wonder, and which changes to one take the GM."""

import pytest

from rules import limits
from tests.rules.genius.lab import TOBIAS_FILE

HEART = b"  - {name: Second Heart, axiom: exelixi, rank: 2, size: 1, form: internalized}\n"
KILL = "/damage 20 kind:aggravated"


async def imported(player, data):
    asked = await player.run("/character import", file=("t", data))
    return await player.click(asked, "Confirm") if "Confirm" in asked.buttons else asked


async def test_only_the_true_makers_death_counts_under_any_name(lab, gm, player, other, dice):
    await gm.run("/character create Moriarty traits:inspiration 4")
    await gm.run("/wonder add Cane axiom:katastrofi rank:1 maker:Moriarty character:Tobias")
    await gm.submit(await gm.run("/character edit"), {"name": "The Professor"})
    await other.run("/character create Moriarty traits:wits 2")
    await other.run(KILL)
    _, exported = await (await player.run("/character export")).file()
    await imported(player, exported.replace(b"wits: 2", b"wits: 3"))
    assert "Cane" in await player.run("/wonder list")
    dice.load(2)
    assert not (await gm.run(KILL + " character:The Professor")).public
    assert "Cane" not in await player.run("/wonder list")


async def test_a_player_cannot_tie_a_wonder_to_a_hidden_character(lab, gm, player):
    await gm.run("/character create Moriarty traits:inspiration 4")
    await player.run("/wonder add Cane axiom:katastrofi rank:1 maker:Moriarty")
    await gm.run(KILL)
    assert "Cane" in await player.run("/wonder list")


async def test_a_death_with_99_holders_is_one_paged_card(lab, gm, player, other, dice, monkeypatch):
    monkeypatch.setattr(limits, "HEAVY_JOBS", limits.Limit(200, "imports a minute"))
    for number in range(99):
        wonder = f"{{name: Gift {number}, axiom: skafoi, rank: 1, maker: Dr. Vesna Halloran}}"
        await imported(player, f"name: Holder {number}\nwonders: [{wonder}]".encode())
    dice.load(*[2] * 99)
    said = await other.run(KILL)
    assert len(said.messages) == 2
    seen = said.public
    for _ in range(19):
        await player.click(said, said.buttons[-1])
        seen += said.public
    assert all(seen.count(f"Gift {number} is destroyed") == 1 for number in range(99))


async def test_a_page_of_the_open_card_shows_nothing_private(lab, gm, player, other, dice):
    for number in range(12):
        wonder = "name: Ring, concealed: yes" if number % 2 else "name: Gift"
        wonder += ", axiom: skafoi, rank: 1, maker: Dr. Vesna Halloran"
        await imported(player, f"name: Holder {number}\nwonders: [{{{wonder}}}]".encode())
    dice.load(*[2] * 12)
    said = await gm.run(KILL + " character:Vesna")
    assert "Ring is destroyed" in said.private
    await gm.click(said, said.buttons[-1])
    assert "Holder 10" in said.public
    assert "Ring" not in said.public


async def test_no_road_puts_a_wonder_in_a_body_without_surgery(lab, gm, player):
    add = "/wonder add Eye axiom:apokalypsi rank:1 form:grafted installed:yes character:Tobias"
    inside = TOBIAS_FILE.replace(b"internalized", b"internalized, installed: yes")
    await lab.refuses(player.run(add), "without surgery")
    await lab.refuses(player.run("/wonder set Second Heart installed:yes"), "without surgery")
    await lab.refuses(imported(player, inside), "without surgery")
    assert "Eye" in await gm.run(add)
    await imported(player, inside.replace(b"Tobias", b"Twin"))
    assert "in the body" in await player.run("/wonder list character:Twin")


async def test_no_road_rids_a_player_of_an_orphan_within(lab, gm, player):
    await gm.run("/wonder set Second Heart installed:yes orphan:yes character:Tobias")
    for change in "form:formulation", "orphan:no", "installed:no", "rank:1":
        await lab.refuses(player.run(f"/wonder set Second Heart {change}"), "Only a GM")
    await lab.refuses(player.run("/wonder remove Second Heart"), "Only a GM")
    for file in TOBIAS_FILE, TOBIAS_FILE.replace(HEART, b""):
        assert "already matches" in await imported(player, file)
    outside = TOBIAS_FILE.replace(b"internalized", b"internalized, installed: no")
    await lab.refuses(imported(player, outside), "Only a GM")


@pytest.mark.parametrize("road", ["command", "file"])
async def test_shedding_a_fault_or_a_loose_orphan_is_announced(lab, gm, player, road):
    await gm.run("/wonder set Second Heart orphan:yes character:Tobias")
    if road == "command":
        told = (await player.run("/wonder set goggles faults:none")).public
        told += (await player.confirm("/wonder remove Second Heart")).public
    else:
        file = TOBIAS_FILE.replace(HEART, b"").replace(b"[Hums near cats]", b"[]")
        told = (await imported(player, file)).public
    assert "Aether Goggles: Faults 1 → 0" in told
    assert "Second Heart orphan → gone" in told
    assert "cats" not in told
