"""An erasure or a deletion leaves nothing in the data folder, and takes nobody else's words."""

import sqlite3
import time
from contextlib import closing

import pytest

from bot.cogs.campaign import cards as campaign_cards
from bot.cogs.privacy import cards as privacy_cards
from bot.games import CATALOGUE
from bot.store import backups, campaigns, erasure, offline, scrubbing, upkeep
from bot.store.files import Store
from tests.bot.disk import contents, until_scrubbed
from tests.bot.midplay import DATABASE
from tests.wire import GM, PLAYER, Wire

GUILD = 1000
WORDS = "the butler did it"


async def erase(person):
    asked = await person.click(await person.run("/privacy"), "Erase my data")
    return await person.click(asked, "Confirm")


async def erase_the_player(table):
    return await erase(table.player)


async def delete_the_campaign(table):
    return await table.gm.confirm("/campaign delete")


def traces(folder, person):
    on_disk = contents(folder)
    wanted = WORDS.encode(), str(person).encode(), person.to_bytes(8)
    return [one for one in wanted if one in on_disk]


@pytest.fixture
async def wire(tmp_path, monkeypatch):
    """Not SimCord, which would wait for a scrub to end before it showed the reply."""
    monkeypatch.setattr(scrubbing, "PATIENCE", 0.02)
    monkeypatch.setattr(scrubbing, "READER_PAUSE", 0.01)
    wire = await Wire.open(tmp_path)
    await wire.furnish(GUILD)
    await wire.run(GUILD, PLAYER, f"/mania spend 1 reason:{WORDS}")
    assert len(traces(tmp_path, PLAYER)) == 3
    yield wire
    await wire.bot.store.close()


@pytest.mark.parametrize("whole_campaign", [False, True])
@pytest.mark.parametrize("restart", [False, True])
async def test_what_a_reader_holds_goes_when_it_ends(wire, tmp_path, whole_campaign, restart):
    store = wire.bot.store
    async with store.transaction(GUILD, write=False) as db:
        [campaign] = await campaigns.every(db)
    with offline.snapshot(store.path(GUILD)) as reading:
        reading.execute("SELECT * FROM history").fetchall()
        if whole_campaign:
            said = await wire.press(GUILD, GM, campaign_cards.confirm_delete(campaign))
        else:
            said = await wire.press(GUILD, PLAYER, privacy_cards.confirm_erase())
        assert "still on the disk" in said
        assert "no longer know you" not in said
        await wire.run(GUILD, GM, "/campaign create Play goes on", channel=1)
        if restart:
            await store.close()
        assert traces(tmp_path, PLAYER)
    if restart:
        assert traces(tmp_path, PLAYER)
        store = (await Wire.open(tmp_path)).bot.store
    await until_scrubbed(tmp_path)
    assert not traces(tmp_path, PLAYER)
    await store.close()


async def test_an_import_under_way_is_waited_for(wire, tmp_path):
    async with wire.bot.store.scratch_file(GUILD) as staged:
        staged.write_text(WORDS)
        assert "still on the disk" in await wire.press(GUILD, PLAYER, privacy_cards.confirm_erase())
        assert staged.exists()
    await until_scrubbed(tmp_path)
    assert not traces(tmp_path, PLAYER)


def litter(table):
    """What the first release could leave behind."""
    (table.data_dir / "import-a1b2").mkdir()
    names = ["schema-1.bak", "incoming", "partial", "replaced-1700000000000000000-wal"]
    for name in ["import-a1b2/staged", *(f"{table.guild.id}.{name}" for name in names)]:
        (table.data_dir / name).write_text(WORDS)


@pytest.mark.parametrize("delete", [erase_the_player, delete_the_campaign])
async def test_no_copy_outlives_it(table, tmp_path_factory, delete):
    await table.player.run(f"/mania spend 1 reason:{WORDS}")
    elsewhere = tmp_path_factory.mktemp("backup")
    backups.back_up(table.file, elsewhere, CATALOGUE)
    await table.restart()
    assert backups.restore(elsewhere / table.file.name, table.data_dir, CATALOGUE).exists()
    litter(table)
    assert "still on the disk" not in await delete(table)
    assert not traces(table.data_dir, table.player.id)


async def test_starting_removes_leftovers_and_nothing_else(table):
    (table.data_dir / "import-these").mkdir()
    recent = table.file.with_suffix(f".replaced-{time.time_ns()}")
    for file in (
        recent,
        table.data_dir / "import-these/notes.txt",
        table.data_dir / "import-x.txt",
    ):
        file.touch()
    await table.restart()
    before = set(table.data_dir.rglob("*"))
    assert len(before) == 5
    litter(table)
    await table.restart()
    assert set(table.data_dir.rglob("*")) == before


async def test_a_deleted_characters_comments_are_not_the_gms(table, gm, player, dice):
    dice.load(2)
    await player.run(f"/roll 1 # {WORDS}")
    await gm.run("/damage 1 kind:bashing character:Vesna source:a falling piano")
    await player.confirm("/character delete")
    await erase(gm)
    assert table.query("SELECT note FROM history WHERE note != ''") == [(WORDS,)]


async def test_the_same_words_typed_by_two_people_are_each_ones_own(table, gm, player, dice):
    dice.load(2, 2)
    await player.run(f"/roll 1 # {WORDS}")
    await gm.run(f"/roll 1 # {WORDS} character:Vesna")
    await erase(player)
    assert table.query("SELECT actor FROM history WHERE note != ''") == [(gm.id,)]


async def approved_job(author, other, table):
    job = await author.run(f"/dirtywork theft target:guard goal:{WORDS} character:Vesna")
    if author is table.player:
        job = await other.click(job, "Approve")
    await other.click(job, "Cancel")


async def waiting_job(author, other, table):
    await author.run(f"/dirtywork theft target:guard goal:{WORDS} character:Vesna")


async def rolled_check(author, other, table):
    check = await author.run(f"/transgression 1 deed:{WORDS} character:Vesna")
    await author.run(f"/transgression 2 deed:{WORDS} character:Vesna")
    table.dice.load(8, 8)
    await other.click(check, check.buttons[0])


async def revealed_roll(author, other, table):
    table.dice.load(2)
    await table.gm.click(await author.run(f"/roll 1 # {WORDS} secret:gm"), "Reveal")


async def roll_revealed_after_a_deletion(author, other, table):
    table.dice.load(2)
    secret = await author.run(f"/roll 1 # {WORDS} secret:gm character:Vesna")
    await table.player.confirm("/character delete")
    await table.gm.click(secret, "Reveal")


async def led_teamwork(author, other, table):
    call = await author.run(f"/teamwork 1 # {WORDS} character:Vesna")
    table.dice.load(2)
    await other.click(call, call.buttons[-1])


async def continued_action(author, other, table):
    table.dice.load(2, 2)
    action = await author.run(f"/extended start 1 # {WORDS} target:5 character:Vesna")
    await other.click(action, action.buttons[0])
    await other.click(action, "Give up")


@pytest.mark.parametrize("by_gm", [False, True], ids=["a player's", "the GM's"])
@pytest.mark.parametrize(
    "play",
    [
        approved_job,
        waiting_job,
        rolled_check,
        revealed_roll,
        roll_revealed_after_a_deletion,
        led_teamwork,
        continued_action,
    ],
)
@pytest.mark.parametrize("author_erases", [True, False], ids=["author", "other"])
async def test_words_that_are_passed_on_stay_their_authors(table, play, by_gm, author_erases):
    author, other = (table.gm, table.player) if by_gm else (table.player, table.gm)
    await play(author, other, table)
    noted = "SELECT number FROM history WHERE note != ''"
    before = table.query(noted)
    assert before
    await erase(author if author_erases else other)
    if author_erases:
        assert WORDS.encode() not in contents(table.data_dir)
    else:
        assert table.query(noted) == before
    upkeep.check(table.file, CATALOGUE)


async def test_a_campaign_that_never_knew_them_keeps_its_undo(table, player, other):
    await player.confirm("/character delete")
    before = table.stored()
    assert "no longer know you" in await erase(other)
    assert table.stored() == before


def _people_and_notes(file):
    with closing(sqlite3.connect(file)) as db:
        people = [one for (one,) in db.execute("SELECT DISTINCT actor FROM history") if one]
        notes = db.execute(
            "SELECT campaign, number, note, "
            "first_value(actor) OVER (PARTITION BY campaign, character, note ORDER BY number), "
            "actor FROM history WHERE note != ''"
        ).fetchall()
    return people, notes


async def test_each_person_can_be_erased_from_a_released_database(tmp_path):
    (tmp_path / "released.db").write_bytes(DATABASE)
    people, notes = _people_and_notes(tmp_path / "released.db")
    assert len(people) > 2
    assert any(first_typist != actor for *_, first_typist, actor in notes)
    for person in people:
        store = Store(tmp_path / str(person), CATALOGUE)
        store.data_dir.mkdir()
        store.path(1).write_bytes(DATABASE)
        async with store.transaction(1, write=True) as db:
            await erasure.erase(db, person)
            await store.scrubber(1).owe()
        assert await store.scrubber(1).scrub()
        await store.close()
        upkeep.check(store.path(1), CATALOGUE)
        on_disk = contents(store.data_dir)
        assert str(person).encode() not in on_disk
        assert person.to_bytes(8) not in on_disk
        left = [note[:3] for note in _people_and_notes(store.path(1))[1]]
        assert sorted(left) == sorted(note[:3] for note in notes if note[3] != person)
