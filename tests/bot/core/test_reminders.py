import pytest

from bot.app import create_bot
from bot.games import CATALOGUE
from bot.store import backups
from tests.bot.cogs.micronauts.play import BRAKK
from tests.bot.cogs.party.test_nudges import HOUR, first_turn, inbox
from tests.bot.cogs.party.test_party import THEFT, TOBIAS, VESNA

DAY = 24 * HOUR
ON = "/campaign rules remind_after value:24"


@pytest.fixture
async def lab(server):
    await server.gm.run("/campaign create The Laboratory")
    await server.player.run("/character import tobias.yaml")
    await server.other.run("/character import vesna.yaml")
    await server.gm.run(ON)
    return server


async def pinged_in(server, seconds):
    before = len(server.pinged())
    await server.env.advance_time(seconds)
    return server.pinged()[before:]


def reminders(channel):
    return [one.content for one in channel.history() if "Reminder" in one.content]


def is_marked(server):
    return server.file.with_suffix(".due").exists()


async def outage(server, seconds):
    await server.env.bot.close()
    server.env.backend.advance_clock(seconds)
    await server.env.restart_bot(create_bot(server.data_dir, server.dice))


async def test_the_player_is_pinged_once_and_then_the_gm(lab, gm, player, other, dice):
    thread = lab.thread(lab.channel)
    call = await gm.run("/call 1", at=thread)
    await lab.env.advance_time(HOUR)
    dice.load(8)
    await player.click(call, "Roll")
    await lab.restart()
    assert await pinged_in(lab, DAY - HOUR - 120) == []
    assert await pinged_in(lab, 240) == [other.id]
    assert reminders(thread)[0].endswith(f"Call for 1, on {VESNA}")
    await lab.restart()
    assert await pinged_in(lab, DAY - 240) == []
    assert await pinged_in(lab, 240) == [gm.id]
    assert not is_marked(lab)
    assert await pinged_in(lab, 9 * DAY) == []


async def test_each_turn_has_its_own_time(lab, gm, player, dice):
    await first_turn(gm, dice)
    assert await pinged_in(lab, DAY - HOUR) == []
    await gm.run("/battle next")
    assert await pinged_in(lab, DAY - HOUR) == []
    assert await pinged_in(lab, 2 * HOUR) == [player.id]
    assert reminders(lab.channel)[0].endswith(f"{TOBIAS}'s turn in the battle")


async def test_a_hidden_foe_is_not_named(lab, gm, dice):
    await first_turn(gm, dice)
    dice.load(10)
    await gm.run("/battle add Sniper initiative:9 hidden:yes")
    for line in "/battle next", "/battle act character:Sniper", "/battle next":
        await gm.run(line)
    await lab.env.advance_time(3 * DAY)
    assert reminders(lab.channel)
    assert "Sniper" not in "".join(reminders(lab.channel))


async def test_after_an_outage_one_message_comes_and_the_gms_waits_its_turn(lab, gm, player, other):
    await player.run("/transgression 4")
    await other.run("/transgression 4")
    await outage(lab, 9 * DAY)
    await lab.env.advance_time(1)
    [message] = reminders(lab.channel)
    assert [f"<@{one.id}>" in message for one in (gm, player, other)] == [False, True, True]
    await outage(lab, HOUR)
    assert await pinged_in(lab, DAY - 2 * HOUR) == []
    assert await pinged_in(lab, 2 * HOUR) == [gm.id]


async def test_what_waits_on_the_gm_brings_one_ping(lab, gm, other):
    await other.run(THEFT)
    assert await pinged_in(lab, DAY + HOUR) == [gm.id]
    assert await pinged_in(lab, 9 * DAY) == []


async def test_a_secret_comes_by_a_direct_message(lab, gm, player, other):
    await other.run("/transgression 4 deed:Murder secret:yes")
    await player.run("/transgression 4 secret:yes")
    await player.click(await player.run("/privacy"), "Stop direct messages")
    posted = len(lab.channel.history())
    assert await pinged_in(lab, 3 * DAY) == []
    assert len(lab.channel.history()) == posted
    assert [text.split(" in ")[0] for text in inbox(other)] == [
        "Something is still waiting for you"
    ]
    assert sum("for a player" in text for text in inbox(gm)) == 1
    assert not inbox(player)


@pytest.mark.parametrize("end", ["close", "undo", "off", "erase"])
async def test_what_has_ended_brings_none_and_leaves_the_file_closed(lab, gm, other, end):
    call = await gm.run("/call 1 who:Vesna")
    assert is_marked(lab)
    if end == "close":
        await gm.click(call, "Close")
    elif end == "undo":
        await gm.confirm("/undo")
    elif end == "off":
        await gm.run("/campaign rules remind_after value:0")
    else:
        await other.click(
            await other.click(await other.run("/privacy"), "Erase my data"), "Confirm"
        )
        assert await pinged_in(lab, 3 * DAY) == []
    await lab.restart()
    assert await pinged_in(lab, 9 * DAY) == []
    assert not is_marked(lab)
    assert not reminders(lab.channel)
    assert not lab.env.bot.store._files


async def test_an_offer_brings_none(lab, gm):
    await gm.run("/damage 1 kind:lethal character:Vesna")
    assert "Rest" in "".join((await gm.run("/next day")).buttons)
    assert not is_marked(lab)


async def test_turning_it_on_counts_the_time_already_waited(table, gm, player):
    await gm.run("/call 1")
    assert await pinged_in(table, DAY - HOUR) == []
    await gm.run(ON)
    assert await pinged_in(table, 2 * HOUR) == [player.id]
    await table.refuses(gm.run("/campaign rules remind_after value:-1"), "0")


async def test_it_goes_on_after_an_import(lab, gm, other):
    await gm.run("/call 1 who:Vesna")
    file = await (await gm.run("/campaign export")).file()
    await gm.confirm("/campaign delete")
    await gm.run("/campaign import", file=file)
    assert await pinged_in(lab, DAY + HOUR) == [other.id]


async def test_it_goes_on_after_a_restore(lab, gm, other, tmp_path_factory):
    await gm.run("/call 1 who:Vesna")
    copies = tmp_path_factory.mktemp("copies")
    backups.back_up(lab.file, copies, CATALOGUE)
    await gm.confirm("/undo")
    await lab.env.bot.close()
    backups.restore(copies / lab.file.name, lab.data_dir, CATALOGUE)
    await lab.restart()
    assert await pinged_in(lab, DAY + HOUR) == [other.id]


async def test_a_deleted_channel_stops_nothing(lab, gm, other):
    thread = lab.thread(lab.channel)
    await gm.run("/call 1 who:Tobias", at=thread)
    await gm.run("/call 1 who:Vesna")
    lab.env.backend.delete_channel(thread.id)
    await lab.env.advance_time(DAY + HOUR)
    assert [f"<@{other.id}>" in one for one in reminders(lab.channel)] == [True]


async def test_micronauts(server, gm, player):
    await gm.run("/campaign create Spiral Gate system:micronauts")
    await player.run(f"/persona create Brakk traits:{BRAKK}")
    await gm.run(ON)
    await gm.run("/micro battle 4d6")
    await gm.run("/call strength")
    assert sorted(await pinged_in(server, DAY + HOUR)) == [gm.id, player.id]
