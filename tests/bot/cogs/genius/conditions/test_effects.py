"""Conditions that change traits, or do something each turn or day."""

import json

import pytest

from tests.dice import hits


def stored(table, name="Vesna"):
    bodies = table.query("SELECT body FROM documents WHERE kind = 'character'")
    return next(one for (body,) in bodies if name in (one := json.loads(body))["name"])


def wounds(table, name="Vesna"):
    return {kind: n for kind, n in stored(table, name)["sheet"].get("damage", {}).items() if n}


def rows(table):
    [(body,)] = table.query("SELECT body FROM documents WHERE kind = 'battle'")
    return json.loads(body)["rows"]


async def test_changed_traits_reach_all_that_is_derived_but_not_the_sheets_own_dots(
    table, player, dice
):
    before, (_, exported) = (
        stored(table)["sheet"],
        await (await player.run("/character export")).file(),
    )
    does = "strength +2, dex +1, wits +1, size +1, resolve +2, speed +10, initiative +2, armor 3"
    await player.run(f"/condition add Serum does:{does}")
    sheet = await player.run("/character show")
    assert "Defense 4 · Initiative +8 · Speed 22 · Size 6 · Armor 3" in sheet
    assert sheet.text.count("⬜") == 8
    assert stored(table)["sheet"] == before
    assert (await (await player.run("/character export")).file())[1] == exported
    dice.load(*hits(0, of=3))
    assert "Serum +2" in await player.run("/roll strength")


async def test_no_attribute_goes_under_one(table, player, dice):
    await player.run("/character set strength 2")
    await player.run("/condition add Weak does:strength -9")
    await player.run("/condition add Weaker does:strength -1")
    dice.load(2)
    said = await player.run("/roll strength")
    assert "Weak −1" in said
    assert "Weaker" not in said


async def test_wounds_that_no_longer_fit_are_dealt_again_and_undo_puts_them_back(
    table, gm, player, dice
):
    await player.run("/condition add Huge does:size +4 lasts:scene")
    await player.run("/damage 9 kind:bashing")
    _, exported = await (await player.run("/character export")).file()
    table.files["again.yaml"] = exported
    assert "do not fit" not in await gm.run("/character import again.yaml")
    assert "dealt again" in (await gm.run("/next scene")).public
    assert wounds(table) == {"bashing": 5, "lethal": 2}
    await gm.confirm("/undo")
    assert wounds(table) == {"bashing": 9}


async def test_someone_who_dies_shrunk_stays_dead(table, gm):
    await gm.run("/condition add Tiny does:size -3 lasts:scene character:Vesna")
    await gm.run("/damage 4 kind:aggravated character:Vesna")
    await gm.run("/next scene")
    assert wounds(table) == {"aggravated": 7}


async def test_damage_recurs_as_the_bearers_turn_begins_and_only_once_if_they_delay(
    table, gm, player, board
):
    await gm.run("/condition add Bleeding does:damage 1 lethal a turn lasts:2 turns target:Vesna")
    seen = []
    for button in "Next", "Delay", "Next", "Next", "Next", "Next", "Next", "Next", "Next":
        await gm.click(board, button)
        seen.append(wounds(table).get("lethal", 0))
    assert seen == [1, 1, 1, 1, 1, 2, 2, 2, 2]
    assert not stored(table).get("conditions")


async def test_a_foe_burns_down_by_itself(table, gm, board):
    await gm.run("/condition add Burning does:damage 20 lethal a turn target:Ogre")
    for _ in range(3):
        await gm.click(board, "Next")
    assert [row["fallen"] for row in rows(table) if row["name"] == "Ogre"] == [1]


async def test_initiative_follows_a_condition_and_goes_back_when_it_ends(table, gm, board):
    before = [(row["name"], row["score"]) for row in rows(table)]
    last, score = before[-1]
    await gm.run(f"/condition add Haste does:initiative +20 target:all {last}")
    assert (rows(table)[0]["name"], rows(table)[0]["score"]) == (last, score + 20)
    await gm.run(f"/condition remove Haste target:all {last}")
    assert [(row["name"], row["score"]) for row in rows(table)] == before


async def test_outside_a_battle_each_turn_waits_in_the_party(table, gm, player, other):
    await gm.run("/condition add Burning does:damage 2 lethal a turn character:Vesna")
    party = await gm.run("/party")
    assert "another turn of Burning" in party
    card = await gm.click(party, next(label for label in party.buttons if "Burning" in label))
    burnt = await gm.click(card, "Another turn")
    await table.refuses(other.click(burnt, "Another turn"), "not yours")
    assert wounds(table) == {"lethal": 2}
    await gm.click(card, "Another turn")
    assert wounds(table) == {"lethal": 2}
    await player.click(burnt, "End it")
    assert "Burning" not in await gm.run("/party")


async def test_daily_damage_counts_each_day_and_stops_at_dying(table, gm):
    await gm.run("/condition add Plague does:damage 2 lethal a day character:Vesna")
    await gm.run("/next day 2")
    assert wounds(table) == {"lethal": 4}
    await gm.run("/next day 30")
    assert wounds(table) == {"lethal": 6, "aggravated": 1}


@pytest.mark.parametrize(
    ("does", "cause"),
    [
        ("strenght +2", "strength +2"),
        ("heal 2", "happens at once"),
        ("strength +successes", "Only a wonder"),
        ("armor 3, strength +99", "In 'strength +99'"),
        ("dodging", "/battle do"),
    ],
)
async def test_a_bad_effect_is_refused(table, player, does, cause):
    await table.refuses(player.run(f"/condition add Odd does:{does}"), cause)
