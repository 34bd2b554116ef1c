"""What a released Igor stored opens whole. Add fixtures for a new format; never change these."""

import gzip
import json
import sqlite3
from contextlib import closing

import pytest

from bot.cogs.history import cards as history_cards
from bot.core.cards import render
from bot.games import CATALOGUE
from bot.store import campaign_file, campaigns, history, schema, upkeep
from bot.store.files import Store
from bot.store.history import Filter, Viewer
from rules import sheet_file
from tests.bot.midplay import DATABASE, RELEASED, SEEN

SCHEMAS = [*range(1, len(schema.MIGRATIONS) + 1), "1-midplay"]
CAMPAIGN_FILES = [
    *(
        f"{version}-{system}"
        for version in range(1, campaign_file.VERSION + 1)
        for system in CATALOGUE.games
    ),
    *(f"1-{system}-midplay" for system in CATALOGUE.games),
]


def counts(file):
    with closing(sqlite3.connect(file)) as db:
        tables = ("campaigns", "bindings", "documents", "history")
        return [db.execute(f"SELECT count(*) FROM {table}").fetchone()[0] for table in tables]


@pytest.mark.parametrize("version", SCHEMAS)
async def test_a_database_of_each_schema(tmp_path, version):
    store = Store(tmp_path, CATALOGUE)
    store.path(1).write_bytes(gzip.decompress((RELEASED / f"schema-{version}.db.gz").read_bytes()))
    before, drawn = counts(store.path(1)), 0
    async with store.transaction(1, write=False) as db:
        for campaign in await campaigns.every(db):
            for entry in await history.older(
                db, campaign.id, Viewer(0, True, ()), Filter(), None, 10**6
            ):
                drawn += bool(render.embed_and_files(history_cards.opened(entry))[0].title)
    await store.close()
    upkeep.check(store.path(1), CATALOGUE)
    assert counts(store.path(1)) == before
    assert drawn == before[-1] > 100


def test_the_midplay_database_holds_every_kind_and_tag_of_its_release(tmp_path):
    file = tmp_path / "old.db"
    file.write_bytes(DATABASE)
    with closing(sqlite3.connect(file)) as db:
        kinds = [kind for (kind,) in db.execute("SELECT DISTINCT kind FROM documents ORDER BY 1")]
        tags = [tag for (tag,) in db.execute("SELECT DISTINCT tag FROM history ORDER BY 1")]
    assert (kinds, tags) == (SEEN["kinds"], SEEN["tags"])
    assert (len(kinds), len(tags)) == (29, 59)


@pytest.mark.parametrize("name", CAMPAIGN_FILES)
async def test_a_campaign_file_of_each_version(server, gm, name):
    data = (RELEASED / f"campaign-{name}.jsonl.gz").read_bytes()
    header = json.loads(gzip.decompress(data).splitlines()[0])
    await gm.run("/campaign import", file=("old.gz", data))
    assert counts(server.file)[2:] == [header["documents"] + 1, header["entries"]]


@pytest.mark.parametrize("variant", ["", "-every-key"])
@pytest.mark.parametrize("system", CATALOGUE.games)
def test_an_exported_sheet(system, variant):
    data = (RELEASED / f"sheet-{system}{variant}.yaml").read_bytes()
    written = sheet_file.write(*sheet_file.read(data, CATALOGUE.games[system].sheet))
    assert set(data.splitlines()) <= set(written.splitlines())
