"""Correct it. The walk also refuses, reopens and sends again every form that it reaches."""

SKILLS = "Skills and specialties"


async def sheet_of(person):
    return (await person.run("/character edit")).boxes


async def test_a_slip_is_corrected_without_typing_the_rest_again(table, player):
    form = await player.run("/character edit")
    typed = {"name": "Vesna", SKILLS: "Sceince 3\nBrawl 2"}
    refusal = await table.refuses(player.submit(form, typed), "Did you mean Science")
    assert "Brawl" not in refusal
    await table.restart()
    reopened = await player.click(refusal, "Correct it")
    assert reopened.boxes == form.boxes | typed
    again = await table.refuses(player.submit(reopened, {SKILLS: "Science 30\nBrawl 2"}), "30")
    await player.submit(await player.click(again, "Correct it"), {SKILLS: "Science 3\nBrawl 2"})
    saved = await sheet_of(player)
    assert (saved["name"], saved[SKILLS]) == ("Vesna", "Brawl 2\nScience 3")


async def test_a_stale_form_reopens_with_both_peoples_changes(table, gm, player):
    await player.run("/character set brawl 1")
    form = await player.run("/character edit")
    await gm.run("/character set wits 5, brawl 3 character:Vesna")
    skills = form.boxes[SKILLS] + "\nSurvival 2"
    refusal = await table.refuses(player.submit(form, {SKILLS: skills}), "out of date")
    await table.restart()
    await player.submit(await player.click(refusal, "Correct it"))
    saved = await sheet_of(player)
    assert "Wits 5" in saved["Attributes"]
    assert {"Brawl 3", "Survival 2"} <= set(saved[SKILLS].splitlines())


async def test_a_trait_that_both_changed_is_not_overwritten_unseen(table, gm, player):
    await player.run("/character set brawl 1")
    form = await player.run("/character edit")
    await gm.run("/character set brawl 3 character:Vesna")
    refusal = await player.submit(form, {SKILLS: form.boxes[SKILLS].replace("Brawl 1", "Brawl 2")})
    reopened = await player.click(refusal, "Correct it")
    assert {"Brawl 2", "Brawl 3"} <= set(reopened.boxes[SKILLS].splitlines())
    await table.refuses(player.submit(reopened), "Brawl")


async def test_a_stale_form_that_a_button_opened(table, gm, player):
    form = await player.click(await player.run("/character create Ada"), "Skills")
    await gm.run("/character set brawl 3 character:Ada")
    refusal = await table.refuses(player.submit(form, {"Mental": "Science 2"}), "out of date")
    await player.submit(await player.click(refusal, "Correct it"))
    assert (await sheet_of(player))[SKILLS] == "Brawl 3\nScience 2"


async def test_a_stale_form_never_reopens_on_another_character(table, gm, player):
    form = await player.run("/character edit")
    await player.run("/character set wits 5")
    refusal = await player.submit(form, {"Merits": "Hard-won Lore 3"})
    await player.run("/character import tobias.yaml")
    assert "Hard-won Lore 3" in (await player.click(refusal, "Correct it")).private


async def test_a_form_whose_matter_is_settled_hands_back_its_text(table, gm, player):
    job = await player.run("/dirtywork theft target:guard")
    form = await gm.click(job, "Adjust")
    await gm.click(job, "Approve")
    refusal = await gm.submit(form, {"opposition": "1234"})
    assert "1234" in await table.refuses(gm.click(refusal, "Correct it"), "out of date")


async def test_a_public_job_stays_public_when_its_form_is_corrected(table, gm, player):
    form = await gm.click(await player.run("/dirtywork theft target:guard"), "Adjust")
    for _ in range(2):
        refusal = await table.refuses(gm.submit(form, {"modifier": "lots"}), "whole number")
        form = await gm.click(refusal, "Correct it")
    assert "Roll" in (approved := await gm.submit(form, {"modifier": "2"})).buttons
    assert "Vesna" in approved.public


async def test_a_corrected_form_still_knows_what_its_card_was_about(table, gm):
    form = await gm.choose(await gm.run("/subject add Crate"), "Kind", "mane")
    refusal = await table.refuses(gm.submit(form, {"mania": "lots"}), "whole number")
    await gm.submit(await gm.click(refusal, "Correct it"), {"mania": "3"})
    assert "Crate" in await gm.run("/subject list")


async def test_a_form_that_was_open_during_a_restart_hands_back_its_text(table, player):
    form = await player.run("/character edit")
    await table.restart()
    typed = {"Merits": "Hard-won Lore 30"}
    assert "Hard-won Lore 30" in await table.refuses(player.submit(form, typed), "at most 10")


async def test_the_text_is_handed_back_where_files_are_barred(table, player):
    form = await player.run("/character edit")
    table.env.inject_error("POST", "/interactions/*/callback", status=403, code=400001)
    assert "Hard-won Lore 30" in (await player.submit(form, {"Merits": "Hard-won Lore 30"})).private


async def test_erasure_forgets_an_open_form(table, player):
    form = await player.run("/character edit")
    asked = await player.click(await player.run("/privacy"), "Erase my data")
    await player.click(asked, "Confirm")
    refusal = await player.submit(form, dict.fromkeys(form.boxes, "mine"))
    assert not refusal.buttons
    assert not refusal.messages[0].attachments
