"""Correcting what was read, and naming it, before it is imported."""

import pytest

from tests.bot.cogs.sheets.test_imports import exported, paste

ADA = "Name: Ada\nInt 4, Wits 3\nCrafts 2\nShe knows her way round a lab."
NAMELESS = "nobody.txt", b"Int 4, Wits 5\nScience 3\nShe owes 3 favors."


async def fill_in(person, preview, title, **boxes):
    return await person.submit(await person.click(preview, title), boxes)


async def test_a_new_character_is_corrected_before_anything_is_stored(table, other):
    preview = await other.click(await paste(other, ADA), "Correct it")
    form = await other.click(preview, "Skills")
    assert "Crafts 2" in form.boxes["Mental"]
    await table.restart()
    preview = await other.submit(form, {"Mental": "Crafts 2\nScience 3"})
    preview = await other.choose(preview, "Inspiration", 2)
    preview = await fill_in(other, preview, "Attributes", Mental="Int 4, Wits 3, Resolve 3")
    assert "Science 3" in preview.private
    assert "Not found, so at one dot: Strength" in preview.private
    assert "Ada" not in await other.run("/character list")

    await other.click(preview, "Confirm")
    sheet = await exported(other)
    assert sheet["skills"] == {"crafts": 2, "science": 3}
    assert (sheet["inspiration"], sheet["mania"], sheet["willpower"]) == (2, 12, 4)
    assert sheet["notes"] == "She knows her way round a lab."
    assert not table.query("SELECT * FROM documents WHERE kind = 'import draft'")


async def test_a_passage_that_is_deleted_from_the_notes_stays_out(table, other):
    preview = await other.click(await paste(other, ADA + "\n\nShe likes tea."), "Correct it")
    preview = await fill_in(other, preview, "Concept", Notes="She likes tea.")
    await other.click(preview, "Confirm")
    assert (await exported(other))["notes"] == "She likes tea."


async def test_correcting_a_replacement_keeps_the_state_of_play(table, player):
    await player.run("/damage 2 kind:lethal")
    await player.run("/willpower spend 1")
    before = await exported(player)
    preview = await player.click(
        await paste(player, "Stamina 2", name=before["name"]), "Correct it"
    )
    assert "Night Shift" in (await player.click(preview, "Axioms and Merits")).boxes["Beholden"]
    preview = await fill_in(player, preview, "Attributes", Mental="Resolve 5", Social="Composure 5")
    for inspiration in 0, 5:
        preview = await player.choose(preview, "Inspiration", inspiration)
    assert await exported(player) == before

    await player.click(preview, "Confirm")
    after = await exported(player)
    assert (after["inspiration"], after["attributes"]["resolve"]) == (5, 5)
    for kept in "damage", "willpower", "mania", "beholden":
        assert after[kept] == before[kept]


async def test_points_that_the_sheet_gives_do_not_grow_with_a_corrected_trait(table, other):
    preview = await other.click(await paste(other, ADA + "\nWillpower 2/5"), "Correct it")
    preview = await fill_in(other, preview, "Attributes", Mental="Resolve 4")
    assert "Differs" not in preview
    await other.click(preview, "Confirm")
    assert (await exported(other))["willpower"] == 2


async def test_a_refused_correction_leaves_the_preview_as_it_was(table, other):
    preview = await other.click(await paste(other, ADA), "Correct it")
    form = await other.click(preview, "Skills")
    assert "Igor can't do that" in await other.submit(form, {"Mental": "Science 30"})
    await other.click(preview, "Confirm")
    assert (await exported(other))["skills"] == {"crafts": 2}


async def test_a_newer_import_retires_the_older_ones_forms(table, other):
    first = await paste(other, ADA)
    await paste(other, "Bo\nWits 2")
    await table.refuses(other.click(first, "Correct it"), "out of date")


async def test_a_persona_is_corrected_when_new_and_when_replaced(server, gm):
    await gm.run("/campaign create Spiral Gate system:micronauts")
    text = "Kessa\nSpecies d8, Grit 3, Duel D12 + d8"
    preview = await gm.click(await paste(gm, text, "/persona import"), "Correct it")
    await gm.click(await gm.choose(preview, "Grit", 4), "Confirm")
    assert (await exported(gm, "/persona export"))["grit"] == 4
    await gm.run("/persona set status Wounded, grit spent 2")

    preview = await gm.click(await paste(gm, text, "/persona import"), "Correct it")
    form = await gm.click(preview, "Species and traits")
    typed = {label: box.replace("D12", "D10") for label, box in form.boxes.items()}
    await gm.click(await gm.submit(form, typed), "Confirm")
    sheet = await exported(gm, "/persona export")
    assert (sheet["traits"], sheet["grit"]) == ({"duel": "D10 + d8"}, 3)
    assert (sheet["status"], sheet["grit_spent"]) == ("Wounded", 2)


@pytest.mark.parametrize("attached", [True, False], ids=["attached", "pasted"])
async def test_a_sheet_with_no_name_gets_a_box_for_it(table, other, attached):
    if attached:
        asked = await other.run("/character import", file=NAMELESS)
    else:
        asked = await paste(other, NAMELESS[1].decode())
    taken = await fill_in(other, asked, "Give the name", name="Dr. Vesna Halloran")
    assert "already a character" in taken
    await other.click(await fill_in(other, asked, "Give the name", name=" Bo "), "Confirm")
    sheet = await exported(other)
    assert (sheet["name"], sheet["skills"]) == ("Bo", {"science": 3})
    assert sheet["notes"] == "She owes 3 favors."


async def test_the_name_of_ones_own_character_leads_to_a_replacement(table, player):
    asked = await player.run("/character import", file=NAMELESS)
    preview = await fill_in(player, asked, "Give the name", name="Dr. Vesna Halloran")
    assert "Replace this sheet?" in preview
    await player.click(preview, "Confirm")
    assert (await exported(player))["attributes"]["wits"] == 5


async def test_another_name_makes_a_replacement_a_new_character(table, player):
    before = await exported(player)
    preview = await player.click(await paste(player, "Wits 5", name=before["name"]), "Correct it")
    await player.click(await fill_in(player, preview, "Name", name="Bo"), "Confirm")
    assert "beholden" not in await exported(player, "/character export character:Bo")
    assert await exported(player, "/character export character:Vesna") == before
