"""Explosives and ammunition."""

import pytest

from tests.dice import hits

THROW = 7
"""Dexterity 3, Athletics 2 and a grenade's 2."""
SHOT = hits(0, 5)
"""Dexterity 3, Firearms 2 and 2L, less armor 2."""


@pytest.fixture
async def alley(lab, gm, player, other, dice):
    """Tobias is up, with two grenades. Vesna has a vest, and the thugs armor 2."""
    await player.run("/character set dexterity 3, athletics 2, firearms 2, strength 3")
    await player.run("/gear add Shrapnel grenade count:2")
    await other.run("/gear add Kevlar vest")
    await gm.run("/battle start")
    dice.load(10, 1, 1)
    await gm.run("/battle join character:Tobias, Vesna")
    await gm.run("/battle add Thug initiative:0 health:7 armor:2 attack:4 count:4")
    await gm.run("/battle next")
    return lab


def character(server, name):
    return next(one for one in server.documents("character") if name in one["name"])


def stock(server):
    return {one["name"]: one["count"] for one in character(server, "Tobias")["sheet"]["gear"]}


def rows(server, name="Thug"):
    return [row for row in server.documents("battle")[0]["rows"] if name in row["name"]]


def load_a_hit(dice):
    dice.load(*hits(1, THROW), *hits(0, 4), *hits(1, 4), *hits(4, 4), *hits(2, 4))


def assert_three_thugs_and_vesna_are_hurt(server, said):
    assert [row["damage"]["lethal"] for row in rows(server)] == [2, 3, 6, 0]
    assert character(server, "Vesna")["sheet"]["damage"]["lethal"] == 4 + 2 - 1
    assert stock(server)["Shrapnel grenade"] == 1
    assert len([one for one in said.messages if not one.ephemeral]) == 1
    assert "− 1 armor" in said.public
    assert "− 2 armor" not in said


async def test_a_grenade_is_one_command_one_card_and_one_undo(alley, gm, player, dice):
    before = alley.documents("battle"), alley.documents("character")
    load_a_hit(dice)
    with alley.taking(1):
        said = await player.run("/battle attack Thug x3, Vesna weapon:grenade")
    assert_three_thugs_and_vesna_are_hurt(alley, said)
    assert len(said.messages) == 1
    await gm.confirm("/undo")
    assert (alley.documents("battle"), alley.documents("character")) == before


async def test_a_grenade_is_three_taps_from_the_board(alley, player, dice):
    [thug], [vesna] = rows(alley), rows(alley, "Vesna")
    grenade = character(alley, "Tobias")["sheet"]["gear"][-1]["id"]
    caught = [*(f"{thug['id']}.{member}" for member in range(3)), f"{vesna['id']}.0"]
    load_a_hit(dice)
    with alley.taking(3):
        card = await player.choose(alley.board, "Attack", f"blast {grenade}")
        card = await player.choose(card, "Who is caught", *caught)
        assert "Thug ×3, each: 4.9 damage on average, before any armor" in card
        said = await player.click(card, "Attack")
    assert_three_thugs_and_vesna_are_hurt(alley, said)


async def test_after_a_miss_the_gm_names_who_is_caught(alley, gm, player, dice):
    await player.run("/gear set grenade count:1")
    dice.load(*hits(0, THROW))
    said = await player.run("/battle attack Thug weapon:grenade")
    assert "Shrapnel grenade" not in stock(alley)
    await alley.restart()
    dice.load(*hits(1, 4), *hits(0, 4), *hits(0, 4), *hits(3, 4))
    form = await gm.click(said, "Name victims")
    said = await gm.submit(form, {"victims": "Tobias\nThug x2, a passer-by"})
    assert character(alley, "Tobias")["sheet"]["damage"]["lethal"] == 5
    assert [row["damage"]["lethal"] for row in rows(alley)] == [2, 2, 0]
    assert "Explosion: 7 lethal" in said.public
    form = await gm.click(said, "Name victims")
    await alley.refuses(gm.submit(form, {"victims": "Tobias"}), "already hit")


async def test_a_foes_blast_floors_a_player_and_hides_the_hidden(alley, gm, other, dice):
    dice.load(3, 2)
    await gm.run("/battle add Sapper initiative:0 attack:3 weapon:concussion grenade")
    await gm.run("/battle add Sniper initiative:0 hidden:yes")
    dice.load(*hits(1, 5), *hits(0, 4), *hits(0, 4))
    said = await gm.run("/battle attack Vesna, Sniper character:Sapper")
    vesna = character(alley, "Vesna")
    assert (vesna["sheet"]["damage"]["bashing"], vesna["conditions"][0]["name"]) == (3, "prone")
    assert rows(alley, "Sniper")[0]["damage"]["bashing"] == 4
    assert "1 caught" in said.public
    for secret in "Sniper", "Concussion":
        assert secret in said.private
        assert secret not in said.public + (await other.run("/history show")).text


async def test_an_incendiary_is_fire_and_can_catch_its_thrower(alley, player, dice):
    await player.run("/gear add Incendiary")
    await player.run("/character set vulnerability fire")
    await alley.refuses(player.run("/battle attack Thug weapon:Incendiary at:head"), "Leave out")
    dice.load(*hits(1, 4), *hits(1, 2))
    await player.run("/battle attack Tobias weapon:Incendiary")
    assert character(alley, "Tobias")["sheet"]["damage"]["aggravated"] == 3


async def test_a_wonders_blast_does_not_use_it_up(alley, player, dice):
    await player.run("/wonder add Thunder Egg axiom:katastrofi rank:1 weapon:3L blast 2")
    dice.load(*hits(1, 5), *hits(1, 3), *hits(0, 3))
    await player.run("/wonder use Thunder Egg target:Thug x2")
    assert [row["damage"]["lethal"] for row in rows(alley)] == [2, 1, 0]
    assert "Thunder Egg" in await player.run("/wonder list")


async def test_a_gun_empties_and_is_reloaded(alley, gm, player, dice):
    await player.run("/gear add Derringer weapon:2L clip 1+1")
    await alley.refuses(player.run("/battle do reload"), "house rule")
    await gm.run("/campaign rules ammunition value:on")
    await alley.refuses(player.run("/battle do reload"), "no gun that needs")
    for left in 1, 0:
        dice.load(*SHOT)
        said = await player.run("/battle attack Thug weapon:Derringer")
        assert f"{left} of 2 rounds" in await player.run("/gear list")
        assert ("Reload" in said.buttons) == (not left)
    await alley.refuses(player.click(said, "Reload"), "action")
    for _ in range(3):
        await gm.run("/battle next")
    assert "Reload" in alley.board.buttons
    assert "Reload" in (await player.choose(alley.board, "Attack", rows(alley)[0]["id"])).buttons
    refusal = await alley.refuses(player.run("/battle attack Thug"), "Derringer is empty")
    await player.click(refusal, "Reload")
    assert character(alley, "Tobias")["fired"] == {}
    assert rows(alley, "Tobias")[0]["action"] == "reload"


async def test_a_burst_needs_all_its_rounds_and_a_new_scene_fills_the_gun(alley, gm, player, dice):
    await player.run("/gear add Small SMG")
    await gm.run("/campaign rules ammunition value:on")
    for burst, bonus, left in ("long", 3, 11), ("short", 1, 8):
        dice.load(*hits(0, 5 + bonus))
        await player.run(f"/battle attack Thug weapon:SMG move:{burst} burst")
        assert f"{left} of 31 rounds" in await player.run("/gear list")
    await alley.refuses(player.run("/battle attack Thug move:medium burst"), "8 of the 10 rounds")
    await gm.run("/next scene")
    assert character(alley, "Tobias")["fired"] == {}


async def test_a_lone_foe_is_counted_and_a_group_is_not(alley, gm, dice):
    await gm.run("/campaign rules ammunition value:on")
    dice.load(2, 3)
    await gm.run("/battle add Archer initiative:0 attack:1 weapon:1L clip 1")
    await gm.run("/battle add Guard initiative:0 attack:1 weapon:1L clip 1 count:2")
    for name in "Guard", "Guard", "Archer":
        dice.load(*hits(0, 2))
        said = await gm.run(f"/battle attack Tobias character:{name}")
        assert "Rounds" not in said.public
    await alley.refuses(gm.run("/battle attack Tobias character:Archer"), "is empty")


async def test_nothing_is_counted_while_the_rule_is_off(alley, player, dice):
    await player.run("/gear add Derringer weapon:2L clip 1")
    dice.load(*SHOT, *SHOT)
    for _ in range(2):
        await player.run("/battle attack Thug weapon:Derringer")
    assert character(alley, "Tobias")["fired"] == {}
