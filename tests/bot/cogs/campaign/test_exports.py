"""Statistics, recaps and exports: complete for the GM, and with no secret for a player."""

import csv
import gzip
import io
import json

import discord
import pytest

from bot.core.work import packing
from tests.dice import hits


@pytest.fixture
async def played(table, gm, player, other, dice):
    """Ten open d10s and a d6. Every 7 was thrown where `other` could not see it."""
    backstage = table.guild.create_text_channel(
        "backstage",
        overwrites={
            table.guild.default_role: discord.PermissionOverwrite(view_channel=False),
            gm.actor: discord.PermissionOverwrite(view_channel=True),
        },
    )
    await gm.run("/campaign use Glass", at=backstage)
    await other.run("/character create =1+1 traits:wits 2")
    dice.load(*hits(4, of=10), 3, 7, 7, 7)
    await player.run("/roll 10 # -2 **guards**, Zoë")
    await other.run("/roll d6")
    await player.run("/roll 1 # whisper secret:gm")
    await other.run("/roll 1 # blindfold secret:blind")
    await gm.run("/roll 1 # backstage", at=backstage)
    await gm.run("/transgression 4 deed:backstage character:Vesna", at=backstage)
    await player.run("/transgression 6")
    table.backstage = backstage
    return table


async def test_statistics(played, gm, player, other):
    stats = await other.run("/history stats")
    assert "Too few dice" in stats.private
    assert (
        f"/users/{player.id})\n10 dice, mean 4.40 (5.50 expected)\n4 successes (3.3 expected)"
        in stats
    )
    assert "7 ×0" in stats
    assert (await stats.file())[1].startswith(b"\x89PNG")
    assert "7 ×3" in await gm.run("/history stats")
    own = await other.run("/history stats player:Olly")
    assert "Only: [@Olly]" in own
    assert "In all\n1 die," in own
    assert "Not listed by face\n1d6" in own
    assert "None that you can see" in await gm.run("/history stats chapter:2")


async def test_history_exports(played, gm, other):
    files = {}
    for form in ("csv", "json", "markdown"):
        _, seen = await (await other.run(f"/history export {form}")).file()
        _, whole = await (await gm.run(f"/history export {form}")).file()
        for secret in (b"whisper", b"blindfold", b"backstage"):
            assert (secret in seen, secret in whole) == (False, True)
        files[form] = seen.decode("utf-8-sig")
    rows = list(csv.DictReader(io.StringIO(files["csv"])))
    assert (rows[2]["character"], rows[3]["note"]) == ("'=1+1", "'-2 **guards**, Zoë")
    assert json.loads(files["json"])[3]["result"]["roller"]["thrown"]["first"] == hits(4, of=10)
    assert "## Chapter 1\n\n### Scene 1\n\n- Glass Harbor began (#1)" in files["markdown"]
    assert r"\*\*guards\*\*" in files["markdown"]


async def test_a_chapters_recap_tells_only_what_everyone_could_see(played, gm):
    recap = (await gm.run("/next chapter")).public
    assert "Chapter 1 in brief" in recap
    assert "Dr. Vesna Halloran joins the story" in recap
    assert not any(secret in recap for secret in ("whisper", "blindfold", "backstage"))


async def elsewhere(table):
    """A second server, with the same people in it."""
    guild = table.env.create_guild("Elsewhere")
    channel = guild.create_text_channel("table")
    for person in table.people.values():
        person.actor = guild.add_member(person.actor.user)
    table.guild, table.channel, table.board.channel = guild, channel, channel
    await table.env.settle()


async def test_a_campaign_moves_with_nothing_lost(played, gm, player, other):
    await player.run("/macro save zap pool:dex+1")
    for channel, name in [(played.backstage, "Moles"), (played.channel, "Rats")]:
        await gm.run("/battle start", at=channel)
        await gm.run(f"/battle minions side:enemies name:{name} count:9 prowess:1", at=channel)
    await played.refuses(player.run("/campaign export"), "Only a GM")
    file = await (await gm.run("/campaign export")).file()
    seen = (await other.run("/history show")).text
    await played.refuses(gm.run("/campaign import", file=file), "already belongs")

    await elsewhere(played)
    assert "Campaign imported" in (await gm.run("/campaign import", file=file)).public
    assert await (await gm.run("/campaign export")).file() == file
    assert (await other.run("/history show")).text == seen
    assert "Rats" in played.board
    assert "zap" in await player.run("/macro list")
    await played.refuses(gm.run("/undo"), "nothing left")
    await other.run("/character create Third traits:wits 2")
    assert len(played.query("SELECT id FROM documents WHERE kind = 'character'")) == 3
    annex = played.guild.create_text_channel("annex")
    await gm.run("/campaign use Glass", at=annex)
    assert "Moles" in await gm.run("/battle show", at=annex)


@pytest.mark.parametrize("owner", ["Gail", "Pat"])
async def test_a_move_opens_no_private_channel(server, gm, player, other, dice, owner):
    def private(name, *people):
        doors = {person.actor: discord.PermissionOverwrite(view_channel=True) for person in people}
        shut = {server.guild.default_role: discord.PermissionOverwrite(view_channel=False)}
        return server.guild.create_text_channel(name, overwrites=shut | doors)

    party, whisper = private("party", gm, player, other), private("whisper", gm, player)
    await gm.run("/campaign create Game", at=party)
    await gm.run(f"/character create Ada traits:wits 2 player:{owner}", at=party)
    await gm.run("/campaign use Game", at=whisper)
    dice.load(2)
    await gm.run("/roll 1 # the butler did it", at=whisper)
    file = await (await gm.run("/campaign export", at=party)).file()
    await elsewhere(server)
    await gm.run("/campaign import", file=file)
    seen = await other.run("/history show")
    assert ("butler" in seen, "Ada was created" in seen) == (False, owner == "Pat")


async def test_erasure_reaches_a_deleted_characters_words(table, gm, player):
    await player.run("/transgression 3 deed:my own words")
    await gm.click(await player.run("/dirtywork theft target:guard goal:my own words"), "Approve")
    await player.confirm("/character delete")
    await player.click(await player.click(await player.run("/privacy"), "Erase my data"), "Confirm")
    assert "my own words" not in "".join(table.stored())


async def test_a_large_campaign_travels_compressed_and_in_parts(table, gm, other, monkeypatch):
    name, data = await (await gm.run("/campaign export")).file()
    monkeypatch.setattr(packing, "PLAIN_SIZE", 100)
    packed = packing.pack(name, [data])[f"{name}.gz"]
    assert gzip.decompress(packed) == data
    monkeypatch.setattr(packing, "PART_SIZE", len(packed) // 3 + 1)
    first, second, third = packing.pack(name, [data]).items()
    await elsewhere(table)
    await table.refuses(other.run("/campaign import", file=first, part2=second), "give them all")
    await other.run("/campaign import name:Copy", file=third, part2=first, part3=second)
    assert "Vesna" in await other.run("/character show Vesna")


async def test_damaged_and_newer_files_change_nothing(table, gm):
    _, data = await (await gm.run("/campaign export")).file()
    lines = data.splitlines(keepends=True)
    await elsewhere(table)
    for broken, cause in [
        (data.replace(b'"version":', b'"version":9'), "newer Igor"),
        (data.replace(b'"mania":12', b'"mania":13'), "changed since"),
        (data.replace(b'"mania":12', b'"mania":-1'), "damaged"),
        (data.replace(b'"entries":2', b'"entries":9000000'), "2,000,000 history entries"),
        (data[: len(data) // 2], "damaged"),
        (b"".join(lines[:-1]), "its end is missing"),
        (b"".join(lines[:1] + lines[2:]), "damaged"),
        (gzip.compress(b" " * 10**7), "bytes in one line"),
        (b"[" * 10**5, "damaged"),
        (b"%PDF-1.7 \xe2\xe3", "not a campaign file"),
        (b"", "not a campaign file"),
    ]:
        await table.refuses(gm.run("/campaign import", file=("c.jsonl", broken)), cause)
    windows = b"\xef\xbb\xbf" + data.replace(b"\n", b"\r\n")
    assert "imported" in await gm.run("/campaign import", file=("c.jsonl", windows))
    assert not list(table.data_dir.glob("import-*"))


async def test_taking_and_erasing_ones_own_data(played, gm, player, other):
    await gm.run("/campaign gm Pat")
    await player.run("/macro save zap pool:dex+1")
    await player.run("/dirtywork theft target:guard goal:my own words")
    await gm.run("/campaign gm Pat remove:yes")
    _, data = await (await other.click(await other.run("/privacy"), "Download my data")).file()
    assert (b"=1+1" in data, b"Vesna" in data, b"blindfold" in data) == (True, False, False)
    policy = await player.run("/privacy")
    held, *entries = json.loads((await (await player.click(policy, "Download my data")).file())[1])
    assert (held["macros"], held["characters"][0]["mania"]) == ({"zap": "dex+1"}, 12)
    assert "whisper" in [entry["note"] for entry in entries]

    await player.click(await player.click(policy, "Erase my data"), "Confirm")
    assert str(player.id) not in "".join(played.stored())
    on_disk = b"".join(path.read_bytes() for path in played.data_dir.iterdir())
    assert not any(word in on_disk for word in (b"whisper", b"my own words", b"Optics", b"zap"))
    assert "Someone is no longer a GM" in await gm.run("/history show entry:14")
    assert "=1+1" in await other.run("/character show")
    await played.refuses(gm.run("/undo"), "nothing left")
