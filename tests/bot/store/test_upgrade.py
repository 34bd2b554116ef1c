"""The steps from version 1, on the midplay database with the cases that its play did not reach."""

import gzip
import hashlib
import io
import json
import sqlite3
from contextlib import closing

import pytest

from bot.games import CATALOGUE
from bot.store import backups, campaign_file, schema, upkeep
from bot.store.errors import StorageError
from rules.errors import RuleError
from rules.genius.sheet.actor import state_of
from rules.genius.sheet.genius import Genius
from tests.bot.disk import dump
from tests.bot.midplay import DATABASE, RELEASED, SEEN

VESNA, TOBIAS, MORIARTY, HOB, BRAM, ADA, SILAS, CORA, MABEL, UNA = 1, 2, 3, 6, 9, 11, 12, 13, 16, 17
INGRID = 19
ROOFTOP, TABLE = (SEEN["channels"][name]["id"] for name in ("rooftop", "table"))
KEY = "campaign = 1 AND kind = ? AND id = ?"


class Harbor:
    def __init__(self, db):
        self.db = db

    def set(self, kind, id_, path, value):
        change = f"UPDATE documents SET body = json_set(body, ?, json(?)) WHERE {KEY}"
        assert self.db.execute(change, (f"$.{path}", json.dumps(value), kind, id_)).rowcount

    def delete(self, kind, id_):
        assert self.db.execute(f"DELETE FROM documents WHERE {KEY}", (kind, id_)).rowcount

    def upgrade(self):
        schema.upgrade(self.db, 1, CATALOGUE)
        assert not self.db.execute("PRAGMA foreign_key_check").fetchall()
        assert not self.db.execute(
            "SELECT * FROM links WHERE target_kind NOT IN ('campaign', 'player', 'waiting') "
            "AND (campaign, target_kind, target) NOT IN (SELECT campaign, kind, id FROM documents)"
        ).fetchall()

    def get(self, kind, id_):
        row = self.db.execute(f"SELECT body FROM documents WHERE {KEY}", (kind, id_)).fetchone()
        return row and json.loads(row[0])

    def sheet(self, character):
        return self.get("character", character)["sheet"]

    def thing(self, character, name, shelf="wonders"):
        return next(one for one in self.sheet(character)[shelf] if one["name"] == name)

    def ties(self, character, name):
        wonder = self.thing(character, name)
        return wonder["maker"], wonder["made_by"], wonder["bound_to"]


@pytest.fixture
def file(tmp_path):
    (path := tmp_path / "1.db").write_bytes(DATABASE)
    return path


@pytest.fixture
def harbor(file):
    with closing(sqlite3.connect(file, isolation_level=None)) as db:
        yield Harbor(db)


def test_a_makers_name_is_tied_only_where_it_fits_one_character(harbor):
    harbor.upgrade()
    assert [harbor.ties(CORA, one["name"]) for one in harbor.sheet(CORA)["wonders"]] == [
        ("Dr. Vesna Halloran", VESNA, None),
        ("Moriarty", MORIARTY, None),
        ("Professor Nobody", None, None),
        ("Janus", None, None),
        ("Ada Oldname", None, None),
    ]


def test_a_bond_is_certain_whatever_the_label_says(harbor):
    harbor.set("character", UNA, "name", "Ada Oldname")
    harbor.upgrade()
    assert harbor.ties(HOB, "Oldname Valve") == ("Ada Oldname", ADA, ADA)
    assert harbor.ties(HOB, "Spy Gland") == ("Someone unknown", MORIARTY, MORIARTY)
    typed = [harbor.sheet(id_)["bound_elsewhere"] for id_ in (SILAS, MORIARTY, ADA, INGRID)]
    assert typed == [0, 0, 4, 3]


def test_a_deleted_makers_namesake_does_not_inherit_the_implant(harbor):
    harbor.delete("character", SILAS)
    harbor.set("character", UNA, "name", "Silas Surgeon")
    harbor.upgrade()
    assert harbor.ties(HOB, "Iron Liver") == ("Silas Surgeon", None, None)


def test_mania_that_was_freed_by_hand_stays_free(harbor):
    harbor.set("character", ADA, "sheet.bound_elsewhere", 1)
    harbor.upgrade()
    assert harbor.ties(HOB, "Oldname Valve") == ("Ada Oldname", ADA, None)
    assert harbor.sheet(ADA)["bound_elsewhere"] == 1


def test_an_implant_back_in_its_maker_is_their_own(harbor):
    harbor.set("bond", 6, "maker", HOB)
    harbor.set("character", HOB, "sheet.bound_elsewhere", 2)
    harbor.upgrade()
    assert harbor.ties(HOB, "Oldname Valve") == ("", None, None)
    assert harbor.sheet(HOB)["bound_elsewhere"] == 0


def test_a_pending_import_does_not_bind_an_implant_twice(harbor):
    harbor.set("bond", 6, "maker", INGRID)
    harbor.upgrade()
    assert json.loads(harbor.get("import", INGRID)["sheet_json"])["bound_elsewhere"] == 1


def test_a_loan_weighs_only_on_a_character_who_has_it_in_person(harbor):
    harbor.set("loan", 2, "hands", "beholden")
    harbor.set("loan", 5, "hands", "creature")
    harbor.upgrade()
    names = "Worn Cloak", "Left Stepladder", "Mortal Torch", "Milo Whistle"
    lent = [harbor.thing(VESNA, name) for name in names]
    assert all(wonder["carried"] for wonder in lent)
    assert [(one["loan"]["borrower"], one["loan"]["carried"]) for one in lent] == [
        (TOBIAS, True),
        (CORA, False),
        (None, False),
        (14, True),
    ]


def test_only_a_removed_groups_costs_are_unclaimed(harbor):
    harbor.set("dirty work ledger", VESNA, "uses.ushers", 1)
    harbor.set("character", MABEL, "sheet.beholden", [])
    harbor.upgrade()
    ledger = harbor.get("dirty work ledger", VESNA)
    assert ledger["uses"] == {str(harbor.thing(VESNA, "The Dawn Patrol", "beholden")["id"]): 2}
    assert ledger["unclaimed"] == [{"group": "ushers", "used": 1, "owed": False}]
    assert harbor.get("dirty work ledger", MABEL)["unclaimed"] == [
        {"group": "new guard", "used": 1, "owed": True},
        {"group": "scapegoats", "used": 1, "owed": False},
    ]


def test_a_name_that_fits_two_things_is_tied_to_neither(harbor):
    twin = harbor.thing(TOBIAS, "Brass Hounds") | {"name": "Leyden Flask"}
    harbor.set("character", TOBIAS, "sheet.wonders[#]", twin)
    harbor.upgrade()
    assert harbor.get("subject", 4)["gone"]
    assert harbor.get("subject", 1)["item"] == harbor.thing(HOB, "Iron Liver")["id"]


def test_minions_keep_their_name_when_their_troop_has_gone(harbor):
    harbor.set("character", VESNA, "sheet.beholden", [])
    harbor.upgrade()
    patrol, hounds, _ = harbor.get("battle", ROOFTOP)["secondary"]["groups"]
    assert (patrol["name"], patrol["troop"]) == ("The Dawn Patrol", None)
    assert hounds["troop"] == harbor.thing(TOBIAS, "Brass Hounds")["id"]
    assert not harbor.get("job", 5)


def test_a_rampage_of_a_finished_scene_is_over(harbor):
    harbor.set("rampage", 1, "scene", 2)
    harbor.set("unmada field", 1, "scene", 4)
    harbor.upgrade()
    assert not harbor.get("rampage", 1)
    assert harbor.get("unmada field", 1), "a thread is still in that scene"


def test_the_dead_owe_nothing(harbor):
    for character in UNA, MABEL, BRAM:
        harbor.set("character", character, "sheet.size", 1)
        stamina = harbor.sheet(character)["attributes"]["stamina"]
        harbor.set("character", character, "sheet.damage", {"aggravated": 1 + stamina})
    harbor.upgrade()
    owed = ("unmada check", 2), ("degeneration check", 10), ("operation", SILAS)
    assert not any(harbor.get(*key) for key in owed)
    assert harbor.get("dirty work ledger", MABEL)["owed"] == []
    assert harbor.get("degeneration check", 11)


@pytest.mark.parametrize("gone", ["id = 1", "id = 2", "id % 2", "id > 2", "true"])
def test_every_link_resolves_whoever_was_deleted(harbor, gone):
    harbor.db.execute(f"DELETE FROM documents WHERE kind = 'character' AND {gone}")
    harbor.db.execute("DELETE FROM undo")
    harbor.upgrade()


@pytest.mark.parametrize(("twin", "gate"), [(False, TABLE), (True, 0)])
def test_an_extended_action_knows_where_it_began_only_if_that_is_certain(harbor, twin, gate):
    if twin:
        harbor.db.execute(
            "UPDATE history SET gate = 5, (tag, character, note, result) = "
            "(SELECT tag, character, note, result FROM history WHERE tag = 'genius.extended') "
            "WHERE campaign = 1 AND number = 30"
        )
    harbor.upgrade()
    assert harbor.get("extended action", 1)["gate"] == gate


def test_dice_that_nobody_paid_for_are_marked(harbor):
    part = "$.opponent.thrown.pool.parts[0].label"
    [(row,)] = harbor.db.execute(
        "SELECT rowid FROM history WHERE json_extract(result, ?) IS NOT NULL", (part,)
    ).fetchall()
    harbor.db.execute(
        "UPDATE history SET result = json_set(result, ?, 'Mania') WHERE rowid = ?", (part, row)
    )
    harbor.upgrade()
    marked = "SELECT rowid FROM history WHERE instr(result, '\"unpaid\":true')"
    assert harbor.db.execute(marked).fetchall() == [(row,)]


def test_undo_keeps_only_what_the_last_action_changed(harbor):
    harbor.upgrade()
    kept = harbor.db.execute("SELECT kind, id FROM undo WHERE campaign = 1").fetchall()
    assert kept == [("character", VESNA)]


@pytest.mark.parametrize("kind", ["battle", "macros"])
def test_a_failed_upgrade_leaves_the_file_as_it_was(harbor, file, kind):
    harbor.db.execute("UPDATE documents SET body = '{\"a\": 1}' WHERE kind = ?", (kind,))
    before = dump(file)
    with pytest.raises(StorageError, match="damaged"):
        harbor.upgrade()
    assert not harbor.db.in_transaction
    assert dump(file) == before
    with pytest.raises(StorageError, match="damaged"):
        upkeep.check(file, CATALOGUE)


def test_an_old_file_is_backed_up_and_restored_as_it_is(file, tmp_path):
    before = dump(file)
    backups.back_up(file, tmp_path / "backup", CATALOGUE)
    backups.restore(tmp_path / "backup" / file.name, tmp_path / "data", CATALOGUE)
    assert dump(file) == dump(tmp_path / "data" / file.name) == before


def staged(lines, path, change=lambda header: header):
    """The scratch database of an import, of a file whose header has been changed."""
    header, *rest, _ = lines
    text = b"".join([json.dumps(change(json.loads(header))).encode() + b"\n", *rest])
    text += json.dumps({"sha256": hashlib.sha256(text).hexdigest()}).encode()
    campaign_file.stage(CATALOGUE, io.BytesIO(text), path)
    return closing(sqlite3.connect(path))


def test_an_old_campaign_file_comes_out_as_the_old_database_does(harbor, tmp_path):
    harbor.upgrade()
    old = gzip.decompress((RELEASED / "campaign-1-genius-midplay.jsonl.gz").read_bytes())
    # The channels of these do not travel.
    others = "kind NOT IN ('campaign', 'battle', 'extended action') AND campaign < 2"
    with staged(old.splitlines(keepends=True), tmp_path / "staged") as db:
        for query in (
            f"SELECT kind, id, body FROM documents WHERE {others} ORDER BY 1, 2",
            f"SELECT target_kind, target, kind, id, bears FROM links WHERE {others}",
        ):
            assert db.execute(query).fetchall() == harbor.db.execute(query).fetchall() != []


@pytest.mark.parametrize("counters", [{}, {"thing": 3}])
def test_an_import_does_not_trust_the_counter_of_things(harbor, file, tmp_path, counters):
    harbor.upgrade()
    lines = list(campaign_file.lines(CATALOGUE, file, 1, 0, ()))
    serial = harbor.get("battle", ROOFTOP)["serial"]
    assert json.loads(lines[0])["counters"]["thing"] >= serial
    with staged(lines, tmp_path / "staged", lambda header: header | {"counters": counters}) as db:
        assert db.execute("SELECT name, value FROM counters").fetchall() == [("thing", serial)]


def test_a_file_that_is_not_of_the_version_that_it_says_is_refused(harbor, file, tmp_path):
    harbor.upgrade()
    lines = list(campaign_file.lines(CATALOGUE, file, 1, 0, ()))
    with pytest.raises(RuleError, match="damaged"):
        staged(lines, tmp_path / "staged", lambda header: header | {"version": 1})


@pytest.mark.parametrize(
    ("merit", "old", "new", "state"),
    [
        ("small-framed", (3, 1, 0), (3, 1, 0), "hurt"),
        ("small-framed", (6, 0, 0), (5, 0, 0), "hurt"),
        ("small framed (wiry)", (1, 5, 0), (1, 4, 0), "hurt"),
        ("small-framed", (0, 5, 0), (0, 4, 0), "hurt"),
        ("small-framed", (0, 0, 5), (0, 0, 4), "hurt"),
        ("small-framed", (0, 6, 0), (0, 5, 0), "dying"),
        ("small-framed", (0, 0, 6), (0, 0, 5), "dead"),
        ("giant", (0, 0, 6), (0, 0, 7), "dead"),
        ("giant", (0, 0, 5), (0, 0, 5), "hurt"),
    ],
)
def test_a_merit_that_now_changes_health_kills_and_raises_nobody(harbor, merit, old, new, state):
    kinds = "bashing", "lethal", "aggravated"
    harbor.set("character", CORA, "sheet.merits", {merit: 4})
    harbor.set("character", CORA, "sheet.damage", dict(zip(kinds, old, strict=True)))
    harbor.upgrade()
    genius = Genius.model_validate(harbor.get("character", CORA))
    sheet = genius.sheet
    assert sheet.health == (7 if merit == "giant" else 5)
    assert tuple(getattr(sheet.damage, kind) for kind in kinds) == new
    assert state_of(genius) == state
