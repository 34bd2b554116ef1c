import json

import pytest

from tests.dice import hits

SHEET = b"""
name: Ada
inspiration: 2
mania: 9
attributes: {intelligence: 2}
skills: {medicine: 1}
wonders:
  - {name: Mk-2 Mender, axiom: exelixi, rank: 1, variables: "mania cost 1, Loud +1"}
  - {name: Hatpin, axiom: exelixi, rank: 1, concealed: yes, variables: "mania cost 2"}
"""
SIGNS = "Hatpin", "hatpin", "Core Modifier", "Mania", 'concealed": true'


@pytest.fixture
async def ada(server, gm, player):
    await gm.run("/campaign create Glass Harbor")
    await player.run("/character import", file=("ada.yaml", SHEET))
    return server


async def test_a_wonders_name_adds_its_core_modifier_and_its_cost(ada, player, dice):
    assert "Core Modifier +1 = 4 dice" in await player.run("/odds int+medicine+mk-2 mender")
    dice.load(*hits(1, of=4))
    said = await player.run("/roll int+medicine+mender")
    assert "With Mk-2 Mender\nMania 9 → 8" in said.public
    await ada.refuses(player.run("/roll mender"), "no pool of its own")
    await ada.refuses(player.run("/roll 3+mender+hatpin"), "Keep one")


async def test_it_works_in_an_attack(ada, gm, player, dice):
    await gm.run("/battle start")
    dice.load(1)
    await gm.run("/battle add Thug initiative:5 attack:4 defense:0")
    dice.load(1)
    await player.run("/battle join")
    await ada.refuses(player.run("/battle attack Thug pool:mender"), "not a weapon")
    dice.load(*hits(0, of=4))
    assert "Mania 9 → 8" in await player.run("/battle attack Thug pool:3+mender")


@pytest.mark.parametrize(
    "line",
    ["/roll {}", "/roll {} secret:gm", "/extended start {} target:9", "/roll {} vs 1 opponent:Bo"],
)
async def test_nothing_tells_the_table_of_a_concealed_wonder(ada, gm, player, other, dice, line):
    await other.run("/character create Bo traits:wits 1")
    dice.load(*hits(1, of=4))
    said = await player.run(line.format("int+medicine+hatpin"))
    # Discord shows everyone the options of a command whose first answer is public.
    assert said.messages[0].ephemeral
    assert "Mania 9 → 7" in said.private
    if "secret" in line:
        await gm.click(said, "Reveal")
    if "opponent" in line:
        dice.load(2)
        await other.click(said, "Roll")
    assert "Pool 4 dice" in said.public
    history = json.loads((await (await other.run("/history export format:json")).file())[1])
    seen = said.public + json.dumps([one for one in history if one["kind"] == "roll"])
    assert not [sign for sign in SIGNS if sign in seen]


async def test_nor_do_teamwork_and_posted_odds(ada, player, dice):
    assert not (await player.run("/odds int+hatpin post:yes")).public
    team = await player.run("/teamwork int+medicine+hatpin")
    assert not [sign for sign in SIGNS if sign in team.public]
    dice.load(*hits(1, of=4))
    await player.click(team, "Roll")
    assert "Pool 4 dice" in team.public
    assert not [sign for sign in SIGNS if sign in team.public]


async def test_a_call_spends_nothing(ada, gm):
    await ada.refuses(gm.run("/call int+mender secret:blind"), "a call spends nothing")
