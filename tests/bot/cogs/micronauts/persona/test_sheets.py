async def test_a_sheet_is_shown_edited_and_exported(table, player):
    shown = await player.run("/persona show")
    assert "Species dice d8" in shown
    assert "T6 (12-9) D12 + 2D10 + 2D8 + D6" in shown
    form = await player.run("/persona edit")
    said = await player.submit(form, {"Moving": "Agility D12 + d8\nPilot D6"})
    assert "Agility D10 + d8 → D12 + d8" in said.public
    assert "Fly D4 → none" in said.private
    file = await (await player.run("/persona export")).file()
    assert "already matches" in await player.run("/persona import", file=file)
    await table.refuses(player.run("/persona set duel D8 + d6"), "reads as a species die")


async def test_guided_creation(table, player):
    guide = await player.run("/persona create Zed")
    await player.choose(guide, "Weapon kind", "blast")
    await player.choose(guide, "Grit", 2)
    form = await player.click(guide, "Species and traits")
    basics, *_ = form.boxes
    typed = {basics: form.boxes[basics].replace("none", "d6"), "Fighting": "Blast D10 + d6"}
    said = await player.submit(form, typed)
    assert "Grit 2 of 2" in said
    assert "Combat pool (ranged, ground)\nT2 (10-8) D10 + D6" in said


async def test_other_traits(table, player, other, dice):
    assert "Stealth" in (await player.run("/persona set other stealth D6 + d8")).public
    await player.run("/persona set steal D12 + d8, other lore D4")
    await player.run("/persona set species d4")
    assert "Other traits\nLore D4\nStealth D12 + d4" in await player.run("/persona show")
    dice.load(1, 9, 2)
    assert "= D12 + D10 + D4" in await player.run("/micro task stealth+agility")
    assert "T2 (12-8)" in await player.run("/micro threat stealth")
    assert await player.suggestions("micro task", "pool", "ste") == ["stealth"]
    assert not await other.suggestions("micro task", "pool", "ste", character="Kessa")
    await table.refuses(player.run("/micro task stelth"), "Did you mean Stealth")
    await table.refuses(player.run("/micro task stealth+ste"), "twice")
    await table.refuses(other.run("/micro task stealth"), "no trait called")
    file = "zed.yaml", b"name: Zed\nother_traits:\n  Duel: D6"
    await table.refuses(player.run("/persona import", file=file), "already means something")
    form = await player.run("/persona edit")
    *_, box = form.boxes
    said = await player.submit(form, {box: form.boxes[box].replace("Other Lore D4", "")})
    assert "Lore D4 → none" in said.private


async def test_traits_follow_a_species_die_changed_in_the_form(table, player):
    form = await player.run("/persona edit")
    _, basics, *_ = form.boxes
    said = await player.submit(form, {basics: form.boxes[basics].replace("d8", "d10")})
    assert "Strength D8 + d8 → D8 + d10" in said


async def test_the_largest_sheet_fits_discord(table, player):
    traits = ", ".join(f"other {letter * 24} 10D1000" for letter in "abcdefghijklmnopqrst")
    assert "T" + "t" * 23 in await player.run(f"/persona create Zed traits:{traits}")
    form = await player.run("/persona edit")
    assert "Zed → Zee" in await player.submit(form, {"name": "Zee"})


async def test_notes_are_for_the_player_and_the_gm(table, gm, player, other):
    file = "zed.yaml", b"name: Zed\nnotes: Spies for the Baron"
    await player.run("/persona import", file=file)
    for person in player, gm:
        sheet = await person.run("/persona show character:Zed")
        assert "Spies for the Baron" in (await person.click(sheet, "Page ▶")).private
        assert "Spies" not in (await person.click(sheet, "Post to the table")).public
    await table.refuses(other.run("/persona show character:Zed"), "not yours")
