"""Members of a group: their own wounds and conditions, and the turn that they share."""

import json

import pytest

from tests.dice import hits


@pytest.fixture
async def board(table, gm, player, dice):
    """Turn 1, in the order Vesna, four Thugs, Ogre."""
    await gm.run("/battle start")
    dice.load(10, 5, 1)
    await player.click(table.board, "Join")
    await gm.run("/battle add Thug initiative:0 count:4 attack:6 health:5 defense:0 armor:0")
    await gm.run("/battle add Ogre initiative:0 health:20 defense:0 armor:0")
    await gm.click(table.board, "Begin")
    return table.board


def thugs(table):
    """Each row's name, count, wounds and conditions."""
    [(body,)] = table.query("SELECT body FROM documents WHERE kind = 'battle'")
    return [
        (
            row["name"],
            row.get("count", 1),
            sum(row.get("damage", {}).values()),
            *(one["name"] for one in row.get("conditions", [])),
        )
        for row in json.loads(body)["rows"]
        if row.get("stats") and row["name"] != "Ogre"
    ]


async def test_a_condition_is_for_one_unless_all_are_named(table, gm, board):
    await gm.run("/condition add stunned target:Thug")
    assert thugs(table) == [("Thug", 1, 0, "stunned"), ("Thug 2", 3, 0)]
    await gm.run("/condition remove stunned target:thu")
    assert "Thug 2 ×3" in await gm.run("/condition add prone target:all Thug")
    assert thugs(table) == [("Thug", 1, 0, "prone"), ("Thug 2", 3, 0, "prone")]


async def test_each_of_three_takes_the_damage(table, gm, board):
    said = await gm.run("/damage 3 kind:lethal target:Thug x3")
    assert thugs(table) == [("Thug", 1, 3), ("Thug 2", 1, 3), ("Thug 3", 1, 3), ("Thug 4", 1, 0)]
    assert all(name in said.public for name in ("Thug 2", "Thug 3"))
    await gm.run("/heal 1 target:Thug 2")
    await gm.run("/damage 2 kind:lethal target:all Thug, Vesna")
    assert thugs(table) == [("Thug", 0, 0), ("Thug 2", 1, 4), ("Thug 3", 0, 0), ("Thug 4", 1, 2)]
    await table.refuses(gm.run("/damage 1 kind:lethal target:Thug x3"), "too many")
    await gm.confirm("/undo")
    assert [row[2] for row in thugs(table)] == [3, 2, 3, 0]


async def test_a_horde_shares_a_condition_but_is_too_many_to_wound(table, gm, board):
    await gm.run("/battle set Thug count:500")
    await gm.run("/condition add prone target:all Thug")
    assert thugs(table) == [("Thug", 500, 0, "prone")]
    await table.refuses(gm.run("/damage 1 kind:lethal target:all Thug"), "the limit is 50")


async def test_undoing_a_split_gives_no_condition_to_the_others(table, gm, board):
    wound = await gm.run("/damage 1 kind:lethal target:Thug")
    await gm.run("/condition add prone target:Thug")
    entry = wound.public.rpartition("#")[2]
    assert "prone" in await gm.run(f"/undo entry:{entry}")


async def test_the_next_attack_hits_the_one_who_is_held(table, player, board, dice):
    dice.load(*hits(1, of=1))
    assert "has hold of Thug." in await player.run("/battle attack Thug move:grapple pool:1")
    assert "holding Thug\n" in board
    dice.load(*hits(2, of=2))
    await player.run("/battle attack Thug pool:2")
    assert thugs(table) == [("Thug", 1, 2), ("Thug 2", 3, 0)]


async def test_after_a_burst_they_still_act_as_one(table, gm, player, board, dice):
    dice.load(*hits(3, of=4), *hits(0, of=4), *hits(1, of=4))
    said = await player.run("/battle attack Thug x3 pool:5 move:medium burst")
    assert "Thug, Thug 2 and Thug 3" in said
    assert [row[2] for row in thugs(table)] == [3, 0, 1, 0]
    await gm.run("/condition add stunned target:Thug 2")
    await player.click(board, "Next")
    assert "Turn 1: Thug is up" in board
    await table.refuses(gm.run("/battle attack Ogre count:4"), "3 standing and free to act")
    dice.load(*hits(1, of=5), *hits(1, of=6), *hits(1, of=6))
    said = await gm.run("/battle attack Ogre count:3")
    assert "3 of 3 HIT for 3" in said
    assert "Out of turn" not in said
    await gm.click(said, "End turn")
    assert "Turn 1: Ogre is up" in board
    assert thugs(table)[1] == ("Thug 2", 1, 0)


async def test_a_group_delays_and_changes_its_place_together(table, gm, player, board):
    await gm.run("/damage 1 kind:lethal target:Thug")
    await player.click(board, "Next")
    await gm.click(board, "Delay")
    await gm.click(board, "Step in")
    await gm.click(board, "Next")
    assert board.text.index("Ogre ·") < board.text.index("Thug ·") < board.text.index("Thug 2 ×3")
    await gm.run("/battle remove Thug")
    assert "Turn 1: Thug 2 is up" in board


async def test_the_fallen_share_one_row_from_the_next_turn(table, gm, board):
    await gm.run("/damage 5 kind:lethal target:Thug x2")
    for _ in range(3):
        await gm.click(board, "Next")
    await gm.run("/damage 1 kind:lethal target:Thug")
    assert thugs(table) == [("Thug", 0, 0), ("Thug 3", 1, 1), ("Thug 4", 1, 0)]
    assert "Thug ×2 · down" in board


@pytest.mark.parametrize(("count", "down"), [(4, ""), (3, ", 1 down"), (1, ", 3 down"), (6, "")])
async def test_a_recount_keeps_the_sum(gm, board, count, down):
    await gm.run("/damage 5 kind:lethal target:Thug x2")
    await gm.run(f"/battle set Thug count:{count}")
    assert f"Thug · {count} standing{down}\n" in await gm.confirm("/battle end")


async def test_the_knocked_out_are_out_of_the_fight(gm, board):
    await gm.run("/condition add knocked out target:all Thug")
    assert "End the battle" not in board
    await gm.run("/condition add knocked out target:Ogre")
    recap = await gm.click(await gm.click(board, "End the battle"), "Confirm")
    assert "Thug · 4 down" in recap
    assert "Ogre · down" in recap


async def test_name_health_and_side_keep_the_wounds(table, gm, board):
    await gm.run("/damage 3 kind:lethal target:Thug")
    await table.refuses(gm.run("/battle set Thug health:3"), "has 3 wounds")
    assert not (await gm.run("/battle set Thug health:9")).public
    await gm.run("/battle set Thug name:Boris side:allies")
    assert thugs(table) == [("Boris", 1, 3), ("Thug 2", 3, 0)]
    assert "🔹 Boris · hurt" in board
    assert "Health 6/9" in await gm.click(board, "Details")
    await table.refuses(gm.run("/battle set Vesna health:9"), "on their sheet")


async def test_the_knocked_out_neither_attack_nor_manoeuvre(table, gm, player, board):
    await gm.run("/condition add knocked out target:Vesna")
    for line in "/battle attack Ogre", "/battle do dodge", "/battle do aim":
        await table.refuses(player.run(line), "is knocked out")


async def test_a_second_attack_is_noted_and_a_wonder_spends_the_action(
    table, gm, player, board, dice
):
    dice.load(2, 2)
    assert "acted already" not in await player.run("/battle attack Ogre pool:1")
    assert "acted already" in await player.run("/battle attack Ogre pool:1")
    for _ in range(3):
        await gm.click(board, "Next")
    await gm.run("/wonder add Lamp axiom:prostasia rank:1 character:Vesna")
    dice.load(2)
    await player.run("/wonder use Lamp pool:1")
    await table.refuses(player.run("/battle do dodge"), "used this turn's action")


@pytest.mark.parametrize(
    ("typed", "left"), [("thugs", []), ("all Thug", []), ("Thug", [("Thug 2", 3, 0)])]
)
async def test_a_split_group_is_removed_whole_or_by_the_row(table, gm, board, typed, left):
    await gm.run("/damage 1 kind:lethal target:Thug")
    await table.refuses(gm.run("/battle remove Thug x2"), "/battle set with count")
    await gm.run(f"/battle remove {typed}")
    assert thugs(table) == left
