import re

import pytest

from tests.bot.cogs.party.test_party import THEFT, TOBIAS, VESNA, take_up
from tests.bot.table import components

HOUR = 3600


def ages(lab, party):
    now = lab.env.now().timestamp()
    return [round((now - int(at)) / HOUR) for at in re.findall(r"<t:(\d+):R>", party.text)]


def inbox(person):
    return [message.content for message in person.actor.user.dm_channel.history()]


async def nudge(person, **where):
    return await person.click(await person.run("/party", **where), "Nudge")


async def drop(gm, **where):
    return await gm.click(await gm.click(await gm.run("/party", **where), "Drop"), "Confirm")


async def first_turn(gm, dice):
    await gm.run("/battle start")
    dice.load(5)
    await gm.run("/battle join character:Tobias")
    await gm.run("/battle next")


async def test_each_thing_has_its_title_and_its_age(lab, gm, player, other, dice):
    await other.run(THEFT)
    await lab.env.advance_time(2 * HOUR)
    await gm.run("/call 1 # A *creak*")
    await lab.env.advance_time(HOUR)
    dice.load(8, 8)
    await player.run("/extended start 1 # Crack the safe target:5")
    await player.click(await take_up(player, await player.run("/party"), "Call for 1"), "Roll")
    await lab.restart()
    party = await gm.run("/party")
    assert re.findall("“(.*)”", party.text) == ["Rob Tobias", "A *creak*", "Crack the safe"]
    assert ages(lab, party) == [3, 1, 0]

    await gm.click(await take_up(gm, party, "Theft to approve"), "Approve")
    assert sorted(ages(lab, await gm.run("/party"))) == [0, 0, 1]


async def test_each_turn_is_timed_from_its_start(lab, gm, dice):
    await first_turn(gm, dice)
    await lab.env.advance_time(5 * HOUR)
    dice.load(1)
    await gm.run("/battle add Thug initiative:-9")
    assert ages(lab, await gm.run("/party")) == [5]
    await gm.run("/battle remove Thug")
    await gm.run("/battle next")
    assert ages(lab, await gm.run("/party")) == [0]


async def test_a_nudge_pings_the_others_with_the_live_card_once_an_hour(
    lab, gm, player, other, dice
):
    first = await gm.run("/call 1")
    before = len(lab.pinged())
    card = await nudge(player)
    assert "Call: 1" in card.public
    assert lab.pinged()[before:] == [other.id]

    await lab.restart()
    await lab.env.advance_time(HOUR - 600)
    await lab.refuses(nudge(gm), "Try again in 10 minutes")
    await lab.env.advance_time(600)
    dice.load(8)
    await other.click(card, "Roll")
    assert f"Waiting for {TOBIAS}\n" in first
    assert "Nudge" not in (await player.run("/party")).buttons
    await nudge(gm)
    assert lab.pinged()[-1:] == [player.id]


async def test_a_turn_is_nudged_with_its_board(lab, gm, player, other, dice):
    await first_turn(gm, dice)
    before = len(lab.pinged())
    said = await nudge(other)
    assert lab.pinged()[before:] == [player.id]
    assert said.messages[-1].id == lab.board.messages[0].id


async def test_of_several_things_one_is_chosen(lab, gm, player, other):
    await other.run(THEFT)
    await gm.run("/call 1 who:Vesna")
    menu = await nudge(player)
    options = {one["label"]: one["value"] for one in components(menu.messages[0])[0]["options"]}
    before = len(lab.pinged())
    for label in f"{VESNA}: theft to approve", "Call for 1":
        await player.choose(menu, "Choose one", options[label])
    assert lab.pinged()[before:] == [gm.id, other.id]


@pytest.mark.parametrize("how", ["secret", "out of sight"])
async def test_a_secret_is_nudged_and_dropped_in_private(lab, gm, player, other, how):
    where = lab.thread(lab.channel, gm, other) if how == "out of sight" else None
    await other.run(f"{THEFT} secret:{how == 'secret'}", at=where)
    before, history = lab.pinged(), await player.run("/history show")
    assert not (await player.run("/party")).buttons
    assert not (await nudge(other)).public
    assert inbox(gm)[-1].startswith("Something is still waiting for you")

    assert not (await drop(gm)).public
    assert not lab.query("SELECT 1 FROM documents WHERE kind = 'job'")
    assert (lab.pinged(), (await player.run("/history show")).text) == (before, history.text)


@pytest.mark.parametrize(
    "line", ["/teamwork 1", "/transgression 4", "/mania gain source:Deep Inspiration", THEFT]
)
async def test_only_the_gm_drops_and_undo_brings_it_back(lab, gm, other, line):
    card = await other.run(line)
    before = lab.query("SELECT kind, id, body FROM documents ORDER BY 1, 2")
    assert "Drop" not in (await other.run("/party")).buttons
    assert (await drop(gm)).public
    assert "Nothing." in await gm.run("/party")
    assert not card.buttons
    assert not lab.query("SELECT * FROM waits")
    await gm.confirm("/undo")
    assert lab.query("SELECT kind, id, body FROM documents ORDER BY 1, 2") == before


async def test_a_contest_has_its_comment_for_a_title(lab, gm, player, dice):
    dice.load(8)
    await player.run("/roll 1 # Arm wrestling versus:1 opponent:Vesna")
    assert "“Arm wrestling”" in await gm.run("/party")
    assert (await drop(gm)).public
