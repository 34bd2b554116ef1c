"""A fight whose channel or thread is deleted waits for the GM, and holds nobody meanwhile."""

import logging

import discord
import pytest

from bot.core import deleted_channels
from tests.bot.table import Board


@pytest.fixture
def pier(table):
    return table.guild.create_text_channel("pier")


async def delete(server, channel, *, unseen=False):
    backend = server.env.backend
    subscribers = backend.subscribers
    if unseen:
        backend.subscribers = []
    backend.delete_channel(channel.id)
    backend.subscribers = subscribers
    await server.env.settle(idle=0.001)


async def fight_in(table, channel):
    """Vesna is up, and has spent all the Mania that she may this turn."""
    gm, player = table.gm, table.player
    await gm.run("/campaign use Glass", at=channel)
    await gm.run("/battle start", at=channel)
    table.dice.load(10, 1)
    await player.run("/battle join", at=channel)
    await gm.run("/battle add Ogre initiative:0", at=channel)
    await gm.run("/battle next", at=channel)
    assert (await player.run("/mania spend 3", at=channel)).public
    await table.refuses(player.run("/mania spend 1"), "turn")


def battles(server):
    return [id_ for (id_,) in server.query("SELECT id FROM documents WHERE kind = 'battle'")]


@pytest.mark.parametrize("kind", ["channel", "thread"])
@pytest.mark.parametrize("while_away", [False, True])
async def test_nothing_sticks(table, gm, player, pier, caplog, kind, while_away):
    place = pier if kind == "channel" else table.thread(table.channel)
    await fight_in(table, place)
    await delete(table, place, unseen=while_away)
    if while_away:
        await table.restart()
    with caplog.at_level(logging.INFO, "bot"):
        assert (await player.run("/mania spend 1")).public
        await player.run("/damage 1 kind:bashing")
    assert not [record for record in caplog.records if "Could not" in record.message]
    assert str(place.id) not in await gm.run("/campaign show")
    assert not table.query("SELECT * FROM live_cards WHERE kind = 'board'")


async def test_the_gm_moves_it_and_undo_follows(table, gm, player, pier):
    await fight_in(table, pier)
    await delete(table, pier)
    await player.run("/campaign show")
    await table.refuses(player.run("/battle show"), "no battle in this channel")
    await table.refuses(gm.run("/battle next"), "/battle show brings it here")
    assert "Ogre" in (await gm.run("/battle show")).public
    await table.refuses(player.run("/mania spend 1"), "turn")
    await gm.confirm("/undo")
    assert battles(table) == [table.channel.id]
    assert (await player.run("/mania spend 1")).public


async def test_the_gm_ends_it_and_chooses_among_several(table, gm, pier):
    await fight_in(table, pier)
    await delete(table, pier)
    thread = table.thread(table.channel)
    await gm.run("/battle start", at=thread)
    await gm.run("/battle minions enemies name:Robots count:3 prowess:1", at=thread)
    await delete(table, thread)
    asked = await gm.run("/battle end")
    assert "Battle 2\nNot begun, with Robots." in asked.private
    assert "Robots" in await gm.click(asked, "End 2")
    asked = await gm.run("/battle end")
    assert "lost its channel?\nTurn 1, with Dr. Vesna Halloran and Ogre." in asked
    assert "Ogre" in await gm.click(asked, "Confirm")
    assert not battles(table)


async def test_an_undone_ending_does_not_overwrite_a_battle_that_moved_in(table, gm, pier):
    await fight_in(table, pier)
    await gm.run("/battle start")
    await gm.confirm("/battle end")
    await delete(table, pier)
    await gm.run("/battle show")
    await gm.confirm("/undo")
    assert len(battles(table)) == 2
    assert "Ogre" in await gm.run("/battle show")


async def test_it_follows_a_campaign_that_lost_its_only_channel(table, gm, pier):
    await gm.run("/battle start")
    await delete(table, table.channel)
    await gm.run("/campaign use Glass", at=pier)
    assert battles(table) == [pier.id]


async def test_an_archived_thread_is_not_deleted_until_it_is(table, gm, player, monkeypatch):
    thread = table.thread(table.channel)
    await fight_in(table, thread)
    await table.env.bot.get_channel(thread.id).edit(archived=True)
    await table.env.settle(idle=0.001)
    assert not table.env.bot.get_channel(thread.id)
    monkeypatch.setattr(deleted_channels, "LOOK_AGAIN_AFTER", 0)
    await gm.run("/campaign show")
    assert battles(table) == [thread.id]
    await delete(table, thread, unseen=True)
    assert (await player.run("/mania spend 1")).public


@pytest.mark.parametrize(("status", "code"), [(403, 50001), (404, 0)])
async def test_a_channel_that_igor_cannot_see_is_not_deleted(table, gm, pier, status, code):
    await fight_in(table, pier)
    payload = {"id": str(pier.id), "guild_id": str(table.guild.id)}
    table.env.backend.emit("CHANNEL_DELETE", payload | {"type": discord.ChannelType.text.value})
    await table.env.settle(idle=0.001)
    table.env.inject_error("GET", f"/channels/{pier.id}", status=status, code=code)
    await table.refuses(gm.run("/battle show"), "no battle in this channel")
    assert battles(table) == [pier.id]


@pytest.fixture
async def lost_fight(server, gm, player):
    """Kessa was fighting three extras in a thread."""
    await gm.run("/campaign create The Gate system:micronauts")
    await player.run("/persona import kessa.yaml")
    thread = server.thread(server.channel)
    await gm.run("/micro battle 3d6", at=thread)
    await player.run("/micro join", at=thread)
    await delete(server, thread)


async def test_the_gm_moves_a_micronauts_fight(server, lost_fight, gm, player):
    assert "no fight here" in await player.run("/micro show")
    await gm.run("/micro show")
    assert "3 foes" in server.board
    assert "Kessa" in server.board


async def test_the_gm_ends_a_micronauts_fight(server, lost_fight, gm):
    asked = await gm.run("/micro end")
    assert "lost its channel" in asked
    assert "ends the fight" in await gm.click(asked, "Confirm")
    await server.refuses(gm.run("/micro show"), "no fight here")


async def test_a_persona_is_free_to_join_another_fight(server, lost_fight, gm, player):
    await gm.run("/micro battle 5d6")
    await player.run("/micro join")
    assert "Kessa" in server.board
    elsewhere = server.thread(server.channel)
    await gm.run("/micro show", at=elsewhere)
    assert "3 foes" in Board(server, elsewhere)
    assert "Kessa" not in Board(server, elsewhere)
