import json

import pytest

from rules.genius.battle.secondary import Side
from tests.bot.cogs.genius.wonders.test_paying import wonder
from tests.dice import hits

BUTLER = "/wonder add Jeeves axiom:automata rank:1 size:5 combat:yes armor:1 weapon:2B brawl"


def character(server, name="Jeeves"):
    bodies = server.query("SELECT body FROM documents WHERE kind = 'character'")
    return next((one for [body] in bodies if (one := json.loads(body))["name"] == name), None)


@pytest.fixture
async def card(lab, other):
    await other.run(BUTLER)
    card = await other.run("/wonder list wonder:Jeeves")
    await other.click(card, "Give it a sheet")
    return card


async def test_it_rolls_and_fights_as_itself(lab, gm, other, dice, card):
    made = character(lab)
    assert (made["owner"], made["sheet"]["kind"]) == (other.id, "automaton")
    assert "Give it a sheet" not in card.buttons
    await other.run("/character set dexterity 3, stealth 2, strength 3, brawl 1 character:Jeeves")
    dice.load(*hits(1, 5), *hits(1, 5))
    assert "Jeeves" in await other.run("/roll dex+stealth character:Jeeves")
    assert "Vesna" in await other.run("/roll dex+stealth")

    await gm.run("/battle start")
    await lab.refuses(other.run("/battle bring Jeeves"), "fights as itself")
    dice.load(5, 5)
    await other.run("/battle join character:Jeeves")
    await gm.run("/battle add Ogre initiative:0 defense:0")
    dice.load(*hits(2, 6))
    assert "takes 2 bashing" in await other.run("/battle attack Ogre weapon:Built character:Jeeves")


async def test_it_is_not_one_of_the_party(lab, gm, card):
    await gm.run("/xp award 3 character:all")
    await gm.run("/damage 1 kind:bashing character:all")
    sheet = character(lab)["sheet"]
    assert (sheet["experience"], sheet["damage"]["bashing"]) == (0, 0)
    assert "Jeeves" not in await gm.run("/party")


async def test_its_death_breaks_the_wonder_and_a_full_repair_brings_it_back(lab, other, dice, card):
    await lab.refuses(other.run("/damage 3 item:Jeeves"), "hurt as itself")
    assert "Jeeves is broken" in await other.run("/damage 6 kind:aggravated character:Jeeves")
    assert wonder(lab, "Jeeves")["damage"] == 7
    await other.run("/character set crafts 3")
    card = await other.run("/wonder list wonder:Jeeves")
    dice.load(*hits(4, 7))
    await other.click(card, "Repair")
    await lab.refuses(other.run("/roll wits character:Jeeves"), "is dead")
    dice.load(*hits(3, 7))
    assert "Jeeves works again" in await other.click(card, "Repair")
    assert not any(character(lab)["sheet"]["damage"].values())


@pytest.mark.parametrize(
    "line", ["/wonder orphan Jeeves", "/wonder remove Jeeves", "/character delete"]
)
async def test_it_passes_to_the_gm(lab, gm, other, card, line):
    await gm.confirm(f"{line} character:Vesna")
    assert (character(lab)["owner"], character(lab)["known_as"]) == (None, "Jeeves")
    await lab.refuses(other.run("/roll wits character:Jeeves"), "is not yours")
    await gm.confirm("/undo")
    assert character(lab)["owner"] == other.id


async def test_it_follows_its_maker_to_another_player(lab, gm, player, card):
    await gm.confirm("/character give Pat character:Vesna")
    assert character(lab)["owner"] == player.id


async def test_deleting_the_sheet_or_undoing_it_leaves_the_wonder(lab, other, card):
    await other.confirm("/undo")
    assert (character(lab), wonder(lab, "Jeeves")["automaton"]) == (None, None)
    await other.click(await other.run("/wonder list wonder:Jeeves"), "Give it a sheet")
    await other.confirm("/character delete character:Jeeves")
    assert "Give it a sheet" in (await other.run("/wonder list wonder:Jeeves")).buttons


async def test_it_goes_with_its_players_data(lab, other, card):
    await other.click(await other.click(await other.run("/privacy"), "Erase my data"), "Confirm")
    assert character(lab) is None


async def test_only_one_automaton_can_have_it(lab, player, other, card):
    assert "Give it a sheet" not in (await player.run("/wonder list wonder:goggles")).buttons
    hounds = await player.run("/wonder list wonder:Hounds")
    await lab.refuses(player.click(hounds, "Give it a sheet"), "a sheet is for one")
    await lab.refuses(other.run("/wonder set Jeeves count:2"), "count must be 1")


async def test_in_a_battle_all_leaves_it_out_and_an_orphan_has_no_side(lab, gm, other, dice, card):
    await gm.run("/battle start")
    dice.load(5)
    await other.run("/battle join character:Jeeves")
    await gm.run("/damage 1 kind:bashing target:all")
    assert character(lab)["sheet"]["damage"]["bashing"] == 0
    await gm.confirm("/wonder orphan Jeeves character:Vesna")
    [[battle]] = lab.query("SELECT body FROM documents WHERE kind = 'battle'")
    assert [row["side"] for row in json.loads(battle)["rows"]] == [Side.NOBODY]
