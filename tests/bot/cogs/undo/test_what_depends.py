"""An undo takes back only what depends on the action, and makes nothing from nothing."""

import json

import pytest

from tests.bot.cogs.undo.test_any_entry import entry_of, undo, undone
from tests.bot.table import components
from tests.dice import hits


def stored(server, kind):
    rows = server.query(f"SELECT body FROM documents WHERE kind = '{kind}' ORDER BY id")
    return [json.loads(body) for (body,) in rows]


def sheet(server, index=0):
    return stored(server, "character")[index]["sheet"]


def labels(said):
    return [control["label"] for control in components(said.messages[0])]


async def take_back(person, said):
    return await person.click(await undo(person, said), "Confirm")


async def test_an_award_goes_and_two_rolls_and_a_wound_stay(table, gm, player, dice):
    start = sheet(table)
    award = await gm.run("/xp award 30 character:Vesna")
    dice.load(*hits(1, of=4))
    await player.run("/roll 2")
    await player.run("/roll 2")
    await player.run("/damage 2 kind:lethal")
    await take_back(gm, award)
    assert undone(table) == [entry_of(award)]
    assert (sheet(table)["experience"], sheet(table)["damage"]["lethal"]) == (
        start["experience"],
        2,
    )
    for _ in range(3):
        await gm.confirm("/undo")
    assert sheet(table) == start


async def test_experience_that_has_been_spent_takes_the_purchase_with_it(table, gm, player):
    start = sheet(table)
    award = await gm.run("/xp award 30 character:Vesna")
    await player.confirm("/xp spend science +1")
    await take_back(gm, award)
    assert (len(undone(table)), sheet(table)) == (2, start)


@pytest.mark.parametrize("foe", ["Ogre", "Moriarty"])
async def test_a_mistyped_wound_goes_and_anothers_attack_stays(table, gm, player, dice, foe):
    def wounds():
        [battle] = stored(table, "battle")
        row = next(row for row in battle["rows"] if row["name"] == foe)
        return json.dumps([row, sheet(table, 1)])

    await gm.run("/character create Moriarty traits:stamina 4")
    await gm.run("/battle start")
    dice.load(9, 1, 1)
    await player.run("/battle join")
    await gm.run("/battle add Ogre initiative:0 health:20 defense:0")
    await gm.run("/battle join character:Moriarty")
    await gm.run("/battle next")
    mistake = await gm.run(f"/damage 3 kind:bashing target:{foe}")
    dice.load(*hits(2, of=4 if foe == "Ogre" else 3))
    await player.run(f"/battle attack {foe} pool:4 kind:bashing")
    assert '"bashing": 5' in wounds()
    await take_back(gm, mistake)
    assert undone(table) == [entry_of(mistake)]
    assert '"bashing": 2' in wounds()


async def test_points_that_would_overflow_take_the_later_gain(table, gm, player):
    spent = await player.run("/mania spend 3")
    await player.run("/mania gain 7")
    await take_back(gm, spent)
    assert (undone(table), sheet(table)["mania"]) == ([3, 4], 12)


@pytest.mark.parametrize(
    ("first", "second"),
    [("5 kind:aggravated", "2 kind:aggravated"), ("4 kind:lethal", "6 kind:lethal")],
)
async def test_a_death_or_an_overflow_depends_on_the_wounds_before(table, gm, first, second):
    start = sheet(table)
    mistake = await gm.run(f"/damage {first} character:Vesna")
    await gm.run(f"/damage {second} character:Vesna")
    await take_back(gm, mistake)
    assert sheet(table) == start


async def test_a_mule_takes_its_mania_with_it(table, gm, player):
    await player.run("/character create Mule traits:inspiration 1")
    await player.run("/mania transfer 1 to:Vesna character:Mule")
    assert sheet(table)["mania"] == 13
    await player.confirm("/character delete character:Mule")
    await player.confirm("/undo entry:3")
    assert undone(table) == [3, 4, 5]
    assert [one["sheet"]["mania"] for one in stored(table, "character")] == [12]


async def test_a_degeneration_roll_depends_on_its_transgression(table, gm, player, dice):
    start, begun = sheet(table), await player.run("/transgression level:5")
    dice.load(*hits(1, of=3))
    await player.click(begun, "Roll degeneration")
    await table.refuses(player.run("/undo entry:3"), "Play has built on")
    await gm.confirm("/undo entry:3")
    assert (undone(table), sheet(table)) == ([3, 4], start)


async def test_a_jobs_roll_depends_on_the_job(table, gm, player, dice):
    job = await gm.run("/dirtywork surveillance target:guard character:Vesna")
    dice.load(*hits(1, of=4))
    await player.click(job, "Roll")
    await gm.confirm("/undo entry:3")
    assert undone(table) == [3, 4]
    assert stored(table, "job") == stored(table, "dirty work ledger") == []


async def test_an_ended_battle_goes_with_its_start(table, gm):
    await gm.run("/battle start")
    await gm.confirm("/battle end")
    await gm.confirm("/undo entry:3")
    assert (undone(table), stored(table, "battle")) == ([3, 4], [])


async def test_a_roll_goes_with_the_character_who_made_it(table, gm, dice):
    made = await gm.run("/character create Moreau traits:wits 2")
    dice.load(*hits(0, of=2))
    await gm.run("/roll wits character:Moreau")
    await take_back(gm, made)
    assert undone(table) == [3, 4]


async def test_undo_all_since(table, gm, player, dice):
    start, spent = sheet(table), await player.run("/mania spend 1")
    assert labels(await undo(gm, spent)) == ["Confirm", "Cancel"]
    await player.run("/willpower spend 1")
    await gm.run("/subject add Crate kind:mane")
    asked = await gm.click(await undo(gm, spent), "Undo all since")
    assert not undone(table)
    assert "Undo this, and 2 later actions?" in asked
    await gm.click(asked, "Confirm")
    assert (undone(table), sheet(table), stored(table, "subject")) == ([3, 4, 5], start, [])


async def test_a_players_undo_all_since_neither_shows_nor_takes_a_secret(table, gm, player):
    spent = await player.run("/mania spend 1")
    await player.run("/willpower spend 1")
    before = await undo(player, spent)
    await gm.run("/character create Moriarty traits:wits 2")
    asked = await undo(player, spent)
    assert (asked.text, labels(asked)) == (before.text, labels(before))
    await player.click(await player.click(asked, "Undo all since"), "Confirm")
    assert undone(table) == [3, 4]


async def test_a_player_leaves_alone_what_another_has_used(table, gm, player, other):
    await other.run("/character import tobias.yaml")
    gift = await player.run("/mania transfer 1 to:Tobias")
    await other.run("/willpower spend 1")
    assert labels(await undo(player, gift)) == ["Confirm", "Cancel"]
    await other.run("/mania spend 1")
    await table.refuses(undo(player, gift), "Play has built on")


async def test_a_condition_does_not_come_back_after_its_scene(table, gm, player):
    await player.run("/condition add Dazed dice:-2 lasts:scene")
    removed = await player.run("/condition remove Dazed")
    await gm.run("/next scene")
    assert "New scene" in await undo(gm, removed)
