"""What a released Igor stored opens whole. Add fixtures for a new format; never change these."""

import gzip
import json
import sqlite3
from contextlib import closing

import pytest

from bot.cogs.history import cards as history_cards
from bot.core.cards import render
from bot.games import CATALOGUE, PLUGINS
from bot.store import campaign_file, campaigns, history, schema, upkeep
from bot.store.files import Store
from bot.store.history import Filter, Viewer
from rules import sheet_file
from tests.bot.midplay import (
    DATABASE,
    DATABASE_2,
    DATABASE_3,
    DATABASE_16D93CB,
    RELEASED,
    SEEN,
    SEEN_2,
    SEEN_3,
    SEEN_16D93CB,
)
from tests.examples import read_sheet

DATABASES = sorted(file.name for file in RELEASED.glob("schema-*.db.gz"))
CAMPAIGN_FILES = sorted(file.name for file in RELEASED.glob("campaign-*.jsonl.gz"))
ABSORBED = {"bond", "last action", "loan"}
"""The kinds of document that have become fields of others."""
EXPIRED = {"schema-1.db.gz": 1, "campaign-1-genius.jsonl.gz": 1}
"""These hold the Mania drawn in a scene that was over."""


def counts(file):
    with closing(sqlite3.connect(file)) as db:
        kinds = [kind for (kind,) in db.execute("SELECT kind FROM documents")]
        campaigns, bindings, entries = (
            db.execute(f"SELECT count(*) FROM {table}").fetchone()[0]
            for table in ("campaigns", "bindings", "history")
        )
    return [campaigns, bindings, sum(kind not in ABSORBED for kind in kinds), entries]


def test_databases_and_campaign_files_share_their_version():
    assert len(schema.MIGRATIONS) == campaign_file.VERSION


@pytest.mark.parametrize("name", DATABASES)
async def test_a_database_of_each_schema(tmp_path, name):
    store = Store(tmp_path, CATALOGUE)
    store.path(1).write_bytes(gzip.decompress((RELEASED / name).read_bytes()))
    before, drawn = counts(store.path(1)), 0
    async with store.transaction(1, write=False) as db:
        for campaign in await campaigns.every(db):
            for entry in await history.older(
                db, campaign.id, Viewer(0, True, ()), Filter(), None, 10**6
            ):
                card = history_cards.opened(entry, PLUGINS.card_for(entry.result))
                drawn += bool(render.embed_and_files(card)[0].title)
    await store.close()
    upkeep.check(store.path(1), CATALOGUE)
    before[2] -= EXPIRED.get(name, 0)
    assert counts(store.path(1)) == before
    assert drawn == before[-1] > 100


@pytest.mark.parametrize(
    ("database", "seen", "sizes"),
    [
        (DATABASE, SEEN, (29, 59)),
        (DATABASE_2, SEEN_2, (38, 73)),
        (DATABASE_16D93CB, SEEN_16D93CB, (38, 73)),
        (DATABASE_3, SEEN_3, (51, 89)),
    ],
    ids=["1", "2", "16d93cb", "3"],
)
def test_a_midplay_database_holds_every_kind_and_tag_of_its_release(
    tmp_path, database, seen, sizes
):
    file = tmp_path / "old.db"
    file.write_bytes(database)
    with closing(sqlite3.connect(file)) as db:
        kinds = [kind for (kind,) in db.execute("SELECT DISTINCT kind FROM documents ORDER BY 1")]
        tags = [tag for (tag,) in db.execute("SELECT DISTINCT tag FROM history ORDER BY 1")]
    assert (kinds, tags) == (seen["kinds"], seen["tags"])
    assert (len(kinds), len(tags)) == sizes


@pytest.mark.parametrize("name", CAMPAIGN_FILES)
async def test_a_campaign_file_of_each_version(server, gm, name):
    data = (RELEASED / name).read_bytes()
    header, *records = map(json.loads, gzip.decompress(data).splitlines())
    kept = header["documents"] - sum(record.get("kind") in ABSORBED for record in records)
    await gm.run("/campaign import", file=("old.gz", data))
    assert counts(server.file)[2:] == [kept + 1 - EXPIRED.get(name, 0), header["entries"]]


@pytest.mark.parametrize("variant", ["", "-every-key", "-2", "-16d93cb", "-3"])
@pytest.mark.parametrize("system", CATALOGUE.games)
def test_an_exported_sheet(system, variant):
    data = (RELEASED / f"sheet-{system}{variant}.yaml").read_bytes()
    written = sheet_file.write(*read_sheet(data, CATALOGUE.games[system]))
    assert set(data.splitlines()) <= set(written.splitlines())
