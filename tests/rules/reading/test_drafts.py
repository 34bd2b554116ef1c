import pickle
from pathlib import Path

import pytest

from rules.genius.game import GENIUS
from rules.micronauts.game import MICRONAUTS
from rules.reading import sheets
from rules.reading.drafts import ImportDraft

FILES = sorted((Path(__file__).parents[2] / "released").glob("sheet-*.yaml"))


def given(sheet):
    things = (getattr(sheet, shelf, ()) for shelf in ("beholden", "wonders", "capacitors", "gear"))
    return [sheet.model_fields_set, *(one.model_fields_set for some in things for one in some)]


@pytest.mark.parametrize("file", FILES, ids=lambda file: file.stem)
def test_a_stored_draft_knows_which_fields_were_given(file):
    game = GENIUS if "genius" in file.name else MICRONAUTS
    reading = sheets.read_file(file.read_bytes(), game)
    stored = ImportDraft.model_validate_json(ImportDraft.of(reading).model_dump_json())
    sheet = stored.reading(game).sheet
    assert (sheet, given(sheet)) == (reading.sheet, given(reading.sheet))


def test_a_workers_copy_of_a_game_is_the_same_key_in_a_cache():
    copy = pickle.loads(pickle.dumps(GENIUS))
    assert len({GENIUS, copy, MICRONAUTS}) == 2
