"""The example characters."""

import itertools
from importlib.resources import files

from rules.genius.game import GENIUS
from rules.genius.house_rules import GeniusRules
from rules.genius.sheet.actor import SheetActor
from rules.genius.sheet.genius import Genius
from rules.reading import sheets

RULES = GeniusRules()
SHEETS = files("bot.demo") / "sheets"
VESNA_FILE = (SHEETS / "vesna.yaml").read_bytes()


def numbered(genius):
    """With ids for their things, as saving gives them."""
    taken = [one.id for one in (*genius.sheet.items, *genius.sheet.beholden)]
    return genius.numbered(itertools.count(max([1000 * genius.id, *taken]) + 1).__next__)


def read_sheet(data, game=GENIUS):
    """The name and the sheet in one of Igor's own files."""
    reading = sheets.read_file(data, game)
    assert reading.is_exact
    return reading.name, reading.sheet


def read_genius(data):
    name, sheet = read_sheet(data)
    return numbered(
        GENIUS.complete(Genius(id=1, name=name, owner=1, game="genius", sheet=sheet), RULES)
    )


_VESNA = read_genius(VESNA_FILE)


def vesna(traits=""):
    """Inspiration 3, Mania 12, Presence 3, Intimidation 2; beholden of Number 3 and Prowess 4."""
    return GENIUS.set_traits(_VESNA, traits, RULES)


def actor(genius, rules=RULES):
    return SheetActor.of(genius, rules) if genius else None
