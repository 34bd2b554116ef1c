import json
from dataclasses import replace

import pytest

from rules import limits
from tests.bot.cogs.privacy.test_erasure import erase
from tests.bot.disk import contents


def notes(server):
    rows = server.query("SELECT body FROM documents WHERE kind = 'note' ORDER BY campaign, id")
    return [(one["title"], one["text"]) for one in (json.loads(body) for (body,) in rows)]


def quoted(server):
    """The words that the history holds, and whether each entry is private."""
    return server.query("SELECT note, private FROM history WHERE note != '' ORDER BY number")


async def opened(person, id_=1):
    return await person.choose(await person.run("/note list"), "Open a note", id_)


async def edit(person, card, **boxes):
    return await person.submit(await person.click(card, "Edit"), boxes)


@pytest.mark.parametrize("system", ["genius", "micronauts"])
async def test_a_note_is_posted_listed_and_opened(server, gm, player, other, system):
    await gm.run(f"/campaign create Harbor system:{system}")
    assert "None yet" in await other.run("/note list")
    card = await player.run("/note add text:The ferryman knows title:Way in")
    assert "Way in\nThe ferryman knows\n— [@Pat]" in card.public
    assert quoted(server) == [("Way in: The ferryman knows", False)]
    assert "#2 Way in: The ferryman knows" in (await other.run("/note list")).private
    assert [(await opened(one)).buttons for one in (other, gm)] == [[], ["Edit", "Delete"]]
    await server.refuses(other.click(card, "Edit"), "not yours")


async def test_a_search_ignores_case_accents_and_order(table, player):
    await player.run("/note add text:Zoë's CAFÉ is a front title:Straße")
    await player.run("/note add text:Zoe lied")
    for search, found in {"zoe": 2, "cafe ZOË": 1, "strasse": 1, "isa": 0, "zoe mayor": 0}.items():
        listed = await player.run("/note list", search=search)
        assert listed.messages[0].embeds[0].description.count("`#") == found, search


async def test_a_search_keeps_to_its_words_from_page_to_page(table, player):
    await player.run("/note add text:Unrelated")
    for number in range(11):
        await player.run(f"/note add text:Clue, number {number}")
    listed = await player.run("/note list search:clue, number")
    await player.click(listed, "Page ▶")
    assert "number 0" in listed
    assert "Unrelated" not in listed


async def test_a_secret_note_joins_the_story_when_it_is_revealed(table, gm, player, other):
    card = await player.run("/note add text:I kept the key secret:yes")
    assert not card.public
    assert "key" in await gm.run("/note list")
    for line in "/note list", "/history show":
        assert "key" not in await other.run(line)
    await gm.run("/next scene")
    assert "I kept the key" in (await gm.click(await opened(gm), "Reveal")).public
    assert table.query("SELECT scene, private FROM history WHERE note != ''") == [(2, False)]
    assert "key" in await other.run("/note list")
    await table.refuses(player.click(card, "Reveal"), "out of date")


async def test_what_is_edited_after_an_undone_reveal_stays_secret(table, gm, other):
    await gm.click(await gm.run("/note add text:The mayor secret:yes"), "Reveal")
    await gm.confirm("/undo")
    assert not (await edit(gm, await opened(gm), text="The bishop")).public
    assert quoted(table) == [("The bishop", True)]
    assert "None yet" in await other.run("/note list")


async def test_a_note_is_seen_only_by_those_who_can_see_where_it_was_written(table, gm, player):
    aside = table.thread(table.channel, gm, player)
    await gm.run("/note add text:Whisper", at=aside)
    assert "Whisper" in await player.run("/note list", at=aside)
    assert "Whisper" not in await table.other.run("/note list")


async def test_the_history_follows_edits_deletions_and_their_undoing(table, gm, player):
    card = await player.run("/note add text:Old words")
    await edit(player, card, title="Clue", text=" New\n\nwords ")
    assert "Clue\nNew\n\nwords" in card.public
    assert (notes(table), quoted(table)) == ([("Clue", "New\n\nwords")], [("Clue: New words", 0)])
    await gm.click(await gm.click(card, "Delete"), "Confirm")
    assert (notes(table), quoted(table)) == ([], [])
    await table.refuses(player.click(card, "Edit"), "no longer there")
    await gm.confirm("/undo")
    await player.confirm("/undo")
    assert (notes(table), quoted(table)) == ([("", "Old words")], [("Old words", False)])


async def test_a_form_does_not_overwrite_a_later_edit(table, gm, player):
    card = await player.run("/note add text:First")
    form = await player.click(card, "Edit")
    await edit(gm, card, text="Second")
    await table.refuses(player.submit(form, {"text": "Third"}), "out of date")


async def test_limits(table, player, other, monkeypatch):
    card = await player.run("/note add", text="*" * limits.NOTE_TEXT.most)
    assert not card.messages[0].attachments
    await table.refuses(edit(player, card, text="a" * 1901), "1,900 characters")
    await table.refuses(edit(player, card, title="a" * 101), "100 characters")
    await table.refuses(player.run("/note add", text="\u200b"), "needs some text")
    monkeypatch.setattr(limits, "NOTES", replace(limits.NOTES, most=1))
    await table.refuses(player.run("/note add text:More"), "notes by one person")
    assert (await other.run("/note add text:More")).public


async def test_its_text_stays_text_and_pings_nobody(table, gm, player):
    typed = f"# **@everyone** <@{gm.id}> [a](https://b.c) <person {gm.id} >"
    card = await player.run("/note add", text=typed, title="`__x__`")
    for said in card, await gm.run("/note list"):
        assert typed in said
        assert f"\\<@{gm.id}>" in said.messages[0].embeds[0].description
    assert not table.pinged()


async def test_a_note_is_its_writers_to_download_and_erase(table, gm, player):
    await gm.run("/campaign gm Olly")
    await player.run("/note add text:I kept the key secret:yes")
    await table.other.click(await opened(table.other), "Reveal")
    await erase(table.other)
    assert quoted(table) == [("I kept the key", False)]
    _, data = await (await player.click(await player.run("/privacy"), "Download my data")).file()
    assert json.loads(data)[0]["notes"] == [
        {"title": "", "text": "I kept the key", "secret": False}
    ]
    await erase(player)
    assert b"kept the key" not in contents(table.data_dir)


async def test_notes_move_with_their_campaign(table, gm, player):
    await player.run("/note add text:Ferry")
    await gm.run("/note add text:Mayor secret:yes")
    file = await (await gm.run("/campaign export")).file()
    annex = table.guild.create_text_channel("annex")
    await gm.run("/campaign import name:Copy", at=annex, file=file)
    listed = await table.other.run("/note list", at=annex)
    assert ("Ferry" in listed, "Mayor" in listed) == (True, False)
