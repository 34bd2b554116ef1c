import pytest

from rules import names
from tests.bot.cogs.history.test_history import listed


async def found(person, words, **where):
    return listed(await person.run("/history show", search=words, **where))


def on_disk(table, word):
    return any(word in file.read_bytes().lower() for file in table.data_dir.iterdir())


@pytest.mark.parametrize(
    ("text", "words"),
    [
        ("Zoë’s CAFÉ", "zoe s cafe"),
        ("Straße, Łódź; Ørsted", "strasse lodz orsted"),
        ("Ёлка ΟΔΌΣ İzmir", "елка οδοσ izmir"),
        ("ｆｕｌｌ_width 東京", "full width 東 京"),
    ],
)
def test_words_lose_their_case_and_accents(text, words):
    assert names.search_words(text) == words.split()


async def test_it_finds_words_in_an_entry_or_its_comment(table, gm, player, dice):
    dice.load(8, 2)
    await player.run("/roll 1 # Zoë at the CAFÉ")
    await player.run("/roll 1 # the ferryman")
    await table.restart()
    for words, numbers in {
        "zoe cafe": [3],
        "ZOË": [3],
        "the": [4, 3],
        "vésna failure": [4],
        "ferry": [4],
        "zoe ferryman": [],
        'cafe" OR "ferryman': [],
        "NOT (cafe*": [],
    }.items():
        assert await found(player, words) == numbers, words
    await table.refuses(player.run("/history show search:*?"), "needs a word")


@pytest.mark.parametrize("search", ["lock, é" + "!" * 33, "loc"])
async def test_pages_keep_the_search(table, gm, search):
    for _ in range(12):
        await gm.run("/note add e lock")
        await gm.run("/next scene")
    page = await gm.run("/history show", search=search)
    assert listed(await gm.click(page, "Older ▶")) == [5, 3]
    assert listed(await gm.click(page, "◀ Newer")) == list(range(25, 6, -2))


async def test_a_secret_is_not_found_and_changes_no_result(table, gm, player, other):
    await gm.run("/note add ferryman")
    await gm.run("/note add ferry secret:yes")
    await player.run("/note add ferry", at=table.thread(table.channel, gm, player))
    assert [await found(one, "ferry") for one in (gm, player, other)] == [[5, 4], [5], [3]]


async def test_each_campaign_finds_only_its_own(table, gm):
    await gm.run("/note add ferry")
    file = await (await gm.run("/campaign export")).file()
    annex = table.guild.create_text_channel("annex")
    await gm.run("/campaign import name:Copy", at=annex, file=file)
    await gm.run("/note add ferry", at=annex)
    await gm.run("/note add bridge")
    assert (await found(gm, "ferry"), await found(gm, "ferry", at=annex)) == ([3], [4, 3])


async def test_it_follows_a_notes_edits(table, player):
    note = await player.run("/note add ferry")
    await player.submit(await player.click(note, "Edit"), {"text": "bridge"})
    assert (await found(player, "ferry"), await found(player, "bridge")) == ([], [3])
    await player.confirm("/undo")
    assert (await found(player, "ferry"), await found(player, "bridge")) == ([3], [])


async def test_erasure_and_deletion_leave_no_word_on_the_disk(table, gm, player, dice):
    dice.load(8)
    await player.run("/roll 1 # Xylophoné")
    note = await player.run("/note add Quagmiré")
    await player.submit(await player.click(note, "Edit"), {"text": "Zeppélin"})
    await gm.run("/note add Jukebóx")
    assert on_disk(table, b"ylophone")

    asked = await player.click(await player.run("/privacy"), "Erase my data")
    await player.click(asked, "Confirm")
    assert not [word for word in (b"ylophon", b"uagmir", b"eppelin") if on_disk(table, word)]
    assert (await found(gm, "success"), await found(gm, "jukebox")) == ([3], [6])

    await gm.confirm("/campaign delete")
    assert not on_disk(table, b"ukebox")


async def test_whose_turn_it_is_is_listed_only_when_asked_for(table, gm, dice):
    await gm.run("/battle start")
    dice.load(5)
    await gm.run("/battle join character:Vesna")
    for _ in range(11):
        await gm.run("/battle next")
        await gm.run("/note add Clue")
    page = await gm.run("/history show")
    assert "is up" not in page
    assert "is up" not in await gm.click(page, "Older ▶")
    for option in "bookkeeping:yes", "kind:battle", "search:up":
        page = await gm.run(f"/history show {option}")
        assert "is up" in await gm.click(page, "Older ▶")
    assert "is up" not in await gm.run("/history show kind:battle bookkeeping:no")
