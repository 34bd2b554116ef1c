import pytest

from tests.dice import hits

STAMINA = hits(1, 3)


async def test_the_danger_is_shown_before_the_roll(lab, player, dice):
    asked = await player.run("/wonder install Second Heart")
    assert "self-installation with Automata −2 = 11 dice" in asked.private
    assert "After 🟧🟧🟨🟨🟨🟨🟨🟨" in asked.private
    assert "could kill" not in asked
    await lab.restart()
    dice.load(*hits(2, 11), *STAMINA)
    done = await player.click(asked, "Confirm")
    assert "Second Heart works" in done.public
    assert "Transgression: level 7" in done.public
    assert "in the body" in await player.run("/wonder list")


async def test_a_botch_and_its_removal(lab, gm, player, dice):
    dice.load(*hits(0, 7), *STAMINA)
    botched = await player.confirm("/wonder install Second Heart speed:minute")
    form = await gm.click(botched, "Name the fault")
    await gm.submit(form, {"fault": "Oily blood", "vulnerability": "fire"})
    await lab.refuses(player.run("/wonder use Second Heart"), "badly installed")
    await player.run("/heal 8")
    await player.run("/beholden add Orderlies number:1 prowess:1")
    await lab.refuses(
        player.run("/wonder extract Second installer:Orderlies"), "attribute and skill"
    )
    dice.load(*hits(1, 9), *STAMINA)
    out = await player.confirm("/wonder extract Second installer:Orderlies attribute:3 skill:2")
    assert "Second Heart comes out" in out.public
    assert "Transgression" not in out
    sheet = await player.run("/character show")
    assert "Vulnerabilities\nlightning, fire" in sheet
    assert "Faults\nOily blood" in await player.click(sheet, "Page ▶")


async def test_death_on_the_table(lab, player, dice):
    asked = await player.run("/wonder install Second Heart speed:turn modifier:-5")
    assert "This could kill Tobias" in asked
    assert "10% dramatic failure: death" in asked
    dice.load(1, 8, 2, 2)
    done = await player.click(asked, "Confirm")
    assert "DEAD" in done.public
    assert "Transgression: level 5" in done.public
    dice.load(8, 2)
    assert "RIPS FREE" in await player.click(done, "Dig for a turn")


async def test_a_changed_danger_is_shown_again(lab, player):
    asked = await player.run("/wonder install Second Heart")
    await player.run("/damage 6 kind:lethal")
    await player.click(asked, "Confirm")
    assert "The figures have changed" in asked
    assert "DYING" in asked


async def test_another_players_surgeon_must_accept(lab, player, other, dice):
    asked = await player.run("/wonder install Second Heart installer:Vesna")
    assert "Medicine" not in asked
    assert lab.pinged() == [other.id]
    await lab.refuses(player.click(asked, "Accept"), "is not yours")
    await lab.refuses(lab.join("Sam").click(asked, "Call it off"), "is not yours")
    await other.click(asked, "Accept")
    await lab.refuses(other.click(asked, "Confirm"), "is not yours")
    dice.load(*hits(5, 12), *STAMINA)
    await player.click(asked, "Confirm")
    assert "Installation: EXCEPTIONAL SUCCESS" in asked.public


async def test_another_players_patient_has_the_last_word(lab, player, other, dice):
    refused = await player.run("/wonder install Second Heart patient:Vesna")
    await other.click(refused, "Call it off")
    assert "called off" in refused.public
    asked = await player.run("/wonder install Second Heart patient:Vesna")
    await other.click(asked, "Accept")
    await lab.refuses(player.click(asked, "Confirm"), "is not yours")
    dice.load(*hits(1, 13), 8, 2)
    assert "Tobias Okonkwo-Reyes\nTransgression" in await other.click(asked, "Confirm")
    assert "made by Tobias" in await other.run("/wonder list")


async def give_vesna_the_heart(player, other, dice, *faces, options=""):
    asked = await player.run(f"/wonder install Second Heart patient:Vesna {options}")
    await other.click(asked, "Accept")
    dice.load(*faces)
    await other.click(asked, "Confirm")


@pytest.mark.parametrize("line", ["/wonder orphan Ticker", "/wonder remove Ticker"])
async def test_the_makers_mania_is_freed_with_the_wonder(lab, gm, player, other, dice, line):
    await gm.run("/subject add A scar character:Tobias item:Second Heart")
    await give_vesna_the_heart(player, other, dice, *hits(1, 13), 8, 2)
    await other.run("/wonder set Second Heart name:Ticker")
    assert "7 of 12" in await player.run("/wonder list")
    assert "Primary Axiom Exelixi" in await gm.run("/subject list")
    await gm.confirm(f"{line} character:Vesna")
    assert "5 of 12" in await player.run("/wonder list")
    await gm.confirm("/undo")
    assert "7 of 12" in await player.run("/wonder list")
    await gm.run("/damage 7 kind:aggravated character:Vesna")
    assert "5 of 12" in await player.run("/wonder list")


async def test_a_wonder_that_kills_its_host_binds_nothing(lab, player, other, dice):
    await give_vesna_the_heart(player, other, dice, 1, options="modifier:-20")
    assert "5 of 12" in await player.run("/wonder list")


async def test_a_proposal_cannot_probe_for_concealed_wonders(lab, player, other):
    await other.run("/wonder add Second Heart axiom:exelixi rank:1 concealed:yes")
    asked = await player.run("/wonder install Second Heart patient:Vesna")
    await lab.refuses(other.click(asked, "Accept"), "already has something called")


async def test_a_makers_death_is_rolled_for_their_implant(lab, gm, player, other, dice):
    await give_vesna_the_heart(player, other, dice, *hits(1, 13), 8, 2)
    # The goggles, the hounds, and then the heart.
    dice.load(2, 2, 2, 8, 2)
    died = await gm.run("/damage 8 kind:aggravated character:Tobias")
    assert "Second Heart starts to dig out" in died
    assert "digging out" in await other.run("/wonder list")


async def test_an_extracted_implant_goes_back_to_its_maker(lab, gm, player, other, dice):
    await give_vesna_the_heart(player, other, dice, *hits(1, 13), 8, 2)
    assert "with Dr. Vesna Halloran · binds 2 Mania" in await player.run("/wonder list")
    await other.run("/heal 7")
    asked = await other.run("/wonder extract Second Heart modifier:-4")
    dice.load(*hits(1, 6), 8, 2)
    assert "goes back to its maker" in (await other.click(asked, "Confirm")).public
    assert "Second Heart" not in await other.run("/wonder list")
    back = await player.run("/wonder list")
    assert "7 of 12" in back
    assert "internalized, not installed" in back
    assert "made by" not in back


async def test_a_player_is_told_of_an_npcs_operation(lab, gm, player, dice):
    await gm.run("/character create Crake traits:inspiration 3, exelixi 1, medicine 2")
    await gm.run("/wonder add Gland axiom:exelixi rank:1 form:internalized character:Crake")
    asked = await gm.run("/wonder install Gland patient:Tobias character:Crake")
    dice.load(*hits(1, 6), *STAMINA)
    done = await gm.click(asked, "Confirm")
    assert "Someone → Tobias" in done.public
    assert lab.pinged() == [player.id]
    for view in done.public, await player.run("/history show"), await player.run("/wonder list"):
        assert "Gland" in view
        assert "Crake" not in view


async def test_an_introduced_npc_operates_without_showing_its_sheet(lab, gm, player, dice):
    await gm.run("/character create Crake traits:intelligence 3, medicine 4")
    await gm.run("/character introduce Crake name:The Doctor")
    asked = await player.run("/wonder install Second Heart installer:Doctor")
    await gm.click(asked, "Accept")
    before = asked.text
    dice.load(*hits(1, 7), *STAMINA)
    await player.click(asked, "Confirm")
    assert "Second Heart works" in asked.public
    for view in before, asked.text, (await player.run("/history show")).text:
        assert "Crake" not in view
        assert "Medicine" not in view
