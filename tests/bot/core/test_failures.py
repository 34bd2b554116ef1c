"""Discord and the disk fail, and nothing is lost or rolled twice."""

import pytest

from tests.bot.table import text_of

CALLBACK = "/interactions/*/callback"


def last_message(table):
    return text_of(table.channel.history()[-1])


@pytest.mark.parametrize(("status", "code"), [(404, 10062), (401, 50027), (503, 0)])
async def test_a_lost_reply_reaches_the_channel_and_is_not_rolled_again(
    table, player, dice, status, code
):
    dice.load(9)
    table.env.inject_error("POST", CALLBACK, status=status, code=code)
    await player.actor.slash(table.channel, "roll", pool="1")
    assert "SUCCESS (1)" in last_message(table)
    assert "success (1)" in await player.run("/history show")


async def test_a_lost_private_reply_stays_private(table, gm, dice):
    dice.load(9)
    table.env.inject_error("POST", CALLBACK, status=404, code=10062)
    await gm.actor.slash(table.channel, "roll", pool="1", secret="gm")
    assert last_message(table).endswith("private answer to you. It did happen: see /history show.")
    assert "success (1)" in await gm.run("/history show")


async def test_a_lost_update_is_posted_with_working_buttons(table, gm, player):
    job = await player.run("/dirtywork theft target:guard")
    table.env.inject_error("POST", CALLBACK, status=404, code=10062)
    table.env.inject_error("POST", "/webhooks/*", status=404, code=10015, times=None)
    message, approve = job.control("Approve")
    await gm.actor.click(message, custom_id=approve)
    card, ping = table.channel.history()[-2:]
    assert f"<@{player.id}>" in ping.content
    table.env.backend.faults.clear()
    assert "cancelled" in (await player.actor.click(card, label="Cancel")).response.embeds[0].title


@pytest.mark.parametrize(
    ("status", "code", "cause"), [(403, 50013, "Embed Links"), (400, 50083, "archived")]
)
async def test_a_refused_reply_says_why_and_that_it_happened(table, player, status, code, cause):
    table.env.inject_error("POST", CALLBACK, status=status, code=code)
    said = (await player.run("/mania spend 1")).private
    assert cause in said
    assert "It did happen" in said


async def test_a_board_that_cannot_be_edited_is_posted_anew(table, gm):
    await gm.run("/battle start")
    table.env.inject_error("PATCH", "/channels/*/messages/*", status=403, code=50001)
    said = await gm.run("/battle minions side:allies name:Hounds count:2 prowess:1")
    assert "View Channel" in said.private
    assert "Hounds" in table.board


async def fill_the_disk(table):
    async with table.env.bot.store.transaction(table.guild.id, write=False) as db:
        await db.execute_fetchall("PRAGMA max_page_count = 1")


async def make_read_only(table):
    async with table.env.bot.store.transaction(table.guild.id, write=False) as db:
        await db.execute_fetchall("PRAGMA query_only = ON")


@pytest.mark.parametrize(
    ("fail", "cause"), [(fill_the_disk, "is full"), (make_read_only, "read-only")]
)
async def test_a_failed_write_loses_nothing_and_mends(table, player, caplog, fail, cause):
    merits = "".join(f"  {number}{'x' * 58}: 1\n" for number in range(40))
    file = ("big.yaml", f"name: Big\nmerits:\n{merits}".encode())
    await fail(table)
    await table.refuses(player.run("/character import", file=file), cause)
    assert f"Storage failed in guild {table.guild.id}" in caplog.text
    caplog.clear()
    assert "A new character" in await player.run("/character import", file=file)


@pytest.mark.parametrize("start", [0, 4096], ids=["header", "pages"])
async def test_a_corrupt_file_is_left_alone_and_other_guilds_play_on(table, player, caplog, start):
    await table.restart()
    whole = table.file.read_bytes()
    table.file.write_bytes(broken := whole[:start] + b"\xff" * (len(whole) - start))
    assert "records are damaged" in (await player.run("/mania spend 1")).private
    assert table.file.read_bytes() == broken
    assert "Storage failed" in caplog.text
    caplog.clear()
    guild = table.env.create_guild("Elsewhere")
    neighbour, channel = guild.add_member(player.actor.user), guild.create_text_channel("table")
    created = await neighbour.slash(channel, "campaign create", name="Fine")
    assert created.response.embeds[0].title == "A new campaign"


async def test_costly_commands_have_a_rate(table, player, other):
    for _ in range(30):
        await player.run("/history export")
    await table.refuses(player.run("/history export"), "limit of 30 charts")
    assert "History exported" in await other.run("/history export")
    await table.env.advance_time(60)
    assert "History exported" in await player.run("/history export")
