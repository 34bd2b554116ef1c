from pathlib import Path

import pytest
import yaml

from tests.examples import SHEETS, VESNA_FILE

POST = (Path(__file__).parents[3] / "rules/reading/sheets/forum-post.txt").read_text("utf-8")
TOBIAS_FILE = (SHEETS / "tobias.yaml").read_bytes()


async def paste(person, text, command="/character import", **boxes):
    return await person.submit(await person.run(command), {"pasted": text, **boxes})


async def exported(person, command="/character export"):
    return yaml.safe_load((await (await person.run(command)).file())[1])


async def test_a_pasted_sheet_is_previewed_and_stored_only_on_confirm(table, other):
    preview = await paste(other, POST.replace("Defence 3", "Defence 4"))
    for line in (
        "Defense: the sheet says 4, Igor works out 3",
        "Owes 3 favors",
        "Mental Skills: Academics 2, Computer 1, Crafts 2 (Prosthetics)",
    ):
        assert line in preview.private
    assert not preview.public
    assert "Ilse" not in await other.run("/character list")
    await table.restart()
    assert "Ilse Marrow" in (await other.click(preview, "Confirm")).public
    sheet = await exported(other)
    assert (sheet["skills"]["medicine"], sheet["willpower"]) == (4, 4)
    assert "Owes 3 favors" in sheet["notes"]
    assert "already matches" in await paste(other, POST)


async def test_a_gm_pastes_for_a_player_or_in_secret(table, gm, player, other):
    preview = await paste(gm, "Wits 4", "/character import player:Olly", name="Bo")
    await gm.click(preview, "Confirm")
    assert (await exported(other))["name"] == "Bo"
    assert not (await gm.click(await paste(gm, POST), "Confirm")).public
    assert "Ilse" not in await player.run("/character list")
    await table.refuses(player.run("/character import player:Olly"), "Only a GM")


async def test_a_newer_preview_retires_the_older(table, other):
    first = await paste(other, POST)
    await paste(other, "Bo\nWits 2")
    await table.refuses(other.click(first, "Confirm"), "out of date")


@pytest.mark.parametrize(
    ("file", "cause"),
    [
        (("sheet.PDF", b"%PDF-" + b"x" * 900_000), "does not read PDFs"),
        (("sheet.xlsx", b"PK"), "paste"),
        (("diary.txt", b"Dear diary, I owe 3 favors."), "Int 4, Wits 3"),
        (("v.txt", b"Name: Dr. Vesna Halloran\nWits 5"), "already a character"),
    ],
    ids=["pdf", "workbook", "prose", "someone else's name"],
)
async def test_refusals(table, other, file, cause):
    await table.refuses(other.run("/character import", file=file), cause)


async def test_an_unknown_key_is_previewed_into_the_notes(table, other):
    preview = await other.run("/character import", file=("a.yaml", b"name: A\nremarks: Likes tea"))
    await other.click(preview, "Confirm")
    assert (await exported(other))["notes"] == "remarks: Likes tea"


async def test_the_original_file_heals_nobody(table, player):
    await player.run("/damage 3 kind:lethal")
    await player.run("/willpower spend 1")
    before = await exported(player)
    wiser = VESNA_FILE.replace(b"science: 4", b"science: 5").replace(b"willpower: 4\n", b"")
    await player.click(await player.run("/character import", file=("v.yaml", wiser)), "Confirm")
    assert await exported(player) == before | {"skills": before["skills"] | {"science": 5}}


async def test_a_stat_block_over_a_character_keeps_what_play_gave_them(table, gm, player, other):
    await other.run("/character import tobias.yaml")
    await other.run("/wonder lend Aether Goggles to:Vesna")
    await other.run("/capacitor draw Leyden Flask amount:1")
    await gm.run("/character set experience 5, derangement Tics character:Tobias")
    before = await exported(other)
    _, block = await (await other.run("/character export format:text")).file()
    assert "already matches" in await other.run("/character import", file=("t.txt", block))

    traits = block.decode().partition("Inspiration")[0].replace("Wits 2", "Wits 3")
    await other.click(await paste(other, traits + "Inspiration 2"), "Confirm")
    assert await exported(other) == before | {"attributes": before["attributes"] | {"wits": 3}}
    assert "Aether Goggles" in await player.run("/wonder list")


async def test_a_file_keeps_the_charges_and_implants_that_it_does_not_give(table, gm):
    file = yaml.safe_load(TOBIAS_FILE)
    file["wonders"][0]["installed"] = True
    await gm.run("/character import", file=("t.yaml", yaml.safe_dump(file).encode()))
    before = await exported(gm)
    del file["wonders"][0], file["capacitors"][0]["mania"], file["gear"][0]
    asked = await gm.run("/character import", file=("t.yaml", yaml.safe_dump(file).encode()))
    await gm.click(asked, "Confirm")
    after = await exported(gm)
    assert after["capacitors"] == before["capacitors"]
    assert before["wonders"][0] in after["wonders"]
    assert len(after.get("gear", [])) == len(before["gear"]) - 1


async def test_a_persona_is_pasted_and_keeps_its_wounds(server, gm):
    await gm.run("/campaign create Spiral Gate system:micronauts")
    text = "Kessa\nBorn on Kaliklak.\nSpecies d8, Grit 3, Duel D12 + d8"
    await gm.click(await paste(gm, text, "/persona import"), "Confirm")
    await gm.run("/persona set status Wounded, grit spent 3")
    weaker = await paste(gm, text.replace("Grit 3", "Grit 2"), "/persona import")
    await gm.click(weaker, "Confirm")
    sheet = await exported(gm, "/persona export")
    assert (sheet["status"], sheet["grit_spent"]) == ("Wounded", 2)
    assert (sheet["traits"], sheet["notes"]) == ({"duel": "D12 + d8"}, "Born on Kaliklak.")
    assert "Kaliklak" not in await gm.run("/persona show post:yes")
    assert "Kaliklak" in await gm.click(await gm.run("/persona show"), "Page ▶")


async def test_an_old_file_with_more_wounds_than_a_small_frame_holds_asks_first(table, other):
    file = "ada.yaml", b"name: Ada\nmerits: {small-framed: 1}\ndamage: {bashing: 6}"
    asked = await other.run("/character import", file=file)
    assert "Health 5 has no room for 1 of the 6 wounds" in asked.private
    assert "1 lethal, 4 bashing" in await other.click(asked, "Confirm")


async def test_a_mistake_in_a_file_comes_back_from_the_worker_with_its_line(table, other):
    file = "a.yaml", b"name: Ada\nskills:\n  science: lots"
    await table.refuses(other.run("/character import", file=file), "ine 3")


async def test_a_flood_of_unread_lines_is_counted_and_not_kept(table, other):
    lines = "".join(f"x{number}y z\n" for number in range(3000))
    preview = await other.run("/character import", file=("a.txt", f"Ada\nWits 3\n{lines}".encode()))
    assert "Igor read all but 3,000 passages" in preview
    assert "passages that Igor has no room to list" in (await preview.file())[1].decode()
    assert "x2999y" not in str(table.stored())
    await other.click(preview, "Confirm")
    assert (await exported(other))["notes"].startswith("x0y z\nx1y z")


async def test_a_gm_imports_a_dozen_sheets_in_a_minute(table, gm):
    for number in range(12):
        await gm.run(f"/character create Guard {number} traits:wits 1")
        file = "guard.txt", f"Name: Guard {number}\nWits 3".encode()
        await gm.click(await gm.run("/character import", file=file), "Confirm")
    assert (await exported(gm))["attributes"]["wits"] == 3
