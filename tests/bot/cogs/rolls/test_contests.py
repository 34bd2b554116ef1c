"""Contests that a player starts, and those that the GM calls for."""

import json

import pytest

from tests.dice import hits

PERSUADE = "/roll manip+persuasion # Let us in versus:res+com"


@pytest.fixture
async def party(server, gm, player, other):
    """Ada persuades with 3 dice. Bram resists with 2, and the Stranger with 7."""
    await gm.run("/campaign create Glass Harbor")
    await player.run("/character create Ada traits:manipulation 2, persuasion 1")
    await other.run("/character create Bram traits:wits 1")
    await gm.run("/character create Crake traits:resolve 4, composure 3, merit resources 2")
    await gm.run("/character introduce Crake name:The Stranger")
    return server


async def exported(person):
    return json.loads((await (await person.run("/history export format:json")).file())[1])


async def test_an_npcs_side_is_rolled_at_once_and_only_its_score_shown(party, gm, player, dice):
    dice.load(*hits(2, of=3), *hits(1, of=7))
    said = await player.run(f"{PERSUADE} opponent:Stranger")
    assert not said.private
    assert "Contest: WIN, 2 to 1" in said.public
    assert "The Stranger: 1 success\nDice behind the GM's screen\nPool resolve+composure" in said
    entry = (await exported(player))[-1]
    assert entry["result"]["opponent"]["thrown"] == {"total": 1, "tally": "1 success"}
    assert "Crake" not in json.dumps(entry)
    assert "Resolve 4, Composure +3" in await gm.run(f"/history show entry:{entry['number']}")
    assert "3 dice" in await player.run("/history stats")
    dice.load(*hits(0, of=3), *hits(2, of=7))
    assert "LOSS, 0 to 2" in (await player.click(said, "Roll again")).public


@pytest.mark.parametrize(
    ("versus", "cause"),
    [
        ("resources", "no trait called"),
        ("resolve wp", "not yours to spend"),
        ("resolve+97", "20 dice"),
        ("resolve+resolve+resolve+resolve+resolve", "4 traits"),
        ("unarmed", "only traits and dice"),
    ],
)
async def test_no_refusal_depends_on_the_opponents_sheet(party, player, versus, cause):
    for command in "/roll", "/odds":
        await party.refuses(player.run(f"{command} 3 versus:{versus} opponent:Stranger"), cause)


async def test_only_those_who_are_known_and_alive_can_be_named(party, gm, player):
    await party.refuses(player.run(f"{PERSUADE} opponent:Crake"), "no target called")
    assert await player.suggestions("roll", "opponent") == ["Ada", "Bram", "The Stranger"]
    assert await player.suggestions("roll", "versus", "reso", opponent="Stranger") == [
        "reso",
        "resolve",
    ]
    await gm.run("/damage 9 kind:aggravated character:Crake")
    await party.refuses(player.run(f"{PERSUADE} opponent:Stranger"), "cannot make that roll")


async def test_the_odds_against_an_npc_do_not_depend_on_its_sheet(party, gm, player):
    line = "/odds manip+persuasion versus:resolve+composure opponent:Stranger"
    before = await player.run(line)
    assert "Chance to win against this many dice\n2 42.8%" in before
    await gm.run("/character set resolve 1 character:Crake")
    assert (await player.run(line)).text == before.text
    assert "42.8% to win" in await player.run(line.replace("Stranger", "Bram"))


async def test_a_quick_foe_resists_with_its_attack_dice(party, gm, player, dice):
    await gm.run("/battle start")
    dice.load(1)
    await gm.run("/battle add Thug initiative:5 attack:4 count:1")
    dice.load(*hits(1, of=3), *hits(1, of=5))
    said = await player.run(f"{PERSUADE}+1 opponent:Thug")
    assert "TIE, 1 to 1" in said.public
    assert "Thug: 1 success\nDice behind the GM's screen\nPool resolve+composure+1" in said


async def test_another_player_rolls_their_own_side(party, gm, player, other, dice):
    dice.load(*hits(2, of=3))
    said = await player.run(f"{PERSUADE} opponent:Bram")
    assert "Contest with Bram: 2 successes to beat" in said.public
    assert party.pinged()[-1:] == [other.id]
    await party.refuses(player.click(said, "Roll"), "not yours")
    await party.restart()
    assert "contest to answer" in await other.run("/party")
    dice.load(*hits(3, of=5))
    await other.click(said, "Roll with Willpower")
    assert "Contest: LOSS, 2 to 3\n“Let us in”" in said.public
    assert "Willpower 2 → 1" in said
    assert not said.buttons
    assert "8 dice" in await gm.run("/history stats")

    reopened = await gm.confirm("/undo")
    dice.load(*hits(0, of=2))
    await gm.click(reopened, "Roll")
    assert "WIN, 2 to 0" in reopened


async def test_a_contest_between_players_is_open_and_can_be_called_off(party, player, other, dice):
    await party.refuses(player.run(f"{PERSUADE} opponent:Bram secret:gm"), "cannot be secret")
    dice.load(*hits(0, of=3))
    said = await player.run("/roll manip+persuasion vs wits+animal ken 9again opponent:Bram")
    assert "Waiting for Bram, with wits+animal ken 9again" in said
    await other.click(said, "Call it off")
    assert "called off" in said
    assert "contest to answer" not in await other.run("/party")


@pytest.mark.parametrize("pool", ["2d6-1", "sum 2d10", "init+1"])
async def test_plain_dice_can_be_asked_of_an_opponent(party, player, other, dice, pool):
    dice.load(6)
    said = await player.run(f"/roll d6 versus:{pool} opponent:Bram")
    dice.load(*[1] * (1 if "init" in pool else 2))
    await other.click(said, "Roll")
    assert "WIN, 6 to" in said


async def test_a_call_is_contested_by_an_npc_whom_nobody_knows(party, gm, player, other, dice):
    await gm.run("/character create Moriarty traits:dex 3, stealth 2")
    call = await gm.run("/call wits+composure versus:dex+stealth opponent:Moriarty")
    assert call.messages[0].ephemeral
    dice.load(*hits(2, of=2), *hits(1, of=5))
    await player.click(call, "Roll")
    assert "Ada · Contest: WIN, 2 to 1" in call.public
    assert "Opponent: 1 success\nDice behind the GM's screen" in call.public
    seen = call.public + json.dumps(await exported(other)) + (await other.run("/party")).text
    assert not any(secret in seen for secret in ("Moriarty", "tealth"))
    await gm.run("/damage 9 kind:aggravated character:Moriarty")
    await party.refuses(other.click(call, "Roll"), "The other side cannot")
    await gm.confirm("/character delete character:Moriarty")
    assert "call for" not in await gm.run("/party")


async def test_what_a_contested_call_refuses(party, gm):
    await party.refuses(gm.run("/call wits opponent:Crake"), "a pool of their own")
    await party.refuses(gm.run("/call wits versus:resolve"), "opponent option")
    await party.refuses(gm.run("/call wits versus:resolve wp opponent:Crake"), "spends nothing")
    assert "Waiting for Ada\n" in await gm.run("/call wits versus:wits opponent:Bram")


async def test_a_chase_is_one_card(party, player, dice):
    dice.load(*hits(2, of=3), *hits(1, of=7))
    race = await player.run("/extended start 3 # Run target:4 versus:res+com opponent:Stranger")
    assert "Race: UNDER WAY, 2 to 1" in race.public
    await party.restart()
    dice.load(*hits(2, of=3), *hits(4, of=7))
    await player.click(race, "Roll")
    assert "Race: LOST, 4 to 5" in race.public
    assert "The Stranger: 5 of 4" in race
    assert not any(secret in race for secret in ("Crake", "Resolve", "7 dice"))
    assert (len(race.messages), race.buttons) == (1, [])


async def test_two_players_take_turns_in_a_race(party, gm, player, other, dice):
    dice.load(*hits(2, of=3))
    race = await player.run("/extended start 3 target:2 versus:res+com opponent:Bram")
    assert "UNDER WAY, 2 to 0" in race
    assert "Bram: 0 of 2\nYet to roll." in race
    assert party.pinged()[-1:] == [other.id]
    await party.refuses(player.click(race, "Roll"), "not yours")
    dice.load(*hits(2, of=2))
    await other.click(race, "Roll")
    assert "DEAD HEAT, 2 to 2" in race


async def test_a_dramatic_failure_loses_a_race(party, player, dice):
    dice.load(1)
    assert "BOTCHED" in await player.run("/extended start chance target:5 versus:3")
    dice.load(2, 1)
    assert "WON, 0 to 0" in await player.run("/extended start 1 target:5 versus:chance")


async def test_the_gm_sets_an_unknown_npc_on_a_character(party, gm, player, dice):
    await gm.run("/character create Moriarty traits:dex 3")
    dice.load(*hits(1, of=3), *hits(1, of=3))
    race = await gm.run("/extended start 3 target:2 character:Ada versus:dex opponent:Moriarty")
    assert race.messages[0].ephemeral
    seen = race.public + (await player.run("/party")).text
    assert "Opponent: 1 of 2" in seen
    assert "Moriarty" not in seen
