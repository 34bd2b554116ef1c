import json
import sqlite3
from contextlib import closing

import pytest

from tests.bot.table import components
from tests.dice import hits


@pytest.fixture
async def board(table, gm, player, dice):
    """Turn 1, in the order Vesna, who has a pistol, Thugs, Ogre."""
    await gm.run("/battle start")
    await player.run("/gear add light pistol")
    dice.load(10, 5, 1)
    await player.click(table.board, "Join")
    await gm.run("/battle add Thugs initiative:0 count:4 attack:4 weapon:knife")
    await gm.run("/battle add Ogre initiative:0 health:11 defense:1 armor:2/1")
    await gm.click(table.board, "Begin")
    return table.board


def menus(said):
    found = (one for message in said.messages for one in components(message))
    return {one["placeholder"]: one["options"] for one in found if "options" in one}


async def pick(person, said, menu, label):
    [option] = [one for one in menus(said)[menu] if one["label"].startswith(label)]
    return await person.choose(said, menu, option["value"])


def taps(table):
    return len(table.env.backend.interactions)


async def test_the_usual_weapon_is_one_command(player, board, dice):
    dice.load(*hits(2, of=5))
    said = await player.run("/battle attack Ogre")
    assert "Pool Dexterity 3, Firearms +2, light pistol +2, too weak −1 = 6 dice" in said.public
    assert "After their defenses 5 dice" in said.public
    assert "Ogre takes 2 lethal" in said.public


async def test_the_usual_weapon_is_two_taps_with_the_odds_between(table, player, board, dice):
    before = taps(table)
    preview = await pick(player, board, "Attack", "Ogre")
    assert "88% to hit\n2.0 damage on average" in preview.private
    assert list(menus(preview)) == [
        "Weapon",
        "Move, or where to hit",
        "Range and cover",
        "Willpower and Mania",
    ]
    dice.load(*hits(2, of=5))
    said = await player.click(preview, "Attack")
    assert "Ogre takes 2 lethal" in said.public
    assert taps(table) - before == 2


async def test_the_menus_on_the_way(table, player, board, dice):
    preview = await pick(player, board, "Attack", "Ogre")
    moves = [one["label"] for one in menus(preview)["Move, or where to hit"]]
    assert moves[:2] == ["Grapple", "At the torso"]
    assert menus(preview)["Range and cover"][2]["description"] == "4 dice · 76% to hit · 1.3 damage"
    await pick(player, preview, "Range and cover", "Medium range, to 40 yards")
    await pick(player, preview, "Move, or where to hit", "At the head")
    await pick(player, preview, "Move, or where to hit", "✓ At the head")
    await pick(player, preview, "Willpower and Mania", "Willpower")
    assert "medium range −2 = 7 dice" in preview
    message, attack = preview.control("Attack")
    dice.load(*hits(0, of=6))
    await table.at_once(*(player.actor.click(message, custom_id=attack) for _ in range(2)))
    assert table.query("SELECT count(*) FROM history WHERE tag = 'genius.battle.attack'") == [(1,)]
    await table.refuses(player.run("/battle attack Ogre pool:wp"), "one point a turn")


async def test_four_thugs_are_two_taps_and_one_card(table, gm, board, dice):
    await gm.click(board, "Next")
    before = taps(table)
    preview = await pick(gm, board, "Attack", "Dr. Vesna")
    assert "to drop them" in preview.private
    dice.load(*hits(1, of=2), *hits(0, of=3), *hits(2, of=4), *hits(1, of=5))
    said = await gm.click(preview, "Attack")
    assert taps(table) - before == 2
    assert said.public.count("Attack: 3 of 4 HIT for 4") == 1
    assert sum(not message.ephemeral for message in said.messages) == 1
    assert "takes 4 lethal" in said.public
    assert "First pool 2 dice, after Defense −3" in said.public
    assert "Knife" not in said.public


async def test_a_player_is_shown_nothing_that_turns_on_the_gms_figures(gm, player, board):
    async def shown(person, target):
        preview = await pick(person, board, "Attack", target)
        await pick(person, preview, "Weapon", "Unarmed")
        labels = [(o["label"], o["description"]) for m in menus(preview).values() for o in m]
        return preview.text.replace(target, ""), labels

    assert await shown(player, "Ogre") == await shown(player, "Thugs")
    assert "Defense −1, armor −2" in (await shown(gm, "Ogre"))[0]


async def test_a_burst_takes_more_targets_by_menu_or_by_comma(player, board, dice):
    await player.run("/gear set light weapon:3L firearms autofire")
    preview = await pick(player, board, "Attack", "Ogre")
    await pick(player, preview, "Move, or where to hit", "Medium burst")
    await player.click(preview, "Add a target")
    await pick(player, preview, "Target", "Thugs")
    dice.load(*hits(1, of=7), *hits(0, of=8))
    assert "1 of 2 HIT for 1" in await player.click(preview, "Attack")
    assert await player.suggestions("battle attack", "target", "Ogre, th") == ["Ogre, Thugs"]
    dice.load(*hits(0, of=8 + 9))
    assert "all 2 MISS" in await player.run("/battle attack Ogre, Thugs move:long burst")


async def test_any_of_a_hundred_rows_is_picked_without_typing(table, gm, player, board, dice):
    [(id_, body)] = table.query("SELECT id, body FROM documents WHERE kind = 'battle'")
    battle = json.loads(body)
    ogre = battle["rows"][-1]
    battle["rows"] += [ogre | {"id": n, "name": f"Foe {n}"} for n in range(4, 101)]
    with closing(sqlite3.connect(table.file)) as db, db:
        db.execute("UPDATE documents SET body = ? WHERE id = ?", (json.dumps(battle), id_))
    await gm.run("/battle show")
    everyone = await pick(player, board, "Attack", "Someone else")
    offered = {one["label"]: menu for menu, options in menus(everyone).items() for one in options}
    assert len(offered) == 99
    await pick(player, everyone, offered["Foe 99"], "Foe 99")
    dice.load(*hits(1, of=5))
    assert "Foe 99 takes 1 lethal" in await player.click(everyone, "Attack")


async def test_a_typed_pool_is_offered_again_in_two_taps(player, board, dice):
    dice.load(*hits(1, of=3), *hits(2, of=4))
    assert "takes 1 bashing" in await player.run("/battle attack Ogre pool:dex+brawl+4")
    preview = await pick(player, board, "Attack", "Ogre")
    assert "takes 2 bashing" in await player.click(preview, "Attack")


async def test_nothing_tells_the_table_that_a_concealed_weapon_is_a_wonder(
    table, player, board, dice
):
    other = table.join("Olive")
    ring = "{name: Poison Ring, axiom: katastrofi, rank: 1, concealed: yes, weapon: 9A}"
    sheet = f"name: Ada\ninspiration: 1\nmania: 5\nwonders: [{ring}]"
    await player.run("/character import", file=("a.yaml", sheet.encode()))
    dice.load(9, *hits(1, of=7))
    await player.run("/battle join character:Ada")
    said = await player.run("/battle attack Ogre weapon:Poison pool:mania 1 character:Ada")
    assert "Poison Ring" in said.private
    assert said.result.response.ephemeral
    _, history = await (await other.run("/history export json")).file()
    attack = history.decode().partition("genius.battle.attack")[2]
    assert "HIT for 1" in said.public
    assert "Ogre" in attack
    for sign in "Poison", "concealed weapon", "Core Modifier", "Mania", "Uses":
        assert sign not in said.public + attack


async def test_a_gun_that_a_grapple_rules_out_leaves_the_fists(gm, player, board, dice):
    dice.load(*hits(1, of=2))
    assert "HOLD" in await gm.run("/battle attack Vesna move:grapple pool:5 character:Ogre")
    preview = await pick(player, board, "Attack", "Ogre")
    assert "Attack: Unarmed, bashing" in preview
    assert "cannot shoot" in preview


async def test_a_copy_of_a_sheet_pays_for_its_armor_once(gm, board, dice):
    await gm.run("/character create Guard traits:dex 4, wits 4")
    await gm.run("/gear add flak jacket character:Guard")
    dice.load(2, 3)
    await gm.run("/battle join character:Guard count:2")
    assert (await gm.click(board, "Details")).text.count("Defense 3, armor 2/3") == 2
