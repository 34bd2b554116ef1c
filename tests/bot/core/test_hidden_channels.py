"""Channels that Igor cannot view, which Discord disguises, and channels that are gone."""

import json

import discord
import pytest

from tests.bot.cogs.campaign.test_exports import elsewhere
from tests.bot.cogs.history.test_history import listed

OBFUSCATED = 1 << 17


@pytest.fixture
async def cellar(table):
    return await hidden_channel(table)


async def hidden_channel(table):
    """A private channel for all three people, of which Igor is told only what Discord tells."""
    overwrites = {table.guild.default_role: discord.PermissionOverwrite(view_channel=False)}
    for person in table.people.values():
        overwrites[person.actor] = discord.PermissionOverwrite(view_channel=True)
    channel = table.guild.create_text_channel("cellar", overwrites=overwrites)
    everyone = {"id": str(table.guild.id), "type": 0, "allow": "0", "deny": "1024"}
    disguised = {
        "id": str(channel.id),
        "guild_id": str(table.guild.id),
        "type": 0,
        "position": 1,
        "name": "___hidden___",
        "flags": OBFUSCATED,
        "permission_overwrites": [everyone],
    }
    table.env.backend.emit("CHANNEL_UPDATE", disguised)
    await table.env.settle()
    assert table.env.bot.get_channel(channel.id).name == "___hidden___"
    return channel


async def test_a_gm_can_bind_it_and_is_told_to_let_igor_in(table, gm, cellar):
    said = await gm.run("/campaign use Glass", channel=cellar)
    assert said.public
    assert "add Igor and allow View Channel" in said.private
    assert "Glass Harbor" in await gm.run("/campaign show", at=cellar)
    assert "Let Igor into this channel" in (await gm.run("/campaign use Glass", at=cellar)).private
    assert not (await gm.run("/campaign use Glass")).private


async def test_only_the_permission_that_is_missing_is_named(server, gm):
    overwrites = {server.guild.default_role: discord.PermissionOverwrite(attach_files=False)}
    plain = server.guild.create_text_channel("plain", overwrites=overwrites)
    said = await gm.run("/campaign create Plain", at=plain)
    assert "add Igor and allow Attach Files." in said.private


@pytest.mark.parametrize("deleted", [False, True], ids=["hidden", "deleted"])
async def test_nobody_loses_their_own_entries_or_gains_a_secret(
    table, gm, player, other, cellar, dice, deleted
):
    await gm.run("/campaign use Glass", at=cellar)
    dice.load(8, 8, 8, 8)
    await player.run("/roll 1 # openly", at=cellar)
    await player.run("/roll 1 # whispered secret:gm", at=cellar)
    await player.run("/roll 1 # unseen secret:blind", at=cellar)
    await gm.run("/roll 1 # screened secret:gm", at=cellar)
    if deleted:
        table.env.backend.delete_channel(cellar.id)
        await table.env.settle()

    assert listed(await player.run("/history show kind:roll")) == [5, 4]
    assert listed(await other.run("/history show kind:roll")) == []
    await table.refuses(player.run("/history show entry:6"), "that you can see")
    exported = await player.run("/history export json")
    downloaded = await player.click(await player.run("/privacy"), "Download my data")
    for said in exported, downloaded:
        records = json.loads((await said.file())[1])
        assert [record["note"] for record in records if record.get("note")] == [
            "openly",
            "whispered",
        ]


async def test_a_move_does_not_take_two_of_them_for_alike(server, gm, other, dice):
    server.join("Ann", administrator=True)
    party, backstage = await hidden_channel(server), await hidden_channel(server)
    await gm.run("/campaign create Game", at=party)
    await gm.run("/character create Ada traits:wits 2 player:Ann", at=party)
    await gm.run("/campaign use Game", at=backstage)
    dice.load(2)
    await gm.run("/roll 1 # the butler did it", at=backstage)
    file = await (await gm.run("/campaign export", at=party)).file()
    await elsewhere(server)
    await gm.run("/campaign import", file=file)
    assert "butler" in await gm.run("/history show")
    assert "butler" not in await other.run("/history show")
