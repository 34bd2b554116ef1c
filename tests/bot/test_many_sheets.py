"""Commands that go through every sheet. Parsing is their cost, so that is counted, not timed."""

import asyncio
import json
import sqlite3
import weakref
from contextlib import closing

import pytest

from bot.store import parsing as stored_json
from rules.character import Character
from tests.crowds import DEATH, MAKER, NEW_LADDER, many_geniuses, many_personas
from tests.wire import GM, Wire

GUILD = 1000
SHEETS = 70


@pytest.fixture
async def wire(tmp_path):
    wire = await Wire.open(tmp_path)
    yield wire
    await wire.bot.close()


def stored(wire):
    with closing(sqlite3.connect(wire.bot.store.path(GUILD))) as db:
        rows = db.execute(
            "SELECT revision, body FROM documents WHERE kind = 'character' ORDER BY id"
        )
        return [json.loads(body)["sheet"] | {"revision": revision} for revision, body in rows]


async def parsing(wire, line, monkeypatch):
    """How many sheets it parsed: in all, in one turn of the event loop, and alive at once."""
    parsed, validate = [], Character.model_validate.__func__

    def counted(model, fields):
        character = validate(model, fields)
        parsed.append(weakref.ref(character))
        return character

    stored_json._parse_small.cache_clear()
    stored_json._parse_large.cache_clear()
    monkeypatch.setattr(Character, "model_validate", classmethod(counted))
    command, in_a_turn, alive = asyncio.create_task(wire.run(GUILD, GM, line)), 0, 0
    while not command.done():
        before = len(parsed)
        await asyncio.sleep(0)
        if len(parsed) > before:
            in_a_turn = max(in_a_turn, len(parsed) - before)
            alive = max(alive, sum(one() is not None for one in parsed))
    await command
    return len(parsed), in_a_turn, alive


@pytest.mark.parametrize(
    "lines",
    [["/next day"], [DEATH], ["/campaign rules daily_mania value:2"], ["/next day", "/undo"]],
    ids=["day", "death", "rules", "undo"],
)
async def test_large_sheets_are_parsed_few_at_a_time_and_not_kept(wire, monkeypatch, lines):
    await many_geniuses(wire, GUILD, SHEETS)
    for line in lines[:-1]:
        await wire.run(GUILD, GM, line)
    in_all, in_a_turn, alive = await parsing(wire, lines[-1], monkeypatch)
    assert in_all <= 3 * SHEETS
    assert in_a_turn <= 3
    assert alive <= 40


@pytest.mark.parametrize("line", [NEW_LADDER, "/micro heal", "/next day"])
async def test_personas_are_parsed_few_at_a_time(wire, monkeypatch, line):
    await many_personas(wire, GUILD, SHEETS)
    await wire.run(GUILD, GM, "/micro set character:Kessa status:Wounded")
    _, in_a_turn, _ = await parsing(wire, line, monkeypatch)
    assert in_a_turn <= 3


async def test_a_new_day_reaches_every_batch_and_gives_each_sheet_its_own_revision(wire):
    await many_geniuses(wire, GUILD, SHEETS)
    await wire.run(GUILD, GM, "/next day")
    await wire.run(GUILD, GM, "/mania gain 1 character:Vesna")
    vesna, *others = stored(wire)
    assert [sheet["mania"] for sheet in others] == [13] * (SHEETS - 1)
    assert len({sheet["revision"] for sheet in others}) == SHEETS - 1
    assert vesna["revision"] > max(sheet["revision"] for sheet in others)


async def test_a_death_reaches_holders_in_every_batch(wire):
    def obedient():
        wonders = (wonder for sheet in stored(wire) for wonder in sheet["wonders"])
        return sum(wonder["maker"] == MAKER and not wonder["orphan"] for wonder in wonders)

    await many_geniuses(wire, GUILD, SHEETS)
    assert obedient() == SHEETS // 10
    await wire.run(GUILD, GM, DEATH)
    assert obedient() == 0


async def test_an_undo_that_replays_every_sheet_frees_the_loop(wire, monkeypatch):
    await many_geniuses(wire, GUILD, 12)
    await wire.run(GUILD, GM, "/next day")
    with closing(sqlite3.connect(wire.bot.store.path(GUILD))) as db:
        [(day,)] = db.execute("SELECT max(action) FROM history")
    await wire.run(GUILD, GM, "/xp award 1 character:all")
    _, in_a_turn, _ = await parsing(wire, f"/undo entry:{day}", monkeypatch)
    assert in_a_turn <= 4
