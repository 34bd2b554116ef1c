import json

import pytest

from tests.dice import hits

FIELD = "/wonder add Field axiom:prostasia rank:1 armor:3 variables:mania cost 1"


def sheet(server, name="Vesna"):
    bodies = (json.loads(body) for [body] in server.query("SELECT body FROM documents"))
    return next(body["sheet"] for body in bodies if name in body.get("name", ""))


def wonder(server, name):
    return next(one for one in sheet(server)["wonders"] if one["name"] == name)


async def test_a_wonder_stays_on_until_its_own_scene_ends(lab, gm, other):
    thread = lab.thread(lab.channel)
    await other.run(FIELD)
    await gm.run("/next scene here:true", at=thread)
    await other.run("/wonder use Field", at=thread)
    await gm.run("/next scene")
    assert wonder(lab, "Field")["is_on"]
    await gm.run("/next scene", at=thread)
    assert not wonder(lab, "Field")["is_on"]
    await gm.confirm("/undo")
    assert wonder(lab, "Field")["is_on"]


def ray(design):
    return f"/wonder add Ray axiom:katastrofi rank:1 size:2 weapon:2L firearms variables:{design}"


@pytest.fixture
async def fight(lab, gm, other, dice):
    await gm.run("/battle start")
    dice.load(9, 1)
    await other.run("/battle join")
    await gm.run("/battle add Ogre initiative:0 health:20 defense:0")
    await gm.run("/battle next")
    return lab


async def next_turn(gm):
    await gm.run("/battle next")
    await gm.run("/battle next")


@pytest.mark.parametrize(
    ("variables", "left"),
    [
        ("mania cost 2", 10),
        ("mania cost 2 a use", 8),
        ("mania cost 2 (per use)", 8),
        ("mania cost 2, limited uses", 12),
        ("mania cost 2 a use, limited uses", 8),
        ("mania cost -2", 12),
    ],
)
async def test_what_two_uses_cost(lab, other, variables, left):
    await other.run(ray(variables))
    for _ in range(2):
        assert "Ray: in use" in await other.run("/wonder use Ray")
    assert sheet(lab)["mania"] == left


async def test_armor_protects_only_while_it_is_on(lab, gm, other):
    await other.run(FIELD)
    assert "· Armor 3" not in await other.run("/character show")
    assert "off → on for the scene" in await other.run("/wonder use Field")
    shown = await other.run("/character show")
    assert "· Armor 3" in shown
    assert "Switched on\nField" in shown
    await lab.restart()
    assert "switches Field off" in (await other.click(shown, "Switch off")).public
    assert "· Armor 3" not in shown
    assert "Switch off" not in shown.buttons

    await other.run("/wonder use Field")
    assert sheet(lab)["mania"] == 10
    card = await other.run("/wonder list wonder:Field")
    assert "Costs 1 Mania for the scene\nIt is on, worn" in card
    assert "Field no longer protects anyone" in (await gm.run("/next scene")).public
    await lab.refuses(other.click(card, "Switch off"), "off already")


async def test_no_edit_keeps_a_dearer_wonder_on(lab, other):
    await other.run(FIELD)
    await other.run("/wonder use Field")
    await other.run("/wonder set Field variables:mania cost 3")
    assert not wonder(lab, "Field")["is_on"]


async def test_uses_are_paid_for_when_they_are_loaded(lab, other):
    await other.run(ray("mania cost 2, limited uses"))
    await other.run("/character set mania 5")
    for _ in range(3):
        await other.run("/wonder use Ray")
    empty = await lab.refuses(other.run("/wonder use Ray"), "no uses left")
    loaded = await other.click(empty, "Reload")
    assert (sheet(lab)["mania"], wonder(lab, "Ray")["usage"]["spent"]) == (1, 1)
    assert "takes 2 minutes" in loaded.public
    await lab.refuses(other.click(empty, "Reload"), "each use costs 2 to load")


async def test_nothing_is_loaded_in_a_battle(fight, other):
    await other.run(ray("limited uses one"))
    used = await other.run("/wonder use Ray")
    await fight.refuses(other.click(used, "Reload"), "until the battle ends")


async def test_a_charge_up_is_counted_in_turns(fight, gm, other, dice):
    await other.run(ray("charge-up 3 turns"))
    shot = "/battle attack Ogre weapon:Ray"
    refused = await fight.refuses(other.run(shot), "must be charged first")
    assert "until turn 4" in (await other.click(refused, "Charge")).public
    for _ in range(3):
        await fight.refuses(other.run(shot), "charging until turn 4")
        await next_turn(gm)
    dice.load(*hits(1, 8))
    assert "ready → uncharged" in (await other.run(shot)).public
    await fight.refuses(other.run("/roll ray"), "must be charged first")


async def test_a_slow_reload_costs_its_turns(fight, gm, other):
    await other.run(ray("slow reload 1 turn"))
    await other.run("/wonder use Ray")
    for _ in range(2):
        await fight.refuses(other.run("/wonder use Ray"), "reloading until turn 3")
        await next_turn(gm)
    assert "reloading until turn 5" in await other.run("/wonder use Ray")
    card = await gm.run("/wonder list wonder:Ray character:Vesna")
    await gm.click(card, "End the wait")
    assert "Ray: in use" in await other.run("/wonder use Ray")


async def test_outside_a_battle_a_short_wait_is_only_stated(lab, other):
    await other.run(ray("charge-up 5 min, slow reload 30 s"))
    for _ in range(2):
        assert "Takes time Charge-up (5 minutes)" in await other.run("/wonder use Ray")


async def test_a_long_wait_holds_until_the_next_day(lab, gm, other):
    await other.run(ray("charge-up 1 h, slow reload 6 h"))
    await other.click(await other.run("/wonder list wonder:Ray"), "Charge")
    await gm.run("/next scene")
    await lab.refuses(other.run("/wonder use Ray"), "charging until the next day")
    await gm.run("/next day")
    await other.run("/wonder use Ray")
    await lab.refuses(other.run("/wonder use Ray"), "reloading until the next day")
    await gm.run("/next day")
    await lab.refuses(other.run("/wonder use Ray"), "must be charged first")


@pytest.mark.parametrize(
    ("variables", "modifier"),
    [
        ("grafted cannot be hidden", "+2"),
        ("grafted can be hidden, normal-looking", "±0"),
        ("limited uses, slow reload 30 s", "+4"),
        ("limited uses one, slow reload 30 s", "+2"),
        ("mania cost -2", "−2"),
    ],
)
async def test_a_drawback_that_another_cancels_gives_no_bonus(lab, other, variables, modifier):
    await other.run(ray(variables))
    assert f"Core Modifier {modifier}" in await other.run("/wonder list wonder:Ray")
