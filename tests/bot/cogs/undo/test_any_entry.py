"""Undo from the middle of the history."""

import re

import pytest

from tests.bot.table import Said
from tests.dice import hits


def entry_of(said):
    return int(re.findall(r"#(\d+)", said.messages[0].embeds[0].footer.text)[-1])


async def undo(person, said):
    return await person.run(f"/undo entry:{entry_of(said)}")


async def mania(person, name):
    sheet = await person.run(f"/character show character:{name}")
    return int(re.search(r"Mania .*?(\d+)/", sheet.text)[1])


def undone(server):
    return [number for (number,) in server.query("SELECT number FROM history WHERE undone")]


@pytest.fixture
async def pair(table, other):
    await other.run("/character import tobias.yaml")
    return table


async def test_later_unrelated_actions_stand(pair, gm, player, other, dice):
    mistake = await player.run("/mania spend 3")
    await other.run("/mania spend 1")
    dice.load(*hits(0, of=2))
    await other.run("/roll 2")
    asked = await undo(gm, mistake)
    assert "Mania 9 → 12" in asked
    assert "built on" not in asked
    await gm.click(asked, "Confirm")
    assert [await mania(gm, name) for name in ("Vesna", "Tobias")] == [12, 3]
    await pair.refuses(undo(gm, mistake), "undone already")
    await gm.confirm("/undo")
    await gm.confirm("/undo")
    assert await mania(gm, "Tobias") == 4


async def test_what_built_on_it_is_listed_and_goes_too(pair, gm, player, other):
    mistake = await player.run("/gear add Kite size:1")
    unrelated = await player.run("/mania transfer 1 to:Tobias")
    await player.confirm("/gear remove Kite")
    asked = await undo(gm, mistake)
    assert "Undo this, and 1 later action?" in asked
    assert f"#{entry_of(unrelated)} " not in asked
    await gm.click(asked, "Confirm")
    assert undone(pair) == [4, 6]
    assert [await mania(gm, name) for name in ("Vesna", "Tobias")] == [11, 5]


async def test_the_question_is_stale_once_more_has_built_on_it(pair, gm, player, other):
    asked = await undo(gm, await player.run("/character set wits 4"))
    await player.run("/character set wits 5")
    await pair.refuses(gm.click(asked, "Confirm"), "out of date")
    asked = await gm.run("/undo entry:4")
    await other.run("/mania spend 1")
    assert "Undid #4 and #5" in await gm.click(asked, "Confirm")


async def test_the_apps_menu(pair, gm, player):
    async def from_apps(said):
        return Said(await gm.actor.context_menu(pair.channel, "Undo", said.messages[0]))

    await gm.click(await from_apps(await player.run("/mania spend 3")), "Confirm")
    assert await mania(gm, "Vesna") == 12
    await pair.refuses(from_apps(await player.run("/odds 3 post:yes")), "not the card of")


async def test_a_player_undoes_only_their_own_without_dice(pair, gm, player, other, dice):
    first = await player.run("/mania spend 1")
    await player.run("/willpower spend 1")
    await pair.refuses(undo(other, first), "not yours")
    await player.click(await undo(player, first), "Confirm")
    assert await mania(gm, "Vesna") == 12
    spent = await player.run("/mania spend 1")
    dice.load(*hits(0, of=2))
    rolled = await player.run("/roll 2")
    await pair.refuses(undo(player, rolled), "rolled dice")
    await pair.refuses(undo(player, spent), "Play has built on")


async def test_a_refusal_tells_a_player_no_secret(pair, gm, player, dice):
    spent = await player.run("/mania spend 1")
    dice.load(*hits(0, of=2))
    await gm.run("/roll 2 secret:blind character:Vesna")
    secret, absent = [await player.run(f"/undo entry:{number}") for number in (5, 9)]
    assert secret.text.replace("#5", "#9") == absent.text
    asked = await undo(player, spent)
    assert "later" not in asked
    await player.click(asked, "Confirm")
    assert await mania(gm, "Vesna") == 12


async def test_a_name_that_was_taken_since_is_not_had_twice(pair, gm, player):
    await player.confirm("/character delete")
    await player.run("/character create Dr. Vesna Halloran traits:wits 2")
    asked = await gm.run("/undo entry:4")
    assert "1 later action" in asked
    await gm.click(asked, "Confirm")
    assert (await gm.run("/character list")).text.count("Vesna") == 1
    assert await mania(player, "Vesna") == 12


async def test_making_one_character_does_not_build_on_making_another(pair, gm):
    await gm.run("/character create Moriarty traits:wits 2")
    await gm.run("/character create Moreau traits:wits 3")
    await gm.confirm("/undo entry:4")
    assert "Moreau" in await gm.run("/character show")
    await gm.confirm("/undo")
    assert pair.query("SELECT count(*) FROM documents WHERE kind = 'seat'") == [(2,)]


async def test_nothing_comes_back_into_a_scene_that_is_over(pair, gm, other, dice):
    dice.load(2)
    amok = await other.run("/wonder havoc goggles")
    calmed = await other.click(amok, "Shut down")
    await gm.run("/next scene")
    assert "New scene" in await undo(gm, calmed)


async def test_only_what_names_the_time_builds_on_the_clock(pair, gm, player, other, dice):
    scene = await gm.run("/next scene")
    await player.run("/mania spend 1")
    dice.load(2)
    amok = await other.run("/wonder havoc goggles")
    await gm.click(await undo(gm, scene), "Confirm")
    assert undone(pair) == [entry_of(scene), entry_of(amok)]
    assert await mania(gm, "Vesna") == 11


async def test_the_preview_has_every_true_figure(table, gm, player, dice):
    job = await gm.run("/dirtywork theft target:guard character:Vesna")
    dice.load(*hits(0, of=2))
    failed = await player.click(job, "Roll")
    asked = await gm.run("/undo")
    assert "Uses of The Night Shift 1 → 0" in asked
    assert "Failure penalty −1 → 0" in asked
    execution = await player.click(await player.click(failed, "Summary execution"), "Confirm")
    assert "The lost dot of Number takes 3 heads with it." in execution
    footers = [m.embeds[0].footer.text for m in execution.messages if m.embeds]
    assert [footer.rpartition("#")[2] for footer in footers] == ["5", "6"]
    asked = await gm.run("/undo")
    assert "Heads 5 → 8" in asked
    assert "Cowed by an execution: no longer" in asked


async def test_the_preview_lists_conditions(table, gm, player, dice):
    await player.run("/condition add Dazed dice:-2")
    assert "Conditions Dazed (−2 to every action) → none" in await gm.run("/undo")
    await gm.run("/battle start")
    dice.load(9, 1)
    await player.run("/battle join")
    await gm.run("/battle add Ogre initiative:0 health:20")
    await gm.run("/battle next")
    await player.run("/battle do dodge")
    assert "Halloran\n- In the battle dodging" in await player.run("/undo")
