import pytest

from tests.dice import hits
from tests.examples import VESNA_FILE

WATCH = "/dirtywork activity:surveillance target:guard"
FOR_VESNA = " character:Vesna"


@pytest.fixture
def work(table, gm, player, dice):
    """Play a job that the GM proposes, to its outcome."""

    async def play(*faces, line=WATCH):
        job = await gm.run(line + FOR_VESNA)
        dice.load(*faces)
        await player.click(job, "Roll")
        return job

    return play


@pytest.fixture
async def massacre(work):
    return await work(1, line="/dirtywork activity:kidnapping target:guard")


async def test_from_proposal_to_roll(table, gm, player, dice):
    job = await player.run("/dirtywork activity:theft target:trained opposition:4 goal:The ledger")
    assert "awaiting the GM" in job.public
    assert job.buttons == ["Approve", "Adjust", "Veto", "Cancel"]
    await player.choose(job, "Modifiers", "public", 2, 3)
    assert "trained target −1, outnumbering 2 to 1 +2, theft −2" in job
    assert "working in public −2, wonders +2 = 3 dice" in job
    await gm.click(job, "Approve")
    assert table.pinged() == [gm.id, player.id]
    assert "34% failure" in job
    assert "No Mania: 66% to succeed" in job
    assert "3 Mania: 88% to succeed" in job
    assert "4 Mania" not in job
    await player.choose(job, "Mania", 2)
    assert "12/16" in await player.run("/character show")
    dice.load(*hits(5, of=5))
    await player.click(job, "Roll")
    assert "EXCEPTIONAL SUCCESS" in job
    assert job.buttons == []
    assert "3 of 3 uses left" in await player.run("/beholden show")


async def test_a_player_who_changes_an_approved_job_needs_approval_again(table, gm, player):
    job = await player.run(WATCH)
    await gm.click(job, "Approve")
    await gm.choose(job, "Modifiers", "unclear")
    assert "Roll" in job.buttons
    await player.choose(job, "Modifiers", 5)
    assert "Roll" not in job.buttons


async def test_the_gm_adjusts_and_players_see_one_difficulty(table, gm, player):
    job = await player.run("/dirtywork activity:theft target:orphan")
    assert "no odds" in job
    form = await gm.click(job, "Approve")
    await table.refuses(gm.submit(form), "needs a rating")
    form = await gm.click(job, "Adjust")
    await table.refuses(gm.submit(form, {"rating": "99"}), "at most 10")
    form = await gm.click(job, "Adjust")
    await gm.submit(form, {"rating": "4", "modifier": "+1"})
    assert "Prowess 4, difficulty (orphan) −3, theft −2 = a chance die" in job
    assert "10% dramatic failure" in job
    assert "difficulty (orphan) −3" in await player.run("/history show entry:4")


async def test_the_gm_is_warned_privately_before_an_equal_is_kidnapped(table, gm, player):
    line = "/dirtywork activity:kidnapping target:genius rating:3"
    job = await player.run(line)
    held = await gm.click(job, "Approve")
    assert "advises refusing" in held.private
    assert "advises" not in job
    await gm.click(job, "Approve")
    assert "Roll" in job.buttons
    own = await gm.run(line + FOR_VESNA)
    assert "advises refusing" in own.private
    assert "approved" in own.public


@pytest.mark.parametrize(("button", "stage"), [("Veto", "vetoed"), ("Cancel", "cancelled")])
async def test_a_dropped_job_costs_nothing(table, gm, player, button, stage):
    job = await player.run(WATCH + " mania:3")
    await gm.click(job, button)
    assert stage in job
    sheet = await player.run("/character show")
    assert "12/16" in sheet
    assert "3 of 3 uses left" in sheet


async def test_approval_can_be_switched_off(table, gm, player):
    await gm.run("/campaign rules dirty_work_approval value:off")
    assert "Roll" in (await player.run(WATCH)).buttons


async def test_a_safe_job_is_done_when_approved(table, gm, player):
    job = await player.run(WATCH + " safe:yes")
    await gm.click(job, "Approve")
    assert "SUCCESS" in job
    assert "Uses (of 3) 0 → 1" in job


async def test_calling_a_job_safe_does_not_get_round_the_warning(table, gm, player):
    await gm.run("/campaign rules dirty_work_approval value:off")
    job = await player.run("/dirtywork assassination target:genius safe:yes")
    assert "advises refusing" in await gm.submit(await gm.click(job, "Approve"), {"rating": "3"})


async def test_a_groups_old_name_keeps_its_uses(table, player, work):
    await work(*hits(1, of=4))
    await player.run("/beholden set name:Decoy")
    await player.confirm("/beholden remove")
    await player.run("/beholden add The Night Shift number:3 prowess:4")
    assert "2 of 3 uses left" in await player.run("/beholden show")


async def test_a_double_click_rolls_once(table, gm, player, dice):
    job = await gm.run(WATCH + " mania:1" + FOR_VESNA)
    message, roll = job.control("Roll")
    dice.load(*hits(1, of=5))
    clicks = await table.at_once(*(player.actor.click(message, custom_id=roll) for _ in range(2)))
    assert sorted("out of date" in click for click in clicks) == [False, True]
    assert "11/16" in await player.run("/character show")


async def test_the_pool_and_the_uses_are_worked_out_again_at_the_roll(
    table, gm, player, dice, work
):
    early, late = await gm.run(WATCH + FOR_VESNA), await gm.run(WATCH + FOR_VESNA)
    await work(*hits(0, of=4))
    dice.load(*hits(1, of=3))
    assert "earlier failures −1 = 3 dice" in await player.click(early, "Roll")
    await work(*hits(1, of=3))
    await table.refuses(player.click(late, "Roll"), "no uses left")
    await gm.run("/next chapter")
    dice.load(*hits(1, of=4))
    assert "SUCCESS" in await player.click(late, "Roll")


async def test_a_massacres_choice_waits_through_restarts_and_chapters(table, gm, player, massacre):
    assert massacre.buttons == ["Lose Number", "Lose Prowess"]
    await table.refuses(player.run(WATCH), "until the next chapter")
    await gm.run("/next chapter")
    await table.restart()
    await table.refuses(player.run(WATCH), "must first lose a dot")
    question = await player.click(await player.run("/beholden show"), "Lose Prowess")
    assert "Prowess 4 → 3" in (await player.click(question, "Confirm")).public
    await table.refuses(player.click(massacre, "Lose Number"), "has been made")
    assert "Prowess 3" in await player.run(WATCH)


async def test_the_gm_can_change_the_heads_lost(table, gm, player, massacre):
    assert "Change heads" not in (await player.click(massacre, "Lose Number")).buttons
    question = await gm.click(massacre, "Lose Number")
    assert "Heads 8 → 5" in question
    await gm.submit(await gm.click(question, "Change heads"), {"heads": "1"})
    assert "Number 3 → 2\nHeads 8 → 7" in (await gm.click(question, "Confirm")).public


async def test_no_edit_resets_the_chapter(table, player, work):
    await work(*hits(0, of=4))
    await player.run("/beholden set name:Day Shift")
    assert "Day Shift · 8 heads · 2 of 3 uses left" in await player.run("/beholden show")
    await player.click(await player.run("/character import", file=("v", VESNA_FILE)), "Confirm")
    assert "The Night Shift · 8 heads · 2 of 3 uses left" in await player.run("/beholden show")
    added = await player.run("/beholden add Interns number:1 prowess:2")
    assert "Beholden: Interns added (Number 1, Prowess 2)" in added.public
    await table.refuses(player.run(WATCH), "The Night Shift or Interns")
    assert await player.suggestions("dirtywork", "group", "int") == ["Interns"]
    assert "earlier failures −1" in await player.run(WATCH + " group:interns")
    await table.refuses(player.run("/beholden add INTERNS number:1 prowess:1"), "both be called")
    removed = await player.confirm("/beholden remove Interns")
    assert "Beholden: Interns removed (Number 1, Prowess 2)" in removed
    assert "Interns" not in await player.run("/beholden show")


async def test_the_gm_overrules_a_massacre(table, gm, player, massacre):
    line = "/beholden overrule uses:0 penalty:0 locked_out:no forgive:yes"
    assert "locked out → allowed" in await gm.run(line + FOR_VESNA)
    assert "= 4 dice" in await player.run(WATCH)


async def test_an_execution_says_what_it_will_cost(table, player, work):
    await table.refuses(player.run("/beholden execute"), "no failure this chapter")
    await work(*hits(0, of=4))
    await work(*hits(0, of=3))
    question = (await player.run("/beholden execute")).private
    assert "no uses this chapter" in question
    assert "Obligation 4 transgression" in question
    await player.run("/beholden set number:1")
    assert "leaves no group" in await player.run("/beholden execute")
    await player.run("/beholden set number:5")
    await player.confirm("/beholden execute")
    await table.refuses(player.run("/beholden execute"), "already made an example")


async def test_the_gms_own_dirty_work_stays_behind_the_screen(table, gm, player, dice):
    await gm.run("/character create Villain traits:genius, wits 2")
    await gm.run("/beholden add Thugs number:2 prowess:1")
    job = await gm.run(WATCH)
    steps = [job, await gm.choose(job, "Mania", 1)]
    dice.load(*hits(0, of=2))
    steps += [await gm.click(job, "Roll"), await gm.confirm("/beholden execute")]
    assert [step.public for step in steps] == [""] * 4
    assert "Villain" not in await player.run("/history show")


async def start_again(player, road):
    """Try to be rid of the chapter's costs, by replacing the group or the whole character."""
    if road == "group":
        await player.confirm("/beholden remove")
        await player.run("/beholden add Day Shift number:3 prowess:4")
    elif road == "file":
        renamed = "v", VESNA_FILE.replace(b"Night", b"Day")
        await player.click(await player.run("/character import", file=renamed), "Confirm")
    else:
        await player.confirm("/character delete")
        await player.run("/character import vesna.yaml")


@pytest.mark.parametrize("road", ["group", "file", "character"])
async def test_spent_uses_stay_until_the_gm_lifts_them(table, gm, player, road):
    await gm.run("/beholden overrule uses:3" + FOR_VESNA)
    await start_again(player, road)
    await table.refuses(player.run(WATCH), "no uses left")
    await gm.run("/beholden overrule uses:0" + FOR_VESNA)
    assert "awaiting the GM" in await player.run(WATCH)


@pytest.mark.parametrize("road", ["group", "file", "character"])
async def test_a_dot_stays_owed(table, gm, player, massacre, road):
    await start_again(player, road)
    await table.refuses(player.run(WATCH), "until the next chapter")
    await gm.run("/next chapter")
    await table.refuses(player.run(WATCH), "must first lose a dot")


async def test_a_group_that_owes_a_dot_does_not_fight(table, gm, player, massacre):
    await gm.run("/battle start")
    for line in "/battle bring", "/battle bring count:1 main:yes":
        await table.refuses(player.run(line), "must first lose a dot")


async def test_a_new_number_moves_the_heads_into_its_band(table, player):
    for change, heads in [
        ("number:1 heads:1", "1 head "),
        ("number:2", "2 heads"),
        ("number:4 heads:3", "3 heads"),
        ("number:5", "30 heads"),
        ("number:2", "5 heads"),
    ]:
        await player.run(f"/beholden set {change}")
        assert f"· {heads}" in await player.run("/beholden show")


async def test_whoever_is_no_longer_a_gm_cannot_undo_what_they_did_as_one(table, gm, other):
    await gm.run("/campaign gm Olly")
    await other.run("/beholden overrule uses:3" + FOR_VESNA)
    asked = await other.run("/undo")
    await gm.run("/campaign gm Olly remove:yes")
    await table.refuses(other.run("/undo"), "Only a GM")
    await table.refuses(other.click(asked, "Confirm"), "Only a GM")
