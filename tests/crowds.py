"""Campaigns with very many entries or sheets, made by copying rows."""

import sqlite3
from contextlib import closing

from bot.store import campaigns, search
from bot.store.documents import Documents
from rules.genius.sheet.items import UNNAMED_FAULT
from rules.genius.sheet.wonder import Wonder
from tests.examples import SHEETS
from tests.wire import GM, PLAYER

MAKER = "Dr. Vesna Halloran"
DEATH = "/damage 7 kind:aggravated character:Vesna"
NEW_LADDER = "/campaign rules status_ladder value:Fine 0, Hurt 2, Down"


async def long_history(wire, guild, entries):
    """A thousand real rolls, copied over and over with new interaction ids."""
    await wire.furnish(guild)
    for _ in range(1000):
        await wire.run(guild, PLAYER, "/roll int+science")
    with closing(sqlite3.connect(wire.bot.store.path(guild))) as db, db:
        columns = [row[1] for row in db.execute("PRAGMA table_info(history)")]
        moved = {"number": "number + :n", "action": "action + :n", "interaction": "number + :n"}
        copied = ", ".join(moved.get(column, column) for column in columns)
        for shift in range(1000, entries, 1000):
            db.execute(
                f"INSERT INTO history SELECT {copied} FROM history "
                "WHERE campaign = 1 AND number BETWEEN 3 AND 1002",
                {"n": shift},
            )
            db.execute(
                "INSERT INTO history_words (rowid, words) SELECT rowid + :n, words "
                "FROM history_words WHERE rowid BETWEEN :first + 3 AND :first + 1002",
                {"n": shift, "first": search.NUMBERS},
            )
    await wire.bot.store.release(guild)


async def many_geniuses(wire, guild, count):
    """Vesna and others, each with 100 wonders and room for Mania. One in ten holds one of hers."""
    wonders = [Wonder(name=f"Wonder {n}", axiom="automata", rank=1) for n in range(100)]
    hers = wonders[0].but(maker=MAKER, made_by=1)

    def equipped(genius):
        first = hers if genius.id % 10 == 0 else wonders[0]
        return genius.having(wonders=(first, *wonders[1:]), mania_max=1000, beholden=())

    await wire.furnish(guild)
    await wire.run(guild, GM, "/campaign rules daily_mania value:1")
    await _copy_sheet(wire, guild, count, equipped)


async def many_personas(wire, guild, count):
    wire.join(guild)
    await wire.run(guild, GM, "/campaign create The Spiral Gate system:micronauts")
    file = "kessa.yaml", (SHEETS / "kessa.yaml").read_bytes()
    await wire.run(guild, PLAYER, "/persona import", file=file)
    await _copy_sheet(wire, guild, count, lambda persona: persona)


async def busy_party(wire, guild, sheets):
    """Ten players' characters, each with five things waiting. Any other sheets are the GM's."""

    def cast(genius):
        if genius.id > 10:
            return genius.but(owner=None)
        return genius.but(name=f"Member {genius.id:02}").having(faults=(UNNAMED_FAULT,))

    await _copy_sheet(wire, guild, sheets, cast)
    for number in range(1, 11):
        name = f"Member {number:02}"
        for line in (
            "/dirtywork theft target:guard",
            "/transgression 4",
            "/mania gain source:Deep Inspiration",
        ):
            await wire.run(guild, PLAYER, f"{line} character:{name}")
        await wire.run(guild, GM, f"/call wits+composure who:{name}")


async def _copy_sheet(wire, guild, count, equipped):
    async with wire.bot.store.transaction(guild, write=True) as db:
        [campaign] = await campaigns.every(db)
        first = await Documents(db, campaign).at(("character", 1))
        for id_ in range(1, count + 1):
            name = first.name if id_ == 1 else f"Extra {guild}-{id_}"
            await Documents(db, campaign).save(equipped(first.but(id=id_, name=name)))
        await db.execute_fetchall("UPDATE counters SET value = ? WHERE name = 'character'", [count])
