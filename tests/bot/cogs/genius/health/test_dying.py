"""Dying as an emergency, first aid and hospital care."""

import sqlite3
from contextlib import closing

import pytest

from tests.dice import hits

FIRST_AID, HOSPITAL = 5, 6
"""Tobias's dice."""


@pytest.fixture
async def ward(lab, player, other):
    await player.run("/character set dexterity 3, intelligence 4, medicine 2")
    await other.run("/character set stamina 2")
    return lab


def sheet(server, name="Vesna"):
    [found] = [one["sheet"] for one in server.documents("character") if name in one["name"]]
    return found


def wounds(server, name="Vesna"):
    return tuple(sheet(server, name)["damage"].values())


def clock(server):
    return server.documents("campaign")[0]["clock"]


async def test_one_tap_on_the_card_stabilizes_a_friend(ward, gm, player, other, dice):
    card = await other.run("/damage 7 kind:lethal")
    assert "Dying: 7 minutes left" in card.public
    assert "Vesna Halloran: dying" in await gm.run("/party")
    await ward.refuses(other.click(card, "First aid"), "is dying")
    await ward.refuses(other.run("/heal rest:3 days"), "rest does nothing")
    await ward.restart()
    dice.load(*hits(1, of=FIRST_AID))
    with ward.taking(1):
        await player.click(card, "First aid")
    assert (sheet(ward)["stable"], wounds(ward), ward.documents("dying")) == (True, (0, 7, 0), [])
    await other.run("/heal rest:2 days")
    assert (sheet(ward)["stable"], wounds(ward)) == (False, (0, 6, 0))


async def test_the_board_has_first_aid_which_takes_the_action(ward, gm, player, dice):
    await gm.run("/battle start")
    dice.load(9, 1)
    await gm.run("/battle join character:all")
    await gm.run("/battle next")
    await gm.run("/damage 7 kind:lethal target:Vesna")
    dice.load(*hits(0, of=FIRST_AID))
    assert "Still dying" in await player.click(ward.board, "First aid")
    dice.load(*hits(1, of=FIRST_AID))
    again = await player.click(ward.board, "First aid")
    assert "second try in this minute" in again
    assert "acted already" in again
    assert "down, but stable" in ward.board
    assert "First aid" not in ward.board.buttons


async def test_minutes_pass_and_the_last_is_confirmed(ward, gm, other):
    await other.run("/damage 5 kind:aggravated")
    card = await other.run("/damage 2 kind:lethal")
    card = await gm.click(card, "A minute passes")
    question = await gm.click(card, "A minute passes")
    assert wounds(ward) == (0, 1, 6)
    await gm.click(question, "Confirm")
    assert (wounds(ward), ward.documents("dying")) == ((0, 0, 7), [])
    await gm.confirm("/undo")
    assert (wounds(ward), len(ward.documents("dying"))) == ((0, 1, 6), 1)


async def test_a_new_wound_ends_stability_and_healing_ends_the_wait(ward, gm, other):
    await gm.click(await other.run("/damage 7 kind:lethal"), "Stabilize")
    assert "First aid" in (await other.run("/damage 1 kind:bashing")).buttons
    assert (sheet(ward)["stable"], len(ward.documents("dying"))) == (False, 1)
    await other.run("/heal 1")
    assert ward.documents("dying") == []


@pytest.mark.parametrize("span", ["scene", "day", "chapter"])
async def test_time_cannot_pass_unnoticed(ward, gm, other, span):
    await other.run("/damage 7 kind:lethal")
    before = ward.stored()
    question = await gm.run(f"/next {span}")
    assert (ward.stored(), question.public) == (before, "")
    said = await gm.click(question, "Stabilize")
    assert clock(ward)[span] == 2
    assert sheet(ward)["stable"]
    assert "Stable" in said.public
    await gm.confirm("/undo")
    assert (clock(ward)[span], sheet(ward)["stable"]) == (1, False)


async def test_each_can_have_their_own_fate_and_the_options_are_kept(ward, gm, other):
    await gm.run("/character create Moriarty traits:stamina 1")
    stale = await gm.run("/damage 6 kind:lethal"), await gm.run("/next day count:3")
    await other.run("/damage 7 kind:lethal")
    question = await gm.click(stale[1], "They die")
    assert (clock(ward)["day"], wounds(ward)) == (1, (0, 7, 0)), "Vesna was not asked about"
    [moriarty] = [one["id"] for one in ward.documents("character") if one["name"] == "Moriarty"]
    said = await gm.choose(question, "These die, and the rest are stable", moriarty)
    assert (clock(ward)["day"], wounds(ward, "Moriarty")) == (4, (0, 0, 6))
    assert sheet(ward)["stable"]
    assert "Moriarty" not in said.public + stale[0].public + (await other.run("/party")).text


async def test_someone_who_was_dying_before_they_could_wait_is_asked_about(ward, gm, other):
    await other.run("/damage 7 kind:lethal")
    with closing(sqlite3.connect(ward.file)) as db, db:
        db.execute("DELETE FROM documents WHERE kind = 'dying'")
        db.execute("DELETE FROM links WHERE kind = 'dying'")
    await ward.restart()
    await gm.click(await gm.run("/next scene"), "Stabilize")
    assert sheet(ward)["stable"]


async def test_an_old_question_does_not_move_time_again(ward, gm, other):
    await other.run("/damage 7 kind:lethal")
    first, second = await gm.run("/next day"), await gm.run("/next day")
    await gm.click(first, "Still dying")
    assert (clock(ward)["day"], len(ward.documents("dying"))) == (2, 1)
    await ward.refuses(gm.click(second, "They die"), "out of date")


async def test_first_aid_adds_up_to_heal_one_bashing_a_day(ward, gm, player, other, dice):
    await other.run("/damage 3 kind:bashing")
    for successes, left in (2, 3), (1, 2):
        dice.load(*hits(successes, of=FIRST_AID))
        await player.run("/aid Vesna")
        assert wounds(ward) == (left, 0, 0)
    await ward.refuses(player.run("/aid Vesna"), "for today")
    await gm.run("/next day")
    dice.load(*hits(2, of=FIRST_AID + 1))
    await player.run("/aid Vesna modifier:1")
    assert wounds(ward) == (1, 0, 0)


async def test_a_hospital_eases_the_worst_wound_once_a_day(ward, gm, player, other, dice):
    await ward.refuses(player.run("/aid Vesna care:hospital"), "no lethal or aggravated")
    await other.run("/character set aggravated 1, lethal 1")
    await ward.refuses(player.run("/aid Vesna"), "care:hospital")
    for successes, after in (6, (0, 1, 1)), (3, (0, 1, 1)), (1, (0, 2, 0)):
        dice.load(*hits(successes, of=HOSPITAL))
        said = await player.run("/aid Vesna care:hospital")
        assert wounds(ward) == after
    assert "10 of 10" in said
    await ward.refuses(player.run("/aid Vesna care:hospital"), "for today")
    await gm.run("/next day")
    dice.load(*hits(5, of=HOSPITAL))
    await player.run("/aid Vesna care:hospital")
    assert wounds(ward) == (1, 1, 0)


async def test_an_npcs_name_and_figures_stay_the_gms(ward, gm, player, other, dice):
    await gm.run("/character create Moriarty traits:dexterity 2, medicine 1")
    card = await other.run("/damage 7 kind:lethal")
    await ward.refuses(gm.click(card, "First aid"), "who the medic is")
    dice.load(*hits(1, of=3))
    said = await gm.run("/aid Vesna character:Moriarty")
    assert "Someone treats" in said.public
    assert "Medicine" not in said.public
    await gm.run("/character introduce Moriarty name:Stranger")
    await ward.refuses(player.run("/aid Stranger"), "cannot be helped")
    await gm.run("/damage 3 kind:bashing")
    dice.load(*hits(1, of=FIRST_AID))
    said = await player.run("/aid Stranger")
    assert "1 of 3" not in said
    assert "Moriarty" not in (await player.run("/history show")).text + said.text


async def test_in_micronauts_it_is_micro_aid(server, gm, player):
    await gm.run("/campaign create Spiral Gate system:micronauts")
    await player.run("/persona import kessa.yaml")
    assert (await player.run("/aid Kessa")).text == (await player.run("/micro aid Kessa")).text
    await server.refuses(player.run("/aid Kessa care:hospital"), "Micronauts")
