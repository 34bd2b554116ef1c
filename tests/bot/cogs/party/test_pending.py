import pytest

from tests.bot.cogs.party.test_party import THEFT, TOBIAS, VESNA, take_up

OUT_OF_DATE = "This card is out of date"


def edits(lab):
    """How many messages Igor has edited other than by answering an interaction."""
    requests = lab.env.http_requests
    return sum(one.method == "PATCH" and "/channels/" in one.path for one in requests)


async def test_a_call_answered_from_the_party_list_is_current_on_every_card(
    lab, gm, player, other, dice
):
    first = await gm.run("/call 1")
    copy = await take_up(player, await player.run("/party"), "Call for 1")
    await lab.restart()
    dice.load(8)
    await player.click(copy, "Roll")
    assert f"Waiting for {VESNA}\n" in first
    dice.load(2)
    await other.click(first, "Roll")
    assert first.text.count("SUCCESS") == copy.text.count("SUCCESS") == 1
    assert "Waiting for" not in first.text + copy.text
    assert not first.buttons + copy.buttons
    assert not lab.query("SELECT * FROM live_cards")


async def test_a_roll_made_out_of_sight_is_not_shown_on_the_first_card(lab, gm, player, dice):
    first = await gm.run("/call 1")
    aside = lab.thread(lab.channel, gm, player)
    copy = await take_up(player, await player.run("/party", at=aside), "Call for 1")
    dice.load(8)
    await player.click(copy, "Roll")
    assert "SUCCESS" in copy
    assert "SUCCESS" not in first
    assert f"Rolled in secret {TOBIAS}" in first


async def test_a_copy_of_what_has_ended_says_where_to_look(lab, gm, other):
    first = await other.run(THEFT)
    copy = await take_up(gm, await gm.run("/party"), "Theft to approve")
    await gm.click(copy, "Approve")
    assert "Roll" in first.buttons
    await other.click(first, "Cancel")
    assert OUT_OF_DATE in copy
    assert not copy.buttons
    assert OUT_OF_DATE not in first


async def test_what_goes_on_in_secret_leaves_nothing_on_its_first_card(lab, gm, other, dice):
    dice.load(8)
    first = await other.run("/extended start 1 target:5", at=lab.thread(lab.channel, gm, other))
    copy = await take_up(other, await other.run("/party"), "Extended action with 1 of 5 successes")
    dice.load(8)
    await other.click(copy, "Roll")
    assert "1 + 1 = 2" in copy.private
    assert OUT_OF_DATE in first
    assert "1 + 1" not in first


async def test_a_lone_card_costs_no_further_edit(lab, gm, other):
    job = await other.run(THEFT)
    await gm.click(job, "Approve")
    await other.click(job, "Cancel")
    assert edits(lab) == 0
    await other.run(THEFT)
    await gm.click(await take_up(gm, await gm.run("/party"), "Theft to approve"), "Veto")
    assert edits(lab) == 1


async def test_a_deleted_copy_stops_nothing(lab, gm, other):
    [first] = (await other.run(THEFT)).messages
    copy = await take_up(gm, await gm.run("/party"), "Theft to approve")
    lab.env.backend.delete_message(lab.channel.id, first.id)
    assert not (await gm.click(copy, "Approve")).private
    assert "Roll" in copy.buttons


async def test_it_knows_since_when_it_has_waited(lab, gm, other):
    job = await other.run(THEFT)
    await lab.env.advance_time(600)
    await gm.click(job, "Approve")
    [(proposed,), (approved,)] = lab.query(
        "SELECT at FROM history WHERE tag = 'genius.job.briefing' ORDER BY at"
    )
    since = lab.query("SELECT json_extract(body, '$.since') FROM documents WHERE kind = 'job'")
    assert since == [(proposed,)] != [(approved,)]


async def test_a_project_that_cannot_be_rolled_stops_nothing(lab, gm, player, other):
    await gm.run("/wonder build Ring axiom:exelixi rank:1 days:1 character:Tobias")
    for number in range(5):
        await gm.run(f"/condition add Muse {number} dice:20 character:Tobias")
    await gm.run("/next day")
    assert "Ring" not in await other.run("/party")
    stuck = await take_up(player, await player.run("/party"), "Roll to build Ring")
    assert "100" in stuck.private
    assert "Still waiting: 1 thing" in await gm.run("/next chapter")


async def test_undoing_the_day_that_finished_a_project_leaves_no_card(lab, gm, player):
    await gm.run("/wonder build Ring axiom:exelixi rank:1 days:5 character:Tobias")
    assert "The work is done" in await gm.run("/next day count:5")
    undone = await gm.confirm("/undo")
    assert "ready to roll" not in undone.text.lower()
    assert not undone.buttons
    assert "Nothing." in await player.run("/party")


@pytest.mark.parametrize("variable", ["mania cost 1", "limited uses"])
@pytest.mark.parametrize("secret", ["", "secret:blind"])
async def test_a_call_spends_nothing_of_theirs(lab, gm, player, variable, secret):
    await player.run(f"/wonder add Zapper axiom:katastrofi rank:1 weapon:2L variables:{variable}")
    await lab.refuses(gm.run(f"/call zapper who:Tobias {secret}"), "a call spends nothing")
