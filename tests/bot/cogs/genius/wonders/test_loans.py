"""A lent wonder is in one pair of hands, and both ends of the loan know it."""

import pytest

from tests.dice import hits
from tests.rules.genius.lab import TOBIAS_FILE

LEND = "/wonder lend goggles to:Vesna"


async def hidden_lender(gm, options=""):
    await gm.run("/character create Moreau traits:inspiration 4")
    await gm.run(f"/wonder add Cane axiom:katastrofi rank:2 {options}")
    return await gm.run("/wonder lend Cane to:Tobias")


async def test_a_loan_does_not_pass_to_what_an_import_puts_in_its_place(lab, player, other):
    await player.run(LEND)
    swapped = TOBIAS_FILE.replace(b"Aether Goggles,", b"Poison Ring, concealed: true,")
    imported = await player.click(
        await player.run("/character import", file=("t", swapped)), "Confirm"
    )
    assert "no longer has Aether Goggles" in imported.public
    lines = "/wonder list", "/character show", "/history show"
    seen = [imported.public, *[(await other.run(line)).text for line in lines]]
    assert not any("Poison" in text or "Borrowed" in text for text in seen)
    assert await other.suggestions("wonder use", "wonder") == []
    await player.confirm("/undo")
    assert "Aether Goggles · from Tobias" in await other.run("/wonder list")


async def test_a_loan_outlasts_an_import_that_keeps_the_name(lab, player, other):
    await player.run(LEND)
    wiser = TOBIAS_FILE.replace(b"wits: 2", b"wits: 3")
    await player.click(await player.run("/character import", file=("t", wiser)), "Confirm")
    assert "Aether Goggles · from Tobias" in await other.run("/wonder list")


async def test_it_comes_back_from_a_deleted_borrower_until_that_is_undone(lab, gm, player, other):
    await player.run(LEND)
    assert "gets back Aether Goggles" in (await other.confirm("/character delete")).public
    assert "lent to" not in await player.run("/wonder list")
    await gm.confirm("/undo")
    assert "lent to Dr. Vesna" in await player.run("/wonder list")


async def test_it_comes_back_from_a_borrower_who_erases_their_data(lab, player, other):
    await player.run(LEND)
    await other.click(await other.click(await other.run("/privacy"), "Erase my data"), "Confirm")
    assert "in use" in await player.run("/wonder use goggles")


async def test_deleting_the_host_of_an_implant_frees_its_makers_mania(lab, gm, player, other, dice):
    question = await gm.run("/wonder install Second Heart patient:Vesna character:Tobias")
    dice.load(*hits(1, 13), *hits(1, 2))
    await gm.click(question, "Confirm")
    assert "7 of 12" in await player.run("/wonder list")
    await other.confirm("/character delete")
    assert "5 of 12" in await player.run("/wonder list")
    assert "4/7" in await player.run("/character show")


async def test_the_borrower_carries_it_and_it_comes_back_as_it_was(lab, gm, player, other):
    await gm.run("/campaign rules encumbrance value:on")
    before = (await player.run("/wonder list")).text
    await player.run(LEND)
    assert "Load 5:" in await player.run("/gear list")
    assert "Load 1:" in await other.run("/gear list")
    await other.run("/gear wear goggles how:left behind")
    assert "Load 0:" in await other.run("/gear list")
    await player.run("/wonder lend goggles")
    assert "Load 5.5:" in await player.run("/gear list")
    assert (await player.run("/wonder list")).text == before


@pytest.mark.parametrize("holder", ["to:Vesna", "user:mortal", "user:beholden"])
async def test_its_owner_cannot_use_what_is_on_loan(lab, gm, player, holder):
    await gm.run("/subject add Crate kind:mane")
    await gm.run("/battle start")
    for wonder in ("goggles", "hounds"):
        await player.run(f"/wonder lend {wonder} {holder}")
    for line in (
        "/analyze Crate gizmo:goggles",
        "/battle bring hounds",
        "/gear wear goggles how:carried",
        "/wonder use goggles user:self",
    ):
        await lab.refuses(player.run(line), "on loan")


async def test_a_wonder_need_not_be_carried_to_be_used(lab, player):
    await player.run("/wonder add Airship axiom:skafoi rank:1 size:30")
    await player.run("/gear wear Airship how:left behind")
    assert "Airship: in use" in await player.run("/wonder use Airship")


async def test_both_sheets_show_a_loan_and_a_rampage(lab, player, other, dice):
    await player.run(LEND)
    dice.load(2)
    await other.run("/wonder havoc goggles")
    belongings = await player.click(await player.run("/character show"), "Page ▶")
    assert "running amok · lent to Dr. Vesna" in belongings
    assert "from Tobias Okonkwo-Reyes · running amok" in await other.run("/character show")


async def test_a_hidden_characters_loan_is_told_and_can_be_returned(lab, gm, player):
    lent = await hidden_lender(gm)
    assert lab.pinged() == [player.id]
    assert lent.messages[0].ephemeral
    belongings = await player.click(await player.run("/character show"), "Page ▶")
    assert "Cane · from someone" in belongings
    returned = await player.run("/wonder return Cane")
    assert "gives Cane back" in returned.public
    assert "Moreau" not in returned.text + (await player.run("/history show")).text
    assert "lent to" not in await gm.run("/wonder list")
    await lab.refuses(player.run("/wonder return goggles"), "on loan to")


async def test_a_hidden_character_lends_something_concealed(lab, gm, player, other):
    lent = await hidden_lender(gm, "concealed:yes")
    assert "is lent something concealed" in lent.public
    assert lab.pinged() == [player.id]
    assert "Cane" in await player.run("/wonder list")
    taken = await gm.run("/wonder lend Cane")
    assert "no longer has Cane" in await player.run("/history show")
    assert "Cane" not in lent.public + taken.public + (await other.run("/history show")).text


async def test_a_concealed_loan_is_known_to_its_two_players_alone(lab, player, other):
    await player.run("/wonder add Ring axiom:katastrofi rank:1 concealed:yes")
    lent = await player.run("/wonder lend Ring to:Vesna")
    assert "is lent Ring" in await other.run("/history show")
    said = [lent, await other.run("/wonder use Ring"), await other.run("/wonder return Ring")]
    assert "gets back Ring" in await player.run("/history show")
    assert not any(one.public for one in said)
    assert "Ring" not in await lab.join("Nia").run("/history show")


@pytest.mark.parametrize("who", ["gm", "player"])
async def test_havoc_does_not_give_away_a_hidden_makers_inspiration(lab, gm, player, dice, who):
    await hidden_lender(gm)
    dice.load(2, 2)
    said = await getattr(lab, who).run("/wonder havoc Cane character:Tobias")
    [(entry,)] = lab.query("SELECT max(number) FROM history")
    for text in said.public, (await player.run(f"/history show entry:{entry}")).text:
        assert "Cane runs amok" in text
        assert "Pool" not in text
        assert "Dice" not in text
    assert "maker's Inspiration 4" in await gm.run(f"/history show entry:{entry}")
