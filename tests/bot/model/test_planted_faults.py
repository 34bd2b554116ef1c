"""Each invariant notices a fault that is put into Igor, or into what it has stored."""

import sqlite3
from contextlib import closing

import pytest

from bot.cogs.campaign import jobs
from bot.core.table import Table
from rules import secrecy
from rules.genius.mania import mania
from tests.bot.model.invariants import BrokenError
from tests.bot.model.move import Move

ANY_CHANGE = Move("/gear add Kite size:1 character:Ada")
ADA = "WHERE kind = 'character' AND id = 1"


@pytest.fixture
async def play(begin):
    return await begin("genius")


def tamper(play, sql):
    for world in play.worlds:
        with closing(sqlite3.connect(world.server.file)) as db, db:
            db.execute(sql)
        world.refresh()


async def test_mania_that_is_lost_on_the_way(play, monkeypatch):
    draw = Move("/capacitor draw Flask amount:1 character:Ada")
    assert await play.make(draw, "Pat")
    monkeypatch.setattr(mania, "filled", lambda genius, amount, rules: genius)
    with pytest.raises(BrokenError, match="Mania changed by -1"):
        await play.make(draw, "Pat")


@pytest.mark.parametrize(
    ("sql", "fault"),
    [
        (
            f"UPDATE documents SET body = json_set(body, '$.sheet.wonders[0].made_by', 99) {ADA}",
            "made_by refers to nothing",
        ),
        (
            f"UPDATE documents SET body = json_set(body, '$.sheet.gear[0].id', 14) {ADA}",
            "In two places",
        ),
        ("DELETE FROM links", "The links are off"),
    ],
    ids=["a reference to nobody", "a thing on two sheets", "a missing link"],
)
async def test_damage_to_what_is_stored(play, sql, fault):
    tamper(play, sql)
    with pytest.raises(BrokenError, match=fault):
        await play.make(ANY_CHANGE, "Pat")


async def test_an_id_that_is_used_again(play):
    assert await play.make(ANY_CHANGE, "Pat")
    assert await play.press(await play.make(Move("/gear remove Kite character:Ada"), "Pat"))
    tamper(play, "UPDATE counters SET value = value - 1 WHERE name = 'thing'")
    with pytest.raises(BrokenError, match="id is used again"):
        await play.make(ANY_CHANGE, "Pat")


async def test_an_import_that_makes_secrets_public(play, monkeypatch):
    def careless_stage(catalogue, parts, staging, stage=jobs.stage):
        campaign = stage(catalogue, parts, staging)
        with closing(sqlite3.connect(staging)) as db, db:
            db.execute("UPDATE history SET private = 0")
        return campaign

    monkeypatch.setattr(jobs, "stage", careless_stage)
    with pytest.raises(BrokenError, match="An import differs"):
        await play.make(ANY_CHANGE, "Pat")


async def test_a_secret_that_is_posted(play, monkeypatch):
    monkeypatch.setattr(secrecy, "about", lambda *cast, **_: secrecy.openly(*cast))
    with pytest.raises(BrokenError, match="by what is posted"):
        await play.make(Move("/damage 1 kind:bashing character:{Moriarty~Nemo}"), "Gail")


async def test_hidden_names_that_reach_a_player(play, monkeypatch):
    monkeypatch.setattr(Table, "known", lambda table: table.documents.roster())
    with pytest.raises(BrokenError, match="by the answer"):
        await play.make(Move("/character show Moriarty"), "Pat")
    with pytest.raises(BrokenError, match="by /character list"):
        await play.look(Move("/character list"))
    with pytest.raises(BrokenError, match="by the suggestions"):
        await play.complete("mania transfer", "to")


async def test_a_private_entry_in_an_exported_history(play):
    tamper(play, "UPDATE history SET private = 0")
    with pytest.raises(BrokenError, match="by /history export"):
        await play.look(Move("/history export format:json"))
