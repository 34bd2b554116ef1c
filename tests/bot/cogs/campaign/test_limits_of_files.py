"""Whatever play can make, and an export can hold, imports again."""

import sqlite3
from contextlib import closing

import pytest

from bot.cogs.campaign import jobs as campaign_jobs
from bot.games import CATALOGUE
from rules import limits, sheet_file
from rules.campaign import Campaign
from rules.errors import RuleError
from rules.genius.limits import FAULTS, GEAR, WONDERS
from rules.genius.sheet.sheet import Sheet
from tests.examples import read_sheet


async def add_hidden_characters(table, count):
    await table.restart()
    with closing(sqlite3.connect(table.file)) as db, db:
        db.executemany(
            "INSERT INTO documents SELECT campaign, kind, ?1, revision, "
            "json_set(body, '$.name', 'Extra ' || ?1, '$.owner', NULL) "
            "FROM documents WHERE kind = 'character' AND id = 1",
            [(number,) for number in range(2, count + 2)],
        )
        db.execute("UPDATE counters SET value = ? WHERE name = 'character'", (count + 1,))


async def test_hidden_characters_count_toward_the_limit_and_stay_uncounted(table, gm, player):
    await add_hidden_characters(table, 498)
    assert "Ada" in (await player.run("/character create Ada traits:wits 2")).public
    file = "bo.yaml", b"name: Bo"
    for action in (player.run("/character create Bo"), player.run("/character import", file=file)):
        said = await table.refuses(action, "Ask the GM")
        assert not any(map(str.isdigit, said.text))
    await table.refuses(gm.run("/character create Bo"), "limit of 500 characters")


async def test_a_campaign_already_past_the_limit_moves_and_plays(table, gm):
    await add_hidden_characters(table, 510)
    file = await (await gm.run("/campaign export")).file()
    annex = table.guild.create_text_channel("annex")
    assert "Campaign imported" in await gm.run("/campaign import name:Copy", at=annex, file=file)
    counts = table.query(
        "SELECT count(*) FROM documents WHERE kind = 'character' GROUP BY campaign"
    )
    assert counts == [(511,), (511,)]
    form = await gm.run("/character edit Vesna")
    assert "Renamed" in await gm.submit(form, {"name": "Renamed"})


@pytest.mark.parametrize("name", ["DOCUMENTS", "ENTRIES", "LINE", "UNPACKED"])
async def test_no_file_is_exported_that_an_import_would_refuse(table, monkeypatch, name):
    monkeypatch.setattr(limits, f"CAMPAIGN_{name}", limits.Limit(1, name))
    with pytest.raises(RuleError, match=name):
        campaign_jobs.export(
            CATALOGUE, table.file, Campaign(id=1, name="Any", system="genius", gms=()), 0, ()
        )


def test_the_largest_sheet_reads_back_from_its_export():
    def names(count):
        return [f"{number:03}{'🐀' * (limits.NAME.most - 3)}" for number in range(count)]

    faults = names(FAULTS.most)
    wonders = [
        {"name": name, "axiom": "automata", "rank": 1, "faults": faults, "maker": name}
        for name in names(WONDERS.most)
    ]
    gear = [{"name": name} for name in names(GEAR.most)]
    sheet = Sheet.model_validate({"wonders": wonders, "gear": gear, "faults": faults})
    name, read = read_sheet(sheet_file.write("Big", sheet))
    assert (name, read.model_dump()) == ("Big", sheet.model_dump())
